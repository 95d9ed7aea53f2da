"""Measures the changes that `compare` reports between repeated surveys of an unchanged deck.

Each simulated deck is scanned twice, the second time with added noise and a 5 cm position error.
`photo_changes` does the same for photos.
"""

import tempfile
from contextlib import chdir
from pathlib import Path

import numpy as np
import tifffile

from bench.common import command
from edgedeck.scan.changes.scans import compare
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate import dzt
from edgedeck.sensors.simulate.survey import write_survey

DECKS, SHIFT_M = 5, 0.05


def repeat_deck(folder: Path, rng: np.random.Generator) -> None:
    for path in (folder / "radar").iterdir():
        line = open_radar(path)
        traces = line.read().astype(float)
        traces -= np.median(traces)
        traces = traces * 10 ** (rng.normal(0, 0.5) / 20) + rng.normal(0, 60, traces.shape)
        traces = np.roll(traces, rng.choice([-1, 1]) * round(SHIFT_M * line.traces_per_m), axis=0)
        header = dzt.header(traces.shape[1], line.window_ns, line.traces_per_m, line.permittivity)
        del line
        path.write_bytes(header + dzt.body(traces, 0))
    plane = tifffile.imread(path := folder / "thermal/deck.tif")
    plane = np.roll(plane, 2, axis=1) * rng.uniform(0.9, 1.1) + rng.normal(0, 0.05, plane.shape)
    tifffile.imwrite(path, plane.astype(np.float32))


def main() -> None:
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for seed in range(DECKS):
            write_survey(deck := Path(f"deck-{seed}"), seed)
            command(["scan", str(deck), "--no-fusion", "--out", "old"])
            repeat_deck(deck, rng)
            command(["scan", str(deck), "--no-fusion", "--out", "new"])
            result = compare(Path("old"), Path("new"))[0]
            print(f"Deck {seed}: {result.quantities['suspect_m2']}, {len(result.changes)} changes")


if __name__ == "__main__":
    main()
