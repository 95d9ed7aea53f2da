"""What classification asks of a model."""

from typing import Final, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import DeckPreprocessing, ModelSpec
from edgedeck.tasks.classification.readings import Readings
from edgedeck.tasks.model import Masks

VIEWS: Final = np.array([[True, True], [True, False], [False, True]])
"""The sensors in use: both, radar alone, thermal alone."""


class Outputs(NamedTuple):
    """A model's outputs for N readings."""

    logits: NDArray[np.float32]
    """(N, views, classes), without dropout."""
    passes: NDArray[np.float32]
    """(passes, N, classes): the logits under each mask, with every sensor that is present."""
    variance: NDArray[np.float32]
    """(N, classes): of the noise on each logit."""
    radar_reliance: NDArray[np.float32]


class ReadingModel(Protocol):
    """A model of preprocessed readings."""

    def logits(self, readings: Readings) -> NDArray[np.float32]:
        """(N, views, classes)."""

    def mc_logits(self, readings: Readings, masks: Masks, views: int = 1) -> Outputs:
        """The outputs in the first `views`, and under each mask."""


def deck_preprocessing(spec: ModelSpec) -> DeckPreprocessing:
    assert isinstance(spec.preprocessing, DeckPreprocessing)
    return spec.preprocessing


def in_each_view(present: NDArray[np.bool_]) -> list[NDArray[np.bool_]]:
    """The sensors that each view leaves a reading. One that it would leave none keeps its own."""
    return [np.where((present & v).any(axis=1, keepdims=True), present & v, present) for v in VIEWS]
