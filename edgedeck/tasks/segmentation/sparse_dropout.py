"""MC dropout passes of a linear head, computed only on the blocks of pixels where they can matter.

Where all that follows the dropout is linear, a pass only changes the weight of each channel. Each
pass is then the logits without dropout, plus a product of those changes with the feature maps.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from itertools import product
from typing import Any, Final, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.store.records import Record
from edgedeck.tasks.segmentation.mc_dropout import Logits, McLogits
from edgedeck.tasks.segmentation.tiling import Box
from edgedeck.tasks.uncertainty import MAX_LOGIT, mean_and_information

NEGLIGIBLE = 0.005
"""A block is sampled if a high estimate of its mutual information reaches this, in nats."""

_ALWAYS_SAMPLED = -3.0  # From this logit up, the estimate doesn't hold.
_VALUES = 2**18  # Pixels times passes at a time: few enough to stay in the cache.
_SCREENED_PASSES = 32

SQUARE: Final = 8
BLOCK: Final = 4
Blocks = NDArray[np.intp]
"""(2, B): the rows and columns of some blocks."""

_CORNERS: Final = np.kron(*2 * [np.linspace([7, 1], [1, 7], BLOCK, dtype=np.float32) / 8])
"""(16, 4): from a linear function's values at a block's corners to those at its pixels."""


class Stage(NamedTuple):
    """Feature maps that a linear head reads. By default it weighs them and upsamples bilinearly."""

    maps: NDArray[Any]
    """(channels, rows, columns)."""
    scale: int
    """The photo's pixels along one of the maps' cells."""
    changes: NDArray[np.float32]
    """(passes, channels): how far each pass changes the head's weight of each channel."""
    filters: tuple[NDArray[np.intp], NDArray[np.float32], NDArray[np.float32]] | None = None
    """For a head that convolves: the cells (n, 1) that a block draws on each way, each channel's
    weights (channels, 16, n * n) for its pixels, and their mean sum. `changes` are then factors."""


class LinearHead(Record):
    """A head whose log odds are linear in each channel of one set of feature maps."""

    scale: int
    units: list[int]
    """For each channel, its place in the dropout mask."""
    weights: list[float]
    """What a level of each channel adds to the log odds, where the channel is flat."""
    response: list[list[list[float]]] | None = None
    """What one cell of each channel adds to the pixels around it, unless that is bilinear."""

    def stage(self, features: NDArray[Any], changes: NDArray[Any]) -> Stage:
        """Return the stage of features (rows, columns, channels) whose gains change so much."""
        maps, changes = features.transpose(2, 0, 1), changes.astype(np.float32)
        if self.response:
            return Stage(maps, self.scale, changes, self._filters)
        return Stage(maps, self.scale, changes * np.array(self.weights, np.float32))

    @cached_property
    def _filters(self) -> tuple[NDArray[np.intp], NDArray[np.float32], NDArray[np.float32]]:
        response, scale = np.array(self.response, np.float32), self.scale
        reach = response.shape[1] // scale // 2
        cells = np.arange(-reach, BLOCK // scale + reach)
        padded = np.pad(response, [(0, 0), (BLOCK, BLOCK), (BLOCK, BLOCK)])
        starts = BLOCK + (reach - cells) * scale
        blocks = [padded[:, y : y + BLOCK, x : x + BLOCK] for y, x in product(starts, repeat=2)]
        by_cell = np.stack(blocks, axis=-1).reshape(len(response), BLOCK**2, -1)
        return cells[:, None], by_cell, np.array(self.weights, np.float32)


class SparseMcLogits(McLogits):
    """The passes of a linear head, on a tile whose sides are multiples of `SQUARE`."""

    def __init__(
        self, head: Callable[[Any], Logits], masks: NDArray[Any], stages: Sequence[Stage]
    ) -> None:
        super().__init__(head, masks)
        self._stages = stages

    def fill_epistemic(self, box: Box, out: NDArray[np.float32]) -> None:
        """Samples the uncertain blocks of a box that starts at a block's corner."""
        own = tuple(slice(side.start // BLOCK, -(-side.stop // BLOCK)) for side in box)
        blocks = np.array(np.nonzero(self._uncertain_blocks()[own]))
        _, information = self._sampled(blocks + np.array([[side.start] for side in own]))
        rows, columns = BLOCK * blocks[:, None] + np.indices((BLOCK, BLOCK)).reshape(2, -1, 1)
        inside = (rows < out.shape[0]) & (columns < out.shape[1])
        out[rows[inside], columns[inside]] = information[inside]

    def at(self, pixels: NDArray[np.intp]) -> tuple[NDArray[Any], NDArray[Any]]:
        blocks, (row, column) = np.divmod(pixels, BLOCK)
        numbers = blocks[0] * self.logits.shape[1] + blocks[1]
        _, first, which = np.unique(numbers, return_index=True, return_inverse=True)
        mean, information = self._sampled(blocks[:, first])[:, BLOCK * row + column, which]
        return mean[None], information

    def _uncertain_blocks(self) -> NDArray[np.bool_]:
        """For each block, whether to sample it.

        A low probability isn't enough to go by: a pixel given 0.0001 can owe that to one channel,
        and flip when it is dropped. For a small p the information is p times the mean of
        exp(d) * (d - log(mean(exp(d)))), where d is how far each pass moves the logit.
        """
        squares = [_on_squares(stage.maps, stage.scale) for stage in self._stages]
        peaks = np.concatenate(squares, dtype=np.float32)
        changes = np.hstack([s.changes * (s.filters[2] if s.filters else 1) for s in self._stages])
        total, weighted = np.zeros((2, peaks[0].size), np.float32)
        for some in chunks(len(changes), _SCREENED_PASSES):
            moves = np.minimum(changes[some] @ peaks.reshape(len(peaks), -1), 2 * MAX_LOGIT)
            odds = cv2.exp(moves)
            total += odds.sum(axis=0)
            weighted += np.einsum("tb,tb->b", odds, moves)
        spread = (weighted - total * np.log(total / len(changes) + 1e-30)) / len(changes)
        across = SQUARE // BLOCK
        spread = spread.reshape(peaks.shape[1:]).repeat(across, 0).repeat(across, 1)

        highest = _max_pooled(self.logits, BLOCK)
        odds = np.exp(highest.clip(-MAX_LOGIT, MAX_LOGIT))
        return np.asarray((highest > _ALWAYS_SAMPLED) | (odds * spread > NEGLIGIBLE))

    def _sampled(self, blocks: Blocks) -> NDArray[np.float32]:
        """(2, 16, B): at each block's pixels, the mean probability and the mutual information."""
        fine = [Stage(self.logits[None], 1, np.ones((len(self.masks), 1), np.float32))]
        fine += [stage for stage in self._stages if stage.scale <= BLOCK]
        weights = np.hstack([stage.changes for stage in fine])
        results = np.empty((2, BLOCK**2, blocks.shape[1]), np.float32)
        for chunk in chunks(blocks.shape[1], max(_VALUES // (BLOCK**2 * len(weights)), 1)):
            some, start = blocks[:, chunk], 0
            values = np.empty((weights.shape[1], BLOCK**2, some.shape[1]), np.float32)
            for stage in fine:
                _at_pixels(stage, some, values[start : (start := start + len(stage.maps))])
            logits = np.tensordot(weights, values, 1)
            if self._coarse_sums:
                logits += _CORNERS @ sum(_at_corners(*c, some) for c in self._coarse_sums)
            results[:1, :, chunk], results[1, :, chunk] = mean_and_information([logits[:, None]])
        return results

    @cached_property
    def _coarse_sums(self) -> list[tuple[NDArray[np.float32], int]]:
        """Return, for each coarse stage, how far each pass moves the logits, and its scale."""
        return [
            (np.tensordot(changes, maps.astype(np.float32), 1), scale)
            for maps, scale, changes, _ in self._stages
            if scale > BLOCK
        ]


def _on_squares(maps: NDArray[Any], scale: int) -> NDArray[Any]:
    """Each square's peak; or for coarser maps, the value at its middle."""
    if scale <= SQUARE:
        return _max_pooled(maps, SQUARE // scale)
    times = scale // SQUARE
    return cv2.resize(maps.transpose(1, 2, 0), None, fx=times, fy=times).transpose(2, 0, 1)


def _max_pooled(values: NDArray[Any], side: int) -> NDArray[Any]:
    """Max pooling over squares of the last two axes. Rows go first, as they are whole vectors."""
    rows = values.reshape(*values.shape[:-2], -1, side, values.shape[-1]).max(axis=-2)
    return np.asarray(reduce(np.maximum, (rows[..., start::side] for start in range(side))))


def _at_pixels(stage: Stage, blocks: Blocks, out: NDArray[np.float32]) -> None:
    """Fill (channels, 16, B) with each channel's part in the pixels, for a fine stage."""
    reach, spread = stage.filters[:2] if stage.filters else _upsampling(stage.scale)
    rows, columns = (along * (BLOCK // stage.scale) + reach for along in blocks)
    cells = _around(stage.maps, rows, columns)
    if stage.filters and reach[0] < 0:  # A convolution sees zeros past the edge.
        height, width = stage.maps.shape[1:]
        inside = ((rows >= 0) & (rows < height))[:, None] & (columns >= 0) & (columns < width)
        cells = cells * inside.reshape(cells.shape[1:])
    if stage.scale == 1 and not stage.filters:
        out[:] = cells
    else:
        np.matmul(spread, cells.astype(np.float32, order="C"), out=out)


def _at_corners(sums: NDArray[np.float32], scale: int, blocks: Blocks) -> NDArray[np.float32]:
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
    places = places.reshape(-1, rows.shape[1])
    if flat.flags.c_contiguous:
        return np.asarray(flat.take(places, axis=1, mode="clip"))
    return np.asarray(flat.T.take(places, axis=0, mode="clip").transpose(2, 0, 1))


@cache
def _upsampling(scale: int) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """The cells (n, 1) that a block's pixels draw on each way, and their weights (16, n * n)."""
    source = (np.arange(BLOCK) + 0.5) / scale - 0.5
    cells = np.arange(np.floor(source[0]), np.ceil(source[-1]) + 1)
    along = np.maximum(1 - np.abs(source[:, None] - cells), 0)
    return cells.astype(np.intp)[:, None], np.kron(along, along).astype(np.float32)
