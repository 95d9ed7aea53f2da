"""From logits to probabilities, labels and uncertainty; and the fitting of their decision."""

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
from edgedeck.tasks.classification.model import VIEWS
from edgedeck.tasks.observation import UNKNOWN
from edgedeck.tasks.thresholds import search_thresholds
from edgedeck.tasks.uncertainty import entropy, mean_and_information, softmax

RULES: Final = ("f1",)

_MISSING_SENSOR = (None, "thermal", "radar")  # In each view.
_TEMPERATURES = np.geomspace(0.2, 5, 161)
_MIN_SAMPLES = 50

_NOISE_DRAWS = 32


class RowDecision:
    """A decision as it applies to N rows, each under the view that suits its sensors."""

    def __init__(self, decision: Decision, present: NDArray[np.bool_]) -> None:
        views = [decision.without.get(sensor or "", decision) for sensor in _MISSING_SENSOR]
        table = [[d.temperature, *map(d.thresholds.__getitem__, CLASSES[SHALLOW:])] for d in views]
        rows = np.array(table, np.float32)[~present[:, 1] + 2 * ~present[:, 0]]
        self.temperature, self.thresholds = rows[:, :1], rows[:, 1:]

    def probability(self, logits: NDArray[Any]) -> NDArray[np.float32]:
        """Calibrated probabilities from logits (..., N, classes)."""
        return np.asarray(softmax(logits / self.temperature, axis=-1))

    def summary(self, passes: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return the mean probability and the mutual information of logits (T, N, classes)."""
        mean, information = mean_and_information([(passes / self.temperature).mT])
        return mean.T, information

    def label(self, probability: NDArray[Any]) -> Labels:
        return decide(probability, self.thresholds)


def decide(probability: NDArray[Any], thresholds: NDArray[Any]) -> Labels:
    """Labels a row delaminated where shallow's and deep's shares of their thresholds add up to 1.

    Either is enough alone, and doubt about the depth doesn't hide a defect.
    """
    shallow, deep = (probability[:, SHALLOW:] / thresholds).T
    depth = np.where(deep > shallow, np.uint8(DEEP), np.uint8(SHALLOW))
    return np.where(shallow + deep >= 1, depth, np.uint8(INTACT))


def as_truth(labels: Labels, classes: int) -> Labels:
    """The labels as indices of that many scored classes, or UNKNOWN where they name none."""
    unknown = labels >= UNKNOWN_DEPTH if classes == len(CLASSES) else labels > UNKNOWN_DEPTH
    return np.where(unknown, np.uint8(UNKNOWN), np.minimum(labels, classes - 1))


def fit_decision(
    logits: NDArray[Any], present: NDArray[np.bool_], labels: Labels, rule: str
) -> Decision:
    """Fits a decision for each view with enough samples. One without borrows the first one's."""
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

    # Labels without a depth give shallow and deep one threshold.
    best = search_thresholds(macro_f1_at, np.bincount(truth, minlength=classes)[1:])
    thresholds = dict(zip(CLASSES[SHALLOW:], np.resize(expit(best), 2).tolist(), strict=True))
    return Decision(temperature=temperature, thresholds=thresholds, rule=rule)


def noise_entropy(
    logits: NDArray[Any], variance: NDArray[Any], decision: RowDecision
) -> NDArray[np.float32]:
    """Aleatoric uncertainty (N,): the mean entropy under noise of this variance on the logits."""
    spread = np.sqrt(np.maximum(variance, 0))  # OpenVINO's softplus can round below zero.
    noisy = decision.probability(logits + spread * _noise(logits.shape[1]))
    return np.asarray(entropy(noisy, axis=-1).mean(axis=0))


@cache
def _noise(classes: int) -> NDArray[np.float32]:
    """Pairs of opposite draws, the same for every sample, so that no seed moves the result."""
    half = np.random.default_rng(0).standard_normal((_NOISE_DRAWS // 2, 1, classes))
    return np.asarray(np.concatenate([half, -half]) / np.sqrt((half**2).mean(0)), np.float32)
