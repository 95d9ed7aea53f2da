"""All that is kept of the deployed graph beside one reference."""

import math

from edgedeck.report.gate.finding import Curves
from edgedeck.runtime.records import Scores
from edgedeck.tasks.observation import Observation, Rubric
from edgedeck.validate import metrics
from edgedeck.validate.counts import Counts, Side, judged, sides
from edgedeck.validate.pooled import Pooled


class Pair:
    """Counts by group for the checks, and pooled ones for the report."""

    def __init__(self, rubric: Rubric, reference: str, rows: int) -> None:
        self.counts = Counts(rubric, reference, rows)
        self._pooled: dict[Side, Pooled] = {"float": Pooled(rubric), "int8": Pooled(rubric)}

    def add(self, row: int, seen: Observation) -> None:
        self.counts.add(row, seen)
        pair = sides(seen, self.counts.reference)
        chosen = judged(self.counts.rubric, pair)
        for side, pooled in self._pooled.items():
            pooled.add(seen, pair[side], chosen)

    def unjudged(self, labelled: bool) -> dict[str, Scores]:
        sums = self.counts.sums
        changed, places, flagged = sums["changed"].sum(axis=0)
        scores: dict[str, Scores] = {
            "both": {
                "decisions_changed": changed / places,
                "flagged_changed": changed / flagged if flagged else None,
            }
        }
        for side, pooled in self._pooled.items() if labelled else ():
            # What noise alone would show: the mean size of a gap whose true value is zero.
            errors = metrics.gap_errors(sums[f"{side} gaps"][:, 0, :1], sums["judged"])
            floor = float(metrics.ece(errors, sums["judged"].sum())) * math.sqrt(2 / math.pi)
            scores[side] = pooled.scores() | {"ece_floor": floor if math.isfinite(floor) else None}
        return scores

    def curves(self) -> dict[str, Curves]:
        return {
            side: pooled.curves(self.counts.sums[f"{side} confusion"][:, 0].sum(axis=0))
            for side, pooled in self._pooled.items()
        }
