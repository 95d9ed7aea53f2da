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
    """Ranks samples by the decisions changed, and then by the largest change in a probability."""

    def __init__(self, spec: MetricSpec, reference: str) -> None:
        self._spec, self._reference = spec, reference
        self.changes: list[Change] = []

    def offer(self, seen: Observation) -> None:
        before, after = sides(seen, self._reference).values()
        moved = np.abs(after.probability - before.probability).max(axis=1)
        flipped = before.label != after.label
        if not moved.any() and not flipped.any():
            return
        at, classes = int((moved + flipped).argmax()), self._spec.classes
        rank = (int(flipped.sum()), float(moved[at]))
        same_sample = [each for each in self.changes if each.sample == seen.sample.name]
        rival = next(iter(same_sample + self.changes[_KEPT - 1 :]), None)
        if rival and rank <= rival.rank:
            return
        is_photo = seen.positions.shape[1] == 2
        change = Change(
            sample=seen.sample.name,
            group=seen.sample.group,
            rank=rank,
            position=seen.positions[at].tolist(),
            truth=None
            if seen.truth[at] == UNKNOWN or not seen.sample.labelled
            else classes[seen.truth[at]],
            predictions=[
                (classes[each.label[at]], float(each.probability[at, 1:].sum()))
                for each in (before, after)
            ],
            detail=_detail(seen, _codes(before.label, after.label), at) if is_photo else None,
        )
        others = [each for each in self.changes if each is not rival]
        self.changes = sorted([*others, change], key=lambda each: each.rank, reverse=True)


def _codes(before: NDArray[np.uint8], after: NDArray[np.uint8]) -> NDArray[Any]:
    """1 for a mark that is gone, 2 for a new or changed one, and 3 for one that stays."""
    return np.where(before == after, 3 * (before > 0), 1 + (after > 0))


def _detail(
    seen: Observation, codes: NDArray[np.uint8], at: int
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The pixels around one position, and the positions' codes on them."""
    photo = seen.sample.inputs
    last = np.maximum(np.subtract(photo.shape[:2], _DETAIL_SIDE), 0)
    corner = np.clip(seen.positions[at] - _DETAIL_SIDE // 2, 0, last)
    pixels = photo[tuple(slice(start, start + _DETAIL_SIDE) for start in corner)]
    marks, within = np.zeros(pixels.shape[:2], np.uint8), seen.positions - corner
    inside = ((within >= 0) & (within < _DETAIL_SIDE)).all(axis=1)
    marks[*within[inside].T] = codes[inside]
    return pixels, marks
