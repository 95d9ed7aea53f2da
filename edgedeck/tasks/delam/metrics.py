"""Metrics for uneven classes, beside what a model that always answers the commonest would score."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.records import Scores
from edgedeck.tasks.delam.labels import CLASSES, INTACT, SHALLOW, UNKNOWN_DEPTH, Labels

_ECE_BINS = 15


def knows_depth(labels: Labels) -> bool:
    """Whether most defects have a depth. If not, the classes are intact and delaminated."""
    return bool(2 * np.count_nonzero(labels == UNKNOWN_DEPTH) <= np.count_nonzero(labels))


def confusion(labels: Labels, decided: Labels, by_depth: bool) -> NDArray[np.int64]:
    """Counts by truth and by answer. By depth, samples of unknown depth are left out."""
    counts = np.bincount(3 * labels + decided, minlength=12).reshape(4, 3)
    if by_depth:
        return counts[:UNKNOWN_DEPTH]
    return np.add.reduceat(np.add.reduceat(counts, [INTACT, SHALLOW]), [INTACT, SHALLOW], axis=1)


def f1_by_class(counts: NDArray[np.int64]) -> NDArray[np.float64]:
    """NaN for a class that the truth doesn't hold."""
    truths = counts.sum(axis=1)
    return np.asarray(2 * counts.diagonal() / np.where(truths, truths + counts.sum(axis=0), np.nan))


def metrics(probability: NDArray[Any], decided: Labels, labels: Labels) -> Scores:
    """`f1` and `auc` are means over the classes that the labels hold."""
    by_depth = knows_depth(labels)
    counts = confusion(labels, decided, by_depth)
    collapsed = np.zeros_like(counts)
    collapsed[:, counts.sum(axis=1).argmax()] = counts.sum(axis=1)
    if by_depth:
        names = list(CLASSES)
        probability, truth = probability[labels != UNKNOWN_DEPTH], labels[labels != UNKNOWN_DEPTH]
    else:
        names = ["intact", "delaminated"]
        probability = np.add.reduceat(probability, [INTACT, SHALLOW], axis=1)
        truth = np.minimum(labels, 1)
    likeliest = probability.argmax(axis=1).astype(np.uint8)
    is_class = truth == np.arange(len(names))[:, None]
    columns = list(zip(probability.T, is_class, strict=True))
    aucs = [auc(values, mine) for values, mine in columns if 0 < mine.sum() < len(mine)]

    scores: dict[str, Any] = {}
    for ending, table in (("", counts), ("_floor", collapsed)):
        each = f1_by_class(table)
        scores[f"accuracy{ending}"] = table.trace() / table.sum()
        scores[f"f1{ending}"] = np.nanmean(each)
        scores |= {f"f1_{name}{ending}": f1 for name, f1 in zip(names, each, strict=True)}
    scores |= {
        "f1_likeliest": np.nanmean(f1_by_class(confusion(truth, likeliest, by_depth))),
        "auc": sum(aucs) / len(aucs) if aucs else np.nan,
        "auc_floor": 0.5,
        "ece": calibration_error(probability.max(axis=1), likeliest == truth),
        "classwise_ece": sum(calibration_error(*column) for column in columns) / len(columns),
    }
    return {name: None if np.isnan(value) else float(value) for name, value in scores.items()}


def auc(values: NDArray[Any], positive: NDArray[np.bool_]) -> float:
    """The chance that a positive ranks above a negative, with ties as half."""
    negatives = np.sort(values[~positive])
    below, not_above = (
        negatives.searchsorted(values[positive], side) for side in ("left", "right")
    )
    return float((below + not_above).mean() / 2 / len(negatives))


def calibration_error(stated: NDArray[Any], happened: NDArray[np.bool_]) -> float:
    bins = np.minimum(stated * _ECE_BINS, _ECE_BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, weights=stated - happened)).sum() / len(stated))
