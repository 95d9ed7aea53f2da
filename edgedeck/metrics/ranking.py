"""This module computes the areas under ROC and risk-coverage curves, and rank correlation."""

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.confusion import Array, ratio


def binned_auc(positives: Array, negatives: Array) -> float:
    """Compute the area under the ROC curve from histograms. A tie counts as half.

    Args:
        positives: The number of positives in each bin, by increasing score, of shape (bins,).
        negatives: The number of negatives in the same bins.
    """
    below = negatives.cumsum() - negatives / 2
    return float(ratio(positives @ below, positives.sum() * negatives.sum()))


def auc(scores: Array, positive: NDArray[np.bool_]) -> float:
    """Compute the area under the ROC curve from scores and binary labels, each of shape (N,)."""
    ranks = np.unique(scores, return_inverse=True)[1]
    return binned_auc(np.bincount(ranks, positive), np.bincount(ranks, ~positive))


def mean_auc(aucs: list[float]) -> float:
    """Return the mean AUC over the classes for which it is defined."""
    return float(ratio(np.nansum(aucs), np.isfinite(aucs).sum()))


def aurc(counts: Array, wrong: Array) -> float:
    """Compute the area under the risk-coverage curve (AURC) from histograms.

    This is the error rate of the k most certain predictions, averaged over every k. Errors are
    assumed to be spread evenly within a bin.

    Args:
        counts: The number of predictions in each bin, by increasing uncertainty, of shape (bins,).
        wrong: The number of errors in the same bins.
    """
    from scipy.special import digamma

    counts, wrong = counts[counts > 0], wrong[counts > 0]
    rate, before, earlier = wrong / counts, counts.cumsum() - counts, wrong.cumsum() - wrong
    harmonic = digamma(before + counts + 1) - digamma(before + 1)
    return float(np.sum(wrong + (earlier - rate * before) * harmonic) / counts.sum())


def rank_correlation(table: Array) -> Array:
    """Compute Spearman's rank correlation from a contingency table.

    Args:
        table: Joint counts of two ordinal variables, of shape (..., rows, columns).

    Returns:
        The correlation, of shape (...). It is 0 if either variable is constant, and NaN if the
        table is empty.
    """
    total = table.sum(axis=(-2, -1))
    margins = (table.sum(axis=-1), table.sum(axis=-2))
    first, second = (m.cumsum(axis=-1) - (m + total[..., None]) / 2 for m in margins)
    spreads = [(m * r**2).sum(axis=-1) for m, r in zip(margins, (first, second), strict=True)]
    product = (first[..., None, :] @ table @ second[..., None])[..., 0, 0]
    correlation = np.nan_to_num(ratio(product, np.sqrt(spreads[0] * spreads[1])))
    return np.where(total > 0, correlation, np.nan)
