"""This module builds the three methods that `bench` compares, and times calls fairly."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, TypeVar

from edgedeck.core.console import track
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.records import Runtime

Method = Literal["single", "shared", "repeated"]
"""One pass, T passes that share one run of the trunk, or T runs of the whole network."""

_Key = TypeVar("_Key")
_ROUNDS, _MIN_ROUNDS = 30, 3
_BURST, _BURST_MS = 5, 100


def methods(
    bundle: Bundle, role: Role, runtime: Runtime, threads: int, passes: int, arguments: Any
) -> dict[Method, Callable[[], object]]:
    """Load one graph, and return a function that runs it for each method.

    The "single" and "shared" methods call the public `predict` with `arguments`. If `passes` is 0,
    only "single" is returned.
    """
    predictor = load_predictor(bundle, runtime, threads, role)
    predict = partial(predictor.predict, *arguments)
    if not passes:
        return {"single": predict}
    repeated = partial(predictor.repeat_passes, arguments, passes, 0)
    return {"single": predict, "shared": partial(predict, mc=passes), "repeated": repeated}


def interleave(
    calls: Mapping[_Key, Callable[[], object]], seconds: float = 30
) -> dict[_Key, list[float]]:
    """Time several calls in rotation, so that background load affects them equally.

    Each call is made once to warm up. A fast call is repeated up to five times in each round.

    Args:
        calls: The functions to time, under any keys.
        seconds: The time after which no new round starts. There are always 3 to 30 rounds.

    Returns:
        The durations in milliseconds for each key.
    """
    times: dict[_Key, list[float]] = {key: [] for key in calls}
    deadline = time.monotonic() + seconds
    for call in calls.values():
        call()
    for turn in track(range(_ROUNDS), "Timing"):
        if turn >= _MIN_ROUNDS and time.monotonic() > deadline:
            break
        for key, call in calls.items():
            burst: list[float] = []
            while len(burst) < _BURST and sum(burst) < _BURST_MS:
                started = time.perf_counter()
                call()
                burst.append(1000 * (time.perf_counter() - started))
            times[key] += burst
    return times
