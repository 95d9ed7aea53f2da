"""Writes an 8-bit PNG a band at a time. Pillow and OpenCV need the whole picture in memory."""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.files import atomic_file

AddRows = Callable[[Iterable[NDArray[np.uint8]]], None]

_GREY, _PALETTE = 0, 3


@contextmanager
def png_writer(path: Path, shape: tuple[int, int], palette: bytes = b"") -> Iterator[AddRows]:
    """Yields a function that appends rows to a PNG, which is written atomically."""
    compressor = zlib.compressobj(3)
    with atomic_file(path) as file:

        def chunk(kind: bytes, content: bytes) -> None:
            file.write(struct.pack(">I", len(content)) + kind + content)
            file.write(struct.pack(">I", zlib.crc32(kind + content)))

        def add(rows: Iterable[NDArray[np.uint8]]) -> None:
            chunk(b"IDAT", b"".join(compressor.compress(b"\0" + row.tobytes()) for row in rows))

        file.write(b"\x89PNG\r\n\x1a\n")
        kind = _PALETTE if palette else _GREY
        chunk(b"IHDR", struct.pack(">IIBB3x", shape[1], shape[0], 8, kind))
        if palette:
            chunk(b"PLTE", palette)
        yield add
        chunk(b"IDAT", compressor.flush())
        chunk(b"IEND", b"")
