"""Metrics for uneven classes, beside what a collapsed model would score, and their warnings."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.calibration import calibration_gaps, ece, one_vs_rest, top_label
from edgedeck.metrics.confusion import (
    as_scores,
    confusion_matrix,
    f1,
    macro_f1,
    majority_confusion,
    ratio,
)
from edgedeck.metrics.ranking import auc, mean_auc
from edgedeck.sensors.labels.deck import CLASSES, Labels
from edgedeck.store.records import Scores
from edgedeck.tasks.classification.readings import SENSORS
from edgedeck.tasks.observation import UNKNOWN, Observation, Predictions

_ABOVE_THE_FLOOR = 0.05
_CHANCE_AUC, _SOUND_AUC = 0.6, 0.75


class ClassScorer:
    """Scores a model with every sensor that a row has; and with each alone, where it has both."""

    def __init__(self, classes: Sequence[str]) -> None:
        self._classes = classes
        self._rows: list[tuple[NDArray[Any], ...]] = []
        self._by_sensor = np.zeros((len(SENSORS), len(classes), len(classes)))

    def add(self, seen: Observation, predictions: Predictions) -> None:
        self.add_rows(seen.truth, predictions)

    def add_rows(self, truth: Labels, predictions: Predictions) -> None:
        known = truth != UNKNOWN
        self._rows.append((predictions.probability[known], predictions.label[known], truth[known]))
        for confusion, label in zip(self._by_sensor, predictions.by_sensor.values(), strict=False):
            both = known & (label != UNKNOWN)
            confusion += confusion_matrix(truth[both], label[both], len(confusion))

    def scores(self) -> Scores:
        probability, label, truth = map(np.concatenate, zip(*self._rows, strict=True))
        alone = {
            f"f1_{sensor}_alone": macro_f1(confusion)
            for sensor, confusion in zip(SENSORS, self._by_sensor, strict=True)
            if confusion.any()
        }
        return class_metrics(self._classes, probability, label, truth) | as_scores(alone)


def class_metrics(
    classes: Sequence[str], probability: NDArray[Any], label: Labels, truth: Labels
) -> Scores:
    """Scores predictions. `f1` and `auc` are means over the classes that the truth holds."""
    confusion, scores = confusion_matrix(truth, label, len(classes)), {}
    for ending, table in (("", confusion), ("_floor", majority_confusion(confusion))):
        scores[f"accuracy{ending}"] = ratio(table.trace(), table.sum())
        scores[f"f1{ending}"] = macro_f1(table)
        scores |= {f"f1_{name}{ending}": x for name, x in zip(classes, f1(table), strict=True)}
    columns, count = one_vs_rest(probability, truth), len(truth)
    ranking = {
        "f1_likeliest": macro_f1(confusion_matrix(truth, probability.argmax(axis=1), len(classes))),
        "auc": mean_auc([auc(*column) for column in columns]),
        "auc_floor": 0.5,
        "ece": ece(calibration_gaps(*top_label(probability, truth)), count),
        "classwise_ece": np.mean([ece(calibration_gaps(*column), count) for column in columns]),
    }
    return as_scores(scores | ranking)


def collapse_warnings(scores: Scores) -> list[str]:
    """Says whether a model has collapsed, or only its thresholds, which need no more training."""
    macro, likeliest, floor, area = (scores[k] for k in ("f1", "f1_likeliest", "f1_floor", "auc"))
    if macro is None or likeliest is None or floor is None or area is None:
        return []
    low = floor + _ABOVE_THE_FLOOR
    if area < _CHANCE_AUC or (macro < low and area < _SOUND_AUC):
        return [
            f"The model has collapsed: with macro-F1 {macro:.2f} (floor {floor:.2f}) and AUC "
            f"{area:.2f}, it hardly tells the classes apart. Check the labels, or train for longer."
        ]
    if macro < low:
        return [
            f"Only the thresholds have collapsed: macro-F1 is {macro:.2f} (floor {floor:.2f}), but "
            f"AUC {area:.2f} shows a sound ranking. Before you retrain, fit them on more "
            "typical decks."
        ]
    if likeliest < low:
        return [
            f"Only the plain thresholds have collapsed: the likeliest class gives macro-F1 "
            f"{likeliest:.2f} (floor {floor:.2f}), and fitted thresholds {macro:.2f}. "
            "Use `label`, not the largest probability."
        ]
    missed = [name for name in CLASSES if scores.get(f"f1_{name}") == 0]
    return [f"The model never finds the class {name}." for name in missed]
