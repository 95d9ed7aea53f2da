"""Runs the deployed graph and its references over the test data, and judges the differences."""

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
    """The scores of each graph, if they were requested."""
    diagnostics: Diagnostics | None
    """None if a graph gave NaN."""


def float_references(graphs: Mapping[Role, Graph]) -> list[_FloatGraph]:
    """Return the roles of the float graphs that are worth comparing with.

    Without pruning or without INT8, two roles share one graph, and the duplicate is left out.
    """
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
    """Run the gate.

    Args:
        task: The models' task.
        deployed: The model under test.
        references: The models to compare with. The report's plots show the first one.
        data: The test samples.
        margins: The checks' margins and the number of MC dropout passes.
        runtime: The runtime to name in the record.
        with_scores: Whether to also score each model against the labels.
        repeats: How many times each group counts. More than 1 forecasts the verdict on more data.

    Returns:
        The verdict with its checks, the scores, and the data for the report's plots.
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

    predictors = {DEPLOYED: deployed} | {str(name): item for name, item in references.items()}
    mc_dropout, groups = all(item.has_dropout for item in predictors.values()), data.tested.groups
    spec = replace(task.metric_spec(data.samples), mc_dropout=mc_dropout)
    with_labels = {sample.group for sample in data.samples if sample.labelled}
    names = sorted(
        {sample.group for sample in data.samples}, key=lambda g: (g not in with_labels, g)
    )
    order, labelled = {group: row for row, group in enumerate(names)}, bool(with_labels)
    # With no reference, compare the deployed graph with itself, since the floors need the counts.
    pairs = [PairedComparison(spec, n, min(groups, MAX_ROWS)) for n in references or [DEPLOYED]]
    changed = MostChanged(spec, pairs[0].counts.reference)
    scorers = {name: task.scorer(data.samples) for name in predictors if with_scores and labelled}
    for observation in _observed(task, predictors, data, margins.passes if mc_dropout else 0):
        if broken := [name for name, item in observation.predictions.items() if not item.finite]:
            reason = f"the {broken[0]} graph gives NaN or infinity on {observation.sample.name}"
            failed = Check(
                task=task.spec.task, name="finite", reference="floor", verdict="fail", reason=reason
            )
            return Judgement(record([failed], {}), {}, None)
        for pair in pairs:
            pair.add(order[observation.sample.group] % MAX_ROWS, observation)
        for name, scorer in scorers.items() if observation.sample.labelled else ():
            scorer.add(observation, observation.predictions[name])
        changed.offer(observation)

    if not labelled and task.spec.is_users:  # Find the rare classes from the predictions.
        counts = pairs[0].counts.sums["changes"][:, :, 0].sum(axis=0)
        spec = replace(spec, minority=minority(task.spec, counts))
    by_name = dict(zip(references, pairs, strict=False))
    group_totals = rules.Groups(repeats * groups, repeats * len(with_labels))
    sums = {
        pair: {key: rows.repeat(repeats, axis=0) for key, rows in pair.counts.sums.items()}
        for pair in pairs
    }
    candidates = [
        (rule, pair)
        for key, pair in by_name.items()
        for rule in rules.comparisons(spec, margins, key)
    ]
    candidates += [(rule, pairs[0]) for rule in rules.floors(spec, margins)]
    # Without labels and without a reference, nothing shows that a model is of any use.
    applicable = [
        (r, pair)
        for r, pair in candidates
        if r.can_apply(group_totals) and (labelled or references)
    ]
    checks = [rule.apply(task.spec.task, sums[pair], group_totals) for rule, pair in applicable]
    unchecked = dict.fromkeys(
        rule.name for rule, _ in candidates if not rule.can_apply(group_totals)
    )
    gate = record(checks, {name: pair.unjudged(labelled) for name, pair in by_name.items()})
    gate = gate.model_copy(update={"unchecked": list(unchecked)})
    curves = pairs[0].curves() if labelled else {}
    if not references:
        curves.pop("float", None)
    if labelled:
        warnings = [] if margins.max_ece else pairs[0].ece_warnings()
        findings = {"warnings": warnings, "error_detection": pairs[0].error_detection()}
        gate = gate.model_copy(update=findings)
    return Judgement(
        gate,
        scores={name: scorer.scores() for name, scorer in scorers.items()},
        diagnostics=Diagnostics(spec, curves, changed.changes),
    )


def _observed(
    task: Task, predictors: Mapping[str, Predictor], data: HeldOut, passes: int
) -> Iterator[Observation]:
    index_of = {id(sample): index for index, sample in enumerate(data.samples)}
    # NaN in a graph's output becomes a failed check, so NumPy needn't warn about it.
    with progress_bar() as bar, without_blas_threads(), np.errstate(invalid="ignore"):
        bar_task = bar.add_task("Judging", total=len(index_of))
        for observation in task.observe(predictors, data.samples, passes):
            bar.update(bar_task, completed=index_of[id(observation.sample)])
            yield observation
