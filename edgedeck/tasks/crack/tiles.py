"""Cuts a photo of any size into overlapping tiles whose results join without seams."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.crack.geometry import GREY, INPUT_COLUMNS, INPUT_ORIGIN, STRIDE

TILE = 1536
MARGIN = 224
"""The network sees up to 217 px each way, so past this margin a tile's edge can't be felt."""

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Tile:
    """Pixels to run. `result[inner]` belongs at `photo[place]`."""

    pixels: NDArray[np.uint8]
    inner: Window
    place: Window


def tiles(rgb: NDArray[np.uint8], side: int = TILE) -> Iterator[Tile]:
    """Tiles of one shape, at most `side` square, that answer for every pixel once."""
    height, width = rgb.shape[:2]
    for (rows, own_rows), (columns, own_columns) in product(
        _spans(height, side), _spans(width, side)
    ):
        pixels = rgb[rows, columns]
        below, right = max(rows.stop - height, 0), max(columns.stop - width, 0)
        if below or right:
            padded = cv2.copyMakeBorder(pixels, 0, below, 0, right, cv2.BORDER_REPLICATE)
            pixels = np.asarray(padded, np.uint8)
        inner = (_within(own_rows, rows), _within(own_columns, columns))
        yield Tile(pixels, inner, (own_rows, own_columns))


def bordered(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A tile as the graph takes it."""
    top, left = INPUT_ORIGIN
    right = 2 * INPUT_COLUMNS - left
    padded = cv2.copyMakeBorder(
        pixels, top, top, left, right, cv2.BORDER_CONSTANT, value=[GREY] * 3
    )
    return np.asarray(padded, np.uint8).reshape(1, len(padded), -1, 3 * INPUT_COLUMNS)


def stitch(
    rgb: NDArray[np.uint8], run: Callable[[NDArray[np.uint8]], NDArray[Any]], side: int = TILE
) -> NDArray[np.float32]:
    """`run` over every tile, joined to (H, W)."""
    joined = np.empty(rgb.shape[:2], np.float32)
    for tile in tiles(rgb, side):
        joined[tile.place] = run(tile.pixels)[tile.inner]
    return joined


def _spans(length: int, side: int) -> Iterator[tuple[slice, slice]]:
    """Along one axis: each tile's extent, and the part that it answers for."""
    padded = _round_up(length)
    if padded <= side:
        yield slice(0, padded), slice(0, length)
        return
    between = padded - 2 * MARGIN
    count = -(-between // (side - 2 * MARGIN))
    step = _round_up(-(-between // count))
    extent = step + 2 * MARGIN
    for index in range(count):
        start = min(index * step, padded - extent)
        first = index * step + MARGIN if index else 0
        last = (index + 1) * step + MARGIN if index < count - 1 else length
        yield slice(start, start + extent), slice(first, last)


def _within(part: slice, whole: slice) -> slice:
    return slice(part.start - whole.start, part.stop - whole.start)


def _round_up(length: int) -> int:
    return -(-length // STRIDE) * STRIDE
