"""Measure and check outlines on the deck's plan, whose points are (station, offset) in metres."""

from collections.abc import Sequence

import cv2
import numpy as np

Point = tuple[float, float]


def area(outline: Sequence[Point]) -> float:
    return abs(_signed_area(outline))


def mirror_warnings(corners: Sequence[Point]) -> list[str]:
    """Return a warning if the corners run anticlockwise, which would mirror the image."""
    mirrored = (
        "Its corners go anticlockwise, so it is laid mirrored, and isn't graded good. List them "
        "from its top left, clockwise, with offsets that rise to the right of rising stations."
    )
    return [mirrored] if _signed_area(corners) < 0 else []


def _signed_area(outline: Sequence[Point]) -> float:
    x, y = (np.array(outline) - outline[0]).T
    return float(y @ np.roll(x, 1) - x @ np.roll(y, 1)) / 2


def check_outline(outline: list[Point]) -> list[Point]:
    """Return the outline, or raise ValueError if it crosses itself or encloses no area.

    Points that are out of order would form a bow tie, and silently lose half of the area.
    """
    starts = np.array(outline)
    steps, offsets = np.roll(starts, -1, axis=0) - starts, starts - starts[:, None]
    side = steps[:, None, 0] * offsets[..., 1] - steps[:, None, 1] * offsets[..., 0]
    straddles = side * np.roll(side, -1, axis=1) < -1e-12
    if (straddles & straddles.T).any():
        raise ValueError("its edges cross. List the points in order around it")
    if area(outline) < 1e-6:
        raise ValueError("it encloses no area")
    return outline


def check_corners(corners: list[Point]) -> list[Point]:
    if not cv2.isContourConvex((np.array(check_outline(corners)) - corners[0]).astype(np.float32)):
        raise ValueError("these corners aren't convex. List them from its top left, clockwise")
    return corners
