"""A small grey picture of a radar line, to draw its picks over."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.radar.bars import LineAnalysis
from edgedeck.scan.radar.trace_health import Read, centred, trace_chunks

_TIMES_NS = (-0.5, 5.5)
_ROWS = 200
_DECK_WINDOW_NS = 100
_WHITE = 1.25  # Times the direct wave.


@dataclass(frozen=True)
class Radargram:
    """Trace `t` of `n` lies at (t + 0.5) / n of the width, and mid-grey is zero."""

    picture: NDArray[np.uint8]
    top_ns: float
    bottom_ns: float
    """The times of the picture's edges, counted as `bar_time_ns` is."""


def full_scale(lines: Sequence[LineAnalysis]) -> float:
    """One amplitude to draw as white on all of a deck's lines, so that a weak line looks weak."""
    sizes = [abs(float(line.direct_amplitude)) for line in lines if line.direct_amplitude]
    return _WHITE * float(np.median(sizes)) if sizes else 1


def radargram(
    read: Read,
    traces: int,
    window_ns: float,
    line: LineAnalysis,
    width: int = 1200,
    scale: float | None = None,
) -> Radargram:
    """At most `width` columns, each the mean of its traces. `scale` comes from `full_scale`."""
    width, samples = min(width, traces), read(slice(0, 1)).shape[1]
    sums, counts = np.zeros((width, samples), np.float32), np.zeros((width, 1), np.float32)
    for chunk in trace_chunks(traces, samples):
        columns = (2 * np.arange(chunk.start, chunk.stop) + 1) * width // (2 * traces)
        each, starts, sizes = np.unique(columns, return_index=True, return_counts=True)
        sums[each] += np.add.reduceat(centred(read(chunk)), starts)
        counts[each, 0] += sizes

    top, bottom = _TIMES_NS
    if window_ns > _DECK_WINDOW_NS:  # Not a deck's antenna: show all that it recorded.
        top, bottom = -float(line.direct_time_ns), window_ns - float(line.direct_time_ns)
    times = line.direct_time_ns + top + (np.arange(_ROWS) + 0.5) * (bottom - top) / _ROWS
    places = times * samples / window_ns
    values = np.array(
        [np.interp(places, np.arange(samples), each, 0, 0) for each in sums / counts]
    ).T
    grey = 128 + 127 * (values / (scale or full_scale([line]))).clip(-1, 1)
    return Radargram(grey.round().astype(np.uint8, order="C"), top, bottom)
