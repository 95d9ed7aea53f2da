"""Surveys simulated decks with both sensors, and writes them in the training format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.console import track
from edgedeck.core.files import check_unused, write_folder
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.sensors.simulate import radar, thermal
from edgedeck.sensors.simulate.deck import PIXEL_M, PLAN, SDNET_SHARES, Shares, draw_deck

LINES, STATIONS = 8, 25


def simulate_deck(
    rng: np.random.Generator, shares: Shares = SDNET_SHARES
) -> dict[str, NDArray[Any]]:
    """One deck's arrays, line by line. Traces are far apart, so that each tells something new."""
    deck, half = draw_deck(rng, shares), PATCH_SIDE // 2
    across, along = (
        np.linspace(half, pixels - half, count).astype(int)
        for pixels, count in zip(PLAN, (LINES, STATIONS), strict=True)
    )
    rows, columns = np.repeat(across, STATIONS), np.tile(along, LINES)
    traces = radar.record(deck, rows, columns, rng)
    picture = thermal.photograph(deck, rng)
    windows = np.lib.stride_tricks.sliding_window_view(picture, (PATCH_SIDE, PATCH_SIDE))
    return {
        "ascan": traces,
        "window_ns": np.array(radar.WINDOW_NS),
        "patch": windows[rows - half, columns - half].astype(np.float16),
        "label": deck.label[rows, columns],
        "station_m": columns * PIXEL_M,
        "simulated": np.array(True),
    }


def write_decks(out: Path, count: int, seed: int) -> int:
    """Writes `count` decks, one at a time, and gives the number of samples."""

    def files() -> Iterator[tuple[str, bytes]]:
        for index in track(range(count), "Simulating"):
            deck = simulate_deck(np.random.default_rng([seed, index]))
            yield f"simulated-{seed}-{index:04}.npz", npz_bytes(deck)

    check_unused(out)
    write_folder(out, files(), ())
    return count * LINES * STATIONS
