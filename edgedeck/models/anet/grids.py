"""Space-to-depth grids, which lay out narrow layers so that they fill the SIMD lanes."""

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
    """The (row, column) at which the image starts, from the first cell's corner."""

    @classmethod
    def plain(cls, rows: int, columns: int, origin: tuple[int, int] = (0, 0)) -> "Grid":
        """Return a grid whose pixels are in row-major order."""
        pixels = list(product(range(rows), range(columns)))
        return cls(rows=rows, columns=columns, pixels=pixels, origin=origin)

    @classmethod
    def for_pooling(cls, windows: int) -> "Grid":
        """Return a grid whose cell is a row of 2 x 2 pooling windows.

        The pixels are ordered first by their position within a window, so pooling is the maximum of
        four blocks of channels.
        """
        pixels = [(y, 2 * w + x) for y, x, w in product(range(2), range(2), range(windows))]
        return cls(rows=2, columns=2 * windows, pixels=pixels)

    def pooled(self) -> "Grid":
        """Return the grid that results from 2 x 2 pooling."""
        return self.plain(1, max(self.columns // 2, 1))

    def shifted(self) -> "Grid":
        """Return a grid with the same cells, in row-major order and shifted up by one row.

        Two rows of a 7 x 7 convolution need eight rows of input: four cells of this grid's
        source, where an aligned grid would need five.
        """
        return self.plain(self.rows, self.columns, origin=(self.rows - 1, 0))


def scatter(
    kernel: NDArray[Any], source: Grid, target: Grid
) -> tuple[NDArray[Any], dict[str, list[int]]]:
    """Rearrange the kernel of a "same" convolution so that it maps one grid to another.

    Args:
        kernel: The weights (outputs, inputs, size, size). Their values don't change.
        source: The grid of the input.
        target: The grid of the output.

    Returns:
        The kernel (target pixels * outputs, source pixels * inputs, rows, columns), and the
        `strides` and `pads` attributes to run it with.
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
