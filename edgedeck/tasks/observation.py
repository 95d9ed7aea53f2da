"""Several models' predictions on the same data, in the form that is scored for any task."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample

UNKNOWN: Final = 255
"""The truth where a label names none of the classes that are compared."""


@dataclass(frozen=True)
class MetricSpec:
    """The classes and metrics that the gate compares."""

    classes: tuple[str, ...]
    unit: str
    group: str
    """The words for what gets a prediction, and for what is independent of its like."""
    macro: bool
    """Whether every class counts, or the task is only to find the second."""
    min_probability: float = 0
    """Calibration and uncertainty are judged where either model gives a defect this much."""
    sensors: tuple[str, ...] = ()
    """Those that are also judged alone."""
    mc_dropout: bool = True
    minority: tuple[str, ...] = ()
    """The classes whose F1 is checked. With none, it is all but the first."""

    @property
    def has_background(self) -> bool:
        """Whether the first class is a background that is only counted, as in segmentation."""
        return self.min_probability > 0

    @property
    def guarded(self) -> list[tuple[int, str]]:
        return [(self.classes.index(name), name) for name in self.minority or self.classes[1:]]


@dataclass(frozen=True)
class Predictions:
    """One model's predictions at N positions."""

    probability: NDArray[np.float32]
    """(N, classes), from the pass without dropout."""
    mc_mean: NDArray[np.float32]
    """(N, classes), the mean of the MC dropout passes. With none, it is `probability`."""
    epistemic: NDArray[np.float32]
    label: NDArray[np.uint8]
    by_sensor: Mapping[str, NDArray[np.uint8]] = field(default_factory=dict)
    """The label from each sensor alone; UNKNOWN where a position doesn't have them all."""

    @property
    def finite(self) -> bool:
        return all(np.isfinite(x).all() for x in (self.probability, self.mc_mean, self.epistemic))


@dataclass(frozen=True)
class Observation:
    """The truth and each model's predictions on a sample, or on a piece of a large one."""

    sample: Sample
    positions: NDArray[Any]
    """(N, 2) rows and columns of a photo, or (N, 1) traces of a file."""
    truth: NDArray[np.uint8]
    predictions: Mapping[str, Predictions]
    background: NDArray[np.int64]
    """By true class, how many more positions every model is sure are sound."""
