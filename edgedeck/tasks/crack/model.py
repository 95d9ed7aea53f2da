"""An exported crack network, ready for photos of any size."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_passes
from edgedeck.runtime.bundle import Loaded
from edgedeck.runtime.crew import Crew
from edgedeck.runtime.engine import Engine
from edgedeck.tasks.crack.blocks import BLOCK
from edgedeck.tasks.crack.head import Head, HeadRecord, as_probability, calibrated
from edgedeck.tasks.crack.novelty import UNLIKE, Usual
from edgedeck.tasks.crack.passes import Passes
from edgedeck.tasks.crack.patches import Patches
from edgedeck.tasks.crack.quality import fault
from edgedeck.tasks.crack.tiles import Tile, bordered, tiles


@dataclass(frozen=True)
class CrackResult:
    """Three arrays of the photo's (H, W)."""

    probability: NDArray[np.float32]
    """The calibrated probability of crack, from the pass without dropout."""
    mask: NDArray[np.bool_]
    """Where `probability` reaches the bundle's threshold."""
    epistemic: NDArray[np.float32]
    """The mutual information over the dropout passes, in nats. Zero where it is negligible, and
    everywhere if there were no passes."""


class CrackModel:
    """Made by `edgedeck.load`."""

    def __init__(self, loaded: Loaded) -> None:
        self._crew = Crew(loaded.engines["trunk"], loaded.threads)
        self._plain = Head(HeadRecord.model_validate(loaded.graph.head))
        self._head, self._threshold = calibrated(loaded.graph), loaded.graph.decision.threshold
        self._usual = Usual.among(loaded.statistics)

    def predict(self, rgb: NDArray[np.uint8], mc: int = 0, seed: int = 0) -> CrackResult:
        """Cracks in uint8 RGB (H, W, 3), with `mc` dropout passes drawn from `seed`.

        The passes share one run of the trunk, and add `epistemic`. They change neither
        `probability` nor `mask`, which are what the temperature and threshold were fitted to.
        """
        rgb = _checked(rgb)
        check_passes(mc, seed)
        # The same masks serve every tile, or the tiles' edges would show.
        dropped = self._head.dropped(mc, seed) if mc else None
        size = rgb.shape[:2]
        result = CrackResult(np.empty(size, "f4"), np.empty(size, np.bool_), np.zeros(size, "f4"))

        def answer(engine: Engine, tile: Tile) -> None:
            maps = self._head.maps(engine.run(bordered(tile.pixels)))
            against = self._head.logits(maps, self._head.weights)
            if dropped is not None:
                _sample(Passes(self._head, maps, against, dropped), tile, result.epistemic)
            probability = as_probability(against[tile.inner], result.probability[tile.place])
            np.greater_equal(probability, self._threshold, out=result.mask[tile.place])

        self._crew.work(answer, list(tiles(rgb)))
        return result

    def warnings(self, rgb: NDArray[np.uint8]) -> list[str]:
        """Why `predict` may be wrong on this photo, as "Cause: what follows, and the way out".

        A dark, burnt-out or blurred photo isn't also called unlike the training photos.
        """
        patches = Patches.of(_checked(rgb))
        if found := fault(patches):
            return [found]
        return [UNLIKE] if self._usual and self._usual.excludes(patches) else []

    def logits(self, rgb: NDArray[np.uint8]) -> NDArray[np.float32]:
        """The network's own logits (H, W), before the temperature."""
        rgb, head = _checked(rgb), self._plain
        logits = np.empty(rgb.shape[:2], np.float32)

        def answer(engine: Engine, tile: Tile) -> None:
            maps = head.maps(engine.run(bordered(tile.pixels)))
            logits[tile.place] = head.logits(maps, head.weights)[tile.inner]

        self._crew.work(answer, list(tiles(rgb)))
        return logits


def _sample(passes: Passes, tile: Tile, out: NDArray[np.float32]) -> None:
    """Fills the part of `out` that the tile answers for, which starts at a block's corner."""
    own = tuple(slice(side.start // BLOCK, -(-side.stop // BLOCK)) for side in tile.inner)
    blocks = np.array(np.nonzero(passes.doubtful()[own]))
    _, information = passes.sampled(blocks + np.array([[side.start] for side in own]))
    rows, columns = BLOCK * blocks[:, None] + np.indices((BLOCK, BLOCK)).reshape(2, -1, 1)
    out = out[tile.place]
    inside = (rows < out.shape[0]) & (columns < out.shape[1])
    out[rows[inside], columns[inside]] = information[inside]


def _checked(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rgb = np.asarray(rgb)
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise EdgedeckError(
            f"The crack model needs uint8 RGB of shape (H, W, 3), such as (480, 640, 3); "
            f"it got {rgb.dtype} of shape {rgb.shape}."
        )
    return rgb
