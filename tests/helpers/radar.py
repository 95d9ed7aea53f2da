"""Measures the bars of analysed radar lines, without a whole scan."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.radar.attenuation import (
    SoundLevel,
)
from edgedeck.scan.radar.bars import LineAnalysis


def attenuation_db(
    lines: Sequence[LineAnalysis], gains_db: Sequence[float] = ()
) -> list[NDArray[np.float64]]:
    """Compute the depth-corrected level of each bar's echo.

    Args:
        lines: The analysed lines. They share one reference level, so they must come from the same
            deck and antenna.
        gains_db: The correction that brings each line to a common gain. The default is none.

    Returns:
        For each line, the levels (bars,) in dB. Zero is sound concrete at the same depth, and
        negative levels are weaker.
    """
    gains = gains_db or [0] * len(lines)
    sound = SoundLevel.of(lines, gains)
    pairs = zip(lines, gains, strict=True)
    return [sound.under(line.bar_amplitude, line.bar_time_ns) + gain for line, gain in pairs]
