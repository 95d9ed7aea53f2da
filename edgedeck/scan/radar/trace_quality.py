"""A first pass over a radar line: its dead and clipped traces, and its direct wave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.sensors.radar.direct_wave import HEADER_SAMPLES, first_peak, pulse_ghz

Read = Callable[[slice], NDArray[Any]]
"""Gives raw traces (N, samples) for a slice of a line, without a step."""

_CHUNK_VALUES = 2**21
_REFERENCE_TRACES = 512
_DEAD = 0.05  # Of a live trace's swing. Noise alone is about 0.01, the weakest live trace 0.5.
_SHARED = 0.25  # The least that the median trace keeps of that swing, if there is a direct wave.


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
    """Slices of a line, each of a few megabytes."""
    return chunks(traces, max(_CHUNK_VALUES // samples, 1))


def check_line(
    read: Read, traces: int, window_ns: float, limits: tuple[float, float] | None
) -> TraceQuality:
    """Finds the dead traces, which hold only noise or NaN, and those that reach one of `limits`."""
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
    """Traces around zero, without the instrument's counter and mark."""
    values = traces.astype(np.float32)
    values[:, :HEADER_SAMPLES] = values[:, : HEADER_SAMPLES + 1][:, -1:]
    values[~(np.abs(values).max(axis=1) < 1e30)] = 0
    values -= values.mean(axis=1, keepdims=True)
    return values


def _median_trace(read: Read, live: NDArray[np.intp], samples: int) -> NDArray[np.float32]:
    # Taken from both ends alike, so that a reversed line gives the same.
    some = np.arange(0, len(live), -(-2 * len(live) // _REFERENCE_TRACES))
    rows = live[np.union1d(some, len(live) - 1 - some)]
    parts = [
        centred(read(chunk)[inside - chunk.start])
        for chunk in trace_chunks(rows[-1] + 1, samples)
        if len(inside := rows[(rows >= chunk.start) & (rows < chunk.stop)])
    ]
    median = np.median(np.concatenate(parts), axis=0)
    return np.asarray(median - np.median(median), np.float32)
