"""Flags photos on which the model's own calibrated probabilities predict a low F1 score."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.evaluation import MIN_PROBABILITY
from edgedeck.tasks.segmentation.quality import PhotoWarning
from edgedeck.tasks.segmentation.tiling import Box

DOUBTFUL: Final = PhotoWarning(
    cause="Doubtful marks",
    advice="the model can't tell these lines from cracks. Check the overlay, or go closer.",
    hides_defects=True,
)

_EXPECTED_F1 = 0.6
# Below these limits, the expected crack pixels are just specks and cause no warning.
_MIN_PIXELS, _MIN_SHARE = 30, 0.0002
_SIDE, _MAX_SQUARES = 512, 96


@dataclass
class ExpectedF1:
    """Accumulates, over the parts of one image, the sums that give its expected F1 score."""

    pixels: int = 0
    marked: int = 0
    hits: float = 0
    """The expected number of true positives among the marked pixels."""
    cracked: float = 0
    """The expected number of crack pixels."""

    def add(
        self, probability: NDArray[np.float32], mask: NDArray[np.bool_], pixels: int = 0
    ) -> None:
        """Add the predictions for one part of the image.

        Args:
            probability: Calibrated crack probabilities, of any shape.
            mask: Whether each of those pixels is marked as crack.
            pixels: The part's total pixel count, if the arrays hold only its likeliest pixels.
        """
        places = np.flatnonzero((probability >= MIN_PROBABILITY) | mask)
        likely, marked = probability.take(places), mask.take(places)
        self.pixels += pixels or mask.size
        self.marked += int(marked.sum())
        self.hits += float(likely[marked].sum())
        self.cracked += float(likely.sum())

    def warnings(self) -> list[PhotoWarning]:
        if self.cracked < max(_MIN_PIXELS, _MIN_SHARE * self.pixels):
            return []
        return [DOUBTFUL] if 2 * self.hits / (self.marked + self.cracked) < _EXPECTED_F1 else []


def squares(shape: tuple[int, ...]) -> Iterator[Box]:
    """Yield squares that cover a photo. Above about 25 megapixels, yield an even sample of them."""
    corners = list(product(range(0, shape[0], _SIDE), range(0, shape[1], _SIDE)))
    for index in np.linspace(0, len(corners) - 1, min(len(corners), _MAX_SQUARES), dtype=int):
        top, left = corners[index]
        yield slice(top, top + _SIDE), slice(left, left + _SIDE)
