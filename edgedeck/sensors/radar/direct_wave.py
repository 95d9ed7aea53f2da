"""The wave that runs straight from antenna to antenna, which gives a trace its time zero."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

HEADER_SAMPLES: Final = 2
"""The samples at a trace's start, where GSSI instruments keep a counter and a mark."""

_ONSET = 0.2
_STRONG = 0.75
_FIRST_LOBES_NS, _LOBE_NS = 0.5, 0.14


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
