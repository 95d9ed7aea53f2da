"""Measures each checked metric for both graphs, and bounds their difference using the labels."""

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
    """The number of groups that hold data for this metric."""


UNDEFINED = Measurement(np.nan, np.nan, Interval(np.nan, np.nan, np.nan), 0)


def class_f1(index: int, sums: Sums) -> Measurement:
    confusions = _only(sums, "float confusion", "int8 confusion")
    truths = confusions["int8 confusion"][:, 0, index].sum(axis=1)
    min_error = _rule_of_three_error(truths.sum(keepdims=True))
    measured = _paired(
        lambda s, side: f1(s[f"{side} confusion"][:, 0])[:, index],
        confusions,
        min_error,
        SHARED_CONFIDENCE,
    )
    return replace(measured, delta=measured.delta.plain_above(), groups=groups_with(truths))


def sensor_f1(view: int, sums: Sums) -> Measurement:
    confusions = _only(sums, "float confusion", "int8 confusion")
    truths = confusions["int8 confusion"][:, view].sum(axis=2)
    min_error = _rule_of_three_error(truths.sum(axis=0))
    measured = _paired(
        lambda s, side: macro_f1(s[f"{side} confusion"][:, view]), confusions, min_error
    )
    return replace(measured, groups=groups_with(truths.sum(axis=1)))


def calibration(sampled: bool, pairs: slice, sums: Sums) -> Measurement:
    """Measure ECE, with bounds that take each bin's gap at the unfavourable end of its interval.

    Sampling noise gives every ECE a floor, on which a real rise hardly shows. Ordinary bounds would
    let such a rise pass.
    """
    gap_sums = {side: sums[f"{side} gaps"][:, int(sampled), pairs] for side in ("float", "int8")}
    gap_sums["judged"], total = sums["judged"], sums["judged"].sum()
    moved = (gap_sums["int8"] - gap_sums["float"]).sum(axis=0)
    errors = gap_errors((gap_sums["int8"] + gap_sums["float"]) / 2, gap_sums["judged"])
    shift = ratio(
        np.sign(moved) * errors * quantile(len(gap_sums["judged"]), SHARED_CONFIDENCE), total
    )

    def shifted(way: int) -> Measurement:
        def mean_ece(s: Sums, side: Side) -> NDArray[Any]:
            offset = way * shift * s["judged"][:, None, None] if way else 0
            return np.asarray(ece(s[side] + offset, s["judged"][:, None]).mean(axis=-1))

        return _paired(mean_ece, gap_sums, confidence=SHARED_CONFIDENCE)

    plain = shifted(0)
    bounds = Interval(plain.delta.estimate, shifted(-1).delta.low, shifted(1).delta.high)
    return replace(plain, delta=bounds, groups=groups_with(gap_sums["judged"]))


def rank_agreement(sums: Sums) -> Measurement:
    """Measure the rank correlation of the two graphs' epistemic uncertainty, against an ideal 1."""
    measured = _above(lambda _: 1, lambda s: rank_correlation(s["ranks"]), sums, "ranks")
    return replace(measured, groups=groups_with(sums["spread"][:, 0]))


def epistemic_spread(sums: Sums) -> Measurement:
    measured = _above(lambda _: _CONSTANT, lambda s: _deviation(s["spread"]), sums, "spread")
    return replace(measured, groups=groups_with(sums["spread"][:, 0]))


def usefulness(has_background: bool, minimum: float, sums: Sums) -> Measurement:
    """Compare F1 with that of a model that always predicts one class, plus `minimum`.

    A segmenter's F1 is pooled over all classes except the background, so such a model scores zero.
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
    """Compare the deployed graph's own ECE with a limit."""
    gap_sums = {"gaps": sums["int8 gaps"][:, 0, 0], "judged": sums["judged"]}
    measured = _paired(
        lambda s, side: ece(s["gaps"], s["judged"]) if side == "int8" else np.full(1, limit),
        gap_sums,
    )
    # The ECE that sampling noise alone would give is no evidence against the model.
    delta = replace(
        measured.delta, low=measured.delta.low - ece_floor(gap_sums["gaps"], gap_sums["judged"])
    )
    return replace(measured, delta=delta, groups=groups_with(gap_sums["judged"]))


def ece_floor(gaps: NDArray[Any], counts: NDArray[Any]) -> float:
    """Estimate the ECE that sampling noise alone would give a perfectly calibrated model."""
    return float(ece(gap_errors(gaps, counts), counts.sum()) * np.sqrt(2 / np.pi))


def class_recall(index: int, limit: float | None, sums: Sums) -> Measurement:
    """Compare the deployed graph's recall of one class with a limit."""
    rows = sums["int8 confusion"][:, 0, index]
    class_sums = {"hits": rows[:, index], "truths": rows.sum(axis=1)}
    min_error = _rule_of_three_error(class_sums["truths"].sum(keepdims=True))
    measured = _paired(
        lambda s, side: ratio(s["hits"], s["truths"]) if side == "int8" else np.full(1, limit),
        class_sums,
        min_error,
    )
    return replace(measured, groups=groups_with(class_sums["truths"]))


def gap_errors(gaps: NDArray[Any], counts: NDArray[Any]) -> NDArray[Any]:
    """Estimate the standard error of each bin's summed gap, from the groups on the first axis."""
    shares = ratio(counts, counts.sum()).reshape(-1, *[1] * (gaps.ndim - 1))
    squares = ((gaps - shares * gaps.sum(axis=0)) ** 2).sum(axis=0)
    return np.asarray(np.sqrt(ratio(squares * len(gaps), len(gaps) - 1)))


def _deviation(powers: NDArray[Any]) -> NDArray[Any]:
    """Compute the standard deviation from the sums of powers 0, 1 and 2 on the last axis."""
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
    """Return the error in a mean F1 that comes from losing a few samples of each class.

    This follows the rule of three. If the models agree on all 30 samples of a class, the groups
    show no variance, and yet one sample in 30 could be lost.
    """
    held = truths[truths > 0]
    return float(np.sqrt(UNSEEN_LOSSES * np.sum(held**-2.0)) / max(len(held), 1))


def groups_with(counts: NDArray[Any]) -> int:
    return int(np.count_nonzero(counts))


def _only(sums: Sums, *keys: str) -> Sums:
    return {key: sums[key] for key in keys}
