"""Preprocesses ground-penetrating radar traces, identically for training and inference.

A whole line shares one amplitude scale, because normalizing each trace would remove the
attenuation, which is the signal. The median trace is subtracted only near the start. There the
direct wave would mask a shallow echo, but subtracting all of it would hide a line that is
delaminated throughout.
"""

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
    """Check that the shape, dtype and time window fit a deck survey, without reading any values.

    Args:
        traces: Raw traces (N, samples).
        window_ns: The duration of a trace, in nanoseconds.
        field: The name of the array in error messages.

    Raises:
        EdgedeckError: If the shape, dtype or window is implausible.
    """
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
    """Select enough evenly spaced traces of a line to estimate its direct wave."""
    return slice(None, None, -(-count // _REFERENCE_TRACES))


@dataclass(frozen=True)
class DirectWave:
    """The direct wave of a line or deck, which is the reference for time, amplitude and polarity.

    It hasn't passed through the concrete cover, so normalizing by it keeps weak echoes weak.
    """

    settings: DeckPreprocessing
    step_ns: float
    time_ns: float
    amplitude: float
    shape: NDArray[np.float32] | float = 0
    """The early part of the aligned median trace."""
    median: NDArray[np.float32] | None = None
    """The whole aligned median trace, or None if every trace is flat."""

    @classmethod
    def of(
        cls, traces: NDArray[Any], window_ns: float, settings: DeckPreprocessing, field: str
    ) -> "DirectWave":
        """Locate the direct wave on the median trace, in which the rebar echoes cancel out."""
        step = window_ns / traces.shape[1]
        centred = _centred(traces, field)
        alive = centred[np.ptp(centred, axis=1) > 0]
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
        """Resample and scale traces to the model's time window, and subtract the direct wave.

        Args:
            traces: Raw traces (N, raw samples).
            field: The name of the array in error messages.

        Returns:
            Traces (N, settings.samples), clipped to [-8, 8]. Flat traces stay flat.

        Raises:
            EdgedeckError: If a trace holds NaN or infinity.
        """
        values, settings = _centred(traces, field), self.settings
        stretch = settings.window_ns / settings.samples / self.step_ns
        if stretch > 2:  # Low-pass filter first, so that noise doesn't alias into the signal band.
            values = np.asarray(cv2.blur(values, (int(stretch) | 1, 1)), np.float32)
        start = (self.time_ns - settings.lead_ns) / self.step_ns
        places = start + stretch * np.arange(settings.samples)
        recorded = (places >= 0) & (places <= values.shape[1] - 1)
        before = np.floor(places).astype(int)
        result = np.zeros((len(values), settings.samples), np.float32)
        for tap, weights in enumerate(_cubic((places - before).astype(np.float32)), start=-1):
            result += values.take(before + tap, axis=1, mode="clip") * (weights * recorded)
        # Remove the DC offset again, over an interval that doesn't depend on the recording window.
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
    """Return the cubic Lagrange interpolation weights of the four samples around each position."""
    a, b, c, d = fraction + 1, fraction, fraction - 1, fraction - 2
    return [-b * c * d / 6, a * c * d / 2, -a * b * d / 2, a * b * c / 6]
