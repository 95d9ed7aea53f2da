"""Runs several segmentation models side by side, a tile at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.model import Predictor, draw_masks
from edgedeck.tasks.observation import Observation, Predictions
from edgedeck.tasks.segmentation.mc_dropout import McLogits, sigmoid
from edgedeck.tasks.segmentation.model import Photo, photo_settings
from edgedeck.tasks.segmentation.tiling import Window, common_tiling, padded, windows

MIN_PROBABILITY: Final = 0.1
"""ECE is taken from this probability up: plain concrete would otherwise drown any error."""


def observe(
    predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    """Lists the pixels that any model marks or doubts. The rest are only counted.

    An ignored pixel is neither: listed as UNKNOWN, it would still weigh on the checks of agreement.
    """
    tiling = common_tiling(photo_settings(each.spec)[1] for each in predictors.values())
    for sample, window in ((s, w) for s in samples for w in windows(s.labels.shape, tiling)):
        tile, truth = padded(sample.inputs[window.outer], tiling.stride), sample.labels[window.own]
        counted = np.ones_like(truth) if sample.ignored is None else ~sample.ignored[window.own]
        if not counted.any():
            continue
        runs = {name: _Run(each, tile, window, passes) for name, each in predictors.items()}
        background = np.logical_and.reduce([counted, *(run.background for run in runs.values())])
        pixels = np.array(np.nonzero(counted & ~background))
        missed = np.count_nonzero(truth & background)
        yield Observation(
            sample,
            positions=pixels.T + _corner(window.own),
            truth=truth[*pixels].view(np.uint8),
            predictions={name: run.at(pixels) for name, run in runs.items()},
            background=np.array([np.count_nonzero(background) - missed, missed]),
        )


class _Run:
    """One model's answer on a tile, whose dropout passes wait until the pixels are chosen."""

    def __init__(self, predictor: Predictor, tile: Photo, window: Window, passes: int) -> None:
        model, temperature = predictor.pool.model, predictor.decision.temperature
        self._passes: McLogits | None = None
        if passes:
            self._passes = model.mc_logits(tile, draw_masks(model, passes, seed=0), temperature)
        logits = self._passes.logits if self._passes else model.logits(tile, temperature)
        logits = logits[window.inner].copy()
        broken = ~np.isfinite(logits)
        self._probability = sigmoid(logits, out=logits)
        self._probability[broken] = np.nan
        self._window, self._threshold = window, predictor.decision.threshold
        self.background = self._probability < min(MIN_PROBABILITY, self._threshold)  # Never NaN.

    def at(self, pixels: NDArray[np.intp]) -> Predictions:
        single = mean = self._probability[*pixels]
        epistemic = np.zeros_like(single)
        if self._passes and len(single):
            mean, epistemic = self._passes.at(pixels + _corner(self._window.inner)[:, None])
        probability, mc_mean = (np.column_stack([1 - each, each]) for each in (single, mean))
        return Predictions(probability, mc_mean, epistemic, (single >= self._threshold).view("u1"))


def _corner(box: tuple[slice, slice]) -> NDArray[Any]:
    return np.array([side.start for side in box])
