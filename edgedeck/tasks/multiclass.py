"""Fits decisions and computes scores for any number of classes, with the class axis first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import ECE_BINS, calibration_gaps, ece, fit_temperature, top_label
from edgedeck.metrics.confusion import as_scores, confusion_matrix, f1, f_score, macro_f1, ratio
from edgedeck.store.records import Decision, Scores
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.model import Prediction, Predictor
from edgedeck.tasks.observation import UNKNOWN, Observation, Predictions
from edgedeck.tasks.thresholds import search_thresholds
from edgedeck.tasks.uncertainty import softmax

RULES: Final = ("f1",)
MAX_CLASSES: Final = 250
"""The limit on classes. Labels are uint8, and the gate keeps a confusion matrix per group."""

_TEMPERATURES = np.geomspace(0.05, 20, 81)
_MIN_SAMPLES = 10


@dataclass(frozen=True)
class ClassPrediction(Prediction):
    """A prediction for each sample or pixel. `probability` has the classes on its last axis."""

    label: NDArray[np.uint8]
    """The index of the class with the highest ratio of probability to threshold."""


def check_classes(spec: ModelSpec) -> None:
    if len(spec.classes) > MAX_CLASSES:
        raise EdgedeckError(
            f"The model has {len(spec.classes)} classes, over the gate's limit of {MAX_CLASSES}."
        )


def minority(spec: ModelSpec, counts: NDArray[Any]) -> tuple[str, ...]:
    """Return the classes whose F1 the gate checks: `spec.minority`, or all but the commonest."""
    return tuple(spec.minority or np.delete(spec.classes, counts.argmax()).tolist())


def decide(probability: NDArray[Any], predictor: Predictor) -> NDArray[np.uint8]:
    """Choose the class with the highest ratio of probability to threshold.

    The thresholds sum to one, so with two classes this is ordinary thresholding.

    Args:
        probability: Calibrated probabilities (classes, ...).
        predictor: The predictor whose thresholds apply.

    Returns:
        Class indices (...).
    """
    thresholds = [predictor.decision.thresholds[name] for name in predictor.spec.classes]
    if probability[0].size < len(probability):
        return np.asarray((probability.T / thresholds).argmax(axis=-1).T, np.uint8)
    best, label = probability[0] / thresholds[0], np.zeros(probability.shape[1:], np.uint8)
    for index in range(1, len(probability)):  # argmax over the first axis is many times slower.
        score = probability[index] / thresholds[index]
        np.copyto(label, np.uint8(index), where=score > best)
        np.maximum(best, score, out=best)
    return label


def fit_decision(
    logits: NDArray[Any], truth: NDArray[Any], classes: Sequence[str], weights: NDArray[Any]
) -> Decision:
    """Fit the temperature, and then each class's threshold in turn to maximize macro-F1.

    Args:
        logits: Raw logits (classes, N).
        truth: True class indices (N,).
        classes: The class names.
        weights: The weight of each sample (N,).

    Returns:
        The temperature, and a threshold for each class. The thresholds sum to one.
    """
    correct = truth[:, None] == np.arange(len(classes))
    # Smooth the targets as Platt does. Otherwise error-free data drives the temperature to zero.
    smoothing = 1 / (len(truth) + 2)
    rows, allowed = np.vstack([logits.T, logits.T]), np.vstack([correct, ~correct])
    counts = np.concatenate([(1 - smoothing) * weights, smoothing * weights])
    temperature = fit_temperature(rows, allowed, _TEMPERATURES, counts)
    if (logits.argmax(axis=0) == truth).all():  # There is no evidence of overconfidence.
        temperature = min(temperature, 1)
    scores, actual = logits / temperature, np.bincount(truth, weights, len(classes))

    def macro_f1_at(log_thresholds: NDArray[Any]) -> float:
        label = (scores.T - log_thresholds).argmax(axis=1)
        hits = np.bincount(label, weights * (label == truth), len(classes))
        predicted = np.bincount(label, weights, len(classes))
        return float(f_score(hits, predicted, actual)[actual > 0].mean())

    samples = correct.sum(axis=0)
    samples[(samples < _MIN_SAMPLES) | (np.arange(len(classes)) == actual.argmax())] = 0
    shares = softmax(search_thresholds(macro_f1_at, samples)).clip(1e-6, 1 - 1e-6)
    thresholds = dict(zip(classes, shares.tolist(), strict=True))
    return Decision(temperature=temperature, thresholds=thresholds, rule=RULES[0])


class ClassScorer:
    """Accumulates accuracy, F1 and ECE in fixed memory."""

    def __init__(self, classes: Sequence[str], min_probability: float = 0) -> None:
        self._classes, self._min_probability = classes, min_probability
        self._confusion = np.zeros((len(classes), len(classes)))
        self._gaps, self._binned = np.zeros(ECE_BINS), 0

    def add(self, seen: Observation, predictions: Predictions) -> None:
        known = seen.truth != UNKNOWN
        truth, probability = seen.truth[known], predictions.probability[known]
        self._confusion += confusion_matrix(truth, predictions.label[known], len(self._classes))
        self._confusion[:, 0] += seen.background
        binned = probability[:, 1:].sum(axis=1) >= self._min_probability
        self._gaps += calibration_gaps(*top_label(probability[binned], truth[binned]))
        self._binned += int(np.count_nonzero(binned))

    def scores(self) -> Scores:
        confusion = self._confusion
        scores = {"accuracy": ratio(confusion.trace(), confusion.sum()), "f1": macro_f1(confusion)}
        scores |= {f"f1_{name}": x for name, x in zip(self._classes, f1(confusion), strict=True)}
        return as_scores(scores | {"ece": ece(self._gaps, self._binned)})
