"""Expected calibration error (ECE), temperature scaling and Platt scaling."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.confusion import Array, ratio

ECE_BINS: Final = 15

_PLATT_ROUNDS, _PLATT_MIN_COUNT = 6, 100
_PLATT_BOUNDS = ((0.1, 10), (-10, 10))


def ece_bin(confidence: Array) -> NDArray[np.intp]:
    """The bin, of equal width, that each probability falls in."""
    return np.asarray(np.minimum(confidence * ECE_BINS, ECE_BINS - 1), np.intp)


def calibration_gaps(confidence: Array, outcome: Array) -> Array:
    """Each bin's sum of confidence less outcome. Those of several batches add up."""
    return np.bincount(ece_bin(confidence), confidence.astype(np.float64) - outcome, ECE_BINS)


def ece(gaps: Array, count: Any) -> Array:
    """The ECE of `count` predictions, from their gaps by bin on the last axis."""
    return ratio(np.abs(gaps).sum(axis=-1), count)


def top_label(probability: Array, truth: Array) -> tuple[Array, NDArray[np.bool_]]:
    """The confidence in each row's likeliest class, and whether that class is the true one."""
    return probability.max(axis=1), probability.argmax(axis=1) == truth


def one_vs_rest(probability: Array, truth: Array) -> list[tuple[Array, NDArray[np.bool_]]]:
    """Each class's probabilities, and where it is the true class."""
    return [(column, truth == index) for index, column in enumerate(probability.T)]


def fit_platt(logits: Array, counts: Array, least: float) -> tuple[float, float]:
    """The temperature and bias under which the outcomes `counts` (2, logits) are likeliest.

    Only the logits that come to a probability of `least` or more count in the end. The rest are
    far more, and would have two numbers fit them in place of those that decide.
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
    """The candidate under which the labels are likeliest.

    `logits` and `correct` are (N, classes), as a label may allow several classes. A row stands
    for `counts` predictions.
    """
    from scipy.special import softmax

    def log_loss(temperature: float) -> float:
        likelihood = (softmax(logits / temperature, axis=1) * correct).sum(axis=1)
        return -float(np.sum(counts * np.log(likelihood + 1e-300)))

    return float(min(candidates, key=log_loss))
