"""Polygons on the deck, as lists of (station, offset)."""

from collections.abc import Sequence

import cv2
import numpy as np

Point = tuple[float, float]


def area(outline: Sequence[Point]) -> float:
    x, y = (np.array(outline) - outline[0]).T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)


def check_outline(outline: list[Point]) -> list[Point]:
    """Points out of order would fill a bow tie, and half of the area would go missing unseen."""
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
        raise ValueError("no picture has these corners. List them from its top left, clockwise")
    return corners
