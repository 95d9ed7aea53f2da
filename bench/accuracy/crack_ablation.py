"""Tests each augmentation by training a small network without it.

    python -m bench.accuracy.crack_ablation POOL...

The pools come from bench.tools.crack_pool. The augmentations are drawn independently, so leaving
out the pictures that got one is the same as never drawing it. The network is a short U-Net that
sees pictures at half size and trains for about a minute, so only large effects show.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from bench.accuracy.crack_robustness import false_alarms
from bench.tools.crack_pool import PoolBatches
from edgedeck.models.unet.network import Architecture, UNet
from edgedeck.tasks.segmentation.tiling import padded
from edgedeck.train.optimizer import Optimizer
from tests.helpers.crack_scores import away_photos, f1_scores, photos

STEPS, BATCH, RATE = 200, 10, 0.015
SEEDS = 3
THRESHOLDS = (-2.0, -1.0, 0.0)


class HalfSize(UNet):
    def forward(self, images: Tensor) -> Tensor:
        logits = super().forward(functional.avg_pool2d(images, 2))[:, None]
        return functional.interpolate(logits, scale_factor=2, mode="bilinear")[:, 0]


def trained(batches: PoolBatches, seed: int) -> UNet:
    torch.manual_seed(seed)
    network = HalfSize(Architecture()).to(memory_format=torch.channels_last)
    network.load_pretrained()
    network.encoder.requires_grad_(False)
    for stage in network.encoder.stages:
        del network.encoder.get_submodule(stage)[1]
    optimizer, rng = Optimizer(network), np.random.default_rng(seed)
    for step in range(STEPS):
        network.loss([torch.from_numpy(each) for each in batches.draw(rng)])[0].backward()
        optimizer.step(RATE * min((step + 1) / 10, 1, 1.5 * (1 - step / STEPS)))
    return network


def scores(network: UNet, sets: dict[str, list]) -> dict[str, float]:
    """Return the scores of the choosing half, at the threshold that gives their best mean."""
    logits = {
        name: [
            (network.logits(padded(rgb, 32))[: len(rgb), : rgb.shape[1]], truth)
            for rgb, truth in labelled
        ]
        for name, labelled in sets.items()
    }
    joints, rows = [each for each, _ in logits.pop("joints")], []
    for threshold in THRESHOLDS:
        mark = partial(np.less, threshold)
        row = {name: f1_scores(mark, pairs)[name != "decks"] for name, pairs in logits.items()}
        row["joints unmarked"] = 1 - false_alarms(mark, joints)
        rows.append(row | {"mean": float(np.mean(list(row.values())))})
    return max(rows, key=lambda row: row["mean"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pools", type=Path, nargs="+")
    batches = PoolBatches(parser.parse_args().pools, UNet.spec, BATCH, STEPS)
    applied = [set(picture["steps"].decode().split(",")) - {""} for picture in batches.pictures]
    is_plain = np.array([not names for names in applied])
    sets = {name: away_photos(name, "choosing") for name in ("field", "wide", "asphalt", "joints")}
    sets["decks"] = photos("decks", ["select"])

    trials = [("nothing", seed) for seed in range(SEEDS)]
    for left_out, seed in trials + [(name, 0) for name in sorted(set().union(*applied))]:
        is_drawn = ~is_plain & [left_out not in names for names in applied]
        batches.weights = is_plain + is_drawn * (~is_plain).sum() / is_drawn.sum()
        row = scores(trained(batches, seed), sets)
        print(f"Without {left_out}:", *(f"{k} {v:.3f}" for k, v in row.items()), flush=True)


if __name__ == "__main__":
    main()
