"""What is reported and drawn, but not judged: fine histograms of one graph over all groups."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from edgedeck.metrics.calibration import ECE_BINS, ece, ece_bin
from edgedeck.metrics.confusion import as_scores, ratio
from edgedeck.metrics.ranking import binned_auc, mean_auc
from edgedeck.store.records import Scores
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions
from edgedeck.validate.group_counts import EPISTEMIC_LEVELS, calibration_pairs, epistemic_level
from edgedeck.validate.result import Curves

_EDGES = expit(np.linspace(-16, 16, 4095))
_BINS = len(_EDGES) + 1
_LEAST = 1e-7


class Histograms:
    """Histograms over the positions on which calibration is judged."""

    def __init__(self, spec: MetricSpec) -> None:
        self._spec = spec
        # For each calibration pair and bin of probability: count, summed confidence and outcome.
        self._fine = np.zeros((1 + len(spec.classes), 3, _BINS))
        self._coarse = np.zeros((3, ECE_BINS))
        # The count and the wrong labels, by one pass's confidence and by epistemic uncertainty.
        self._by_confidence, self._by_epistemic = (
            np.zeros((2, _BINS)),
            np.zeros((2, len(EPISTEMIC_LEVELS))),
        )
        self._losses = np.zeros(2)

    def add(self, seen: Observation, predictions: Predictions, judged: NDArray[np.bool_]) -> None:
        kept = judged & (seen.truth != UNKNOWN)
        probability, truth = predictions.probability[kept].astype(np.float64), seen.truth[kept]
        pairs = calibration_pairs(self._spec, probability, truth)
        for counts, (confidence, outcome) in zip(self._fine, pairs, strict=True):
            _add(counts, _EDGES.searchsorted(confidence), confidence, outcome)
        _add(self._coarse, ece_bin(pairs[0][0]), *pairs[0])

        label, rows = predictions.label[kept], np.arange(len(truth))
        doubt = _EDGES.searchsorted(1 - probability[rows, label])
        _add(self._by_confidence, doubt, label != truth)
        _add(self._by_epistemic, epistemic_level(predictions.epistemic[kept]), label != truth)
        squares = sum(np.sum((confidence - outcome) ** 2) for confidence, outcome in pairs[1:])
        # With two classes, Brier's score is by custom that of one of them.
        self._losses[0] += squares / (2 if len(pairs) == 3 else 1)
        self._losses[1] -= np.log(np.maximum(probability[rows, truth], _LEAST)).sum()

    def scores(self) -> Scores:
        count, confidence, outcome = self._fine[0]
        total = count.sum()
        equal_mass = ece_bin((count.cumsum() - count / 2) / max(total, 1))
        classes = self._fine[1:] if self._spec.macro else self._fine[:1]
        return as_scores(
            {
                "brier": ratio(self._losses[0], total),
                "nll": ratio(self._losses[1], total),
                "auc": mean_auc([binned_auc(hits, n - hits) for n, _, hits in classes]),
                "equal_mass_ece": ece(np.bincount(equal_mass, confidence - outcome), total),
            }
        )

    def curves(self, confusion: NDArray[Any]) -> Curves:
        count, confidence, outcome = self._coarse
        return Curves(
            confusion=confusion.astype(int).tolist(),
            reliability=np.array([ratio(confidence, count), ratio(outcome, count), count]),
            by_confidence=_risk_coverage(*self._by_confidence),
            by_epistemic=_risk_coverage(*self._by_epistemic),
        )


def _add(counts: NDArray[Any], bins: NDArray[Any], *weights: NDArray[Any]) -> None:
    counts += [np.bincount(bins, each, counts.shape[1]) for each in (None, *weights)]


def _risk_coverage(count: NDArray[Any], wrong: NDArray[Any]) -> NDArray[Any]:
    """(2, N): the share sent for review, most uncertain first, and the error of what is left."""
    left = count.cumsum()
    return np.array([1 - ratio(left, left[-1]), ratio(wrong.cumsum(), left)])[:, count > 0]
