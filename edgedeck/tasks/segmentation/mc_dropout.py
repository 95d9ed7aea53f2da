"""MC dropout on a tile."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.tiling import Box
from edgedeck.tasks.uncertainty import mean_and_information

Logits = NDArray[np.float32]
"""(H, W) log odds with two classes, and (classes, H, W) with more."""


class McLogits:
    """A tile's logits without dropout and under each mask, after the shared layers have run.

    `head` runs the rest under a mask, or under None for no dropout. A model that can sample
    single pixels overrides the last two methods.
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
