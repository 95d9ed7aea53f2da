"""Extracts the centre lines of a crack mask, and the crack's width at each of their pixels.

Widths are measured from the photo's brightness, because masks are wider than the cracks. Every step
uses only a small neighbourhood, so that adjacent windows agree along their border.
"""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import scipy  # Its subpackages load on first use, so only a scan that measures cracks waits.
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.scan.cracks.thinning import thinned
from edgedeck.tasks.segmentation.tiling import Window

CONTEXT = 128
"""The margin that a window needs, in pixels."""

POINT = np.dtype([("x", "i4"), ("y", "i4"), ("radius", "f4"), ("width", "f4")])
"""A centre line pixel, with the mask's radius and the crack's width (or NaN) there, in pixels."""

_LONGEST_GAP = 50  # Two ends that are more pixels apart than this are never bridged.
_SURE_GAP = 8  # A gap of up to this many pixels is bridged even if it isn't dark.
_STRAIGHT = 0.3  # The cosine of the sharpest turn into a gap. An end often hooks aside.
_PINHOLE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
_NEARBY = np.mgrid[-7:8, -7:8].reshape(2, -1).T
_NEARBY = _NEARBY[np.hypot(*_NEARBY.T) <= 7.5]
_BATCH = 8192

Floats = NDArray[np.float32]
Grey = NDArray[Any]

_REACH = 56  # A profile runs this many pixels each way, at most.
# The concrete's brightness is sampled this many pixels beyond the mask.
_CONCRETE = np.arange(2, 18)
_ALONG = (-2, 0, 2)  # Profiles at these offsets along the crack are averaged.
_HOLDS_DEBRIS = 8  # In a mark of a smaller radius, a second dark line is probably a groove.
_FAINTEST = 0.05  # The least depth of a valley, as a share of the concrete's brightness.
_LOPSIDED = 0.3  # The least ratio between the heights of a valley's two sides.


@dataclass(frozen=True)
class CentreLines:
    """Holds a window's centre lines, in the pixel coordinates of the whole image."""

    points: NDArray[Any]
    """An array of `POINT`."""
    gaps: NDArray[Any]
    """Pairs of free ends (N, 2, 2), as x and y, between which the photo shows a crack."""


def centre_lines(rgb: NDArray[np.uint8], marks: NDArray[np.bool_], window: Window) -> CentreLines:
    """Find the centre lines that lie in `window.core`.

    Args:
        rgb: The pixels (H, W, 3) of `window.outer`.
        marks: The crack mask (H, W) of `window.outer`.
        window: The window's position in the whole image.
    """
    region = cv2.morphologyEx(marks.view(np.uint8), cv2.MORPH_CLOSE, _PINHOLE)
    skeleton = np.pad(thinned(region > 0), 7)
    places = np.column_stack(np.divmod(np.flatnonzero(skeleton), skeleton.shape[1])[::-1]) - 7
    points = np.zeros(len(places), POINT)
    points["radius"] = cv2.distanceTransform(region, cv2.DIST_L2, 5)[places[:, 1], places[:, 0]]
    points["radius"] = points["radius"].clip(max=CONTEXT / 2)

    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    halves, outwards = np.zeros(len(places), np.float32), np.zeros((len(places), 2), np.float32)
    row_major = np.array([1, skeleton.shape[1]])
    for batch in chunks(len(places), _BATCH):
        near = ((places[batch] + 7) @ row_major)[:, None] + _NEARBY @ row_major
        tangents, outwards[batch] = _directions(skeleton.take(near))
        points["width"][batch], halves[batch] = widths_across(
            grey, places[batch].astype(np.float32), tangents, points["radius"][batch]
        )

    rows, columns = window.inner
    in_core = ((places >= (columns.start, rows.start)) & (places < (columns.stop, rows.stop))).all(
        1
    )
    ends = np.flatnonzero(outwards.any(axis=1))
    pairs = ends[_gaps(grey, places[ends], outwards[ends], halves[ends])]
    places += (window.outer[1].start, window.outer[0].start)
    points["x"], points["y"] = places.T
    return CentreLines(points[in_core], places[pairs[in_core[pairs[:, 0]]]])


def _directions(near: NDArray[np.bool_]) -> tuple[Floats, Floats]:
    """Estimate each point's tangent and, at a free end, the outward direction.

    `near` says, for each point, which of the offsets in `_NEARBY` lie on the skeleton.
    """
    offsets = _NEARBY @ np.array([1, 1j])
    terms = np.column_stack([offsets, offsets**2, 1 + 1j * (np.abs(offsets) < 1.5)])
    sums = (near.astype("f4") @ terms.astype("c8").view("f4")).view("c8").astype(complex)
    middle, square = sums[:, :2].T / sums[:, 2].real
    angle, loose = np.angle(square - middle**2) / 2, sums[:, 2].imag == 2
    outwards = np.where(loose, -np.exp(1j * np.angle(middle)), 0)
    tangents = np.column_stack([np.cos(angle), np.sin(angle)]).astype(np.float32)
    return tangents, np.column_stack([outwards.real, outwards.imag]).astype(np.float32)


def _gaps(grey: Grey, ends: NDArray[Any], outwards: Floats, halves: Floats) -> NDArray[np.intp]:
    """Return the pairs (N, 2) of ends that face each other across a tiny or mostly dark gap."""
    pairs = scipy.spatial.KDTree(ends).query_pairs(_LONGEST_GAP, output_type="ndarray")
    steps = ends[pairs[:, 1]] - ends[pairs[:, 0]]
    lengths = np.hypot(*steps.T)
    headings = steps / lengths[:, None]
    facing = (np.einsum("nek,nk->ne", outwards[pairs], headings) * (1, -1)).min(axis=1) > _STRAIGHT
    kept = lengths <= _SURE_GAP
    to_check = np.flatnonzero(facing & ~kept)
    for batch in (to_check[chunk] for chunk in chunks(len(to_check), _BATCH)):
        line = ends[pairs[batch, :1]] + np.linspace(0, 1, 20)[:, None] * steps[batch, None]
        sideways = headings[batch, None, ::-1] * (1, -1)
        darkest = np.min([sample(grey, line + shift * sideways) for shift in range(-2, 3)], axis=0)
        kept[batch] = np.mean(darkest < halves[pairs[batch]].mean(axis=1, keepdims=True), 1) >= 0.75
    return np.asarray(pairs[kept & facing], np.intp)


def sample(grey: Grey, points: NDArray[Any]) -> Floats:
    """Interpolate a float image's brightness at (N, M, 2) points, given as x and y."""
    maps: tuple[Any, Any] = points.astype(np.float32, copy=False), None
    brightness = cv2.remap(grey, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(brightness, np.float32)


def widths_across(
    grey: Grey, points: Floats, tangents: Floats, radii: Floats
) -> tuple[Floats, Floats]:
    """Measure the full width at half depth of the dark valley across a crack.

    Args:
        grey: The image's brightness (H, W), as floats.
        points: Points (N, 2) on the centre line, as x and y.
        tangents: The line's unit tangent (N, 2) at each point.
        radii: How far the mask extends to each side of each point (N,), in pixels.

    Returns:
        The widths (N,) in pixels, which are NaN where there is no valley, and the brightness (N,)
        at half depth.
    """
    edge = np.ceil(radii).astype(int).clip(2, _REACH - _CONCRETE[-1])[:, None]
    reach = int(edge.max() + _CONCRETE[-1])
    steps = np.arange(-reach, reach + 1, dtype=np.float32)
    # Use complex numbers, since NumPy is slow along a last axis of length two.
    middles, along = (np.ascontiguousarray(a, "f4").view(np.complex64) for a in (points, tangents))
    across = middles - 1j * steps * along
    lines = ((across + each * along).view("f4").reshape(len(points), -1, 2) for each in _ALONG)
    profiles = np.mean([sample(grey, line) for line in lines], axis=0)
    lowest = np.where(np.abs(steps) < edge, profiles, np.inf).argmin(axis=1)[:, None]
    floor = np.take_along_axis(profiles, lowest, 1)

    widths, depths = np.zeros(len(points), np.float32), []
    each = np.arange(len(points))
    # Each side has its own background level, since one may lie in shade.
    for side in (-1, 1):
        beside = np.take_along_axis(profiles, reach + side * (edge + _CONCRETE), 1)
        concrete = np.median(beside, axis=1, keepdims=True)
        outwards = (lowest + side * np.arange(2 * reach)).clip(0, 2 * reach)
        above = np.take_along_axis(profiles, outwards, 1) - (floor + concrete) / 2
        # Debris is as bright as concrete, so the edge lies past the last dark point in the mark.
        is_dark = (above <= 0) & (side * (outwards - reach) < edge - 1) & (edge >= _HOLDS_DEBRIS)
        is_past_dark = np.cumsum(is_dark[:, ::-1], axis=1)[:, ::-1] == 0
        crossing = ((above > 0) & is_past_dark).argmax(axis=1)
        before, after = above[each, crossing - 1], above[each, crossing]
        widths += crossing - after / np.maximum(after - before, 1e-6)
        # A valley that runs on far past the mark is a groove or a stain that the crack crosses.
        past = side * (lowest[:, 0] - reach) + crossing > 2 * edge[:, 0] + 2
        widths[(crossing == 0) | past | (floor >= (1 - _FAINTEST) * concrete)[:, 0]] = np.nan
        depths.append((concrete - floor)[:, 0])
    # If one side is nearly as dark as the valley's floor, this is the edge of something wider.
    widths[np.minimum(*depths) < _LOPSIDED * np.maximum(*depths)] = np.nan
    return widths, floor[:, 0] + sum(depths) / 4
