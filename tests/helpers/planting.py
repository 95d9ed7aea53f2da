"""Add simulated delaminations to a real radar line of sound concrete (semi-simulated data)."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from edgedeck.sensors.labels.deck import DEEP, INTACT, SHALLOW, Labels
from edgedeck.sensors.radar.direct_wave import first_peak

_LENGTH_M = (0.2, 0.55)
_EDGE_M = 0.02  # The antenna's footprint blurs an edge by this much.
_DELAYS = {SHALLOW: (0.45, 0.9), DEEP: (1.3, 2.1)}  # As multiples of the top bars' delay.
_ECHO = {SHALLOW: (0.15, 0.5), DEEP: (0.08, 0.35)}  # Relative to the direct wave.
_SHADOW = (0.4, 0.9)  # The fraction that remains of the echoes from below a gap.
_SALT = (0.6, 1.3)  # The fraction that remains of the bar echoes above a deep gap, capped at 1.


def plant(
    traces: NDArray[Any], window_ns: float, spacing_m: float, count: int, rng: np.random.Generator
) -> tuple[NDArray[np.float32], Labels]:
    """Add the echoes and shadows of thin gaps to a line's traces.

    Args:
        traces: The traces (N, samples), centred on zero.
        window_ns: The duration of a trace.
        spacing_m: The distance between traces.
        count: The number of gaps to try. A gap that would overlap an earlier one is skipped.
        rng: The random generator.

    Returns:
        The modified traces (N, samples), and the class of each trace (N,).
    """
    step = window_ns / traces.shape[1]
    typical = np.median(traces, axis=0)
    start_ns, height = first_peak(typical, step)
    elapsed_ns = np.arange(traces.shape[1]) * step - start_ns
    bars_ns = elapsed_ns[np.where(elapsed_ns > 0.6, traces.std(axis=0), 0).argmax()]
    direct = typical * np.interp(elapsed_ns, (0.6, 1), (1, 0))
    result, labels = traces.astype(np.float32), np.full(len(traces), INTACT, np.uint8)
    for _ in range(count):
        length = min(round(rng.uniform(*_LENGTH_M) / spacing_m), len(traces) // 3)
        first = rng.integers(len(traces) - length + 1)
        if labels[first : first + length].any():
            continue
        kind = SHALLOW if rng.random() < 0.6 else DEEP
        labels[first : first + length] = kind
        inside = (np.arange(len(traces)) - first) // length == 0
        share = gaussian_filter1d(inside.astype(float), _EDGE_M / spacing_m)[:, None]
        slope = rng.normal(0, 0.08) * ((np.arange(len(traces)) - first) / length - 0.5).clip(-1, 1)
        delays_ns = bars_ns * rng.uniform(*_DELAYS[kind]) + slope
        left = np.interp(elapsed_ns - delays_ns[:, None], (-0.2, 0.2), (1, rng.uniform(*_SHADOW)))
        if kind == DEEP:
            left *= min(rng.uniform(*_SALT), 1)
        echo = abs(height) * rng.uniform(*_ECHO[kind]) * _gap_echo(direct, step, delays_ns, rng)
        result += share * ((left - 1) * (traces - direct) + echo)
    return result, labels


def _gap_echo(
    direct: NDArray[Any], step: float, delays_ns: NDArray[Any], rng: np.random.Generator
) -> NDArray[Any]:
    """Compute echoes of unit amplitude at the given delays.

    The reflections from a gap's two faces nearly cancel, which differentiates the pulse.
    """
    ghz = np.fft.rfftfreq(2 * len(direct), step)
    # The phase is random: it depends on the antenna, and water in the gap inverts it.
    phase = np.exp(2j * np.pi * rng.random())
    spectrum = np.fft.rfft(direct, 2 * len(direct)) * np.minimum(ghz, 3) ** rng.uniform(0.3, 1)
    echoes = np.fft.irfft(spectrum * phase * np.exp(-2j * np.pi * np.outer(delays_ns, ghz)))
    return np.asarray(echoes[:, : len(direct)] / np.abs(echoes).max())
