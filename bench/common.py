"""What the scripts here share."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.records import Provenance
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.delam.simulator.deck import Shares
from edgedeck.tasks.delam.simulator.survey import survey
from edgedeck.tasks.registry import field_task

RARE_SHARES = (0.08, 0.02)
FDTD = {"train": range(12), "select": [12], "calibrate": [13, 14], "test": range(15, 20)}


def shared_data(name: str) -> Path:
    """A folder under EDGEDECK_DATA."""
    if "EDGEDECK_DATA" not in os.environ:
        sys.exit(f"Set EDGEDECK_DATA to the folder that holds {name}.")
    return Path(os.environ["EDGEDECK_DATA"], name)


def crack_data(name: str) -> Path:
    return shared_data(f"cracks/{name}")


def read_splits(name: str, earlier: Provenance) -> Dataset:
    """The data, split as it was for the run or bundle that `earlier` describes."""
    return split(field_task("crack").read(crack_data(name)), earlier)


def fdtd_deck(number: int) -> dict[str, NDArray[Any]]:
    with np.load(shared_data("gpr/fdtd") / f"deck_{number:02}.npz") as arrays:
        return dict(arrays)


def write_decks(out: Path, count: int, seed: int, shares: Sequence[Shares]) -> None:
    """Simulated decks, which take their shares of shallow and deep in turn."""
    out.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        deck = survey(np.random.default_rng([seed, index]), shares[index % len(shares)])
        np.savez(out / f"simulated-{seed}-{index:04}.npz", **deck)


def peak_memory(arguments: Sequence[str], folder: str, statuses: Sequence[int] = (0,)) -> str:
    """Runs an edgedeck command, and words its peak resident memory and its time."""
    started = time.monotonic()
    command = [sys.executable, "-m", "edgedeck", *arguments]
    child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) not in statuses:
        sys.exit(f"edgedeck {' '.join(arguments)} failed")
    return f"{usage.ru_maxrss * 1024 / 1e6:.0f} MB at the peak, {time.monotonic() - started:.1f} s"
