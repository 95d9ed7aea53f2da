"""ANet's model spec and layer sizes, which can be imported without torch."""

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
    tiling=Tiling(stride=2**STAGES, margin=224),  # The receptive radius is 217 px.
)

INPUT_COLUMNS: Final = 4
INPUT_ORIGIN: Final = (3, 3)
"""The (row, column) at which the image starts inside the grey border of an exported graph's input.
The input packs four RGB columns into a cell. That is an ordinary image's memory order, so the host
only has to add the border."""


class Architecture(Record):
    """The encoder's widths, and which channels of each stage take the side path to the head."""

    widths: tuple[int, ...] = (4, 8, 16, 32, 64)
    side: tuple[tuple[int, ...], ...] = tuple(tuple(range(width)) for width in widths)
    last: int = 4
    """The number of channels in the decoder's output."""
    dropout: tuple[float, ...] = (0.1,) * (STAGES + 1)
    """The channel dropout rate for each of `head_widths`, in training and in each MC pass. The
    default applies to runs that don't store the rates."""

    @property
    def head_widths(self) -> list[int]:
        """How many channels the head takes from each encoder stage, then from the decoder."""
        return [*(len(kept) for kept in self.side), self.last]
