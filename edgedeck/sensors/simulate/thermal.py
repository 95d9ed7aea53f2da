"""Simulate a deck's surface temperature from daily heat flow through its layers and gaps."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.simulate.deck import PIXEL_M, PLAN, Conditions, Deck, blurred, patch, texture

_HEAT_CAPACITY_J_M3K = 2.1e6
# A gap's effective conductivity, including radiation and contact between its faces.
_AIR_W_MK, _WET_DEBRIS_W_MK = 0.05, 0.4
_ABSORBED = 0.65
_SKY_K = 15.0  # How much colder than the air the sky looks, in the surface's reflection.
_HARMONICS = np.arange(1, 7)
_RADIANS_S = 2 * np.pi * _HARMONICS / 86_400


def photograph(deck: Deck, rng: np.random.Generator) -> NDArray[np.float32]:
    """Simulate a thermal image of the deck, in Celsius, with the shape `PLAN`."""
    setup, cracked = deck.conditions, deck.gap_m > 0
    overlay = max(setup.overlay_m, 0)
    sound, from_sun = surface_swing(setup, np.float64(overlay), np.float64(0))
    resistance = deck.gap_m / np.where(deck.damp, _WET_DEBRIS_W_MK, _AIR_W_MK)
    contrast = np.zeros(PLAN, np.float32)
    over_gaps, _ = surface_swing(setup, overlay + deck.gap_depth_m[cracked], resistance[cracked])
    contrast[cracked] = over_gaps - sound
    # Heat also flows round a gap's edge, over about the gap's depth.
    picture = rng.uniform(8, 28) + sound + blurred(contrast, overlay + setup.cover_m)

    stained = 0.4 * texture(rng, 0.12) + 0.5 * texture(rng, 0.9) + texture(rng, 0.5)[:, :1] / 2
    for _ in range(rng.integers(2, 9)):  # Oil, repairs and paint, some of a defect's size.
        stained += rng.normal(0, 2) * patch(rng, 0.25)
    picture += setup.stains * (from_sun * stained / _ABSORBED - _SKY_K * stained / 8)
    picture -= from_sun * _shade(setup, rng)
    picture += 0.3 * texture(rng, 4) + rng.normal(0, setup.camera_noise_k, PLAN)
    return np.asarray(picture, np.float32)


def surface_swing(
    setup: Conditions, depth_m: NDArray[Any] | np.float64, resistance: NDArray[Any] | np.float64
) -> tuple[Any, Any]:
    """Compute the surface temperature at the survey's hour, relative to the daily mean.

    The model is one-dimensional and periodic. Each harmonic of the daily heat flux acts on the
    slab's thermal impedance, which is propagated from the soffit through the gap to the surface.

    Args:
        setup: The deck's construction and weather.
        depth_m: The gap's depth below the surface, as a scalar or an array.
        resistance: The gap's thermal resistance in m² K/W, of the same shape. It is 0 for no gap.

    Returns:
        The temperature difference in kelvin, and the part of it that is due to the sun.
    """
    conductivity = setup.heat_conductivity_w_mk
    wave = np.sqrt(1j * _RADIANS_S * _HEAT_CAPACITY_J_M3K / conductivity)

    def through(thickness: Any, impedance: Any) -> Any:
        """Return the impedance on top of a layer of concrete, given the impedance below it."""
        bulk, damping = 1 / (conductivity * wave), np.tanh(wave * np.expand_dims(thickness, -1))
        return bulk * (impedance + bulk * damping) / (bulk + impedance * damping)

    below = through(setup.slab_m + max(setup.overlay_m, 0) - depth_m, 1 / setup.wind_w_m2k)
    impedance = through(depth_m, below + np.expand_dims(resistance, -1))
    hour = setup.hour + 12 * (setup.night > 0)
    response = np.exp(1j * _RADIANS_S * 3600 * hour) / (setup.wind_w_m2k + 1 / impedance)

    day = 2 * np.pi * np.arange(48) / 48
    sun = _ABSORBED * setup.sun_w_m2 * np.maximum(-np.cos(day), 0)
    air = setup.wind_w_m2k * setup.air_swing_k * -np.cos(day - np.pi / 4)
    from_sun, from_air = (
        (response @ np.fft.rfft(flux)[_HARMONICS]).real * 2 / len(day) for flux in (sun, air)
    )
    return from_sun + from_air, from_sun


def _shade(setup: Conditions, rng: np.random.Generator) -> NDArray[np.float32]:
    """Draw the fraction of solar heating lost to moving shadows of poles, rails and trees."""
    rows, columns = np.indices(PLAN) * PIXEL_M
    shade = np.zeros(PLAN, np.float32)
    for _ in range(0 if setup.night > 0 else int(np.ceil(setup.shadows))):
        row, column = rng.uniform(0, PLAN) * PIXEL_M
        angle = rng.uniform(0, np.pi)
        aside = (rows - row) * np.cos(angle) + (columns - column) * np.sin(angle)
        shadow = np.abs(aside) < rng.uniform(0.05, 0.5) if rng.random() < 0.7 else patch(rng, 1.5)
        shade = np.maximum(shade, rng.uniform(0.05, 0.3) * shadow)
    return blurred(shade, 0.05)
