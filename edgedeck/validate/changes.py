"""Keeps the few samples on which the two graphs differ most."""

import numpy as np

from edgedeck.report.gate.finding import Change
from edgedeck.report.pictures import disagreement
from edgedeck.tasks.observation import UNKNOWN, Observation, Rubric
from edgedeck.validate.counts import sides

_KEPT = 6


class MostChanged:
    """By the decisions changed, and then by the largest change in a probability."""

    def __init__(self, rubric: Rubric, reference: str) -> None:
        self._rubric, self._reference = rubric, reference
        self.changes: list[Change] = []

    def offer(self, seen: Observation) -> None:
        before, after = sides(seen, self._reference).values()
        moved = np.abs(after.probability - before.probability).max(axis=1)
        flipped = before.decided != after.decided
        if not moved.any() and not flipped.any():
            return
        at, classes = int((moved + flipped).argmax()), self._rubric.classes
        rank = (int(flipped.sum()), float(moved[at]))
        rivals = [c for c in self.changes if c.sample == seen.sample.name] or self.changes[
            _KEPT - 1 :
        ]
        if rivals and rank <= rivals[0].rank:
            return
        photo = seen.places.shape[1] == 2
        change = Change(
            sample=seen.sample.name,
            group=seen.sample.group,
            rank=rank,
            place=seen.places[at].tolist(),
            truth=None if seen.truth[at] == UNKNOWN else classes[seen.truth[at]],
            answers=[
                (classes[a.decided[at]], float(a.probability[at, 1:].sum()))
                for a in (before, after)
            ],
            pictures=disagreement(
                seen.sample.inputs, seen.places, before.decided, after.decided, at
            )
            if photo
            else [],
        )
        others = [each for each in self.changes if each not in rivals]
        self.changes = sorted([*others, change], key=lambda each: each.rank, reverse=True)
