"""All that is kept of the deployed graph beside one reference."""

import math

from edgedeck.metrics.calibration import ece
from edgedeck.metrics.confusion import as_scores, ratio
from edgedeck.store.records import Scores
from edgedeck.tasks.observation import MetricSpec, Observation
from edgedeck.validate.group_counts import GroupCounts, Side, is_judged, sides
from edgedeck.validate.histograms import Histograms
from edgedeck.validate.measures import gap_errors
from edgedeck.validate.result import Curves


class PairedComparison:
    """Counts by group for the checks, and pooled ones for the report."""

    def __init__(self, spec: MetricSpec, reference: str, rows: int) -> None:
        self.counts = GroupCounts(spec, reference, rows)
        self._histograms: dict[Side, Histograms] = {
            "float": Histograms(spec),
            "int8": Histograms(spec),
        }

    def add(self, row: int, seen: Observation) -> None:
        self.counts.add(row, seen)
        pair = sides(seen, self.counts.reference)
        chosen = is_judged(self.counts.spec, pair)
        for side, histograms in self._histograms.items():
            histograms.add(seen, pair[side], chosen)

    def unjudged(self, labelled: bool) -> dict[str, Scores]:
        sums = self.counts.sums
        changed, total, flagged = sums["changed"].sum(axis=0)
        shares = {"decisions_changed": changed / total, "flagged_changed": ratio(changed, flagged)}
        scores = {"both": as_scores(shares)}
        for side, histograms in self._histograms.items() if labelled else ():
            # What noise alone would show: the mean size of a gap whose true value is zero.
            errors = gap_errors(sums[f"{side} gaps"][:, 0, 0], sums["judged"])
            floor = ece(errors, sums["judged"].sum()) * math.sqrt(2 / math.pi)
            scores[side] = histograms.scores() | as_scores({"ece_floor": floor})
        return scores

    def curves(self) -> dict[str, Curves]:
        return {
            side: histograms.curves(self.counts.sums[f"{side} confusion"][:, 0].sum(axis=0))
            for side, histograms in self._histograms.items()
        }
