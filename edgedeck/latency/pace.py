"""Speed in the field's units, and the most dropout passes that keep up with a profile's budget."""

from functools import partial

import numpy as np
from pydantic import BaseModel

from edgedeck.core.limits import MAX_PASSES
from edgedeck.latency.timing import interleave
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.profile import Budget
from edgedeck.runtime.records import Runtime
from edgedeck.tasks.loading import load_model
from edgedeck.tasks.registry import field_task

_FEW, _MANY = 20, 100
_SECONDS = 4


class Pace(BaseModel):
    """Rates are in `unit`, through `predict`, without reading or writing files."""

    bundle: str
    runtime: Runtime
    work: str
    unit: str
    single: float
    shared: float | None
    unbatched: float | None
    """One pass, where each piece of the work gets a call of its own."""
    budget: float
    largest_passes: int | None
    """Estimated from two numbers of passes. 0 is one pass alone, and None not even that."""


def pace(bundle: Bundle, runtime: Runtime, threads: int, passes: int, budget: Budget) -> Pace:
    job = field_task(bundle.record.task).job(budget)
    few = passes if 0 < passes < _MANY / 2 else _FEW
    many = passes if passes > few else _MANY
    # A model for each T: OpenVINO keeps two shapes compiled, and a third would time its compiler.
    models = {mc: load_model(bundle, runtime, threads) for mc in (0, few, many)}
    calls = {mc: partial(model.predict, *job.arguments, mc=mc) for mc, model in models.items()}
    if job.piece:
        calls[-1] = partial(models[0].predict, *job.piece)
    seconds = {mc: float(np.median(ms)) / 1000 for mc, ms in interleave(calls, _SECONDS).items()}

    allowed, largest = job.amount / job.wanted, None
    if seconds[0] <= allowed:
        each = max((seconds[many] - seconds[few]) / (many - few), 1e-9)
        largest = int(np.clip(few + (allowed - seconds[few]) / each, 0, MAX_PASSES))
    return Pace(
        bundle=bundle.name,
        runtime=runtime,
        work=job.work,
        unit=job.unit,
        single=job.amount / seconds[0],
        shared=job.amount / seconds[passes] if passes else None,
        unbatched=job.amount / len(job.arguments[0]) / seconds[-1] if job.piece else None,
        budget=job.wanted,
        largest_passes=largest,
    )
