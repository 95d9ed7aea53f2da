"""Label-free bounds on the change in F1 and ECE, from how two models' predictions differ.

Most of the width of a labelled interval is the noise of the labels, which both models share. Two
models that give the same answers have the same F1 and ECE, whatever the labels are.
"""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.calibration import ece
from edgedeck.metrics.confusion import ratio
from edgedeck.validate.intervals import SHARED_CONFIDENCE, Interval, Sums, jackknife
from edgedeck.validate.measures import UNSEEN_LOSSES, Measurement, ece_floor, groups_with

Array = NDArray[Any]


def class_f1(index: int, nets_out: bool, sums: Sums) -> Measurement:
    """Bound the change in one class's F1 by the decisions that changed.

    The estimate treats the reference's probabilities as the truth. The lower bound assumes that
    every changed decision became wrong.

    Args:
        index: The index of the class.
        nets_out: Whether detections gained and lost near the threshold may cancel, as the pixels
            at the edge of a mask do. Both kinds are about equally likely to be right.
        sums: The counts by group.
    """
    class_sums = {"changes": sums["changes"][:, index]}
    predicted, lost, gained = (class_sums["changes"][:, column] for column in (0, 3, 4))
    unseen = np.sqrt(UNSEEN_LOSSES) / max(predicted.sum(), 1)
    expected, worst = (
        jackknife(statistic, class_sums, unseen, SHARED_CONFIDENCE)
        for statistic in (expected_f1_change, partial(_worst_f1_change, nets_out))
    )
    high = expected.plain_above().high
    assumed = max(expected.estimate - worst.estimate, 0)
    bounds = Interval(expected.estimate, min(worst.low, expected.low), high, worst.rare, assumed)
    return Measurement(np.nan, np.nan, bounds, groups_with(predicted + lost + gained))


def expected_f1_change(sums: Sums) -> Array:
    lost_hits, gained_hits = sums["changes"].T[5:7]
    return _f1_change(sums, gained_hits - lost_hits)


def calibration(sampled: bool, pairs: slice, sums: Sums) -> Measurement:
    """Bound the rise in ECE by the deployed graph's ECE against the reference's probabilities.

    By the triangle inequality, ECE can't rise by more than that, except that the reference's own
    ECE is then taken on the other graph's bins.
    """
    gap_sums = {"gaps": sums["soft gaps"][:, int(sampled), pairs], "count": sums["compared"]}
    interval = jackknife(
        lambda s: ece(s["gaps"], s["count"][:, None]).mean(axis=-1), gap_sums, 0, SHARED_CONFIDENCE
    )
    rare = UNSEEN_LOSSES / max(gap_sums["count"].sum(), 1)
    noise = np.mean(
        [ece_floor(gaps, gap_sums["count"]) for gaps in gap_sums["gaps"].swapaxes(0, 1)]
    )
    bounds = replace(interval, low=interval.low - noise, high=interval.high + rare, rare=rare)
    return Measurement(np.nan, np.nan, bounds, groups_with(gap_sums["count"]))


def _worst_f1_change(nets_out: bool, sums: Sums) -> Array:
    lost, gained, _, _, lost_far, gained_far = sums["changes"].T[3:]
    if not nets_out:
        return _f1_change(sums, -lost)
    # The positions at the threshold may be all true or all false, so take the worse case. A change
    # counts for more the farther its log odds moved.
    return np.asarray(
        np.minimum(_f1_change(sums, gained - gained_far - lost), _f1_change(sums, -lost_far))
    )


def _f1_change(sums: Sums, more_hits: Array) -> Array:
    predicted, hits, actual, lost, gained = sums["changes"].T[:5]
    after = ratio(2 * np.maximum(hits + more_hits, 0), predicted + gained - lost + actual)
    return after - ratio(2 * hits, predicted + actual)
