"""The folded head, in float on the host: from the graph's maps to logits, under any dropout mask.

A 1x1 convolution commutes with bilinear upsampling, so each stage's maps are weighed at their
own size and one map a stage is upsampled.
"""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import DTypeLike, NDArray

from edgedeck.core.arrays import chunks
from edgedeck.models.anet.grids import Grid
from edgedeck.store.records import Record
from edgedeck.store.spec import PhotoPreprocessing
from edgedeck.tasks.model import Masks

_BAND = 2**17  # Values turned to float at a time: few enough to stay in the cache.


class HeadInput(Record):
    """One graph output: its layout, and a weight for each of its channels."""

    grid: Grid
    channels_last: bool
    weights: list[float]
    dropout: float | None = None
    """None takes the head's."""


class HeadRecord(Record):
    """The head as a bundle stores it."""

    parts: list[HeadInput]
    bias: float
    dropout: float
    preprocessing: PhotoPreprocessing = PhotoPreprocessing()
    """What the graph's first convolution has taken in."""


class Head:
    """Weighs the graph's outputs, to calibrated logits. Dropout changes `weights`."""

    def __init__(
        self,
        record: HeadRecord,
        temperature: float = 1,
        bias: float = 0,
        dtype: DTypeLike = np.float32,
    ) -> None:
        gain, widths = 1 / temperature, [len(part.weights) for part in record.parts]
        self._parts, self.bias = record.parts, gain * record.bias + bias
        self._splits = np.cumsum(widths)[:-1]
        self.weights = (gain * np.concatenate([p.weights for p in record.parts])).astype(dtype)
        rates = [record.dropout if part.dropout is None else part.dropout for part in record.parts]
        # Silenced channels take no draw, so one seed drops the same ones before and after pruning.
        self._active = np.flatnonzero(self.weights)
        self.dropout_rates = np.repeat(np.array(rates, np.float64), widths)[self._active]

    def dropped(self, masks: Masks) -> NDArray[Any]:
        """The weights (passes, channels) under channel dropout."""
        weights = np.zeros((len(masks), len(self.weights)), self.weights.dtype)
        weights[:, self._active] = masks * self.weights[self._active] / (1 - self.dropout_rates)
        return weights

    def maps(self, outputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]]:
        """The graph's outputs as feature maps (channels, rows, columns), at each stage's size."""
        pairs = zip(outputs, self._parts, strict=True)
        return [unpack(output[0], part.grid, part.channels_last) for output, part in pairs]

    def by_stage(self, weights: NDArray[Any]) -> list[NDArray[Any]]:
        return np.split(weights, self._splits, axis=-1)

    def logits(self, maps: Sequence[NDArray[Any]], weights: NDArray[Any]) -> NDArray[Any]:
        """The logits (H, W) under these weights."""
        logits, *scores = map(_weighted_sum, maps, self.by_stage(weights))
        min(scores, key=len)[:] += self.bias
        for score in scores:
            same_size = score.shape == logits.shape
            logits += score if same_size else cv2.resize(score, logits.shape[::-1])
        return logits


def unpack(planes: NDArray[Any], grid: Grid, channels_last: bool = False) -> NDArray[Any]:
    """Undoes a grid. In INT8 the values are still bytes, which OpenCV interleaves quickly."""
    if channels_last:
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
        line = cv2.merge([by_pixel[row, x].reshape(-1, columns) for x in range(grid.columns)])
        first = int(row < spare)
        pictures[:, :, row - spare] = line.reshape(count, rows, -1)[:, first : first + rows - spare]
    return pictures.reshape(count, -1, pictures.shape[-1])


def _weighted_sum(maps: NDArray[Any], weights: NDArray[Any]) -> NDArray[Any]:
    levels, band = maps.reshape(len(maps), -1), _BAND // len(maps)
    score = np.empty(levels.shape[1], weights.dtype)
    for chunk in chunks(len(score), band):
        np.matmul(weights, levels[:, chunk].astype(weights.dtype, copy=False), out=score[chunk])
    return score.reshape(maps.shape[1:])
