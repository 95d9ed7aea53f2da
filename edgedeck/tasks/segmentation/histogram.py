"""Pixels counted by logit and by truth: all that fitting a threshold needs, in fixed memory."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.chunks import chunks
from edgedeck.metrics.confusion import f_score
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.task import check_finite

_LIMIT = 32
_BINS_PER_UNIT = 128
_BINS = 2 * _LIMIT * _BINS_PER_UNIT
_PIXELS_AT_ONCE = 2**18

EDGES = np.arange(_BINS) / _BINS_PER_UNIT - _LIMIT
"""The lowest logit of each bin."""
CENTRES = EDGES + 0.5 / _BINS_PER_UNIT


class LogitHistogram:
    """Counts pixels in narrow bins of logits. `counts` is (2, bins): the sound, then the rest."""

    def __init__(self) -> None:
        self.counts = np.zeros((2, _BINS))

    @classmethod
    def of(cls, logits: Callable[[Any], NDArray[np.float32]], samples: Sequence[Sample]) -> Self:
        histogram = cls()
        for sample in samples:
            values = logits(sample.inputs[:])
            for rows in chunks(len(values), max(_PIXELS_AT_ONCE // values.shape[1], 1)):
                counted = ... if sample.ignored is None else ~sample.ignored[rows]
                histogram.add(values[rows][counted], sample.labels[rows][counted])
        return histogram

    def add(self, logits: NDArray[np.float32], truth: NDArray[np.bool_]) -> None:
        check_finite(logits)
        bins = ((logits + _LIMIT) * _BINS_PER_UNIT).clip(0, _BINS - 1).astype(np.int32)
        bins[truth] += _BINS
        self.counts += np.bincount(bins.ravel(), minlength=2 * _BINS).reshape(2, _BINS)

    def marked(self) -> NDArray[np.float64]:
        """(2, bins): the false and the true positives with the threshold at each of `EDGES`."""
        return self.counts[:, ::-1].cumsum(axis=1)[:, ::-1]

    def f_scores(self, beta: float = 1) -> NDArray[np.float64]:
        """The F-score with the threshold at each of `EDGES`."""
        false, true = self.marked()
        return np.asarray(np.nan_to_num(f_score(true, true + false, true[0], beta)))
