"""Searches for decision thresholds. Every task uses this search."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

_COARSE, _FINE = np.linspace(-8, 8, 65), np.linspace(-0.25, 0.25, 17)
_SMOOTHING, _SHRINKAGE = 4.0, 0.06


def search_thresholds(
    score: Callable[[NDArray[Any]], float], counts: NDArray[Any]
) -> NDArray[np.float64]:
    """Find the best-scoring thresholds, optimizing one at a time.

    The fewer samples a class has, the more its score curve is smoothed and the more its threshold
    is pulled towards zero, so that a single lucky sample can't determine it.

    Args:
        score: A function that scores a set of thresholds, given as log odds. Higher is better.
        counts: The number of samples in each threshold's class. A threshold with none stays at
            zero.

    Returns:
        The thresholds, as log odds.
    """
    best, free = np.zeros(len(counts)), np.flatnonzero(counts)
    for index in np.tile(free, 2) if len(free) == 2 else free:
        spread = _SMOOTHING / np.sqrt(counts[index])
        is_searched = np.arange(len(best)) == index
        for grid in (_COARSE, None):
            tried = best[index] + _FINE if grid is None else grid
            scores = [score(np.where(is_searched, value, best)) for value in tried]
            weights = np.exp(-0.5 * (np.subtract.outer(tried, tried) / spread) ** 2)
            smooth = weights @ np.nan_to_num(scores) / weights.sum(axis=1)
            best[index] = tried[np.argmax(smooth - _SHRINKAGE / counts[index] * tried**2)]
            if spread > _FINE.max():
                break
    return best
