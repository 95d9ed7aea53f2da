"""Measure the direct wave, which runs from transmitter to receiver and defines time zero."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

HEADER_SAMPLES: Final = 2
"""The number of samples at the start of a trace that GSSI uses for a counter and a mark."""

# A lobe's width at half height, in periods: between a Ricker wavelet's 0.28 and a sine's 1/3.
_WIDTH_PERIODS = 0.3
_ONSET = 0.2
_STRONG = 0.75
_FIRST_LOBES_NS, _LOBE_NS = 0.5, 0.14


def pulse_ghz(median: NDArray[Any], step: float) -> float:
    """Estimate the antenna's frequency from the half-height width of the first strong lobe.

    Args:
        median: The median trace (samples,), centred on zero.
        step: The sample interval in ns.

    Returns:
        The frequency in GHz, or 0 if the trace has no lobe.
    """
    size = np.abs(median)
    start = int(np.argmax(size >= _STRONG * size.max()))
    lobe = median * np.sign(median[start])
    after = start + int(np.argmax(np.append(lobe[start:], 0) <= 0))
    half = lobe[start:after].max(initial=0) / 2
    below = np.flatnonzero(np.pad(lobe, 1) < half)
    width = below[below > start + 1].min() - below[below <= start].max() - 1 if half else 0
    return float(_WIDTH_PERIODS / (width * step)) if width else 0


def first_peak(median: NDArray[Any], step: float) -> tuple[float, float]:
    """Locate the first strong lobe of the direct wave.

    Args:
        median: The median trace (samples,), centred on zero.
        step: The sample interval in ns.

    Returns:
        The peak's time in ns, and its signed amplitude. An amplitude of 0 is returned as 1, so that
        it is safe to divide by.
    """
    size = np.abs(median)
    onset = int(np.argmax(size >= _ONSET * size.max()))
    first = size[onset : onset + round(_FIRST_LOBES_NS / step) + 1]
    # Real antennas emit two lobes of nearly equal size. Take the first, because the second overlaps
    # the rebar echoes.
    rise = int(np.argmax(first >= _STRONG * first.max()))
    peak = onset + rise + int(first[rise : rise + round(_LOBE_NS / step) + 1].argmax())
    # Fit a parabola to the peak, so that noise and sampling don't shift the result.
    reach = max(round(0.05 / step), 1)
    around = np.arange(max(peak - reach, 0), min(peak + reach + 1, len(median)))
    if len(around) < 3:
        return peak * step, float(median[peak]) or 1
    curve = np.polyfit(around - peak, median[around], 2)
    top = np.clip(-curve[1] / (2 * curve[0]), -reach, reach) if curve[0] else 0
    return float((peak + top) * step), float(np.polyval(curve, top)) or 1
