"""Builds training batches, with oversampling of rare classes, sensor dropout and augmentation."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.labels.deck import UNKNOWN_DEPTH, allowed_classes
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delamination.context import alone, radar_input
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.delamination.readings import pooled

_BATCH_SIZE: Final = 64
_SENSORS_KEPT: Final = {(True, True): 0.35, (True, False): 0.5, (False, True): 0.15}
"""How often a sample with both sensors keeps each combination of (radar, thermal).

Radar is favoured because it has more to learn.
"""

_STRETCH = 0.12
_SHIFT = 1 / 256  # As a fraction of the time window.
_GAIN = 0.15
_NOISE = 0.01
# The probabilities that a trace is truncated, and that its context is removed.
_TRUNCATED = 0.2
_NO_CONTEXT = 0.04


class Batch(NamedTuple):
    """A training batch of N samples.

    `present` (N, 2) says which samples have radar and which have thermal data. `traces` and
    `pictures` have rows only for those samples.
    """

    traces: NDArray[np.float32]
    pictures: NDArray[np.uint8]
    present: NDArray[np.bool_]
    labels: NDArray[np.int64]
    weights: NDArray[np.float32]
    """The weight of each sample in the loss."""
    log_class_weights: NDArray[np.float32]
    """The logarithm of each class's total weight, from sampling and the loss together."""


class DeckBatches:
    """Draws batches in which each class is weighted by its frequency to the power of -2/3.

    The square root of that weight is applied by oversampling, and the rest in the loss. The
    expected gradient is the same as with loss weighting alone, but far fewer batches lack the
    rarest class.
    """

    def __init__(
        self, samples: Sequence[Sample], settings: DeckPreprocessing, size: int | None = None
    ) -> None:
        self._settings, self._size = settings, size or _BATCH_SIZE
        self._rows, self._labels = pooled(samples)
        counts = np.bincount(self._labels, minlength=UNKNOWN_DEPTH + 1)
        # Samples of unknown depth count towards shallow and deep, in the known proportion.
        allowed = allowed_classes(np.arange(len(counts), dtype=np.uint8))
        membership = allowed * (counts[:UNKNOWN_DEPTH] + 1.0)
        membership /= membership.sum(axis=1, keepdims=True)
        members = membership * (counts[:, None] + 0.1)
        half_weights = membership @ members.sum(axis=0) ** (-1 / 3)
        class_weights = half_weights**2 @ members / members.sum(axis=0)
        self._log_class_weights = np.log(class_weights).astype(np.float32)
        weights = half_weights * (counts @ half_weights) / (counts @ half_weights**2)
        self._weights = weights.astype(np.float32)
        self._cumulative = half_weights[self._labels].cumsum()
        # An epoch is one dataset's worth of samples, clipped to a sensible checkpoint interval.
        self.steps_per_epoch = int(np.clip(len(self._rows) // self._size, 24, 400))

    def draw(self, rng: np.random.Generator) -> Batch:
        chosen = self._cumulative.searchsorted(rng.uniform(0, self._cumulative[-1], self._size))
        rows, labels = self._rows[chosen], self._labels[chosen]
        kept = _sensors_kept(self._size, rng)
        present = np.where(rows["present"].all(axis=1, keepdims=True), kept, rows["present"])
        traces = radar_input(rows[present[:, 0]], self._settings)
        return Batch(
            traces=_vary_traces(traces, self._settings, rng),
            pictures=zoomed(_rotate_and_flip(rows["patch"][present[:, 1]], rng), self._settings),
            present=present,
            labels=labels.astype(np.int64),
            weights=self._weights[labels],
            log_class_weights=self._log_class_weights,
        )


def _sensors_kept(size: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    """Choose which sensors each sample keeps, as a mask (size, 2).

    The count of each combination is fixed, because kernels are compiled for a given batch size.
    """
    counts = np.diff(np.round(size * np.cumsum([0, *_SENSORS_KEPT.values()]))).astype(int)
    return np.asarray(rng.permutation(np.repeat(list(_SENSORS_KEPT), counts, axis=0)))


def _vary_traces(
    traces: NDArray[Any], settings: DeckPreprocessing, rng: np.random.Generator
) -> NDArray[np.float32]:
    """Randomize the traces' wave speed, time zero, gain, noise level and recording length."""

    def spread(reach: float) -> NDArray[np.float32]:
        return rng.uniform(-reach, reach, (len(traces), 1, 1)).astype(np.float32)

    channels = _vary_context(traces, rng) if settings.context else traces[:, None]
    samples = traces.shape[-1]
    times = np.arange(samples, dtype=np.float32)
    lead = samples * settings.lead_ns / settings.window_ns
    places = (times - lead) * np.exp(spread(_STRETCH)) + lead + spread(_SHIFT * samples)
    before = places.astype(np.intp).clip(0, samples - 2)
    first, second = (np.take_along_axis(channels, before + by, axis=2) for by in (0, 1))
    varied = (first + (second - first) * (places - before)) * ((places >= 0) & (places < samples))
    varied = varied * np.exp(spread(_GAIN)) + spread(_NOISE) * rng.standard_normal(varied.shape)
    ends = samples * np.where(np.abs(spread(1)) < _TRUNCATED, 0.875 + spread(0.125), 1)
    return np.asarray(varied * (times < ends), np.float32).reshape(traces.shape)


def _vary_context(channels: NDArray[np.float32], rng: np.random.Generator) -> NDArray[np.float32]:
    """Reverse the direction of travel for half of the traces, and remove the context of a few."""
    turned, single = rng.random((2, len(channels))) < [[0.5], [_NO_CONTEXT]]
    channels[turned, -2:] = channels[turned, :-3:-1]
    channels[single] = alone(channels[single])
    return channels


def _rotate_and_flip(levels: NDArray[np.uint8], rng: np.random.Generator) -> NDArray[np.uint8]:
    for patch, turn in zip(levels, rng.integers(8, size=len(levels)), strict=True):
        patch[:] = np.rot90(patch if turn < 4 else patch.T, turn)
    return levels
