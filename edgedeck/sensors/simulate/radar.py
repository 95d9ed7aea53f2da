"""Simulate ground-coupled radar over a deck, as a sum of rays in the frequency domain."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.simulate.deck import PIXEL_M, Deck

SAMPLES: Final = 512
WINDOW_NS: Final = 12.0

_LIGHT_M_NS = 0.2998
_HALF_IMPEDANCE_OHM = 188.4
_ASPHALT, _WET_DEBRIS = 5.5, 25.0  # Permittivities.
_SALT_PERMITTIVITY = 1.5
_BAR_M, _BOTTOM_COVER_M, _CROSSING_SPACING_M = 0.016, 0.035, 0.3
_STONES = 24
# The FFT spans twice the window, so that late echoes don't wrap around. It is cut off at 7 GHz,
# above which the antennas emit nothing.
_GHZ = np.fft.rfftfreq(2 * SAMPLES, WINDOW_NS / SAMPLES)[:168].astype(np.float32)

_Array = NDArray[Any]


def record(
    deck: Deck,
    rows: _Array,
    columns: _Array,
    rng: np.random.Generator,
    stations_m: _Array,
    grain: float = 1,
) -> _Array:
    """Simulate raw traces at pixels of the deck's plan. Radar lines run along its rows.

    Args:
        deck: The simulated deck.
        rows: The plan row of each trace, (N,).
        columns: The plan column of each trace, (N,).
        rng: The random generator.
        stations_m: The exact station of each trace, (N,). A top bar lies at station zero.
        grain: The approximate number of consecutive traces that see the same aggregate stones.

    Returns:
        The traces (N, SAMPLES), which span `WINDOW_NS`.
    """
    setup, rays = deck.conditions, _Rays(deck, rows, columns)
    band = _GHZ / setup.frequency_ghz
    pulse = band**setup.pulse_order * np.exp(-setup.pulse_order / 2 * band**2)
    pulse /= np.fft.irfft(pulse, 2 * SAMPLES)[0]

    ground_ns = setup.antenna_gap_m * (np.sqrt(setup.permittivity) - 1) / _LIGHT_M_NS
    direct = 1 - setup.ground_wave * _delay(ground_ns)
    echoes = setup.coupling * np.exp(1j * setup.echo_phase) * rays.echoes(rng, stations_m, grain)
    ringing = 1 / (1 - setup.ringing * _delay(setup.ringing_ns))
    # The antenna bounces as it rolls.
    start = _delay(rng.normal(setup.time_zero_ns, 0.008, len(rows)))
    contact = rng.normal(1, 0.03, (len(rows), 1))
    spectra = pulse * ringing * start * contact * (direct + echoes)
    traces = np.fft.irfft(spectra, 2 * SAMPLES)[:, :SAMPLES]
    return np.asarray(traces + rng.normal(0, setup.noise, traces.shape), np.float32)


class _Rays:
    """The echoes under N antenna positions. Positions and amplitudes are (N, reflectors)."""

    def __init__(self, deck: Deck, rows: _Array, columns: _Array) -> None:
        self._setup = conditions = deck.conditions
        plans = (deck.cover_m, deck.gap_depth_m, deck.gap_m, deck.damp, deck.salt)
        self._cover, self._depth, self._gap, self._damp, self._salt = (
            plan[rows, columns, None] for plan in plans
        )
        self._across = rows[:, None] * PIXEL_M
        self._overlay = max(conditions.overlay_m, 0)
        self._index = np.sqrt(conditions.permittivity)
        self._cover_index = np.sqrt(conditions.permittivity + _SALT_PERMITTIVITY * self._salt)

    def echoes(self, rng: np.random.Generator, stations_m: _Array, grain: float) -> _Array:
        """Compute the summed spectra (N, frequencies) of all subsurface reflectors."""
        setup, cover, count = self._setup, self._cover, len(self._cover)
        along = stations_m[:, None]
        top = _nearest_bars(along, setup.bar_spacing_m, 5)
        low = _nearest_bars(along + rng.random(), setup.bar_spacing_m, 5)
        crossing = _nearest_bars(self._across + rng.random(), _CROSSING_SPACING_M, 1)
        past_bars = 1 - setup.bar_shadow * np.exp(-((top[:, 2:3] / 0.04) ** 2))
        to_air = _reflection(self._index, 1)
        gap = self._thin_gap()
        past_gap = 1 - gap
        is_deep = self._depth > cover

        tops = self._ray(top, cover + rng.normal(0, 0.001, top.shape), -setup.bar_echo)
        # The first multiple: each bar's echo reflects off the surface and off the bar again.
        tops += self._ray(top, cover, to_air * setup.bar_echo**2 / 2, bounces=2)
        tops += self._ray(crossing, cover + _BAR_M, -setup.crossing_bar_echo)
        lows = self._ray(low, setup.slab_m - _BOTTOM_COVER_M, -0.7 * setup.bar_echo)
        lows += self._ray(0, setup.slab_m, to_air)
        stones = self._ray(
            rng.uniform(0, 0.08, (count, _STONES)),
            rng.uniform(0.01, setup.slab_m, (count, _STONES)),
            rng.normal(0, setup.stones, (count, _STONES)),
        )
        earlier, share = np.divmod(np.arange(count) / grain, 1)
        pair = (stones.take(earlier.astype(int) + by, axis=0, mode="clip") for by in (0, 1))
        stones = np.sqrt(1 - share)[:, None] * next(pair) + np.sqrt(share)[:, None] * next(pair)
        total = (
            tops * np.where(is_deep, 1, past_gap**2)
            + gap * self._ray(0, self._depth, np.where(is_deep, past_bars, 1))
            + lows * past_bars * past_gap**2
            + stones * _GHZ / setup.frequency_ghz
        )
        if self._overlay:
            total += self._ray(0, 0, _reflection(np.sqrt(_ASPHALT), self._cover_index))
        return np.asarray(total)

    def _ray(self, aside: Any, depth: Any, size: Any, bounces: int = 1) -> _Array:
        """Sum the reflectors' echoes, with delay, spreading and absorption along straight rays.

        Args:
            aside: Each reflector's horizontal distance from the antenna, in metres.
            depth: Its depth below the top of the concrete, in metres.
            size: Its reflection coefficient.
            bounces: The number of round trips between the surface and the reflector.
        """
        setup, overlay = self._setup, self._overlay
        in_cover = np.minimum(depth, self._cover)
        down = bounces * (overlay + depth)
        half = setup.antenna_gap_m / 2
        path = np.hypot(aside - half, down) + np.hypot(aside + half, down)
        slant = bounces * path / down
        optical = overlay * np.sqrt(_ASPHALT) + in_cover * self._cover_index
        nanoseconds = slant * (optical + (depth - in_cover) * self._index) / _LIGHT_M_NS
        conductance = setup.conductivity_s_m * depth + setup.salt_s_m * self._salt * in_cover
        absorbed = np.exp(-slant * conductance * _HALF_IMPEDANCE_OHM / self._index)
        spread = (0.24 / (path + 0.04)) ** setup.spreading * (2 * down / path) ** setup.beam
        delays = _delay(nanoseconds - setup.antenna_gap_m / _LIGHT_M_NS)
        return np.asarray(((size * absorbed * spread)[..., None] * delays).sum(axis=1))

    def _thin_gap(self) -> _Array:
        """Compute the reflection spectrum of a thin gap, whose two faces nearly cancel."""
        filling = np.where(self._damp, np.sqrt(_WET_DEBRIS), 1)
        face = _reflection(self._index, filling)
        there_and_back = _delay((2 * self._gap * filling / _LIGHT_M_NS)[:, 0])
        return np.asarray(face * (1 - there_and_back) / (1 - face**2 * there_and_back))


def _nearest_bars(position: _Array, spacing: float, count: int) -> _Array:
    """Return the signed distances in metres to `count` bars, with the nearest in the middle."""
    nearest = (position + spacing / 2) % spacing - spacing / 2
    return np.asarray(nearest + spacing * (np.arange(count) - count // 2))


def _reflection(from_index: Any, into_index: Any) -> Any:
    return (from_index - into_index) / (from_index + into_index)


def _delay(nanoseconds: Any) -> _Array:
    phase = np.multiply.outer(np.asarray(nanoseconds, np.float32), -2 * np.pi * _GHZ)
    return np.asarray(np.cos(phase) + 1j * np.sin(phase))
