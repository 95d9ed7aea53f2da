"""Defines the interface that the classification task requires of a model."""

from typing import Final, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import DeckPreprocessing, ModelSpec
from edgedeck.tasks.delamination.readings import Readings
from edgedeck.tasks.model import Masks

VIEWS: Final = np.array([[True, True], [True, False], [False, True]])
"""The combinations of (radar, thermal) that a model runs with: both, radar only, thermal only."""


class Outputs(NamedTuple):
    """A model's outputs for N readings."""

    logits: NDArray[np.float32]
    """The logits without dropout (N, views, classes)."""
    passes: NDArray[np.float32]
    """The logits under each dropout mask (passes, N, classes), using all available sensors."""
    variance: NDArray[np.float32]
    """The predicted variance of the noise on each logit (N, classes)."""
    radar_reliance: NDArray[np.float32]


class ReadingModel(Protocol):
    """A model that takes preprocessed readings."""

    def logits(self, readings: Readings) -> NDArray[np.float32]:
        """Return the logits (N, views, classes)."""

    def mc_logits(self, readings: Readings, masks: Masks, views: int = 1) -> Outputs:
        """Return the outputs for the first `views` views, and the logits under each mask."""


def deck_preprocessing(spec: ModelSpec) -> DeckPreprocessing:
    assert isinstance(spec.preprocessing, DeckPreprocessing)
    return spec.preprocessing


def in_each_view(present: NDArray[np.bool_]) -> list[NDArray[np.bool_]]:
    """Return, for each view, a mask (N, 2) of the sensors that each reading uses in it.

    If a view would leave a reading with no sensor, the reading keeps the sensors that it has.
    """
    return [np.where((present & v).any(axis=1, keepdims=True), present & v, present) for v in VIEWS]
