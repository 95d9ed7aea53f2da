"""What more dropout passes cost, and what they buy."""

from functools import partial

import numpy as np
from pydantic import BaseModel

from edgedeck.latency.timing import interleave
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Runtime
from edgedeck.tasks.registry import task_for

_PASSES = (2, 5, 10, 20, 50, 100)
_MOST_REPEATED = 20
_SETTLED, _SEEDS = 1000, 8
_SECONDS = 3


class Sweep(BaseModel):
    """The deployed graph on `bench`'s input, at each of `passes`."""

    bundle: str
    task: str
    runtime: Runtime
    passes: list[int]
    single_ms: float
    shared_ms: list[float]
    repeated_ms: list[float]
    """For the first few only."""
    unsettled: list[float]
    """How far `epistemic` is from that of a thousand passes, as a share of it, over eight seeds."""


def sweep(bundle: Bundle, runtime: Runtime, threads: int) -> Sweep:
    predictor = load_predictor(bundle, runtime, threads)
    arguments = task_for(bundle.record.spec).example(seed=0)
    predict = partial(predictor.predict, *arguments)
    repeated = [mc for mc in _PASSES if mc <= _MOST_REPEATED]
    # A model for each T: OpenVINO keeps two shapes compiled, and a third would time its compiler.
    calls = {
        ("shared", mc): partial(load_predictor(bundle, runtime, threads).predict, *arguments, mc=mc)
        for mc in (0, *_PASSES)
    }
    calls |= {
        ("repeated", mc): partial(predictor.repeat_passes, arguments, mc, 0) for mc in repeated
    }
    ms = {key: float(np.median(times)) for key, times in interleave(calls, _SECONDS).items()}

    settled = predict(mc=_SETTLED, seed=_SEEDS).epistemic
    distances = [
        np.mean(
            [np.abs(predict(mc=mc, seed=seed).epistemic - settled).sum() for seed in range(_SEEDS)]
        )
        for mc in _PASSES
    ]
    return Sweep(
        bundle=bundle.name,
        task=bundle.record.task,
        runtime=runtime,
        passes=list(_PASSES),
        single_ms=ms["shared", 0],
        shared_ms=[ms["shared", mc] for mc in _PASSES],
        repeated_ms=[ms["repeated", mc] for mc in repeated],
        unsettled=[float(distance / max(settled.sum(), 1e-12)) for distance in distances],
    )
