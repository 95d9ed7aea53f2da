"""From logits to probabilities and classes, and the fitting of both."""

from collections.abc import Iterator
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.records import Decision
from edgedeck.tasks.delam.labels import CLASSES, DEEP, INTACT, SHALLOW, Labels, allowed
from edgedeck.tasks.delam.metrics import confusion, f1_by_class, knows_depth

RULES: Final = ("f1",)
VIEWS: Final = np.array([[True, True], [True, False], [False, True]])
"""The sensors in use: both, radar alone, thermal alone. Logits come as (N, views, classes)."""

_WITHOUT = (None, "thermal", "radar")
_TEMPERATURES = np.geomspace(0.2, 5, 161)
_THRESHOLDS = np.linspace(0.05, 0.95, 37)
_FEWEST = 50


def softmax(logits: NDArray[Any]) -> NDArray[Any]:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def entropy(probability: NDArray[Any]) -> NDArray[np.float32]:
    return np.asarray(-(probability * np.log(probability + 1e-30)).sum(axis=-1), np.float32)


def mutual_information(passes: NDArray[Any]) -> NDArray[np.float32]:
    """(N,) from probabilities (passes, N, classes). Zero if there are no passes."""
    if not len(passes):
        return np.zeros(passes.shape[1], np.float32)
    return np.asarray(np.maximum(entropy(passes.mean(axis=0)) - entropy(passes).mean(axis=0), 0))


def settings(decision: Decision, present: NDArray[np.bool_]) -> NDArray[np.float32]:
    """(N, 3): the temperature and the two thresholds that suit each sample's sensors."""
    own = [decision.without.get(sensor or "", decision) for sensor in _WITHOUT]
    table = [[d.temperature, d.thresholds["shallow"], d.thresholds["deep"]] for d in own]
    return np.asarray(np.array(table, np.float32)[~present[:, 1] + 2 * ~present[:, 0]])


def decide(probability: NDArray[Any], thresholds: NDArray[Any]) -> Labels:
    """Delaminated where shallow's and deep's shares of their thresholds add up to one.

    Either is enough alone, and doubt about the depth doesn't hide a defect.
    """
    shallow, deep = (probability[:, SHALLOW:] / thresholds).T
    depth = np.where(deep > shallow, np.uint8(DEEP), np.uint8(SHALLOW))
    return np.where(shallow + deep >= 1, depth, np.uint8(INTACT))


def fit_decision(
    logits: NDArray[Any], present: NDArray[np.bool_], labels: Labels, rule: str
) -> Decision:
    """A decision for each view with enough samples. One without borrows the first one's."""
    fitted = {
        sensor: _fit(logits[usable, view], labels[usable], rule)
        for view, (sensor, usable) in enumerate(zip(_WITHOUT, usable_in(present), strict=True))
        if usable.sum() >= min(_FEWEST, len(labels) / 2)
        and 0 < np.count_nonzero(labels[usable]) < usable.sum()
    }
    if not fitted:
        raise EdgedeckError(
            "The calibrate split needs both intact and delaminated samples to fit thresholds on. "
            "Choose its decks with a subfolder named calibrate."
        )
    without = {sensor: decision for sensor, decision in fitted.items() if sensor}
    return next(iter(fitted.values())).model_copy(update={"without": without})


def usable_in(present: NDArray[np.bool_]) -> Iterator[NDArray[np.bool_]]:
    """For each view, the samples that have its sensors."""
    return (np.asarray((present >= view).all(axis=1)) for view in VIEWS)


def _fit(logits: NDArray[Any], labels: Labels, rule: str) -> Decision:
    logits, open_classes = logits.astype(np.float64), allowed(labels)

    def log_loss(temperature: float) -> float:
        return -float(np.log((softmax(logits / temperature) * open_classes).sum(1) + 1e-30).sum())

    temperature = min(_TEMPERATURES, key=log_loss)
    probability, by_depth = softmax(logits / temperature), knows_depth(labels)

    def merit(shallow: float, deep: float) -> float:
        decided = decide(probability, np.array([shallow, deep if by_depth else shallow]))
        return float(np.nanmean(f1_by_class(confusion(labels, decided, by_depth))))

    merits = np.array([[merit(shallow, deep) for deep in _THRESHOLDS] for shallow in _THRESHOLDS])
    # Smoothed, so that one lucky sample doesn't place a threshold; ties go towards one half.
    off_centre = (_THRESHOLDS - 0.5) ** 2
    merits = cv2.GaussianBlur(merits, (0, 0), 1.5) - 1e-3 * np.add.outer(off_centre, off_centre)
    shallow, deep = _THRESHOLDS[list(np.unravel_index(merits.argmax(), merits.shape))]
    thresholds = {CLASSES[SHALLOW]: shallow, CLASSES[DEEP]: deep if by_depth else shallow}
    return Decision(temperature=temperature, thresholds=thresholds, rule=rule)
