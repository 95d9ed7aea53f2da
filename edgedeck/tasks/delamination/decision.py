"""Converts logits to probabilities, labels and uncertainty, and fits the decision that does so."""

from functools import cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import fit_temperature
from edgedeck.metrics.confusion import confusion_matrix, macro_f1
from edgedeck.sensors.labels import deck
from edgedeck.sensors.labels.deck import CLASSES, DEEP, INTACT, SHALLOW, UNKNOWN_DEPTH, Labels
from edgedeck.store.records import Decision
from edgedeck.tasks.delamination.model import VIEWS
from edgedeck.tasks.observation import UNKNOWN
from edgedeck.tasks.thresholds import search_thresholds
from edgedeck.tasks.uncertainty import entropy, mean_and_information, softmax

RULES: Final = ("f1",)

_MISSING_SENSOR = (None, "thermal", "radar")  # For each of VIEWS.
_TEMPERATURES = np.geomspace(0.2, 5, 161)
_MIN_SAMPLES = 50

_NOISE_DRAWS = 32


class RowDecision:
    """Applies a decision to N rows, using the temperature and thresholds for each row's sensors."""

    def __init__(self, decision: Decision, present: NDArray[np.bool_]) -> None:
        views = [decision.without.get(sensor or "", decision) for sensor in _MISSING_SENSOR]
        table = [[d.temperature, *map(d.thresholds.__getitem__, CLASSES[SHALLOW:])] for d in views]
        rows = np.array(table, np.float32)[~present[:, 1] + 2 * ~present[:, 0]]
        self.temperature, self.thresholds = rows[:, :1], rows[:, 1:]

    def probability(self, logits: NDArray[Any]) -> NDArray[np.float32]:
        """Return calibrated probabilities for logits (..., N, classes)."""
        return np.asarray(softmax(logits / self.temperature, axis=-1))

    def summary(self, passes: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return the mean probability and the mutual information of logits (T, N, classes)."""
        mean, information = mean_and_information([(passes / self.temperature).mT])
        return mean.T, information

    def label(self, probability: NDArray[Any]) -> Labels:
        return decide(probability, self.thresholds)


def decide(probability: NDArray[Any], thresholds: NDArray[Any]) -> Labels:
    """Label each row as intact, shallow or deep.

    A row is delaminated if its shallow and deep probabilities, each divided by its threshold, sum
    to at least 1. Either class can reach that alone, and uncertainty about the depth doesn't hide a
    defect.

    Args:
        probability: Calibrated probabilities (N, 3).
        thresholds: The shallow and deep thresholds, (2,) or (N, 2).

    Returns:
        The labels (N,).
    """
    shallow, deep = (probability[:, SHALLOW:] / thresholds).T
    depth = np.where(deep > shallow, np.uint8(DEEP), np.uint8(SHALLOW))
    return np.where(shallow + deep >= 1, depth, np.uint8(INTACT))


def as_truth(labels: Labels, classes: int) -> Labels:
    """Convert labels to indices of the scored classes, or to UNKNOWN where none applies."""
    unknown = labels >= UNKNOWN_DEPTH if classes == len(CLASSES) else labels > UNKNOWN_DEPTH
    return np.where(unknown, np.uint8(UNKNOWN), np.minimum(labels, classes - 1))


def fit_decision(
    logits: NDArray[Any], present: NDArray[np.bool_], labels: Labels, rule: str
) -> Decision:
    """Fit a temperature and thresholds for each view (sensor combination) with enough samples.

    A view with too few samples uses the decision of the first view that was fitted.

    Args:
        logits: Raw logits (N, views, classes).
        present: Whether each row has radar and thermal data (N, 2).
        labels: The true labels (N,).
        rule: The name of the threshold rule, which is stored in the decision.

    Returns:
        The decision, with the single-sensor decisions in its `without` field.

    Raises:
        EdgedeckError: If no view has enough samples, including both intact and delaminated ones.
    """
    fitted = {}
    for view, sensor in enumerate(_MISSING_SENSOR):
        usable = (present >= VIEWS[view]).all(axis=1)
        enough = usable.sum() >= min(_MIN_SAMPLES, len(labels) / 2)
        if enough and 0 < np.count_nonzero(labels[usable]) < usable.sum():
            fitted[sensor] = _fit(logits[usable, view].astype(np.float64), labels[usable], rule)
    if not fitted:
        raise EdgedeckError(
            "The calibrate split needs both intact and delaminated samples to fit thresholds on. "
            "Choose its decks with a subfolder named calibrate."
        )
    without = {sensor: decision for sensor, decision in fitted.items() if sensor}
    return next(iter(fitted.values())).model_copy(update={"without": without})


def _fit(logits: NDArray[Any], labels: Labels, rule: str) -> Decision:
    temperature = fit_temperature(logits, deck.allowed_classes(labels), _TEMPERATURES)
    classes = len(deck.scored_classes(labels))
    truth = as_truth(labels, classes)
    probability = softmax(logits[truth != UNKNOWN] / temperature, axis=1)
    truth = truth[truth != UNKNOWN]

    def macro_f1_at(log_odds: NDArray[Any]) -> float:
        predicted = decide(probability, np.resize(expit(log_odds), 2))
        return float(macro_f1(confusion_matrix(truth, np.minimum(predicted, classes - 1), classes)))

    # If the labels have no depths, shallow and deep share one threshold.
    best = search_thresholds(macro_f1_at, np.bincount(truth, minlength=classes)[1:])
    thresholds = dict(zip(CLASSES[SHALLOW:], np.resize(expit(best), 2).tolist(), strict=True))
    return Decision(temperature=temperature, thresholds=thresholds, rule=rule)


def noise_entropy(
    logits: NDArray[Any], variance: NDArray[Any], decision: RowDecision
) -> NDArray[np.float32]:
    """Compute the aleatoric uncertainty: the mean entropy under Gaussian noise on the logits.

    Args:
        logits: Raw logits (N, classes).
        variance: The predicted variance of each logit (N, classes).
        decision: The calibration for these rows.

    Returns:
        The entropy (N,), in nats.
    """
    spread = np.sqrt(np.maximum(variance, 0))  # OpenVINO's softplus can round below zero.
    noisy = decision.probability(logits + spread * _noise(logits.shape[1]))
    return np.asarray(entropy(noisy, axis=-1).mean(axis=0))


@cache
def _noise(classes: int) -> NDArray[np.float32]:
    """Return fixed antithetic normal draws, so that the result doesn't depend on a seed."""
    half = np.random.default_rng(0).standard_normal((_NOISE_DRAWS // 2, 1, classes))
    return np.asarray(np.concatenate([half, -half]) / np.sqrt((half**2).mean(0)), np.float32)
