"""Simulates defocus and camera shake."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Photo = NDArray[np.uint8]


def levels(values: NDArray[Any]) -> Photo:
    return values.round().clip(0, 255).astype(np.uint8)


def defocused(rgb: Photo, sigma: float) -> Photo:
    return cv2.GaussianBlur(rgb, (0, 0), sigma)


def shaken(rgb: Photo, length: int, degrees: float) -> Photo:
    line = np.zeros((length + 2, length + 2), np.float32)
    line[length // 2 + 1, 1:-1] = 1
    turn = cv2.getRotationMatrix2D((length // 2 + 1,) * 2, degrees, 1)
    line = cv2.warpAffine(line, turn, line.shape)
    return cv2.filter2D(rgb, -1, line / line.sum())
