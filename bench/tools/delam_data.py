"""Writes the dataset of the built-in delamination model.

It combines decks from edgedeck's simulator, full-wave simulations, and real radar lines with
simulated defects added. The test split holds only decks from edgedeck's simulator. The other kinds
of test line are scored separately.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from scipy.ndimage import zoom

from bench.common import write_decks
from edgedeck.sensors.simulate.antenna import Antenna
from edgedeck.sensors.simulate.deck import PIXEL_M, PLAN, SDNET_SHARES, draw_deck
from edgedeck.sensors.simulate.labelled_decks import survey_radar
from edgedeck.sensors.simulate.radar import WINDOW_NS
from edgedeck.tasks.dataset import SPLITS
from tests.helpers.planting import plant
from tests.helpers.real_data import ARLINGTON, FDTD, RARE_SHARES, arlington_line, fdtd_deck

DECKS = {"train": 800, "select": 20, "calibrate": 60, "test": 200}
Line = dict[str, object]


def radar_only(split: str, rng: np.random.Generator) -> Line:
    """Simulate a radar line over defects smaller than SDNET2021's. Some decks have none."""
    deck = draw_deck(rng, (0, 0) if rng.random() < 0.2 else (0.17, 0.13))
    spacing_m, shrink = np.exp(rng.uniform(np.log(0.012), np.log(0.04))), rng.uniform(1.2, 3)
    stations_m = np.arange(min(150, int(11.9 / spacing_m / shrink))) * spacing_m
    columns = (stations_m * shrink / PIXEL_M).astype(int)
    rows = np.full(len(columns), rng.integers(PLAN[0]))
    traces = survey_radar(deck, rows, columns, stations_m, rng)
    return {"ascan": traces, "window_ns": WINDOW_NS, "label": deck.label[rows, columns]}


def full_wave(split: str, rng: np.random.Generator) -> Line:
    """Sample a stretch of a gprMax deck. Two in three pass through a simulated antenna."""
    deck = fdtd_deck(number := rng.choice(FDTD[split]))
    traces, labels = deck["ascan"] - deck["ascan"].mean(), deck["label"]
    if rng.random() < 0.15:  # Keep only the sound parts, so that not every line has a defect.
        traces, labels = traces[labels == 0], labels[labels == 0]
    length = rng.integers(len(labels) * 2 // 3, len(labels) + 1)
    stretch = rng.integers(len(labels) - length + 1) + np.arange(length)
    traces, window_ns = traces[stretch].astype(np.float32), float(deck["window_ns"])
    if rng.random() < 2 / 3:
        traces = Antenna.draw(rng).record(traces, window_ns, rng)
    traces += rng.uniform(0, 0.005) * np.abs(traces).max() * rng.standard_normal(traces.shape)
    group = f"fdtd-{number:02}"
    return {"ascan": traces, "window_ns": window_ns, "label": labels[stretch], "group": group}


def planted(split: str, rng: np.random.Generator) -> Line:
    """Add simulated defects to a real line, varying its spacing, wave speed and bar strength."""
    traces, window_ns, spacing_m = arlington_line(number := rng.choice(ARLINGTON[split]))
    typical, share = np.median(traces, axis=0), rng.uniform(0.35, 1)
    traces = zoom(typical + (traces - typical) * rng.uniform(0.5, 1.3), (share, 1), order=1)
    traces, labels = plant(traces, window_ns, spacing_m / share, rng.integers(4), rng)
    window_ns *= np.exp(rng.uniform(-0.25, 0.15))
    if rng.random() < 0.3:
        traces = Antenna.draw(rng).record(traces, window_ns, rng)
    group = f"arlington-{number:02}"
    return {"ascan": traces, "window_ns": window_ns, "label": labels, "group": group}


LINES: dict[Callable[[str, np.random.Generator], Line], dict[str, int]] = {
    radar_only: {"train": 1200, "select": 20, "calibrate": 30},
    full_wave: {"train": 1000, "select": 30, "calibrate": 120},
    planted: {"train": 400, "calibrate": 30},
}


def lines(split: str) -> Iterator[tuple[str, Line]]:
    for kind, (make, counts) in enumerate(LINES.items()):
        for index in range(counts.get(split, 0)):
            rng = np.random.default_rng([kind, SPLITS.index(split), index])
            yield f"{make.__name__}-{split}-{index:04}.npz", make(split, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    for number, split in enumerate(SPLITS):
        shares = [RARE_SHARES] if split == "test" else [RARE_SHARES, SDNET_SHARES, SDNET_SHARES]
        write_decks(out / split, DECKS[split], 1000 + number, shares)
        for name, line in lines(split):
            np.savez(out / split / name, **line, simulated=True)


if __name__ == "__main__":
    main()
