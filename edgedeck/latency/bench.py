"""This module implements `bench`, which compares one pass with T MC dropout passes."""

from collections.abc import Iterator, Sequence
from typing import get_args

import numpy as np
from pydantic import BaseModel

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_passes, check_threads
from edgedeck.latency.budgets import Baseline, BudgetCheck, budget_checks
from edgedeck.latency.machine import Machine, describe_machine
from edgedeck.latency.passes import Sweep, Throughput, sweep, throughput
from edgedeck.latency.rows import Row, measure
from edgedeck.models.loading import load_predictor
from edgedeck.models.self_test import diagnose
from edgedeck.runtime import cpu
from edgedeck.runtime.graph import preferred_runtime
from edgedeck.runtime.installed import RUNTIME_NAMES
from edgedeck.store.bundle import Bundle
from edgedeck.store.profile import Budget, Profile, built_in_profiles
from edgedeck.store.records import Runtime

_SECONDS = 12
_NOISY = 1.25  # A higher ratio of p90 to p50 latency triggers a warning.


class Timings(BaseModel):
    """This is the result of a benchmark: measurements, budget checks and warnings."""

    machine: Machine
    profile: str | None
    """The name of the profile that the caller gave, if any."""
    budget_from: str | None
    """The profile whose budget applies: the given one, or a built-in one that matches this CPU."""
    rows: list[Row] = []
    paces: list[Throughput] = []
    sweeps: list[Sweep] = []
    warnings: list[str] = []
    checks: list[BudgetCheck] = []

    @property
    def ok(self) -> bool:
        """Whether every budget and baseline check passed."""
        return all(check.ok for check in self.checks)


def bench(
    bundles: Sequence[Bundle],
    passes: int,
    threads: int | None = None,
    profile: Profile | None = None,
    quick: bool = False,
    baseline: Baseline | None = None,
) -> Timings:
    """Benchmark bundles on simulated inputs.

    Args:
        bundles: The bundles to measure.
        passes: The number of MC dropout passes, or 0 to time only a single pass.
        threads: The number of threads. The default is the profile's, or else 1.
        profile: The device profile whose budget to check.
        quick: Whether to measure for only a few seconds, and skip the throughput and the sweep.
        baseline: An earlier benchmark to compare with.

    Raises:
        EdgedeckError: If an argument is out of range, the profile is for another architecture, no
            runtime can run a bundle, or the baseline has no comparable row.
    """
    check_passes(passes, 0)
    check_threads(threads)
    if profile and profile.architecture != cpu.architecture():
        raise EdgedeckError(
            f"The profile {profile.name} is for {profile.architecture}, and this machine is "
            f"{cpu.architecture()}, so its times would mislead. Run this on the device."
        )
    threads = threads or (profile.threads if profile else 1)
    budgeted = profile or next(filter(cpu.matches, built_in_profiles()), None)
    timings = Timings(
        machine=describe_machine(threads),
        profile=profile.name if profile else None,
        budget_from=budgeted.name if budgeted else None,
    )
    for bundle in bundles:
        runtimes = _working(bundle, timings.warnings)
        mc = passes if passes and load_predictor(bundle, runtimes[0]).has_dropout else 0
        if mc < passes:
            timings.warnings.append(f"{bundle.name} has no dropout, so only one pass is timed.")
        rows = measure(bundle, runtimes, threads, mc, _SECONDS / (5 if quick else 1))
        wanted = profile.runtime if profile else preferred_runtime(bundle)
        runtime, pace = wanted if wanted in runtimes else runtimes[0], None
        budget = budgeted.budget if budgeted else Budget()
        if not quick and not timings.machine.emulated:
            pace = throughput(bundle, runtime, threads, mc, budget)
            timings.sweeps += [sweep(bundle, runtime, threads)] if mc else []
        timings.rows += rows
        timings.paces += [pace] if pace else []
        timings.checks += budget_checks(
            [row for row in rows if row.runtime == runtime], pace, budget
        )
    if baseline:
        timings.checks += baseline.compare(timings.rows)
        timings.warnings += baseline.warnings(timings.machine)
    timings.warnings += [check.sentence for check in timings.checks if not check.ok]
    timings.warnings = list(dict.fromkeys([*timings.warnings, *_warnings(timings, profile)]))
    return timings


def _working(bundle: Bundle, warnings: list[str]) -> list[Runtime]:
    """Return the runtimes that can run the bundle. One that fails its self-test adds a warning."""
    diagnoses = [diagnose(bundle, runtime) for runtime in get_args(Runtime)]
    if all(diagnosis.status == "unavailable" for diagnosis in diagnoses):
        raise EdgedeckError(
            f"{bundle.name}: " + " ".join(str(diagnosis.cause) for diagnosis in diagnoses)
        )
    for diagnosis in diagnoses:
        outcome = (
            "Not measured." if diagnosis.status == "unavailable" else "It fails the self-test."
        )
        warnings += [f"{outcome} {diagnosis.cause}"] if diagnosis.cause else []
    return [diagnosis.runtime for diagnosis in diagnoses if diagnosis.status != "unavailable"]


def _warnings(found: Timings, profile: Profile | None) -> Iterator[str]:
    machine = found.machine
    if profile and not cpu.matches(profile):
        has = "has" if cpu.has_integer_dot() else "lacks"
        yield f"This CPU {has} integer dot products, unlike {profile.name}: the device will differ."
    if machine.threads and machine.cores and machine.threads > machine.cores:
        yield f"There are {machine.threads} threads, and only {machine.cores} cores."
    singles = {(r.bundle, r.runtime, r.precision): r for r in found.rows if r.method == "single"}
    for (bundle, runtime, precision), row in singles.items():
        float_row = singles.get((bundle, runtime, "fp32"), row)
        row_cost, float_cost = (r.p50_ms or r.instructions or 0 for r in (row, float_row))
        if precision == "int8" and row_cost > float_cost:
            cost = "takes more instructions" if row.emulated else "is slower"
            where = f"{bundle} in {RUNTIME_NAMES[runtime]}"
            yield f"INT8 {cost} than float for {where}: {row_cost / float_cost:.2f} times."
    spreads = [row.p90_ms / row.p50_ms for row in singles.values() if row.p90_ms and row.p50_ms]
    if spreads and (spread := np.median(spreads)) > _NOISY:
        yield f"The machine was noisy: p90 is {spread:.1f} times p50. Close other programs."
