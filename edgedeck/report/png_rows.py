"""Writes an 8-bit PNG a band at a time. Pillow and OpenCV need the whole picture in memory."""

import os
import struct
import uuid
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

AddRows = Callable[[Iterable[NDArray[np.uint8]]], None]

_GREY, _PALETTE = 0, 3


@contextmanager
def png_rows(path: Path, shape: tuple[int, int], palette: bytes = b"") -> Iterator[AddRows]:
    """Gives a function that takes the next rows. Leaves the old file, or the whole new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Named after the file, so that a rerun replaces the large draft that a kill left behind.
    draft = path.with_name(f".{uuid.uuid5(uuid.NAMESPACE_URL, ascii(path.name)).hex}.edgedeck-new")
    packer = zlib.compressobj(3)
    try:
        with draft.open("wb") as file:

            def chunk(kind: bytes, content: bytes) -> None:
                file.write(struct.pack(">I", len(content)) + kind + content)
                file.write(struct.pack(">I", zlib.crc32(kind + content)))

            def add(rows: Iterable[NDArray[np.uint8]]) -> None:
                chunk(b"IDAT", b"".join(packer.compress(b"\0" + row.tobytes()) for row in rows))

            file.write(b"\x89PNG\r\n\x1a\n")
            kind = _PALETTE if palette else _GREY
            chunk(b"IHDR", struct.pack(">IIBB3x", shape[1], shape[0], 8, kind))
            if palette:
                chunk(b"PLTE", palette)
            yield add
            chunk(b"IDAT", packer.flush())
            chunk(b"IEND", b"")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
