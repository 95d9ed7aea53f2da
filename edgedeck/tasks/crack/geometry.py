"""What the crack network asks of a picture, for training and the field alike."""

from typing import Final

STAGES: Final = 5
KERNEL: Final = 7
STRIDE: Final[int] = 2**STAGES
"""Sides and tile origins are multiples of this, so that every pooling grid lines up."""

GREY: Final = 128
SPREAD: Final = 64
"""The network sees (RGB - GREY) / SPREAD, so its zero padding is mid-grey."""

INPUT_COLUMNS: Final = 4
INPUT_ORIGIN: Final = (3, 3)
"""An exported graph takes RGB inside a grey border, starting here, with four columns to a cell.
That is a plain picture's memory order, so adding the border is all that the host does."""
