"""Reads a crack's width from the photo's brightness across it. Masks are wider than cracks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Grey = NDArray[Any]

_REACH = 56  # A profile runs this many pixels each way, at most.
_CONCRETE = np.arange(2, 18)  # Pixels past the edge of the mark that show the concrete's level.
_ALONG = (-2, 0, 2)
_FAINTEST = 0.05
_LOPSIDED = 0.3


def sample(grey: Grey, points: NDArray[Any]) -> Floats:
    """Brightness at (..., 2) points, x then y."""
    from scipy.ndimage import map_coordinates

    places = [points[..., 1], points[..., 0]]
    return np.asarray(map_coordinates(grey, places, np.float32, order=1, mode="nearest"))


def widths_across(
    grey: Grey, points: Floats, tangents: Floats, radii: Floats
) -> tuple[Floats, Floats]:
    """At (N, 2) points of a centre line, whose marks reach `radii` each way: the width at half
    the valley's depth, or NaN where there is no valley; and the brightness at that depth."""
    edge = np.ceil(radii).astype(int).clip(2, _REACH - _CONCRETE[-1])[:, None]
    reach = int(edge.max() + _CONCRETE[-1])
    steps = np.arange(-reach, reach + 1, dtype=np.float32)
    across = points[:, None] + steps[:, None] * (tangents[:, None, ::-1] * np.array([1, -1], "f4"))
    profiles = np.mean([sample(grey, across + each * tangents[:, None]) for each in _ALONG], axis=0)
    lowest = np.where(np.abs(steps) < edge, profiles, np.inf).argmin(axis=1)[:, None]
    floor = np.take_along_axis(profiles, lowest, 1)

    widths, depths = np.zeros(len(points), np.float32), []
    each = np.arange(len(points))
    # Each side has its own level, as one may lie in shade.
    for side in (-1, 1):
        beside = np.take_along_axis(profiles, reach + side * (edge + _CONCRETE), 1)
        concrete = np.median(beside, axis=1, keepdims=True)
        outwards = (lowest + side * np.arange(2 * reach)).clip(0, 2 * reach)
        above = np.take_along_axis(profiles, outwards, 1) - (floor + concrete) / 2
        crossing = (above > 0).argmax(axis=1)
        before, after = above[each, crossing - 1], above[each, crossing]
        widths += crossing - after / np.maximum(after - before, 1e-6)
        # A valley that runs on far past the mark is a groove or a stain that the crack crosses.
        past = side * (lowest[:, 0] - reach) + crossing > 2 * edge[:, 0] + 2
        widths[(crossing == 0) | past | (floor >= (1 - _FAINTEST) * concrete)[:, 0]] = np.nan
        depths.append((concrete - floor)[:, 0])
    # With one side nearly as dark as the floor, this is the edge of something wider.
    widths[np.minimum(*depths) < _LOPSIDED * np.maximum(*depths)] = np.nan
    return widths, floor[:, 0] + sum(depths) / 4
