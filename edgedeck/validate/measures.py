"""Each judged quantity for both graphs, with bounds on their difference from the labels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.calibration import ece
from edgedeck.metrics.confusion import collapsed, f1, f_score, macro_f1, ratio
from edgedeck.metrics.ranking import rank_correlation
from edgedeck.validate.group_counts import Side
from edgedeck.validate.intervals import (
    CONFIDENCE,
    SHARED_CONFIDENCE,
    Interval,
    Sums,
    jackknife,
    quantile,
    totals,
)

UNSEEN_LOSSES = 3
_CONSTANT = 1e-5  # Nats. Equal passes differ by less, through rounding alone.

_Metric = Callable[[Sums, Side], NDArray[Any]]


@dataclass(frozen=True)
class Measurement:
    reference: float
    deployed: float
    delta: Interval
    groups: int
    """Those that hold data for it."""


UNDEFINED = Measurement(np.nan, np.nan, Interval(np.nan, np.nan, np.nan), 0)


def class_f1(index: int, sums: Sums) -> Measurement:
    own = _only(sums, "float confusion", "int8 confusion")
    truths = own["int8 confusion"][:, 0, index].sum(axis=1)
    min_error = _rule_of_three_error(truths.sum(keepdims=True))
    measured = _paired(
        lambda s, side: f1(s[f"{side} confusion"][:, 0])[:, index],
        own,
        min_error,
        SHARED_CONFIDENCE,
    )
    return replace(measured, delta=measured.delta.plain_above(), groups=groups_with(truths))


def sensor_f1(view: int, sums: Sums) -> Measurement:
    own = _only(sums, "float confusion", "int8 confusion")
    truths = own["int8 confusion"][:, view].sum(axis=2)
    min_error = _rule_of_three_error(truths.sum(axis=0))
    measured = _paired(lambda s, side: macro_f1(s[f"{side} confusion"][:, view]), own, min_error)
    return replace(measured, groups=groups_with(truths.sum(axis=1)))


def calibration(sampled: bool, pairs: slice, sums: Sums) -> Measurement:
    """ECE, with bounds that take each bin's gap at the less favourable end of its own interval.

    Noise lifts every ECE onto a floor, where a real rise hardly shows. Plain bounds would pass it.
    """
    own = {side: sums[f"{side} gaps"][:, int(sampled), pairs] for side in ("float", "int8")}
    own["judged"], total = sums["judged"], sums["judged"].sum()
    moved = (own["int8"] - own["float"]).sum(axis=0)
    errors = gap_errors((own["int8"] + own["float"]) / 2, own["judged"])
    shift = ratio(np.sign(moved) * errors * quantile(len(own["judged"]), SHARED_CONFIDENCE), total)

    def shifted(way: int) -> Measurement:
        def mean_ece(s: Sums, side: Side) -> NDArray[Any]:
            by = way * shift * s["judged"][:, None, None] if way else 0
            return np.asarray(ece(s[side] + by, s["judged"][:, None]).mean(axis=-1))

        return _paired(mean_ece, own, confidence=SHARED_CONFIDENCE)

    plain = shifted(0)
    bounds = Interval(plain.delta.estimate, shifted(-1).delta.low, shifted(1).delta.high)
    return replace(plain, delta=bounds, groups=groups_with(own["judged"]))


def rank_agreement(sums: Sums) -> Measurement:
    """The rank correlation of epistemic uncertainty, against the 1 of float with itself."""
    measured = _above(lambda _: 1, lambda s: rank_correlation(s["ranks"]), sums, "ranks")
    return replace(measured, groups=groups_with(sums["spread"][:, 0]))


def epistemic_spread(sums: Sums) -> Measurement:
    measured = _above(lambda _: _CONSTANT, lambda s: _deviation(s["spread"]), sums, "spread")
    return replace(measured, groups=groups_with(sums["spread"][:, 0]))


def usefulness(has_background: bool, minimum: float, sums: Sums) -> Measurement:
    """Compare F1 with `minimum` more than a collapsed model's.

    For a segmenter that is the F1 of all but the background together, on which one scores zero.
    """
    key = "int8 confusion"

    def defect_f1(s: Sums) -> NDArray[Any]:
        table = s[key][:, 0]
        actual, predicted = table[:, 1:].sum(axis=(1, 2)), table[:, :, 1:].sum(axis=(1, 2))
        return f_score(table[:, 1:, 1:].trace(0, 1, 2), predicted * (actual > 0), actual)

    if has_background:
        return _above(lambda _: minimum, defect_f1, sums, key)
    if np.count_nonzero(sums[key][:, 0].sum(axis=(0, 2))) < 2:
        return UNDEFINED

    def floor(s: Sums) -> NDArray[Any]:
        return macro_f1(collapsed(s[key][:, 0])) + minimum

    return _above(floor, lambda s: macro_f1(s[key][:, 0]), sums, key)


def absolute_ece(limit: float, sums: Sums) -> Measurement:
    """The deployed graph's own ECE against a limit."""
    own = {"gaps": sums["int8 gaps"][:, 0, 0], "judged": sums["judged"]}
    measured = _paired(
        lambda s, side: ece(s["gaps"], s["judged"]) if side == "int8" else np.full(1, limit), own
    )
    # What noise alone would show is no evidence against it.
    delta = replace(measured.delta, low=measured.delta.low - ece_floor(own["gaps"], own["judged"]))
    return replace(measured, delta=delta, groups=groups_with(own["judged"]))


def ece_floor(gaps: NDArray[Any], counts: NDArray[Any]) -> float:
    """The ECE that noise alone would show: the mean size of gaps whose true value is zero."""
    return float(ece(gap_errors(gaps, counts), counts.sum()) * np.sqrt(2 / np.pi))


def class_recall(index: int, limit: float | None, sums: Sums) -> Measurement:
    """The share of a class that the deployed graph finds, against a limit."""
    rows = sums["int8 confusion"][:, 0, index]
    own = {"hits": rows[:, index], "truths": rows.sum(axis=1)}
    min_error = _rule_of_three_error(own["truths"].sum(keepdims=True))
    measured = _paired(
        lambda s, side: ratio(s["hits"], s["truths"]) if side == "int8" else np.full(1, limit),
        own,
        min_error,
    )
    return replace(measured, groups=groups_with(own["truths"]))


def gap_errors(gaps: NDArray[Any], counts: NDArray[Any]) -> NDArray[Any]:
    """The standard error of each bin's summed gap, from how the groups on the first axis differ."""
    shares = ratio(counts, counts.sum()).reshape(-1, *[1] * (gaps.ndim - 1))
    squares = ((gaps - shares * gaps.sum(axis=0)) ** 2).sum(axis=0)
    return np.asarray(np.sqrt(ratio(squares * len(gaps), len(gaps) - 1)))


def _deviation(powers: NDArray[Any]) -> NDArray[Any]:
    """The standard deviation, from the sums of powers 0, 1 and 2 on the last axis."""
    mean, square = (ratio(powers[..., power], powers[..., 0]) for power in (1, 2))
    return np.asarray(np.sqrt(np.maximum(square - mean**2, 0)))


def _paired(
    metric: _Metric, sums: Sums, min_error: float = 0, confidence: float = CONFIDENCE
) -> Measurement:
    delta = jackknife(lambda s: metric(s, "int8") - metric(s, "float"), sums, min_error, confidence)
    total, groups = totals(sums), len(next(iter(sums.values())))
    reference, deployed = (np.ravel(metric(total, side))[0] for side in ("float", "int8"))
    return Measurement(float(reference), float(deployed), delta, groups)


def _above(
    level: Callable[[Sums], Any], metric: Callable[[Sums], NDArray[Any]], sums: Sums, key: str
) -> Measurement:
    return _paired(lambda s, side: metric(s) if side == "int8" else level(s), _only(sums, key))


def _rule_of_three_error(truths: NDArray[Any]) -> float:
    """The error of a mean F1 from losing a few of each class's samples.

    With 30 deep samples and no disagreement the groups agree exactly, and yet one in 30 could be
    lost: the rule of three.
    """
    held = truths[truths > 0]
    return float(np.sqrt(UNSEEN_LOSSES * np.sum(held**-2.0)) / max(len(held), 1))


def groups_with(counts: NDArray[Any]) -> int:
    return int(np.count_nonzero(counts))


def _only(sums: Sums, *keys: str) -> Sums:
    return {key: sums[key] for key in keys}
