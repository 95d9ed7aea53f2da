"""The folded head, in float on the host: from the graph's maps to logits, under any dropout mask.

A 1x1 convolution commutes with bilinear upsampling, so each stage's maps are weighed at their
own size and one map a stage is upsampled.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.bundle import Graph
from edgedeck.runtime.records import Record
from edgedeck.tasks.crack.grids import Grid

SURE = 16.0  # Past this logit, float32 can't tell a probability from one.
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

    def __init__(
        self, record: HeadRecord, real: type[np.floating[Any]] = np.float32, gain: float = 1
    ) -> None:
        self.parts, self.bias, self._dropout = record.parts, gain * record.bias, record.dropout
        self.weights = (gain * np.concatenate([part.weights for part in record.parts])).astype(real)
        self._splits = np.cumsum([len(part.weights) for part in record.parts])[:-1]
        self._places = [_places(part.grid).astype(real) for part in record.parts]

    def dropped(self, passes: int, seed: int) -> NDArray[Any]:
        """The weights (passes, maps) under channel dropout, as the seed decides.

        Silenced maps take no draw, so one seed drops the same maps before and after pruning.
        """
        dropout, heard = self._dropout, np.flatnonzero(self.weights)
        kept = np.zeros((passes, len(self.weights)), np.bool_)
        kept[:, heard] = np.random.default_rng(seed).random((passes, len(heard))) >= dropout
        return np.asarray(kept * self.weights / (1 - dropout), self.weights.dtype)

    def logits(self, outputs: Sequence[NDArray[Any]], weights: NDArray[Any]) -> NDArray[Any]:
        """Logits (H, W) from the graph's outputs."""
        scores = map(
            _weighted_sum,
            outputs,
            self.parts,
            self._places,
            np.split(weights, self._splits),
        )
        logits = next(scores)
        logits += self.bias
        for score in scores:
            same_size = score.shape == logits.shape
            logits += score if same_size else cv2.resize(score, logits.shape[::-1])
        return logits


def calibrated(graph: Graph) -> Head:
    """The head whose logits are the calibrated log odds against crack."""
    return Head(HeadRecord.model_validate(graph.head), gain=-1 / graph.decision.temperature)


def as_probability(against: NDArray[np.float32], out: NDArray[np.float32]) -> NDArray[np.float32]:
    odds = np.exp(np.minimum(against, SURE, out=out), out=out)
    return np.reciprocal(np.add(odds, 1, out=odds), out=odds)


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
