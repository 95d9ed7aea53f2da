"""What the picked bars say of a deck: depth-corrected attenuation, and cover."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.radar.bars import LineAnalysis

_LIGHT_M_NS = 0.2998
_SOUND = 0.9  # The quantile that stands for sound concrete.
_SUSPECT_DB = 6
_BARS_A_BIN, _MIN_BINS, _MAX_BINS = 20, 3, 12
_SPREAD_NS = 0.15  # Less than this between the bins' depths shows no trend.
_SLOPES_DB_NS = (-12.0, 0.0)
"""Salt both delays and weakens an echo, so a steeper trend would explain the damage away."""


def attenuation_db(
    lines: Sequence[LineAnalysis], gains_db: Sequence[float] = ()
) -> list[NDArray[np.float64]]:
    """The levels of each line's bars: 0 is sound concrete at that depth, and below is weaker.

    The lines share one reference, so they must be of one deck and antenna. `gains_db` brings
    each to one gain.
    """
    gains = gains_db or [0] * len(lines)
    sound = SoundLevel.of(lines, gains)
    pairs = zip(lines, gains, strict=True)
    return [sound.under(line.bar_amplitude, line.bar_time_ns) + gain for line, gain in pairs]


class SoundLevel(NamedTuple):
    """The echo of a bar in this deck's sound concrete, as a line against its time."""

    db: float
    slope_db_ns: float

    @classmethod
    def of(cls, lines: Sequence[LineAnalysis], gains_db: Sequence[float]) -> "SoundLevel":
        gains = zip(lines, gains_db, strict=True)
        levels = [20 * np.log10(line.bar_amplitude) + gain for line, gain in gains]
        if not sum(map(len, levels)):
            return cls(0, 0)
        found = ~np.concatenate([line.bar_inferred for line in lines])
        time_ns = np.concatenate([line.bar_time_ns for line in lines])[found]
        level = np.concatenate(levels)[found]
        # Fitted again without the suspect bars, which come late and would steepen the trend.
        first = level - _slope(time_ns, level) * time_ns
        unsuspected = first > np.quantile(first, _SOUND) - _SUSPECT_DB
        slope = _slope(time_ns[unsuspected], level[unsuspected])
        return cls(float(np.quantile(level - slope * time_ns, _SOUND)), slope)

    def under(self, amplitude: NDArray[Any], time_ns: NDArray[Any]) -> NDArray[np.float64]:
        """The decibels from it to these echoes."""
        return np.asarray(20 * np.log10(amplitude) - self.slope_db_ns * time_ns - self.db)


def cover_m(time_ns: NDArray[Any], permittivity: float) -> NDArray[np.float64]:
    """Each bar's depth under the surface, any overlay included."""
    return np.asarray(time_ns * _LIGHT_M_NS / np.sqrt(permittivity) / 2)


def _slope(time_ns: NDArray[Any], level: NDArray[Any]) -> float:
    """The trend of the sound level against time, in dB a nanosecond. Zero where none shows."""
    count = min(len(level) // _BARS_A_BIN, _MAX_BINS)
    if count < _MIN_BINS:
        return 0
    bins = np.array_split(np.argsort(time_ns), count)
    times = np.array([np.median(time_ns[each]) for each in bins])
    sound = np.array([np.quantile(level[each], _SOUND) for each in bins])
    if np.ptp(times) < _SPREAD_NS:
        return 0
    from scipy.stats import theilslopes  # Robust, as the latest bins may all be damaged concrete.

    return float(np.clip(theilslopes(sound, times).slope, *_SLOPES_DB_NS))
