"""Each judged quantity for both graphs, with bounds on their difference."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.validate import metrics
from edgedeck.validate.counts import Side
from edgedeck.validate.intervals import Interval, Sums, jackknife, quantile, totals

_UNSEEN_LOSSES = 3
_CONSTANT = 1e-5  # Nats. Equal passes differ by less, through rounding alone.

_Metric = Callable[[Sums, Side], NDArray[Any]]


@dataclass(frozen=True)
class Measured:
    reference: float
    deployed: float
    delta: Interval
    groups: int
    """Those that bear on it."""


UNDEFINED = Measured(np.nan, np.nan, Interval(np.nan, np.nan, np.nan), 0)


def class_f1(index: int, sums: Sums) -> Measured:
    own = _only(sums, "float confusion", "int8 confusion")
    truths = own["int8 confusion"][:, 0, index].sum(axis=1)
    measured = _paired(
        lambda s, side: metrics.f1(s[f"{side} confusion"][:, 0])[:, index],
        own,
        least_error=_grain(truths.sum(keepdims=True)),
    )
    return replace(measured, groups=_holding(truths))


def sensor_f1(view: int, sums: Sums) -> Measured:
    own = _only(sums, "float confusion", "int8 confusion")
    truths = own["int8 confusion"][:, view].sum(axis=2)
    measured = _paired(
        lambda s, side: metrics.macro_f1(s[f"{side} confusion"][:, view]),
        own,
        least_error=_grain(truths.sum(axis=0)),
    )
    return replace(measured, groups=_holding(truths.sum(axis=1)))


def calibration(sampled: bool, statements: slice, sums: Sums) -> Measured:
    """ECE. Its bounds take each bin's gap at the end of its own interval that is least kind.

    Noise lifts every ECE onto a floor, where a real rise hardly shows. Plain bounds would pass it.
    """
    own = {side: sums[f"{side} gaps"][:, int(sampled), statements] for side in ("float", "int8")}
    own["judged"], total = sums["judged"], sums["judged"].sum()
    moved = (own["int8"] - own["float"]).sum(axis=0)
    doubt = metrics.gap_errors((own["int8"] + own["float"]) / 2, own["judged"])
    shift = metrics.ratio(np.sign(moved) * doubt * quantile(len(own["judged"])), total)

    def shifted(way: int) -> Measured:
        def ece(s: Sums, side: Side) -> NDArray[Any]:
            by = way * shift * s["judged"][:, None, None] if way else 0
            return metrics.ece(s[side] + by, s["judged"])

        return _paired(ece, own)

    plain = shifted(0)
    bounds = Interval(plain.delta.estimate, shifted(-1).delta.low, shifted(1).delta.high)
    return replace(plain, delta=bounds, groups=_holding(own["judged"]))


def rank_agreement(sums: Sums) -> Measured:
    """Against the 1 that float would score with itself."""
    measured = _above(lambda _: 1, lambda s: metrics.rank_correlation(s["ranks"]), sums, "ranks")
    return replace(measured, groups=_holding(sums["spread"][:, 0]))


def epistemic_spread(sums: Sums) -> Measured:
    measured = _above(lambda _: _CONSTANT, lambda s: metrics.deviation(s["spread"]), sums, "spread")
    return replace(measured, groups=_holding(sums["spread"][:, 0]))


def usefulness(macro: bool, least: float, sums: Sums) -> Measured:
    """F1 against `least` more than a collapsed model's, which for one class to find is zero."""
    key = "int8 confusion"
    if not macro:
        return _above(lambda _: least, lambda s: metrics.f1(s[key][:, 0])[:, 1], sums, key)
    if np.count_nonzero(sums[key][:, 0].sum(axis=(0, 2))) < 2:
        return UNDEFINED
    return _above(
        lambda s: metrics.collapse_floor(s[key][:, 0]) + least,
        lambda s: metrics.macro_f1(s[key][:, 0]),
        sums,
        key,
    )


def changed_share(sums: Sums) -> Measured:
    return _above(lambda _: 0, lambda s: metrics.ratio(*s["changed"].T[:2]), sums, "changed")


def _paired(metric: _Metric, sums: Sums, least_error: float = 0) -> Measured:
    delta = jackknife(lambda s: metric(s, "int8") - metric(s, "float"), sums, least_error)
    total, groups = totals(sums), len(next(iter(sums.values())))
    reference, deployed = (np.ravel(metric(total, side))[0] for side in ("float", "int8"))
    return Measured(float(reference), float(deployed), delta, groups)


def _above(
    level: Callable[[Sums], Any], metric: Callable[[Sums], NDArray[Any]], sums: Sums, key: str
) -> Measured:
    return _paired(lambda s, side: metric(s) if side == "int8" else level(s), _only(sums, key))


def _grain(truths: NDArray[Any]) -> float:
    """The error of a mean F1 from losing a few of each class's samples.

    With 30 deep samples and no disagreement the groups agree exactly, and yet one in 30 could be
    lost: the rule of three.
    """
    held = truths[truths > 0]
    return float(np.sqrt(_UNSEEN_LOSSES * np.sum(held**-2.0)) / max(len(held), 1))


def _holding(counts: NDArray[Any]) -> int:
    return int(np.count_nonzero(counts))


def _only(sums: Sums, *keys: str) -> Sums:
    return {key: sums[key] for key in keys}
