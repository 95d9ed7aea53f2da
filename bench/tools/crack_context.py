"""Trains crack-large's context network alone, and adds one if the run has none.

    python -m bench.tools.crack_context RUN BUNDLE --data DATA --out NEW_RUN --pool FILE

The fine network stays frozen, so its logits are computed only once, in INT8, for a pool of
augmented pictures. That makes training much faster than `edgedeck train`.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

import edgedeck
from edgedeck.core.console import track
from edgedeck.models.losses import segmentation_loss
from edgedeck.models.unet.network import UNet
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import trainable_task
from edgedeck.tasks.segmentation.augment.batches import PhotoBatches
from edgedeck.tasks.segmentation.augment.canvas import SIDE
from edgedeck.tasks.segmentation.distillation import with_pseudo_labels
from edgedeck.tasks.segmentation.model import normalize, photo_preprocessing
from edgedeck.train.loop import Loop, Phase
from edgedeck.train.pipeline import train
from edgedeck.train.start import Request, start

BATCH = 16
PICTURE = np.dtype(
    [("rgb", "u1", (SIDE, SIDE, 3)), ("truth", "f2", (SIDE, SIDE)), ("fine", "f2", (SIDE, SIDE))]
)


def draw_pool(dataset: Dataset, fine: Predictor, indices: range, path: Path) -> None:
    """Write augmented pictures to a file, each with its labels and the frozen network's logits."""
    samples = with_pseudo_labels(dataset.splits["train"], fine)
    batches = PhotoBatches(samples, photo_preprocessing(fine.spec))
    pool = np.lib.format.open_memmap(
        draft := path.with_suffix(".part"), "w+", PICTURE, (len(indices),)
    )
    for place, index in enumerate(track(indices, "Drawing")):
        rgb, truth = batches.picture(np.random.default_rng(index))
        pool[place] = rgb, truth, fine.logits(rgb)
    draft.rename(path)


class PoolBatches:
    """Draws from each pool equally, with turns and flips. Crack-free pictures count double."""

    def __init__(self, paths: Sequence[Path], steps_per_epoch: int) -> None:
        self._pools, self.steps_per_epoch = [np.load(path, "r") for path in paths], steps_per_epoch
        self._weights = [
            np.array([1 if (truth > 0).any() else 2 for truth in pool["truth"]])
            for pool in self._pools
        ]

    def draw(self, rng: np.random.Generator) -> list[NDArray[np.float32]]:
        count = BATCH // len(self._pools)
        pools = zip(self._pools, self._weights, strict=True)
        chosen = np.concatenate(
            [pool[rng.choice(len(w), count, p=w / w.sum())] for pool, w in pools]
        )
        turns, flip = int(rng.integers(4)), rng.choice([-1, 1])
        rgb, *maps = (np.rot90(chosen[name][:, ::flip], turns, (1, 2)) for name in PICTURE.names)
        images = normalize(rgb, photo_preprocessing(UNet.spec))
        return [images, *(each.astype(np.float32, order="C") for each in maps)]


class ContextOnly(UNet):
    """A network that takes its fine logits from the batch, so that only the context learns."""

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        images, truth, fine = batch
        return segmentation_loss(fine + self.context(images, fine[:, None])[:, 0], truth), {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("bundle", help="an INT8 bundle of the fine network alone")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--pool", type=Path, nargs="+", required=True, help="reused if it exists")
    parser.add_argument(
        "--pictures", type=int, default=14_000, help="in a new pool, at 0.5 MB each"
    )
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--steps", type=int, default=1700, help="in an epoch; at least 1,000")
    parser.add_argument("--rate", type=float, default=0.01)
    options = parser.parse_args()
    torch.set_flush_denormal(True)

    request = Request("crack-large", options.data, options.out, options.run, options.epochs)
    dataset, checkpoint = start(request, options.out)
    for number, path in enumerate(options.pool):
        if not path.exists():
            indices = range(number * 10**6, number * 10**6 + options.pictures)
            draw_pool(dataset, edgedeck.load(options.bundle, threads=1), indices, path)
    network = ContextOnly(UNet.architecture).to(memory_format=torch.channels_last)
    network.load_pretrained()
    network.load_state_dict(checkpoint.tensors["start"], strict=False)
    checkpoint.keep("start", network.state_dict())
    record = checkpoint.record
    record.spec, record.architecture, record.decision = UNet.spec, dict(UNet.architecture), None

    batches = PoolBatches(options.pool, options.steps)
    loop = Loop(trainable_task(UNet.spec), batches, dataset.splits["select"], checkpoint)
    loop.run(network, Phase("train", options.epochs, np.inf, options.rate, sparse=False))
    # The checkpoint holds a finished training, so resuming only calibrates it and writes the run.
    train(Request("crack-large", out=options.out, resume=True))


if __name__ == "__main__":
    main()
