"""The areas under the ROC and risk-coverage curves, and Spearman's rank correlation."""

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.confusion import Array, ratio


def binned_auc(positives: Array, negatives: Array) -> float:
    """The AUC from each class's counts in bins of rising score. A tie counts as half."""
    below = negatives.cumsum() - negatives / 2
    return float(ratio(positives @ below, positives.sum() * negatives.sum()))


def auc(scores: Array, positive: NDArray[np.bool_]) -> float:
    """The chance that a positive scores above a negative."""
    ranks = np.unique(scores, return_inverse=True)[1]
    return binned_auc(np.bincount(ranks, positive), np.bincount(ranks, ~positive))


def mean_auc(aucs: list[float]) -> float:
    """The mean over the classes whose AUC is defined."""
    return float(ratio(np.nansum(aucs), np.isfinite(aucs).sum()))


def aurc(counts: Array, wrong: Array) -> float:
    """The area under the risk-coverage curve, from counts and errors in bins of rising doubt.

    It is the mean, over every number of the surest predictions, of the share of them that is
    wrong. A bin's errors are spread evenly over it.
    """
    from scipy.special import digamma

    counts, wrong = counts[counts > 0], wrong[counts > 0]
    rate, before, earlier = wrong / counts, counts.cumsum() - counts, wrong.cumsum() - wrong
    harmonic = digamma(before + counts + 1) - digamma(before + 1)
    return float(np.sum(wrong + (earlier - rate * before) * harmonic) / counts.sum())


def rank_correlation(table: Array) -> Array:
    """Spearman's correlation from joint counts of two ordered scales; 0 if either is constant."""
    total = table.sum(axis=(-2, -1))
    margins = (table.sum(axis=-1), table.sum(axis=-2))
    first, second = (m.cumsum(axis=-1) - (m + total[..., None]) / 2 for m in margins)
    spreads = [(m * r**2).sum(axis=-1) for m, r in zip(margins, (first, second), strict=True)]
    product = (first[..., None, :] @ table @ second[..., None])[..., 0, 0]
    correlation = np.nan_to_num(ratio(product, np.sqrt(spreads[0] * spreads[1])))
    return np.where(total > 0, correlation, np.nan)
