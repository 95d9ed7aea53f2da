"""Several graphs' answers on the same places, in the form that the gate counts for any task."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample

UNKNOWN: Final = 255
"""The truth of a place whose label names none of the rubric's classes."""


@dataclass(frozen=True)
class Rubric:
    """How a task's answers are marked."""

    classes: tuple[str, ...]
    """The first is sound concrete. Each of the others has its F1 checked."""
    place: str
    group: str
    """The words for what gets an answer, and for what is independent of its like."""
    macro: bool
    """Whether every class counts, or the task is only to find the second."""
    judged_from: float = 0
    """Calibration and uncertainty are judged where either model gives a defect this much."""
    sensors: tuple[str, ...] = ()
    """Those that are also judged alone."""
    unlabelled: tuple[str, ...] = ()
    """Classes that the model tells apart, and these labels don't."""


@dataclass(frozen=True)
class Answers:
    """One graph's answers on N places."""

    probability: NDArray[np.float32]
    """(N, classes), from the pass without dropout."""
    averaged: NDArray[np.float32]
    """(N, classes), the mean of the dropout passes."""
    epistemic: NDArray[np.float32]
    decided: NDArray[np.uint8]
    alone: Mapping[str, NDArray[np.uint8]] = field(default_factory=dict)
    """The decision from each sensor alone; UNKNOWN where a place doesn't have them all."""

    @property
    def finite(self) -> bool:
        return all(np.isfinite(x).all() for x in (self.probability, self.averaged, self.epistemic))


@dataclass(frozen=True)
class Observation:
    """A sample, or a piece of a large one."""

    sample: Sample
    places: NDArray[Any]
    """(N, 2) rows and columns of a photo, or (N, 1) traces of a file."""
    truth: NDArray[np.uint8]
    answers: Mapping[str, Answers]
    plain: NDArray[np.int64]
    """By true class, the places that aren't among the N because every graph is sure of them."""
