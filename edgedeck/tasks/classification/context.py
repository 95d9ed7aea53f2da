"""A trace as an analyst sees it: beside its deck's typical trace, and beside its neighbours."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import DeckPreprocessing

NEIGHBOURS: Final = 3
"""The mean of the traces close by, of those before, and of those after."""
CHANNELS: Final = 2 + NEIGHBOURS

_FAR = 6  # Times the reach: about the space between two bars.
_LONGEST_REACH = 16
_ALIKE = 0.3
_ECHOES_NS = (1.3, 3.5)

_Array = NDArray[np.float32]


def halved(traces: NDArray[Any]) -> _Array:
    """Half the samples, which still holds any deck antenna's band several times over."""
    return np.asarray((traces[..., ::2] + traces[..., 1::2]) / 2, np.float32)


def reach(traces: _Array, settings: DeckPreprocessing) -> float:
    """Over how many of these aligned traces the bars' echoes stay alike, and at least 1.

    That is about 4 cm of deck. It stands in for the traces' spacing, which `predict` isn't told.
    """
    first, last = (round(ns * settings.samples / settings.window_ns) for ns in _ECHOES_NS)
    echoes = traces[:, first:last:4] - traces[:, first:last:4].mean(axis=0)
    power, before = float(np.mean(echoes**2)), 1.0
    for lag in range(1, min(_LONGEST_REACH, len(traces) // 8) + 1 if power else 0):
        alike = float(np.mean(echoes[lag:] * echoes[:-lag])) / power
        if alike < _ALIKE:
            return max(lag - (_ALIKE - alike) / (before - alike), 1)
        before = alike
    return max(min(_LONGEST_REACH, len(traces) // 8), 1)


def halo(reach: float) -> int:
    """The traces on either side that `neighbours` reads."""
    return round(_FAR * reach)


def neighbours(traces: _Array, rows: range, reach: float) -> _Array:
    """(rows, NEIGHBOURS, samples / 2) for some of these aligned traces. Flat ones don't count."""
    near, far = round(reach), halo(reach)
    ahead = np.arange(len(traces)) - np.array(rows)[:, None]
    windows = [np.abs(ahead) <= near, (-far <= ahead) & (ahead <= 0), (ahead >= 0) & (ahead <= far)]
    weights = (np.stack(windows, axis=1) & traces.any(axis=1)).astype(np.float32)
    weights /= weights.sum(axis=2, keepdims=True).clip(1)
    means: _Array = weights.reshape(-1, len(traces)) @ halved(traces)
    return means.reshape(len(rows), NEIGHBOURS, -1)


def input_shape(settings: DeckPreprocessing) -> tuple[int, ...]:
    """The shape of one row of `radar_input`."""
    return (CHANNELS, settings.samples // 2) if settings.context else (settings.samples,)


def radar_input(readings: NDArray[np.void], settings: DeckPreprocessing) -> _Array:
    """What the radar encoder is given: (N, samples), or with context (N, CHANNELS, samples / 2).

    The channels are the typical trace, then the trace and its neighbours, each less that.
    """
    if not settings.context:
        return np.ascontiguousarray(readings["trace"])
    typical = readings["typical"][:, None]
    channels = np.concatenate(
        [typical, halved(readings["trace"])[:, None], readings["neighbours"]], axis=1
    )
    channels[:, 1:] -= typical * halved(1 - settings.early_share)  # The rest is gone already.
    return channels


def alone(channels: _Array) -> _Array:
    """The same input as if each trace had been given by itself, and so were its own typical."""
    result = np.zeros_like(channels)
    result[:, 0] = channels[:, 0] + channels[:, 1]
    return result
