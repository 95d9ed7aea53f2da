"""Runs classification models on the same data, and scores them against a collapsed baseline."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import calibration_gaps, ece, one_vs_rest, top_label
from edgedeck.metrics.confusion import as_scores, collapsed, confusion_matrix, f1, macro_f1, ratio
from edgedeck.metrics.ranking import auc, mean_auc
from edgedeck.sensors.labels.deck import CLASSES, Labels, scored_classes
from edgedeck.store.records import Decision, Scores
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delamination.decision import RowDecision, as_truth
from edgedeck.tasks.delamination.model import VIEWS
from edgedeck.tasks.delamination.readings import SENSORS, Readings
from edgedeck.tasks.model import Predictor, draw_masks
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions

Array = NDArray[Any]
_CHUNK = 1024

_MIN_GAIN_OVER_FLOOR = 0.05
_CHANCE_AUC, _GOOD_AUC = 0.6, 0.75


def metric_spec(samples: Sequence[Sample]) -> MetricSpec:
    """Choose the metrics that these samples support.

    Depths are scored if most defect labels have one. Each sensor is also scored alone if any row
    has both sensors.
    """
    both = any(sample.inputs.present.all(axis=1).any() for sample in samples)
    classes = scored_classes(np.concatenate([sample.labels for sample in samples]))
    return MetricSpec(
        classes,
        unit="trace",
        group="deck",
        macro=True,
        sensors=SENSORS if both else (),
    )


def observe(
    predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    settings = (each.spec.preprocessing for each in predictors.values())
    if len({each.model_copy(update={"context": True}) for each in settings}) > 1:
        raise EdgedeckError("These bundles preprocess their input differently, so can't be paired.")
    classes = len(metric_spec(samples).classes)
    for sample in samples:
        for rows in chunks(sample.count, _CHUNK):
            readings = sample.inputs[rows]
            runs = {name: _run(p, readings, passes, classes) for name, p in predictors.items()}
            truth, background = as_truth(sample.labels[rows], classes), np.zeros(classes, np.int64)
            yield Observation(sample, sample.where["trace"][rows, None], truth, runs, background)


def predictions(
    decision: Decision, present: Array, classes: int, logits: Array, mc_logits: Array | None = None
) -> Predictions:
    """Convert one model's logits to predictions.

    Args:
        decision: The temperatures and thresholds.
        present: Whether each row has radar and thermal data (N, 2).
        classes: The number of scored classes. With 2, shallow and deep are merged.
        logits: Raw logits without dropout (N, views, 3).
        mc_logits: Raw logits of the MC dropout passes (passes, N, 3), if there were any.

    Returns:
        The predictions for the N rows.
    """

    def label(view: int, sensors: NDArray[np.bool_]) -> NDArray[np.uint8]:
        rows = RowDecision(decision, sensors)
        return np.minimum(rows.label(rows.probability(logits[:, view])), classes - 1)

    both, by_sensor = present.all(axis=1), {}
    for view, sensor in enumerate(SENSORS if both.any() else (), start=1):
        alone = label(view, np.broadcast_to(VIEWS[view], present.shape))
        by_sensor[sensor] = np.where(both, alone, np.uint8(UNKNOWN))
    rows = RowDecision(decision, present)
    single = rows.probability(logits[:, 0])
    mean, epistemic = (single, 0 * single[:, 0]) if mc_logits is None else rows.summary(mc_logits)
    probability, mean = (np.add.reduceat(each, range(classes), 1) for each in (single, mean))
    return Predictions(probability, mean, epistemic, label(0, present), by_sensor)


def _run(predictor: Predictor, readings: Readings, passes: int, classes: int) -> Predictions:
    model, present = predictor.pool.model, readings["present"]
    if not passes:
        return predictions(predictor.decision, present, classes, predictor.logits(readings))
    outputs = model.mc_logits(readings, draw_masks(model, passes, seed=0), len(VIEWS))
    return predictions(predictor.decision, present, classes, outputs.logits, outputs.passes)


class ClassScorer:
    """Scores a model with all available sensors, and with each alone on the rows that have both."""

    def __init__(self, classes: Sequence[str]) -> None:
        self._classes = classes
        self._rows: list[tuple[Array, ...]] = []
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
    classes: Sequence[str], probability: Array, label: Labels, truth: Labels
) -> Scores:
    """Compute accuracy, F1, AUC and calibration error.

    Args:
        classes: The names of the scored classes.
        probability: Calibrated probabilities (N, classes).
        label: Predicted class indices (N,).
        truth: True class indices (N,).

    Returns:
        The scores by name. `f1` and `auc` are means over the classes that occur in `truth`. A name
            that ends in `_floor` is the score of always predicting the commonest class.
    """
    confusion, scores = confusion_matrix(truth, label, len(classes)), {}
    for ending, table in (("", confusion), ("_floor", collapsed(confusion))):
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
    """Warn if the model never finds a class, or hardly beats always predicting the commonest one.

    That baseline's score is the "floor". If the AUC is still good, the fault lies in the
    thresholds, which can be refitted without retraining.
    """
    macro, likeliest, floor, area = (scores[k] for k in ("f1", "f1_likeliest", "f1_floor", "auc"))
    if macro is None or likeliest is None or floor is None or area is None:
        return []
    low = floor + _MIN_GAIN_OVER_FLOOR
    if area < _CHANCE_AUC or (macro < low and area < _GOOD_AUC):
        return [
            f"The model has collapsed: with macro-F1 {macro:.2f} (floor {floor:.2f}) and AUC "
            f"{area:.2f}, it hardly tells the classes apart. Check the labels, or train for longer."
        ]
    if macro < low:
        return [
            f"The fitted thresholds are poor: macro-F1 is {macro:.2f} (floor {floor:.2f}), but "
            f"AUC {area:.2f} shows a good ranking. Before you retrain, fit them on more "
            "typical decks."
        ]
    if likeliest < low:
        return [
            f"The most probable class is a poor guide: it gives macro-F1 "
            f"{likeliest:.2f} (floor {floor:.2f}), and fitted thresholds {macro:.2f}. "
            "Use `label`, not the largest probability."
        ]
    missed = [name for name in CLASSES if scores.get(f"f1_{name}") == 0]
    return [f"The model never finds the class {name}." for name in missed]
