"""Pixels counted by logit and by truth: all that scoring and fitting need, in fixed memory."""

import math
from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.protocols import Logits

_LIMIT = 32
_BINS_PER_UNIT = 128
_BINS = 2 * _LIMIT * _BINS_PER_UNIT
_PIXELS_AT_ONCE = 2**18

EDGES = np.arange(_BINS) / _BINS_PER_UNIT - _LIMIT
"""The lowest logit of each bin."""
CENTRES = EDGES + 0.5 / _BINS_PER_UNIT


def sigmoid(logits: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.exp(-np.logaddexp(0, -logits))


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def ignored_in(sample: Sample) -> NDArray[np.bool_] | None:
    return None if sample.ignored is None else np.asarray(sample.ignored[:])


class Tally:
    """For each narrow bin of logits, how many pixels were `sound` and how many `crack`."""

    def __init__(self) -> None:
        self._counts = np.zeros((2, _BINS))
        self.sound, self.crack = self._counts

    @classmethod
    def of(cls, logits: Logits, samples: Sequence[Sample]) -> Self:
        tally = cls()
        for sample in samples:
            tally.add(logits(sample.inputs[:]), sample.labels[:], ignored_in(sample))
        return tally

    def add(
        self,
        logits: NDArray[np.float32],
        truth: NDArray[np.bool_],
        ignored: NDArray[np.bool_] | None = None,
    ) -> None:
        rows = max(_PIXELS_AT_ONCE // logits.shape[-1], 1)
        for band in (slice(top, top + rows) for top in range(0, len(logits), rows)):
            counted = ... if ignored is None else ~ignored[band]
            self._add(logits[band][counted], truth[band][counted])

    def _add(self, logits: NDArray[np.float32], truth: NDArray[np.bool_]) -> None:
        if not np.isfinite(logits).all():
            raise EdgedeckError("The network gives NaN, so it can't be scored. Train it again.")
        bins = ((logits + _LIMIT) * _BINS_PER_UNIT).clip(0, _BINS - 1).astype(np.int32)
        bins[truth] += _BINS
        self._counts += np.bincount(bins.ravel(), minlength=2 * _BINS).reshape(2, _BINS)

    def marked(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Sound and crack pixels at or above each of `EDGES`."""
        sound, crack = self._counts[:, ::-1].cumsum(axis=1)[:, ::-1]
        return sound, crack

    def f_scores(self, beta: float = 1) -> NDArray[np.float64]:
        """The F-score with the threshold at each of `EDGES`; recall counts `beta` times as much."""
        false, true = self.marked()
        return np.asarray((1 + beta**2) * true / np.maximum(beta**2 * true[0] + true + false, 1))
