"""Space-to-depth grids: how narrow layers are laid out so that they fill the vector lanes."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.records import Record


class Grid(Record):
    """Cells of `rows` x `columns` pixels. A cell's channels follow the order of `pixels`."""

    rows: int
    columns: int
    pixels: list[tuple[int, int]]
    origin: tuple[int, int] = (0, 0)
    """Where, from the first cell's corner, the picture starts."""

    @classmethod
    def plain(cls, rows: int, columns: int, origin: tuple[int, int] = (0, 0)) -> "Grid":
        """Pixels in reading order."""
        pixels = list(product(range(rows), range(columns)))
        return cls(rows=rows, columns=columns, pixels=pixels, origin=origin)

    @classmethod
    def for_pooling(cls, windows: int) -> "Grid":
        """A row of 2 x 2 pooling windows, with a pixel's place in its window outermost.

        Pooling is then the maximum of four blocks of channels.
        """
        pixels = [(y, 2 * w + x) for y, x, w in product(range(2), range(2), range(windows))]
        return cls(rows=2, columns=2 * windows, pixels=pixels)

    def pooled(self) -> "Grid":
        """The grid that 2 x 2 pooling leaves."""
        return self.plain(1, max(self.columns // 2, 1))

    def shifted(self) -> "Grid":
        """The same cells, in reading order, one row higher.

        Two rows of a 7 x 7 convolution need eight rows of input: four cells of this grid's
        source, where an aligned grid would need five.
        """
        return self.plain(self.rows, self.columns, origin=(self.rows - 1, 0))


def scatter(
    kernel: NDArray[Any], source: Grid, target: Grid
) -> tuple[NDArray[Any], dict[str, list[int]]]:
    """A "same" convolution's kernel, its weights unchanged, rearranged to go from grid to grid.

    Also gives the strides and pads to run it with.
    """
    outputs, inputs, size, _ = kernel.shape
    cell = np.array([source.rows, source.columns])
    extent = np.array([target.rows, target.columns])
    corner = np.subtract(source.origin, target.origin) - size // 2
    first, last = corner // cell, (corner + extent + size - 2) // cell
    taps = last - first + 1
    scattered = np.zeros((len(target.pixels), outputs, len(source.pixels), inputs, *taps))
    for (to, pixel), tap in product(enumerate(target.pixels), np.ndindex(size, size)):
        at, within = np.divmod(corner + pixel + tap, cell)
        row, column = at - first
        came_from = source.pixels.index(tuple(within))
        scattered[to, :, came_from, :, row, column] = kernel[:, :, tap[0], tap[1]]
    shape = {"strides": (extent // cell).tolist(), "pads": 2 * (-first).tolist()}
    return scattered.reshape(len(target.pixels) * outputs, -1, *scattered.shape[4:]), shape
