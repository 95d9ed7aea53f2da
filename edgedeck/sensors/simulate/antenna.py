"""Simulate an instrument's distortions: band limiting, ringing, fading, clipping and jitter."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from edgedeck.sensors.radar.direct_wave import first_peak
from edgedeck.sensors.simulate.deck import between

_GAIN_KNOTS_NS = (0.5, 2, 4, 8)
_DRIFT_TRACES = 12


@dataclass(frozen=True)
class Antenna:
    """An antenna and its recorder. Each parameter is drawn uniformly from its range.

    A negative draw turns off tilt, ringing, the gain curve, jitter, drift or noise. Amplitudes are
    relative to the direct wave.
    """

    # The period of the frequency at which the response falls to about a third.
    period_ns: float = between(0.1, 1.15)
    roll_off: float = between(1.5, 3.5)
    tilt: float = between(-0.8, 0.8)  # The exponent of a tilt towards low frequencies.
    phase: float = between(-1.6, 1.6)
    rebound: float = between(-0.35, 0.35)  # The housing reflects a copy of each echo.
    rebound_ns: float = between(0.5, 1.6)
    ringing: float = between(-0.15, 0.45)  # A decaying tone, the same in every trace.
    ringing_ghz: float = between(0.6, 1.6)
    ringing_ns: float = between(0.4, 2)
    # Negative when the operator's gain outweighs the fading.
    fading_db_ns: float = between(-1.5, 6.5)
    gain_curve_db: float = between(-2, 3)
    clipping: float = between(0.9, 4)
    jitter_ns: float = between(-0.01, 0.025)
    drift_ns: float = between(-0.02, 0.035)
    contact: float = between(0, 0.06)
    noise: float = between(-0.01, 0.02)

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Antenna":
        return cls(*(rng.uniform(*parameter.metadata["range"]) for parameter in fields(cls)))

    def record(
        self, traces: NDArray[Any], window_ns: float, rng: np.random.Generator
    ) -> NDArray[np.float32]:
        """Distort ideal traces as this instrument would.

        Args:
            traces: Consecutive traces (N, samples), centred on zero.
            window_ns: The duration of a trace.
            rng: The random generator.

        Returns:
            The distorted traces (N, samples), scaled so that the direct wave's peak is about 1.
        """
        count, samples = traces.shape
        step = window_ns / samples
        ghz = np.fft.rfftfreq(2 * samples, step)
        jitter_ns = max(self.jitter_ns, 0) * rng.standard_normal(count)
        late_ns = jitter_ns + max(self.drift_ns, 0) * _drift(count, rng)
        spectra = np.fft.rfft(traces, 2 * samples) * self._response(ghz)
        values = np.fft.irfft(spectra * np.exp(-2j * np.pi * np.outer(late_ns, ghz)))[:, :samples]
        start_ns, height = first_peak(np.median(values, axis=0), step)
        values /= abs(height)

        elapsed_ns = (np.arange(samples) * step - start_ns).clip(0)
        tone = np.sin(2 * np.pi * self.ringing_ghz * elapsed_ns + rng.uniform(0, 2 * np.pi))
        swell = elapsed_ns / self.ringing_ns * np.exp(1 - elapsed_ns / self.ringing_ns)
        values += max(self.ringing, 0) * tone * swell * elapsed_ns.clip(max=1)
        knots = max(self.gain_curve_db, 0) * rng.uniform(-1, 1, len(_GAIN_KNOTS_NS))
        decibels = np.interp(elapsed_ns, _GAIN_KNOTS_NS, knots - knots[0])
        values *= 10 ** ((decibels - self.fading_db_ns * (elapsed_ns - 0.3).clip(0, 6)) / 20)
        values *= 1 + self.contact * (rng.standard_normal(count) / 2 + _drift(count, rng))[:, None]
        hiss = gaussian_filter1d(rng.standard_normal(values.shape), rng.uniform(0.1, 3))
        values += max(self.noise, 0) * hiss / hiss.std()
        return np.asarray(values.clip(-self.clipping, self.clipping), np.float32)

    def _response(self, ghz: NDArray[Any]) -> NDArray[Any]:
        band = np.exp(-((ghz * self.period_ns) ** self.roll_off))
        band *= np.maximum(ghz, 0.3) ** -max(self.tilt, 0) * (ghz > 0)
        rebound = 1 + self.rebound * np.exp(-2j * np.pi * ghz * self.rebound_ns)
        return np.asarray(band * rebound * np.exp(1j * self.phase))


def _drift(count: int, rng: np.random.Generator) -> NDArray[np.float64]:
    """Draw noise with a standard deviation near 1 that varies over about a dozen traces."""
    knots = rng.standard_normal(count // _DRIFT_TRACES + 2)
    return np.interp(np.arange(count) / _DRIFT_TRACES, range(len(knots)), knots)
