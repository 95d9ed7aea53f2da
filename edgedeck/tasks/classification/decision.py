"""From logits to probabilities and labels, and the fitting of temperature and thresholds."""

from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import fit_temperature
from edgedeck.metrics.confusion import confusion_matrix, macro_f1
from edgedeck.sensors.labels.deck import (
    CLASSES,
    DEEP,
    INTACT,
    SHALLOW,
    UNKNOWN_DEPTH,
    Labels,
    allowed_classes,
)
from edgedeck.store.records import Decision
from edgedeck.tasks.classification.model import VIEWS
from edgedeck.tasks.observation import UNKNOWN

RULES: Final = ("f1",)

_MISSING_SENSOR = (None, "thermal", "radar")  # In each view.
_TEMPERATURES = np.geomspace(0.2, 5, 161)
_THRESHOLDS = np.linspace(0.05, 0.95, 37)
_MIN_SAMPLES = 50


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

    def label(self, probability: NDArray[Any]) -> Labels:
        return decide(probability, self.thresholds)


def decide(probability: NDArray[Any], thresholds: NDArray[Any]) -> Labels:
    """Labels a row delaminated where shallow's and deep's shares of their thresholds add up to 1.

    Either is enough alone, and doubt about the depth doesn't hide a defect.
    """
    shallow, deep = (probability[:, SHALLOW:] / thresholds).T
    depth = np.where(deep > shallow, np.uint8(DEEP), np.uint8(SHALLOW))
    return np.where(shallow + deep >= 1, depth, np.uint8(INTACT))


def scored_classes(labels: Labels) -> tuple[str, ...]:
    """The classes that these labels tell apart: by depth only if most defects have one."""
    by_depth = 2 * np.count_nonzero(labels == UNKNOWN_DEPTH) <= np.count_nonzero(labels)
    return CLASSES if by_depth else ("intact", "delaminated")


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
    temperature = fit_temperature(logits, allowed_classes(labels), _TEMPERATURES)
    classes = len(scored_classes(labels))
    truth, by_depth = as_truth(labels, classes), classes == len(CLASSES)
    probability = softmax(logits[truth != UNKNOWN] / temperature, axis=1)
    truth = truth[truth != UNKNOWN]

    def score(shallow: float, deep: float) -> float:
        predicted = decide(probability, np.array([shallow, deep if by_depth else shallow]))
        return float(macro_f1(confusion_matrix(truth, np.minimum(predicted, classes - 1), classes)))

    scores = np.array([[score(shallow, deep) for deep in _THRESHOLDS] for shallow in _THRESHOLDS])
    # Smoothed, so that one lucky sample doesn't place a threshold; ties go towards one half.
    off_centre = (_THRESHOLDS - 0.5) ** 2
    scores = cv2.GaussianBlur(scores, (0, 0), 1.5) - 1e-3 * np.add.outer(off_centre, off_centre)
    shallow, deep = _THRESHOLDS[list(np.unravel_index(scores.argmax(), scores.shape))]
    thresholds = {CLASSES[SHALLOW]: shallow, CLASSES[DEEP]: deep if by_depth else shallow}
    return Decision(temperature=temperature, thresholds=thresholds, rule=rule)
