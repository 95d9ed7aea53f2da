"""Holds several models' predictions on the same data, in a form that every task can score."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample

UNKNOWN: Final = 255
"""The ground-truth value of a label that belongs to none of the scored classes."""


@dataclass(frozen=True)
class MetricSpec:
    """The classes and metrics that the gate compares."""

    classes: tuple[str, ...]
    unit: str
    """The word for the thing that gets a prediction, such as "pixel"."""
    group: str
    """The word for a statistically independent group of them, such as "photo"."""
    macro: bool
    """Whether metrics are averaged over all classes. If not, only the second class is scored."""
    min_probability: float = 0
    """The least defect probability, in either model, for calibration and uncertainty checks."""
    sensors: tuple[str, ...] = ()
    """The sensors that are also evaluated on their own."""
    mc_dropout: bool = True
    minority: tuple[str, ...] = ()
    """The classes whose F1 is checked. If empty, all but the first are checked."""

    @property
    def has_background(self) -> bool:
        """Whether the first class is a background whose positions are counted but not listed."""
        return self.min_probability > 0

    @property
    def guarded(self) -> list[tuple[int, str]]:
        """The index and name of each class whose F1 is checked."""
        return [(self.classes.index(name), name) for name in self.minority or self.classes[1:]]


@dataclass(frozen=True)
class Predictions:
    """One model's predictions at N positions."""

    probability: NDArray[np.float32]
    """The probabilities (N, classes) from the pass without dropout."""
    mc_mean: NDArray[np.float32]
    """The mean (N, classes) over the MC dropout passes, or `probability` if there were none."""
    epistemic: NDArray[np.float32]
    label: NDArray[np.uint8]
    by_sensor: Mapping[str, NDArray[np.uint8]] = field(default_factory=dict)
    """The label predicted from each sensor alone. It is UNKNOWN where any sensor is missing."""

    @property
    def finite(self) -> bool:
        return all(np.isfinite(x).all() for x in (self.probability, self.mc_mean, self.epistemic))


@dataclass(frozen=True)
class Observation:
    """The ground truth and each model's predictions for a sample, or for part of a large one."""

    sample: Sample
    positions: NDArray[Any]
    """The rows and columns (N, 2) in a photo, or the trace indices (N, 1) in a file."""
    truth: NDArray[np.uint8]
    predictions: Mapping[str, Predictions]
    background: NDArray[np.int64]
    """By true class, the number of unlisted positions that all models confidently call sound."""
