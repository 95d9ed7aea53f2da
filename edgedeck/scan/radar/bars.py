"""Picks the top rebar of a radar line, after ASTM D6087."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from edgedeck.scan.radar.migration import Migration, Ridge, vertex
from edgedeck.scan.radar.trace_quality import Read, TraceQuality, check_line, trace_chunks

LOWEST_GHZ = 0.6
"""The lowest usable pulse frequency. Below it, the pulse is longer than the cover is deep.

The pulse of a real 1.6 GHz antenna measures about 1 GHz.
"""

# Beyond these limits, the sampling isn't that of a rebar survey.
_COARSEST_NS, _TRACES_PER_M = 0.2, (20, 2000)
_APART_M = 0.06  # Peaks that are closer than this belong to the same bar.
_EDGE_M = 0.025  # A peak so near the line's end may be the flank of a bar beyond it.
_SPACINGS_M = (0.075, 0.6)
_STRONG = 0.65  # A share of the strongest peak within half of the widest spacing.
_FAINT, _CLEAR, _SURE = 0.15, 0.25, 0.5
"""The shares of the typical peak height that a peak must reach.

`_FAINT` makes it a bar, `_CLEAR` lets it count towards the spacing, and `_SURE` makes it a bar even
at a different depth from its neighbours.
"""
_FAINTEST = 0.005  # A share of the direct wave's amplitude.
_GAPS = 15  # The local spacing is the median of this many gaps.
_REGULAR = 0.5  # The share of gaps that must be within a fifth of the spacing.
_CROWDED = 0.62  # Of two peaks within this share of the spacing, only the stronger is kept.
_ASTRAY_NS = 0.2  # A peak further than this from the mat's time is at a different depth.
_ECHO_NS = 0.5  # Clipping within this time of a bar's echo counts as clipping of that echo.

_Array = NDArray[Any]


@dataclass(frozen=True)
class LineAnalysis:
    """Holds a line's trace quality, and its bars in trace order.

    Every field is an array, so that it can be stored in an .npz file.
    """

    dead: NDArray[np.bool_]
    clipped: NDArray[np.bool_]
    direct_time_ns: NDArray[np.float64]
    """Time zero (0-d): the time from the first sample to the direct wave's first strong lobe."""
    direct_amplitude: NDArray[np.float64]
    """That lobe's signed height (0-d), in raw units. Zero where every trace is dead."""
    bar_trace: NDArray[np.float64] = field(default_factory=lambda: np.zeros(0))
    bar_time_ns: NDArray[np.float64] = field(default_factory=lambda: np.zeros(0))
    """The two-way travel time, from time zero."""
    bar_amplitude: NDArray[np.float64] = field(default_factory=lambda: np.zeros(0))
    """The migrated hyperbola's amplitude, without flat echoes, in raw units."""
    bar_clipped: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, np.bool_))
    """Whether the echo was clipped, so that its amplitude is only a lower bound."""
    bar_inferred: NDArray[np.bool_] = field(default_factory=lambda: np.zeros(0, np.bool_))
    """Whether the bar was inferred from the spacing alone. If so, its time is interpolated."""
    pulse_ghz: NDArray[np.float64] = field(default_factory=lambda: np.zeros(()))
    ridge_time_ns: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, "f4"))
    ridge_amplitude: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, "f4"))
    """The time and amplitude that a bar would have at each trace, for picks an inspector moves."""

    def without_bars(self) -> "LineAnalysis":
        return LineAnalysis(**{k: v for k, v in vars(self).items() if not k.startswith("bar_")})


def analyse_line(
    read: Read,
    traces: int,
    window_ns: float,
    traces_per_m: float,
    limits: tuple[float, float] | None,
) -> LineAnalysis:
    """Check a line's traces, and pick its top bars.

    Args:
        read: Returns the raw traces (N, samples) for a slice of the line.
        traces: The number of traces.
        window_ns: The duration of a trace.
        traces_per_m: The number of traces per metre.
        limits: The lowest and highest raw values, at which the instrument clips, if known.

    Returns:
        The analysis. It has no bars if the antenna or the sampling can't resolve them, or if no
        regularly spaced bars are found.
    """
    quality = check_line(read, traces, window_ns, limits)
    direct = np.array(quality.direct_time_ns, float), np.array(quality.direct_amplitude, float)
    no_bars = LineAnalysis(
        quality.dead, quality.clipped, *direct, pulse_ghz=np.array(quality.pulse_ghz)
    )
    if (
        quality.pulse_ghz < LOWEST_GHZ
        or window_ns / quality.samples > _COARSEST_NS
        or not _TRACES_PER_M[0] <= traces_per_m <= _TRACES_PER_M[1]
        or traces / traces_per_m < 2 * _SPACINGS_M[0]
    ):
        return no_bars
    ridge = Migration(read, quality, window_ns, traces_per_m).ridge()
    picked, spacing = _pick(ridge, quality, traces_per_m)
    if not len(picked):
        return no_bars

    places = _refined(ridge.strength, picked, quality.dead)
    missing = _missing(places, spacing, quality.dead)
    order = np.argsort(np.concatenate([places, missing]))
    times = ridge.time_ns[picked]
    clipped = _clipped(read, quality, picked, (direct[0] + times) / window_ns, window_ns, limits)

    def merged(of_found: _Array, of_missing: _Array) -> _Array:
        return np.asarray(np.concatenate([of_found, of_missing])[order])

    remains = np.interp(missing, np.arange(traces), ridge.amplitude)
    min_amplitude = _FAINTEST * abs(quality.direct_amplitude)
    return replace(
        no_bars,
        bar_trace=merged(places, missing),
        bar_time_ns=merged(times, np.interp(missing, places, times)),
        bar_amplitude=merged(ridge.amplitude[picked], remains).clip(min_amplitude),
        bar_clipped=merged(clipped, np.zeros(len(missing), np.bool_)),
        bar_inferred=order >= len(picked),
        ridge_time_ns=ridge.time_ns.astype(np.float32),
        ridge_amplitude=ridge.amplitude.clip(min_amplitude).astype(np.float32),
    )


def _pick(ridge: Ridge, quality: TraceQuality, per_m: float) -> tuple[_Array, _Array]:
    """Return the indices of the traces over bars, and the local spacing in traces at each.

    Both arrays are empty unless the bars are regularly spaced.
    """
    none = np.zeros(0, int), np.zeros(0)
    strength = ridge.strength
    is_peak = strength == _highest(strength, _APART_M * per_m)
    is_peak &= strength > _FAINTEST * abs(quality.direct_amplitude)
    edge = max(round(_EDGE_M * per_m), 1)
    is_peak[:edge] = is_peak[-edge:] = False
    peaks = np.flatnonzero(is_peak)
    heights = strength[peaks]
    is_strong = heights >= _STRONG * _highest(strength, _SPACINGS_M[1] / 2 * per_m)[peaks]
    if is_strong.sum() < 2:
        return none
    # Weight the median by energy, so that a long stretch without bars doesn't determine it.
    ordered = np.sort(heights[is_strong]).astype(float)
    energy = np.cumsum(ordered**2)
    typical = ordered[np.searchsorted(energy, energy[-1] / 2)]
    strong = peaks[is_strong & (heights >= _CLEAR * typical)]

    gaps, middles = np.diff(strong), (strong[1:] + strong[:-1]) / 2
    possible = (gaps >= _SPACINGS_M[0] * per_m) & (gaps <= _SPACINGS_M[1] * per_m)
    gaps, middles = gaps[possible].astype(float), middles[possible]
    if not len(gaps):
        return none
    local = ndimage.median_filter(gaps, _GAPS, mode="reflect")
    if np.mean(np.abs(gaps - local) <= np.maximum(local / 5, 1)) < _REGULAR:
        return none

    spacing = np.interp(peaks, middles, local)
    # A weak peak is a bar only at the mat's depth, and with both of its flanks on the line.
    mat_ns = ndimage.median_filter(ridge.time_ns[strong], 5, mode="reflect")
    astray = np.abs(ridge.time_ns[peaks] - np.interp(peaks, strong, mat_ns)) > _ASTRAY_NS
    astray |= np.minimum(peaks, len(strength) - 1 - peaks) < _APART_M * per_m
    likely = heights >= np.where(astray, _SURE, _FAINT) * typical
    peaks, heights, spacing = peaks[likely], heights[likely], spacing[likely]

    taken, kept = np.zeros(len(strength), np.bool_), np.zeros(len(peaks), np.bool_)
    for index in np.argsort(-heights):
        peak, reach = peaks[index], int(_CROWDED * spacing[index])
        if not taken[peak]:
            kept[index] = True
            taken[max(peak - reach, 0) : peak + reach + 1] = True
    return peaks[kept], spacing[kept]


def _highest(values: _Array, reach: float) -> _Array:
    return np.asarray(ndimage.maximum_filter1d(values, 2 * round(reach) + 1))


def _refined(strength: _Array, found: _Array, dead: _Array) -> _Array:
    shift = vertex(*(strength[found + step] for step in (-1, 0, 1)))
    return np.asarray(found + shift * ~(dead[found - 1] | dead[found + 1]), float)


def _missing(places: _Array, spacing: _Array, dead: _Array) -> _Array:
    """Infer the positions of undetected bars from the spacing, out to the ends of the line."""
    steps = np.rint(np.diff(places) / ((spacing[1:] + spacing[:-1]) / 2)).astype(int)
    between = [
        np.linspace(places[gap], places[gap + 1], steps[gap] + 1)[1:-1]
        for gap in np.flatnonzero(steps > 1)
    ]
    before = np.arange(places[0], spacing[0] / 4, -spacing[0])[1:]
    after = np.arange(places[-1], len(dead) - 1 - spacing[-1] / 4, spacing[-1])[1:]
    missing = np.concatenate([before, *between, after])
    return np.asarray(missing[np.interp(missing, np.arange(len(dead)), dead) == 0])


def _clipped(
    read: Read,
    quality: TraceQuality,
    found: _Array,
    shares: _Array,
    window_ns: float,
    limits: tuple[float, float] | None,
) -> _Array:
    """Return whether each bar's echo is clipped. `shares` are its times as shares of the window."""
    clipped = np.zeros(len(found), np.bool_)
    for chunk in trace_chunks(len(quality.dead), quality.samples):
        inside = quality.clipped[found] & (found >= chunk.start) & (found < chunk.stop)
        if limits and inside.any():
            values = read(chunk)[found[inside] - chunk.start]
            aside = np.arange(quality.samples) / quality.samples - shares[inside, None]
            at_limit = (values <= limits[0]) | (values >= limits[1])
            clipped[inside] = (at_limit & (np.abs(aside) * window_ns <= _ECHO_NS)).any(axis=1)
    return clipped
