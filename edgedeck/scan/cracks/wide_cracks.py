"""Finds cracks that are wider than the model knows, by showing it the photo at a quarter size."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.cracks.overlays import shrunk_marks
from edgedeck.tasks.segmentation.predictor import Segmenter

_FACTOR = 4
_SURROUNDINGS = np.ones((15, 15), np.uint8)  # At a quarter size: wider than any crack.
_BESIDE = np.ones((5, 5), np.uint8)
_SHORTEST = 96
_DARK, _NARROWEST = 0.75, 5
_VERY_DARK, _STOUT = 0.6, 7
_ENOUGH = 0.2


def wide_cracks(
    rgb: NDArray[np.uint8], mask: NDArray[np.bool_], model: Segmenter
) -> NDArray[np.bool_]:
    """The mask (H, W) of wide cracks, given the model's `mask` at full size.

    At a quarter size grooves look like cracks too, so the photo must bear a mark out: it is kept
    where it is a long, unbroken band that is darker than the concrete around it.
    """
    height, width = mask.shape
    padded = cv2.copyMakeBorder(rgb, 0, -height % _FACTOR, 0, -width % _FACTOR, cv2.BORDER_REFLECT)
    small = cv2.resize(padded, None, fx=1 / _FACTOR, fy=1 / _FACTOR, interpolation=cv2.INTER_AREA)
    marked = model.predict(np.asarray(small, np.uint8)).mask
    near = cv2.dilate((marked | shrunk_marks(mask, _FACTOR)).view(np.uint8), _BESIDE)
    if not near.any():
        return np.zeros_like(mask)

    grey = cv2.blur(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), (3, 3))
    concrete = cv2.blur(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), (3, 3))
    concrete = cv2.morphologyEx(concrete, cv2.MORPH_CLOSE, _SURROUNDINGS)

    def long_bands(limit: NDArray[Any], narrowest: int, share: float) -> NDArray[np.bool_]:
        """The long bands darker than `limit`, of which at least `share` is near a mark."""
        dark = grey < limit.astype(np.uint8).repeat(_FACTOR, 1).repeat(_FACTOR, 0)[:height, :width]
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (narrowest, narrowest))
        solid = cv2.morphologyEx(dark.view(np.uint8), cv2.MORPH_OPEN, disc)
        count, labels = cv2.connectedComponents(solid)
        places = np.flatnonzero(solid)
        owners, (rows, columns) = labels.take(places), np.divmod(places, width)
        areas = np.bincount(owners, minlength=count).clip(min=1)

        def means(values: NDArray[np.generic]) -> NDArray[np.float64]:
            return np.asarray(np.bincount(owners, values, count) / areas)

        # A straight band's squared length is 12 times its pixels' variance.
        spread = sum(means(each**2) - means(each) ** 2 for each in (rows, columns))
        seen = means(near[rows // _FACTOR, columns // _FACTOR])
        solid.put(places, ((12 * spread >= _SHORTEST**2) & (seen >= share))[owners.astype(np.intp)])
        return np.asarray(solid > 0)

    # Of a straight, wide crack the model often marks only an edge or a few pieces at either size.
    of_marks = long_bands(marked * _DARK * concrete, _NARROWEST, 0)
    return of_marks | long_bands(_VERY_DARK * concrete, _STOUT, _ENOUGH)
