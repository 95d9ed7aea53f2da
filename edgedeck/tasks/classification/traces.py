"""Preprocesses ground-penetrating radar traces, the same for training and in the field."""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.radar.direct_wave import HEADER_SAMPLES, first_peak
from edgedeck.store.spec import DeckPreprocessing

_REFERENCE_TRACES = 2048
_LENGTHS = (64, 16_384)
_WINDOWS_NS = (4.0, 100.0)
_COARSEST_NS = 0.2


def check_traces(traces: NDArray[Any], window_ns: float, field: str) -> None:
    """Refuses a shape, type or window that can't be a deck survey's. Reads no values."""
    if traces.ndim != 2 or not len(traces) or not _LENGTHS[0] <= traces.shape[1] <= _LENGTHS[1]:
        raise EdgedeckError(
            f"{field} has shape {traces.shape}. It must be (traces, samples), with "
            f"{_LENGTHS[0]} to {_LENGTHS[1]:,} samples, such as (300, 512)."
        )
    if traces.dtype.kind not in "iuf":
        raise EdgedeckError(f"{field} is {traces.dtype}. It must be integers or floats.")
    if not _WINDOWS_NS[0] <= window_ns <= min(_WINDOWS_NS[1], _COARSEST_NS * traces.shape[1]):
        raise EdgedeckError(
            f"{field} has a window_ns of {window_ns:g}. It must be a whole trace's time in "
            f"nanoseconds, such as 12: from {_WINDOWS_NS[0]:g} to {_WINDOWS_NS[1]:g}, and at "
            f"most {_COARSEST_NS} a sample."
        )


def reference_rows(count: int) -> slice:
    """Enough of a line's traces, evenly spaced, to find its direct wave on."""
    return slice(None, None, -(-count // _REFERENCE_TRACES))


@dataclass(frozen=True)
class DirectWave:
    """A line's or deck's one reference for time, amplitude and polarity.

    The direct wave hasn't been through the cover, so weak echoes stay weak beside it.
    """

    settings: DeckPreprocessing
    step_ns: float
    time_ns: float
    amplitude: float
    shape: NDArray[np.float32] | float = 0
    """The early part of the aligned median trace."""
    median: NDArray[np.float32] | None = None
    """All of it, unless every trace is flat."""

    @classmethod
    def of(
        cls, traces: NDArray[Any], window_ns: float, settings: DeckPreprocessing, field: str
    ) -> "DirectWave":
        """Finds it on the median trace, in which the bars' echoes cancel."""
        step = window_ns / traces.shape[1]
        some = _centred(traces, field)
        alive = some[np.ptp(some, axis=1) > 0]
        # Sorting along the last axis is several times faster than np.median.
        ordered = np.sort(alive.T.copy())
        middle = ordered[:, (len(alive) - 1) // 2 : len(alive) // 2 + 1]
        if not middle.any():
            return cls(settings, step, settings.lead_ns, 1)
        median = middle.mean(axis=1)
        wave = cls(settings, step, *first_peak(median - np.median(median), step))
        aligned = wave.aligned(median[None], field)
        return replace(wave, shape=aligned * settings.early_share, median=aligned[0])

    def aligned(self, traces: NDArray[Any], field: str) -> NDArray[np.float32]:
        """The traces resampled to our window, less the direct wave. Flat ones stay flat."""
        values, settings = _centred(traces, field), self.settings
        stretch = settings.window_ns / settings.samples / self.step_ns
        if stretch > 2:  # Or noise would fold into the band.
            values = np.asarray(cv2.blur(values, (int(stretch) | 1, 1)), np.float32)
        start = (self.time_ns - settings.lead_ns) / self.step_ns
        places = start + stretch * np.arange(settings.samples)
        recorded = (places >= 0) & (places <= values.shape[1] - 1)
        before = np.floor(places).astype(int)
        result = np.zeros((len(values), settings.samples), np.float32)
        for tap, weights in enumerate(_cubic((places - before).astype(np.float32)), start=-1):
            result += values.take(before + tap, axis=1, mode="clip") * (weights * recorded)
        # The offset again, now over a time that doesn't depend on the recording's window.
        result -= result.sum(axis=1, keepdims=True) / recorded.sum() * recorded
        result *= settings.gain / self.amplitude
        result -= self.shape * (np.ptp(values, axis=1, keepdims=True) > 0)
        return np.asarray(result.clip(-8, 8), np.float32)


def _centred(traces: NDArray[Any], field: str) -> NDArray[np.float32]:
    values = traces.astype(np.float64, order="C")
    values[:, :HEADER_SAMPLES] = values[:, HEADER_SAMPLES, None]
    if not (np.abs(values) < 1e30).all():
        raise EdgedeckError(f"{field} holds NaN or infinity. Remove those traces, or zero them.")
    values -= values.mean(axis=1, keepdims=True)
    return values.astype(np.float32)


def _cubic(fraction: NDArray[np.float32]) -> list[NDArray[Any]]:
    """Lagrange's weights for the four samples around each place."""
    a, b, c, d = fraction + 1, fraction, fraction - 1, fraction - 2
    return [-b * c * d / 6, a * c * d / 2, -a * b * d / 2, a * b * c / 6]
