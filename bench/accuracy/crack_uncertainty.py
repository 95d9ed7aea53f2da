"""Tests whether MC dropout finds crack-large's wrong pixels on photos from other sources.

    python -m bench.accuracy.crack_uncertainty [--final]

Each signal ranks all pixels, and is scored by its average precision at finding the missed cracks
and the false marks. Dropout on the deepest features is tried in float, with the same weights.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import logit
from sklearn.metrics import average_precision_score

import edgedeck
from bench.accuracy.away import CRACKED
from edgedeck.store.run import Run
from edgedeck.tasks.segmentation.tiling import padded
from edgedeck.tasks.uncertainty import mean_and_information
from edgedeck.train.weights import load_network
from tests.helpers.crack_scores import TOLERANCE, Rgb, away_photos, near

PASSES, RATE = 20, 0.2
EVERY_PHOTO, EVERY_PIXEL, SIDE = 5, 7, 448


def deep_passes(network: torch.nn.Module, rgb: Rgb, *scaling: float) -> Iterator[NDArray]:
    """Yield the logits (1, 1, H, W) of passes that drop channels after both encoders."""
    for _ in range(PASSES):
        logits = network.logits(padded(rgb, network.spec.tiling.stride), *scaling)
        yield logits[None, None, : len(rgb), : rgb.shape[1]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--final", action="store_true")
    half = "reporting" if parser.parse_args().final else "choosing"
    model, network = edgedeck.load("crack-large"), load_network(Run.open("crack-large"), "none")
    torch.manual_seed(0)
    for layer in (network.bottom, network.context.bottom):
        layer.register_forward_hook(lambda _, __, maps: torch.nn.functional.dropout2d(maps, RATE))
    for name in CRACKED:
        signals, wrong = defaultdict(list), []
        for rgb, truth in away_photos(name, half)[::EVERY_PHOTO]:
            rgb, truth = np.ascontiguousarray(rgb[:SIDE, :SIDE]), truth[:SIDE, :SIDE]
            found = model.predict(rgb, PASSES)
            errors = found.mask & ~near(truth, TOLERANCE) | truth & ~near(found.mask, TOLERANCE)
            wrong.append(errors.ravel()[::EVERY_PIXEL])
            margin = logit(found.probability.clip(1e-6, 1 - 1e-6)) - logit(model.decision.threshold)
            deep = mean_and_information(deep_passes(network, rgb, *model.decision.scaling))[1]
            maps = {"chance": 0 * deep, "one pass": -abs(margin), "head": found.epistemic}
            for signal, values in (maps | {"deep": deep}).items():
                signals[signal].append(values.ravel()[::EVERY_PIXEL])
        for signal, values in signals.items():
            precision = average_precision_score(np.concatenate(wrong), np.concatenate(values))
            print(f"{name}, {signal}: {precision:.3f}", flush=True)


if __name__ == "__main__":
    main()
