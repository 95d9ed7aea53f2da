"""What the tasks do with photos: check them, keep them on disk, and prepare a network's input."""

import math
import os
import tempfile
import weakref
from dataclasses import dataclass
from functools import cache
from typing import IO, Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.store.spec import ImageInput


def checked_photo(rgb: ArrayLike) -> NDArray[np.uint8]:
    rgb = np.asarray(rgb)
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise EdgedeckError(
            f"The model needs uint8 RGB of shape (H, W, 3), such as (480, 640, 3); "
            f"it got {rgb.dtype} of shape {rgb.shape}."
        )
    return rgb


def resized(rgb: NDArray[np.uint8], size: tuple[int, int] | None) -> NDArray[np.uint8]:
    """The photo at a height and width: bilinear and antialiased, as torchvision's `Resize` is."""
    if size is None or rgb.shape[:2] == size:
        return rgb
    return np.asarray(Image.fromarray(rgb).resize(size[::-1], Image.Resampling.BILINEAR))


def as_tensor(rgb: NDArray[np.uint8], settings: ImageInput) -> NDArray[Any]:
    """One photo as a user's network takes it, without the batch's axis."""
    rgb = resized(rgb, settings.size)
    planes = [cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)] if settings.order == "grey" else cv2.split(rgb)
    tensor = np.empty((len(planes), *rgb.shape[:2]), settings.dtype)
    targets = tensor[::-1] if settings.order == "BGR" else tensor
    for plane, target, mean, std in zip(planes, targets, settings.mean, settings.std, strict=True):
        cv2.LUT(plane, _table(mean, std, settings.dtype), target)
    return tensor if settings.layout == "NCHW" else np.ascontiguousarray(tensor.transpose(1, 2, 0))


@cache
def _table(mean: float, std: float, dtype: str) -> NDArray[Any]:
    levels = np.arange(256)
    return (levels if dtype == "uint8" else (levels / 255 - mean) / std).astype(dtype)


class ImageCache:
    """Keeps decoded images, or any arrays, in a temporary file, so memory stays level."""

    def __init__(self) -> None:
        self.file: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def add(self, picture: NDArray[Any]) -> "CachedImage":
        start = self.file.seek(0, os.SEEK_END)
        self.file.write(np.ascontiguousarray(picture).view(np.uint8).data)
        self.file.flush()
        return CachedImage(self, start, picture.shape, picture.dtype)


@dataclass(frozen=True)
class CachedImage:
    """An image in the cache, which is read by slicing it."""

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
