"""Finds how a FLIR plane must be turned to lie as its JPEG's picture does."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

_SIDE = 48
_ALIKE, _CLEARLY = 0.4, 0.25


def quarter_turns(plane: NDArray[Any], picture: NDArray[np.uint8]) -> int | None:
    """The anticlockwise turns after which the plane's edges clearly are the picture's, if any.

    A viewer turns the picture and leaves the plane. Edges lie alike under any palette.
    """
    across = np.sign(np.diff(plane.shape)) * np.sign(np.diff(picture.shape[:2])) < 0
    square = plane.shape[0] == plane.shape[1]
    turns = range(4) if square else (1, 3) if across else (0, 2)
    own, shown = _edges(np.nan_to_num(plane, nan=float(np.nanmedian(plane)))), _edges(picture)
    (best, turn), (second, _), *_ = sorted(
        ((float(np.sum(np.rot90(own, turn) * shown)), turn) for turn in turns), reverse=True
    )
    return turn if best >= max(_ALIKE, second + _CLEARLY) else None


def _edges(values: NDArray[Any]) -> NDArray[Any]:
    """The size of the gradient, around zero and of unit length."""
    small = cv2.resize(values.astype(np.float32), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    slopes = np.stack(np.gradient(small.reshape(_SIDE, _SIDE, -1), axis=(0, 1)))
    sizes = np.sqrt(np.abs(slopes).sum(axis=(0, 3)))
    sizes -= sizes.mean()
    return np.asarray(sizes / (np.linalg.norm(sizes) + 1e-6))
