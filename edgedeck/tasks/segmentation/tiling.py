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
"""The default longest side of a tile, in pixels. A network with a wide margin may need more."""

Box = tuple[slice, slice]


@dataclass(frozen=True)
class Window:
    """A tile of a picture. The network reads `picture[outer]` to predict `picture[core]`."""

    core: Box
    outer: Box

    @classmethod
    def around(cls, core: Box, margin: int, shape: tuple[int, ...]) -> "Window":
        rows, columns = (
            slice(max(side.start - margin, 0), min(side.stop + margin, length))
            for side, length in zip(core, shape, strict=False)
        )
        return cls(core, (rows, columns))

    @property
    def inner(self) -> Box:
        """The position of `core` within `picture[outer]`."""
        rows, columns = (
            slice(core.start - outer.start, core.stop - outer.start)
            for core, outer in zip(self.core, self.outer, strict=True)
        )
        return rows, columns


def window_rows(
    shape: tuple[int, ...], tiling: Tiling, tiles_across: int = 1, times: float = 1
) -> list[list[Window]]:
    """Divide a picture into windows whose `core` regions cover every pixel exactly once.

    After padding to the stride, all the windows have the same shape, so OpenVINO compiles the
    network only once.

    Args:
        shape: The picture's shape, starting with its height and width.
        tiling: The network's stride and margin.
        tiles_across: The width of a window, in tiles. Its height is always one tile.
        times: A factor on `TILE`, the longest side of a tile.

    Returns:
        The rows of windows, from top to bottom.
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
    """Return the windows of `window_rows` as one list, in reading order."""
    return [window for row in window_rows(shape, tiling, tiles_across, times) for window in row]


def padded(pixels: NDArray[Any], stride: int) -> NDArray[Any]:
    """Pad an image to multiples of `stride` by repeating its last row and column."""
    below, right = (-side % stride for side in pixels.shape[:2])
    if below or right:
        return np.asarray(cv2.copyMakeBorder(pixels, 0, below, 0, right, cv2.BORDER_REPLICATE))
    return pixels


def common_tiling(tilings: Iterable[Tiling]) -> Tiling:
    """Return a tiling that satisfies the strides and margins of all the given ones."""
    strides, margins = zip(*((each.stride, each.margin) for each in tilings), strict=True)
    return Tiling(stride=math.lcm(*strides), margin=max(margins))


def _cuts(length: int, longest: int, margin: int, stride: int) -> Iterator[tuple[slice, slice]]:
    """Yield each window's `core` and `outer` slices along one axis.

    The first and last windows need a margin on only one side.
    """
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
