"""From marks to the pixels of their centre lines, each with the crack's width there.

Every step looks only a short way around, so that windows agree where they meet.
"""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.cracks.profiles import Floats, Grey, sample, widths_across
from edgedeck.scan.cracks.thinning import thinned
from edgedeck.tasks.segmentation.tiling import Window

CONTEXT = 128
"""The margin that a window needs."""

POINT = np.dtype([("x", "i4"), ("y", "i4"), ("radius", "f4"), ("width", "f4")])
"""In pixels. `radius` is the mark's; `width` is the crack's, or NaN where none can be read."""

_LONGEST_GAP = 50
_SURE_GAP = 8
_STRAIGHT = 0.3  # The cosine of the sharpest turn into a gap. An end often hooks aside.
_PINHOLE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
_AROUND = np.mgrid[-7:8, -7:8].reshape(2, -1).T
_AROUND = _AROUND[np.hypot(*_AROUND.T) <= 7.5]
_BATCH = 8192


@dataclass(frozen=True)
class CentreLines:
    """In the whole picture's pixels."""

    points: NDArray[Any]
    """Of `POINT`."""
    gaps: NDArray[Any]
    """(N, 2, 2): pairs of loose ends, x then y, between which the photo shows the crack go on."""


def centre_lines(rgb: NDArray[np.uint8], marks: NDArray[np.bool_], window: Window) -> CentreLines:
    """What lies in `window.own`, from the pixels and the marks of `window.outer`."""
    region = cv2.morphologyEx(marks.view(np.uint8), cv2.MORPH_CLOSE, _PINHOLE)
    skeleton = np.pad(thinned(region > 0), 7)
    places = np.column_stack(np.divmod(np.flatnonzero(skeleton), skeleton.shape[1])[::-1]) - 7
    points = np.zeros(len(places), POINT)
    points["radius"] = cv2.distanceTransform(region, cv2.DIST_L2, 5)[places[:, 1], places[:, 0]]
    points["radius"] = points["radius"].clip(max=CONTEXT / 2)

    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    halves, outwards = np.zeros(len(places), np.float32), np.zeros((len(places), 2), np.float32)
    for some in (slice(start, start + _BATCH) for start in range(0, len(places), _BATCH)):
        near = places[some, None] + _AROUND + 7
        tangents, outwards[some] = _directions(skeleton[near[..., 1], near[..., 0]])
        points["width"][some], halves[some] = widths_across(
            grey, places[some].astype(np.float32), tangents, points["radius"][some]
        )

    rows, columns = window.inner
    own = ((places >= (columns.start, rows.start)) & (places < (columns.stop, rows.stop))).all(1)
    ends = np.flatnonzero(outwards.any(axis=1))
    pairs = ends[_gaps(grey, places[ends], outwards[ends], halves[ends])]
    places += (window.outer[1].start, window.outer[0].start)
    points["x"], points["y"] = places.T
    return CentreLines(points[own], places[pairs[own[pairs[:, 0]]]])


def _directions(near: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """From which of `_AROUND` are on the line: its tangent; and the way out, at a loose end."""
    weights = near / near.sum(axis=1, keepdims=True)
    offsets = _AROUND @ np.array([1, 1j])
    middle = weights @ offsets
    angle = np.angle(weights @ offsets**2 - middle**2) / 2
    loose = near[:, np.abs(offsets) < 1.5].sum(axis=1) == 2
    outwards = np.where(loose, -np.exp(1j * np.angle(middle)), 0)
    return (
        np.column_stack([np.cos(angle), np.sin(angle)]).astype(np.float32),
        np.column_stack([outwards.real, outwards.imag]).astype(np.float32),
    )


def _gaps(grey: Grey, ends: NDArray[Any], outwards: Floats, halves: Floats) -> NDArray[np.intp]:
    """(N, 2) pairs of ends that face each other across a gap that is tiny, or mostly dark."""
    from scipy.spatial import KDTree

    pairs = KDTree(ends).query_pairs(_LONGEST_GAP, output_type="ndarray")
    steps = ends[pairs[:, 1]] - ends[pairs[:, 0]]
    lengths = np.hypot(*steps.T)
    headings = steps / lengths[:, None]
    facing = (np.einsum("nek,nk->ne", outwards[pairs], headings) * (1, -1)).min(axis=1) > _STRAIGHT
    kept = lengths <= _SURE_GAP
    doubted = np.flatnonzero(facing & ~kept)
    for some in (doubted[start : start + _BATCH] for start in range(0, len(doubted), _BATCH)):
        line = ends[pairs[some, :1]] + np.linspace(0, 1, 20)[:, None] * steps[some, None]
        sideways = headings[some, None, ::-1] * (1, -1)
        darkest = np.min([sample(grey, line + shift * sideways) for shift in range(-2, 3)], axis=0)
        kept[some] = np.mean(darkest < halves[pairs[some]].mean(axis=1, keepdims=True), 1) >= 0.75
    return np.asarray(pairs[kept & facing], np.intp)
