"""The folded head, in float on the host: from the graph's maps to logits, under any dropout mask.

A 1x1 convolution commutes with bilinear upsampling, so each stage's maps are weighed at their
own size and one map a stage is upsampled.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.records import Record
from edgedeck.tasks.crack.grids import Grid

_BAND = 2**16  # Values turned to float at a time: few enough to stay in the cache.


class HeadMaps(Record):
    """One graph output: its layout, and a weight for each of its maps."""

    grid: Grid
    channels_last: bool
    weights: list[float]


class HeadRecord(Record):
    """The head as a bundle stores it."""

    parts: list[HeadMaps]
    bias: float
    dropout: float


class Head:
    """Weighs the graph's outputs. `weights` has one for each map; dropout is a change to those."""

    def __init__(self, record: HeadRecord, real: type[np.floating[Any]] = np.float32) -> None:
        self._record = record
        self.weights = np.concatenate([part.weights for part in record.parts]).astype(real)
        self._splits = np.cumsum([len(part.weights) for part in record.parts])[:-1]
        self._places = [_places(part.grid).astype(real) for part in record.parts]

    def dropped(self, passes: int, seed: int) -> NDArray[Any]:
        """The weights (passes, maps) under channel dropout, as the seed decides.

        Silenced maps take no draw, so one seed drops the same maps before and after pruning.
        """
        dropout, heard = self._record.dropout, np.flatnonzero(self.weights)
        kept = np.zeros((passes, len(self.weights)), np.bool_)
        kept[:, heard] = np.random.default_rng(seed).random((passes, len(heard))) >= dropout
        return np.asarray(kept * self.weights / (1 - dropout), self.weights.dtype)

    def logits(self, outputs: Sequence[NDArray[Any]], weights: NDArray[Any]) -> NDArray[Any]:
        """Logits (H, W) from the graph's outputs."""
        scores = map(
            _weighted_sum,
            outputs,
            self._record.parts,
            self._places,
            np.split(weights, self._splits),
        )
        logits = next(scores)
        logits += self._record.bias
        for score in scores:
            same_size = score.shape == logits.shape
            logits += score if same_size else cv2.resize(score, logits.shape[::-1])
        return logits

    def logits_at(
        self, outputs: Sequence[NDArray[Any]], weights: NDArray[Any], pixels: NDArray[np.intp]
    ) -> NDArray[Any]:
        """Logits (passes, N) at `pixels` (2, N), given as rows and columns."""
        parts = self._record.parts
        height = _picture_size(outputs[0], parts[0])[0]
        maps = [_upsampled_at(o, p, height, pixels) for o, p in zip(outputs, parts, strict=True)]
        return np.asarray(weights @ np.hstack(maps, dtype=weights.dtype).T + self._record.bias)


def _places(grid: Grid) -> NDArray[np.float64]:
    """(rows, pixels, columns): one where a cell's pixel lies at that row and column."""
    places = np.zeros((grid.rows, len(grid.pixels), grid.columns))
    for index, (row, column) in enumerate(grid.pixels):
        places[row, index, column] = 1
    return places


def _weighted_sum(
    output: NDArray[Any], part: HeadMaps, places: NDArray[Any], weights: NDArray[Any]
) -> NDArray[Any]:
    """One stage's maps, summed to a picture. The same product also undoes the grid."""
    grid = part.grid
    cells = output[0] if part.channels_last else output[0].transpose(1, 2, 0)
    matrix = (places[:, :, None] * weights[:, None]).reshape(grid.rows, -1, grid.columns)
    rows, columns, channels = cells.shape
    score = np.empty((rows, grid.rows, columns, grid.columns), weights.dtype)
    band = max(_BAND // (columns * channels), 1)
    for top in range(0, rows, band):
        levels = cells[top : top + band, None].astype(weights.dtype, copy=False)
        np.matmul(levels, matrix, out=score[top : top + band])
    spare = grid.origin[0]
    return score.reshape(rows * grid.rows, -1)[spare : rows * grid.rows - spare]


def _picture_size(output: NDArray[Any], part: HeadMaps) -> tuple[int, int]:
    rows, columns = output.shape[1:3] if part.channels_last else output.shape[2:]
    return rows * part.grid.rows - 2 * part.grid.origin[0], columns * part.grid.columns


def _upsampled_at(
    output: NDArray[Any], part: HeadMaps, height: int, pixels: NDArray[np.intp]
) -> NDArray[Any]:
    """One stage's maps (N, maps), as bilinear upsampling to `height` gives them at `pixels`."""
    grid, size = part.grid, np.array(_picture_size(output, part))[:, None]
    cells = output[0] if part.channels_last else output[0].transpose(1, 2, 0)
    cells = cells.reshape(*cells.shape[:2], len(grid.pixels), -1)
    order = _places(grid).argmax(axis=1)

    def at(rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[Any]:
        rows, within_row = np.divmod(rows + grid.origin[0], grid.rows)
        columns, within_column = np.divmod(columns, grid.columns)
        return np.asarray(cells[rows, columns, order[within_row, within_column]])

    if size[0] == height:
        return at(*pixels)
    source = ((pixels + 0.5) * size[0] / height - 0.5).clip(0, size - 1)
    before = source.astype(np.intp)
    after = np.minimum(before + 1, size - 1)
    down, right = (source - before).astype(np.float32)[..., None]
    upper, lower = (
        at(rows, before[1]) * (1 - right) + at(rows, after[1]) * right
        for rows in (before[0], after[0])
    )
    return np.asarray(upper + (lower - upper) * down)
