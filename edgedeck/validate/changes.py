"""Keeps the few samples on which the two graphs differ most."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation
from edgedeck.validate.group_counts import sides
from edgedeck.validate.result import Change

_KEPT = 6
_DETAIL_SIDE = 96


class MostChanged:
    """Ranks samples by their number of changed decisions, then by the change in probability."""

    def __init__(self, spec: MetricSpec, reference: str) -> None:
        self._spec, self._reference = spec, reference
        self.changes: list[Change] = []

    def offer(self, seen: Observation) -> None:
        before, after = sides(seen, self._reference).values()
        moved = np.abs(after.probability - before.probability).max(axis=1)
        flipped = before.label != after.label
        if not moved.any() and not flipped.any():
            return
        index, classes = int((moved + flipped).argmax()), self._spec.classes
        rank = (int(flipped.sum()), float(moved[index]))
        same_sample = [entry for entry in self.changes if entry.sample == seen.sample.name]
        rival = next(iter(same_sample + self.changes[_KEPT - 1 :]), None)
        if rival and rank <= rival.rank:
            return
        is_photo = seen.positions.shape[1] == 2
        change = Change(
            sample=seen.sample.name,
            group=seen.sample.group,
            rank=rank,
            position=seen.positions[index].tolist(),
            truth=None
            if seen.truth[index] == UNKNOWN or not seen.sample.labelled
            else classes[seen.truth[index]],
            predictions=[
                (classes[entry.label[index]], float(entry.probability[index, 1:].sum()))
                for entry in (before, after)
            ],
            detail=_detail(seen, _codes(before.label, after.label), index) if is_photo else None,
        )
        others = [entry for entry in self.changes if entry is not rival]
        self.changes = sorted([*others, change], key=lambda entry: entry.rank, reverse=True)


def _codes(before: NDArray[np.uint8], after: NDArray[np.uint8]) -> NDArray[Any]:
    """Code each position: 1 for a lost detection, 2 for a new or changed one, 3 for a kept one."""
    return np.where(before == after, 3 * (before > 0), 1 + (after > 0))


def _detail(
    seen: Observation, codes: NDArray[np.uint8], at: int
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return a crop of the photo around position `at`, and an image of the codes in that crop."""
    photo = seen.sample.inputs
    last = np.maximum(np.subtract(photo.shape[:2], _DETAIL_SIDE), 0)
    corner = np.clip(seen.positions[at] - _DETAIL_SIDE // 2, 0, last)
    pixels = photo[tuple(slice(start, start + _DETAIL_SIDE) for start in corner)]
    marks, within = np.zeros(pixels.shape[:2], np.uint8), seen.positions - corner
    inside = ((within >= 0) & (within < _DETAIL_SIDE)).all(axis=1)
    marks[*within[inside].T] = codes[inside]
    return pixels, marks
