"""Renders a radar line as a greyscale image, over which its picks are drawn."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.radar.bars import LineAnalysis
from edgedeck.scan.radar.trace_quality import Read, centred, trace_chunks

_TIMES_NS = (-0.5, 5.5)
_ROWS, _COLUMNS, _COLUMNS_PER_M = 200, (1200, 30_000), 60
_DECK_WINDOW_NS = 100
_WHITE = 1.25  # The amplitude that is drawn white, as a multiple of the direct wave's.


@dataclass(frozen=True)
class Radargram:
    """Holds a B-scan image. Trace `t` of `n` lies at (t + 0.5) / n of the width; mid-grey is 0."""

    picture: NDArray[np.uint8]
    top_ns: float
    bottom_ns: float
    """The times of the image's top and bottom edges, measured from the direct wave."""


def radargram(
    read: Read, traces: int, window_ns: float, line: LineAnalysis, length_m: float = 0
) -> Radargram:
    """Render a line's radargram. Each column is the mean of the traces that fall in it.

    Args:
        read: Returns the raw traces (N, samples) for a slice of the line.
        traces: The number of traces.
        window_ns: The duration of a trace.
        line: The line's analysis, whose direct wave sets time zero and the contrast.
        length_m: The line's length, which sets the image's width.
    """
    width = min(int(np.clip(_COLUMNS_PER_M * length_m, *_COLUMNS)), traces)
    samples = read(slice(0, 1)).shape[1]
    sums, counts = np.zeros((width, samples), np.float32), np.zeros((width, 1), np.float32)
    for chunk in trace_chunks(traces, samples):
        columns = (2 * np.arange(chunk.start, chunk.stop) + 1) * width // (2 * traces)
        each, starts, sizes = np.unique(columns, return_index=True, return_counts=True)
        sums[each] += np.add.reduceat(centred(read(chunk)), starts)
        counts[each, 0] += sizes

    top, bottom = _TIMES_NS
    if window_ns > _DECK_WINDOW_NS:  # This isn't a deck antenna, so show the whole time window.
        top, bottom = -float(line.direct_time_ns), window_ns - float(line.direct_time_ns)
    times = line.direct_time_ns + top + (np.arange(_ROWS) + 0.5) * (bottom - top) / _ROWS
    places = times * samples / window_ns
    values = np.array([np.interp(places, range(samples), each, 0, 0) for each in sums / counts]).T
    grey = 128 + 127 * (values / (_WHITE * abs(float(line.direct_amplitude)) or 1)).clip(-1, 1)
    return Radargram(grey.round().astype(np.uint8, order="C"), top, bottom)
