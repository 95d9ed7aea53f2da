"""Trains crack-large's context network alone, and adds one if the run has none.

    python -m bench.tools.crack_context RUN BUNDLE POOL... --data DATA --out NEW_RUN

The fine network stays frozen and runs in INT8, which makes this much faster than `edgedeck train`.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import edgedeck
from bench.tools.crack_pool import PoolBatches
from edgedeck.models.losses import segmentation_loss
from edgedeck.models.unet.network import UNet
from edgedeck.tasks.registry import trainable_task
from edgedeck.train.loop import Loop, Phase
from edgedeck.train.pipeline import train
from edgedeck.train.start import Request, start

BATCH = 12
STEPS = 1000
"""The steps in an epoch. With fewer than `edgedeck train` takes, resuming would train further."""


class ContextOnly(UNet):
    """A network that takes its fine logits from the batch, so that only the context learns."""

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        images, truth, fine = batch
        return segmentation_loss(fine + self.context(images, fine[:, None])[:, 0], truth), {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("bundle", help="an INT8 bundle of the fine network alone")
    parser.add_argument("pools", type=Path, nargs="+", help="from bench.tools.crack_pool")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--rate", type=float, default=0.01)
    options = parser.parse_args()
    torch.set_flush_denormal(True)

    request = Request("crack-large", options.data, options.out, options.run, options.epochs)
    dataset, checkpoint = start(request, options.out)
    record, fine = checkpoint.record, edgedeck.load(options.bundle, threads=1)
    record.decision = None  # This spares the resumed training from weighing every tile again.
    network = ContextOnly(UNet.architecture).to(memory_format=torch.channels_last)
    network.load_pretrained()
    network.load_state_dict(checkpoint.tensors["start"], strict=False)
    checkpoint.keep("start", network.state_dict())
    record.spec, record.architecture = UNet.spec, dict(UNet.architecture)

    batches = PoolBatches(options.pools, record.spec, BATCH, STEPS, fine)
    batches.weights = np.array([1 if (p["truth"] > 0).any() else 2 for p in batches.pictures])
    loop = Loop(trainable_task(record.spec), batches, dataset.splits["select"][::4], checkpoint)
    loop.run(network, Phase("train", options.epochs, np.inf, options.rate, sparse=False))
    # Resuming finds the training finished, so it only calibrates the network and writes the run.
    train(Request("crack-large", out=options.out, resume=True))


if __name__ == "__main__":
    main()
