"""Runs the deployed graph beside its references, once, and judges the differences."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from edgedeck.core.console import progress_bar
from edgedeck.runtime.pool import without_blas_threads
from edgedeck.store.bundle import Graph, Role
from edgedeck.store.recipe import GateRecipe, default_recipe
from edgedeck.store.records import Runtime, Scores
from edgedeck.store.verdict import Check, GateRecord, Reference, worst
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.multiclass import minority
from edgedeck.tasks.observation import Observation
from edgedeck.tasks.task import Task
from edgedeck.validate import rules
from edgedeck.validate.changes import MostChanged
from edgedeck.validate.comparison import PairedComparison
from edgedeck.validate.group_counts import DEPLOYED, MAX_ROWS
from edgedeck.validate.held_out import HeldOut
from edgedeck.validate.result import Diagnostics

_FloatGraph = Literal["pruned", "unpruned"]


class Judgement(NamedTuple):
    gate: GateRecord
    scores: dict[str, Scores]
    """Each graph's, if they were asked for."""
    diagnostics: Diagnostics | None
    """None if a graph gave NaN."""


def float_references(graphs: Mapping[Role, Graph]) -> list[_FloatGraph]:
    """The roles worth comparing with. Without pruning or without INT8, two share a graph."""
    made_from: dict[_FloatGraph, Role] = {"pruned": DEPLOYED, "unpruned": "pruned"}
    return [r for r, later in made_from.items() if r in graphs and graphs[r] != graphs[later]]


def judge(
    task: Task,
    deployed: Predictor,
    references: Mapping[Reference, Predictor],
    data: HeldOut,
    margins: GateRecipe,
    runtime: Runtime,
    with_scores: bool = False,
    repeats: int = 1,
) -> Judgement:
    """Run the gate. The first reference is the one that the page draws.

    With `repeats`, each group counts that many times, which forecasts the verdict on more data.
    """

    def record(checks: list[Check], unjudged: dict[Reference, dict[str, Scores]]) -> GateRecord:
        return GateRecord(
            verdict=worst(check.verdict for check in checks),
            checks=checks,
            data=data.tested,
            runtime=runtime,
            passes=margins.passes,
            unjudged=unjudged,
            default_margins=margins == default_recipe(task.spec).gate,
        )

    predictors = {DEPLOYED: deployed} | {str(name): each for name, each in references.items()}
    mc_dropout, groups = all(each.has_dropout for each in predictors.values()), data.tested.groups
    spec = replace(task.metric_spec(data.samples), mc_dropout=mc_dropout)
    with_labels = {sample.group for sample in data.samples if sample.labelled}
    names = sorted(
        {sample.group for sample in data.samples}, key=lambda g: (g not in with_labels, g)
    )
    order, labelled = {group: row for row, group in enumerate(names)}, bool(with_labels)
    # With no reference, the floors are still counted: on the deployed graph beside itself.
    pairs = [PairedComparison(spec, n, min(groups, MAX_ROWS)) for n in references or [DEPLOYED]]
    changed = MostChanged(spec, pairs[0].counts.reference)
    scorers = {name: task.scorer(data.samples) for name in predictors if with_scores and labelled}
    for seen in _observed(task, predictors, data, margins.passes if mc_dropout else 0):
        if broken := [name for name, each in seen.predictions.items() if not each.finite]:
            reason = f"the {broken[0]} graph gives NaN or infinity on {seen.sample.name}"
            failed = Check(
                task=task.spec.task, name="finite", reference="floor", verdict="fail", reason=reason
            )
            return Judgement(record([failed], {}), {}, None)
        for pair in pairs:
            pair.add(order[seen.sample.group] % MAX_ROWS, seen)
        for name, scorer in scorers.items() if seen.sample.labelled else ():
            scorer.add(seen, seen.predictions[name])
        changed.offer(seen)

    if not labelled and task.spec.is_users:  # The reference's own answers show what is rare.
        counts = pairs[0].counts.sums["changes"][:, :, 0].sum(axis=0)
        spec = replace(spec, minority=minority(task.spec, counts))
    by_name = dict(zip(references, pairs, strict=False))
    counted = rules.Groups(repeats * groups, repeats * len(with_labels))
    sums = {
        pair: {key: own.repeat(repeats, axis=0) for key, own in pair.counts.sums.items()}
        for pair in pairs
    }
    asked = [
        (rule, pair)
        for key, pair in by_name.items()
        for rule in rules.comparisons(spec, margins, key)
    ]
    asked += [(rule, pairs[0]) for rule in rules.floors(spec, margins)]
    # Without labels and without a reference, nothing shows that a model is of any use.
    made = [(r, pair) for r, pair in asked if r.can_apply(counted) and (labelled or references)]
    checks = [rule.apply(task.spec.task, sums[pair], counted) for rule, pair in made]
    unchecked = dict.fromkeys(rule.name for rule, _ in asked if not rule.can_apply(counted))
    gate = record(checks, {name: pair.unjudged(labelled) for name, pair in by_name.items()})
    gate = gate.model_copy(update={"unchecked": list(unchecked)})
    curves = pairs[0].curves() if labelled else {}
    if not references:
        curves.pop("float", None)
    if labelled:
        warnings = [] if margins.max_ece else pairs[0].ece_warnings()
        found = {"warnings": warnings, "error_detection": pairs[0].error_detection()}
        gate = gate.model_copy(update=found)
    return Judgement(
        gate,
        scores={name: scorer.scores() for name, scorer in scorers.items()},
        diagnostics=Diagnostics(spec, curves, changed.changes),
    )


def _observed(
    task: Task, predictors: Mapping[str, Predictor], data: HeldOut, passes: int
) -> Iterator[Observation]:
    done = {id(sample): index for index, sample in enumerate(data.samples)}
    # NaN is a finding here, not a fault.
    with progress_bar() as bar, without_blas_threads(), np.errstate(invalid="ignore"):
        shown = bar.add_task("Judging", total=len(done))
        for seen in task.observe(predictors, data.samples, passes):
            bar.update(shown, completed=done[id(seen.sample)])
            yield seen
