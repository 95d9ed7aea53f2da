"""One-sided bounds for any statistic of counts that were summed by group."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

CONFIDENCE: Final = 0.95
SHARED_CONFIDENCE: Final = 0.975
"""For each of two bounds, when either can make a check pass."""
_HIDDEN_SKEW = 3  # About that of harm which varies as an exponential, on groups of uneven size.

Sums = Mapping[str, NDArray[Any]]
"""Counts by name. The first axis of each has a row for each group, or for each set of groups."""
Statistic = Callable[[Sums], NDArray[Any]]
"""A value for each row, NaN where it is undefined."""


@dataclass(frozen=True)
class Interval:
    """NaN where the data leaves a figure undefined."""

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
        """Return the interval with its upper bound not widened, for a figure that harm lowers.

        The widening allows for harm that the data missed. It is no reason to doubt harm that shows.
        """
        return replace(self, high=self.estimate + self.seen)

    def with_more_data(self, times: float) -> "Interval":
        """Return the interval that so many times the groups would give, with the same estimate."""

        def reach(distance: float, fixed: float) -> float:
            rare = 0 if distance <= self.seen else min(self.rare, distance - fixed)
            return float(fixed + (distance - fixed - rare) / np.sqrt(times) + rare / times)

        below, above = (
            reach(self.estimate - self.low, self.assumed),
            reach(self.high - self.estimate, 0),
        )
        return Interval(self.estimate, self.estimate - below, self.estimate + above)


def totals(sums: Sums) -> Sums:
    return {name: counts.sum(axis=0, keepdims=True) for name, counts in sums.items()}


def quantile(groups: int, confidence: float) -> float:
    return float(stdtrit(groups - 1, confidence))


def unseen_share(groups: int) -> float:
    """Return the largest share of groups that so many could plausibly all have missed."""
    return float(1 - (1 - CONFIDENCE) ** (1 / groups))


def jackknife(
    statistic: Statistic, sums: Sums, min_error: float = 0, confidence: float = CONFIDENCE
) -> Interval:
    """A jackknife-t interval, widened for skew.

    `min_error` joins the standard error, for what the groups are too small to have shown.
    """
    total = totals(sums)
    estimate = float(statistic(total)[0])
    without = statistic({name: total[name] - counts for name, counts in sums.items()})
    if (groups := len(without)) < 2:
        return Interval(estimate, np.nan, np.nan)
    influence = (groups - 1) * (without.mean() - without)
    variance = np.mean(influence**2)
    seen, t = np.sqrt(variance / (groups - 1)), quantile(groups, confidence)
    error = np.hypot(seen, min_error)
    # Where a few groups bear the harm, a study that drew too few of them also looks too precise.
    # The Cornish-Fisher term corrects that. Such a study hides its skew too, so some is assumed.
    skew = np.mean(influence**3) / variance**1.5 if variance > 1e-30 else 0
    widening = (2 * t**2 + 1) / (6 * np.sqrt(groups))
    low, high = (
        estimate + side * error * (t + widening * (_HIDDEN_SKEW + max(side * skew, 0)))
        for side in (-1, 1)
    )
    rare = float(t * (error - seen))
    return Interval(estimate, float(low), float(high), rare, seen=float(t * seen))
