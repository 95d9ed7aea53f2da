"""Confusion matrices, by truth and then prediction, and F-scores. All take any leading axes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.records import Scores

Array = NDArray[Any]


def ratio(part: Any, whole: Any) -> Array:
    """part / whole, or NaN where the whole is zero."""
    return np.asarray(part / np.where(whole > 0, whole, np.nan))


def as_scores(values: Mapping[str, Any]) -> Scores:
    """The values as JSON can hold them, with None for NaN."""
    return {name: float(value) if np.isfinite(value) else None for name, value in values.items()}


def confusion_matrix(truth: Array, predicted: Array, size: int) -> NDArray[np.intp]:
    """(size, size): how often each pair of whole numbers occurs."""
    pairs = size * truth.astype(np.intp) + predicted
    return np.bincount(pairs, minlength=size**2).reshape(size, size)


def f_score(hits: Any, predicted: Any, actual: Any, beta: float = 1) -> Array:
    """The F-score of one class, in which recall counts `beta` times as much as precision."""
    return ratio((1 + beta**2) * hits, beta**2 * actual + predicted)


def f1(confusion: Array) -> Array:
    """The F1 of each class that the truth holds."""
    actual, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    return f_score(confusion.diagonal(0, -2, -1), predicted * (actual > 0), actual)


def macro_f1(confusion: Array) -> Array:
    """The mean F1 over the classes that the truth holds."""
    each = f1(confusion)
    return ratio(np.nansum(each, axis=-1), np.isfinite(each).sum(axis=-1))


def collapsed(confusion: Array) -> Array:
    """The confusion matrix of a collapsed model, which always predicts the commonest class."""
    actual = confusion.sum(axis=-1, keepdims=True)
    return np.asarray(actual * (np.arange(actual.shape[-2]) == actual.argmax(-2, keepdims=True)))
