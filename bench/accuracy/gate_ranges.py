"""Compares balanced and random sampling for calibrating INT8 ranges on few samples.

Scores are on the `select` split. Every deck tile has a crack, so the tiles are cut into squares,
most of which have none, like most windows of a large photo. The run's own thresholds are used, so
that only the ranges differ.
"""

import argparse
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from bench.accuracy.gate_breaks import own_data
from edgedeck.export.builder import Builder, Plan
from edgedeck.export.source import Source
from edgedeck.store.recipe import read_recipe
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Dataset
from edgedeck.validate.gate import judge
from edgedeck.validate.held_out import held_out
from tests.helpers.broken_bundles import pieces
from tests.helpers.real_data import crack_data

BUDGETS = {"crack": (4, 16, 256), "delam": (16, 64, 2048)}
DRAWS = 3
SIDE = 64


def study(task: str, dataset: Dataset) -> None:
    run, recipe = Run.open(task), read_recipe(task)
    calibrate = dataset.splits["calibrate"]
    calibrate = pieces(calibrate, SIDE) if task == "crack" else calibrate
    exact = Builder(Source.of(run), "openvino", "fp32", None)
    select = held_out(exact.task, dataset.splits["select"], dataset.provenance.origin)
    reference = exact.draft("pruned", Plan(run.record.prune, recipe), "fp32").predictor
    for samples, sampling in product(BUDGETS[task], ("random", "balanced")):
        ranges = recipe.ranges.model_copy(update={"samples": samples, "sampling": sampling})
        plan, rows = Plan(run.record.prune, recipe.model_copy(update={"ranges": ranges})), []
        for draw in range(DRAWS):
            order = np.random.default_rng(draw).permutation(len(calibrate))
            shuffled = replace(dataset, splits={"calibrate": [calibrate[i] for i in order]})
            int8 = Builder(Source.of(run), "openvino", "int8", shuffled).draft(
                "deployed", plan, "int8"
            )
            judged = judge(
                exact.task, int8.predictor, {"pruned": reference}, select, recipe.gate, "openvino"
            ).gate
            rarest = next(c for c in judged.checks if c.name in ("f1_crack", "f1_deep"))
            rows.append([judged.unjudged["pruned"]["both"]["flagged_changed"], rarest.delta])
        changed, f1 = np.transpose(rows)
        print(
            f"{task} {samples:5} {sampling:9} flagged decisions changed {changed.mean():6.1%} "
            f"(worst {changed.max():.1%}), {rarest.name} {f1.mean():+.4f} (worst {f1.min():+.4f})",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("delam_data", type=Path, help="as bench/tools/delam_data.py wrote it")
    for task, path in (("crack", crack_data("decks")), ("delam", parser.parse_args().delam_data)):
        study(task, own_data(task, path))


if __name__ == "__main__":
    main()
