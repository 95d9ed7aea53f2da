"""These helpers split arrays into chunks and serialize them as NPZ files."""

import io
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np


def chunks(count: int, length: int) -> Iterator[slice]:
    """Yield consecutive slices of at most `length` items that together cover `count` items."""
    for start in range(0, count, length):
        yield slice(start, min(start + length, count))


def npz_bytes(arrays: Mapping[str, Any], compressed: bool = False) -> bytes:
    file = io.BytesIO()
    (np.savez_compressed if compressed else np.savez)(file, allow_pickle=False, **arrays)
    return file.getvalue()
