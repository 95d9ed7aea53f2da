"""Training batches: rare classes drawn more often, a sensor dropped at random, and augmented."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delam.labels import UNKNOWN_DEPTH, allowed
from edgedeck.tasks.delam.patches import zoomed
from edgedeck.tasks.delam.splits import pooled
from edgedeck.tasks.delam.traces import LEAD_NS, SAMPLES, WINDOW_NS

SIZE: Final = 64
KEPT: Final = {(True, True): 0.35, (True, False): 0.5, (False, True): 0.15}
"""How often a sample with both sensors keeps (radar, thermal). Radar has more to learn."""

_STRETCH = 0.12
_SHIFT_SAMPLES = 2
_GAIN = 0.15
_NOISE = 0.01
_CUT_SHORT = 0.2


class Batch(NamedTuple):
    """Traces and pictures are only those of the samples that `present` (N, 2) gives them to."""

    traces: NDArray[np.float32]
    pictures: NDArray[np.uint8]
    present: NDArray[np.bool_]
    labels: NDArray[np.int64]
    weights: NDArray[np.float32]
    """Of each sample, in the loss."""
    tilt: NDArray[np.float32]
    """The logarithm of each class's whole weight."""


class Batches:
    """A class's weight is its frequency to the power of -2/3.

    Half of that is applied by drawing it more often, and half in the loss. The expected gradient
    is the same as with all of it in the loss, but far fewer batches lack the rarest class.
    """

    def __init__(self, samples: Sequence[Sample]) -> None:
        self._rows, self._labels = pooled(samples)
        counts = np.bincount(self._labels, minlength=UNKNOWN_DEPTH + 1)
        # Samples of unknown depth count towards shallow and deep, in the known proportion.
        belonging = allowed(np.arange(len(counts), dtype=np.uint8)) * (counts[:UNKNOWN_DEPTH] + 1.0)
        belonging /= belonging.sum(axis=1, keepdims=True)
        members = belonging * (counts[:, None] + 0.1)
        halves = belonging @ members.sum(axis=0) ** (-1 / 3)
        self._tilt = np.log(halves**2 @ members / members.sum(axis=0)).astype(np.float32)
        self._weights = (halves * (counts @ halves) / (counts @ halves**2)).astype(np.float32)
        self._cumulative = halves[self._labels].cumsum()
        # An epoch shows as many samples as there are, within bounds that suit checkpoints.
        self.steps_per_epoch = int(np.clip(len(self._rows) // SIZE, 24, 400))

    def draw(self, rng: np.random.Generator) -> Batch:
        chosen = np.searchsorted(self._cumulative, rng.uniform(0, self._cumulative[-1], SIZE))
        rows, labels = self._rows[chosen], self._labels[chosen]
        kept = _sensors_kept(rng)
        present = np.where(rows["present"].all(axis=1, keepdims=True), kept, rows["present"])
        return Batch(
            traces=_vary_traces(rows["trace"][present[:, 0]], rng),
            pictures=zoomed(_turn_patches(rows["patch"][present[:, 1]], rng)),
            present=present,
            labels=labels.astype(np.int64),
            weights=self._weights[labels],
            tilt=self._tilt,
        )


def _sensors_kept(rng: np.random.Generator) -> NDArray[np.bool_]:
    """The same numbers of each kind every time, as kernels are compiled for a batch's size."""
    counts = np.diff(np.round(SIZE * np.cumsum([0, *KEPT.values()]))).astype(int)
    return np.asarray(rng.permutation(np.repeat(list(KEPT), counts, axis=0)))


def _vary_traces(traces: NDArray[Any], rng: np.random.Generator) -> NDArray[np.float32]:
    """Another wave speed, time zero, gain, noise level and length of recording."""

    def spread(reach: float) -> NDArray[np.float64]:
        return rng.uniform(-reach, reach, (len(traces), 1))

    times, lead = np.arange(SAMPLES), SAMPLES * LEAD_NS / WINDOW_NS
    places = (times - lead) * np.exp(spread(_STRETCH)) + lead + spread(_SHIFT_SAMPLES)
    varied = np.zeros(traces.shape)
    for result, trace, where in zip(varied, traces, places, strict=True):
        result[:] = np.interp(where, times, trace, left=0, right=0)
    varied = varied * np.exp(spread(_GAIN)) + spread(_NOISE) * rng.standard_normal(varied.shape)
    ends = SAMPLES * np.where(np.abs(spread(1)) < _CUT_SHORT, 0.875 + spread(0.125), 1)
    return np.asarray(varied * (times < ends), np.float32)


def _turn_patches(levels: NDArray[np.uint8], rng: np.random.Generator) -> NDArray[np.uint8]:
    for patch, turn in zip(levels, rng.integers(8, size=len(levels)), strict=True):
        patch[:] = np.rot90(patch if turn < 4 else patch.T, turn)
    return levels
