"""Runs the deployed graph beside its references, once, and judges the differences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from edgedeck.core.console import progress_bar
from edgedeck.report.gate.finding import Exhibits
from edgedeck.runtime.bundle import Graph, Loaded, Role
from edgedeck.runtime.crew import without_blas_threads
from edgedeck.runtime.recipe import GateRecipe, read_recipe
from edgedeck.runtime.records import Runtime, Scores
from edgedeck.runtime.verdict import Check, GateRecord, Reference, Tested, worst
from edgedeck.tasks.observation import Observation
from edgedeck.tasks.protocols import FieldTask
from edgedeck.validate import rules
from edgedeck.validate.changes import MostChanged
from edgedeck.validate.counts import DEPLOYED, MOST_ROWS
from edgedeck.validate.held_out import HeldOut
from edgedeck.validate.pair import Pair

_FloatGraph = Literal["pruned", "unpruned"]


@dataclass(frozen=True)
class Judged:
    task: str
    data: Tested
    margins: GateRecipe
    checks: list[Check]
    unjudged: dict[Reference, dict[str, Scores]]
    exhibits: Exhibits | None
    """None if a graph gave NaN."""

    def record(self, runtime: Runtime, against: str | None = None) -> GateRecord:
        return GateRecord(
            verdict=worst(check.verdict for check in self.checks),
            checks=self.checks,
            data=self.data,
            runtime=runtime,
            passes=self.margins.passes,
            unjudged=self.unjudged,
            against=against,
            default_margins=self.margins == read_recipe(self.task).gate,
        )


def float_references(graphs: Mapping[Role, Graph]) -> list[_FloatGraph]:
    """Without pruning or without INT8, two roles share a graph, and comparing them says nothing."""
    made_from: dict[_FloatGraph, Role] = {"pruned": DEPLOYED, "unpruned": "pruned"}
    return [role for role, later in made_from.items() if graphs[role] != graphs[later]]


def judge(
    task: FieldTask,
    deployed: Loaded,
    references: Mapping[Reference, Loaded],
    data: HeldOut,
    margins: GateRecipe,
) -> Judged:
    """The first reference is the one that the page draws."""
    rubric, groups = task.rubric(data.samples), data.tested.groups
    order = {group: row for row, group in enumerate(sorted({s.group for s in data.samples}))}
    # With no reference, the floors are still counted: on the deployed graph beside itself.
    pairs = [Pair(rubric, name, min(groups, MOST_ROWS)) for name in references or [DEPLOYED]]
    changed = MostChanged(rubric, pairs[0].counts.reference)
    graphs = {DEPLOYED: deployed} | {str(name): graph for name, graph in references.items()}
    for seen in _observed(task, graphs, data, margins.passes):
        if broken := [name for name, answers in seen.answers.items() if not answers.finite]:
            reason = f"the {broken[0]} graph gives NaN or infinity on {seen.sample.name}"
            failed = Check(
                task=task.name, name="finite", reference="floor", verdict="fail", reason=reason
            )
            return Judged(task.name, data.tested, margins, [failed], {}, None)
        for pair in pairs:
            pair.add(order[seen.sample.group] % MOST_ROWS, seen)
        changed.offer(seen)

    labelled, by_name = data.tested.labelled, dict(zip(references, pairs, strict=False))
    checks = [
        rule.apply(task.name, pair.counts.sums, groups)
        for name, pair in by_name.items()
        for rule in (
            rules.comparisons(rubric, margins, name) if labelled else [rules.disagreement(name)]
        )
    ]
    curves = {}
    if labelled:
        floors, curves = rules.floors(rubric, margins), pairs[0].curves()
        checks += [rule.apply(task.name, pairs[0].counts.sums, groups) for rule in floors]
        if not references:
            del curves["float"]
    return Judged(
        task.name,
        data.tested,
        margins,
        checks,
        unjudged={name: pair.unjudged(labelled) for name, pair in by_name.items()},
        exhibits=Exhibits(rubric, curves, changed.changes),
    )


def _observed(
    task: FieldTask, graphs: Mapping[str, Loaded], data: HeldOut, passes: int
) -> Iterator[Observation]:
    done = {id(sample): index for index, sample in enumerate(data.samples)}
    # NaN is a finding here, not a fault.
    with progress_bar() as bar, without_blas_threads(), np.errstate(invalid="ignore"):
        shown = bar.add_task("Judging", total=len(done))
        for seen in task.observe(graphs, data.samples, passes):
            bar.update(shown, completed=done[id(seen.sample)])
            yield seen
