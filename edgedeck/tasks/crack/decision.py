"""Fits the temperature, and the threshold under each rule."""

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.records import Decision
from edgedeck.tasks.crack.tally import CENTRES, EDGES, Tally, sigmoid

RULES = ("f1", "low", "high", "otsu")

_TEMPERATURES = np.geomspace(0.1, 10, 461)


def fit_decision(tally: Tally, rule: str) -> Decision:
    """`f1` maximises F1; `low` maximises F2, for recall; `high` F0.5, for precision."""
    if not tally.crack.any():
        raise EdgedeckError(
            "The calibrate split has no crack pixels, so no threshold can be fitted. "
            "Put photos with cracks in it, through a manifest's split column."
        )
    temperature = min(_TEMPERATURES, key=lambda candidate: _log_loss(tally, candidate))
    merits = {
        "f1": tally.f_scores(1),
        "low": tally.f_scores(2),
        "high": tally.f_scores(0.5),
        "otsu": _between_class_variance(tally, sigmoid(CENTRES / temperature)),
    }
    probabilities = sigmoid(EDGES / temperature).clip(1e-6, 1 - 1e-6)
    thresholds = {name: probabilities[_middle_of_best(merit)] for name, merit in merits.items()}
    return Decision(temperature=temperature, thresholds=thresholds, rule=rule)


def _log_loss(tally: Tally, temperature: float) -> float:
    scaled = CENTRES / temperature
    return float((tally.sound + tally.crack) @ np.logaddexp(0, scaled) - tally.crack @ scaled)


def _between_class_variance(
    tally: Tally, probabilities: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Otsu's criterion over all the pixels. Photo by photo, it would find cracks in any photo."""
    counts = tally.sound + tally.crack
    above, mass = (values[::-1].cumsum()[::-1] for values in (counts, counts * probabilities))
    below = above[0] - above
    return np.asarray((mass * above[0] - mass[0] * above) ** 2 / np.maximum(above * below, 1))


def _middle_of_best(merit: NDArray[np.float64]) -> int:
    best = np.flatnonzero(merit == merit.max())
    return int(best[len(best) // 2])
