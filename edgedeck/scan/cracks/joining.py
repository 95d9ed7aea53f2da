"""Groups the pieces of one crack, which a faint stretch has parted."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.cracks.tracing import Branch

_TOUCHING = 6  # In pixels, past the two marks' edges: a gap that is joined at any angle.
_GAP_WIDTHS, _GAPS = 12, (48, 160)  # The longest gap, in the mark's widths and within these bounds.
_AHEAD = 0.9  # The cosine of the widest angle between an end's course and the way to the next.
_COURSE = 24


def joined(pieces: Sequence[list[Branch]]) -> list[list[Branch]]:
    """Each crack's branches. A piece joins the one that it points at across a short gap.

    A gap is never longer than the piece, so that a row of pores doesn't become a crack.
    """
    from scipy.cluster.hierarchy import DisjointSet
    from scipy.spatial import KDTree

    if len(pieces) < 2:
        return list(pieces)
    points = [np.concatenate([branch.points for branch in piece]) for piece in pieces]
    owners = np.repeat(np.arange(len(pieces)), list(map(len, points)))
    radii = np.concatenate([own["radius"] for own in points])
    tree, cracks = KDTree(_places(np.concatenate(points))), DisjointSet(range(len(pieces)))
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
    return [[branch for i in sorted(own) for branch in pieces[i]] for own in cracks.subsets()]


def _loose_ends(piece: list[Branch]) -> Iterator[tuple[NDArray[Any], NDArray[Any]]]:
    """Each end's place, and the unit vector of the crack's course out of it."""
    for branch in piece:
        for points, loose in zip((branch.points, branch.points[::-1]), branch.loose, strict=True):
            if loose:
                end, *_, inner = _places(points[:_COURSE])
                yield end, (end - inner) / np.hypot(*(end - inner))


def _places(points: NDArray[Any]) -> NDArray[np.float64]:
    return np.column_stack([points["x"], points["y"]]).astype(float)
