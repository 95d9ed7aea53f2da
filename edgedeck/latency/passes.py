"""This module measures the cost and benefit of MC dropout passes, and how many fit a budget."""

from functools import partial
from timeit import timeit
from typing import Any

import numpy as np
from pydantic import BaseModel

from edgedeck.core.limits import MAX_PASSES
from edgedeck.latency.timing import interleave
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.profile import Budget
from edgedeck.store.records import Runtime
from edgedeck.tasks.registry import task_for

_PASSES: tuple[int, ...] = (2, 5, 10, 20, 50, 100)
_MAX_REPEATED = 20
_SETTLED, _SEEDS = 1000, 8

_FEW, _MANY = 20, 100
_SECONDS = 4
_SLOW_SECONDS = 0.5


class Sweep(BaseModel):
    """A sweep measures the deployed graph on the benchmark input at each count in `passes`."""

    bundle: str
    task: str
    runtime: Runtime
    passes: list[int]
    single_ms: float
    shared_ms: list[float]
    repeated_ms: list[float]
    """The latency of rerunning the whole network, for counts up to `_MAX_REPEATED` only."""
    unsettled: list[float]
    """The relative L1 error of `epistemic`, against its value with `settled_at` passes."""
    settled_at: int


def sweep(bundle: Bundle, runtime: Runtime, threads: int) -> Sweep:
    """Measure latency and the convergence of epistemic uncertainty as the passes increase."""
    predictor = load_predictor(bundle, runtime, threads)
    arguments = task_for(bundle.record.spec).example(seed=0)
    predict = partial(predictor.predict, *arguments)
    counts, settled_at, seeds = _PASSES, _SETTLED, _SEEDS
    predict(mc=_FEW)  # The first call compiles the graph.
    # A slow model gets a shorter sweep, since the full one could take an hour.
    if timeit(partial(predict, mc=_FEW), number=1) > _SLOW_SECONDS:
        counts, settled_at, seeds = _PASSES[:-2], _MANY, 1
    repeated = [mc for mc in counts if mc <= _MAX_REPEATED]
    calls = {("shared", mc): _call(bundle, runtime, threads, arguments, mc) for mc in (0, *counts)}
    calls |= {("repeated", t): partial(predictor.repeat_passes, arguments, t, 0) for t in repeated}
    ms = {key: float(np.median(times)) for key, times in interleave(calls, _SECONDS).items()}

    settled = predict(mc=settled_at, seed=_SEEDS).epistemic
    distances = [
        np.mean([np.abs(predict(mc=mc, seed=s).epistemic - settled).sum() for s in range(seeds)])
        for mc in counts
    ]
    return Sweep(
        bundle=bundle.name,
        task=bundle.record.task,
        runtime=runtime,
        passes=list(counts),
        settled_at=settled_at,
        single_ms=ms["shared", 0],
        shared_ms=[ms["shared", mc] for mc in counts],
        repeated_ms=[ms["repeated", mc] for mc in repeated],
        unsettled=[float(distance / max(settled.sum(), 1e-12)) for distance in distances],
    )


class Throughput(BaseModel):
    """This holds a bundle's `predict` rates in `unit`, excluding file input and output."""

    bundle: str
    runtime: Runtime
    work: str
    unit: str
    single: float
    shared: float | None
    unbatched: float | None
    """The single-pass rate when each sample is predicted in a separate call."""
    budget: float
    largest_passes: int | None
    """The most MC dropout passes that fit the budget, from a line through two measurements.

    It is 0 if only a single pass fits, and None if even that is too slow.
    """


def throughput(
    bundle: Bundle, runtime: Runtime, threads: int, passes: int, budget: Budget
) -> Throughput | None:
    """Measure throughput on the task's workload, or return None if the task defines none."""
    if not (work := task_for(bundle.record.spec).workload(budget)):
        return None
    few = passes if 0 < passes < _MANY / 2 else _FEW
    many = passes if passes > few else _MANY
    has_dropout = load_predictor(bundle, runtime, threads).has_dropout
    counts = (0, few, many) if has_dropout else (0,)
    calls = {mc: _call(bundle, runtime, threads, work.arguments, mc) for mc in counts}
    if work.one_row:
        calls[-1] = _call(bundle, runtime, threads, work.one_row, 0)
    seconds = {mc: float(np.median(ms)) / 1000 for mc, ms in interleave(calls, _SECONDS).items()}

    allowed = work.amount / work.budget
    largest = 0 if seconds[0] <= allowed else None
    if has_dropout and largest is not None:
        seconds_per_pass = max((seconds[many] - seconds[few]) / (many - few), 1e-9)
        largest = int(np.clip(few + (allowed - seconds[few]) / seconds_per_pass, 0, MAX_PASSES))
    return Throughput(
        bundle=bundle.name,
        runtime=runtime,
        work=work.description,
        unit=work.unit,
        single=work.amount / seconds[0],
        shared=work.amount / seconds[passes] if passes else None,
        unbatched=work.amount / len(work.arguments[0]) / seconds[-1] if work.one_row else None,
        budget=work.budget,
        largest_passes=largest,
    )


def _call(bundle: Bundle, runtime: Runtime, threads: int, arguments: Any, mc: int) -> partial[Any]:
    """Return a `predict` call on a separately loaded model.

    An OpenVINO engine caches only two input shapes, so a shared one would keep recompiling.
    """
    return partial(load_predictor(bundle, runtime, threads).predict, *arguments, mc=mc)
