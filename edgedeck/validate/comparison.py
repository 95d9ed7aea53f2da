"""Compares the deployed graph with one reference, for the checks and for the report."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from edgedeck.metrics.calibration import ECE_BINS, ece, ece_bin
from edgedeck.metrics.confusion import as_scores, ratio
from edgedeck.metrics.ranking import aurc, binned_auc, mean_auc
from edgedeck.store.records import Scores
from edgedeck.store.verdict import ErrorDetection
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions
from edgedeck.validate import group_counts
from edgedeck.validate.group_counts import EPISTEMIC_LEVELS, GroupCounts, Side, is_judged, sides
from edgedeck.validate.measures import ece_floor
from edgedeck.validate.result import Curves

_EDGES = expit(np.linspace(-16, 16, 4095))
_BINS = len(_EDGES) + 1
_MIN_PROBABILITY = 1e-7
_HIGH_ECE = 0.05


class PairedComparison:
    """Accumulates counts per group for the checks, and pooled histograms for the report."""

    def __init__(self, spec: MetricSpec, reference: str, rows: int) -> None:
        self.counts = GroupCounts(spec, reference, rows)
        self._histograms = {side: Histograms(spec) for side in get_args(Side)}

    def add(self, row: int, seen: Observation) -> None:
        self.counts.add(row, seen)
        if not seen.sample.labelled:
            return
        pair = sides(seen, self.counts.reference)
        chosen = is_judged(self.counts.spec, pair)
        for side, histograms in self._histograms.items():
            histograms.add(seen, pair[side], chosen)

    def unjudged(self, labelled: bool) -> dict[str, Scores]:
        """Return the scores that are reported but not checked."""
        sums = self.counts.sums
        changed, total, flagged = sums["changed"].sum(axis=0)
        shares = {"decisions_changed": changed / total, "flagged_changed": ratio(changed, flagged)}
        scores = {"both": as_scores(shares)}
        for side, histograms in self._histograms.items() if labelled else ():
            floor = ece_floor(sums[f"{side} gaps"][:, 0, 0], sums["judged"])
            scores[side] = histograms.scores() | as_scores({"ece_floor": floor})
        return scores

    def ece_warnings(self) -> list[str]:
        """Return a warning if the deployed graph is poorly calibrated, whatever its reference."""
        gaps, counts = self.counts.sums["int8 gaps"][:, 0, 0], self.counts.sums["judged"]
        value = float(ece(gaps.sum(axis=0), counts.sum()))
        if not value > _HIGH_ECE + np.nan_to_num(ece_floor(gaps, counts)):
            return []
        return [
            f"Its ECE is {value:.3f}, so its probabilities are off by about that much. "
            "To make that a check, set gate.max_ece in a recipe."
        ]

    def error_detection(self) -> ErrorDetection | None:
        return self._histograms["int8"].error_detection()

    def curves(self) -> dict[str, Curves]:
        return {
            side: histograms.curves(self.counts.sums[f"{side} confusion"][:, 0].sum(axis=0))
            for side, histograms in self._histograms.items()
        }


class Histograms:
    """Histograms over the positions on which calibration is judged."""

    def __init__(self, spec: MetricSpec) -> None:
        self._spec = spec
        # For each calibration pair and bin of probability: count, summed confidence and outcome.
        self._fine = np.zeros((1 + len(spec.classes), 3, _BINS))
        self._coarse = np.zeros((3, ECE_BINS))
        # The count and the wrong labels, binned by each measure of uncertainty.
        self._by_confidence, self._by_mc_mean = np.zeros((2, 2, _BINS))
        self._by_epistemic = np.zeros((2, len(EPISTEMIC_LEVELS)))
        self._losses = np.zeros(2)

    def add(self, seen: Observation, predictions: Predictions, judged: NDArray[np.bool_]) -> None:
        kept = judged & (seen.truth != UNKNOWN)
        probability, truth = predictions.probability[kept].astype(np.float64), seen.truth[kept]
        pairs = group_counts.calibration_pairs(self._spec, probability, truth)
        for counts, (confidence, outcome) in zip(self._fine, pairs, strict=True):
            _add(counts, _EDGES.searchsorted(confidence), confidence, outcome)
        _add(self._coarse, ece_bin(pairs[0][0]), *pairs[0])

        label, rows = predictions.label[kept], np.arange(len(truth))
        uncertainty_bin = _EDGES.searchsorted(1 - probability[rows, label])
        _add(self._by_confidence, uncertainty_bin, label != truth)
        uncertainty_bin = _EDGES.searchsorted(
            1 - predictions.mc_mean[kept][rows, label].astype(np.float64)
        )
        _add(self._by_mc_mean, uncertainty_bin, label != truth)
        levels = group_counts.epistemic_level(predictions.epistemic[kept])
        _add(self._by_epistemic, levels, label != truth)
        squares = sum(np.sum((confidence - outcome) ** 2) for confidence, outcome in pairs[1:])
        # With two classes, the Brier score conventionally counts only one of them.
        self._losses[0] += squares / (2 if len(pairs) == 3 else 1)
        self._losses[1] -= np.log(np.maximum(probability[rows, truth], _MIN_PROBABILITY)).sum()

    def scores(self) -> Scores:
        count, confidence, outcome = self._fine[0]
        total = count.sum()
        equal_mass = ece_bin((count.cumsum() - count / 2) / max(total, 1))
        classes = self._fine[1:] if self._spec.macro else self._fine[:1]
        scores = {
            "brier": ratio(self._losses[0], total),
            "nll": ratio(self._losses[1], total),
            "auc": mean_auc([binned_auc(hits, n - hits) for n, _, hits in classes]),
            "equal_mass_ece": ece(np.bincount(equal_mass, confidence - outcome), total),
        }
        return as_scores(scores)

    def error_detection(self) -> ErrorDetection | None:
        count, wrong = self._by_confidence.sum(axis=1)
        if not count:
            return None
        rankings = {"one_pass": self._by_confidence}
        if self._spec.mc_dropout:
            rankings |= {"mc_mean": self._by_mc_mean, "epistemic": self._by_epistemic}
        areas = {name: aurc(*counts) for name, counts in rankings.items()}
        return ErrorDetection(errors=int(wrong), random=wrong / count, **areas)

    def curves(self, confusion: NDArray[Any]) -> Curves:
        count, confidence, outcome = self._coarse
        return Curves(
            confusion=confusion.astype(int).tolist(),
            reliability=np.array([ratio(confidence, count), ratio(outcome, count), count]),
            by_confidence=_risk_coverage(*self._by_confidence),
            by_mc_mean=_risk_coverage(*self._by_mc_mean),
            by_epistemic=_risk_coverage(*self._by_epistemic),
        )


def _add(counts: NDArray[Any], bins: NDArray[Any], *weights: NDArray[Any]) -> None:
    counts += [np.bincount(bins, weight, counts.shape[1]) for weight in (None, *weights)]


def _risk_coverage(count: NDArray[Any], wrong: NDArray[Any]) -> NDArray[Any]:
    """Return the risk-coverage curve (2, N).

    The rows are the fraction sent for review, most uncertain first, and the error rate of the rest.
    """
    left = count.cumsum()
    return np.array([1 - ratio(left, left[-1]), ratio(wrong.cumsum(), left)])[:, count > 0]
