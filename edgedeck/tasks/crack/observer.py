"""Runs several crack graphs side by side for the gate, a tile at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.bundle import Loaded
from edgedeck.tasks.crack.metrics import ECE_FROM
from edgedeck.tasks.crack.passes import Passes, Sampler
from edgedeck.tasks.crack.tiles import tiles
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import Answers, Observation, Rubric

RUBRIC = Rubric(("sound", "crack"), "pixel", "photo", macro=False, judged_from=ECE_FROM)


def observe(
    graphs: Mapping[str, Loaded], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    """Lists the pixels that any graph marks or doubts. The rest are only counted."""
    samplers = {name: Sampler(loaded, passes, seed=0) for name, loaded in graphs.items()}
    for sample in samples:
        for tile in tiles(sample.inputs[:]):
            runs = {name: sampler.run(tile) for name, sampler in samplers.items()}
            truth = sample.labels[tile.place]
            plain = np.ones(truth.shape, np.bool_)
            for name, run in runs.items():  # NaN is below nothing, so it is listed.
                plain &= run.probability < min(ECE_FROM, graphs[name].graph.decision.threshold)
            pixels = np.array(np.nonzero(~plain))
            missed = np.count_nonzero(truth & plain)
            yield Observation(
                sample,
                places=pixels.T + [side.start for side in tile.place],
                truth=truth[*pixels].view(np.uint8),
                answers={name: _answers(run, graphs[name], pixels) for name, run in runs.items()},
                plain=np.array([np.count_nonzero(plain) - missed, missed]),
            )


def _answers(run: Passes, loaded: Loaded, pixels: NDArray[np.intp]) -> Answers:
    def both(crack: NDArray[Any]) -> NDArray[np.float32]:
        return np.column_stack([1 - crack, crack])

    probability, (averaged, epistemic) = run.probability[*pixels], run.sampled(pixels)
    marked = probability >= loaded.graph.decision.threshold
    return Answers(both(probability), both(averaged), epistemic, marked.view(np.uint8))
