"""What `bench` gives the crack model to do, and MC dropout with no shortcut to compare it with."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.spans import spans
from edgedeck.runtime.bundle import Loaded
from edgedeck.runtime.crew import without_blas_threads
from edgedeck.runtime.profile import Budget
from edgedeck.tasks.crack.head import calibrated
from edgedeck.tasks.crack.passes import mean_and_information
from edgedeck.tasks.crack.simulator import draw_photo
from edgedeck.tasks.crack.tiles import bordered, tiles
from edgedeck.tasks.protocols import Job

_SIDE = 512
_ROWS = 32  # At a time, to stay in the cache.


def example(seed: int, *, small: bool = False) -> NDArray[np.uint8]:
    height, width = (96, 128) if small else (_SIDE, _SIDE)
    return draw_photo(np.random.default_rng(seed), height, width)[0]


def job(budget: Budget) -> Job:
    """A photo of 4 by 3."""
    height = round(math.sqrt(0.75e6 * budget.photo_megapixels))
    width = height * 4 // 3
    photo = np.tile(example(0), (height // _SIDE + 1, width // _SIDE + 1, 1))[:height, :width]
    work = f"photos of {budget.photo_megapixels:g} megapixels"
    return Job(work, (photo.copy(),), 60, "photos a minute", budget.photos_per_minute)


def preprocess(rgb: NDArray[np.uint8]) -> object:
    return [bordered(tile.pixels) for tile in tiles(rgb)]


@without_blas_threads()
def whole_passes(
    loaded: Loaded, arguments: tuple[Any, ...], passes: int, seed: int
) -> tuple[NDArray[Any], NDArray[Any]]:
    (rgb,), head = arguments, calibrated(loaded.graph)
    results = np.empty((2, *rgb.shape[:2]), np.float32)
    for tile in tiles(rgb):
        inputs, own = bordered(tile.pixels), results[:, *tile.place]
        against = np.empty((passes, *own.shape[1:]), np.float32)
        for one, weights in zip(against, head.dropped(passes, seed), strict=True):
            maps = head.maps(loaded.engines["trunk"].run(inputs))
            one[:] = head.logits(maps, weights)[tile.inner]
        for rows in spans(own.shape[1], _ROWS):
            own[:, rows] = mean_and_information(against[:, rows])
    return results[0], results[1]
