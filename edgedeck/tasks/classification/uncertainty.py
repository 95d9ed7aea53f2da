"""Epistemic and aleatoric uncertainty of class probabilities, in nats."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.classification.decision import RowDecision

_NOISE_DRAWS = 32


def mutual_information(passes: NDArray[Any]) -> NDArray[np.float32]:
    """Epistemic uncertainty (N,) from probabilities (passes, N, classes). Zero with no passes."""
    if not len(passes):
        return np.zeros(passes.shape[1], np.float32)
    return np.asarray(np.maximum(_entropy(passes.mean(axis=0)) - _entropy(passes).mean(axis=0), 0))


def noise_entropy(
    logits: NDArray[Any], variance: NDArray[Any], decision: RowDecision
) -> NDArray[np.float32]:
    """Aleatoric uncertainty (N,): the mean entropy under noise of this variance on the logits."""
    spread = np.sqrt(np.maximum(variance, 0))  # OpenVINO's softplus can round below zero.
    noisy = decision.probability(logits + spread * _noise(logits.shape[1]))
    return np.asarray(_entropy(noisy).mean(axis=0))


def _entropy(probability: NDArray[Any]) -> NDArray[np.float32]:
    return np.asarray(-(probability * np.log(probability + 1e-30)).sum(axis=-1), np.float32)


@cache
def _noise(classes: int) -> NDArray[np.float32]:
    """Pairs of opposite draws, the same for every sample, so that no seed moves the result."""
    half = np.random.default_rng(0).standard_normal((_NOISE_DRAWS // 2, 1, classes))
    return np.asarray(np.concatenate([half, -half]) / np.sqrt((half**2).mean(0)), np.float32)
