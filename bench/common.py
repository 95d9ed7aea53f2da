"""Provides the data loaders and helpers that the benchmark scripts share."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.pool import ModelPool
from edgedeck.scan.radar.trace_quality import centred, check_line
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate.deck import Shares
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.records import Decision, Provenance, Prune
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for
from edgedeck.tasks.task import Task

# Read the peak memory from VmHWM, because a child process's ru_maxrss starts at its parent's size.
_MEASURED = """
import atexit, time
from edgedeck.cli.app import main
peak = lambda: open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
atexit.register(lambda: print(peak(), time.process_time()))
main()
"""
USER_MODELS = Path(__file__).parents[1] / "build" / "user-models"
RARE_SHARES = (0.08, 0.02)
FDTD = {"train": range(12), "select": [12], "calibrate": [13, 14], "test": range(15, 20)}
ARLINGTON = {"train": [1, 2, 3, 4, 9], "calibrate": [10], "test": [11, 12, 13]}
"""The Arlington lines in each split. Lines 5 to 8 cross or pass spalls, so they aren't sound."""


@cache
def built_in_task(name: str) -> Task:
    """Return the task of the built-in model with this name."""
    return task_for(Run.open(name).record.spec)


def as_predictor(task: Task, logits: Callable, decision: Decision | None = None) -> Predictor:
    """Wrap any function that maps a model's inputs to logits as a predictor."""

    def scaled(inputs: Any, temperature: float = 1, bias: float = 0) -> NDArray[Any]:
        return logits(inputs) / np.float32(temperature) + np.float32(bias)

    predictor = task.predictor(ModelPool(SimpleNamespace(spec=task.spec, logits=scaled)))
    return replace(predictor, decision=decision) if decision else predictor


def in_torch(run: Run, prune: Prune) -> Predictor:
    """Return a predictor that runs one pruning variant of a run in PyTorch, at its thresholds."""
    from edgedeck.train.weights import load_network

    pool, decision = ModelPool(load_network(run, prune)), run.record.variants[prune].decision
    return task_for(run.record.spec).predictor(pool, decision)


def shared_data(name: str) -> Path:
    """Return the path of a data folder under `EDGEDECK_DATA`, or exit if that isn't set."""
    if "EDGEDECK_DATA" not in os.environ:
        sys.exit(f"Set EDGEDECK_DATA to the folder that holds {name}.")
    return Path(os.environ["EDGEDECK_DATA"], name)


def crack_data(name: str) -> Path:
    return shared_data(f"cracks/{name}")


def read_splits(name: str, earlier: Provenance) -> Dataset:
    """Read a crack dataset, split as it was for the run or bundle that `earlier` describes."""
    return split(built_in_task("crack").read(crack_data(name)), earlier)


def fdtd_deck(number: int) -> dict[str, NDArray[Any]]:
    with np.load(shared_data("gpr/fdtd") / f"deck_{number:02}.npz") as arrays:
        return dict(arrays)


def arlington_line(number: int) -> tuple[NDArray[np.float32], float, float]:
    """Read a real radar line from the Arlington survey.

    Returns:
        Its traces, centred on zero and without the dead ones; its time window in ns; and its trace
        spacing in metres.
    """
    line = open_radar(shared_data("gpr/arlington") / f"AMB_____{number:03}.DZT")
    dead = check_line(line.read, line.traces, line.window_ns, line.limits).dead
    return centred(line.read())[~dead], line.window_ns, 1 / line.traces_per_m


def write_decks(out: Path, count: int, seed: int, shares: Sequence[Shares]) -> None:
    """Write simulated decks, cycling through `shares` of shallow and deep delamination."""
    out.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        deck = simulate_deck(np.random.default_rng([seed, index]), shares[index % len(shares)])
        np.savez(out / f"simulated-{seed}-{index:04}.npz", **deck)


def command(
    arguments: Sequence[str], source: str | None = None, statuses: Sequence[int] = (0,)
) -> dict[str, float]:
    """Run an edgedeck command, and return its peak memory in MB and its CPU time in seconds.

    If `source` is given, edgedeck is imported from that folder.
    """
    environment = os.environ | ({"PYTHONPATH": source} if source else {})
    process = subprocess.run(
        [sys.executable, "-c", _MEASURED, *arguments],
        capture_output=True,
        text=True,
        env=environment,
    )
    assert process.returncode in statuses, process.stderr
    peak_kb, seconds = map(float, process.stdout.split()[-2:])
    return {"mb": round(peak_kb * 1024 / 1e6), "cpu_s": round(seconds, 1)}
