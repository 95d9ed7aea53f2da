"""Provides fixtures that time competing implementations in turn, so load affects them equally."""

import time
from collections import defaultdict

import numpy as np
import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sized(benchmark):
    """Provide a function that picks a job's real size, or a small one under --benchmark-disable."""
    return lambda real, small: small if benchmark.disabled else real


@pytest.fixture
def race(benchmark):
    """Provide a function that times each call once per round and records the median times.

    The function returns each call's last result.
    """

    def run(calls, rounds, warm=True):
        times, results = defaultdict(list), {}

        def one_round():
            for name, call in calls.items():
                # Warm up again, because the previous call has displaced this one's cached data.
                if warm and not benchmark.disabled:
                    call()
                started = time.perf_counter()
                results[name] = call()
                times[name].append(1000 * (time.perf_counter() - started))

        benchmark.pedantic(one_round, rounds=rounds)
        benchmark.extra_info["ms"] = {name: round(np.median(ms), 2) for name, ms in times.items()}
        return results

    return run
