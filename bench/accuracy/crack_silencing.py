"""Tests the ANet paper's main claim, by training with and without silencing on the same seeds."""

import argparse
from pathlib import Path
from statistics import fmean

from bench.common import read_splits
from edgedeck.store.records import Prune
from edgedeck.store.run import Run
from edgedeck.train.pipeline import train
from edgedeck.train.start import Request
from tests.helpers.models import built_in_task, in_torch
from tests.helpers.real_data import crack_data


def trained(out: Path, seed: int, epochs: int, silencing: bool) -> Run:
    """Train a run, or reuse a finished one so that seeds can be divided between processes."""
    folder = out / f"{'silenced' if silencing else 'plain'}-{epochs}-epochs-seed-{seed}"
    if Run.holds(folder):
        return Run.open(folder)
    decks = crack_data("decks")
    return train(Request("crack", decks, folder, epochs=epochs, seed=seed, silencing=silencing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/silencing"))
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    options = parser.parse_args()

    rows = []
    for seed in options.seeds:
        plain, silenced = (trained(options.out, seed, options.epochs, on) for on in (False, True))
        test = read_splits("decks", plain.record.data).splits["test"]
        stages = silenced.record.silencing
        row = [sum(len(s.silenced) for s in stages) / sum(len(s.responses) for s in stages)]
        arms: list[tuple[Run, Prune]] = [(plain, "none"), (silenced, "side"), (silenced, "trunk")]
        for run, prune in arms:
            scores = built_in_task("crack").score(in_torch(run, prune), test)
            row += [scores["f1"], scores["pieces"]]
        rows.append(row)

    print("seed  FSR    plain: F1, pieces  side: F1, pieces  trunk: F1, pieces")
    means = [fmean(column) for column in zip(*rows, strict=True)]
    for name, row in zip([*options.seeds, "mean"], [*rows, means], strict=True):
        print(f"{name!s:5}", *(f"{value:.4f}" for value in row), sep="   ")


if __name__ == "__main__":
    main()
