"""Stores large images one band of rows at a time, since Pillow and OpenCV need a whole image."""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.files import atomic_file
from edgedeck.tasks.segmentation.tiling import Box

AddRows = Callable[[Iterable[NDArray[np.uint8]]], None]

_GREY, _PALETTE = 0, 3


class PackedMask:
    """Stores a binary mask as compressed rows, which are appended from top to bottom."""

    def __init__(self) -> None:
        self._rows: list[bytes] = []

    def extend(self, parts: Sequence[NDArray[np.uint8]]) -> None:
        """Append a band of rows, given as its windows from left to right, each packed to bits."""
        self._rows += [zlib.compress(row.tobytes(), 1) for row in np.hstack(parts)]

    def __getitem__(self, box: Box) -> NDArray[np.bool_]:
        rows, columns = box
        first, skipped = divmod(columns.start, 8)
        kept = [zlib.decompress(row)[first : -(-columns.stop // 8)] for row in self._rows[rows]]
        bits = np.unpackbits(np.frombuffer(b"".join(kept), np.uint8)).reshape(len(kept), -1)
        return bits[:, skipped : skipped + columns.stop - columns.start].astype(np.bool_)


def write_png(path: Path, levels: NDArray[np.uint8], palette: bytes = b"") -> None:
    with png_writer(path, (levels.shape[0], levels.shape[1]), palette) as add:
        add(levels)


@contextmanager
def png_writer(path: Path, shape: tuple[int, int], palette: bytes = b"") -> Iterator[AddRows]:
    """Yield a function that appends rows to a PNG, which is written atomically."""
    compressor = zlib.compressobj(1)
    with atomic_file(path) as file:

        def chunk(kind: bytes, content: bytes) -> None:
            file.write(struct.pack(">I", len(content)) + kind + content)
            file.write(struct.pack(">I", zlib.crc32(kind + content)))

        def add(rows: Iterable[NDArray[np.uint8]]) -> None:
            for row in rows:
                if packed := compressor.compress(b"\0" + row.tobytes()):
                    chunk(b"IDAT", packed)

        file.write(b"\x89PNG\r\n\x1a\n")
        kind = _PALETTE if palette else _GREY
        chunk(b"IHDR", struct.pack(">IIBB3x", shape[1], shape[0], 8, kind))
        if palette:
            chunk(b"PLTE", palette)
        yield add
        chunk(b"IDAT", compressor.flush())
        chunk(b"IEND", b"")
