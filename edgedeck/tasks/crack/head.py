"""The folded head, in float on the host: from the graph's maps to logits, under any dropout mask.

A 1x1 convolution commutes with bilinear upsampling, so each stage's maps are weighed at their
own size and one map a stage is upsampled.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.spans import spans
from edgedeck.runtime.bundle import Graph
from edgedeck.runtime.records import Record
from edgedeck.tasks.crack.grids import Grid

SURE = 16.0  # Past this logit, float32 can't tell a probability from one.
_BAND = 2**17  # Values turned to float at a time: few enough to stay in the cache.


class HeadMaps(Record):
    """One graph output: its layout, and a weight for each of its maps."""

    grid: Grid
    channels_last: bool
    weights: list[float]
    dropout: float | None = None
    """None takes the head's."""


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
        self._parts, self._bias = record.parts, gain * record.bias
        rates = [record.dropout if part.dropout is None else part.dropout for part in record.parts]
        self._dropout = np.repeat(rates, [len(part.weights) for part in record.parts])
        self.weights = (gain * np.concatenate([part.weights for part in record.parts])).astype(real)
        self._splits = np.cumsum([len(part.weights) for part in record.parts])[:-1]

    def dropped(self, passes: int, seed: int) -> NDArray[Any]:
        """The weights (passes, maps) under channel dropout, as the seed decides.

        Silenced maps take no draw, so one seed drops the same maps before and after pruning.
        """
        dropout, heard = self._dropout, np.flatnonzero(self.weights)
        kept = np.zeros((passes, len(self.weights)), np.bool_)
        kept[:, heard] = np.random.default_rng(seed).random((passes, len(heard))) >= dropout[heard]
        return np.asarray(kept * self.weights / (1 - dropout), self.weights.dtype)

    def maps(self, outputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        """The graph's outputs as plain pictures (maps, rows, columns), each at its stage's size."""
        return list(map(_pictures, outputs, self._parts))

    def by_stage(self, weights: NDArray[Any]) -> list[NDArray[Any]]:
        return np.split(weights, self._splits, axis=-1)

    def logits(self, maps: Sequence[NDArray[Any]], weights: NDArray[Any]) -> NDArray[Any]:
        """(H, W)."""
        logits, *scores = map(_weighted_sum, maps, self.by_stage(weights))
        min(scores, key=len)[:] += self._bias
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


def _pictures(output: NDArray[Any], part: HeadMaps) -> NDArray[Any]:
    """Undoes the grid while the values are still bytes, which OpenCV interleaves quickly."""
    grid, planes = part.grid, output[0]
    if part.channels_last:
        rows, columns, channels = planes.shape
        planes = cv2.transpose(planes.reshape(-1, channels)).reshape(channels, rows, columns)
    if len(grid.pixels) == 1:
        return np.asarray(planes)
    by_pixel = dict(zip(grid.pixels, np.split(planes, len(grid.pixels)), strict=True))
    count, rows, columns = by_pixel[0, 0].shape
    spare = grid.origin[0]
    pictures = np.empty((count, rows - spare, grid.rows, columns * grid.columns), planes.dtype)
    for row in range(grid.rows):
        # Not straight into every other row, which can take twenty times as long.
        line = cv2.merge(
            [by_pixel[row, column].reshape(-1, columns) for column in range(grid.columns)]
        )
        first = int(row < spare)
        pictures[:, :, row - spare] = line.reshape(count, rows, -1)[:, first : first + rows - spare]
    return pictures.reshape(count, -1, pictures.shape[-1])


def _weighted_sum(maps: NDArray[Any], weights: NDArray[Any]) -> NDArray[Any]:
    levels, band = maps.reshape(len(maps), -1), _BAND // len(maps)
    score = np.empty(levels.shape[1], weights.dtype)
    for span in spans(len(score), band):
        np.matmul(weights, levels[:, span].astype(weights.dtype, copy=False), out=score[span])
    return score.reshape(maps.shape[1:])
