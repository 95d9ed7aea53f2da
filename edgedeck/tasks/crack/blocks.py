"""Reads a stage's maps by blocks of 4 x 4 pixels, in whatever layout the graph left them."""

from functools import cache, lru_cache, reduce
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.crack.grids import Grid

BLOCK: Final = 4
Blocks = NDArray[np.intp]
"""(2, B): the rows and columns of some blocks."""

CORNERS: Final = np.kron(*2 * [np.linspace([7, 1], [1, 7], BLOCK, dtype=np.float32) / 8])
"""(16, 4): from a linear function's values at a block's corners to those at its pixels."""


class StageMaps:
    """One output of the graph, for a picture `height` pixels high."""

    def __init__(self, output: NDArray[Any], grid: Grid, channels_last: bool, height: int) -> None:
        cells: NDArray[Any] = np.ascontiguousarray(output[0])
        self._planes = cells.transpose(2, 0, 1) if channels_last else cells
        channels, rows, columns = self._planes.shape
        self._size = (rows * grid.rows - 2 * grid.origin[0], columns * grid.columns)
        self.count, self.scale = channels // len(grid.pixels), height // self._size[0]
        self._grid = grid

        # A row for each pixel, so that one lookup fetches all of its maps.
        if not channels_last:
            cells = cv2.transpose(cells.reshape(channels, -1))
        self._pixels = cells.reshape(-1, self.count)
        self._offsets = _offsets(tuple(grid.pixels), grid.origin, self._size)

    def peaks(self, side: int) -> NDArray[Any]:
        """(maps, rows, columns): the peak of each square of `side`, or of each larger cell."""
        grid, planes = self._grid, self._planes
        if (side := side // self.scale) <= 1:
            places = np.add.outer(*self._offsets)
            return np.asarray(self._pixels.take(places, axis=0).transpose(2, 0, 1))
        down, rows = side // grid.rows, self._size[0] // side
        tallest = planes[:, : down * rows : down]
        for start in range(1, down + grid.origin[0]):  # Shifted cells reach a row further.
            tallest = np.maximum(tallest, planes[:, start : start + down * rows : down])
        if tallest.strides[0] == tallest.itemsize:
            by_cell = tallest.transpose(1, 2, 0).reshape(-1, len(tallest))
            tallest = cv2.transpose(by_cell).reshape(tallest.shape)
        by_cell = tallest.reshape(-1, self.count, *tallest.shape[1:]).max(axis=0)
        across = side // grid.columns
        return np.asarray(reduce(np.maximum, (by_cell[..., i::across] for i in range(across))))

    def at_pixels(self, blocks: Blocks, out: NDArray[np.float32]) -> None:
        """Fills (maps, 16, B) as bilinear upsampling would, for maps no coarser than a block."""
        first, spread = _upsampling(self.scale)
        reach = np.arange(first, first + round(spread.shape[1] ** 0.5))[:, None]
        cells = self._around(*(along * (BLOCK // self.scale) + reach for along in blocks))
        planes = cv2.transpose(cells).reshape(self.count, spread.shape[1], -1)
        if self.scale == 1:
            out[:] = planes
        else:
            np.matmul(spread, planes.astype(np.float32), out=out)

    def at_corners(self, blocks: Blocks, weights: NDArray[np.float32]) -> NDArray[np.float32]:
        """(passes, 4, B): weighted sums of coarser maps, which are linear within a block."""
        edges = (blocks[:, None] + np.arange(2)[:, None]) * (BLOCK / self.scale) - 0.5
        before = np.floor(edges[:, :1])
        cells = self._around(*(before.astype(np.intp) + np.arange(2)[:, None]))
        sums = (weights @ cells.astype(np.float32).T).reshape(len(weights), 4, -1)
        down, right = (np.stack([1 - f, f], axis=1) for f in (edges - before).astype(np.float32))
        shares = (down[:, None, :, None] * right[:, None]).reshape(4, 4, -1)
        return np.asarray(np.einsum("tcb,kcb->tkb", sums, shares))

    def _around(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[Any]:
        """(n * n * B, maps) from rows and columns (n, B). Past the edge, the edge repeats."""
        down, across = (
            self._offsets[0].take(rows, mode="clip"),
            self._offsets[1].take(columns, mode="clip"),
        )
        return np.asarray(self._pixels.take((down[:, None] + across).ravel(), axis=0))


@lru_cache(32)
def _offsets(
    pixels: tuple[tuple[int, int], ...], origin: tuple[int, int], size: tuple[int, int]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """A pixel's number, cell by cell, is a term for its row and one for its column."""
    tall, wide = np.max(pixels, axis=0) + 1
    row, within_row = np.divmod(np.arange(size[0]) + origin[0], tall)
    column, within_column = np.divmod(np.arange(size[1]), wide)
    return (
        row * tall * size[1] + np.array([pixels.index((y, 0)) for y in range(tall)])[within_row],
        column * tall * wide + np.array([pixels.index((0, x)) for x in range(wide)])[within_column],
    )


@cache
def _upsampling(scale: int) -> tuple[int, NDArray[np.float32]]:
    """The first cell that a block's pixels draw on, and their weights (16, cells)."""
    source = (np.arange(BLOCK) + 0.5) / scale - 0.5
    cells = np.arange(np.floor(source[0]), np.ceil(source[-1]) + 1)
    along = np.maximum(1 - np.abs(source[:, None] - cells), 0)
    return int(cells[0]), np.kron(along, along).astype(np.float32)
