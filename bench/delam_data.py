"""Writes the built-in delamination model's data: OUT/simulator, then OUT/simulator-and-fdtd."""

import argparse
from pathlib import Path

import numpy as np
from common import FDTD, RARE_SHARES, fdtd_deck, write_decks

from edgedeck.sensors.simulate.deck import SDNET_SHARES
from edgedeck.tasks.dataset import SPLITS

DECKS = {"train": 500, "select": 20, "calibrate": 60, "test": 100}
FDTD_SHARE = 0.25
SHORTEST = 50
NOISE = 0.01  # Of the direct wave, at most.


def write_simulated(out: Path, stage: int) -> None:
    """Half as uneven as SDNET2021 and half at 90/8/2 %. Both stages hold out the same decks."""
    for number, split in enumerate(SPLITS):
        shares = [RARE_SHARES] if split == "test" else [RARE_SHARES, SDNET_SHARES]
        seed = 1000 + number + 10 * stage * (split == "train")
        write_decks(out / split, DECKS[split], seed, shares)


def write_fdtd(out: Path) -> None:
    """Noisy stretches of each deck, over and over: once each, they would be 1 % of the data."""
    rng = np.random.default_rng(0)
    for split in ("train", "select", "calibrate"):
        wanted, written = 200 * DECKS[split] * FDTD_SHARE / (1 - FDTD_SHARE), 0
        while written < wanted:
            for number in FDTD[split]:
                deck = fdtd_deck(number)
                count = len(deck["label"])
                length = rng.integers(SHORTEST, count + 1)
                stretch = rng.integers(count - length + 1) + np.arange(length)
                traces = deck["ascan"][stretch].astype(np.float32)
                noise = rng.uniform(0, NOISE) * np.abs(traces - traces.mean()).max()
                np.savez(
                    out / split / f"fdtd-{number:02}-{written}.npz",
                    ascan=traces + noise * rng.standard_normal(traces.shape, np.float32),
                    window_ns=deck["window_ns"],
                    label=deck["label"][stretch],
                    group=f"fdtd-{number:02}",
                    simulated=True,
                )
                written += length


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    write_simulated(out / "simulator", stage=0)
    write_simulated(out / "simulator-and-fdtd", stage=1)
    write_fdtd(out / "simulator-and-fdtd")


if __name__ == "__main__":
    main()
