"""Sums the statistics of two graphs' predictions by group, in a fixed amount of memory."""

from collections.abc import Iterator
from typing import Any, Final, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from edgedeck.metrics.calibration import calibration_gaps, one_vs_rest, top_label
from edgedeck.metrics.confusion import confusion_matrix
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions

Side = Literal["float", "int8"]
""""float" names the reference, and "int8" the graph under test, whatever their precisions."""

DEPLOYED: Final = "deployed"
MAX_ROWS: Final = 256
"""Beyond this many groups, groups share rows. Unions of independent groups are independent too."""

EPISTEMIC_LEVELS: Final = np.geomspace(1e-6, 1, 72)
"""The bin edges for ranking epistemic uncertainty. Values below the first are float32 noise."""

_SAME = 1e-4
_FAR_LOG_ODDS = 2
"""A decision whose log odds moved this far counts as wrong, even beside others that net out."""


class GroupCounts:
    """Counts for each group that compare the deployed graph with one reference.

    The first four keys count only the samples that have labels. So does `labelled changes`, which
    is otherwise the same as `changes`. A gap is a bin's summed calibration error.

    | Key of `sums`      | Shape after the row      | Holds                                        |
    |--------------------|--------------------------|----------------------------------------------|
    | `labelled`         |                          | the number of labelled observations          |
    | `<side> confusion` | views, classes, classes  | counts by truth and prediction               |
    | `<side> gaps`      | 2, 1 + classes, ECE_BINS | the gaps of one pass, and of the MC mean     |
    | `judged`           |                          | the number of positions in `gaps`            |
    | `changes`          | classes, 9               | see `_changes`                               |
    | `soft gaps`        | 2, 1 + classes, ECE_BINS | gaps against the reference's probabilities   |
    | `compared`         |                          | the number of positions in `soft gaps`       |
    | `unequal`          |                          | the number of positions whose outputs differ |
    | `ranks`            | LEVELS, LEVELS           | a joint histogram of epistemic uncertainty   |
    | `spread`           | 3                        | sums of powers 0 to 2 of INT8's uncertainty  |
    | `changed`          | 3                        | positions changed, in all, flagged by either |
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
        labelled = seen.sample.labelled
        scored = chosen & (seen.truth != UNKNOWN) & labelled
        yield "labelled", labelled
        yield "judged", scored.sum()
        for side, predictions in pair.items():
            yield f"{side} confusion", labelled * _confusion(spec, seen, predictions)
            both = (predictions.probability[scored], predictions.mc_mean[scored])
            gaps = [
                [calibration_gaps(*s) for s in calibration_pairs(spec, p, seen.truth[scored])]
                for p in both
            ]
            yield f"{side} gaps", gaps

        reference, deployed = pair.values()
        changes = _changes(reference, deployed, int(seen.background.sum()))
        yield from (("changes", changes), ("labelled changes", labelled * changes))
        one_pass = _soft_gaps(spec, reference.probability[chosen], deployed.probability[chosen])
        yield (
            "soft gaps",
            [one_pass, _soft_gaps(spec, reference.mc_mean[chosen], deployed.mc_mean[chosen])],
        )
        yield "compared", chosen.sum()
        same = np.isclose(deployed.probability, reference.probability, _SAME, 1e-30).all(axis=1)
        same &= np.isclose(deployed.mc_mean, reference.mc_mean, _SAME, 1e-30).all(axis=1)
        yield "unequal", np.sum(~same | (deployed.label != reference.label))

        first, second = (epistemic_level(graph.epistemic[chosen]) for graph in pair.values())
        yield "ranks", confusion_matrix(first, second, len(EPISTEMIC_LEVELS))
        epistemic = pair["int8"].epistemic[chosen].astype(np.float64)
        yield "spread", [len(epistemic), epistemic.sum(), epistemic @ epistemic]
        before, after = (predictions.label for predictions in pair.values())
        positions = len(before) + seen.background.sum()
        yield "changed", [np.sum(before != after), positions, np.count_nonzero(before | after)]


def sides(seen: Observation, reference: str) -> dict[Side, Predictions]:
    return {"float": seen.predictions[reference], "int8": seen.predictions[DEPLOYED]}


def is_judged(spec: MetricSpec, pair: dict[Side, Predictions]) -> NDArray[np.bool_]:
    """Return a mask of the positions at which calibration is judged.

    These are the positions where either model's probability of a defect reaches
    `spec.min_probability`. Selecting by the label would make a perfect model look miscalibrated.
    """
    defect = np.maximum(*(side.probability[:, 1:].sum(axis=1) for side in pair.values()))
    return np.asarray(defect >= spec.min_probability)


def calibration_pairs(
    spec: MetricSpec, probability: NDArray[Any], truth: NDArray[np.uint8]
) -> list[tuple[NDArray[Any], NDArray[np.bool_]]]:
    """Return (confidence, outcome) pairs: first the one for the overall ECE, then one per class."""
    by_class = one_vs_rest(probability, truth)
    return [top_label(probability, truth) if spec.macro else by_class[1], *by_class]


def epistemic_level(epistemic: NDArray[Any]) -> NDArray[np.intp]:
    return np.asarray(EPISTEMIC_LEVELS[:-1].searchsorted(epistemic))


def _changes(reference: Predictions, deployed: Predictions, background: int) -> NDArray[Any]:
    """Count, for each class, what the label-free bounds on F1 need.

    The columns are: the positions that the reference gives the class; its probability summed over
    those, and over all positions; the positions that the deployed graph takes from the class, and
    those that it adds; the reference's probability summed over each of these; and the same two
    counts, weighted by how far the log odds moved.
    """
    size, flipped = reference.probability.shape[1], reference.label != deployed.label
    confidence = np.take_along_axis(reference.probability, reference.label[:, None], axis=1)[:, 0]
    totals = [np.bincount(reference.label, weights, size) for weights in (None, confidence)]
    table = np.array([*totals, reference.probability.sum(axis=0)], np.float64)
    table[:, 0] += background
    before, after = (
        side.probability[flipped].astype(np.float64).clip(1e-7, 1 - 1e-7)
        for side in (reference, deployed)
    )
    far = np.minimum(np.abs(logit(after) - logit(before)) / _FAR_LOG_ODDS, 1)
    moves = [
        np.bincount(label, weights[np.arange(len(label)), label], size)
        for weights in (np.ones_like(before), before, far)
        for label in (reference.label[flipped], deployed.label[flipped])
    ]
    return np.vstack([table, moves]).T


def _soft_gaps(spec: MetricSpec, reference: NDArray[Any], deployed: NDArray[Any]) -> list[Any]:
    """Return the deployed graph's calibration gaps, with the reference's probabilities as truth."""
    top = deployed.argmax(axis=1) if spec.macro else np.ones(len(deployed), np.intp)
    rows = np.arange(len(top))
    pairs = [
        (deployed[rows, top], reference[rows, top]),
        *zip(deployed.T, reference.T, strict=True),
    ]
    return [calibration_gaps(*pair) for pair in pairs]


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
