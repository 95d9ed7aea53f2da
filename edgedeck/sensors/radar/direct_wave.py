"""The wave that runs straight from antenna to antenna, which gives a trace its time zero."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

HEADER_SAMPLES: Final = 2
"""The samples at a trace's start, where GSSI instruments keep a counter and a mark."""

_WIDTH_PERIODS = 0.3  # Between the 0.28 of Ricker's wavelet and the third of a sine.
_ONSET = 0.2
_STRONG = 0.75
_FIRST_LOBES_NS, _LOBE_NS = 0.5, 0.14


def pulse_ghz(median: NDArray[Any], step: float) -> float:
    """About the antenna's frequency, from the width at half height of the strongest early lobe."""
    size = np.abs(median)
    start = int(np.argmax(size >= _STRONG * size.max()))
    lobe = median * np.sign(median[start])
    after = start + int(np.argmax(np.append(lobe[start:], 0) <= 0))
    half = lobe[start:after].max(initial=0) / 2
    below = np.flatnonzero(np.pad(lobe, 1) < half)
    width = below[below > start + 1].min() - below[below <= start].max() - 1 if half else 0
    return float(_WIDTH_PERIODS / (width * step)) if width else 0


def first_peak(median: NDArray[Any], step: float) -> tuple[float, float]:
    """The time and signed height of the first strong lobe."""
    size = np.abs(median)
    onset = int(np.argmax(size >= _ONSET * size.max()))
    first = size[onset : onset + round(_FIRST_LOBES_NS / step) + 1]
    # Real antennas send two lobes of nearly one size, and the second meets the bars' echoes.
    rise = int(np.argmax(first >= _STRONG * first.max()))
    peak = onset + rise + int(first[rise : rise + round(_LOBE_NS / step) + 1].argmax())
    # A parabola through the lobe's top, so that neither noise nor sampling moves the result.
    reach = max(round(0.05 / step), 1)
    around = np.arange(max(peak - reach, 0), min(peak + reach + 1, len(median)))
    if len(around) < 3:
        return peak * step, float(median[peak]) or 1
    curve = np.polyfit(around - peak, median[around], 2)
    top = np.clip(-curve[1] / (2 * curve[0]), -reach, reach) if curve[0] else 0
    return float((peak + top) * step), float(np.polyval(curve, top)) or 1
