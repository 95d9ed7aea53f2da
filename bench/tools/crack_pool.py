"""Draws a pool of augmented pictures, which several trainings can then share.

    python -m bench.tools.crack_pool RUN BUNDLE --data DATA --out pool.npy

The run gives the splits. The bundle labels the cracked tiles that have no mask, and finds the hard
tiles, which are drawn more often.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import edgedeck
from edgedeck.store.run import Run
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.dataset import split
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import trainable_task
from edgedeck.tasks.segmentation.augment.batches import PhotoBatches
from edgedeck.tasks.segmentation.augment.canvas import SIDE
from edgedeck.tasks.segmentation.model import normalize, photo_preprocessing
from edgedeck.tasks.task import Guides

PICTURE = np.dtype(
    [
        ("rgb", "u1", (SIDE, SIDE, 3)),
        ("truth", "f2", (SIDE, SIDE)),
        ("steps", "S160"),  # The names of the augmentations that were applied, with commas.
    ]
)


class PoolBatches:
    """Draws pictures from pools, with turns and flips, in proportion to `weights`.

    A batch holds normalized images and their labels, and then any logits of `frozen`.
    """

    def __init__(
        self,
        paths: Sequence[Path],
        spec: ModelSpec,
        size: int,
        steps: int,
        frozen: Predictor | None = None,
    ) -> None:
        self.pictures = [picture for path in paths for picture in np.load(path, "r")]
        self.weights = np.ones(len(self.pictures))
        self._frozen = frozen
        self._preprocessing, self._size = photo_preprocessing(spec), size
        self.steps_per_epoch = steps

    def draw(self, rng: np.random.Generator) -> list[NDArray[np.float32]]:
        chosen = rng.choice(len(self.pictures), self._size, p=self.weights / self.weights.sum())
        rows = []
        for picture in (self.pictures[index] for index in chosen):
            turns, flip = int(rng.integers(4)), rng.choice([-1, 1])
            rgb, truth = (np.rot90(picture[k][::flip], turns).copy() for k in ("rgb", "truth"))
            rows.append([rgb, truth, self._frozen.logits(rgb)] if self._frozen else [rgb, truth])
        photos, *maps = map(np.stack, zip(*rows, strict=True))
        return [normalize(photos, self._preprocessing), *(each.astype(np.float32) for each in maps)]


def fill(pool: NDArray, batches: PhotoBatches, seeds: Sequence[int]) -> None:
    applied: list[str] = []

    def recorded(name, draw, canvas, rng) -> None:
        applied.append(name)
        draw(canvas, rng)

    batches.steps = {n: (partial(recorded, n, d), p) for n, (d, p) in batches.steps.items()}
    for place, seed in enumerate(seeds):
        applied.clear()
        rgb, truth = batches.picture(np.random.default_rng(seed))
        pool[place] = rgb, truth, ",".join(applied)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("bundle")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--pictures", type=int, default=14_000, help="at 0.3 MB each")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    record, guide = Run.open(options.run).record, edgedeck.load(options.bundle, threads=1)
    task = trainable_task(record.spec)
    samples = split(task.read(options.data), record.data).splits["train"]
    batches = task.batches(samples, None, Guides(parent=guide))
    draft = options.out.with_suffix(".part")
    pool = np.lib.format.open_memmap(draft, "w+", PICTURE, (options.pictures,))
    first = options.seed * 10**6
    fill(pool, batches, range(first, first + options.pictures))
    draft.rename(options.out)


if __name__ == "__main__":
    main()
