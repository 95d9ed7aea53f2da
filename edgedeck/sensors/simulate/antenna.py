"""What a real instrument does to ideal traces: a lower band, ringing, fading, clipping, jitter."""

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
    """An antenna with its recorder. Each figure is drawn evenly from its range.

    A range that reaches below zero leaves that effect out for some. Sizes are of the direct wave.
    """

    period_ns: float = between(0.1, 1.15)  # Of the frequency at which the band falls to a third.
    roll_off: float = between(1.5, 3.5)
    tilt: float = between(-0.8, 0.8)  # The power of the frequency that favours the low end.
    phase: float = between(-1.6, 1.6)
    rebound: float = between(-0.35, 0.35)  # Each echo comes again, from the housing.
    rebound_ns: float = between(0.5, 1.6)
    ringing: float = between(-0.15, 0.45)  # A dying tone that is the same in every trace.
    ringing_ghz: float = between(0.6, 1.6)
    ringing_ns: float = between(0.4, 2)
    fading_db_ns: float = between(-1.5, 6.5)  # Below zero, the operator's gain outweighs it.
    gain_curve_db: float = between(-2, 3)
    clipping: float = between(0.9, 4)
    jitter_ns: float = between(-0.01, 0.025)
    drift_ns: float = between(-0.02, 0.035)
    contact: float = between(0, 0.06)
    noise: float = between(-0.01, 0.02)

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Antenna":
        return cls(*(rng.uniform(*each.metadata["range"]) for each in fields(cls)))

    def record(
        self, traces: NDArray[Any], window_ns: float, rng: np.random.Generator
    ) -> NDArray[np.float32]:
        """Neighbouring traces (N, samples) around zero, as this instrument would store them."""
        count, samples = traces.shape
        step = window_ns / samples
        ghz = np.fft.rfftfreq(2 * samples, step)
        jitter_ns = max(self.jitter_ns, 0) * rng.standard_normal(count)
        late_ns = jitter_ns + max(self.drift_ns, 0) * _slow(count, rng)
        spectra = np.fft.rfft(traces, 2 * samples) * self._response(ghz)
        values = np.fft.irfft(spectra * np.exp(-2j * np.pi * np.outer(late_ns, ghz)))[:, :samples]
        start_ns, height = first_peak(np.median(values, axis=0), step)
        values /= abs(height)

        since = (np.arange(samples) * step - start_ns).clip(0)
        tone = np.sin(2 * np.pi * self.ringing_ghz * since + rng.uniform(0, 2 * np.pi))
        swell = since / self.ringing_ns * np.exp(1 - since / self.ringing_ns)
        values += max(self.ringing, 0) * tone * swell * since.clip(max=1)
        knots = max(self.gain_curve_db, 0) * rng.uniform(-1, 1, len(_GAIN_KNOTS_NS))
        decibels = np.interp(since, _GAIN_KNOTS_NS, knots - knots[0])
        values *= 10 ** ((decibels - self.fading_db_ns * (since - 0.3).clip(0, 6)) / 20)
        values *= 1 + self.contact * (rng.standard_normal(count) / 2 + _slow(count, rng))[:, None]
        hiss = gaussian_filter1d(rng.standard_normal(values.shape), rng.uniform(0.1, 3))
        values += max(self.noise, 0) * hiss / hiss.std()
        return np.asarray(values.clip(-self.clipping, self.clipping), np.float32)

    def _response(self, ghz: NDArray[Any]) -> NDArray[Any]:
        band = np.exp(-((ghz * self.period_ns) ** self.roll_off))
        band *= np.maximum(ghz, 0.3) ** -max(self.tilt, 0) * (ghz > 0)
        again = 1 + self.rebound * np.exp(-2j * np.pi * ghz * self.rebound_ns)
        return np.asarray(band * again * np.exp(1j * self.phase))


def _slow(count: int, rng: np.random.Generator) -> NDArray[np.float64]:
    """Noise of about unit spread that changes over a dozen traces."""
    knots = rng.standard_normal(count // _DRIFT_TRACES + 2)
    return np.interp(np.arange(count) / _DRIFT_TRACES, range(len(knots)), knots)
