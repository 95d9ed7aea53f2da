"""Validates photos, caches them on disk, and converts them to network inputs."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import temporary_file
from edgedeck.store.spec import ImageInput


def checked_photo(rgb: ArrayLike) -> NDArray[np.uint8]:
    rgb = np.asarray(rgb)
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise EdgedeckError(
            f"The model needs uint8 RGB of shape (H, W, 3), such as (480, 640, 3); "
            f"it got {rgb.dtype} of shape {rgb.shape}."
        )
    return rgb


def resized_sides(shape: tuple[int, ...], settings: ImageInput) -> tuple[int, int]:
    """Return the height and width that an image is resized to, before cropping or letterboxing."""
    height, width = shape[:2]
    if not settings.size:
        return height, width
    if isinstance(side := settings.resize, int):  # This rounds down, as torchvision does.
        return side * height // min(height, width), side * width // min(height, width)
    if settings.letterbox:
        scale = min(settings.size[0] / height, settings.size[1] / width)
        return max(round(scale * height), 1), max(round(scale * width), 1)
    return side or settings.size


def resized(rgb: NDArray[np.uint8], settings: ImageInput) -> NDArray[np.uint8]:
    """Resize an image with Pillow. Resizing the result again leaves it unchanged."""
    if (sides := resized_sides(rgb.shape, settings)) == rgb.shape[:2]:
        return rgb
    kind = Image.Resampling[settings.filter.upper()]
    return np.asarray(Image.fromarray(rgb).resize(sides[::-1], kind))


def centred(inner: Sequence[int], outer: Sequence[int]) -> tuple[slice, ...]:
    """Return the slices of a window of size `inner`, centred in an array of size `outer`."""
    starts = (round((large - small) / 2) for small, large in zip(inner, outer, strict=False))
    return tuple(slice(start, start + side) for start, side in zip(starts, inner, strict=False))


def framed(rgb: NDArray[np.uint8], settings: ImageInput) -> NDArray[np.uint8]:
    """Return an image at the network's input size, by stretching, cropping or letterboxing it."""
    rgb = resized(rgb, settings)
    if not settings.size or rgb.shape[:2] == settings.size:
        return rgb
    if not settings.letterbox:
        return rgb[centred(settings.size, rgb.shape)]
    canvas = np.full((*settings.size, 3), settings.fill, np.uint8)
    canvas[centred(rgb.shape[:2], settings.size)] = rgb
    return canvas


def as_tensor(rgb: NDArray[np.uint8], settings: ImageInput) -> NDArray[Any]:
    """Convert one photo to the input tensor of a user's network, without a batch axis.

    Args:
        rgb: The photo, as uint8 RGB (H, W, 3).
        settings: The network's input size, normalization, channel order, layout and dtype.

    Returns:
        An array (channels, height, width) for the NCHW layout, or else (height, width, channels).
    """
    rgb = framed(rgb, settings)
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
    """Stores decoded images or other arrays in a temporary file, to keep memory use constant."""

    def __init__(self) -> None:
        self.file = temporary_file(self)

    def add(self, picture: NDArray[Any]) -> "CachedImage":
        start = self.file.seek(0, os.SEEK_END)
        self.file.write(np.ascontiguousarray(picture).view(np.uint8).data)
        self.file.flush()
        return CachedImage(self, start, picture.shape, picture.dtype)


@dataclass(frozen=True)
class CachedImage:
    """A handle to an image in an `ImageCache`. Slicing it reads the pixels from disk."""

    cache: ImageCache
    start: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __getitem__(self, window: slice | tuple[slice, ...]) -> NDArray[Any]:
        # Map the file on every read. A persistent map would keep every page it had read in memory.
        return np.array(np.memmap(self.cache.file, self.dtype, "r", self.start, self.shape)[window])
