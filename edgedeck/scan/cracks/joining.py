"""Decides which branches form one crack: it joins pieces, and separates the joints they touch."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import scipy  # Its subpackages load on first use, so only a scan that measures cracks waits.
from numpy.typing import NDArray

from edgedeck.scan.cracks.tracing import Branch

_TOUCHING = 6  # A gap of up to this many pixels between two masks is joined at any angle.
# The longest gap is this many mask widths, clipped to these bounds in pixels.
_GAP_WIDTHS, _GAPS = 12, (48, 160)
_AHEAD = 0.9  # The cosine of the largest angle between an end's direction and the next piece.
_COURSE = 24  # An end's direction is measured over this many pixels.
_LONG, _BENT_END = 64, 8  # In pixels: a joint's least length, and the part ignored at each end.
_STRAIGHT = 0.5  # In pixels, the standard deviation of a ruler-straight branch about its axis.


def joined(pieces: Sequence[list[Branch]]) -> list[list[Branch]]:
    """Group pieces into cracks, and return the branches of each crack.

    A piece joins the one that it points at across a short gap. The gap may not be longer than the
    piece, so that a row of pores doesn't become a crack.
    """
    if len(pieces) < 2:
        return list(pieces)
    points = [np.concatenate([branch.points for branch in piece]) for piece in pieces]
    owners = np.repeat(np.arange(len(pieces)), list(map(len, points)))
    radii = np.concatenate([group["radius"] for group in points])
    tree = scipy.spatial.KDTree(_places(np.concatenate(points)))
    cracks = scipy.cluster.hierarchy.DisjointSet(range(len(pieces)))
    for index, piece in enumerate(pieces):
        radius = float(np.median(points[index]["radius"]))
        longest = min(float(np.clip(2 * radius * _GAP_WIDTHS, *_GAPS)), len(points[index]))
        for end, course in _loose_ends(piece):
            near = np.array(tree.query_ball_point(end, longest + 2 * radius), np.intp)
            near = near[owners[near] != index]
            steps = tree.data[near] - end
            gaps = np.hypot(*steps.T)
            fits = (steps @ course >= _AHEAD * gaps) | (gaps <= radius + radii[near] + _TOUCHING)
            if fits.any():
                cracks.merge(index, int(owners[near[fits][gaps[fits].argmin()]]))
    return [[branch for i in sorted(group) for branch in pieces[i]] for group in cracks.subsets()]


def apart_from_joints(branches: list[Branch]) -> list[list[Branch]]:
    """Separate long, ruler-straight branches from a crooked crack, since they are probably joints.

    They stay as a finding of their own, which an inspector can reject without losing the crack.
    """
    straight, crooked = list[Branch](), list[Branch]()
    for branch in branches:
        (straight if _is_ruler_straight(branch) else crooked).append(branch)
    if straight and any(len(branch.points) >= _LONG for branch in crooked):
        return [crooked, straight]
    return [branches]


def _is_ruler_straight(branch: Branch) -> bool:
    if len(branch.points) < _LONG:
        return False
    covariance = np.cov(_places(branch.points[_BENT_END:-_BENT_END]).T)
    return bool(np.linalg.eigvalsh(covariance)[0] < _STRAIGHT**2)


def _loose_ends(piece: list[Branch]) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    """Yield the position of each free end, and the unit vector that points out of it."""
    for branch in piece:
        for points, loose in zip((branch.points, branch.points[::-1]), branch.loose, strict=True):
            if loose:
                end, *_, inner = _places(points[:_COURSE])
                yield end, (end - inner) / np.hypot(*(end - inner))


def _places(points: NDArray[Any]) -> NDArray[np.float64]:
    return np.column_stack([points["x"], points["y"]]).astype(float)
