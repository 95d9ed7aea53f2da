"""`--speedup`: prunes a network until it is fast enough, or as far as the gate's margins allow."""

import gc
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Literal

import numpy as np

from edgedeck.core.console import note
from edgedeck.core.errors import CheckFailed
from edgedeck.export.builder import Builder, Plan
from edgedeck.export.passes.prune import PruneRedundant
from edgedeck.export.passes.restore_features import RestoreFeatures
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import measure_ranges
from edgedeck.export.redundancy import Redundancy
from edgedeck.export.repair import is_missed
from edgedeck.export.source import FloatNetwork, Source
from edgedeck.export.widths import narrowings
from edgedeck.latency.timing import interleave
from edgedeck.models.graphs import name_of
from edgedeck.models.layers import layers_of
from edgedeck.runtime import cpu
from edgedeck.store.profile import Profile
from edgedeck.store.speedup import Candidate, Speedup
from edgedeck.store.verdict import Check
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.model import Predictor
from edgedeck.validate.gate import judge
from edgedeck.validate.held_out import held_out
from edgedeck.validate.messages import names, percent

_COSTS = (0.9, 0.8, 0.7, 0.62, 0.55, 0.48, 0.42, 0.37, 0.32, 0.28, 0.24, 0.21, 0.18, 0.15, 0.12)
"""The shares of the whole network's estimated time that `auto` chooses among."""
_FOR_INT8 = 0.1
"""The share of each margin that is left for what quantizing adds."""
_MAX_REPEATS = 16
_TIMING_SECONDS, _TIMING_ROUNDS = 2, 6
_SPARE, _CLOSE = 1.02, 1.06
"""The search ends at a measured speedup between these multiples of the one asked for."""


@dataclass(frozen=True)
class _Trial:
    step: int
    network: FloatNetwork
    candidate: Candidate


def prune_for_speed(
    builder: Builder,
    plan: Plan,
    dataset: Dataset,
    asked: float | Literal["auto"],
    profile: Profile | None,
    allow_failed: bool,
) -> tuple[Builder, Plan, Speedup]:
    """Choose a pruned network on `select`.

    Args:
        builder: Builds the network as it would be exported without `--speedup`.
        plan: The plan for that.
        dataset: The data. Labels are used where there are some.
        asked: How many times as fast the result must be, or "auto".
        profile: The device. If this machine is unlike it, time is estimated and not measured.
        allow_failed: Whether a speedup that was asked for by number may miss the margins.

    Returns:
        The builder and the plan of the chosen network, and the record of the search.

    Raises:
        CheckFailed: If the speedup that was asked for can't be reached within the margins.
    """
    search = _Search(builder, plan, dataset, profile)
    if asked == "auto":
        chosen = search.fastest_within_margins(len(search.steps))
    else:
        step = search.step_for(asked)
        chosen = None if step is None else search.trial(step, needs_room=False)
        if not (chosen and (chosen.candidate.holds or allow_failed)):
            best = search.fastest_within_margins(step or len(search.steps))
            reached = np.floor(10 * best.candidate.speedup) / 10 if best else 1
            advice = (
                f"Try --speedup {reached:g}, or auto"
                if reached > 1
                else "Export it without --speedup"
            )
            limit = "within the gate's margins" if chosen else "by any pruning"
            raise CheckFailed(
                f"A speedup of {asked:g} can't be reached {limit}, so nothing "
                f"was written. The most that holds on select is {max(reached, 1):g}. {advice}."
            )
    if chosen:
        builder = builder.for_source(search.source_with(chosen.network))
        plan = replace(plan, prune="trunk")
    return builder, plan, search.record(asked, chosen)


def _lacks_room(check: Check) -> bool:
    if check.reference == "floor" or check.margin is None or check.most_harm is None:
        return False
    return check.most_harm > (1 - _FOR_INT8) * check.margin


def _widths(network: FloatNetwork) -> dict[str, int]:
    layers = (layer for graph in network.graphs.values() for layer in layers_of(graph))
    return {name_of(layer.node): len(layer.kernel) for layer in layers}


class _Search:
    def __init__(
        self, builder: Builder, plan: Plan, dataset: Dataset, profile: Profile | None
    ) -> None:
        self._builder, self._plan, self._base = builder, plan, builder.source.network(plan.prune)
        self._estimated_for = profile.name if profile and not cpu.matches(profile) else None
        origin, splits = dataset.provenance.origin, dataset.splits
        self._select = held_out(builder.task, splits["select"], origin)
        ratio = len({sample.group for sample in splits["test"]}) / self._select.tested.groups
        self._test_size = int(np.clip(round(ratio), 1, _MAX_REPEATS))
        self._samples = Samples(self._base.lowering, self._inputs_with_mirror_images)
        note("Looking for channels that are nearly combinations of others.")
        self._graphs = {
            name: Redundancy(RestoreFeatures(self._samples)(graph.clone()).model, self._samples)
            for name, graph in self._base.graphs.items()
            if self._samples.example(graph)
        }
        self.steps = narrowings(
            self._graphs, profile.integer_dot if profile else cpu.has_integer_dot()
        )
        self._trials: dict[int, _Trial] = {}
        self._timed, self._speedup = cache(self._quick_predictor), cache(self._measure_speedup)

    def step_for(self, speedup: float) -> int | None:
        """Return the widest step that is about fast enough, or None if not even the last is."""
        aim, slow = speedup * (1 if self._estimated_for else _SPARE), 0
        costs = np.array([step.cost for step in self.steps])
        # The narrowest network isn't always the fastest, since narrow layers waste vector lanes.
        guesses = np.searchsorted(-costs, [-(aim**-1.5), -(aim**-3), 0]).clip(max=len(costs) - 1)
        if not (fast := next((int(s) for s in guesses if self._speedup(int(s)) >= aim), 0)):
            return None
        for _ in range(_TIMING_ROUNDS):
            if fast - slow < 2 or self._speedup(fast) <= _CLOSE * speedup:
                break
            times = [1 / self._speedup(step) for step in (fast, slow)]
            wanted = np.interp(1 / aim, times, costs[[fast, slow]])
            step = int(np.clip(np.searchsorted(-costs, -wanted), slow + 1, fast - 1))
            slow, fast = (slow, step) if self._speedup(step) >= aim else (step, fast)
        return fast

    def fastest_within_margins(self, limit: int) -> _Trial | None:
        """Bisect the steps before `limit` for the narrowest one that holds with room to spare."""
        costs = np.array([step.cost for step in self.steps])
        steps = np.unique(np.searchsorted(-costs, np.negative(_COSTS)).clip(max=len(costs) - 1))
        left, best = [int(step) for step in steps if 0 < step < limit], None
        while left:
            trial = self.trial(left[middle := (len(left) - 1) // 2], needs_room=True)
            best, left = (
                (trial, left[middle + 1 :]) if trial.candidate.holds else (best, left[:middle])
            )
        return best if best and best.candidate.speedup > _SPARE else None

    def trial(self, step: int, needs_room: bool) -> _Trial:
        """Prune and refit the network, and compare it with the unpruned one on `select`."""
        gc.collect()  # Graphs hold reference cycles, so an earlier trial's weights would linger.
        builder, plan, network = self._builder, self._plan, self._pruned(step, self._samples)
        whole = builder.float_graph("pruned", replace(plan, prune="none")).predictor
        decision = builder.float_graph("pruned", plan).predictor.decision
        built = self._bare(network).draft("pruned", replace(plan, prune="trunk"), "fp32")
        assert plan.recipe.gate
        gate, scores, _ = judge(
            builder.task, built.with_decision(decision).predictor, {"unpruned": whole},
            self._select, plan.recipe.gate, builder.target, with_scores=True,
            repeats=self._test_size if needs_room else 1,
        )  # fmt: skip
        missed = [c.name for c in gate.checks if is_missed(c) or (needs_room and _lacks_room(c))]
        changed = gate.unjudged["unpruned"]["both"]["flagged_changed"] if gate.unjudged else 1
        f1 = {name: scores[name]["f1"] if scores else None for name in ("deployed", "unpruned")}
        candidate = Candidate(
            speedup=self._speedup(step),
            f1=f1["deployed"],
            unpruned_f1=f1["unpruned"],
            agreement=1 - (changed or 0),
            holds=not missed,
        )
        score = f"it agrees with the unpruned model on {percent(candidate.agreement)}"
        if candidate.f1 is not None:
            score = f"F1 goes from {candidate.unpruned_f1:.3f} to {candidate.f1:.3f}"
        outcome = "It holds."
        if missed:
            cause = "leaves too little room in" if needs_room else "misses"
            outcome = f"It {cause} the margin for {names(missed, plan.recipe.gate.passes)}."
        note(f"At {candidate.speedup:.2f} times the speed, {score} on select. {outcome}")
        self._trials[step] = _Trial(step, network, candidate)
        return self._trials[step]

    def source_with(self, network: FloatNetwork) -> Source:
        """Return the source with this network as its only pruning."""
        source = self._builder.source
        return replace(
            source,
            prunings=["trunk"],
            network=lambda prune: network if prune == "trunk" else source.network(prune),
            recorded=lambda prune: None if prune == "trunk" else source.recorded(prune),
        )

    def record(self, asked: float | Literal["auto"], chosen: _Trial | None) -> Speedup:
        before, after = _widths(self._base), _widths(chosen.network if chosen else self._base)
        named = self._base.layers
        obstacles = {k: v for graph in self._graphs.values() for k, v in graph.obstacles().items()}
        return Speedup(
            asked=asked,
            reached=chosen.candidate.speedup if chosen else 1,
            estimated_for=self._estimated_for,
            whole_ms=None if self._estimated_for else self._milliseconds(0)[0],
            candidates=[self._trials[step].candidate for step in sorted(self._trials)],
            widths={name: (before[name], after[name]) for name in named if name in before},
            left_alone={name: obstacles[name] for name in named if name in obstacles},
        )

    def _inputs_with_mirror_images(self) -> Iterator[Any]:
        """Yield the calibration inputs, then mirrored images, to give the last layers more rows."""
        inputs = self._builder.calibration_inputs(self._plan.recipe.ranges)
        assert inputs
        yield from inputs()
        yield from (each[:, ::-1].copy() for each in inputs() if each.dtype == np.uint8)

    def _pruned(self, step: int, samples: Samples) -> FloatNetwork:
        graphs = dict(self._base.graphs)
        for name, redundancy in self._graphs.items() if step else ():
            prune = PruneRedundant(redundancy, self.steps[step].kept[name], samples)
            graphs[name] = prune(redundancy.model.clone()).model
        return replace(self._base, graphs=graphs, ranges={}, stored_parameters=None)

    def _bare(self, network: FloatNetwork) -> Builder:
        return Builder(
            self.source_with(network), self._builder.target, self._builder.precision, None
        )

    def _quick_predictor(self, step: int) -> Predictor:
        """Return a graph of a step's widths. It is not fitted, and serves only for timing."""
        network = self._pruned(step, samples := Samples(self._base.lowering))
        builder = self._bare(replace(network, ranges=measure_ranges(network.graphs, samples)))
        plan = replace(self._plan, prune="trunk")
        return builder.draft("pruned", plan, builder.precision, threads=1).predictor

    def _milliseconds(self, *steps: int) -> list[float]:
        arguments = self._builder.task.example(seed=0)
        models = (self._timed(0) if step == 0 else self._quick_predictor(step) for step in steps)
        calls = {index: partial(model.predict, *arguments) for index, model in enumerate(models)}
        # A low percentile is the time when nothing else disturbs the processor.
        return [float(np.percentile(ms, 20)) for ms in interleave(calls, _TIMING_SECONDS).values()]

    def _measure_speedup(self, step: int) -> float:
        if self._estimated_for or not step:
            return 1 / self.steps[step].cost
        whole, pruned = self._milliseconds(0, step)
        return whole / pruned
