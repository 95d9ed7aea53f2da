"""Gives each radar trace its context: the deck's typical trace and the neighbouring traces.

An antenna's ringing is the same in every trace, so a defect shows as a difference from them.
"""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import DeckPreprocessing

NEIGHBOURS: Final = 3
"""The number of neighbour channels: the means of the nearby, preceding and following traces."""
CHANNELS: Final = 2 + NEIGHBOURS

_FAR = 6  # In multiples of `reach`. This is about the spacing of the rebar.
_LONGEST_REACH = 16
# The autocorrelation below which traces no longer count as similar.
_SIMILAR = 0.3
_ECHOES_NS = (1.3, 3.5)

_Array = NDArray[np.float32]


def halved(traces: NDArray[Any]) -> _Array:
    """Downsample traces by two. The result still oversamples any deck antenna's band."""
    return np.asarray((traces[..., ::2] + traces[..., 1::2]) / 2, np.float32)


def reach(traces: _Array, settings: DeckPreprocessing) -> float:
    """Estimate the correlation length of the rebar echoes, in traces.

    That length is about 4 cm of deck. It substitutes for the trace spacing, which isn't passed to
    `predict`.

    Args:
        traces: Consecutive aligned traces (N, samples).
        settings: The preprocessing that aligned them.

    Returns:
        The lag at which the autocorrelation falls to 0.3, limited to between 1 and 16.
    """
    first, last = (round(ns * settings.samples / settings.window_ns) for ns in _ECHOES_NS)
    echoes = traces[:, first:last:4] - traces[:, first:last:4].mean(axis=0)
    power, previous = float(np.mean(echoes**2)), 1.0
    for lag in range(1, min(_LONGEST_REACH, len(traces) // 8) + 1 if power else 0):
        correlation = float(np.mean(echoes[lag:] * echoes[:-lag])) / power
        if correlation < _SIMILAR:
            return max(lag - (_SIMILAR - correlation) / (previous - correlation), 1)
        previous = correlation
    return max(min(_LONGEST_REACH, len(traces) // 8), 1)


def halo(reach: float) -> int:
    """Return how many traces `neighbours` reads on each side."""
    return round(_FAR * reach)


def neighbours(traces: _Array, rows: range, reach: float) -> _Array:
    """Average the nearby, preceding and following traces of each row, skipping flat traces.

    Args:
        traces: Consecutive aligned traces (N, samples).
        rows: The indices of the traces to compute the means for.
        reach: The correlation length of the echoes, in traces.

    Returns:
        The means (len(rows), NEIGHBOURS, samples / 2).
    """
    near, far = round(reach), halo(reach)
    ahead = np.arange(len(traces)) - np.array(rows)[:, None]
    windows = [np.abs(ahead) <= near, (-far <= ahead) & (ahead <= 0), (ahead >= 0) & (ahead <= far)]
    weights = (np.stack(windows, axis=1) & traces.any(axis=1)).astype(np.float32)
    weights /= weights.sum(axis=2, keepdims=True).clip(1)
    means: _Array = weights.reshape(-1, len(traces)) @ halved(traces)
    return means.reshape(len(rows), NEIGHBOURS, -1)


def input_shape(settings: DeckPreprocessing) -> tuple[int, ...]:
    """Return the shape of one row of `radar_input`."""
    return (CHANNELS, settings.samples // 2) if settings.context else (settings.samples,)


def radar_input(readings: NDArray[np.void], settings: DeckPreprocessing) -> _Array:
    """Build the radar encoder's input.

    Args:
        readings: Preprocessed readings (N,).
        settings: The model's preprocessing.

    Returns:
        The traces (N, samples), or (N, CHANNELS, samples / 2) if the model uses context. The first
            channel is then the typical trace. The others are the trace and its three neighbour
            means, each with the typical trace subtracted.
    """
    if not settings.context:
        return np.ascontiguousarray(readings["trace"])
    typical = readings["typical"][:, None]
    channels = np.concatenate(
        [typical, halved(readings["trace"])[:, None], readings["neighbours"]], axis=1
    )
    # Alignment has already subtracted the early part of the median trace.
    channels[:, 1:] -= typical * halved(1 - settings.early_share)
    return channels


def alone(channels: _Array) -> _Array:
    """Return the input as if each trace had no neighbours and were its own typical trace."""
    result = np.zeros_like(channels)
    result[:, 0] = channels[:, 0] + channels[:, 1]
    return result
