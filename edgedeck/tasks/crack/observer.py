"""Runs several crack graphs side by side for the gate, a tile at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.bundle import Loaded
from edgedeck.tasks.crack.blocks import BLOCK
from edgedeck.tasks.crack.head import as_probability, calibrated
from edgedeck.tasks.crack.metrics import ECE_FROM
from edgedeck.tasks.crack.passes import Passes
from edgedeck.tasks.crack.tiles import TILE, Tile, bordered, tiles
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import Answers, Observation, Rubric

RUBRIC = Rubric(("sound", "crack"), "pixel", "photo", macro=False, judged_from=ECE_FROM)


def observe(
    graphs: Mapping[str, Loaded], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    """Lists the pixels that any graph marks or doubts. The rest are only counted.

    An ignored pixel is neither: listed as UNKNOWN, it would still weigh on the checks of agreement.
    """
    heads = {name: calibrated(loaded.graph) for name, loaded in graphs.items()}
    thresholds = {name: loaded.graph.decision.threshold for name, loaded in graphs.items()}
    for sample, tile in ((s, tile) for s in samples for tile in tiles(s.inputs[:])):
        inputs, truth = bordered(tile.pixels), sample.labels[tile.place]
        counted = np.ones_like(truth) if sample.ignored is None else ~sample.ignored[tile.place]
        if not counted.any():
            continue
        plain, runs = counted.copy(), {}
        for name, head in heads.items():
            maps = head.maps(graphs[name].engines["trunk"].run(inputs))
            whole = head.logits(maps, head.weights)
            against = whole[tile.inner].copy()
            broken = ~np.isfinite(against)
            probability = as_probability(against, against)
            probability[broken] = np.nan
            plain &= probability < min(ECE_FROM, thresholds[name])  # NaN is below nothing.
            runs[name] = probability, Passes(head, maps, whole, head.dropped(passes, seed=0))
        pixels, missed = np.array(np.nonzero(counted & ~plain)), np.count_nonzero(truth & plain)
        yield Observation(
            sample,
            places=pixels.T + np.array([side.start for side in tile.place]),
            truth=truth[*pixels].view(np.uint8),
            answers={
                name: _answers(*run, thresholds[name], tile, pixels) for name, run in runs.items()
            },
            plain=np.array([np.count_nonzero(plain) - missed, missed]),
        )


def _answers(
    probability: NDArray[np.float32],
    passes: Passes,
    threshold: float,
    tile: Tile,
    pixels: NDArray[np.intp],
) -> Answers:
    def both(crack: NDArray[Any]) -> NDArray[np.float32]:
        return np.column_stack([1 - crack, crack])

    blocks, (row, column) = np.divmod(pixels + np.array([[s.start] for s in tile.inner]), BLOCK)
    _, first, which = np.unique(
        blocks[0] * TILE + blocks[1], return_index=True, return_inverse=True
    )
    averaged, epistemic = passes.sampled(blocks[:, first])[:, BLOCK * row + column, which]
    single = probability[*pixels]
    return Answers(both(single), both(averaged), epistemic, (single >= threshold).view(np.uint8))
