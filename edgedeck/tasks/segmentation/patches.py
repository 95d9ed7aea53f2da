"""A few squares from all over a photo, by which it is judged at a cost that doesn't grow."""

import itertools
import math
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

SIDE = 64
UP, ACROSS = (
    each.ravel() for each in np.meshgrid(np.fft.fftfreq(SIDE), np.fft.rfftfreq(SIDE), indexing="ij")
)
"""The frequencies of `Patches.power`, in cycles a pixel."""

_MOST, _FEWEST = 64, 4
_TRIED = 1024  # Where most of a photo is ignored, few places are left.
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_TAPER = np.outer(np.hanning(SIDE), np.hanning(SIDE)).astype(np.float32)
_TAPER /= np.linalg.norm(_TAPER)


class Patches:
    """`rgb` is (N, H, W, 3). A patch is smaller than `SIDE` only where its photo is."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        self.rgb = rgb
        self.grey: NDArray[np.float32] = rgb @ _LUMA

    @classmethod
    def of(cls, photo: Any, ignored: Any = None) -> Self:
        """The same ones every time, and none that holds an ignored pixel."""
        height, width = (min(side, SIDE) for side in photo.shape[:2])
        boxes = [
            np.s_[top : top + height, left : left + width]
            for top, left in _corners(photo.shape, _MOST if ignored is None else _TRIED)
        ]
        if ignored is not None:
            boxes = [box for box in boxes if not ignored[box].any()]
            boxes = boxes[:: len(boxes) // (_MOST + 1) + 1]
        return cls(np.array([photo[box] for box in boxes], np.uint8).reshape(-1, height, width, 3))

    @property
    def has_texture(self) -> bool:
        """Whether there is enough of them for a spectrum to mean anything."""
        return len(self.rgb) >= _FEWEST and self.grey.shape[1:] == (SIDE, SIDE)

    @cached_property
    def power(self) -> NDArray[Any]:
        """(N, frequencies), in squared grey levels: white noise gives its variance at each."""
        level = self.grey.mean(axis=(1, 2), keepdims=True)
        spectra = np.fft.rfft2((self.grey - level) * _TAPER).reshape(len(level), -1)
        return np.asarray(np.abs(spectra) ** 2)


def _corners(shape: tuple[int, ...], most: int) -> list[tuple[int, ...]]:
    """An even grid of at most `most`."""
    rows, columns = (max(round(side / SIDE), 1) for side in shape[:2])
    rows = min(rows, max(math.isqrt(most * rows // columns), 1), most)
    columns = min(columns, most // rows)
    starts = [
        np.clip((np.arange(count) + 0.5) * side / count - SIDE / 2, 0, max(side - SIDE, 0))
        for count, side in zip((rows, columns), shape, strict=False)
    ]
    return list(itertools.product(*(each.astype(int).tolist() for each in starts)))
