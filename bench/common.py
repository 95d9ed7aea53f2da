"""Provides the data loaders and helpers that the benchmark scripts share."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edgedeck.sensors.simulate.deck import Shares
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.records import Provenance
from edgedeck.tasks.dataset import Dataset, split
from tests.helpers.models import built_in_task
from tests.helpers.real_data import crack_data

# Read the peak memory from VmHWM, because a child process's ru_maxrss starts at its parent's size.
_MEASURED = """
import atexit, time
from edgedeck.cli.app import main
peak = lambda: open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
atexit.register(lambda: print(peak(), time.process_time()))
main()
"""
USER_MODELS = Path(__file__).parents[1] / "build" / "user-models"


def read_splits(name: str, earlier: Provenance) -> Dataset:
    """Read a crack dataset, split as it was for the run or bundle that `earlier` describes."""
    return split(built_in_task("crack").read(crack_data(name)), earlier)


def write_decks(out: Path, count: int, seed: int, shares: Sequence[Shares]) -> None:
    """Write simulated decks, cycling through `shares` of shallow and deep delamination."""
    out.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        deck = simulate_deck(np.random.default_rng([seed, index]), shares[index % len(shares)])
        np.savez(out / f"simulated-{seed}-{index:04}.npz", **deck)


def command(arguments: Sequence[str], statuses: Sequence[int] = (0,)) -> dict[str, float]:
    """Run an edgedeck command, and return its peak memory in MB and its CPU time in seconds."""
    process = subprocess.run(
        [sys.executable, "-c", _MEASURED, *arguments], capture_output=True, text=True
    )
    assert process.returncode in statuses, process.stderr
    peak_kb, seconds = map(float, process.stdout.split()[-2:])
    return {"mb": round(peak_kb * 1024 / 1e6), "cpu_s": round(seconds, 1)}
