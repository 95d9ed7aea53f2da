"""Fits a segmentation model's temperature, bias and thresholds from a histogram of its logits."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import fit_platt
from edgedeck.metrics.confusion import f_score
from edgedeck.store.records import Decision
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation.evaluation import MIN_PROBABILITY
from edgedeck.tasks.task import check_finite
from edgedeck.tasks.thresholds import search_thresholds

_LIMIT = 32
_BINS_PER_UNIT = 128
_BINS = 2 * _LIMIT * _BINS_PER_UNIT
_PIXELS_AT_ONCE = 2**18

EDGES = np.arange(_BINS) / _BINS_PER_UNIT - _LIMIT
"""The lowest logit of each bin."""
CENTRES = EDGES + 0.5 / _BINS_PER_UNIT

RULES = ("f1", "low", "high", "otsu")


class LogitHistogram:
    """A fine histogram of pixel logits. `counts` is (2, bins): background pixels, then defects."""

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
        """Count the false and true positives (2, bins) for a threshold at each of `EDGES`."""
        return self.counts[:, ::-1].cumsum(axis=1)[:, ::-1]

    def f_scores(self, beta: float = 1) -> NDArray[np.float64]:
        """Return the F-score for a threshold at each of `EDGES`."""
        false, true = self.marked()
        return np.asarray(np.nan_to_num(f_score(true, true + false, true[0], beta)))


def fit_decision(histogram: LogitHistogram, rule: str, name: str = "crack") -> Decision:
    """Fit Platt scaling, and a threshold for every rule.

    The rule `f1` maximizes F1, `low` maximizes F2 to favour recall, `high` maximizes F0.5 to favour
    precision, and `otsu` maximizes Otsu's between-class variance.

    Args:
        histogram: The raw logits of the calibrate split.
        rule: The rule whose threshold the decision uses.
        name: The name of the defect class in error messages.

    Returns:
        The temperature, the bias and each rule's probability threshold.

    Raises:
        EdgedeckError: If the histogram has no defect pixels.
    """
    from scipy.special import expit

    if not histogram.counts[1].any():
        raise EdgedeckError(
            f"The calibrate split has no {name} pixels, so no threshold can be fitted. "
            "Put photos with some in it, through a manifest's split column."
        )
    temperature, bias = fit_platt(CENTRES, histogram.counts, MIN_PROBABILITY)
    log_odds = EDGES / temperature + bias
    otsu = _between_class_variance(
        histogram.counts.sum(axis=0), expit(CENTRES / temperature + bias)
    )
    criteria = {
        "f1": histogram.f_scores(1),
        "low": histogram.f_scores(2),
        "high": histogram.f_scores(0.5),
        "otsu": otsu / max(otsu.max(), 1e-30),
    }

    def threshold(curve: NDArray[np.float64]) -> float:
        count = histogram.counts[1].sum(keepdims=True)
        return float(
            expit(search_thresholds(lambda at: np.interp(at[0], log_odds, curve), count)[0])
        )

    thresholds = {name: threshold(curve) for name, curve in criteria.items()}
    return Decision(temperature=temperature, bias=bias, thresholds=thresholds, rule=rule)


def _between_class_variance(
    counts: NDArray[np.float64], probabilities: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Compute Otsu's criterion on the pixels of all photos together.

    Applied to each photo separately, Otsu's method would find cracks even in photos without any.
    """
    above, mass = (values[::-1].cumsum()[::-1] for values in (counts, counts * probabilities))
    below = above[0] - above
    return np.asarray((mass * above[0] - mass[0] * above) ** 2 / np.maximum(above * below, 1))
