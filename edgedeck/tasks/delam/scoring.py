"""Fits and scores a network on a split, and says when it has collapsed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.records import Decision, Scores
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delam.decision import (
    RULES,
    VIEWS,
    decide,
    fit_decision,
    settings,
    softmax,
    usable_in,
)
from edgedeck.tasks.delam.geometry import SENSORS
from edgedeck.tasks.delam.labels import CLASSES, Labels
from edgedeck.tasks.delam.metrics import metrics
from edgedeck.tasks.delam.splits import pooled
from edgedeck.tasks.protocols import Logits

_MONITORED = 4000
_ABOVE_THE_FLOOR = 0.05
_CHANCE_AUC, _SOUND_AUC = 0.6, 0.75

_Outcome = tuple[NDArray[Any], NDArray[np.bool_], Labels]


def fit(logits: Logits, samples: Sequence[Sample], rule: str) -> Decision:
    return fit_decision(*_run(logits, samples), rule)


def score(logits: Logits, samples: Sequence[Sample], decision: Decision) -> Scores:
    """With every sensor that a sample has; then, where it has two, macro-F1 with each alone."""
    return _score(*_run(logits, samples), decision)


def monitor(logits: Logits, samples: Sequence[Sample]) -> Scores:
    outcome = _run(logits, samples, _MONITORED)
    return _score(*outcome, fit_decision(*outcome, RULES[0]))


def warnings(scores: Scores) -> list[str]:
    """A model whose ranking is sound needs new thresholds, not more training."""
    f1, likeliest, floor, auc = (scores[k] for k in ("f1", "f1_likeliest", "f1_floor", "auc"))
    if f1 is None or likeliest is None or floor is None or auc is None:
        return []
    low = floor + _ABOVE_THE_FLOOR
    if auc < _CHANCE_AUC or (f1 < low and auc < _SOUND_AUC):
        return [
            f"The model has collapsed: with macro-F1 {f1:.2f} (floor {floor:.2f}) and AUC "
            f"{auc:.2f}, it hardly tells the classes apart. Check the labels, or train for longer."
        ]
    if f1 < low:
        return [
            f"Only the thresholds have collapsed: macro-F1 is {f1:.2f} (floor {floor:.2f}), but "
            f"AUC {auc:.2f} shows a sound ranking. Before you retrain, fit them on more "
            "typical decks."
        ]
    if likeliest < low:
        return [
            f"Only the plain thresholds have collapsed: the likeliest class gives macro-F1 "
            f"{likeliest:.2f} (floor {floor:.2f}), and fitted thresholds {f1:.2f}. "
            "Use `label`, not the largest probability."
        ]
    missed = [name for name in CLASSES if scores.get(f"f1_{name}") == 0]
    return [f"The model never finds the class {name}." for name in missed]


def _run(logits: Logits, samples: Sequence[Sample], limit: int | None = None) -> _Outcome:
    rows, labels = pooled(samples, limit)
    values = logits(rows)
    if not np.isfinite(values).all():
        raise EdgedeckError("The network gives NaN, so it can't be scored. Train it again.")
    return values, rows.present, labels


def _score(
    logits: NDArray[Any], present: NDArray[np.bool_], labels: Labels, decision: Decision
) -> Scores:
    def in_view(view: int, which: NDArray[np.bool_]) -> Scores:
        own = settings(decision, present[which] & VIEWS[view])
        probability = softmax(logits[which, view] / own[:, :1])
        return metrics(probability, decide(probability, own[:, 1:]), labels[which])

    scores = in_view(0, np.ones(len(labels), np.bool_))
    if (both := next(usable_in(present))).any():
        for view, sensor in enumerate(SENSORS, start=1):
            scores[f"f1_{sensor}_alone"] = in_view(view, both)["f1"]
    return scores
