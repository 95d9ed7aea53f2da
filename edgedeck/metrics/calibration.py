"""Expected calibration error (ECE), and temperature scaling."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.confusion import Array, ratio

ECE_BINS: Final = 15


def ece_bin(confidence: Array) -> NDArray[np.intp]:
    """The bin, of equal width, that each probability falls in."""
    return np.asarray(np.minimum(confidence * ECE_BINS, ECE_BINS - 1), np.intp)


def calibration_gaps(confidence: Array, outcome: NDArray[np.bool_]) -> Array:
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
