"""Migrates a radar line to focus each bar's hyperbola, and tracks the top rebar mat along it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from edgedeck.scan.radar.trace_quality import Read, TraceQuality, centred, trace_chunks

_STEP_NS = 0.04
# These times after the direct wave reach down to 0.25 m of concrete.
_TIMES_NS = np.arange(8, 126) * _STEP_NS
_BAND_GHZ = (0.3, 0.9, 3.5, 5.5)  # The corner frequencies of the trapezoidal band-pass.
_SPEED_M_NS = 0.11  # Over so short an aperture, any concrete's speed focuses well enough.
_APERTURE_M, _TAPS = 0.07, 6  # To each side.
_BACKGROUND_M = 0.3  # To each side.
_CELL_M = 0.5  # A cell of this length holds a bar even at the widest spacing.
_CELLS = 7  # The mat's depth is a running median over this many cells.
# The share of the strongest layer that the top mat must reach. With gain, the bottom mat may be the
# stronger one.
_TOP_MAT = 0.6
_MATS_APART_NS = 0.8
_GATE_NS = 0.45  # To each side of the mat.

_Array = NDArray[Any]


@dataclass(frozen=True)
class Ridge:
    """Describes the top mat at each trace. The bars are the peaks of `strength`."""

    strength: _Array
    """The strength of the focused echo, which a flat layer doesn't add to."""
    time_ns: _Array
    amplitude: _Array
    """The envelope of that echo, for a bar anywhere within half a trace."""


class Migration:
    def __init__(
        self, read: Read, quality: TraceQuality, window_ns: float, traces_per_m: float
    ) -> None:
        self._read, self._quality, self._per_m = read, quality, traces_per_m
        self._step_ns = window_ns / quality.samples
        self._filter = _analytic(quality.samples, self._step_ns, quality.direct_time_ns + _TIMES_NS)
        self._reach = round(_APERTURE_M * traces_per_m)
        self._offsets = np.unique(np.linspace(0, self._reach, _TAPS + 1).round().astype(int))[1:]
        self._background = round(_BACKGROUND_M * traces_per_m)

    def ridge(self) -> Ridge:
        mat_ns, phase = self._mat()
        strength, time_ns, amplitude = np.zeros((3, len(mat_ns)), np.float32)
        for chunk, traces, echoes, live in self._chunks():
            focused = self._focused(echoes, live)
            aside = (_TIMES_NS[:, None].astype(np.float32) - mat_ns[chunk]) / _GATE_NS
            # Project onto the bars' phase, since the gaps between close bars also focus, but with
            # inverted polarity.
            lobes = (focused * phase.conjugate()).real
            row = (lobes * np.exp(-np.square(np.square(aside)) / 2))[1:-1].argmax(axis=0) + 1
            column = np.arange(len(row))
            around = [lobes[row + step, column] for step in (-1, 0, 1)]
            shift = vertex(*around)
            strength[chunk] = np.maximum(around[1] + shift * (around[2] - around[0]) / 4, 0)
            time_ns[chunk] = _TIMES_NS[row] + shift * _STEP_NS - self._drift_ns(traces)
            amplitude[chunk] = self._envelope(echoes, live, _TIMES_NS[row] + shift * _STEP_NS)
        return Ridge(strength, time_ns, amplitude)

    def _mat(self) -> tuple[_Array, np.complex64]:
        """Estimate the top mat's time at each trace, and the phase of its echoes."""
        count = len(self._quality.dead)
        cells = max(int(count / self._per_m / _CELL_M), 1)
        centres = (np.arange(cells) + 0.5) * count / cells - 0.5
        half = count / cells / 2 + 0.25 / cells  # A trace on a border belongs to both cells.
        starts, stops = np.ceil(centres - half).astype(int), (centres + half).astype(int) + 1
        best = np.zeros((cells, len(_TIMES_NS)), np.complex64)
        for chunk, _, echoes, live in self._chunks():
            focused = self._focused(echoes, live)
            size = np.abs(focused)
            for cell in np.flatnonzero((starts < chunk.stop) & (stops > chunk.start)):
                first, last = max(starts[cell] - chunk.start, 0), stops[cell] - chunk.start
                peaks = focused[np.arange(len(size)), first + size[:, first:last].argmax(axis=1)]
                best[cell] = np.where(np.abs(peaks) > np.abs(best[cell]), peaks, best[cell])

        # Take the median, since a joint or a spall is strong in one cell but bars are in all.
        size = np.abs(best)
        layers = ndimage.median_filter(size, (_CELLS, 1), mode="reflect")
        strong = _crests(layers) & (layers >= _TOP_MAT * layers.max(axis=1, keepdims=True))
        rows = np.where(strong.any(axis=1), strong.argmax(axis=1), layers.argmax(axis=1))
        height = layers[np.arange(cells), rows]
        clear = height >= 0.3 * np.quantile(height, 0.9)
        steady = ndimage.median_filter(_TIMES_NS[rows[clear]], _CELLS, mode="reflect")
        cell_ns = np.interp(centres, centres[clear], steady)

        near = np.abs(_TIMES_NS - cell_ns[:, None]) <= _GATE_NS
        total = best[np.arange(cells), (size * near).argmax(axis=1)].sum()
        mat_ns = np.interp(np.arange(count), centres, cell_ns).astype(np.float32)
        return mat_ns, np.complex64(np.exp(1j * np.angle(total)))

    def _chunks(self) -> Iterator[tuple[slice, _Array, _Array, _Array]]:
        """Yield each chunk's slice, its traces, its analytic echoes and its flags of live traces.

        The echoes are (times, N), with flat layers subtracted. The echoes and the flags extend
        beyond the chunk by the aperture on each side.
        """
        dead, margin = self._quality.dead, self._reach + self._background
        for chunk in trace_chunks(len(dead), self._quality.samples):
            wide = slice(max(chunk.start - margin, 0), min(chunk.stop + margin, len(dead)))
            beyond = (margin - chunk.start + wide.start, margin + chunk.stop - wide.stop)
            traces = centred(self._read(wide))
            live = np.pad(~dead[wide], beyond).astype(np.float32)
            image = np.pad((traces @ self._filter).view(np.complex64).T, ((0, 0), beyond))
            image = np.multiply(image, live, order="C")
            share = np.maximum(self._running_mean(live[None]), 1e-6)
            flat = self._running_mean(image.view(np.float32).reshape(*image.shape, 2))
            image -= flat.view(np.complex64)[..., 0] * (live / share)
            kept = slice(self._background, -self._background)
            chunk_traces = traces[chunk.start - wide.start : chunk.stop - wide.start]
            yield chunk, chunk_traces, image[:, kept], live[kept]

    def _running_mean(self, image: _Array) -> _Array:
        return cv2.blur(image, (2 * self._background + 1, 1))

    def _beside(self, values: _Array, offset: int) -> _Array:
        """Return, for each of a chunk's traces, the values `offset` traces further along."""
        return values[..., self._reach + offset : values.shape[-1] - self._reach + offset]

    def _weight(self, live: _Array) -> _Array:
        """Return the factor that turns a sum over the aperture into a mean over its live traces."""
        count = sum(self._beside(live, offset) for offset in (0, *self._offsets, *-self._offsets))
        return np.asarray(self._beside(live, 0) / np.maximum(count, 1), np.float32)

    def _flank(self, time_ns: _Array, offset: float) -> _Array:
        """Return the fractional row of a hyperbola at `offset` traces from its apex."""
        later = np.hypot(time_ns, 2 * offset / self._per_m / _SPEED_M_NS)
        return np.asarray((later - _TIMES_NS[0]) / _STEP_NS).clip(0, len(_TIMES_NS) - 1.001)

    def _focused(self, echoes: _Array, live: _Array) -> _Array:
        """Average the echoes along the hyperbola whose apex is at each point."""
        total = self._beside(echoes, 0).copy()
        for offset in self._offsets:
            pair = self._beside(echoes, -offset) + self._beside(echoes, offset)
            total += pair[self._flank(_TIMES_NS, offset).round().astype(int)]
        return np.asarray(total * self._weight(live))

    def _envelope(self, echoes: _Array, live: _Array, time_ns: _Array) -> _Array:
        """Compute the envelope of the focused echo at the given time under each trace.

        A focused bar can be narrower than a trace, so apexes between traces are also tried.
        """
        column, totals = np.arange(len(time_ns)), np.zeros((3, len(time_ns)), np.complex64)
        for total, apex in zip(totals, (-1 / 3, 0, 1 / 3), strict=True):
            for offset in (0, *self._offsets, *-self._offsets):
                place, flank = self._flank(time_ns, offset - apex), self._beside(echoes, offset)
                row = place.astype(int)
                early, late = flank[row, column], flank[row + 1, column]
                total += early + (place - row) * (late - early)
        return np.asarray(np.abs(totals).max(axis=0) * self._weight(live))

    def _drift_ns(self, traces: _Array) -> _Array:
        """Measure the delay of each trace's direct wave relative to that of the whole line."""
        line, reach = self._quality.direct_time_ns / self._step_ns, round(0.2 / self._step_ns) + 1
        places = (round(line) + np.arange(-reach, reach + 1)).clip(0, traces.shape[1] - 1)
        lobe = traces[:, places] * np.sign(self._quality.direct_amplitude)
        top = lobe[:, 1:-1].argmax(axis=1) + 1
        shift = vertex(*(lobe[np.arange(len(lobe)), top + step] for step in (-1, 0, 1)))
        return np.asarray((places[top] + shift - line) * self._step_ns)


def vertex(before: _Array, at: _Array, after: _Array) -> _Array:
    """Return the offset, in samples, of the peak of the parabola through three adjacent values."""
    bend = 2 * at - before - after
    return np.asarray(((after - before) / np.where(bend > 0, 2 * bend, np.inf)).clip(-0.5, 0.5))


def _crests(layers: _Array) -> _Array:
    """Mark each mat's peak in time.

    The first row is skipped, as it may be the direct wave's tail.
    """
    crests = layers * (layers == ndimage.maximum_filter1d(layers, 5, axis=1))
    crests[:, 0] = 0
    width = 2 * round(_MATS_APART_NS / _STEP_NS) + 1
    return np.asarray((crests > 0) & (crests == ndimage.maximum_filter1d(crests, width, axis=1)))


def _analytic(samples: int, step_ns: float, times_ns: _Array) -> _Array:
    """Build the matrix that maps a trace to its band-passed analytic signal at the given times.

    Its shape is (samples, 2 * times), with real and imaginary parts in alternate columns.
    """
    ghz = np.arange(0, _BAND_GHZ[-1], 0.05)
    gain = np.interp(ghz, _BAND_GHZ, (0, 1, 1, 0)) * (ghz < 0.5 / step_ns) * 2 * 0.05 * step_ns
    recorded_ns = np.arange(samples) * step_ns
    forward = np.exp(-2j * np.pi * np.outer(recorded_ns, ghz)) * gain
    matrix = forward @ np.exp(2j * np.pi * np.outer(ghz, times_ns))
    matrix *= (np.abs(recorded_ns[:, None] - times_ns) < 4) & (times_ns <= recorded_ns[-1])
    return np.asarray(matrix.astype(np.complex64).view(np.float32))
