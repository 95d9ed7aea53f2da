"""Computes Monte Carlo (MC) dropout passes on one tile."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.tiling import Box
from edgedeck.tasks.uncertainty import mean_and_information

Logits = NDArray[np.float32]
"""Log odds (H, W) for two classes, or logits (classes, H, W) for more."""


class McLogits:
    """Computes a tile's logits with and without dropout, after the shared layers have run.

    `head` runs the remaining layers under a dropout mask, or without dropout if given None. A
    subclass that can sample individual pixels overrides `fill_epistemic` and `at`.
    """

    def __init__(self, head: Callable[[Any], Logits], masks: NDArray[Any]) -> None:
        self.head, self.masks = head, masks

    @cached_property
    def logits(self) -> Logits:
        return self.head(None)

    def fill_epistemic(self, box: Box, out: NDArray[np.float32]) -> None:
        """Write the mutual information within `box` to `out`, which holds zeros."""
        out[:] = self._summary(box)[1]

    def at(self, pixels: NDArray[np.intp]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return the mean probability (planes, N) and the mutual information at pixels (2, N)."""
        return self._summary(tuple(pixels))

    def _summary(self, where: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        return mean_and_information(planes(self.head(mask))[None, :, *where] for mask in self.masks)


def planes(logits: Logits) -> Logits:
    """Return logits as (planes, H, W), where two classes have one plane."""
    return logits.reshape(-1, *logits.shape[-2:])
