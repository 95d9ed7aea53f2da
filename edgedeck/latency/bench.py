"""`bench`: one pass against T passes, on this machine."""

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
_NOISY = 1.25  # p90 over p50.


class Timings(BaseModel):
    machine: Machine
    profile: str | None
    """The one given. Without one, `budget_from` names the built-in one for a machine like this."""
    budget_from: str | None
    rows: list[Row] = []
    paces: list[Throughput] = []
    sweeps: list[Sweep] = []
    warnings: list[str] = []
    checks: list[BudgetCheck] = []

    @property
    def ok(self) -> bool:
        """Whether every budget was kept."""
        return all(check.ok for check in self.checks)


def bench(
    bundles: Sequence[Bundle],
    passes: int,
    threads: int | None = None,
    profile: Profile | None = None,
    quick: bool = False,
    baseline: Baseline | None = None,
) -> Timings:
    """Times bundles on simulated inputs. `quick` takes a few seconds, and gives only the rows."""
    check_passes(passes, 0)
    check_threads(threads)
    if profile and profile.architecture != cpu.architecture():
        raise EdgedeckError(
            f"The profile {profile.name} is for {profile.architecture}, and this machine is "
            f"{cpu.architecture()}, so its times would mislead. Run this on the device."
        )
    threads = threads or (profile.threads if profile else 1)
    budgeted = profile or next(filter(cpu.matches, built_in_profiles()), None)
    found = Timings(
        machine=describe_machine(threads),
        profile=profile.name if profile else None,
        budget_from=budgeted.name if budgeted else None,
    )
    for bundle in bundles:
        runtimes = _working(bundle, found.warnings)
        mc = passes if passes and load_predictor(bundle, runtimes[0]).has_dropout else 0
        if mc < passes:
            found.warnings.append(f"{bundle.name} has no dropout, so only one pass is timed.")
        rows = measure(bundle, runtimes, threads, mc, _SECONDS / (5 if quick else 1))
        wanted = profile.runtime if profile else preferred_runtime(bundle)
        runtime, pace = wanted if wanted in runtimes else runtimes[0], None
        budget = budgeted.budget if budgeted else Budget()
        if not quick and not found.machine.emulated:
            pace = throughput(bundle, runtime, threads, mc, budget)
            found.sweeps += [sweep(bundle, runtime, threads)] if mc else []
        found.rows += rows
        found.paces += [pace] if pace else []
        found.checks += budget_checks([row for row in rows if row.runtime == runtime], pace, budget)
    if baseline:
        found.checks += baseline.compare(found.rows)
        found.warnings += baseline.warnings(found.machine)
    found.warnings += [check.sentence for check in found.checks if not check.ok]
    found.warnings = list(dict.fromkeys([*found.warnings, *_warnings(found, profile)]))
    return found


def _working(bundle: Bundle, warnings: list[str]) -> list[Runtime]:
    """The runtimes that run the bundle. One that gives wrong answers is timed, with a warning."""
    found = [diagnose(bundle, runtime) for runtime in get_args(Runtime)]
    if all(each.status == "unavailable" for each in found):
        raise EdgedeckError(f"{bundle.name}: " + " ".join(str(each.cause) for each in found))
    for each in found:
        outcome = "Not measured." if each.status == "unavailable" else "It fails the self-test."
        warnings += [f"{outcome} {each.cause}"] if each.cause else []
    return [each.runtime for each in found if each.status != "unavailable"]


def _warnings(found: Timings, profile: Profile | None) -> Iterator[str]:
    machine = found.machine
    if profile and not cpu.matches(profile):
        has = "has" if cpu.has_integer_dot() else "lacks"
        yield f"This CPU {has} integer dot products, unlike {profile.name}: the device will differ."
    if machine.threads and machine.cores and machine.threads > machine.cores:
        yield f"There are {machine.threads} threads, and only {machine.cores} cores."
    singles = {(r.bundle, r.runtime, r.precision): r for r in found.rows if r.method == "single"}
    for (bundle, runtime, precision), row in singles.items():
        exact = singles.get((bundle, runtime, "fp32"), row)
        ours, theirs = (r.p50_ms or r.instructions or 0 for r in (row, exact))
        if precision == "int8" and ours > theirs:
            cost = "takes more instructions" if row.emulated else "is slower"
            where = f"{bundle} in {RUNTIME_NAMES[runtime]}"
            yield f"INT8 {cost} than float for {where}: {ours / theirs:.2f} times."
    spreads = [row.p90_ms / row.p50_ms for row in singles.values() if row.p90_ms and row.p50_ms]
    if spreads and (spread := np.median(spreads)) > _NOISY:
        yield f"The machine was noisy: p90 is {spread:.1f} times p50. Close other programs."
