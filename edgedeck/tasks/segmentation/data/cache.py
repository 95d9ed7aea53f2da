"""Decoded pictures in a temporary file, so that the data needn't fit in memory."""

import math
import os
import tempfile
import weakref
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray


class ImageCache:
    """The file. It lasts as long as any picture on it."""

    def __init__(self) -> None:
        self.file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def add(self, picture: NDArray[Any]) -> "CachedImage":
        start = self.file.seek(0, os.SEEK_END)
        self.file.write(np.ascontiguousarray(picture).data)
        self.file.flush()
        return CachedImage(self, start, picture.shape, picture.dtype)


@dataclass(frozen=True)
class CachedImage:
    """A picture that is read by slicing it."""

    cache: ImageCache
    start: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __getitem__(self, window: slice | tuple[slice, ...]) -> NDArray[Any]:
        # Mapped anew each time: a lasting map would keep every page that was ever read.
        return np.array(np.memmap(self.cache.file, self.dtype, "r", self.start, self.shape)[window])
