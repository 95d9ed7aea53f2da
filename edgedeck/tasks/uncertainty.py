"""Converts logits to probabilities, and MC dropout passes to epistemic uncertainty.

Within one pass, the classes are on the first axis. If that axis has length 1, it holds the log odds
of the second of two classes, which halves the work on large photos.
"""

from collections.abc import Iterable
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks

MAX_LOGIT: Final = 16.0
"""The logit beyond which float32 can't distinguish a probability from one."""

_FACTORS = 5  # A product of this many odds fits in float32, and they then share one logarithm.

Array = NDArray[Any]


def softmax(logits: Array, axis: int = 0) -> Array:
    """Compute the softmax, without SciPy's input checks, which would slow a small network."""
    odds = np.exp(logits - logits.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return np.asarray(odds)


def sigmoid(logits: Array, out: Array) -> Array:
    """Write the sigmoid to `out`, overwriting `logits`. This is many times faster than SciPy's."""
    odds = cv2.exp(np.minimum(np.negative(logits, out=logits), MAX_LOGIT, out=logits), logits)
    return np.asarray(np.divide(1, np.add(odds, 1, out=odds), out=out))


def entropy(probability: Array, axis: int = 0) -> Array:
    """Return the entropy in nats over an axis of classes."""
    if probability.shape[axis] == 1:
        probability = np.concatenate([1 - probability, probability], axis)
    return np.asarray(-(probability * np.log(probability + 1e-30)).sum(axis))


def mean_and_information(logits: Iterable[Array]) -> tuple[Array, Array]:
    """Summarize MC dropout passes.

    Args:
        logits: Batches of shape (passes, classes, ...). They may be overwritten.

    Returns:
        The mean probability (classes, ...), and the mutual information (...) in nats: the entropy
        of that mean minus the mean entropy of the individual passes.
    """
    passes = 0
    total: Any = 0
    entropies: Any = 0
    for batch in logits:
        if batch.shape[1] == 1:  # Two classes need only one exponential for each pass.
            rows = batch.clip(-MAX_LOGIT, MAX_LOGIT, out=batch).reshape(len(batch), -1)
            odds = cv2.exp(rows).reshape(batch.shape)
            probability = np.divide(odds, sums := odds + 1, out=odds)
            for group in chunks(len(batch), _FACTORS):
                entropies += np.log(sums[group].prod(axis=(0, 1)))
            entropies -= np.einsum("tk...,tk...->...", probability, batch)
        else:
            # Indexing by pixel leaves the classes last in memory, where reducing them is slow.
            probability = softmax(np.ascontiguousarray(batch), axis=1)
            entropies += entropy(probability, axis=1).sum(axis=0)
        passes, total = passes + len(batch), total + probability.sum(axis=0)
    mean = np.minimum(total / passes, 1)
    return mean, np.maximum(entropy(mean) - entropies / passes, 0)
