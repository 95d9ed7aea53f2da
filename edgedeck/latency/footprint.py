"""This module measures load time and peak memory, in a fresh process for each graph."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import psutil
from pydantic import BaseModel

from edgedeck.latency.timing import Method, methods
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.records import Runtime
from edgedeck.tasks.registry import task_for

_SAMPLE_SECONDS = 0.001


class Footprint(BaseModel):
    load_ms: float | None = None
    """The time from opening a bundle to its first result, including import and compilation."""
    peak_mb: dict[Method, float] = {}
    """The peak resident memory of the whole process, for each method."""


def footprint(bundle: Bundle, role: Role, runtime: Runtime, threads: int, passes: int) -> Footprint:
    """Measure one graph's load time and peak memory in a subprocess.

    The result is empty if the subprocess fails, as it does in a frozen executable.
    """
    arguments = json.dumps([str(bundle.path.resolve()), role, runtime, threads, passes])
    process = subprocess.run([sys.executable, "-P", "-m", __name__, arguments], capture_output=True)
    if process.returncode:
        return Footprint()
    return Footprint.model_validate_json(process.stdout.splitlines()[-1])


def _measure(path: str, role: Role, runtime: Runtime, threads: int, passes: int) -> Footprint:
    arguments = task_for(Bundle.open(path).record.spec).example(seed=0)
    started = time.perf_counter()
    calls = methods(Bundle.open(path), role, runtime, threads, passes, arguments)
    calls["single"]()
    load_ms = 1000 * (time.perf_counter() - started)
    peaks = {name: _peak_mb(call) for name, call in calls.items()}
    return Footprint(load_ms=load_ms, peak_mb=peaks)


def _peak_mb(call: Callable[[], Any]) -> float:
    """Return the peak resident memory during a call, in MB.

    It polls, because the operating systems' own peak counters aren't portable and can't be reset.
    """
    process, sizes, running = psutil.Process(), list[int](), threading.Thread(target=call)
    running.start()
    while running.is_alive() or not sizes:
        sizes.append(process.memory_info().rss)
        running.join(_SAMPLE_SECONDS)
    return float(max(sizes) / 1e6)


if __name__ == "__main__":
    print(_measure(*json.loads(sys.argv[1])).model_dump_json())
