"""Cuts a picture of any size into overlapping windows whose results join without seams."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import Tiling

TILE: Final = 1536
"""The longest side that a network is given, unless its margin needs more."""

Box = tuple[slice, slice]


@dataclass(frozen=True)
class Window:
    """A part of a picture: `picture[outer]` is read in order to answer for `picture[own]`."""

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


def window_rows(
    shape: tuple[int, ...], tiling: Tiling, tiles_across: int = 1, times: float = 1
) -> list[list[Window]]:
    """Rows of windows, from the top, that answer for every pixel once.

    Each is one tile high. Padded to the stride they have one shape, which OpenVINO compiles once.
    A tile's side is up to `times` the usual.
    """
    margin = _round_up(tiling.margin, tiling.stride)
    step = max(
        int(TILE * times) // tiling.stride * tiling.stride - 2 * margin, margin, tiling.stride
    )
    rows, columns = (
        list(_cuts(length, tiles * step, margin, tiling.stride))
        for length, tiles in zip(shape, (1, tiles_across), strict=False)
    )
    return [[Window((y, x), (tall, wide)) for x, wide in columns] for y, tall in rows]


def windows(
    shape: tuple[int, ...], tiling: Tiling, tiles_across: int = 1, times: float = 1
) -> list[Window]:
    """The windows of `window_rows`, in reading order."""
    return [window for row in window_rows(shape, tiling, tiles_across, times) for window in row]


def padded(pixels: NDArray[Any], stride: int) -> NDArray[Any]:
    """The pixels with their last row and column repeated, up to multiples of `stride`."""
    below, right = (-side % stride for side in pixels.shape[:2])
    if below or right:
        return np.asarray(cv2.copyMakeBorder(pixels, 0, below, 0, right, cv2.BORDER_REPLICATE))
    return pixels


def common_tiling(tilings: Iterable[Tiling]) -> Tiling:
    """The tiling that suits all of these."""
    strides, margins = zip(*((each.stride, each.margin) for each in tilings), strict=True)
    return Tiling(stride=math.lcm(*strides), margin=max(margins))


def _cuts(length: int, longest: int, margin: int, stride: int) -> Iterator[tuple[slice, slice]]:
    """Along one axis, what each window answers for and what it reads. The ends need one margin."""
    between = _round_up(length, stride) - 2 * margin
    count = max(math.ceil(between / longest), 1)
    step = _round_up(math.ceil(between / count), stride)
    for index in range(count):
        start = min(index * step, between - step)
        first = index * step + margin if index else 0
        last = (index + 1) * step + margin if index < count - 1 else length
        yield slice(first, last), slice(start, min(start + step + 2 * margin, length))


def _round_up(length: int, multiple: int) -> int:
    return -(-length // multiple) * multiple
