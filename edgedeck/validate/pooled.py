"""What is reported and drawn, but not judged: fine histograms of one graph over all groups."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from edgedeck.report.gate.finding import Curves
from edgedeck.runtime.records import Scores
from edgedeck.tasks.observation import UNKNOWN, Answers, Observation, Rubric
from edgedeck.validate.counts import ECE_BINS, LEVELS, ece_bin, level, statements
from edgedeck.validate.metrics import ratio

_EDGES = expit(np.linspace(-16, 16, 4095))
_BINS = len(_EDGES) + 1
_LEAST = 1e-7


class Pooled:
    """Over the places on which calibration is judged."""

    def __init__(self, rubric: Rubric) -> None:
        self._rubric = rubric
        # For each statement and bin of probability: the places, what they stated, what happened.
        self._fine = np.zeros((1 + len(rubric.classes), 3, _BINS))
        self._coarse = np.zeros((3, ECE_BINS))
        # The places and the wrong decisions, by one pass's doubt and by epistemic uncertainty.
        self._by_doubt, self._by_epistemic = np.zeros((2, _BINS)), np.zeros((2, len(LEVELS)))
        self._losses = np.zeros(2)

    def add(self, seen: Observation, answers: Answers, judged: NDArray[np.bool_]) -> None:
        kept = judged & (seen.truth != UNKNOWN)
        probability, truth = answers.probability[kept].astype(np.float64), seen.truth[kept]
        made = statements(self._rubric, probability, truth)
        for counts, (stated, happened) in zip(self._fine, made, strict=True):
            _add(counts, _EDGES.searchsorted(stated), stated, happened)
        _add(self._coarse, ece_bin(made[0][0]), *made[0])

        decided, rows = answers.decided[kept], np.arange(len(truth))
        doubt = _EDGES.searchsorted(1 - probability[rows, decided])
        _add(self._by_doubt, doubt, decided != truth)
        _add(self._by_epistemic, level(answers.epistemic[kept]), decided != truth)
        squares = sum(np.sum((stated - happened) ** 2) for stated, happened in made[1:])
        # With two classes, Brier's score is by custom that of one of them.
        self._losses[0] += squares / (2 if len(made) == 3 else 1)
        self._losses[1] -= np.log(np.maximum(probability[rows, truth], _LEAST)).sum()

    def scores(self) -> Scores:
        places, stated, happened = self._fine[0]
        total = places.sum()
        if not total:
            return dict.fromkeys(("brier", "nll", "auc", "equal_mass_ece"))
        mass = ece_bin((places.cumsum() - places / 2) / total)
        classes = self._fine[1:] if self._rubric.macro else self._fine[:1]
        aucs = [auc for n, _, hits in classes if np.isfinite(auc := _auc(hits, n - hits))]
        return {
            "brier": float(self._losses[0] / total),
            "nll": float(self._losses[1] / total),
            "auc": float(np.mean(aucs)) if aucs else None,
            "equal_mass_ece": float(np.abs(np.bincount(mass, stated - happened)).sum() / total),
        }

    def curves(self, confusion: NDArray[Any]) -> Curves:
        places, stated, happened = self._coarse
        return Curves(
            confusion=confusion.astype(int).tolist(),
            reliability=np.array([ratio(stated, places), ratio(happened, places), places]),
            by_doubt=_review(*self._by_doubt),
            by_epistemic=_review(*self._by_epistemic),
        )


def _add(counts: NDArray[Any], bins: NDArray[Any], *weights: NDArray[Any]) -> None:
    counts += [np.bincount(bins, each, counts.shape[1]) for each in (None, *weights)]


def _auc(positive: NDArray[Any], negative: NDArray[Any]) -> float:
    below = negative.cumsum() - negative / 2
    return float(ratio(positive @ below, positive.sum() * negative.sum()))


def _review(places: NDArray[Any], wrong: NDArray[Any]) -> NDArray[Any]:
    """(2, N): the share sent for review, most uncertain first, and the error of what is left."""
    left = places.cumsum()
    return np.array([1 - ratio(left, left[-1]), ratio(wrong.cumsum(), left)])[:, places > 0]
