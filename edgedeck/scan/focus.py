"""Gathers each bar's hyperbola into a spot, and follows the top mat's spots along a line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from edgedeck.scan.trace_health import Health, Read, centred, spans

_STEP_NS = 0.04
_TIMES_NS = np.arange(8, 126) * _STEP_NS  # After the direct wave: down to 0.25 m of concrete.
_BAND_GHZ = (0.3, 0.9, 3.5, 5.5)  # Where the filter starts, is whole, falls, and ends.
_SPEED_M_NS = 0.11  # Over so short an aperture, any concrete's speed focuses well enough.
_APERTURE_M, _TAPS = 0.07, 6  # To each side.
_BACKGROUND_M = 0.3  # To each side.
_CELL_M = 0.5  # Holds a bar at the widest spacing.
_CELLS = 7
_TOP_MAT = 0.6  # Of the strongest layer. With gain, the bottom mat may be the stronger.
_GATE_NS = 0.45

_Array = NDArray[Any]


@dataclass(frozen=True)
class Ridge:
    """The top mat under each trace. Its bars are the peaks of `strength`."""

    strength: _Array
    """Of the focused echo, which a flat layer doesn't add to."""
    time_ns: _Array


class Focus:
    def __init__(self, read: Read, health: Health, window_ns: float, traces_per_m: float) -> None:
        self._read, self._health, self._per_m = read, health, traces_per_m
        self._step_ns = window_ns / health.samples
        self._filter = _analytic(health.samples, self._step_ns, health.direct_time_ns + _TIMES_NS)
        self._reach = round(_APERTURE_M * traces_per_m)
        self._background = round(_BACKGROUND_M * traces_per_m)

    def ridge(self) -> Ridge:
        mat_ns, phase = self._mat()
        strength, time_ns = np.zeros((2, len(mat_ns)), np.float32)
        for span, traces, focused in self._spans():
            aside = (_TIMES_NS[:, None].astype(np.float32) - mat_ns[span]) / _GATE_NS
            # With the bars' own phase, as the gaps between close bars focus too, but inverted.
            lobes = (focused * phase.conjugate()).real
            row = (lobes * np.exp(-np.square(np.square(aside)) / 2))[1:-1].argmax(axis=0) + 1
            column = np.arange(len(row))
            around = [lobes[row + step, column] for step in (-1, 0, 1)]
            shift = vertex(*around)
            strength[span] = np.maximum(around[1] + shift * (around[2] - around[0]) / 4, 0)
            time_ns[span] = _TIMES_NS[row] + shift * _STEP_NS - self._drift_ns(traces)
        return Ridge(strength, time_ns)

    def _mat(self) -> tuple[_Array, np.complex64]:
        """The top mat's time under each trace, and the phase of its echoes."""
        count = len(self._health.dead)
        cells = max(int(count / self._per_m / _CELL_M), 1)
        centres = (np.arange(cells) + 0.5) * count / cells - 0.5
        half = count / cells / 2 + 0.25 / cells  # A trace on a border belongs to both cells.
        starts, stops = np.ceil(centres - half).astype(int), (centres + half).astype(int) + 1
        best = np.zeros((cells, len(_TIMES_NS)), np.complex64)
        for span, _, focused in self._spans():
            size = np.abs(focused)
            for cell in np.flatnonzero((starts < span.stop) & (stops > span.start)):
                first, last = max(starts[cell] - span.start, 0), stops[cell] - span.start
                found = focused[np.arange(len(size)), first + size[:, first:last].argmax(axis=1)]
                best[cell] = np.where(np.abs(found) > np.abs(best[cell]), found, best[cell])

        # The median, as a joint or a spall is strong in one cell and bars are in all.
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

    def _spans(self) -> Iterator[tuple[slice, _Array, _Array]]:
        """Each span's traces (N, samples), and its focused analytic image (times, N)."""
        dead, margin = self._health.dead, self._reach + self._background
        for span in spans(len(dead), self._health.samples):
            wide = slice(max(span.start - margin, 0), min(span.stop + margin, len(dead)))
            inner = slice(span.start - wide.start, span.stop - wide.start)
            traces = centred(self._read(wide))
            traces[dead[wide]] = 0
            plain = np.ascontiguousarray((traces @ self._filter).view(np.complex64).T)
            focused = self._focused(plain, (~dead[wide]).astype(np.float32)[None])
            yield span, traces[inner], focused[:, inner]

    def _focused(self, plain: _Array, live: _Array) -> _Array:
        """The mean along a hyperbola from each point, after the flat layers are taken away."""
        box = (2 * self._background + 1, 1)
        pairs = plain.view(np.float32).reshape(*plain.shape, 2)
        flat = cv2.blur(pairs, box, borderType=cv2.BORDER_CONSTANT).view(np.complex64)[..., 0]
        share = cv2.blur(live, box, borderType=cv2.BORDER_CONSTANT)
        echoes = plain * live - flat * (live / np.maximum(share, 1e-6))

        total, weight = echoes.copy(), live.copy()
        for offset in np.unique(np.linspace(0, self._reach, _TAPS + 1).round().astype(int))[1:]:
            later = np.hypot(_TIMES_NS, 2 * offset / self._per_m / _SPEED_M_NS) - _TIMES_NS[0]
            flank = echoes.take((later / _STEP_NS).round().astype(int), axis=0, mode="clip")
            for summed, part in ((total, flank), (weight, live)):
                summed[:, offset:] += part[:, :-offset]
                summed[:, :-offset] += part[:, offset:]
        return np.asarray(total * (live / np.maximum(weight, 1)))

    def _drift_ns(self, traces: _Array) -> _Array:
        """How much later than the line's each trace's own direct wave comes."""
        usual, reach = self._health.direct_time_ns / self._step_ns, round(0.2 / self._step_ns) + 1
        places = (round(usual) + np.arange(-reach, reach + 1)).clip(0, traces.shape[1] - 1)
        lobe = traces[:, places] * np.sign(self._health.direct_amplitude)
        top = lobe[:, 1:-1].argmax(axis=1) + 1
        shift = vertex(*(lobe[np.arange(len(lobe)), top + step] for step in (-1, 0, 1)))
        return np.asarray((places[top] + shift - usual) * self._step_ns)


def vertex(before: _Array, at: _Array, after: _Array) -> _Array:
    """How far from the middle value the top of a parabola through the three lies, in steps."""
    bend = 2 * at - before - after
    return np.asarray(((after - before) / np.where(bend > 0, 2 * bend, np.inf)).clip(-0.5, 0.5))


def _crests(layers: _Array) -> _Array:
    """Maxima in time, but for the first row, which may be the direct wave's tail."""
    crests = layers == ndimage.maximum_filter1d(layers, 5, axis=1)
    crests[:, 0] = False
    return np.asarray(crests)


def _analytic(samples: int, step_ns: float, times_ns: _Array) -> _Array:
    """A matrix from a trace to its band-passed analytic signal at these times, in pairs."""
    ghz = np.arange(0, _BAND_GHZ[-1], 0.05)
    gain = np.interp(ghz, _BAND_GHZ, (0, 1, 1, 0)) * (ghz < 0.5 / step_ns) * 2 * 0.05 * step_ns
    recorded_ns = np.arange(samples) * step_ns
    forward = np.exp(-2j * np.pi * np.outer(recorded_ns, ghz)) * gain
    matrix = forward @ np.exp(2j * np.pi * np.outer(ghz, times_ns))
    matrix *= (np.abs(recorded_ns[:, None] - times_ns) < 4) & (times_ns <= recorded_ns[-1])
    return np.asarray(matrix.astype(np.complex64).view(np.float32))
