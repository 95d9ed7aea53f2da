"""ANet's description and sizes, which need no torch."""

from typing import Final

from edgedeck.store.records import Record
from edgedeck.store.spec import ModelSpec, PhotoPreprocessing, Tiling

STAGES: Final = 5
KERNEL: Final = 7

SPEC: Final = ModelSpec(
    task="crack",
    network="anet",
    classes=["sound", "crack"],
    preprocessing=PhotoPreprocessing(),
    tiling=Tiling(stride=2**STAGES, margin=224),  # It sees up to 217 px each way.
)

INPUT_COLUMNS: Final = 4
INPUT_ORIGIN: Final = (3, 3)
"""An exported graph takes RGB inside a grey border, starting here, with four columns to a cell.
That is a plain picture's memory order, so adding the border is all that the host does."""


class Architecture(Record):
    """The encoder's widths, and which channels of each stage take the side path to the head."""

    widths: tuple[int, ...] = (4, 8, 16, 32, 64)
    side: tuple[tuple[int, ...], ...] = tuple(tuple(range(width)) for width in widths)
    last: int = 4
    """The channels that the decoder ends in."""
    dropout: tuple[float, ...] = (0.1,) * (STAGES + 1)
    """The chance that a channel is left out of the head, in training and in each MC pass, for each
    of `head_widths`. The default is that of the runs that don't state it."""

    @property
    def head_widths(self) -> list[int]:
        """How many channels the head takes from each encoder stage, then from the decoder."""
        return [*(len(kept) for kept in self.side), self.last]
