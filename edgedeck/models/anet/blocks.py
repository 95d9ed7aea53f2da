"""Reads a stage's maps (maps, rows, columns) by blocks of 4 x 4 pixels of the photo.

`scale` is the photo's pixels to one of the maps', each way.
"""

from functools import cache, reduce
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

BLOCK: Final = 4
Blocks = NDArray[np.intp]
"""(2, B): the rows and columns of some blocks."""

CORNERS: Final = np.kron(*2 * [np.linspace([7, 1], [1, 7], BLOCK, dtype=np.float32) / 8])
"""(16, 4): from a linear function's values at a block's corners to those at its pixels."""


def pooled(values: NDArray[Any], side: int) -> NDArray[Any]:
    """Max pooling over squares of the last two axes. Rows go first, as they are whole vectors."""
    rows = np.maximum.reduce(
        values.reshape(*values.shape[:-2], -1, side, values.shape[-1]), axis=-2
    )
    return np.asarray(reduce(np.maximum, (rows[..., start::side] for start in range(side))))


def at_pixels(maps: NDArray[Any], scale: int, blocks: Blocks, out: NDArray[np.float32]) -> None:
    """Fills (maps, 16, B) as bilinear upsampling would, for maps no coarser than a block."""
    reach, spread = _upsampling(scale)
    cells = _around(maps, *(along * (BLOCK // scale) + reach for along in blocks))
    if scale == 1:
        out[:] = cells
    else:
        np.matmul(spread, cells.astype(np.float32), out=out)


def at_corners(sums: NDArray[np.float32], scale: int, blocks: Blocks) -> NDArray[np.float32]:
    """The values (maps, 4, B) at the blocks' corners, of coarser maps: linear within one."""
    edges = (blocks[:, None] + np.arange(2)[:, None]) * (BLOCK / scale) - 0.5
    before = np.floor(edges[:, :1])
    cells = _around(sums, *(before.astype(np.intp) + np.arange(2)[:, None]))
    down, right = (np.stack([1 - f, f], axis=1) for f in (edges - before).astype(np.float32))
    shares = (down[:, None, :, None] * right[:, None]).reshape(4, 4, -1)
    return np.asarray(np.einsum("tcb,kcb->tkb", cells, shares))


def _around(maps: NDArray[Any], rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[Any]:
    """Gathers (maps, n * n, B) from rows and columns (n, B). Past the edge, the edge repeats."""
    count, height, width = maps.shape
    places = rows.clip(0, height - 1)[:, None] * width + columns.clip(0, width - 1)
    flat = maps.reshape(count, -1)
    return np.asarray(flat.take(places.reshape(-1, rows.shape[1]), axis=1, mode="clip"))


@cache
def _upsampling(scale: int) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """The cells (n, 1) that a block's pixels draw on each way, and their weights (16, n * n)."""
    source = (np.arange(BLOCK) + 0.5) / scale - 0.5
    cells = np.arange(np.floor(source[0]), np.ceil(source[-1]) + 1)
    along = np.maximum(1 - np.abs(source[:, None] - cells), 0)
    return cells.astype(np.intp)[:, None], np.kron(along, along).astype(np.float32)
