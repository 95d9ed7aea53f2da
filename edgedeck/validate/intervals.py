"""One-sided confidence bounds for any statistic of counts that were summed by group."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

CONFIDENCE: Final = 0.95
SHARED_CONFIDENCE: Final = 0.975
"""The confidence of each of two bounds, when either of them can make a check pass."""
# This is roughly the skewness of exponentially distributed harm on groups of uneven size.
_HIDDEN_SKEW = 3

Sums = Mapping[str, NDArray[Any]]
"""Counts by name. The first axis of each has a row for each group, or for each set of groups."""
Statistic = Callable[[Sums], NDArray[Any]]
"""A function that gives a value for each row of the sums, or NaN where it is undefined."""


@dataclass(frozen=True)
class Interval:
    """An estimate with its confidence bounds. A field is NaN if the data leaves it undefined."""

    estimate: float
    low: float
    high: float
    rare: float = 0
    """The part of a bound's distance from the estimate that allows for rare, unseen events."""
    assumed: float = 0
    """The part of the distance to `low` that comes from an assumption, and that no data shrinks."""
    seen: float = np.nan
    """How far either bound would lie from the estimate if nothing widened it."""

    def plain_above(self) -> "Interval":
        """Return the interval with an unwidened upper bound, for a metric where lower is worse.

        The widening allows for harm that the data missed. It is no reason to doubt harm that the
        data shows.
        """
        return replace(self, high=self.estimate + self.seen)

    def with_more_data(self, times: float) -> "Interval":
        """Forecast the interval for `times` as many groups, with the same estimate."""

        def reach(distance: float, fixed: float) -> float:
            rare = 0 if distance <= self.seen else min(self.rare, distance - fixed)
            return float(fixed + (distance - fixed - rare) / np.sqrt(times) + rare / times)

        below = reach(self.estimate - self.low, self.assumed)
        above = reach(self.high - self.estimate, 0)
        return Interval(self.estimate, self.estimate - below, self.estimate + above)


def totals(sums: Sums) -> Sums:
    return {name: counts.sum(axis=0, keepdims=True) for name, counts in sums.items()}


def quantile(groups: int, confidence: float) -> float:
    return float(stdtrit(groups - 1, confidence))


def unseen_share(groups: int) -> float:
    """Return the largest fraction of all groups that a sample of `groups` could plausibly miss."""
    return float(1 - (1 - CONFIDENCE) ** (1 / groups))


def jackknife(
    statistic: Statistic, sums: Sums, min_error: float = 0, confidence: float = CONFIDENCE
) -> Interval:
    """Compute a leave-one-group-out jackknife-t interval, widened for skew.

    Args:
        statistic: The function to estimate.
        sums: The counts, with one row for each group.
        min_error: An error that is added to the standard error in quadrature, for events too rare
            to have shown in these groups.
        confidence: The one-sided confidence of each bound.

    Returns:
        The interval. Its bounds are NaN if there are fewer than two groups.
    """
    total = totals(sums)
    estimate = float(statistic(total)[0])
    leave_one_out = statistic({name: total[name] - counts for name, counts in sums.items()})
    if (groups := len(leave_one_out)) < 2:
        return Interval(estimate, np.nan, np.nan)
    influence = (groups - 1) * (leave_one_out.mean() - leave_one_out)
    variance = np.mean(influence**2)
    standard_error, t = np.sqrt(variance / (groups - 1)), quantile(groups, confidence)
    error = np.hypot(standard_error, min_error)
    # Where a few groups bear the harm, a study that drew too few of them also looks too precise.
    # The Cornish-Fisher term corrects that. Such a study hides its skew too, so some is assumed.
    skew = np.mean(influence**3) / variance**1.5 if variance > 1e-30 else 0
    widening = (2 * t**2 + 1) / (6 * np.sqrt(groups))
    low, high = (
        estimate + side * error * (t + widening * (_HIDDEN_SKEW + max(side * skew, 0)))
        for side in (-1, 1)
    )
    rare = float(t * (error - standard_error))
    return Interval(estimate, float(low), float(high), rare, seen=float(t * standard_error))
