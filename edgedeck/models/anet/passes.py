"""MC dropout passes of ANet's head, computed only on the blocks of pixels where they can matter."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.chunks import chunks
from edgedeck.models.anet.blocks import BLOCK, CORNERS, Blocks, at_corners, at_pixels, pooled
from edgedeck.models.anet.head import Head
from edgedeck.tasks.segmentation.mc_dropout import MAX_LOGIT, McLogits, mean_and_information
from edgedeck.tasks.segmentation.tiling import Box

NEGLIGIBLE = 0.005
"""A block is sampled if a high estimate of its mutual information reaches this, in nats."""

_ALWAYS_SAMPLED = -3.0  # From this logit up, the estimate doesn't hold.
_VALUES = 2**18  # Pixels times passes at a time: few enough to stay in the cache.
_SCREENED_PASSES = 32
_SQUARE = 8


class _Stage(NamedTuple):
    maps: NDArray[Any]
    scale: int
    losses: NDArray[np.float32]
    """(passes, channels): how far each pass lowers the head's weights."""


class SparseMcLogits(McLogits):
    """The head under each row of `weights`, on the feature `maps` of one run of the trunk.

    Each pass adds what its own weights change to the logits without dropout, so the stages that
    have no dropout aren't read again.
    """

    def __init__(self, head: Head, maps: Sequence[NDArray[Any]], weights: NDArray[Any]) -> None:
        super().__init__(
            lambda own: head.logits(maps, head.weights if own is None else own), weights
        )
        stages = [
            _Stage(own, maps[0].shape[1] // own.shape[1], losses)
            for own, losses in zip(maps, head.by_stage(head.weights - weights), strict=True)
        ]
        self._stages = [stage for stage in stages if stage.losses.any()] or stages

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
        return mean, information

    def _uncertain_blocks(self) -> NDArray[np.bool_]:
        """For each block, whether to sample it.

        A low probability isn't enough to go by: a pixel given 0.0001 can owe that to one channel,
        and flip when it is dropped. For a small p the information is p times the mean of
        exp(d) * (d - log(mean(exp(d)))), where d is how far each pass moves the logit.
        """
        peaks = np.concatenate(
            [_on_squares(own, scale) for own, scale, _ in self._stages], dtype=np.float32
        )
        changes = -np.hstack([stage.losses for stage in self._stages])
        total, weighted = np.zeros((2, peaks[0].size), np.float32)
        for some in chunks(len(changes), _SCREENED_PASSES):
            moves = np.minimum(changes[some] @ peaks.reshape(len(peaks), -1), 2 * MAX_LOGIT)
            odds = cv2.exp(moves)
            total += odds.sum(axis=0)
            weighted += np.einsum("tb,tb->b", odds, moves)
        spread = (weighted - total * np.log(total / len(changes) + 1e-30)) / len(changes)
        spread = (
            spread.reshape(peaks.shape[1:]).repeat(_SQUARE // BLOCK, 0).repeat(_SQUARE // BLOCK, 1)
        )

        highest = pooled(self.logits, BLOCK)
        odds = np.exp(highest.clip(-MAX_LOGIT, MAX_LOGIT))
        return np.asarray((highest > _ALWAYS_SAMPLED) | (odds * spread > NEGLIGIBLE))

    def _sampled(self, blocks: Blocks) -> NDArray[np.float32]:
        """(2, 16, B): at each block's pixels, the mean probability and the mutual information."""
        fine = [_Stage(self.logits[None], 1, np.full((len(self.masks), 1), -1, np.float32))]
        fine += [stage for stage in self._stages if stage.scale <= BLOCK]
        weights = np.hstack([stage.losses for stage in fine])
        results = np.empty((2, BLOCK**2, blocks.shape[1]), np.float32)
        for chunk in chunks(blocks.shape[1], max(_VALUES // (BLOCK**2 * len(weights)), 1)):
            some, start = blocks[:, chunk], 0
            values = np.empty((weights.shape[1], BLOCK**2, some.shape[1]), np.float32)
            for maps, scale, _ in fine:
                at_pixels(maps, scale, some, values[start : start + len(maps)])
                start += len(maps)
            negative_logits = np.tensordot(weights, values, 1)
            if self._coarse_sums:
                negative_logits += CORNERS @ sum(at_corners(*c, some) for c in self._coarse_sums)
            results[:, :, chunk] = mean_and_information([negative_logits])
        return results

    @cached_property
    def _coarse_sums(self) -> list[tuple[NDArray[np.float32], int]]:
        """For each stage coarser than a block, how far each pass lowers the logits; its scale."""
        return [
            (np.tensordot(losses, maps.astype(np.float32), 1), scale)
            for maps, scale, losses in self._stages
            if scale > BLOCK
        ]


def _on_squares(maps: NDArray[Any], scale: int) -> NDArray[Any]:
    """Each square's peak; or for coarser maps, the value at its middle."""
    if scale <= _SQUARE:
        return pooled(maps, _SQUARE // scale)
    times = scale // _SQUARE
    return cv2.resize(maps.transpose(1, 2, 0), None, fx=times, fy=times).transpose(2, 0, 1)
