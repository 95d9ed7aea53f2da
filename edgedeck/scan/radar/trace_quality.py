"""Finds a radar line's dead and clipped traces, and its direct wave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.sensors.radar.direct_wave import HEADER_SAMPLES, first_peak, pulse_ghz

Read = Callable[[slice], NDArray[Any]]
"""Returns the raw traces (N, samples) for a contiguous slice of a line."""

_CHUNK_VALUES = 2**21
_REFERENCE_TRACES = 512
# A trace is dead below this share of a live trace's peak-to-peak swing. Noise alone gives about
# 0.01, and the weakest live trace 0.5.
_DEAD = 0.05
# If there is a direct wave, the median trace keeps at least this share of the swing.
_SHARED = 0.25


@dataclass(frozen=True)
class TraceQuality:
    dead: NDArray[np.bool_]
    clipped: NDArray[np.bool_]
    samples: int
    direct_time_ns: float = 0
    direct_amplitude: float = 0
    """The direct wave's signed height, in raw units. Zero where every trace is dead."""
    pulse_ghz: float = 0


def trace_chunks(traces: int, samples: int) -> Iterator[slice]:
    """Split a line into slices of a few megabytes each."""
    return chunks(traces, max(_CHUNK_VALUES // samples, 1))


def check_line(
    read: Read, traces: int, window_ns: float, limits: tuple[float, float] | None
) -> TraceQuality:
    """Find a line's direct wave, its dead traces (only noise or NaN) and its clipped traces.

    Args:
        read: Returns the raw traces (N, samples) for a slice of the line.
        traces: The number of traces.
        window_ns: The duration of a trace.
        limits: The lowest and highest raw values, at which the instrument clips, if known.

    Returns:
        The flags (traces,) and the direct wave. If there is no direct wave, all traces are dead.
    """
    samples = read(slice(0, 1)).shape[1] if traces else 0
    swing, clipped = np.zeros(traces, np.float32), np.zeros(traces, np.bool_)
    nothing = TraceQuality(np.ones(traces, np.bool_), clipped, samples)
    if samples <= HEADER_SAMPLES:
        return nothing
    for chunk in trace_chunks(traces, samples):
        values = read(chunk)[:, HEADER_SAMPLES:]
        low, high = values.min(axis=1).astype(float), values.max(axis=1).astype(float)
        finite = (np.abs(low) < 1e30) & (np.abs(high) < 1e30)
        swing[chunk][finite] = high[finite] - low[finite]
        if limits:
            clipped[chunk] = (low <= limits[0]) | (high >= limits[1])

    typical = np.quantile(swing, 0.9)
    dead = swing <= _DEAD * typical
    clipped &= ~dead
    if dead.all():
        return nothing
    median = _median_trace(read, np.flatnonzero(~dead), samples)
    if np.ptp(median) < _SHARED * np.median(swing[~dead]):
        return nothing
    step = window_ns / samples
    return TraceQuality(dead, clipped, samples, *first_peak(median, step), pulse_ghz(median, step))


def centred(traces: NDArray[Any]) -> NDArray[np.float32]:
    """Subtract each trace's mean, after overwriting the instrument's counter and marker samples."""
    values = traces.astype(np.float32)
    values[:, :HEADER_SAMPLES] = values[:, : HEADER_SAMPLES + 1][:, -1:]
    values[~(np.abs(values).max(axis=1) < 1e30)] = 0
    values -= values.mean(axis=1, keepdims=True)
    return values


def _median_trace(read: Read, live: NDArray[np.intp], samples: int) -> NDArray[np.float32]:
    # Sample symmetrically from both ends, so that a reversed line gives the same result.
    sampled = np.arange(0, len(live), -(-2 * len(live) // _REFERENCE_TRACES))
    rows = live[np.union1d(sampled, len(live) - 1 - sampled)]
    parts = [
        centred(read(chunk)[inside - chunk.start])
        for chunk in trace_chunks(rows[-1] + 1, samples)
        if len(inside := rows[(rows >= chunk.start) & (rows < chunk.stop)])
    ]
    median = np.median(np.concatenate(parts), axis=0)
    return np.asarray(median - np.median(median), np.float32)
