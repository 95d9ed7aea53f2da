"""Find the rotation that aligns a FLIR JPEG's raw thermal image with its visible picture."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

_SIDE = 48
_MIN_CORRELATION, _MIN_LEAD = 0.4, 0.25


def quarter_turns(plane: NDArray[Any], picture: NDArray[np.uint8]) -> int | None:
    """Find the rotation at which the edges of the two images match.

    A photo viewer rotates the picture but not the raw data. Edges are compared because they are in
    the same places under any colour palette.

    Args:
        plane: The temperatures (H, W).
        picture: The JPEG's RGB picture, which may have a different size.

    Returns:
        The number of anticlockwise quarter turns to apply to `plane`, or None if no rotation is
        clearly the best match.
    """
    transposed = np.sign(np.diff(plane.shape)) * np.sign(np.diff(picture.shape[:2])) < 0
    square = plane.shape[0] == plane.shape[1]
    turns = range(4) if square else (1, 3) if transposed else (0, 2)
    raw_edges = _edges(np.nan_to_num(plane, nan=float(np.nanmedian(plane))))
    picture_edges = _edges(picture)
    (best, turn), (second, _), *_ = sorted(
        ((float(np.sum(np.rot90(raw_edges, turn) * picture_edges)), turn) for turn in turns),
        reverse=True,
    )
    return turn if best >= max(_MIN_CORRELATION, second + _MIN_LEAD) else None


def _edges(values: NDArray[Any]) -> NDArray[Any]:
    """Compute a small map of edge strength, normalized to zero mean and unit norm."""
    small = cv2.resize(values.astype(np.float32), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    slopes = np.stack(np.gradient(small.reshape(_SIDE, _SIDE, -1), axis=(0, 1)))
    sizes = np.sqrt(np.abs(slopes).sum(axis=(0, 3)))
    sizes -= sizes.mean()
    return np.asarray(sizes / (np.linalg.norm(sizes) + 1e-6))
