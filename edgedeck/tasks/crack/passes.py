"""Dropout passes of the head that share one run of the trunk, made only where they can matter."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.spans import spans
from edgedeck.tasks.crack.blocks import BLOCK, CORNERS, Blocks, at_corners, at_pixels, pooled
from edgedeck.tasks.crack.head import SURE, Head

NEGLIGIBLE = 0.005
"""A block is sampled if a high estimate of its mutual information reaches this, in nats."""

_DOUBTED = -3.0  # From these log odds of crack, the estimate doesn't hold, and a block is sampled.
_VALUES = 2**18  # Pixels times passes at a time: few enough to stay in the cache.
_SCREENED_PASSES = 32
_SQUARE = 8


class _Stage(NamedTuple):
    maps: NDArray[Any]
    scale: int
    changes: NDArray[np.float32]
    """(passes, maps): to the head's weights."""


class Passes:
    """The head under each row of `dropped`, on the `maps` of one run of the trunk.

    `against` is the pass without dropout. Each pass adds to it what its own weights change, so the
    stages that have no dropout aren't read again.
    """

    def __init__(
        self,
        head: Head,
        maps: Sequence[NDArray[Any]],
        against: NDArray[np.float32],
        dropped: NDArray[np.float32],
    ) -> None:
        self._plain = against
        stages = [
            _Stage(own, len(against) // own.shape[1], changes)
            for own, changes in zip(maps, head.by_stage(dropped - head.weights), strict=True)
        ]
        self._stages = [stage for stage in stages if stage.changes.any()] or stages
        self._fine = [_Stage(against[None], 1, np.ones((len(dropped), 1), np.float32))]
        self._fine += [stage for stage in self._stages if stage.scale <= BLOCK]
        self._fine_weights = np.hstack([stage.changes for stage in self._fine])
        self._coarse_sums = [
            (np.tensordot(changes, own.astype(np.float32), 1), scale)
            for own, scale, changes in self._stages
            if scale > BLOCK
        ]

    def doubtful(self) -> NDArray[np.bool_]:
        """For each block, whether to sample it.

        A low probability isn't enough to go by: a pixel given 0.0001 can owe that to one map, and
        flip when it is dropped. For a small p the information is p times the mean of
        exp(d) * (d - log(mean(exp(d)))), where d is how far each pass moves the logit.
        """
        peaks = np.concatenate(
            [_on_squares(own, scale) for own, scale, _ in self._stages], dtype=np.float32
        )
        changes = -np.hstack([stage.changes for stage in self._stages])
        total, weighted = np.zeros((2, peaks[0].size), np.float32)
        for some in np.split(changes, range(_SCREENED_PASSES, len(changes), _SCREENED_PASSES)):
            moves = np.minimum(some @ peaks.reshape(len(peaks), -1), 2 * SURE)
            odds = cv2.exp(moves)
            total += odds.sum(axis=0)
            weighted += np.einsum("tb,tb->b", odds, moves)
        spread = (weighted - total * np.log(total / len(changes) + 1e-30)) / len(changes)
        spread = (
            spread.reshape(peaks.shape[1:]).repeat(_SQUARE // BLOCK, 0).repeat(_SQUARE // BLOCK, 1)
        )

        likeliest = -pooled(self._plain, BLOCK, np.minimum)
        odds = np.exp(likeliest.clip(-SURE, SURE))
        return np.asarray((likeliest > _DOUBTED) | (odds * spread > NEGLIGIBLE))

    def sampled(self, blocks: Blocks) -> NDArray[np.float32]:
        """(2, 16, B): at each block's pixels, the mean probability and the mutual information."""
        results = np.empty((2, BLOCK**2, blocks.shape[1]), np.float32)
        step = max(_VALUES // (BLOCK**2 * len(self._fine_weights)), 1)
        for span in spans(blocks.shape[1], step):
            results[:, :, span] = mean_and_information(self._against(blocks[:, span]))
        return results

    def _against(self, blocks: Blocks) -> NDArray[np.float32]:
        """(passes, 16, B)."""
        weights, start = self._fine_weights, 0
        values = np.empty((weights.shape[1], BLOCK**2, blocks.shape[1]), np.float32)
        for maps, scale, _ in self._fine:
            at_pixels(maps, scale, blocks, values[start : start + len(maps)])
            start += len(maps)
        against = np.tensordot(weights, values, 1)
        if self._coarse_sums:
            against += CORNERS @ sum(at_corners(*each, blocks) for each in self._coarse_sums)
        return np.asarray(against)


def _on_squares(maps: NDArray[Any], scale: int) -> NDArray[Any]:
    """Each square's peak; or for coarser maps, the value at its middle."""
    if scale <= _SQUARE:
        return pooled(maps, _SQUARE // scale)
    times = scale // _SQUARE
    return cv2.resize(maps.transpose(1, 2, 0), None, fx=times, fy=times).transpose(2, 0, 1)


def mean_and_information(against: NDArray[np.float32]) -> tuple[NDArray[Any], NDArray[Any]]:
    """From log odds (passes, ...): the mean probability, and its entropy less the passes' own."""
    rows = against.clip(-SURE, SURE, out=against).reshape(len(against), -1)
    odds = cv2.exp(rows).reshape(against.shape)
    total = odds + 1
    sound = np.divide(odds, total, out=odds)
    entropy = np.log(total, out=total).sum(axis=0) - np.einsum("t...,t...->...", sound, against)
    mean = sound.mean(axis=0).clip(1e-7, 1 - 1e-7)
    of_mean = -mean * np.log(mean) - (1 - mean) * np.log(1 - mean)
    return 1 - mean, np.maximum(of_mean - entropy / len(against), 0)
