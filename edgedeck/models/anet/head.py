"""ANet's folded head, which turns the graph's feature maps into logits in float on the host.

A 1x1 convolution commutes with bilinear upsampling. So each stage's channels are weighted and
summed at their own resolution, and only one map per stage is upsampled.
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

_BAND = 2**17  # The number of values converted to float at a time, so as to stay in the cache.


class HeadInput(Record):
    """One graph output: its layout, and a weight for each of its channels."""

    grid: Grid
    channels_last: bool
    weights: list[float]
    dropout: float | None = None
    """The dropout rate. None means the rate in `HeadRecord`."""


class HeadRecord(Record):
    """The head as a bundle stores it."""

    parts: list[HeadInput]
    bias: float
    dropout: float
    preprocessing: PhotoPreprocessing = PhotoPreprocessing()
    """The preprocessing that is folded into the graph's first convolution."""


class Head:
    """Combines the graph's outputs into calibrated logits. Dropout acts on the channel weights."""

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
        # Silenced channels get no mask entry, so that a seed drops the same channels before and
        # after pruning.
        self._active = np.flatnonzero(self.weights)
        self.dropout_rates = np.repeat(np.array(rates, np.float64), widths)[self._active]

    def dropped(self, masks: Masks) -> NDArray[Any]:
        """Return the channel weights (passes, channels) under the given dropout masks."""
        weights = np.zeros((len(masks), len(self.weights)), self.weights.dtype)
        weights[:, self._active] = masks * self.weights[self._active] / (1 - self.dropout_rates)
        return weights

    def maps(self, outputs: Sequence[NDArray[Any]], stage: int) -> NDArray[Any]:
        """Return one graph output as feature maps (channels, rows, columns) at its resolution."""
        part = self._parts[stage]
        return unpack(outputs[stage][0], part.grid, part.channels_last)

    def by_stage(self, weights: NDArray[Any]) -> list[NDArray[Any]]:
        return np.split(weights, self._splits, axis=-1)

    def logits(self, outputs: Sequence[NDArray[Any]], weights: NDArray[Any]) -> NDArray[Any]:
        """Compute the logits (H, W) from the graph's outputs and the channel weights."""
        fine, halved, *coarse, decoded = map(_score, outputs, self._parts, self.by_stage(weights))
        coarse[-1] += self.bias
        fine += decoded
        fine += cv2.resize(halved, fine.shape[::-1])
        fine += _upsampled_sum(coarse)
        return fine


def cell_weights(grid: Grid, weights: NDArray[Any]) -> NDArray[Any]:
    """Return the matrix that maps a cell's channels to its pixels' weighted sums, row by row."""
    matrix = np.zeros((len(grid.pixels), len(weights), grid.rows, grid.columns), weights.dtype)
    for block, (row, column) in zip(matrix, grid.pixels, strict=True):
        block[:, row, column] = weights
    return matrix.reshape(len(matrix) * len(weights), -1)


def _score(output: NDArray[Any], part: HeadInput, weights: NDArray[Any]) -> NDArray[Any]:
    """Return an output's weighted sum over channels (rows, columns), as a new array."""
    grid, cells = part.grid, output[0] if part.channels_last else output[0].transpose(1, 2, 0)
    rows, columns, channels = cells.shape
    if len(weights) == 1 and grid.pixels == sorted(grid.pixels):
        return np.asarray(_in_rows(np.ascontiguousarray(cells), grid) * weights[0])
    matrix = cell_weights(grid, weights)
    sums = np.empty((rows, columns, len(grid.pixels)), weights.dtype)
    for band in chunks(rows, _BAND // (columns * channels) + 1):
        values = cells[band].reshape(-1, channels).astype(weights.dtype, copy=False)
        np.matmul(values, matrix, out=sums[band].reshape(len(values), -1))
    return _in_rows(sums, grid)


def _in_rows(cells: NDArray[Any], grid: Grid) -> NDArray[Any]:
    """Rearrange cells (rows, columns, pixels of a cell in row-major order) into an image."""
    lines = cells.view(f"u{size}" if (size := grid.columns * cells.itemsize) <= 8 else f"V{size}")
    pixels = np.ascontiguousarray(lines.swapaxes(1, 2)).view(cells.dtype)
    pixels = pixels.reshape(len(cells) * grid.rows, -1)
    return pixels[grid.origin[0] : len(pixels) - grid.origin[0]]


def _upsampled_sum(scores: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Sum maps at 1/4, 1/8 and lower resolutions at full size, with only one large resize.

    An upsampled map is bilinear between the corners of cells half as wide as its own. So the maps
    can be added on those corners, coarsest first.
    """
    corners = None
    for score in reversed(scores):
        bordered = cv2.copyMakeBorder(score, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        refined = _with_midpoints(bordered)[1:-1, 1:-1]
        corners = refined if corners is None else refined + _with_midpoints(corners)
    assert corners is not None
    return np.asarray(cv2.resize(corners, None, fx=2, fy=2)[1:-1, 1:-1])


def _with_midpoints(values: NDArray[Any]) -> NDArray[Any]:
    """Expand (H, W) to (2H - 1, 2W - 1) by inserting the mean between neighbouring values."""
    wide = np.empty((len(values), 2 * values.shape[1] - 1), values.dtype)
    wide[:, ::2], wide[:, 1::2] = values, (values[:, 1:] + values[:, :-1]) / 2
    both = np.empty((2 * len(wide) - 1, wide.shape[1]), values.dtype)
    both[::2], both[1::2] = wide, (wide[1:] + wide[:-1]) / 2
    return both


def unpack(planes: NDArray[Any], grid: Grid, channels_last: bool = False) -> NDArray[Any]:
    """Convert a grid's cells back to feature maps (channels, H, W).

    The values keep their type. In INT8 they are still bytes, which OpenCV interleaves quickly.
    """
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
        # Merging directly into every other row can take twenty times as long as this copy.
        line = cv2.merge([by_pixel[row, x].reshape(-1, columns) for x in range(grid.columns)])
        first = int(row < spare)
        pictures[:, :, row - spare] = line.reshape(count, rows, -1)[:, first : first + rows - spare]
    return pictures.reshape(count, -1, pictures.shape[-1])
