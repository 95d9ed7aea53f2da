"""Defines the gate's checks and their margins, and turns confidence bounds into verdicts."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal, NamedTuple

import numpy as np

from edgedeck.store.recipe import GateRecipe
from edgedeck.store.verdict import Check, Reference, Verdict
from edgedeck.tasks.observation import MetricSpec
from edgedeck.validate import differences, measures
from edgedeck.validate.intervals import Interval, Sums
from edgedeck.validate.measures import Measurement

MIN_GROUPS: Final = 8
_MORE_DATA = np.geomspace(1.02, 1000, 200)

Measure = Callable[[Sums], Measurement]


class Groups(NamedTuple):
    """The number of test groups, in total and with labels."""

    total: int
    labelled: int


class _Finding(NamedTuple):
    """The verdict that one measurement gives for a check."""

    measured: Measurement
    verdict: Verdict
    more_groups: int | None = None
    reason: str | None = None

    @property
    def is_usable(self) -> bool:
        return self.reason is None


@dataclass(frozen=True)
class Rule:
    """A check, which is measured from the labels, from the models' differences, or from both."""

    name: str
    reference: Reference
    margin: float
    from_labels: Measure | None = None
    from_differences: Measure | None = None
    worse: Literal["lower", "higher"] = "lower"
    needs: str = "a place that either model is unsure of"
    """What a group must hold to count for this check."""
    lowest: float = 0
    """The metric's lowest possible value. Its highest is 1."""

    def can_apply(self, groups: Groups) -> bool:
        return bool(self.from_differences or groups.labelled)

    def apply(self, task: str, sums: Sums, groups: Groups) -> Check:
        """Judge the counts, and return the check with its verdict.

        The label-based bound decides if it is conclusive. Otherwise the label-free bound can pass
        the check. It can fail it only if the labels are unusable or also put the estimate past the
        margin.
        """
        labelled = label_free = None
        if self.from_labels and groups.labelled:
            labelled = self._judge(self.from_labels(sums), groups.labelled, least_harm=0)
        if self.from_differences:
            # Where labels could show a difference to be harmless, it must be clearly too large.
            least_harm = self.margin if self.from_labels else 0
            label_free = self._judge(self.from_differences(sums), groups.total, least_harm)
        findings = [finding for finding in (labelled, label_free) if finding]
        main, basis = findings[0], "labels" if labelled else "differences"
        verdict, delta = main.verdict, main.measured.delta
        if labelled and label_free and verdict == "inconclusive":
            is_past = self._harm(delta.estimate) > self.margin
            if label_free.verdict == "pass" or (
                label_free.verdict == "fail" and (is_past or not main.is_usable)
            ):
                verdict, basis = label_free.verdict, "differences"
            if (
                label_free.is_usable
                and not self._harms(delta)[1] <= self._harms(label_free.measured.delta)[1]
            ):
                # The tighter bound is shown, but an estimate inside the margin stays inside it.
                harm = self._harms(label_free.measured.delta)[1]
                bound = self._harm(harm if is_past else max(harm, self._harm(delta.estimate)))
                delta = replace(delta, **{"high" if self.worse == "higher" else "low": bound})
        if self.reference != "floor" and sums["compared"].any() and not sums["unequal"].any():
            verdict, basis, delta = "pass", "identical", Interval(0, 0, 0)

        # Few groups can give bounds that would take the figure outside its own range.
        reference = main.measured.reference
        low, high = delta.low, delta.high
        if math.isfinite(reference):
            low, high = np.clip(
                [low, high], self.lowest - reference, max(1 - reference, delta.estimate)
            )
        figures = {
            "float": reference,
            "int8": main.measured.deployed,
            "delta": delta.estimate,
            "low": low,
            "high": high,
            "expected": label_free.measured.delta.estimate
            if label_free and self.from_labels
            else math.nan,
        }
        fields = {key: value for key, value in figures.items() if math.isfinite(value)}
        check = Check.model_validate(
            {"task": task, "name": self.name, "reference": self.reference, "verdict": verdict}
            | {"margin": self.margin, "worse": self.worse, "basis": basis, **fields}
        )
        if verdict != "inconclusive":
            return check
        soonest = min(reversed(findings), key=lambda finding: finding.more_groups or math.inf)
        outlook = {
            "more_groups": soonest.more_groups,
            "more_need_labels": soonest is not label_free,
        }
        reason = None if any(finding.is_usable for finding in findings) else soonest.reason
        return check.model_copy(update=outlook | {"reason": reason})

    def _judge(self, measured: Measurement, groups: int, least_harm: float) -> _Finding:
        delta, groups_with_data = measured.delta, measured.groups
        if not groups_with_data or math.isnan(delta.estimate):
            return _Finding(measured, "inconclusive", None, f"no group holds {self.needs}")
        # So few groups allow no forecast, so report how many more would reach the minimum.
        if groups_with_data < MIN_GROUPS:
            which = "" if groups < MIN_GROUPS else f" with {self.needs}"
            count = groups_with_data if which else groups
            reason = f"it takes at least {MIN_GROUPS} groups{which}, and there are {count}"
            more = math.ceil(groups * MIN_GROUPS / count) - groups
            return _Finding(measured, "inconclusive", more, reason)
        if (verdict := self._verdict(delta, least_harm)) != "inconclusive":
            return _Finding(measured, verdict)
        larger = (
            t for t in _MORE_DATA if self._verdict(delta.with_more_data(t), least_harm) != verdict
        )
        times = next(larger, None)
        return _Finding(measured, verdict, times and math.ceil(groups * (times - 1)))

    def _verdict(self, delta: Interval, least_harm: float) -> Verdict:
        """Return the verdict that an interval supports.

        A check fails if its estimate is past the margin and the harm is clearly above `least_harm`.
        """
        least, most = self._harms(delta)
        if most <= self.margin:
            return "pass"
        is_past = self._harm(delta.estimate) > self.margin
        return "fail" if is_past and least > least_harm else "inconclusive"

    def _harms(self, delta: Interval) -> tuple[float, float]:
        """Return the least and the most harm that an interval allows."""
        return (delta.low, delta.high) if self.worse == "higher" else (-delta.high, -delta.low)

    def _harm(self, change: float) -> float:
        return change if self.worse == "higher" else -change


def comparisons(spec: MetricSpec, margins: GateRecipe, reference: Reference) -> Iterator[Rule]:
    """Yield the checks against a reference.

    The margins double for the unpruned graph, which differs by both pruning and quantization.
    """
    steps = 2 if reference == "unpruned" else 1
    f1, ece = steps * margins.f1, steps * margins.ece
    for index, name in spec.guarded:
        label_free = partial(differences.class_f1, index, spec.has_background)
        needs = f"a {name} {spec.unit}"
        yield Rule(
            f"f1_{name}", reference, f1, partial(_labelled_f1, index), label_free, needs=needs
        )
    for view, sensor in enumerate(spec.sensors, start=1):
        measure = _on_labelled(measures.sensor_f1, view)
        yield Rule(f"f1_{sensor}_alone", reference, f1, measure, needs="both sensors")

    kinds = {"ece": slice(1)} | ({"classwise_ece": slice(1, None)} if spec.macro else {})
    for name, pairs in kinds.items():
        for ending in ("", "_mc") if spec.mc_dropout else ("",):
            measure = _on_labelled(measures.calibration, bool(ending), pairs)
            label_free = partial(differences.calibration, bool(ending), pairs)
            yield Rule(name + ending, reference, ece, measure, label_free, "higher")
    if spec.mc_dropout and reference != "against":  # Another model is uncertain in other places.
        margin = round(steps * (1 - margins.rank_correlation), 12)
        yield Rule("epistemic_rank", reference, margin, None, measures.rank_agreement, lowest=-1)


def floors(spec: MetricSpec, margins: GateRecipe) -> Iterator[Rule]:
    """Yield the checks that the deployed graph must pass, whatever its references do."""
    if spec.mc_dropout:
        yield Rule("epistemic_spread", "floor", 0, None, measures.epistemic_spread)
    measure = _on_labelled(measures.usefulness, spec.has_background, margins.useful)
    needs = "more than one class" if spec.macro else f"a {spec.classes[1]}"
    yield Rule("useful", "floor", 0, measure, needs=needs)
    if margins.max_ece:
        measure = _on_labelled(measures.absolute_ece, margins.max_ece)
        yield Rule("max_ece", "floor", 0, measure, worse="higher")
    for index, name in spec.guarded if margins.min_recall else ():
        measure = _on_labelled(measures.class_recall, index, margins.min_recall)
        yield Rule(f"recall_{name}", "floor", 0, measure, needs=f"a {name} {spec.unit}")


def _on_labelled(measure: Callable[..., Measurement], *arguments: object) -> Measure:
    """Return a measure of only the groups that have labels."""

    def measured(sums: Sums) -> Measurement:
        rows = sums["labelled"] > 0
        return measure(
            *arguments, sums if rows.all() else {k: counts[rows] for k, counts in sums.items()}
        )

    return measured


def _labelled_f1(index: int, sums: Sums) -> Measurement:
    """Measure F1 by the labels, and add any loss that only the unlabelled groups show.

    Harm that falls on a few groups may miss all of the labelled ones.
    """
    measured = _on_labelled(measures.class_f1, index)(sums)
    in_all, in_labelled = (
        differences.expected_f1_change({"changes": sums[key][:, index].sum(axis=0)})
        for key in ("changes", "labelled changes")
    )
    unseen = float(np.fmin(in_all - in_labelled, 0))
    return replace(measured, delta=replace(measured.delta, low=measured.delta.low + unseen))
