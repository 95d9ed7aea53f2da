"""The judged metrics, from counts. Each takes any leading axes, and is NaN where undefined."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[Any]


def ratio(part: Any, whole: Any) -> _Array:
    return np.asarray(part / np.where(whole > 0, whole, np.nan))


def f1(confusion: _Array) -> _Array:
    """For each class that the truth holds, from counts by truth and answer."""
    truths, answers = confusion.sum(axis=-1), confusion.sum(axis=-2)
    return ratio(2 * confusion.diagonal(0, -2, -1), (truths + answers) * (truths > 0))


def macro_f1(confusion: _Array) -> _Array:
    each = f1(confusion)
    return ratio(np.nansum(each, axis=-1), np.isfinite(each).sum(axis=-1))


def collapse_floor(confusion: _Array) -> _Array:
    """The macro-F1 of a model that always answers the commonest class."""
    truths = confusion.sum(axis=-1)
    share = ratio(truths.max(axis=-1), truths.sum(axis=-1))
    return ratio(2 * share / (1 + share), (truths > 0).sum(axis=-1))


def ece(gaps: _Array, places: _Array) -> _Array:
    """The mean over the second to last axis, from each bin's sum of stated less happened."""
    return ratio(np.abs(gaps).sum(axis=-1).mean(axis=-1), places)


def gap_errors(gaps: _Array, places: _Array) -> _Array:
    """The standard error of each bin's summed gap, from how the groups on the first axis differ."""
    shares = ratio(places, places.sum()).reshape(-1, *[1] * (gaps.ndim - 1))
    squares = ((gaps - shares * gaps.sum(axis=0)) ** 2).sum(axis=0)
    return np.asarray(np.sqrt(ratio(squares * len(gaps), len(gaps) - 1)))


def rank_correlation(table: _Array) -> _Array:
    """Spearman's, from joint counts of two ordered scales. It is zero if either is constant."""
    total = table.sum(axis=(-2, -1))
    margins = (table.sum(axis=-1), table.sum(axis=-2))
    first, second = (m.cumsum(axis=-1) - (m + total[..., None]) / 2 for m in margins)
    spreads = [(m * r**2).sum(axis=-1) for m, r in zip(margins, (first, second), strict=True)]
    product = (first[..., None, :] @ table @ second[..., None])[..., 0, 0]
    return np.where(
        total > 0, np.nan_to_num(ratio(product, np.sqrt(spreads[0] * spreads[1]))), np.nan
    )


def deviation(powers: _Array) -> _Array:
    """The standard deviation, from the sums of powers 0, 1 and 2 on the last axis."""
    mean, square = (ratio(powers[..., power], powers[..., 0]) for power in (1, 2))
    return np.asarray(np.sqrt(np.maximum(square - mean**2, 0)))
