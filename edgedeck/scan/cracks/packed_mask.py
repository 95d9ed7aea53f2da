"""A mask of a large picture, in little memory."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.tiling import Box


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
