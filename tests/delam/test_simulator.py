from dataclasses import replace

import numpy as np
import pytest

from edgedeck.sensors.simulate import radar, thermal
from edgedeck.sensors.simulate.deck import PIXEL_M, PLAN, SDNET_SHARES, draw_deck

pytestmark = pytest.mark.quick


def deck_with(depth_m=0.03, gap_m=0.0, salt=0.0, **conditions):
    """A bare, quiet deck that is the same all over."""
    deck = draw_deck(np.random.default_rng(0), (0, 0))
    quiet = {"overlay_m": 0, "noise": 0, "stones": 0, "ringing": 0, "permittivity": 9}
    plans = {"cover_m": 0.06, "gap_depth_m": depth_m, "gap_m": gap_m, "salt": salt}
    return replace(
        deck,
        conditions=replace(deck.conditions, **quiet | conditions),
        **{name: np.full(PLAN, value, np.float32) for name, value in plans.items()},
    )


def traces(deck):
    rng, columns = np.random.default_rng(0), np.arange(40)
    return radar.record(deck, np.full(40, 50), columns, rng, (columns + rng.random(40)) * PIXEL_M)


@pytest.mark.parametrize("shares", [SDNET_SHARES, (0.08, 0.02)])
def test_classes_are_as_uneven_as_asked_and_lie_in_patches(shares):
    labels = np.stack([draw_deck(np.random.default_rng(seed), shares).label for seed in range(40)])
    assert [np.mean(labels == kind) for kind in (1, 2)] == pytest.approx(shares, rel=0.2)
    assert np.mean(labels[..., 1:] == labels[..., :-1]) > 0.95


@pytest.mark.parametrize("depth_m", [0.04, 0.11])
def test_a_gap_echoes_after_its_two_way_time(depth_m):
    still = {"bar_echo": 0, "antenna_gap_m": 0, "time_zero_ns": 1.5}
    echo = (traces(deck_with(depth_m, 0.003, **still)) - traces(deck_with(**still))).mean(axis=0)
    energy = echo[:240] ** 2  # Before the soffit's.
    arrival_ns = np.average(np.arange(240) * 12 / 512, weights=energy)
    assert arrival_ns == pytest.approx(1.5 + 2 * depth_m * 3 / 0.2998, abs=0.05)


def test_salt_and_moisture_weaken_the_echoes():
    usual, salty, moist = (
        traces(deck)[:, 110:].std()
        for deck in (deck_with(), deck_with(salt=1), deck_with(conductivity_s_m=0.1))
    )
    assert max(salty, moist) < 0.8 * usual


def test_a_gap_is_warm_by_day_cool_by_night_and_fainter_when_deep():
    def contrast(depth_m, night):
        known = deck_with(hour=13, night=night).conditions
        over, sound = (thermal.surface_swing(known, np.float64(depth_m), r)[0] for r in (0.06, 0))
        return over - sound

    assert contrast(0.04, night=-1) > contrast(0.12, night=-1) > 0 > contrast(0.04, night=1)


def test_a_seed_decides_the_decks(cli):
    for out, seed in (("a", 1), ("b", 1), ("c", 2)):
        assert (
            cli("simulate", "delam", "--out", out, "--count", 1, "--seed", seed)["samples"] == 200
        )
    a, b, c = (np.load(f"{o}/simulated-{s}-0000.npz") for o, s in (("a", 1), ("b", 1), ("c", 2)))
    assert a["simulated"] and all(np.array_equal(a[key], b[key]) for key in a)
    assert not np.array_equal(a["ascan"], c["ascan"])
