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
        scores = map(_weighted_sum, outputs, self.parts, np.split(weights, self._splits))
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
    """Overwrites `against`. OpenCV's exp takes a third of the time of NumPy's."""
    odds = cv2.exp(np.minimum(against, SURE, out=against), against)
    return np.divide(1, np.add(odds, 1, out=odds), out=out)


def _weighted_sum(output: NDArray[Any], part: HeadMaps, weights: NDArray[Any]) -> NDArray[Any]:
    """One stage's maps, summed to a picture."""
    grid = part.grid
    planes = output[0].transpose(2, 0, 1) if part.channels_last else output[0]
    channels, rows, columns = planes.shape
    # A row for each pixel of a cell, in reading order.
    matrix = np.zeros((grid.rows, grid.columns, len(grid.pixels), len(weights)), weights.dtype)
    for index, pixel in enumerate(grid.pixels):
        matrix[*pixel, index] = weights
    score = np.empty((rows, grid.rows, columns, grid.columns), weights.dtype)
    band = max(_BAND // (columns * channels), 1)
    for top in range(0, rows, band):
        levels = planes[:, top : top + band].reshape(channels, -1)
        if part.channels_last:  # BLAS takes twice as long over a transposed view.
            levels = cv2.transpose(levels.T)
        levels = levels.astype(weights.dtype, copy=False)
        sums = (matrix.reshape(-1, channels) @ levels).reshape(grid.rows, grid.columns, -1, columns)
        for row, pixels in enumerate(sums):
            cv2.merge(list(pixels), score[top : top + band, row])
    spare = grid.origin[0]
    return score.reshape(rows * grid.rows, -1)[spare : rows * grid.rows - spare]
