"""Computes depth-corrected attenuation and concrete cover from the picked bars."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.radar.bars import LineAnalysis

_LIGHT_M_NS = 0.2998
_SOUND = 0.9  # The quantile that stands for sound concrete.
_SUSPECT_DB = 6
_BARS_PER_BIN, _MIN_BINS, _MAX_BINS = 20, 3, 12
_SPREAD_NS = 0.15  # If the bins' times span less than this, no trend is fitted.
_SLOPES_DB_NS = (-12.0, 0.0)
"""Salt both delays and weakens an echo, so a steeper trend would explain the damage away."""


class SoundLevel(NamedTuple):
    """Models the echo level of a bar in sound concrete as a linear function of its travel time."""

    db: float
    slope_db_ns: float

    @classmethod
    def of(cls, lines: Sequence[LineAnalysis], gains_db: Sequence[float]) -> "SoundLevel":
        gains = zip(lines, gains_db, strict=True)
        levels = [20 * np.log10(line.bar_amplitude) + gain for line, gain in gains]
        if not sum(map(len, levels)):
            return cls(0, 0)
        has_echo = ~np.concatenate([line.bar_inferred for line in lines])
        time_ns = np.concatenate([line.bar_time_ns for line in lines])[has_echo]
        level = np.concatenate(levels)[has_echo]
        # Fit again without the suspect bars, whose late echoes would steepen the trend.
        detrended = level - _slope(time_ns, level) * time_ns
        unsuspected = detrended > np.quantile(detrended, _SOUND) - _SUSPECT_DB
        slope = _slope(time_ns[unsuspected], level[unsuspected])
        return cls(float(np.quantile(level - slope * time_ns, _SOUND)), slope)

    def under(self, amplitude: NDArray[Any], time_ns: NDArray[Any]) -> NDArray[np.float64]:
        """Return the level of each echo relative to sound concrete, in dB. Weaker is negative."""
        return np.asarray(20 * np.log10(amplitude) - self.slope_db_ns * time_ns - self.db)


def cover_m(time_ns: NDArray[Any], permittivity: float) -> NDArray[np.float64]:
    """Convert two-way travel times to depths below the surface, including any overlay."""
    return np.asarray(time_ns * _LIGHT_M_NS / np.sqrt(permittivity) / 2)


def _slope(time_ns: NDArray[Any], level: NDArray[Any]) -> float:
    """Fit the sound level's slope against time in dB/ns, or return 0 if no trend is visible."""
    count = min(len(level) // _BARS_PER_BIN, _MAX_BINS)
    if count < _MIN_BINS:
        return 0
    bins = np.array_split(np.argsort(time_ns), count)
    times = np.array([np.median(time_ns[members]) for members in bins])
    sound = np.array([np.quantile(level[members], _SOUND) for members in bins])
    if np.ptp(times) < _SPREAD_NS:
        return 0
    # Use the Theil-Sen estimate, which is robust, as the latest bins may all be damaged concrete.
    # Importing SciPy's would add a second to every scan.
    rise, run = np.subtract.outer(sound, sound), np.subtract.outer(times, times)
    return float(np.clip(np.median(rise[run > 0] / run[run > 0]), *_SLOPES_DB_NS))
