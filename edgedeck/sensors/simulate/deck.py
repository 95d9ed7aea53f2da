"""A simulated deck: its build, its survey's antenna and weather, and where its defects lie."""

from dataclasses import dataclass, field, fields
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.sensors.labels.deck import DEEP, INTACT, PATCH_M, PATCH_SIDE, SHALLOW, Labels

PIXEL_M: Final = PATCH_M / PATCH_SIDE
PLAN: Final = (192, 384)
"""Pixels across and along a deck of 6 m by 12 m."""

Plan = NDArray[np.float32]
Shares = tuple[float, float]
SDNET_SHARES: Final[Shares] = (0.19, 0.05)
"""The shares of shallow and of deep, as on the five decks of SDNET2021."""

_MEDIAN_AREA_M2 = {SHALLOW: 0.85, DEEP: 0.32}
_DEEP_INSIDE_SHALLOW = 0.8
_GAP_M = (0.001, 0.005)
_SHALLOW_DEPTH = (0.45, 0.95)  # Of the cover.
_BELOW_THE_MAT_M = (0.025, 0.07)
_SALTY_DEFECTS = 0.85
_SALTY_BUT_SOUND = 6  # Patches a deck.


def between(low: float, high: float) -> Any:
    """A dataclass's field that is drawn evenly from this range."""
    return field(metadata={"range": (low, high)})


@dataclass(frozen=True)
class Conditions:
    """What differs from deck to deck. Each is drawn evenly from its range."""

    damage: float = between(0.4, 1.6)  # Times the usual share of defects.
    damp_share: float = between(0, 0.5)  # Of the gaps; the rest hold air.

    cover_m: float = between(0.035, 0.08)
    cover_spread_m: float = between(0.001, 0.006)
    slab_m: float = between(0.17, 0.26)
    bar_spacing_m: float = between(0.125, 0.3)
    overlay_m: float = between(-0.2, 0.05)  # Below zero is bare concrete: four decks in five.

    permittivity: float = between(6, 11)  # Dry to moist.
    conductivity_s_m: float = between(0.005, 0.04)
    salt_s_m: float = between(0.02, 0.12)  # What chlorides add to the cover's conductivity.
    stones: float = between(0.005, 0.03)  # An echo's size, where a metal sheet's is 1.

    frequency_ghz: float = between(1.3, 2.6)
    pulse_order: float = between(2, 3.2)  # 2 is Ricker's wavelet; more is narrower in band.
    antenna_gap_m: float = between(0.03, 0.06)
    coupling: float = between(1.5, 4)  # A metal sheet 0.1 m down, over the direct wave.
    ground_wave: float = between(0, 0.3)
    echo_phase: float = between(-0.4, 1.6)
    spreading: float = between(0.5, 1)  # From a line source to a point source.
    beam: float = between(0.3, 2.5)  # The power of the cosine that narrows it.
    bar_echo: float = between(0.3, 0.9)
    bar_shadow: float = between(0.1, 0.5)
    crossing_bar_echo: float = between(0, 0.08)
    ringing: float = between(0, 0.15)
    ringing_ns: float = between(0.5, 1.5)
    time_zero_ns: float = between(0.9, 1.7)
    noise: float = between(0.002, 0.02)  # Over the direct wave.

    hour: float = between(10, 15.5)
    night: float = between(-0.65, 0.35)  # Above zero, the survey is twelve hours later.
    sun_w_m2: float = between(250, 950)
    air_swing_k: float = between(2, 8)
    wind_w_m2k: float = between(9, 25)
    heat_conductivity_w_mk: float = between(1.3, 2.2)
    stains: float = between(0.01, 0.06)  # The spread of the share of sunlight absorbed.
    shadows: float = between(-1, 3)  # How many, rounded up.
    camera_noise_k: float = between(0.03, 0.12)

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Conditions":
        return cls(*(rng.uniform(*each.metadata["range"]) for each in fields(cls)))


@dataclass(frozen=True)
class Deck:
    """A simulated deck, as plans. Depths are from the concrete's top, under any overlay."""

    conditions: Conditions
    label: Labels
    cover_m: Plan
    gap_depth_m: Plan
    gap_m: Plan
    damp: NDArray[np.bool_]
    salt: Plan
    """Chlorides, from 0 to 1. Most defects lie under salty cover, as does some sound concrete."""


def draw_deck(rng: np.random.Generator, shares: Shares) -> Deck:
    """Draws a deck in which shallow and deep have their shares, on average over decks."""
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
            hosts = np.argwhere(label == SHALLOW)
            hosted = kind == DEEP and len(hosts) and rng.random() < _DEEP_INSIDE_SHALLOW
            inside = patch(rng, _MEDIAN_AREA_M2[kind], rng.choice(hosts) if hosted else None)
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
    """A lobed outline of log-normal area, around a (row, column) or anywhere."""
    rim = PATCH_SIDE // 2  # Or the edges would be sounder.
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
    """Smooth noise of about unit spread, that changes over `grain_m`."""
    coarse = rng.standard_normal([round(n * PIXEL_M / grain_m) + 2 for n in PLAN], np.float32)
    return np.asarray(cv2.resize(coarse, PLAN[::-1], interpolation=cv2.INTER_CUBIC), np.float32)


def blurred(plan: NDArray[Any], sigma_m: float) -> Plan:
    smooth = cv2.GaussianBlur(plan.astype(np.float32), (0, 0), sigma_m / PIXEL_M)
    return np.asarray(smooth, np.float32)
