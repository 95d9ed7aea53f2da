"""Runs several classification models side by side, a chunk of a line at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.chunks import chunks
from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import CLASSES, SHALLOW
from edgedeck.store.records import Decision
from edgedeck.tasks.classification.decision import RowDecision, as_truth, scored_classes
from edgedeck.tasks.classification.model import VIEWS
from edgedeck.tasks.classification.readings import SENSORS, Readings
from edgedeck.tasks.classification.uncertainty import mutual_information
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.model import Predictor, draw_masks
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions

_CHUNK = 1024


def metric_spec(samples: Sequence[Sample]) -> MetricSpec:
    """Scores by depth where most labels give one, and each sensor alone where there are both."""
    both = any(sample.inputs.present.all(axis=1).any() for sample in samples)
    classes = scored_classes(np.concatenate([sample.labels for sample in samples]))
    return MetricSpec(
        classes,
        unit="trace",
        group="deck",
        macro=True,
        sensors=SENSORS if both else (),
        unlabelled=() if classes == CLASSES else CLASSES[SHALLOW:],
    )


def observe(
    predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    if len({each.spec.preprocessing for each in predictors.values()}) > 1:
        raise EdgedeckError("These bundles preprocess their input differently, so can't be paired.")
    classes = len(metric_spec(samples).classes)
    for sample in samples:
        for rows in chunks(sample.count, _CHUNK):
            readings = sample.inputs[rows]
            yield Observation(
                sample,
                positions=sample.where["trace"][rows, None],
                truth=as_truth(sample.labels[rows], classes),
                predictions={
                    name: _run(each, readings, passes, classes) for name, each in predictors.items()
                },
                background=np.zeros(classes, np.int64),
            )


def predictions(
    decision: Decision,
    present: NDArray[np.bool_],
    classes: int,
    logits: NDArray[Any],
    mc_logits: NDArray[Any] | None = None,
) -> Predictions:
    """Decides logits (N, views, 3), and merges the depths if only two `classes` are scored."""

    def label(view: int, sensors: NDArray[np.bool_]) -> NDArray[np.uint8]:
        rows = RowDecision(decision, sensors)
        return np.minimum(rows.label(rows.probability(logits[:, view])), classes - 1)

    both, by_sensor = present.all(axis=1), {}
    for view, sensor in enumerate(SENSORS if both.any() else (), start=1):
        alone = label(view, np.broadcast_to(VIEWS[view], present.shape))
        by_sensor[sensor] = np.where(both, alone, np.uint8(UNKNOWN))
    rows = RowDecision(decision, present)
    single = rows.probability(logits[:, 0])
    passes = single[None] if mc_logits is None else rows.probability(mc_logits)
    probability, mean = (np.add.reduceat(p, range(classes), 1) for p in (single, passes.mean(0)))
    return Predictions(probability, mean, mutual_information(passes), label(0, present), by_sensor)


def _run(predictor: Predictor, readings: Readings, passes: int, classes: int) -> Predictions:
    model, present = predictor.pool.model, readings["present"]
    if not passes:
        return predictions(predictor.decision, present, classes, predictor.logits(readings))
    outputs = model.mc_logits(readings, draw_masks(model, passes, seed=0), len(VIEWS))
    return predictions(predictor.decision, present, classes, outputs.logits, outputs.passes)
