"""Works through a large picture in parts, with memory for one part at a time."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Box = tuple[slice, slice]

MARGIN = 224
"""The network sees up to 217 px each way, so past this margin a window's edge can't be felt."""

# With its margins, a window is one row of two of the model's own 1536-pixel tiles: no pixel is
# run more often than in a whole photo, and two cores have a tile each. All are multiples of
# 32, so that the pooling grids line up.
ROWS, COLUMNS = 1088, 2 * 1088


@dataclass(frozen=True)
class Window:
    """`picture[outer]` is looked at, in order to answer for `picture[own]`."""

    own: Box
    outer: Box

    @classmethod
    def around(cls, own: Box, margin: int, shape: tuple[int, ...]) -> "Window":
        rows, columns = (
            slice(max(side.start - margin, 0), min(side.stop + margin, length))
            for side, length in zip(own, shape, strict=False)
        )
        return cls(own, (rows, columns))

    @property
    def inner(self) -> Box:
        """Where `own` lies in `picture[outer]`."""
        rows, columns = (
            slice(own.start - outer.start, own.stop - outer.start)
            for own, outer in zip(self.own, self.outer, strict=True)
        )
        return rows, columns


def bands(shape: tuple[int, ...], margin: int) -> Iterator[list[Window]]:
    """Rows of windows, from the top, that answer for every pixel once."""
    for rows in _spans(shape[0], ROWS):
        yield [Window.around((rows, side), margin, shape) for side in _spans(shape[1], COLUMNS)]


def _spans(length: int, step: int) -> list[slice]:
    # The first and the last need a margin on one side only, so they answer for more.
    starts = [0, *range(step + MARGIN, length - MARGIN, step)]
    return [slice(*ends) for ends in zip(starts, [*starts[1:], length], strict=True)]


class PackedMask:
    """A mask that grows downwards, compressed row by row."""

    def __init__(self) -> None:
        self._rows: list[bytes] = []

    def extend(self, parts: Sequence[NDArray[np.uint8]]) -> None:
        """Adds a band, from `np.packbits` of each of its windows' rows."""
        self._rows += [zlib.compress(row.tobytes(), 1) for row in np.hstack(parts)]

    def __getitem__(self, box: Box) -> NDArray[np.bool_]:
        rows, columns = box
        first, skipped = divmod(columns.start, 8)
        kept = [zlib.decompress(row)[first : -(-columns.stop // 8)] for row in self._rows[rows]]
        bits = np.unpackbits(np.frombuffer(b"".join(kept), np.uint8)).reshape(len(kept), -1)
        return bits[:, skipped : skipped + columns.stop - columns.start].astype(np.bool_)
