"""This module measures the rows of `bench`'s table, one per runtime, precision and method.

A real CPU is timed. On an emulated CPU, instructions are counted instead.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any, get_args

import numpy as np
from pydantic import BaseModel

from edgedeck.core.console import track
from edgedeck.latency.footprint import footprint
from edgedeck.latency.machine import instruction_counter, is_emulated
from edgedeck.latency.timing import Method, interleave, methods
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.records import Precision, Runtime, only_simulated
from edgedeck.tasks.registry import task_for

_Key = tuple[Runtime, Role, Method]
_Calls = Mapping[_Key, Callable[[], object]]


class Row(BaseModel):
    """A row is one measurement. Its times are None under emulation, where they would mislead."""

    task: str
    bundle: str
    input: list[int]
    runtime: Runtime
    precision: Precision
    passes: int
    method: Method
    p50_ms: float | None = None
    p90_ms: float | None = None
    preprocess_ms: float | None = None
    """The part of `p50_ms` that is spent on preprocessing."""
    per_second: float | None = None
    """The throughput in images of the benchmark's size, or in samples."""
    load_ms: float | None = None
    peak_mb: float | None = None
    instructions: int | None = None
    emulated: bool
    simulated: bool
    """Whether the model was trained or calibrated on any simulated data."""
    only_simulated: bool
    size_mb: float | None = None
    """The size of the deployed graph's files. It is None for the float reference."""


def measure(
    bundle: Bundle, runtimes: Sequence[Runtime], threads: int, passes: int, seconds: float
) -> list[Row]:
    """Measure the deployed graph and, for INT8, its float reference if the bundle has it.

    Args:
        bundle: The bundle to measure.
        runtimes: The runtimes to measure it in.
        threads: The number of threads.
        passes: The number of MC dropout passes, or 0 to measure only a single pass.
        seconds: The approximate time to spend on timing.

    Returns:
        One row for each runtime, precision and method. Each runtime's first row is the deployed
        graph's single pass.
    """
    record, task, emulated = bundle.record, task_for(bundle.record.spec), is_emulated()
    arguments = task.example(seed=0, small=emulated)
    roles: dict[Role, Precision] = {"deployed": record.precision}
    roles |= {"pruned": "fp32"} if record.precision == "int8" and "pruned" in record.graphs else {}
    compared = get_args(Method) if passes else ("single",)
    # Each method gets its own model. An OpenVINO engine caches only two input shapes, so a shared
    # one would add recompilation to the times.
    calls = {
        (runtime, role, method): methods(bundle, role, runtime, threads, passes, arguments)[method]
        for runtime, role, method in product(runtimes, roles, compared)
    }
    timed = partial(_timed, bundle, arguments, threads, passes, seconds)
    figures = _counted(calls) if emulated else timed(calls)
    return [
        Row(
            task=record.task,
            bundle=bundle.name,
            input=list(arguments[0].shape),
            runtime=runtime,
            precision=roles[role],
            passes=1 if method == "single" else passes,
            method=method,
            emulated=emulated,
            simulated=record.simulated,
            only_simulated=only_simulated(record.origins),
            size_mb=bundle.deployed_bytes / 1e6 if role == "deployed" else None,
            **values,
        )
        for (runtime, role, method), values in figures.items()
    ]


def _timed(
    bundle: Bundle, arguments: Any, threads: int, passes: int, seconds: float, calls: _Calls
) -> dict[_Key, dict[str, Any]]:
    task = task_for(bundle.record.spec)
    preprocess = load_predictor(bundle, next(iter(calls))[0], threads).preprocess
    graphs = list(dict.fromkeys(key[:2] for key in calls))
    costs = {g: footprint(bundle, g[1], g[0], threads, passes) for g in track(graphs, "Loading")}
    timed: dict[_Key | None, Callable[[], object]] = {None: partial(preprocess, *arguments)}
    times = interleave(timed | dict(calls.items()), seconds)
    figures = {}
    for key in calls:
        (p50, p90), cost = np.percentile(times[key], [50, 90]), costs[key[:2]]
        values = {
            "p50_ms": p50,
            "p90_ms": p90,
            "preprocess_ms": np.median(times[None]),
            "per_second": 1000 * task.example_size / p50,
            "load_ms": cost.load_ms,
            "peak_mb": cost.peak_mb.get(key[2]),
        }
        figures[key] = {name: value and round(value, 3) for name, value in values.items()}
    return figures


def _counted(calls: _Calls) -> dict[_Key, dict[str, Any]]:
    """Count each call's instructions. Without the QEMU plugin, no counts are returned."""
    executed, figures = instruction_counter(), dict[_Key, dict[str, Any]]()
    for key, call in track(list(calls.items()), "Counting"):
        # Warm up, since the first call with a new shape compiles the graph.
        if key[2] != "repeated":
            call()
        figures[key] = {}
        if executed:
            before = executed()
            call()
            figures[key]["instructions"] = executed() - before
    return figures
