"""Adds a context network to a run of crack-large, and trains that network alone.

    python -m bench.tools.crack_context RUN BUNDLE --data DATA --out NEW_RUN

The rest of the run stays frozen, so its logits are computed once, by its INT8 bundle, for a fixed pool of
augmented pictures. That makes a step about ten times as fast as one of `edgedeck train`.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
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

PICTURES, BATCH, EPOCHS, LEARNING_RATE = 14_000, 16, 3, 0.01
PICTURE = np.dtype(
    [("rgb", "u1", (SIDE, SIDE, 3)), ("truth", "f2", (SIDE, SIDE)), ("fine", "f2", (SIDE, SIDE))]
)


def draw_pool(dataset: Dataset, fine: Predictor, path: Path) -> None:
    """Write augmented pictures to a file, each with its labels and the frozen network's logits."""
    samples = with_pseudo_labels(dataset.splits["train"], fine)
    batches = PhotoBatches(samples, photo_preprocessing(fine.spec))
    pool = np.lib.format.open_memmap(draft := path.with_suffix(".part"), "w+", PICTURE, (PICTURES,))
    for index in track(range(PICTURES), "Drawing"):
        rgb, truth = batches.picture(np.random.default_rng(index))
        pool[index] = rgb, truth, fine.logits(rgb)
    draft.rename(path)


@dataclass
class PoolBatches:
    """Draws batches from the pool, turned and flipped, and crack-free pictures twice as often."""

    pool: NDArray[np.void]
    steps_per_epoch: int = 1700

    @cached_property
    def _shares(self) -> NDArray[np.float64]:
        weights = np.array([1 if (truth > 0).any() else 2 for truth in self.pool["truth"]])
        return weights / weights.sum()

    def draw(self, rng: np.random.Generator) -> list[NDArray[np.float32]]:
        chosen = self.pool[rng.choice(len(self.pool), BATCH, p=self._shares)]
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
    parser.add_argument("run", help="a run of crack-large with no context network")
    parser.add_argument("bundle", help="its INT8 bundle")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--pool", type=Path, default=Path("pool.npy"), help="6.4 GB; it is reused")
    options = parser.parse_args()
    torch.set_flush_denormal(True)

    request = Request("crack-large", options.data, options.out, options.run, EPOCHS)
    dataset, checkpoint = start(request, options.out)
    if not options.pool.exists():
        draw_pool(dataset, edgedeck.load(options.bundle, threads=1), options.pool)
    network = ContextOnly(UNet.architecture).to(memory_format=torch.channels_last)
    network.load_pretrained()
    network.load_state_dict(checkpoint.tensors["start"], strict=False)
    checkpoint.keep("start", network.state_dict())
    record = checkpoint.record
    record.spec, record.architecture, record.decision = UNet.spec, dict(UNet.architecture), None

    batches = PoolBatches(np.load(options.pool, "r"))
    loop = Loop(trainable_task(UNet.spec), batches, dataset.splits["select"], checkpoint)
    loop.run(network, Phase("train", EPOCHS, np.inf, LEARNING_RATE, sparse=False))
    # The checkpoint holds a finished training, so resuming only calibrates it and writes the run.
    train(Request("crack-large", out=options.out, resume=True))


if __name__ == "__main__":
    main()
