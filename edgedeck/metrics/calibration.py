"""This module computes expected calibration error (ECE), and temperature and Platt scaling."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.confusion import Array, ratio

ECE_BINS: Final = 15

_PLATT_ROUNDS, _PLATT_MIN_COUNT = 6, 100
_PLATT_BOUNDS = ((0.1, 10), (-10, 10))


def ece_bin(confidence: Array) -> NDArray[np.intp]:
    """Return the index of each probability's bin, among `ECE_BINS` bins of equal width."""
    return np.asarray(np.minimum(confidence * ECE_BINS, ECE_BINS - 1), np.intp)


def calibration_gaps(confidence: Array, outcome: Array) -> Array:
    """Sum confidence minus outcome in each ECE bin.

    Args:
        confidence: Probabilities, of shape (N,).
        outcome: Whether each predicted event occurred, of shape (N,).

    Returns:
        The sums, of shape (ECE_BINS,). The sums of several batches can be added together.
    """
    return np.bincount(ece_bin(confidence), confidence.astype(np.float64) - outcome, ECE_BINS)


def ece(gaps: Array, count: Any) -> Array:
    """Compute the expected calibration error.

    Args:
        gaps: Sums from `calibration_gaps`, of shape (..., ECE_BINS).
        count: The number of predictions in those sums, as a scalar or of shape (...).

    Returns:
        The ECE, of shape (...). It is NaN where `count` is zero.
    """
    return ratio(np.abs(gaps).sum(axis=-1), count)


def top_label(probability: Array, truth: Array) -> tuple[Array, NDArray[np.bool_]]:
    """Return the confidence of each top prediction, and whether it is correct.

    Args:
        probability: Class probabilities, of shape (N, classes).
        truth: The true class indices, of shape (N,).

    Returns:
        The confidences and the outcomes, each of shape (N,).
    """
    return probability.max(axis=1), probability.argmax(axis=1) == truth


def one_vs_rest(probability: Array, truth: Array) -> list[tuple[Array, NDArray[np.bool_]]]:
    """Split multiclass predictions into one binary problem per class.

    Args:
        probability: Class probabilities, of shape (N, classes).
        truth: The true class indices, of shape (N,).

    Returns:
        For each class, its probabilities and whether it is the true class, each of shape (N,).
    """
    return [(column, truth == index) for index, column in enumerate(probability.T)]


def fit_platt(logits: Array, counts: Array, least: float) -> tuple[float, float]:
    """Fit Platt scaling to a histogram of binary logits by maximum likelihood.

    The first fit uses every bin. Later fits use only the bins whose calibrated probability is at
    least `least`, provided that enough samples remain. The other bins hold far more samples, and
    would otherwise dominate the fit at the expense of the logits near the threshold.

    Args:
        logits: The logit at the centre of each bin, of shape (bins,).
        counts: The numbers of negatives (row 0) and positives (row 1), of shape (2, bins).
        least: The lowest calibrated probability that the later fits include.

    Returns:
        The temperature and the bias. The calibrated log odds are `logit / temperature + bias`.
    """
    from scipy.optimize import minimize
    from scipy.special import expit

    def log_loss(line: Array, shares: Array) -> tuple[float, Array]:
        odds = line[0] * logits + line[1]
        slopes = shares.sum(axis=0) * expit(odds) - shares[1]
        loss = shares[0] @ np.logaddexp(0, odds) + shares[1] @ np.logaddexp(0, -odds)
        return float(loss), np.array([slopes @ logits, slopes.sum()])

    line, counted = np.array([1.0, 0.0]), counts
    for _ in range(_PLATT_ROUNDS):
        shares = counted / counted[1].sum()
        line = minimize(log_loss, line, (shares,), jac=True, bounds=_PLATT_BOUNDS).x
        counted = counts * (expit(line[0] * logits + line[1]) >= least)
        if counted.sum(axis=1).min() < _PLATT_MIN_COUNT:
            break
    return round(float(1 / line[0]), 4), round(float(line[1]), 4)


def fit_temperature(
    logits: Array, correct: NDArray[np.bool_], candidates: Array, counts: Any = 1
) -> float:
    """Return the candidate temperature that maximizes the likelihood of the labels.

    Args:
        logits: Logits, of shape (N, classes).
        correct: The classes that each label allows, of shape (N, classes). It may allow several.
        candidates: The temperatures to try.
        counts: The number of predictions that each row represents, as a scalar or of shape (N,).
    """
    from scipy.special import softmax

    def log_loss(temperature: float) -> float:
        likelihood = (softmax(logits / temperature, axis=1) * correct).sum(axis=1)
        return -float(np.sum(counts * np.log(likelihood + 1e-300)))

    return float(min(candidates, key=log_loss))
