"""Load time and peak memory, each graph in a new process, so that none pays for another."""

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
    """From a bundle's name to its first answer, with the runtime's import and its compiling."""
    peak_mb: dict[Method, float] = {}
    """The whole process's resident memory."""


def footprint(bundle: Bundle, role: Role, runtime: Runtime, threads: int, passes: int) -> Footprint:
    """Measures a graph. Empty where the process can't be started, as in a frozen program."""
    asked = json.dumps([str(bundle.path.resolve()), role, runtime, threads, passes])
    done = subprocess.run([sys.executable, "-P", "-m", __name__, asked], capture_output=True)
    if done.returncode:
        return Footprint()
    return Footprint.model_validate_json(done.stdout.splitlines()[-1])


def _measure(path: str, role: Role, runtime: Runtime, threads: int, passes: int) -> Footprint:
    arguments = task_for(Bundle.open(path).record.spec).example(seed=0)
    started = time.perf_counter()
    calls = methods(Bundle.open(path), role, runtime, threads, passes, arguments)
    calls["single"]()
    load_ms = 1000 * (time.perf_counter() - started)
    peaks = {name: _peak_mb(call) for name, call in calls.items()}
    return Footprint(load_ms=load_ms, peak_mb=peaks)


def _peak_mb(call: Callable[[], Any]) -> float:
    """Samples the memory, as no system's own high-water mark is portable or can be set back."""
    process, sizes, running = psutil.Process(), list[int](), threading.Thread(target=call)
    running.start()
    while running.is_alive() or not sizes:
        sizes.append(process.memory_info().rss)
        running.join(_SAMPLE_SECONDS)
    return float(max(sizes) / 1e6)


if __name__ == "__main__":
    print(_measure(*json.loads(sys.argv[1])).model_dump_json())
