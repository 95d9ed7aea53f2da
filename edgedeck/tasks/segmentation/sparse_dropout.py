"""Computes the MC dropout passes of a linear head only on the pixel blocks where they matter.

If everything after the dropout is linear, a pass only changes the weight of each channel. Its
logits are then the logits without dropout, plus the product of those changes with the feature maps.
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
"""A block is sampled if an upper estimate of its mutual information exceeds this, in nats."""

_ALWAYS_SAMPLED = -3.0  # Above this logit, the estimate isn't valid.
_VALUES = 2**18  # The pixels times passes in one chunk, few enough to stay in the CPU cache.
_SCREENED_PASSES = 32

# Features are screened on squares, and passes are sampled on blocks. These are their sides in
# pixels.
SQUARE: Final = 8
BLOCK: Final = 4
Blocks = NDArray[np.intp]
"""The row and column indices (2, B) of B blocks."""

_CORNERS: Final = np.kron(*2 * [np.linspace([7, 1], [1, 7], BLOCK, dtype=np.float32) / 8])
"""Bilinear weights (16, 4) that interpolate from a block's four corners to its 16 pixels."""


class Stage(NamedTuple):
    """Feature maps for a linear head, which by default weights and bilinearly upsamples them."""

    maps: NDArray[Any]
    """The feature maps (channels, rows, columns)."""
    scale: int
    """The stride of the feature maps: the number of photo pixels along one cell."""
    changes: NDArray[np.float32]
    """How much each pass changes the head's weight for each channel (passes, channels)."""
    filters: tuple[NDArray[np.intp], NDArray[np.float32], NDArray[np.float32]] | None = None
    """The filters of a convolutional head, for which `changes` are relative changes in gain.

    The tuple holds the offsets (n, 1) of the cells that a block depends on along each axis, the
    weights (channels, 16, n * n) from those cells to the block's pixels, and each channel's total
    weight, averaged over the pixels.
    """


class LinearHead(Record):
    """A head whose log odds are linear in each channel of one set of feature maps."""

    scale: int
    units: list[int]
    """The index of each channel in the dropout mask."""
    weights: list[float]
    """How much one level of each channel adds to the log odds, where the channel is constant."""
    response: list[list[list[float]]] | None = None
    """Each channel's impulse response in the output pixels, or None for bilinear upsampling."""

    def stage(self, features: NDArray[Any], changes: NDArray[Any]) -> Stage:
        """Build the stage for one tile.

        Args:
            features: The head's input (rows, columns, channels).
            changes: How much each pass changes the gain of each channel (passes, channels).

        Returns:
            The stage, ready for `SparseMcLogits`.
        """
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
    """Computes a linear head's passes sparsely. The tile's sides must be multiples of `SQUARE`."""

    def __init__(
        self, head: Callable[[Any], Logits], masks: NDArray[Any], stages: Sequence[Stage]
    ) -> None:
        super().__init__(head, masks)
        self._stages = stages

    def fill_epistemic(self, box: Box, out: NDArray[np.float32]) -> None:
        """Fill in the uncertain blocks within `box`, which must start at a block's corner."""
        region = tuple(slice(side.start // BLOCK, -(-side.stop // BLOCK)) for side in box)
        blocks = np.array(np.nonzero(self._uncertain_blocks()[region]))
        _, information = self._sampled(blocks + np.array([[side.start] for side in region]))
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
        """Return a mask of the blocks that need to be sampled.

        A low probability doesn't rule a block out: a pixel at 0.0001 can owe that to one channel,
        and flip when it is dropped. For a small p the information is p times the mean of
        exp(d) * (d - log(mean(exp(d)))), where d is how far each pass moves the logit.
        """
        squares = [_on_squares(stage.maps, stage.scale) for stage in self._stages]
        peaks = np.concatenate(squares, dtype=np.float32)
        changes = np.hstack([s.changes * (s.filters[2] if s.filters else 1) for s in self._stages])
        total, weighted = np.zeros((2, peaks[0].size), np.float32)
        for passes in chunks(len(changes), _SCREENED_PASSES):
            moves = np.minimum(changes[passes] @ peaks.reshape(len(peaks), -1), 2 * MAX_LOGIT)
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
        """Return the mean probability and mutual information at the blocks' pixels (2, 16, B)."""
        fine = [Stage(self.logits[None], 1, np.ones((len(self.masks), 1), np.float32))]
        fine += [stage for stage in self._stages if stage.scale <= BLOCK]
        weights = np.hstack([stage.changes for stage in fine])
        results = np.empty((2, BLOCK**2, blocks.shape[1]), np.float32)
        for chunk in chunks(blocks.shape[1], max(_VALUES // (BLOCK**2 * len(weights)), 1)):
            batch, start = blocks[:, chunk], 0
            values = np.empty((weights.shape[1], BLOCK**2, batch.shape[1]), np.float32)
            for stage in fine:
                _at_pixels(stage, batch, values[start : (start := start + len(stage.maps))])
            logits = np.tensordot(weights, values, 1)
            if self._coarse_sums:
                logits += _CORNERS @ sum(_at_corners(*c, batch) for c in self._coarse_sums)
            results[:1, :, chunk], results[1, :, chunk] = mean_and_information([logits[:, None]])
        return results

    @cached_property
    def _coarse_sums(self) -> list[tuple[NDArray[np.float32], int]]:
        """Each pass's change to the logits, and the scale, for each stage coarser than a block."""
        return [
            (np.tensordot(changes, maps.astype(np.float32), 1), scale)
            for maps, scale, changes, _ in self._stages
            if scale > BLOCK
        ]


def _on_squares(maps: NDArray[Any], scale: int) -> NDArray[Any]:
    """Resample feature maps to one value per square: the maximum, or the centre if coarser."""
    if scale <= SQUARE:
        return _max_pooled(maps, SQUARE // scale)
    times = scale // SQUARE
    return cv2.resize(maps.transpose(1, 2, 0), None, fx=times, fy=times).transpose(2, 0, 1)


def _max_pooled(values: NDArray[Any], side: int) -> NDArray[Any]:
    """Max-pool the last two axes. Rows are pooled first, since that works on whole vectors."""
    rows = values.reshape(*values.shape[:-2], -1, side, values.shape[-1]).max(axis=-2)
    return np.asarray(reduce(np.maximum, (rows[..., start::side] for start in range(side))))


def _at_pixels(stage: Stage, blocks: Blocks, out: NDArray[np.float32]) -> None:
    """Fill `out` (channels, 16, B) with a fine stage's channels at the blocks' pixels."""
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
    """Interpolate coarse maps at the blocks' corners, and return the values (maps, 4, B).

    The corners are enough, because the upsampled maps are bilinear within one block.
    """
    edges = (blocks[:, None] + np.arange(2)[:, None]) * (BLOCK / scale) - 0.5
    before = np.floor(edges[:, :1])
    cells = _around(sums, *(before.astype(np.intp) + np.arange(2)[:, None]))
    down, right = (np.stack([1 - f, f], axis=1) for f in (edges - before).astype(np.float32))
    shares = (down[:, None, :, None] * right[:, None]).reshape(4, 4, -1)
    return np.asarray(np.einsum("tcb,kcb->tkb", cells, shares))


def _around(maps: NDArray[Any], rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[Any]:
    """Gather values (maps, n * n, B) at rows and columns (n, B), replicating the edges."""
    count, height, width = maps.shape
    places = rows.clip(0, height - 1)[:, None] * width + columns.clip(0, width - 1)
    flat = maps.reshape(count, -1)
    places = places.reshape(-1, rows.shape[1])
    if flat.flags.c_contiguous:
        return np.asarray(flat.take(places, axis=1, mode="clip"))
    return np.asarray(flat.T.take(places, axis=0, mode="clip").transpose(2, 0, 1))


@cache
def _upsampling(scale: int) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Return a block's cell offsets (n, 1) along each axis, and bilinear weights (16, n * n)."""
    source = (np.arange(BLOCK) + 0.5) / scale - 0.5
    cells = np.arange(np.floor(source[0]), np.ceil(source[-1]) + 1)
    along = np.maximum(1 - np.abs(source[:, None] - cells), 0)
    return cells.astype(np.intp)[:, None], np.kron(along, along).astype(np.float32)
