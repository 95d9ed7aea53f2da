"""Runs several fusion graphs side by side for the gate, a span of a line at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.spans import spans
from edgedeck.runtime.bundle import Loaded
from edgedeck.runtime.records import Decision
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delam.decision import VIEWS, decide, mutual_information, settings, softmax
from edgedeck.tasks.delam.geometry import SENSORS
from edgedeck.tasks.delam.graphs import Graphs, dropout_masks
from edgedeck.tasks.delam.labels import CLASSES, INTACT, SHALLOW, UNKNOWN_DEPTH, Labels
from edgedeck.tasks.delam.metrics import knows_depth
from edgedeck.tasks.delam.readings import Readings
from edgedeck.tasks.observation import UNKNOWN, Answers, Observation, Rubric

_SPAN = 1024


def rubric(samples: Sequence[Sample]) -> Rubric:
    """By depth where the labels mostly give one, and for each sensor where there are both."""
    both = any(sample.inputs.present.all(axis=1).any() for sample in samples)
    by_depth = knows_depth(np.concatenate([sample.labels for sample in samples]))
    return Rubric(
        CLASSES if by_depth else ("intact", "delaminated"),
        place="trace",
        group="deck",
        macro=True,
        sensors=SENSORS if both else (),
        unlabelled=() if by_depth else CLASSES[SHALLOW:],
    )


def observe(
    graphs: Mapping[str, Loaded], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    classes = len(rubric(samples).classes)
    runners = {name: (Graphs(g.engines), g.graph.decision) for name, g in graphs.items()}
    masks = dropout_masks(passes, seed=0)
    for sample in samples:
        for span in spans(sample.count, _SPAN):
            rows, labels = sample.inputs[span], sample.labels[span]
            unknown = labels >= UNKNOWN_DEPTH if classes == len(CLASSES) else labels > UNKNOWN_DEPTH
            yield Observation(
                sample,
                places=sample.where["trace"][span, None],
                truth=np.where(unknown, np.uint8(UNKNOWN), np.minimum(labels, classes - 1)),
                answers={
                    name: _answers(*runner, rows, masks, classes)
                    for name, runner in runners.items()
                },
                plain=np.zeros(classes, np.int64),
            )


def _answers(
    graphs: Graphs, decision: Decision, rows: Readings, masks: NDArray[Any], classes: int
) -> Answers:
    tokens = graphs.tokens(rows)

    def answer(present: NDArray[np.bool_], masks: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        own = settings(decision, present)
        passes = softmax(graphs.head(tokens, present, masks)[0] / own[:, :1])
        return passes, np.minimum(decide(passes[0], own[:, 1:]), classes - 1)

    def in_classes(probability: NDArray[Any]) -> NDArray[Any]:
        if classes == len(CLASSES):
            return probability
        return np.add.reduceat(probability, [INTACT, SHALLOW], axis=1)

    passes, decided = answer(rows["present"], masks)
    alone: dict[str, Labels] = {}
    both = rows["present"].all(axis=1)
    for sensor, view in zip(SENSORS, VIEWS[1:], strict=True):
        if both.any():
            _, own = answer(np.broadcast_to(view, (len(rows), 2)), dropout_masks(0, 0))
            alone[sensor] = np.where(both, own, np.uint8(UNKNOWN))
    averaged, epistemic = passes[1:].mean(axis=0), mutual_information(passes[1:])
    return Answers(in_classes(passes[0]), in_classes(averaged), epistemic, decided, alone)
