"""Which checks are made, at what margin, and how bounds become a verdict."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Final, Literal

import numpy as np

from edgedeck.store.recipe import GateRecipe
from edgedeck.store.verdict import Check, Reference, Verdict
from edgedeck.tasks.observation import MetricSpec
from edgedeck.validate import measures
from edgedeck.validate.intervals import Sums
from edgedeck.validate.measures import Measurement

MIN_GROUPS: Final = 8
_HOPELESS = 100  # Times the groups at hand.


@dataclass(frozen=True)
class Rule:
    name: str
    reference: Reference
    measure: Callable[[Sums], Measurement]
    margin: float | None
    """None where there is nothing to judge by."""
    worse: Literal["lower", "higher"] = "lower"
    needs: str = "a place that either model doubts"
    """What a group must hold to bear on it."""
    lowest: float = 0
    """Every figure lies between this and 1."""

    def apply(self, task: str, sums: Sums, groups: int) -> Check:
        measured = self.measure(sums)
        verdict, more, reason = self._judge(measured, groups)
        figures = {
            "float": measured.reference,
            "int8": measured.deployed,
            "delta": measured.delta.estimate,
            # Few groups can give bounds that would take the figure outside its own range.
            "low": float(np.maximum(measured.delta.low, self.lowest - measured.reference)),
            "high": float(
                np.minimum(
                    measured.delta.high, max(1 - measured.reference, measured.delta.estimate)
                )
            ),
        }
        return Check(
            task=task,
            name=self.name,
            reference=self.reference,
            margin=self.margin,
            worse=self.worse,
            verdict=verdict,
            more_groups=more,
            reason=reason,
        ).model_copy(update={k: v for k, v in figures.items() if math.isfinite(v)})

    def _judge(self, measured: Measurement, groups: int) -> tuple[Verdict, int | None, str | None]:
        """The verdict, how many more groups would decide, and a reason beyond the bounds."""
        delta, held = measured.delta, measured.groups
        if self.margin is None:
            return "inconclusive", None, "the data has no labels"
        if not held or math.isnan(delta.estimate):
            return "inconclusive", None, f"no group holds {self.needs}"
        if held < MIN_GROUPS:  # So few can't tell how many would decide, but only the fewest.
            which = "" if groups < MIN_GROUPS else f" with {self.needs}"
            count = held if which else groups
            reason = f"it takes at least {MIN_GROUPS} groups{which}, and there are {count}"
            return "inconclusive", math.ceil(groups * MIN_GROUPS / count) - groups, reason
        sign = 1 if self.worse == "higher" else -1
        best, worst = sorted(sign * bound - self.margin for bound in (delta.low, delta.high))
        if worst <= 0 or best > 0:
            return "fail" if best > 0 else "pass", None, None
        overrun = sign * delta.estimate - self.margin
        # An interval narrows with the root of the number of groups.
        reach = worst - overrun if overrun < 0 else overrun - best
        times = (reach / overrun) ** 2 if overrun and math.isfinite(reach) else 1
        more = max(math.ceil(groups * (times - 1)), 1) if times <= _HOPELESS else None
        return "inconclusive", more, None


def comparisons(spec: MetricSpec, margins: GateRecipe, reference: Reference) -> Iterator[Rule]:
    """The checks against a reference. The unpruned one covers two steps, at twice the margins."""
    steps = 2 if reference == "unpruned" else 1
    f1, ece = steps * margins.f1, steps * margins.ece
    for index, name in spec.guarded:
        measure = partial(measures.class_f1, index)
        yield Rule(f"f1_{name}", reference, measure, f1, needs=f"a {name} {spec.unit}")
    for view, sensor in enumerate(spec.sensors, start=1):
        measure = partial(measures.sensor_f1, view)
        yield Rule(f"f1_{sensor}_alone", reference, measure, f1, needs="both sensors")

    kinds = {"ece": slice(1)} | ({"classwise_ece": slice(1, None)} if spec.macro else {})
    for name, pairs in kinds.items():
        for ending in ("", "_mc") if spec.mc_dropout else ("",):
            measure = partial(measures.calibration, bool(ending), pairs)
            yield Rule(name + ending, reference, measure, ece, "higher")
    if spec.mc_dropout and reference != "against":  # Other weights are unsure elsewhere.
        margin = round(steps * (1 - margins.rank_correlation), 12)
        yield Rule("epistemic_rank", reference, measures.rank_agreement, margin, lowest=-1)


def floors(spec: MetricSpec, margins: GateRecipe) -> Iterator[Rule]:
    """The checks that the deployed graph must pass, whatever its references do."""
    if spec.mc_dropout:
        yield Rule("epistemic_spread", "floor", measures.epistemic_spread, 0)
    measure = partial(measures.usefulness, spec.macro, margins.useful)
    needs = "more than one class" if spec.macro else f"a {spec.classes[1]}"
    yield Rule("useful", "floor", measure, 0, needs=needs)
    if margins.max_ece:
        yield Rule("max_ece", "floor", partial(measures.absolute_ece, margins.max_ece), 0, "higher")
    for index, name in spec.guarded if margins.min_recall else ():
        measure = partial(measures.class_recall, index, margins.min_recall)
        yield Rule(f"recall_{name}", "floor", measure, 0, needs=f"a {name} {spec.unit}")


def disagreement(reference: Reference) -> Rule:
    """The one check that needs no labels."""
    return Rule("decisions_changed", reference, measures.changed_share, None, "higher")
