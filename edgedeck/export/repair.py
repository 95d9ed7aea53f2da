"""Searches, on the select split alone, for the fastest export that keeps the gate's margins.

The search goes by how far the export differs from float, so it needs no labels and little data.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

import numpy as np
from scipy.special import expit

from edgedeck.core.console import note, track
from edgedeck.core.errors import CheckFailed
from edgedeck.export.builder import PROBE_ROWS, Builder, BuiltGraph, Plan, references
from edgedeck.export.work import TooLittleQuantized
from edgedeck.latency.timing import interleave
from edgedeck.store.bundle import Role
from edgedeck.store.records import Prune
from edgedeck.store.verdict import Check, Repair
from edgedeck.tasks.dataset import Dataset
from edgedeck.validate.gate import judge
from edgedeck.validate.held_out import held_out
from edgedeck.validate.messages import names

_PERCENTILE = 99.0
_MIN_SAMPLES = 256
_PROBES = 16
_RUNS, _RUNS_IN_FLOAT = 16, (1, 2, 3, 4, 6, 8)
_CLEARLY_FASTER = 0.9
_TIMING_SECONDS = 3


@dataclass(frozen=True)
class Trial:
    plan: Plan
    graphs: dict[Role, BuiltGraph]
    """Empty if the deployed graph failed its self-test."""
    missed: list[Check]

    @property
    def shows_harm(self) -> bool:
        return any(check.verdict == "fail" for check in self.missed)


def search(builder: Builder, plan: Plan, dataset: Dataset) -> tuple[Trial, Repair | None]:
    """Judge a plan on `select`, and search for a repair if it misses a margin.

    Args:
        builder: Builds each plan's graphs.
        plan: The plan as it was requested.
        dataset: The data. Candidates are judged on its select split.

    Returns:
        The trial of the fastest plan that keeps the margins, and the record of the search. If
        `plan` keeps them, it is returned with no record. If no plan does, `plan` is returned with
        the record.
    """
    searcher = _Search(builder, dataset)
    first = searcher.trial(plan)
    if not first.missed:
        return first, None
    started, best = time.monotonic(), None
    note(f"On select, {_outcome(first)}. Looking for a repair.")
    prunings = get_args(Prune)[::-1]
    for prune in prunings[prunings.index(plan.prune) :]:
        if prune in builder.source.prunings:
            best = searcher.first_holding(replace(plan, prune=prune), first, best) or best
    before, after = searcher.milliseconds([plan, best.plan]) if best else (None, None)
    return best or first, Repair(
        missed=list(dict.fromkeys(check.name for check in first.missed)),
        changes=_changes(plan, best.plan) if best else [],
        candidates=searcher.trials - 1,
        seconds=time.monotonic() - started,
        before_ms=before,
        after_ms=after,
    )


class _Search:
    def __init__(self, builder: Builder, dataset: Dataset) -> None:
        self._builder, self.trials = builder, 0
        self._errors: dict[str, float] = {}
        self._exact: dict[Prune, list[Any]] = {}
        self._select = held_out(builder.task, dataset.splits["select"], dataset.provenance.origin)

    def trial(self, plan: Plan) -> Trial:
        """Build a plan and judge it on `select`."""
        self.trials += 1
        task, margins = self._builder.task, plan.recipe.gate
        assert margins
        with suppress(CheckFailed):
            graphs = self._builder.graphs(plan)
            if not (others := references(graphs)):
                return Trial(plan, graphs, [])
            deployed, runtime = graphs["deployed"].predictor, self._builder.target
            checks = judge(task, deployed, others, self._select, margins, runtime).gate.checks
            if missed := list(filter(is_missed, checks)):
                self._errors[repr(plan)] = self._error(plan, graphs["deployed"])
            return Trial(plan, graphs, missed)
        failed = Check(task=task.spec.task, name="self_test", reference="pruned", verdict="fail")
        return Trial(plan, {}, [failed])

    def first_holding(self, start: Plan, first: Trial, best: Trial | None) -> Trial | None:
        """Return the first candidate within the margins, if it is clearly faster than `best`."""
        for plan in self._candidates(start):
            if best:
                held, this = self.milliseconds([best.plan, plan])
                if this > _CLEARLY_FASTER * held:
                    return None
            try:
                trial = first if plan == first.plan else self.trial(plan)
            except TooLittleQuantized:
                return None  # The later plans keep still more layers in float.
            if trial is not first:
                note(f"With {'; '.join(_changes(first.plan, plan))}: {_outcome(trial)}.")
            if not trial.missed:
                return trial
            if all(check.reference == "unpruned" for check in trial.missed):
                return None  # INT8 holds here, so the loss is pruning's.
        return None

    def milliseconds(self, plans: Sequence[Plan]) -> list[float]:
        builder = self._builder
        models = [builder.draft("deployed", p, builder.precision, threads=1) for p in plans]
        arguments = builder.task.example(seed=0)
        calls = {i: partial(model.predictor.predict, *arguments) for i, model in enumerate(models)}
        return [float(np.median(each)) for each in interleave(calls, _TIMING_SECONDS).values()]

    def _candidates(self, start: Plan) -> Iterator[Plan]:
        """Yield plans from fastest to slowest: first other ranges, then layers kept in float."""
        yield start
        if self._builder.precision != "int8":
            return
        given = start.recipe.ranges
        samples = max(given.samples, _MIN_SAMPLES)
        wide = given.model_copy(update={"sampling": "balanced", "samples": samples})
        others = [wide.model_copy(update={"method": method}) for method in ("error", "max")]
        others.append(wide.model_copy(update={"method": "percentile", "percentile": _PERCENTILE}))
        plans = [_with(start, ranges=ranges) for ranges in others if ranges.method != given.method]
        yield from plans

        start = min([start, *plans], key=lambda plan: self._errors.get(repr(plan), np.inf))
        all_layers = self._builder.source.network(start.prune).layers
        layers = [name for name in all_layers if name not in start.recipe.weights.keep_float]
        # A deep network's layers are ranked in consecutive runs, or the search would take hours.
        runs = [run.tolist() for run in np.array_split(layers, min(len(layers), _RUNS) or 1)]
        harm = []
        for run in track(runs, "Ranking the layers"):
            alone = _in_float(start, [name for name in layers if name not in run])
            harm.append(self._error(start, self._builder.draft("pruned", alone, "int8")))
        worst_first = [runs[index] for index in np.argsort(np.negative(harm), kind="stable")]
        for count in (count for count in _RUNS_IN_FLOAT if count <= len(runs) // 2):
            yield _in_float(start, [name for run in worst_first[:count] for name in run])

    def _error(self, plan: Plan, built: BuiltGraph) -> float:
        """Return the squared error against float, after a sigmoid that damps confident logits."""
        if plan.prune not in self._exact:
            self._exact[plan.prune] = list(self._probe(self._builder.float_graph("pruned", plan)))
        pairs = zip(self._probe(built), self._exact[plan.prune], strict=True)
        return sum(float(np.sum((ours - exact) ** 2)) for ours, exact in pairs)

    def _probe(self, built: BuiltGraph) -> Iterator[Any]:
        samples = self._select.samples
        for sample in samples[:: -(-len(samples) // _PROBES)]:
            yield expit(built.predictor.logits(sample.inputs[:PROBE_ROWS]))


def is_missed(check: Check) -> bool:
    """Tell whether an estimate lies past its margin.

    INT8 should only copy float, so a large difference is worth repairing whatever the labels say.
    Pruning is meant to change the model, so there the labels decide. On a small split a labelled
    ECE is mostly noise, and counts only if the differences bear it out.
    """
    if check.reference == "floor" or check.verdict != "inconclusive":
        return check.verdict == "fail" and (check.reference != "floor" or check.name == "finite")
    by_labels, by_differences = (
        each is not None and check.harm(each) > (check.margin or 0)
        for each in (check.delta, check.delta if check.expected is None else check.expected)
    )
    if by_labels and (by_differences or "ece" not in check.name):
        return True
    return by_differences and check.reference != "unpruned"


def _with(plan: Plan, **sections: object) -> Plan:
    return replace(plan, recipe=plan.recipe.model_copy(update=sections))


def _in_float(plan: Plan, layers: list[str]) -> Plan:
    weights = plan.recipe.weights
    kept = weights.keep_float + layers
    return _with(plan, weights=weights.model_copy(update={"keep_float": kept}))


def _outcome(trial: Trial) -> str:
    assert trial.plan.recipe.gate
    missed, passes = [check.name for check in trial.missed], trial.plan.recipe.gate.passes
    return f"it misses {names(missed, passes)}" if missed else "it holds"


def _changes(before: Plan, after: Plan) -> list[str]:
    """Return the changes as options and recipe keys, with which a user can skip the search."""
    changes = [f"--prune {after.prune}"] if after.prune != before.prune else []
    old, new = (plan.recipe.model_dump(include={"ranges", "weights"}) for plan in (before, after))
    return changes + [
        f"{section}.{key} = {value!r}"
        for section, values in new.items()
        for key, value in values.items()
        if value != old[section][key]
    ]
