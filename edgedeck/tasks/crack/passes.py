"""Dropout passes of the head that share one run of the trunk, made only where they can matter."""

from collections.abc import Sequence
from typing import Any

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


class Passes:
    """The head under each row of `dropped`, on the `maps` of one run of the trunk."""

    def __init__(
        self, head: Head, maps: Sequence[NDArray[Any]], dropped: NDArray[np.float32]
    ) -> None:
        self._head, self._dropped = head, dropped
        self._stages = [(own, maps[0].shape[1] // own.shape[1]) for own in maps]
        self._fine = [(own, scale) for own, scale in self._stages if scale <= BLOCK]
        stages = list(zip(self._stages, head.by_stage(dropped), strict=True))
        self._fine_weights = np.hstack([each for (_, scale), each in stages if scale <= BLOCK])
        self._coarse_sums = [
            (np.tensordot(each, own.astype(np.float32), 1), scale)
            for (own, scale), each in stages
            if scale > BLOCK
        ]

    def doubtful(self, against: NDArray[np.float32]) -> NDArray[np.bool_]:
        """For each block, whether to sample it, given the pass without dropout.

        A low probability isn't enough to go by: a pixel given 0.0001 can owe that to one map, and
        flip when it is dropped. For a small p the information is p times the mean of
        exp(d) * (d - log(mean(exp(d)))), where d is how far each pass moves the logit.
        """
        peaks = np.concatenate([_on_squares(*stage) for stage in self._stages], dtype=np.float32)
        changes = self._head.weights - self._dropped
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

        likeliest = -pooled(against, BLOCK, np.minimum)
        odds = np.exp(likeliest.clip(-SURE, SURE))
        return np.asarray((likeliest > _DOUBTED) | (odds * spread > NEGLIGIBLE))

    def sampled(self, blocks: Blocks) -> NDArray[np.float32]:
        """(2, 16, B): at each block's pixels, the mean probability and the mutual information."""
        results = np.empty((2, BLOCK**2, blocks.shape[1]), np.float32)
        step = max(_VALUES // (BLOCK**2 * len(self._dropped)), 1)
        for span in spans(blocks.shape[1], step):
            results[:, :, span] = mean_and_information(self._against(blocks[:, span]))
        return results

    def _against(self, blocks: Blocks) -> NDArray[np.float32]:
        """(passes, 16, B)."""
        weights, start = self._fine_weights, 0
        fine = np.empty((weights.shape[1], BLOCK**2, blocks.shape[1]), np.float32)
        for maps, scale in self._fine:
            at_pixels(maps, scale, blocks, fine[start : start + len(maps)])
            start += len(maps)
        corners = [at_corners(sums, scale, blocks) for sums, scale in self._coarse_sums]
        against = np.tensordot(weights, fine, 1)
        against += CORNERS @ sum(corners, np.float32(self._head.bias))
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
