"""Fits a segmentation model's temperature, and its threshold under each rule."""

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.metrics.calibration import fit_temperature
from edgedeck.store.records import Decision
from edgedeck.tasks.segmentation.histogram import CENTRES, EDGES, LogitHistogram

RULES = ("f1", "low", "high", "otsu")

_TEMPERATURES = np.geomspace(0.1, 10, 461)


def fit_decision(histogram: LogitHistogram, rule: str) -> Decision:
    """Fits every rule: `f1` maximises F1; `low` F2, for recall; `high` F0.5, for precision."""
    from scipy.special import expit

    if not histogram.counts[1].any():
        raise EdgedeckError(
            "The calibrate split has no crack pixels, so no threshold can be fitted. "
            "Put photos with cracks in it, through a manifest's split column."
        )
    truth, bins = np.nonzero(histogram.counts)
    logits, correct = np.outer(CENTRES[bins], [0, 1]), np.eye(2, dtype=np.bool_)[truth]
    temperature = fit_temperature(logits, correct, _TEMPERATURES, histogram.counts[truth, bins])
    criteria = {
        "f1": histogram.f_scores(1),
        "low": histogram.f_scores(2),
        "high": histogram.f_scores(0.5),
        "otsu": _between_class_variance(histogram.counts.sum(axis=0), expit(CENTRES / temperature)),
    }
    probabilities = expit(EDGES / temperature).clip(1e-6, 1 - 1e-6)
    thresholds = {name: probabilities[_middle_of_best(each)] for name, each in criteria.items()}
    return Decision(temperature=temperature, thresholds=thresholds, rule=rule)


def _between_class_variance(
    counts: NDArray[np.float64], probabilities: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Otsu's criterion over all the pixels. Photo by photo, it would find cracks in any photo."""
    above, mass = (values[::-1].cumsum()[::-1] for values in (counts, counts * probabilities))
    below = above[0] - above
    return np.asarray((mass * above[0] - mass[0] * above) ** 2 / np.maximum(above * below, 1))


def _middle_of_best(criterion: NDArray[np.float64]) -> int:
    best = np.flatnonzero(criterion == criterion.max())
    return int(best[len(best) // 2])
