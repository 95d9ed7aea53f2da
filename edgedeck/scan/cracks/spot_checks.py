"""Checks image quality on sample squares of a mosaic, and estimates each warning's extent."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.predictor import Segmenter
from edgedeck.tasks.segmentation.quality import PhotoWarning
from edgedeck.tasks.segmentation.tiling import Box

_SIDES = (256, 128)  # The smaller size is for strips that are too narrow for the larger.
_MAX_SQUARES = 16
_MIN_SHARE = 0.1  # On any deck, a few per cent of the squares raise a warning.


class SpotChecks:
    def __init__(self, model: Segmenter) -> None:
        self._model = model
        self._pixels = defaultdict[PhotoWarning, float](float)
        self._surveyed = 0

    def add(self, rgb: NDArray[np.uint8], surveyed: NDArray[np.bool_]) -> None:
        """Check some fully surveyed squares of a window, as a sample of its surveyed area."""
        pixels, squares = int(np.count_nonzero(surveyed)), _squares(surveyed)
        self._surveyed += pixels
        for square in squares:
            for warning in self._model.check_photo(rgb[square]):
                self._pixels[warning] += pixels / len(squares)

    def warnings(self) -> list[PhotoWarning]:
        """Return the warnings with their shares of the area, the most widespread first."""
        shares = {warning: pixels / self._surveyed for warning, pixels in self._pixels.items()}
        return [
            warning.model_copy(update={"share": share})
            for warning, share in sorted(shares.items(), key=lambda entry: -entry[1])
            if share >= _MIN_SHARE
        ]


def _squares(surveyed: NDArray[np.bool_]) -> list[Box]:
    for side in _SIDES:
        tops, lefts = (
            np.linspace(0, max(length - side, 0), max(round(length / side), 1), dtype=int)
            for length in surveyed.shape
        )
        boxes = [np.s_[top : top + side, left : left + side] for top in tops for left in lefts]
        if whole := [box for box in boxes if surveyed[box].all()]:
            chosen = np.linspace(0, len(whole) - 1, min(len(whole), _MAX_SQUARES), dtype=int)
            return [whole[index] for index in chosen]
    return []
