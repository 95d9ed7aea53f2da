"""This module computes confusion matrices and F-scores.

A confusion matrix has the shape (..., true class, predicted class), with any leading axes.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.records import Scores

Array = NDArray[Any]


def ratio(part: Any, whole: Any) -> Array:
    """Return `part / whole`, with NaN where `whole` is zero."""
    return np.asarray(part / np.where(whole > 0, whole, np.nan))


def as_scores(values: Mapping[str, Any]) -> Scores:
    """Convert metrics to floats that JSON can hold, with None for values that aren't finite."""
    return {name: float(value) if np.isfinite(value) else None for name, value in values.items()}


def confusion_matrix(truth: Array, predicted: Array, size: int) -> NDArray[np.intp]:
    """Count each pair of true and predicted classes.

    Args:
        truth: The true class indices, of shape (N,).
        predicted: The predicted class indices, of shape (N,).
        size: The number of classes.

    Returns:
        The counts, of shape (size, size), with a row for each true class.
    """
    pairs = size * truth.astype(np.intp) + predicted
    return np.bincount(pairs, minlength=size**2).reshape(size, size)


def f_score(hits: Any, predicted: Any, actual: Any, beta: float = 1) -> Array:
    """Compute the F-beta score of one class from counts, which may be scalars or arrays.

    Args:
        hits: The number of true positives.
        predicted: The number of predicted positives.
        actual: The number of actual positives.
        beta: The weight of recall relative to precision.
    """
    return ratio((1 + beta**2) * hits, beta**2 * actual + predicted)


def f1(confusion: Array) -> Array:
    """Compute each class's F1, of shape (..., classes). It is NaN for a class with no samples."""
    actual, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    return f_score(confusion.diagonal(0, -2, -1), predicted * (actual > 0), actual)


def macro_f1(confusion: Array) -> Array:
    """Compute the mean F1 over the classes that have samples, of shape (...)."""
    per_class = f1(confusion)
    return ratio(np.nansum(per_class, axis=-1), np.isfinite(per_class).sum(axis=-1))


def collapsed(confusion: Array) -> Array:
    """Return the confusion matrix of a model that always predicts the most common class."""
    actual = confusion.sum(axis=-1, keepdims=True)
    return np.asarray(actual * (np.arange(actual.shape[-2]) == actual.argmax(-2, keepdims=True)))
