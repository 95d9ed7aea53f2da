"""All that the checks need of two graphs' answers, summed by group in fixed memory."""

from collections.abc import Iterator
from typing import Any, Final, Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.observation import UNKNOWN, Answers, Observation, Rubric
from edgedeck.validate.intervals import Sums

Side = Literal["float", "int8"]
"""The reference, and the graph under test."""

DEPLOYED: Final = "deployed"
ECE_BINS: Final = 15
MOST_ROWS: Final = 256
"""More groups than this share rows. Unions of independent groups are independent too."""

LEVELS: Final = np.geomspace(1e-6, 1, 72)
"""Epistemic uncertainty is ranked in these steps. Below the first lies float32's rounding."""


class Counts:
    """The deployed graph against one reference.

    | Key of `sums`      | Shape after the row             | Holds                               |
    |--------------------|---------------------------------|-------------------------------------|
    | `<side> confusion` | views, classes, classes         | by truth and answer                 |
    | `<side> gaps`      | 2, 1 + classes, ECE_BINS        | stated less happened; then T passes |
    | `judged`           |                                 | the places in `gaps`                |
    | `ranks`            | LEVELS, LEVELS                  | by each side's epistemic            |
    | `spread`           | 3                               | powers 0 to 2 of INT8's epistemic   |
    | `changed`          | 3                               | changed; all; flagged by either     |
    """

    def __init__(self, rubric: Rubric, reference: str, rows: int) -> None:
        self.rubric, self.reference, self._rows = rubric, reference, rows
        self._sums: dict[str, NDArray[np.float64]] = {}

    @property
    def sums(self) -> Sums:
        return self._sums

    def add(self, row: int, seen: Observation) -> None:
        for name, counts in self._count(seen):
            if name not in self._sums:
                self._sums[name] = np.zeros((self._rows, *np.shape(counts)))
            self._sums[name][row] += counts

    def _count(self, seen: Observation) -> Iterator[tuple[str, Any]]:
        pair, rubric = sides(seen, self.reference), self.rubric
        doubted = judged(rubric, pair)
        scored = doubted & (seen.truth != UNKNOWN)
        yield "judged", scored.sum()
        for side, answers in pair.items():
            yield f"{side} confusion", _confusion(rubric, seen, answers)
            both = (answers.probability[scored], answers.averaged[scored])
            gaps = [[_gaps(*s) for s in statements(rubric, p, seen.truth[scored])] for p in both]
            yield f"{side} gaps", gaps

        first, second = (level(answers.epistemic[doubted]) for answers in pair.values())
        yield "ranks", joint(first, second, len(LEVELS))
        epistemic = pair["int8"].epistemic[doubted].astype(np.float64)
        yield "spread", [len(epistemic), epistemic.sum(), epistemic @ epistemic]
        before, after = (answers.decided for answers in pair.values())
        places = len(before) + seen.plain.sum()
        yield "changed", [np.sum(before != after), places, np.count_nonzero(before | after)]


def sides(seen: Observation, reference: str) -> dict[Side, Answers]:
    return {"float": seen.answers[reference], "int8": seen.answers[DEPLOYED]}


def judged(rubric: Rubric, pair: dict[Side, Answers]) -> NDArray[np.bool_]:
    """Chosen by the answers, never by the label, which would make a perfect model look wrong."""
    defect = np.maximum(*(answers.probability[:, 1:].sum(axis=1) for answers in pair.values()))
    return np.asarray(defect >= rubric.judged_from)


def statements(
    rubric: Rubric, probability: NDArray[Any], truth: NDArray[np.uint8]
) -> list[tuple[NDArray[Any], NDArray[np.bool_]]]:
    """Probabilities, and whether each came true: the one that ECE judges, then each class's."""
    each = [(stated, truth == index) for index, stated in enumerate(probability.T)]
    likeliest = (probability.max(axis=1), probability.argmax(axis=1) == truth)
    return [likeliest if rubric.macro else each[1], *each]


def ece_bin(stated: NDArray[Any]) -> NDArray[np.intp]:
    return np.asarray(np.minimum(stated * ECE_BINS, ECE_BINS - 1), np.intp)


def level(epistemic: NDArray[Any]) -> NDArray[np.intp]:
    return np.asarray(LEVELS[:-1].searchsorted(epistemic))


def joint(first: NDArray[Any], second: NDArray[Any], size: int) -> NDArray[np.intp]:
    """(size, size): how often each pair of whole numbers occurs."""
    return np.bincount(size * first.astype(np.intp) + second, minlength=size**2).reshape(size, size)


def _gaps(stated: NDArray[Any], happened: NDArray[np.bool_]) -> NDArray[Any]:
    return np.bincount(ece_bin(stated), stated.astype(np.float64) - happened, ECE_BINS)


def _confusion(rubric: Rubric, seen: Observation, answers: Answers) -> NDArray[np.intp]:
    size = len(rubric.classes)
    tables = np.zeros((1 + len(rubric.sensors), size, size), np.intp)
    views = [answers.decided, *map(answers.alone.get, rubric.sensors)]
    for table, decided in zip(tables, views, strict=True):
        if decided is not None:
            known = (seen.truth != UNKNOWN) & (decided != UNKNOWN)
            table += joint(seen.truth[known], decided[known], size)
    tables[0, :, 0] += seen.plain
    return tables
