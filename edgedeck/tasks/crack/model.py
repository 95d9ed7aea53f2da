"""An exported crack network, ready for photos of any size."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_passes
from edgedeck.runtime.bundle import Loaded
from edgedeck.tasks.crack.head import Head, HeadRecord
from edgedeck.tasks.crack.passes import bordered
from edgedeck.tasks.crack.tiles import stitch, tiles

_SURE = 16.0  # Past this logit, float32 can't tell a probability from one.


@dataclass(frozen=True)
class CrackResult:
    """Three arrays of the photo's (H, W)."""

    probability: NDArray[np.float32]
    """The calibrated probability of crack, from the pass without dropout."""
    mask: NDArray[np.bool_]
    """Where `probability` reaches the bundle's threshold."""
    epistemic: NDArray[np.float32]
    """The mutual information over the dropout passes, in nats. All zero if there were none."""


class CrackModel:
    """Made by `edgedeck.load`."""

    def __init__(self, loaded: Loaded) -> None:
        self._engine = loaded.engines["trunk"]
        self._head = Head(HeadRecord.model_validate(loaded.graph.head))
        self._decision = loaded.graph.decision
        self._lock = threading.Lock()  # An engine's outputs last only until its next run.

    def predict(self, rgb: NDArray[np.uint8], mc: int = 0, seed: int = 0) -> CrackResult:
        """Cracks in uint8 RGB (H, W, 3), with `mc` dropout passes drawn from `seed`.

        The passes share one run of the trunk, and add `epistemic`. They change neither
        `probability` nor `mask`, which are what the temperature and threshold were fitted to.
        """
        rgb = _checked(rgb)
        check_passes(mc, seed)
        # The same masks serve every tile, or the tiles' edges would show.
        dropped = self._head.dropped(mc, seed) if mc else ()
        probability = np.empty(rgb.shape[:2], np.float32)
        epistemic = np.zeros(rgb.shape[:2], np.float32)
        for tile in tiles(rgb):
            with self._lock:
                maps = self._engine.run(bordered(tile.pixels))
                against = self._against(maps, self._head.weights)[tile.inner]
                odds = np.exp(against, out=probability[tile.place])
                np.reciprocal(np.add(odds, 1, out=odds), out=odds)
                if mc:
                    passes = (self._against(maps, weights)[tile.inner] for weights in dropped)
                    epistemic[tile.place] = mutual_information(passes)
        return CrackResult(probability, probability >= self._decision.threshold, epistemic)

    def logits(self, rgb: NDArray[np.uint8]) -> NDArray[np.float32]:
        """The network's own logits (H, W), before the temperature."""

        def run(pixels: NDArray[np.uint8]) -> NDArray[np.float32]:
            with self._lock:
                return self._head.logits(self._engine.run(bordered(pixels)), self._head.weights)

        return stitch(_checked(rgb), run)

    def _against(self, maps: list[NDArray[Any]], weights: NDArray[Any]) -> NDArray[np.float32]:
        """The calibrated log odds against crack."""
        logits = self._head.logits(maps, weights)
        logits *= -1 / self._decision.temperature
        return np.asarray(logits.clip(-_SURE, _SURE, out=logits))


def mutual_information(passes: Iterable[NDArray[np.float32]]) -> NDArray[np.float32]:
    """The entropy of the passes' mean, less the mean of their entropies, from their log odds."""
    count, mean, entropy = 0, np.zeros(1, np.float32), np.zeros(1, np.float32)
    for log_odds in passes:
        odds = np.exp(log_odds)
        total = odds + 1
        share = np.divide(odds, total, out=odds)
        mean, entropy = mean + share, entropy + np.log(total, out=total) - share * log_odds
        count += 1
    mean = (mean / count).clip(1e-7, 1 - 1e-7)
    of_mean = -mean * np.log(mean) - (1 - mean) * np.log(1 - mean)
    return np.asarray(np.maximum(of_mean - entropy / count, 0), np.float32)


def _checked(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rgb = np.asarray(rgb)
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise EdgedeckError(
            f"predict needs uint8 RGB of shape (H, W, 3), such as (480, 640, 3); "
            f"it got {rgb.dtype} of shape {rgb.shape}."
        )
    return rgb
