"""Simulate radar and infrared surveys of decks, and write them in the training format."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.console import track
from edgedeck.core.files import check_unused, write_folder
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.sensors.simulate import radar, thermal
from edgedeck.sensors.simulate.antenna import Antenna
from edgedeck.sensors.simulate.deck import (
    PIXEL_M,
    PLAN,
    SDNET_SHARES,
    Deck,
    Shares,
    draw_deck,
    texture,
)

LINES, STATIONS = 4, 50

_SPACING_M = (0.025, 0.07)
_SPARSE_SHARE, _SPARSE_M = 0.12, 0.2
_IDEAL_SHARE = 0.2
_STONES_M = 0.05
_UNEVEN_SHARE, _UNEVEN_M = 0.25, 0.012


def simulate_deck(
    rng: np.random.Generator, shares: Shares = SDNET_SHARES, ideal: bool = False
) -> dict[str, NDArray[Any]]:
    """Simulate one deck's training samples, from a section of each of several radar lines.

    Args:
        rng: The random generator.
        shares: The average fractions of the area with shallow and with deep delamination.
        ideal: Whether to leave out the distortions of a real instrument.

    Returns:
        The arrays of a training file, with N = LINES * STATIONS samples, line by line: `ascan` (N,
        samples), `patch` (N, PATCH_SIDE, PATCH_SIDE) in Celsius, `label` (N,), `station_m` (N,),
        and the scalars `window_ns` and `simulated`.
    """
    deck, half = draw_deck(rng, shares), PATCH_SIDE // 2
    spacing_m = _SPARSE_M if rng.random() < _SPARSE_SHARE else rng.uniform(*_SPACING_M)
    along_m = np.arange(STATIONS) * spacing_m
    starts_m = rng.uniform(half * PIXEL_M, (PLAN[1] - half) * PIXEL_M - along_m[-1], (LINES, 1))
    stations_m = (starts_m + along_m).ravel()
    rows = np.repeat(np.linspace(half, PLAN[0] - half, LINES).astype(int), STATIONS)
    columns = (stations_m / PIXEL_M).astype(int)
    traces = survey_radar(deck, rows, columns, stations_m, rng, ideal)
    picture = thermal.photograph(deck, rng)
    windows = np.lib.stride_tricks.sliding_window_view(picture, (PATCH_SIDE, PATCH_SIDE))
    return {
        "ascan": traces,
        "window_ns": np.array(radar.WINDOW_NS),
        "patch": windows[rows - half, columns - half].astype(np.float16),
        "label": deck.label[rows, columns],
        "station_m": stations_m,
        "simulated": np.array(True),
    }


def survey_radar(
    deck: Deck,
    rows: NDArray[Any],
    columns: NDArray[Any],
    stations_m: NDArray[Any],
    rng: np.random.Generator,
    ideal: bool = False,
) -> NDArray[np.float32]:
    """Simulate traces over unevenly laid rebar, usually with an instrument's distortions.

    Args:
        deck: The simulated deck.
        rows: The plan row of each trace, (N,).
        columns: The plan column of each trace, (N,).
        stations_m: The station of each trace in metres, (N,).
        rng: The random generator.
        ideal: Whether to always leave out the instrument's distortions.

    Returns:
        The traces (N, samples).
    """
    if rng.random() < _UNEVEN_SHARE:
        sag = (rng.uniform(0, _UNEVEN_M) * texture(rng, rng.uniform(0.3, 1.5))).clip(-0.012)
        deck = replace(deck, cover_m=deck.cover_m + sag, gap_depth_m=deck.gap_depth_m + sag)
    spacing_m = float(np.median(np.abs(np.diff(stations_m))))
    uneven_m = rng.uniform(0, 0.03) * np.sin(rng.uniform(2, 6) * stations_m + rng.uniform(0, 7))
    grain = max(rng.uniform(0, 1.5) * _STONES_M / spacing_m, 1)
    traces = radar.record(deck, rows, columns, rng, stations_m + uneven_m, grain)
    if ideal or rng.random() < _IDEAL_SHARE:
        return traces
    return Antenna.draw(rng).record(traces, radar.WINDOW_NS, rng)


def write_decks(out: Path, count: int, seed: int) -> int:
    """Write `count` simulated decks, one at a time, and return the number of samples."""

    def files() -> Iterator[tuple[str, bytes]]:
        for index in track(range(count), "Simulating"):
            deck = simulate_deck(np.random.default_rng([seed, index]))
            yield f"simulated-{seed}-{index:04}.npz", npz_bytes(deck)

    check_unused(out)
    write_folder(out, files(), ())
    return count * LINES * STATIONS
