"""Measures how stock INT8 quantization affects the built-in networks' ECE and rare classes.

Each route is calibrated at its default settings on the calibrate split, and scored twice on the
test split: with the float model's temperature and thresholds, as the stock tools leave it, and with
both refitted, as `export` does.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from bench.accuracy.gate_breaks import own_data
from bench.peers.delam_stock import BothSensors, as_arrays
from bench.peers.stock import Route, stock_routes
from edgedeck.core.arrays import chunks
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delamination.readings import CachedReadings, pooled
from edgedeck.train.weights import load_network
from tests.helpers.models import as_predictor, built_in_task
from tests.helpers.plain_anet import AsDrawn, normalised
from tests.helpers.real_data import crack_data

BATCH = 32
SHOWN = {"crack": ("f1", "ece"), "delam": ("f1_shallow", "f1_deep", "ece", "classwise_ece")}


def crack_routes(calibrate: Sequence[Sample]) -> dict[str, Callable]:
    run = Run.open("crack")
    batches = [(normalised(sample.inputs[:]),) for sample in calibrate]
    routes = stock_routes(AsDrawn(load_network(run, run.record.prune)), batches)
    return {name: lambda rgb, r=route: r(normalised(rgb))[0] for name, route in routes.items()}


def delam_routes(calibrate: Sequence[Sample]) -> dict[str, Callable]:
    def in_batches(route: Route, rows: CachedReadings) -> np.ndarray:
        parts = [
            route(*as_arrays(np.resize(rows[chunk], BATCH)))[: chunk.stop - chunk.start]
            for chunk in chunks(len(rows), BATCH)
        ]
        # The task expects logits for three sensor combinations. Only the first, with both
        # sensors, is reported.
        return np.stack([np.concatenate(parts)] * 3, axis=1)

    rows, _ = pooled(calibrate, 2048)
    batches = [as_arrays(rows[chunk]) for chunk in chunks(len(rows), BATCH)]
    routes = stock_routes(BothSensors(load_network(Run.open("delam"), "none")), batches)
    return {name: partial(in_batches, route) for name, route in routes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("delam_data", type=Path, help="as bench/tools/delam_data.py wrote it")
    paths = {"crack": crack_data("decks"), "delam": parser.parse_args().delam_data}
    for task, routes_of in (("crack", crack_routes), ("delam", delam_routes)):
        bundle = Bundle.open(task)
        field = built_in_task(task)
        splits = own_data(task, paths[task]).splits
        calibrate = [s for s in splits["calibrate"] if task == "crack" or s.inputs.present.all()]
        routes = routes_of(calibrate) | {"edgedeck": load_predictor(bundle).logits}
        del routes["OpenVINO, float"]
        of_float = field.fit(as_predictor(field, routes["ONNX Runtime, float"]), calibrate, "f1")
        for name, logits in routes.items():
            refitted = field.fit(as_predictor(field, logits), calibrate, "f1")
            for words, decision in (("as it is", of_float), ("refitted", refitted)):
                scores = field.score(as_predictor(field, logits, decision), splits["test"])
                figures = (f"{key} {scores[key]:.4f}" for key in SHOWN[task])
                print(f"{task:6} {name:30} {words:9}", *figures, flush=True)


if __name__ == "__main__":
    main()
