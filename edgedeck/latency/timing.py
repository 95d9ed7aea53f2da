"""Times calls side by side."""

import time
from collections.abc import Callable, Mapping
from typing import TypeVar

from edgedeck.core.console import track

_Key = TypeVar("_Key")
_ROUNDS, _FEWEST_ROUNDS = 30, 3
_BURST, _BURST_MS = 5, 100


def interleave(
    calls: Mapping[_Key, Callable[[], object]], seconds: float = 30
) -> dict[_Key, list[float]]:
    """Milliseconds for each call, after a round to warm up, for about `seconds`.

    They take turns, so that a busy moment slows them alike. A quick one has a few goes a turn.
    """
    times: dict[_Key, list[float]] = {key: [] for key in calls}
    deadline = time.monotonic() + seconds
    for call in calls.values():
        call()
    for turn in track(range(_ROUNDS), "Timing"):
        if turn >= _FEWEST_ROUNDS and time.monotonic() > deadline:
            break
        for key, call in calls.items():
            burst: list[float] = []
            while len(burst) < _BURST and sum(burst) < _BURST_MS:
                started = time.perf_counter()
                call()
                burst.append(1000 * (time.perf_counter() - started))
            times[key] += burst
    return times
