"""`pytest bench`: each task beside eager PyTorch and each runtime's stock export and INT8."""

from functools import cache

import numpy as np
import pytest
from common import built_in_task
from peers import PASSES, PEERS, RUNTIMES, crack_peers, delam_peers, ours

OURS = [f"edgedeck in {runtime}{mc}" for runtime in RUNTIMES for mc in ("", f", T = {PASSES}")]


@cache
def calls(task):
    peers = crack_peers() if task == "crack" else delam_peers()
    return peers | ours(task, built_in_task(task).example(0))


@pytest.mark.parametrize("route", [*OURS, *PEERS])
@pytest.mark.parametrize("task", ["crack", "delam"])
def test_one_thread(benchmark, task, route):
    benchmark.group, benchmark.name = task, route
    decisions = benchmark.pedantic(calls(task)[route], rounds=15, warmup_rounds=2)
    # A peer that is quick because it is broken would make its ratio meaningless.
    agreement = benchmark.extra_info["agreement"] = np.mean(
        decisions == calls(task)["eager PyTorch"]()
    )
    assert agreement >= (0.995 if task == "crack" else 0.75)
