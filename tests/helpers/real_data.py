"""Finds the data under `EDGEDECK_DATA`, which is never committed."""

import os
import random
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from edgedeck.scan.radar.trace_quality import centred, check_line
from edgedeck.sensors.radar.reader import open_radar

RARE_SHARES = (0.08, 0.02)
FDTD = {"train": range(12), "select": [12], "calibrate": [13, 14], "test": range(15, 20)}
ARLINGTON = {"train": [1, 2, 3, 4, 9], "calibrate": [10], "test": [11, 12, 13]}
"""The Arlington lines in each split. Lines 5 to 8 cross or pass spalls, so they aren't sound."""


def shared_data(name: str) -> Path:
    """Return the path of a data folder under `EDGEDECK_DATA`, or exit if that isn't set."""
    if "EDGEDECK_DATA" not in os.environ:
        sys.exit(f"Set EDGEDECK_DATA to the folder that holds {name}.")
    return Path(os.environ["EDGEDECK_DATA"], name)


def crack_data(name: str) -> Path:
    return shared_data(f"cracks/{name}")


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


def classified_tiles(count: int) -> list[tuple[Path, str, str]]:
    """Sample real tiles of both classes, as (file, class, group). A wall's tiles share a group."""
    sets = {"clear": "metu-clear sdnet-walls-clear", "crack": "metu-traced sdnet-walls-traced"}
    rng, surfaces, tiles = random.Random(0), crack_data("surfaces"), []
    for label, folders in sets.items():
        files = sorted(f for name in folders.split() for f in (surfaces / name).glob("images/*"))
        for file in rng.sample(files, min(count // 2, len(files))):
            group = file.stem if file.stem.startswith("metu") else file.stem.split("_")[0]
            tiles.append((file, label, group))
    return tiles


def write_class_folders(out: Path, count: int, side: int) -> None:
    """Write real tiles into a folder for each class, named as the engineer's tutorial asks."""
    for file, label, group in classified_tiles(count):
        (out / label).mkdir(parents=True, exist_ok=True)
        tile = Image.open(file).resize((side, side), Image.Resampling.BILINEAR)
        tile.save(out / label / f"{group.replace('_', '-')}_{file.stem}.png")
