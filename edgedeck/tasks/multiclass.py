"""Decisions, MC dropout and scores for any number of classes. Arrays have the class first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, special

from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import ECE_BINS, calibration_gaps, ece, fit_temperature, top_label
from edgedeck.metrics.confusion import as_scores, confusion_matrix, f1, f_score, macro_f1, ratio
from edgedeck.store.records import Decision, Scores
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.model import Prediction, Predictor
from edgedeck.tasks.observation import UNKNOWN, Observation, Predictions

RULES: Final = ("f1",)
MAX_CLASSES: Final = 250
"""Labels are bytes, and the gate keeps a confusion matrix for each group."""

_TEMPERATURES = np.geomspace(0.05, 20, 81)
_SHIFTS = np.linspace(-4, 4, 33)
_MIN_SAMPLES = 10


def softmax(logits: NDArray[Any], axis: int = 0) -> NDArray[Any]:
    """Probabilities from logits. SciPy's checks would show in the time of a small network."""
    odds = np.exp(logits - logits.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return np.asarray(odds)


@dataclass(frozen=True)
class ClassPrediction(Prediction):
    """For each sample or pixel: `probability` with the classes last, `epistemic` and `label`."""

    label: NDArray[np.uint8]
    """The number of the class whose probability is the largest multiple of its threshold."""


def check_classes(spec: ModelSpec) -> None:
    if len(spec.classes) > MAX_CLASSES:
        raise EdgedeckError(
            f"The model has {len(spec.classes)} classes, over the gate's limit of {MAX_CLASSES}."
        )


def minority(spec: ModelSpec, counts: NDArray[Any]) -> tuple[str, ...]:
    """The classes that the gate guards: those named, or else all but the commonest."""
    return tuple(spec.minority or np.delete(spec.classes, counts.argmax()).tolist())


def decide(probability: NDArray[Any], predictor: Predictor) -> NDArray[np.uint8]:
    """The class whose probability is the largest multiple of its threshold.

    The thresholds add up to one, so with two classes that is the plain rule.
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


def mean_and_information(logits: Iterable[NDArray[Any]]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The mean probability and the mutual information of batches (passes, classes, ...)."""
    passes = 0
    total: Any = 0
    entropy: Any = 0
    for batch in logits:
        probability = softmax(batch, axis=1)
        passes, total = passes + len(batch), total + probability.sum(axis=0)
        entropy += special.entr(probability).sum(axis=(0, 1))
    mean = total / passes
    return mean, np.maximum(special.entr(mean).sum(axis=0) - entropy / passes, 0)


def fit_decision(
    logits: NDArray[Any], truth: NDArray[Any], classes: Sequence[str], weights: NDArray[Any]
) -> Decision:
    """Fits the temperature, then each class's threshold in turn, for the best macro-F1."""
    correct = truth[:, None] == np.arange(len(classes))
    # Platt's smoothing: with no error to go by, the likeliest temperature is that of certainty.
    doubt = 1 / (len(truth) + 2)
    rows, allowed = np.vstack([logits.T, logits.T]), np.vstack([correct, ~correct])
    counts = np.concatenate([(1 - doubt) * weights, doubt * weights])
    temperature = fit_temperature(rows, allowed, _TEMPERATURES, counts)
    if (logits.argmax(axis=0) == truth).all():  # Nothing shows that it is too sure.
        temperature = min(temperature, 1)
    scores, shifts = logits / temperature, np.zeros(len(classes))
    actual = np.bincount(truth, weights, len(classes))

    def score(label: NDArray[Any]) -> float:
        hits = np.bincount(label, weights * (label == truth), len(classes))
        return float(f_score(hits, np.bincount(label, weights, len(classes)), actual)[held].mean())

    held = actual > 0
    for index in np.flatnonzero(correct.sum(axis=0) >= _MIN_SAMPLES):
        if index == actual.argmax():
            continue
        others = scores + shifts[:, None]
        others[index] = -np.inf
        rival, lead = others.argmax(axis=0), scores[index] - others.max(axis=0)
        tried = [score(np.where(lead + shift >= 0, index, rival)) for shift in _SHIFTS]
        # Smoothed, so that one lucky sample doesn't place a threshold; ties go towards no shift.
        smooth = ndimage.gaussian_filter1d(tried, 3, mode="nearest") - 2e-3 * _SHIFTS**2
        shifts[index] = _SHIFTS[smooth.argmax()]
    thresholds = dict(zip(classes, softmax(-shifts).tolist(), strict=True))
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
