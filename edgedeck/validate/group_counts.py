"""All that the checks need of two graphs' predictions, summed by group in fixed memory."""

from collections.abc import Iterator
from typing import Any, Final, Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.calibration import calibration_gaps, one_vs_rest, top_label
from edgedeck.metrics.confusion import confusion_matrix
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions

Side = Literal["float", "int8"]
"""The reference, and the graph under test."""

DEPLOYED: Final = "deployed"
MAX_ROWS: Final = 256
"""More groups than this share rows. Unions of independent groups are independent too."""

EPISTEMIC_LEVELS: Final = np.geomspace(1e-6, 1, 72)
"""Epistemic uncertainty is ranked in these steps. Below the first lies float32's rounding."""


class GroupCounts:
    """Counts by group, of the deployed graph against one reference.

    | Key of `sums`      | Shape after the row             | Holds                               |
    |--------------------|---------------------------------|-------------------------------------|
    | `<side> confusion` | views, classes, classes         | by truth and prediction             |
    | `<side> gaps`      | 2, 1 + classes, ECE_BINS        | ECE's gaps; then those of T passes  |
    | `judged`           |                                 | the positions in `gaps`             |
    | `ranks`            | LEVELS, LEVELS                  | by each side's epistemic            |
    | `spread`           | 3                               | powers 0 to 2 of INT8's epistemic   |
    | `changed`          | 3                               | changed; all; flagged by either     |
    """

    def __init__(self, spec: MetricSpec, reference: str, rows: int) -> None:
        self.spec, self.reference, self._rows = spec, reference, rows
        self.sums: dict[str, NDArray[np.float64]] = {}

    def add(self, row: int, seen: Observation) -> None:
        for name, counts in self._count(seen):
            if name not in self.sums:
                self.sums[name] = np.zeros((self._rows, *np.shape(counts)))
            self.sums[name][row] += counts

    def _count(self, seen: Observation) -> Iterator[tuple[str, Any]]:
        pair, spec = sides(seen, self.reference), self.spec
        chosen = is_judged(spec, pair)
        scored = chosen & (seen.truth != UNKNOWN)
        yield "judged", scored.sum()
        for side, predictions in pair.items():
            yield f"{side} confusion", _confusion(spec, seen, predictions)
            both = (predictions.probability[scored], predictions.mc_mean[scored])
            gaps = [
                [calibration_gaps(*s) for s in calibration_pairs(spec, p, seen.truth[scored])]
                for p in both
            ]
            yield f"{side} gaps", gaps

        first, second = (epistemic_level(each.epistemic[chosen]) for each in pair.values())
        yield "ranks", confusion_matrix(first, second, len(EPISTEMIC_LEVELS))
        epistemic = pair["int8"].epistemic[chosen].astype(np.float64)
        yield "spread", [len(epistemic), epistemic.sum(), epistemic @ epistemic]
        before, after = (predictions.label for predictions in pair.values())
        places = len(before) + seen.background.sum()
        yield "changed", [np.sum(before != after), places, np.count_nonzero(before | after)]


def sides(seen: Observation, reference: str) -> dict[Side, Predictions]:
    return {"float": seen.predictions[reference], "int8": seen.predictions[DEPLOYED]}


def is_judged(spec: MetricSpec, pair: dict[Side, Predictions]) -> NDArray[np.bool_]:
    """Where calibration is judged. Choosing by the label would make a perfect model look wrong."""
    defect = np.maximum(*(each.probability[:, 1:].sum(axis=1) for each in pair.values()))
    return np.asarray(defect >= spec.min_probability)


def calibration_pairs(
    spec: MetricSpec, probability: NDArray[Any], truth: NDArray[np.uint8]
) -> list[tuple[NDArray[Any], NDArray[np.bool_]]]:
    """Confidences with their outcomes: those that ECE judges, then each class's."""
    each = one_vs_rest(probability, truth)
    return [top_label(probability, truth) if spec.macro else each[1], *each]


def epistemic_level(epistemic: NDArray[Any]) -> NDArray[np.intp]:
    return np.asarray(EPISTEMIC_LEVELS[:-1].searchsorted(epistemic))


def _confusion(spec: MetricSpec, seen: Observation, predictions: Predictions) -> NDArray[np.intp]:
    size = len(spec.classes)
    tables = np.zeros((1 + len(spec.sensors), size, size), np.intp)
    views = [predictions.label, *map(predictions.by_sensor.get, spec.sensors)]
    for table, label in zip(tables, views, strict=True):
        if label is not None:
            known = (seen.truth != UNKNOWN) & (label != UNKNOWN)
            table += confusion_matrix(seen.truth[known], label[known], size)
    tables[0, :, 0] += seen.background
    return tables
