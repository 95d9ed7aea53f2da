"""MC dropout on a tile: from the passes' logits to their mean and their mutual information."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.tiling import Box

MAX_LOGIT: Final = 16.0
"""Past this, float32 can't tell a probability from one."""

Logits = NDArray[np.float32]


class McLogits:
    """A tile's logits without dropout and under each mask, after the shared layers have run.

    `head` runs the rest under a mask, or under None for no dropout. A model that can sample
    single pixels overrides the last two methods.
    """

    def __init__(self, head: Callable[[Any], Logits], masks: NDArray[Any]) -> None:
        self.head, self.masks = head, masks

    @cached_property
    def logits(self) -> Logits:
        """(H, W), without dropout."""
        return self.head(None)

    def fill_epistemic(self, box: Box, out: NDArray[np.float32]) -> None:
        """Writes the mutual information within `box` to `out`, which holds zeros."""
        out[:] = self._summary(box)[1]

    def at(self, pixels: NDArray[np.intp]) -> tuple[NDArray[Any], NDArray[Any]]:
        """The mean probability and the mutual information at rows and columns (2, N)."""
        return self._summary(tuple(pixels))

    def _summary(self, where: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        return mean_and_information(-self.head(mask)[where][None] for mask in self.masks)


def mean_and_information(negative_logits: Iterable[Logits]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The passes' mean probability, and its entropy less the mean of their own.

    The passes come in batches (passes, ...), which are overwritten, so memory stays level.
    """
    passes = 0
    sound: Any = 0
    entropy: Any = 0
    for batch in negative_logits:
        rows = batch.clip(-MAX_LOGIT, MAX_LOGIT, out=batch).reshape(len(batch), -1)
        odds = cv2.exp(rows).reshape(batch.shape)
        total = odds + 1
        each = np.divide(odds, total, out=odds)
        entropy += np.log(total, out=total).sum(axis=0) - np.einsum("t...,t...->...", each, batch)
        passes, sound = passes + len(batch), sound + each.sum(axis=0)
    mean = (sound / passes).clip(1e-7, 1 - 1e-7)
    of_mean = -mean * np.log(mean) - (1 - mean) * np.log(1 - mean)
    return 1 - mean, np.maximum(of_mean - entropy / passes, 0)


def sigmoid(logits: Logits, out: NDArray[np.float32]) -> NDArray[np.float32]:
    """Writes the probabilities to `out`, and overwrites `logits`. SciPy's is many times slower."""
    odds = cv2.exp(np.minimum(np.negative(logits, out=logits), MAX_LOGIT, out=logits), logits)
    return np.divide(1, np.add(odds, 1, out=odds), out=out)
