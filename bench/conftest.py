"""Times rivals in turn within one benchmark, so that a busy moment slows them alike."""

import time
from collections import defaultdict

import numpy as np
import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sized(benchmark):
    """Picks the real size of a job, or under --benchmark-disable a small one."""
    return lambda real, small: small if benchmark.disabled else real


@pytest.fixture
def race(benchmark):
    """Runs each call once a round, records the medians, and gives what each returned."""

    def run(calls, rounds, warm=True):
        times, results = defaultdict(list), {}

        def one_round():
            for name, call in calls.items():
                if warm and not benchmark.disabled:  # A rival has just emptied the caches.
                    call()
                started = time.perf_counter()
                results[name] = call()
                times[name].append(1000 * (time.perf_counter() - started))

        benchmark.pedantic(one_round, rounds=rounds)
        benchmark.extra_info["ms"] = {name: round(np.median(ms), 2) for name, ms in times.items()}
        return results

    return run
