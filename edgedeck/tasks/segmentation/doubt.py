"""Tells a photo on which the model expects to do badly, by its own calibrated probabilities."""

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
_MIN_PIXELS, _MIN_SHARE = 30, 0.0002  # Fewer expected crack pixels than this are only specks.
_SIDE, _MAX_SQUARES = 512, 96


@dataclass
class Doubt:
    """Sums from which the F1 that the probabilities promise follows, over parts of one picture."""

    pixels: int = 0
    marked: int = 0
    hits: float = 0
    """The marked pixels that are expected to be crack."""
    cracked: float = 0

    def add(
        self, probability: NDArray[np.float32], mask: NDArray[np.bool_], pixels: int = 0
    ) -> None:
        """Adds some pixels; or the likeliest of so many `pixels`."""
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
    """Squares that cover a photo, or an even sample of them past 25 megapixels."""
    corners = list(product(range(0, shape[0], _SIDE), range(0, shape[1], _SIDE)))
    for index in np.linspace(0, len(corners) - 1, min(len(corners), _MAX_SQUARES), dtype=int):
        top, left = corners[index]
        yield slice(top, top + _SIDE), slice(left, left + _SIDE)
