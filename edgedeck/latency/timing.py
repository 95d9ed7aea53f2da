"""Times one pass against T passes, through the public `predict`."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, TypeVar, get_args

import numpy as np
from pydantic import BaseModel

from edgedeck.core.console import track
from edgedeck.latency.machine import Machine, describe_machine, is_emulated
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.records import Precision, Runtime, only_simulated
from edgedeck.tasks.loading import load_model
from edgedeck.tasks.registry import field_task

_Key = TypeVar("_Key")
_WARM_UP = 2
_ROUNDS = 30
_FEWEST_ROUNDS = 5
_SECONDS = 30


class Row(BaseModel):
    """`single` is one pass. `shared` is one run of the trunk, and `passes` of the head."""

    task: str
    bundle: str
    input: list[int]
    runtime: Runtime
    precision: Precision
    passes: int
    method: Literal["single", "shared"]
    p50_ms: float
    p90_ms: float
    emulated: bool
    simulated: bool
    """Whether simulated data shaped the model."""
    only_simulated: bool


class Timings(BaseModel):
    machine: Machine
    rows: list[Row]


def bench(
    bundles: Sequence[Bundle], passes: int, threads: int, seconds: float = _SECONDS
) -> Timings:
    """Each bundle in both runtimes, on a simulated input, for about `seconds` at most."""
    rows = []
    for bundle in bundles:
        arguments = field_task(bundle.record.task).arguments(seed=0)
        models = {runtime: load_model(bundle, runtime, threads) for runtime in get_args(Runtime)}
        calls = {
            (runtime, mc): partial(model.predict, *arguments, mc=mc)
            for runtime, model in models.items()
            for mc in sorted({0, passes})
        }
        for (runtime, mc), times in interleave(calls, seconds).items():
            p50, p90 = np.percentile(times, [50, 90]).round(3)
            rows.append(
                Row(
                    task=bundle.record.task,
                    bundle=bundle.name,
                    input=list(arguments[0].shape),
                    runtime=runtime,
                    precision=bundle.record.precision,
                    passes=mc or 1,
                    method="shared" if mc else "single",
                    p50_ms=p50,
                    p90_ms=p90,
                    emulated=is_emulated(),
                    simulated=bundle.record.simulated,
                    only_simulated=only_simulated(bundle.record.origins),
                )
            )
    return Timings(machine=describe_machine(threads), rows=rows)


def interleave(
    calls: Mapping[_Key, Callable[[], object]], seconds: float = _SECONDS
) -> dict[_Key, list[float]]:
    """Milliseconds for each call. They take turns, so that a busy moment slows them alike."""
    times: dict[_Key, list[float]] = {key: [] for key in calls}
    deadline = time.monotonic() + seconds
    for turn in track(range(-_WARM_UP, _ROUNDS), "Timing"):
        if turn >= _FEWEST_ROUNDS and time.monotonic() > deadline:
            break
        for key, call in calls.items():
            started = time.perf_counter()
            call()
            times[key].append(1000 * (time.perf_counter() - started))
    return {key: values[_WARM_UP:] for key, values in times.items()}
