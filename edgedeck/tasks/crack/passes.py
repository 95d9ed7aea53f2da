"""One run of the trunk on a tile, and the passes of the head that share it."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.bundle import Loaded
from edgedeck.tasks.crack.geometry import GREY, INPUT_COLUMNS, INPUT_ORIGIN
from edgedeck.tasks.crack.head import Head, HeadRecord
from edgedeck.tasks.crack.tiles import Tile

_SURE = 16.0  # Past this logit, float32 can't tell a probability from one.
_PIXELS = 2**17  # Times passes, at a time.


class Sampler:
    """A graph, with the dropout masks of one call. They serve every tile, or seams would show."""

    def __init__(self, loaded: Loaded, passes: int, seed: int) -> None:
        self._engine = loaded.engines["trunk"]
        self.head = Head(HeadRecord.model_validate(loaded.graph.head))
        self.dropped = self.head.dropped(passes, seed)
        self.temperature = loaded.graph.decision.temperature

    def run(self, tile: Tile) -> "Passes":
        """The result can be sampled only until the next run."""
        maps = self._engine.run(bordered(tile.pixels))
        odds = np.exp(self.against(self.head.logits(maps, self.head.weights))[tile.inner])
        return Passes(self, tile, maps, np.reciprocal(np.add(odds, 1, out=odds), out=odds))

    def against(self, logits: NDArray[np.float32]) -> NDArray[np.float32]:
        """In place, the calibrated log odds against crack."""
        logits *= -1 / self.temperature
        return np.asarray(logits.clip(-_SURE, _SURE, out=logits))


@dataclass(frozen=True)
class Passes:
    sampler: Sampler
    tile: Tile
    maps: list[NDArray[Any]]
    probability: NDArray[np.float32]
    """Of crack, without dropout, on the part that the tile answers for."""

    def sampled(self, pixels: NDArray[np.intp]) -> NDArray[np.float32]:
        """The passes' mean probability, and their mutual information, at `pixels` (2, N)."""
        sampler, results = self.sampler, np.empty(pixels.shape, np.float32)
        pixels = pixels + np.array([[side.start] for side in self.tile.inner])
        step = _PIXELS // len(sampler.dropped)
        for span in (slice(start, start + step) for start in range(0, pixels.shape[1], step)):
            logits = sampler.head.logits_at(self.maps, sampler.dropped, pixels[:, span])
            results[:, span] = mean_and_information(sampler.against(logits))
        return results


def bordered(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A tile as the graph takes it."""
    top, left = INPUT_ORIGIN
    right = 2 * INPUT_COLUMNS - left
    padded = cv2.copyMakeBorder(
        pixels, top, top, left, right, cv2.BORDER_CONSTANT, value=[GREY] * 3
    )
    return np.asarray(padded, np.uint8).reshape(1, len(padded), -1, 3 * INPUT_COLUMNS)


def mean_and_information(against: NDArray[np.float32]) -> tuple[NDArray[Any], NDArray[Any]]:
    """From log odds (passes, N): the mean probability, and its entropy less the passes' own."""
    odds = np.exp(against)
    total = odds + 1
    sound = np.divide(odds, total, out=odds)
    entropy = (np.log(total, out=total) - sound * against).mean(axis=0)
    mean = sound.mean(axis=0).clip(1e-7, 1 - 1e-7)
    of_mean = -mean * np.log(mean) - (1 - mean) * np.log(1 - mean)
    return 1 - mean, np.maximum(of_mean - entropy, 0)
