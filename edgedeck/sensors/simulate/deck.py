"""Draw a simulated deck: its construction, its defects, and its survey's antenna and weather."""

from dataclasses import dataclass, field, fields
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.labels.deck import DEEP, INTACT, PATCH_M, PATCH_SIDE, SHALLOW, Labels

PIXEL_M: Final = PATCH_M / PATCH_SIDE
PLAN: Final = (192, 384)
"""The plan's shape in pixels, across and along a deck of 6 m by 12 m."""

Plan = NDArray[np.float32]
Shares = tuple[float, float]
SDNET_SHARES: Final[Shares] = (0.19, 0.05)
"""The fractions of shallow and deep delamination, as on the five decks of SDNET2021."""

_MEDIAN_AREA_M2 = {SHALLOW: 0.85, DEEP: 0.32}
_DEEP_INSIDE_SHALLOW = 0.8
_GAP_M = (0.001, 0.005)
_SHALLOW_DEPTH = (0.45, 0.95)  # As a fraction of the cover.
_BELOW_THE_MAT_M = (0.025, 0.07)
_SALTY_DEFECTS = 0.85
_SALTY_BUT_SOUND = 6  # The number of salty patches per deck that are placed regardless of defects.


def between(low: float, high: float) -> Any:
    """Declare a dataclass field that is drawn uniformly from this range."""
    return field(metadata={"range": (low, high)})


@dataclass(frozen=True)
class Conditions:
    """The parameters that vary between decks. Each is drawn uniformly from its range."""

    damage: float = between(0.4, 1.6)  # A multiplier on the usual fraction of defects.
    damp_share: float = between(0, 0.5)  # The fraction of gaps that are damp, not air-filled.

    cover_m: float = between(0.035, 0.08)
    cover_spread_m: float = between(0.001, 0.006)
    slab_m: float = between(0.17, 0.26)
    bar_spacing_m: float = between(0.125, 0.3)
    # A negative value means bare concrete, as on four decks in five.
    overlay_m: float = between(-0.2, 0.05)

    permittivity: float = between(6, 11)  # Dry to moist.
    conductivity_s_m: float = between(0.005, 0.04)
    salt_s_m: float = between(0.02, 0.12)  # What chlorides add to the cover's conductivity.
    stones: float = between(0.005, 0.03)  # Echo amplitude, relative to a metal sheet's.

    frequency_ghz: float = between(1.3, 2.6)
    pulse_order: float = between(2, 3.2)  # 2 is a Ricker wavelet; higher narrows the band.
    antenna_gap_m: float = between(0.03, 0.06)
    # The echo of a metal sheet 0.1 m deep, relative to the direct wave.
    coupling: float = between(1.5, 4)
    ground_wave: float = between(0, 0.3)
    echo_phase: float = between(-0.4, 1.6)
    spreading: float = between(0.5, 1)  # From a line source to a point source.
    beam: float = between(0.3, 2.5)  # The exponent of the cosine beam pattern.
    bar_echo: float = between(0.3, 0.9)
    bar_shadow: float = between(0.1, 0.5)
    crossing_bar_echo: float = between(0, 0.08)
    ringing: float = between(0, 0.15)
    ringing_ns: float = between(0.5, 1.5)
    time_zero_ns: float = between(0.9, 1.7)
    noise: float = between(0.002, 0.02)  # Relative to the direct wave.

    hour: float = between(10, 15.5)
    night: float = between(-0.65, 0.35)  # Above zero, the survey is twelve hours later.
    sun_w_m2: float = between(250, 950)
    air_swing_k: float = between(2, 8)
    wind_w_m2k: float = between(9, 25)
    heat_conductivity_w_mk: float = between(1.3, 2.2)
    stains: float = between(0.01, 0.06)  # The variation in the fraction of sunlight absorbed.
    shadows: float = between(-1, 3)  # The number of shadows, rounded up.
    camera_noise_k: float = between(0.03, 0.12)

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Conditions":
        return cls(*(rng.uniform(*parameter.metadata["range"]) for parameter in fields(cls)))


@dataclass(frozen=True)
class Deck:
    """A simulated deck, as maps of the shape `PLAN`.

    Depths are measured from the top of the concrete, below any overlay.
    """

    conditions: Conditions
    label: Labels
    cover_m: Plan
    gap_depth_m: Plan
    gap_m: Plan
    damp: NDArray[np.bool_]
    salt: Plan
    """The chloride level, from 0 to 1. Most defects and some sound concrete have salty cover."""


def draw_deck(rng: np.random.Generator, shares: Shares) -> Deck:
    """Draw a deck. On average, `shares` are its fractions of shallow and deep delamination."""
    conditions = Conditions.draw(rng)
    cover = conditions.cover_m + conditions.cover_spread_m * texture(rng, 1.5)
    label, damp = np.full(PLAN, INTACT, np.uint8), np.zeros(PLAN, np.bool_)
    depth, gap, salt = cover.copy(), np.zeros(PLAN, np.float32), np.zeros(PLAN, np.float32)
    for _ in range(_SALTY_BUT_SOUND):
        salt[patch(rng, _MEDIAN_AREA_M2[SHALLOW])] = rng.uniform(0.2, 0.8)

    deep_share = conditions.damage * shares[1]
    shallow_share = conditions.damage * shares[0] + _DEEP_INSIDE_SHALLOW**2 * deep_share
    for kind, share in ((SHALLOW, shallow_share), (DEEP, deep_share)):
        half_a_patch = _MEDIAN_AREA_M2[kind] / PIXEL_M**2 / 2
        while np.count_nonzero(label == kind) + half_a_patch < share * label.size:
            hosts = np.flatnonzero(label == SHALLOW)
            hosted = kind == DEEP and len(hosts) and rng.random() < _DEEP_INSIDE_SHALLOW
            centre = np.array(np.unravel_index(rng.choice(hosts), PLAN)) if hosted else None
            inside = patch(rng, _MEDIAN_AREA_M2[kind], centre)
            label[inside], gap[inside] = kind, rng.uniform(*_GAP_M)
            damp[inside] = rng.random() < conditions.damp_share
            if kind == SHALLOW:
                depth[inside] = cover[inside] * rng.uniform(*_SHALLOW_DEPTH)
            else:
                depth[inside] = cover[inside] + rng.uniform(*_BELOW_THE_MAT_M)
            if rng.random() < _SALTY_DEFECTS:
                salt[inside] = rng.uniform(0.4, 1)
    gap *= 1 + 0.15 * texture(rng, 0.3)
    return Deck(conditions, label, cover, depth, gap, damp, blurred(salt, 0.06))


def patch(
    rng: np.random.Generator, median_m2: float, centre: NDArray[Any] | None = None
) -> NDArray[np.bool_]:
    """Draw the mask of a lobed patch with a log-normally distributed area.

    Args:
        rng: The random generator.
        median_m2: The median area.
        centre: The patch's (row, column). By default it is random.

    Returns:
        A mask of the shape `PLAN`.
    """
    rim = PATCH_SIDE // 2  # Centres may lie off the plan, or its edges would get fewer defects.
    anywhere = rng.uniform(-rim, np.add(PLAN, rim))
    row, column = anywhere if centre is None else centre
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    lobes = sum(
        rng.normal(0, 0.3 / n) * np.cos(n * angles + rng.uniform(0, 7)) for n in range(2, 6)
    )
    radii = np.sqrt(median_m2 * rng.lognormal(0, 0.5) / np.pi) / PIXEL_M * np.exp(lobes)
    outline = np.stack([column + radii * np.cos(angles), row + radii * np.sin(angles)], axis=1)
    inside = np.zeros(PLAN, np.uint8)
    cv2.fillPoly(inside, [outline.round().astype(np.int32)], (1,))
    return inside.view(np.bool_)


def texture(rng: np.random.Generator, grain_m: float) -> Plan:
    """Draw smooth noise with a standard deviation near 1 and features `grain_m` across."""
    coarse = rng.standard_normal([round(n * PIXEL_M / grain_m) + 2 for n in PLAN], np.float32)
    return np.asarray(cv2.resize(coarse, PLAN[::-1], interpolation=cv2.INTER_CUBIC), np.float32)


def blurred(plan: NDArray[Any], sigma_m: float) -> Plan:
    smooth = cv2.GaussianBlur(plan.astype(np.float32), (0, 0), sigma_m / PIXEL_M)
    return np.asarray(smooth, np.float32)
