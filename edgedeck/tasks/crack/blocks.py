"""Reads a stage's maps by blocks of 4 x 4 pixels, in whatever layout the graph left them."""

from functools import cache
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
        self._flat: NDArray[Any] = np.ascontiguousarray(output).ravel()
        self._grid = grid
        cells: NDArray[Any] = self._flat.reshape(output.shape[1:])
        self._planes = cells.transpose(2, 0, 1) if channels_last else cells
        channels, rows, columns = self._planes.shape
        self._size = (rows * grid.rows - 2 * grid.origin[0], columns * grid.columns)
        self.count, self.scale = channels // len(grid.pixels), height // self._size[0]

        # A pixel's place in memory is a term for its row and one for its column.
        self._map_step, *cell_steps = np.array(self._planes.strides) // self._flat.itemsize
        self._offsets = []
        for axis, extent in enumerate((grid.rows, grid.columns)):
            pixels = [(within, 0) if axis == 0 else (0, within) for within in range(extent)]
            slots = np.array(list(map(grid.pixels.index, pixels))) * self.count * self._map_step
            cell, within = np.divmod(np.arange(self._size[axis]) + grid.origin[axis], extent)
            self._offsets.append(cell * cell_steps[axis] + slots[within])

    def peaks(self) -> NDArray[Any]:
        """(maps, rows, columns): each block's largest value. Coarser maps stay as they are."""
        grid, planes = self._grid, self._planes
        side = max(BLOCK // self.scale, 1)
        if side < grid.rows:
            places = np.add.outer(*self._offsets)
            return np.stack(
                [self._flat[m * self._map_step :].take(places) for m in range(self.count)]
            )
        # A cell is one block wide. A shifted one reaches a row further.
        down, rows = side // grid.rows, self._size[0] // side
        tallest = planes[:, : down * rows : down]
        for start in range(1, down + grid.origin[0]):
            tallest = np.maximum(tallest, planes[:, start : start + down * rows : down])
        if tallest.strides[0] == tallest.itemsize:
            by_cell = tallest.transpose(1, 2, 0).reshape(-1, len(tallest))
            tallest = cv2.transpose(by_cell).reshape(tallest.shape)
        return np.asarray(tallest.reshape(-1, self.count, *tallest.shape[1:]).max(axis=0))

    def at_pixels(self, blocks: Blocks, out: NDArray[np.float32]) -> None:
        """Fills (maps, 16, B) as bilinear upsampling would, for maps no coarser than a block."""
        first, spread = _upsampling(self.scale)
        reach = np.arange(first, first + round(spread.shape[1] ** 0.5))[:, None]
        cells = self._around(*(along * (BLOCK // self.scale) + reach for along in blocks))
        if self.scale == 1:
            out[:] = cells
        else:
            np.matmul(spread, cells.astype(np.float32), out=out)

    def at_corners(self, blocks: Blocks, weights: NDArray[np.float32]) -> NDArray[np.float32]:
        """(passes, 4, B): weighted sums of coarser maps, which are linear within a block."""
        edges = (blocks[:, None] + np.arange(2)[:, None]) * (BLOCK / self.scale) - 0.5
        before = np.floor(edges[:, :1])
        cells = self._around(*(before.astype(np.intp) + np.arange(2)[:, None]))
        sums = weights @ cells.reshape(self.count, -1).astype(np.float32)
        upper, lower = sums.reshape(len(weights), 2, 1, 2, -1).swapaxes(0, 1)
        down, right = (edges - before).astype(np.float32)
        rows = upper + (lower - upper) * down[:, None]
        left = rows[:, :, :1]
        return np.asarray(left + (rows[:, :, 1:] - left) * right).reshape(len(weights), 4, -1)

    def _around(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[Any]:
        """(maps, n * n, B) from rows and columns (n, B). Past the edge, the edge repeats."""
        down, across = (
            o.take(i, mode="clip") for o, i in zip(self._offsets, (rows, columns), strict=True)
        )
        places = (down[:, None] + across).reshape(-1, rows.shape[1])
        if self._map_step == 1:
            return (
                self._flat.reshape(-1, self.count)
                .take(places // self.count, axis=0)
                .transpose(2, 0, 1)
            )

        values = np.empty((self.count, *places.shape), self._flat.dtype)
        for index, own in enumerate(values):
            self._flat[index * self._map_step :].take(places, out=own, mode="clip")
        return values


@cache
def _upsampling(scale: int) -> tuple[int, NDArray[np.float32]]:
    """The first cell that a block's pixels draw on, and their weights (16, cells)."""
    source = (np.arange(BLOCK) + 0.5) / scale - 0.5
    cells = np.arange(np.floor(source[0]), np.ceil(source[-1]) + 1)
    along = np.maximum(1 - np.abs(source[:, None] - cells), 0)
    return int(cells[0]), np.kron(along, along).astype(np.float32)
