"""Finds cracks that are too wide for the model, by running it on the photo at a quarter size."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.cracks.overlays import WIDE, shrunk_marks, shrunk_photo
from edgedeck.store.spec import Tiling
from edgedeck.tasks.segmentation.predictor import LARGE_PHOTO, Segmenter, Tile
from edgedeck.tasks.segmentation.tiling import windows
from edgedeck.tasks.uncertainty import sigmoid

_FACTOR = 4
_SURROUNDINGS = np.ones((15, 15), np.uint8)  # At a quarter size, this is wider than any crack.
_BESIDE = np.ones((5, 5), np.uint8)
_SHORTEST = 96  # The least length of a wide crack, in pixels.
# Two kinds of band count. Each has a brightness limit, as a share of the concrete's, and a least
# width in pixels. The first must be marked by the model. Of the second, a share must be near marks.
_DARK, _DARK_WIDTH = 0.75, 5
_VERY_DARK, _VERY_DARK_WIDTH, _NEAR_SHARE = 0.6, 7, 0.2
_CONTEXT, _WINDOW = 128, 2.7  # A photo of 12 megapixels is one window.


def add_wide_cracks(rgb: NDArray[np.uint8], marks: NDArray[np.uint8], model: Segmenter) -> None:
    """Add wide cracks to the model's marks, in place.

    At a quarter size, grooves also look like cracks. A detection is therefore kept only where the
    photo shows a long, unbroken band that is darker than the concrete around it.

    Args:
        rgb: The photo (H, W, 3).
        marks: The model's marks (H, W), in which the `WIDE` bit is set on wide cracks.
        model: The crack model.
    """
    small = shrunk_photo(rgb, _FACTOR)
    marked = np.empty(small.shape[:2], np.bool_)

    def keep(tile: Tile) -> None:
        marked[tile.core] = sigmoid(tile.logits, tile.logits) >= model.decision.threshold

    model.for_each_tile(small, 0, 0, keep, held=marks.size)
    near = cv2.dilate((marked | (shrunk_marks(marks, _FACTOR) > 0)).view(np.uint8), _BESIDE)
    concrete = cv2.blur(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), (3, 3))
    concrete = cv2.morphologyEx(concrete, cv2.MORPH_CLOSE, _SURROUNDINGS)
    times = 1 if marks.size > LARGE_PHOTO else _WINDOW
    for window in windows(marks.shape, Tiling(stride=_FACTOR, margin=_CONTEXT), times=times):
        coarse = tuple(slice(s.start // _FACTOR, -(-s.stop // _FACTOR)) for s in window.outer)
        if not near[coarse].any():
            continue
        grey = cv2.blur(cv2.cvtColor(rgb[window.outer], cv2.COLOR_RGB2GRAY), (3, 3))
        # At either size, the model often marks only an edge or fragments of a straight, wide crack.
        for limit, narrowest, share in (
            (marked[coarse] * np.float32(_DARK), _DARK_WIDTH, 0),
            (np.float32(_VERY_DARK), _VERY_DARK_WIDTH, _NEAR_SHARE),
        ):
            limits = (limit * concrete[coarse]).astype(np.uint8)
            rows, columns = _long_bands(grey, limits, narrowest, near[coarse], share)
            down, across = window.inner
            is_inner = (rows >= down.start) & (rows < down.stop)
            is_inner &= (columns >= across.start) & (columns < across.stop)
            marks[window.outer][rows[is_inner], columns[is_inner]] |= WIDE


def _long_bands(
    grey: NDArray[Any], limits: NDArray[Any], narrowest: int, near: NDArray[Any], share: float
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the rows and columns of the pixels in long bands that are darker than `limits`.

    A band is kept only if at least `share` of it lies in `near`, the surroundings of the marks.
    """
    height, width = grey.shape
    limits = cv2.resize(limits, None, fx=_FACTOR, fy=1, interpolation=cv2.INTER_NEAREST)
    dark = grey < limits.repeat(_FACTOR, 0)[:height, :width]
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (narrowest, narrowest))
    solid = cv2.morphologyEx(dark.view(np.uint8), cv2.MORPH_OPEN, disc)
    rows, columns = np.divmod(np.flatnonzero(solid.view(np.bool_)), width)
    if not len(rows):
        return rows, columns
    count, labels = cv2.connectedComponents(solid)
    owners = labels[rows, columns].astype(np.intp)
    areas = np.bincount(owners, minlength=count).clip(min=1)

    def means(values: NDArray[np.generic]) -> NDArray[np.float64]:
        return np.asarray(np.bincount(owners, values, count) / areas)

    # A straight band's squared length is 12 times its pixels' variance.
    spread = sum(means(each**2) - means(each) ** 2 for each in (rows, columns))
    seen = means(near[rows // _FACTOR, columns // _FACTOR])
    kept = ((12 * spread >= _SHORTEST**2) & (seen >= share))[owners]
    return rows[kept], columns[kept]
