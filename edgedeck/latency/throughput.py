"""Speed in the field's units, and the most dropout passes that keep up with a profile's budget."""

from functools import partial

import numpy as np
from pydantic import BaseModel

from edgedeck.core.limits import MAX_PASSES
from edgedeck.latency.timing import interleave
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.profile import Budget
from edgedeck.store.records import Runtime
from edgedeck.tasks.registry import task_for

_FEW, _MANY = 20, 100
_SECONDS = 4


class Throughput(BaseModel):
    """A bundle's rates in `unit`, through `predict`, without reading or writing files."""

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


def throughput(
    bundle: Bundle, runtime: Runtime, threads: int, passes: int, budget: Budget
) -> Throughput:
    work = task_for(bundle.record.spec).workload(budget)
    few = passes if 0 < passes < _MANY / 2 else _FEW
    many = passes if passes > few else _MANY
    # A model for each T: OpenVINO keeps two shapes compiled, and a third would time its compiler.
    models = {0: load_predictor(bundle, runtime, threads)}
    if has_dropout := models[0].has_dropout:
        models |= {mc: load_predictor(bundle, runtime, threads) for mc in (few, many)}
    calls = {mc: partial(model.predict, *work.arguments, mc=mc) for mc, model in models.items()}
    if work.one_row:
        calls[-1] = partial(models[0].predict, *work.one_row)
    seconds = {mc: float(np.median(ms)) / 1000 for mc, ms in interleave(calls, _SECONDS).items()}

    allowed = work.amount / work.budget
    largest = 0 if seconds[0] <= allowed else None
    if has_dropout and largest is not None:
        each = max((seconds[many] - seconds[few]) / (many - few), 1e-9)
        largest = int(np.clip(few + (allowed - seconds[few]) / each, 0, MAX_PASSES))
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
