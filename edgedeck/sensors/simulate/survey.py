"""Simulate a survey folder, with radar lines, a thermal image and a survey.toml."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import check_unused, write_file
from edgedeck.sensors.labels.deck import DEEP, INTACT, SHALLOW
from edgedeck.sensors.simulate import dzt, radar, thermal
from edgedeck.sensors.simulate.deck import PIXEL_M, PLAN, Conditions, Deck, blurred

_PLAN_M = np.array(PLAN[::-1]) * PIXEL_M  # Length and width. A larger deck repeats the plan.
_SLOT_M = 3.0  # The deck is divided into slots with one defect each, so that none touch.
_RADIUS_M, _MARGIN_M = (0.6, 0.8), 0.15
_COUNTS = 6000  # The direct wave's amplitude, which leaves headroom for the strongest bar echoes.
_TRACES_AT_ONCE = 2048
_EASY_RANGES = {
    "cover_m": (0.055, 0.07),
    "cover_spread_m": (0.003, 0.006),
    "overlay_m": (0, 0),
    "permittivity": (6, 8),
    "salt_s_m": (0.11, 0.12),
    "frequency_ghz": (1.5, 2.6),
    "bar_echo": (0.5, 0.9),
    "hour": (11.5, 13),
    "night": (0, 0),
    "sun_w_m2": (700, 950),
    "stains": (0.01, 0.015),
    "shadows": (0, 0),
}
"""The part of the training ranges in which the attenuation and thermal maps show every defect."""

_Array = NDArray[Any]


@dataclass(frozen=True)
class Defect:
    """A delaminated area. Positions are (station, offset), in metres."""

    centre: tuple[float, float]
    outline: NDArray[np.float64]
    depth: Literal["shallow", "deep"]


@dataclass(frozen=True)
class Truth:
    """The ground truth of a simulated survey."""

    defects: list[Defect]
    bar_stations_m: NDArray[np.float64]
    conditions: Conditions

    def cover_m(self, station_m: Any, offset_m: Any) -> NDArray[np.float64]:
        """Return the depth of the top bars below the surface, including any overlay."""
        overlay = max(self.conditions.overlay_m, 0)
        return np.asarray(_cover_m(self.conditions, station_m, offset_m) + overlay)


def write_survey(
    out: Path,
    seed: int,
    *,
    alternate: bool = True,
    length_m: float = 12,
    width_m: float = 4.8,
    line_spacing_m: float = 0.6,
    traces_per_m: float = 60,
    with_thermal: bool = True,
    conditions: Mapping[str, float] | None = None,
) -> Truth:
    """Write a simulated survey.

    Args:
        out: The folder to write.
        seed: The random seed.
        alternate: Whether every second line is recorded from the far end.
        length_m: The deck's length.
        width_m: The deck's width.
        line_spacing_m: The distance between radar lines.
        traces_per_m: The trace density along a line.
        with_thermal: Whether to write a thermal image.
        conditions: Values for fields of `Conditions`. The other fields are drawn at random.

    Returns:
        The defects, bar stations and conditions that were simulated.

    Raises:
        EdgedeckError: If the dimensions can't be simulated, or `out` is already in use.
    """
    if min(length_m, width_m) < 1 or not 0 < line_spacing_m <= width_m or traces_per_m < 1:
        raise EdgedeckError(
            f"{out}: can't simulate {length_m:g} by {width_m:g} m with lines {line_spacing_m:g} m "
            f"apart and {traces_per_m:g} traces a metre. Try 12 by 4.8 m, 0.6 m and 60."
        )
    check_unused(out)
    rng, size = np.random.default_rng(seed), np.array([length_m, width_m], float)
    deck_conditions = _draw_conditions(rng, conditions or {})
    defects = _draw_defects(rng, np.minimum(size, _PLAN_M))
    deck = _deck(rng, deck_conditions, defects)

    deck_outline = _as_toml([[0, 0], [length_m, 0], [length_m, width_m], [0, width_m]])
    text = ['format_version = 1\nname = "Simulated deck"\nsimulated = true\nunits = "m"']
    text.append(f"[deck]\nlength = {_number(length_m)}\nwidth = {_number(width_m)}")
    stations = np.arange(int(length_m * traces_per_m + 1e-6) + 1) / traces_per_m
    (out / "radar").mkdir(parents=True)
    for index in range(int(width_m / line_spacing_m + 1e-6)):
        name, offset = f"radar/line_{index + 1}.DZT", (index + 0.5) * line_spacing_m
        reverse = alternate and index % 2
        walked = stations[::-1] if reverse else stations
        _write_line(out / name, deck, offset, walked, traces_per_m, rng)
        text.append(
            f'[[line]]\nfile = "{name}"\noffset = {_number(offset)}\nstart = {_number(walked[0])}\n'
            f'direction = "{"reverse" if reverse else "forward"}"'
        )
    if with_thermal:
        _write_thermal(out / "thermal/deck.tif", thermal.photograph(deck, rng), size)
        text.append(f'[[thermal]]\nfile = "thermal/deck.tif"\ncorners = {deck_outline}')
    text.append(f"[[sounded]]\noutline = {deck_outline}")
    defects = _repeated(defects, size)
    text += [f'[[hollow]]\noutline = {_as_toml(d.outline)}\ndepth = "{d.depth}"' for d in defects]
    write_file(out / "survey.toml", ("\n\n".join(text) + "\n").encode())
    spacing = deck_conditions.bar_spacing_m
    return Truth(defects, np.arange(spacing / 2, stations[-1], spacing), deck_conditions)


def _draw_conditions(rng: np.random.Generator, given: Mapping[str, float]) -> Conditions:
    easy = {name: rng.uniform(*limits) for name, limits in _EASY_RANGES.items()}
    conditions = replace(Conditions.draw(rng), **{**easy, **given})
    # Fit a whole number of bars in the plan, so that their spacing is even where it repeats.
    bars = round(_PLAN_M[0] / conditions.bar_spacing_m)
    return replace(conditions, bar_spacing_m=float(_PLAN_M[0] / bars))


def _draw_defects(rng: np.random.Generator, size: _Array) -> list[Defect]:
    """Draw one defect per slot, moving across the deck so that a mirrored map would differ."""
    slots = max(int(size[0] / _SLOT_M), 1)
    slot, angles = np.array([size[0] / slots, size[1]]), np.linspace(0, 2 * np.pi, 17)[:-1]
    defects = []
    for index, across in enumerate(np.linspace(0, 1, slots)):
        lobes = [0.2 / n * np.cos(n * angles + rng.uniform(0, 7)) for n in (2, 3)]
        radii = (1 + np.sum(lobes, axis=0)) * min(rng.uniform(*_RADIUS_M), slot.min() / 4)
        edge = radii.max() + _MARGIN_M
        centre = edge + (slot - 2 * edge) * (rng.random(), across) + (index * slot[0], 0)
        outline = centre + (radii * np.stack([np.cos(angles), np.sin(angles)])).T
        depth: Literal["shallow", "deep"] = "deep" if index % 3 == 2 else "shallow"
        defects.append(Defect((float(centre[0]), float(centre[1])), outline.round(3), depth))
    return defects


def _repeated(defects: list[Defect], size: _Array) -> list[Defect]:
    """Repeat the defects in every copy of the plan, and clip them to the deck."""
    copies = np.ndindex(*np.ceil(size / _PLAN_M).astype(int))
    return [
        Defect(tuple((each.centre + shift).tolist()), _clip(each.outline + shift, size), each.depth)
        for shift in (copy * _PLAN_M for copy in copies)
        for each in defects
        if (each.outline + shift < size).all(axis=1).any()
    ]


def _clip(outline: _Array, size: _Array) -> _Array:
    if (outline <= size).all():
        return outline
    return np.asarray(cv2.convexHull(np.minimum(outline, size).astype(np.float32))[:, 0], float)


def _cover_m(setup: Conditions, station_m: Any, offset_m: Any) -> _Array:
    along, across = np.divide(station_m, _PLAN_M[0]), np.divide(offset_m, _PLAN_M[1])
    waves = np.sin(2 * np.pi * along) + np.cos(2 * np.pi * (2 * along + across))
    return np.asarray(setup.cover_m + setup.cover_spread_m * waves)


def _deck(rng: np.random.Generator, setup: Conditions, defects: list[Defect]) -> Deck:
    offsets, stations = (np.indices(PLAN) + 0.5) * PIXEL_M
    cover = _cover_m(setup, stations, offsets).astype(np.float32)
    label, depth, gap = np.full(PLAN, INTACT, np.uint8), cover.copy(), np.zeros(PLAN, np.float32)
    for defect in defects:
        mask = np.zeros(PLAN, np.uint8)
        cv2.fillPoly(mask, [(defect.outline / PIXEL_M - 0.5).round().astype(np.int32)], (1,))
        inside, deep = mask.view(np.bool_), defect.depth == "deep"
        label[inside], gap[inside] = DEEP if deep else SHALLOW, rng.uniform(0.003, 0.005)
        depth[inside] = cover[inside] + 0.03 if deep else cover[inside] * rng.uniform(0.5, 0.8)
    return Deck(setup, label, cover, depth, gap, np.zeros(PLAN, np.bool_), blurred(gap > 0, 0.06))


def _write_line(
    path: Path,
    deck: Deck,
    offset_m: float,
    stations_m: _Array,
    per_m: float,
    rng: np.random.Generator,
) -> None:
    setup, count = deck.conditions, round(_PLAN_M[0] * per_m)
    picks = (stations_m * count / _PLAN_M[0]).round().astype(int) % count
    along = np.arange(picks.max() + 1) * _PLAN_M[0] / count
    rows, columns = np.full(len(along), int(offset_m / PIXEL_M) % PLAN[0]), along // PIXEL_M
    traces = radar.record(deck, rows, columns.astype(int), rng, along - setup.bar_spacing_m / 2)
    with path.open("wb") as file:
        file.write(dzt.header(radar.SAMPLES, radar.WINDOW_NS, per_m, setup.permittivity))
        for first in range(0, len(picks), _TRACES_AT_ONCE):
            file.write(dzt.body(_COUNTS * traces[picks[first : first + _TRACES_AT_ONCE]], first))


def _write_thermal(path: Path, plan: _Array, size: _Array) -> None:
    import tifffile

    columns, rows = (
        ((np.arange(count) + 0.5) * metres / count / PIXEL_M).astype(int)
        for metres, count in zip(size, (size / PIXEL_M).round(), strict=True)
    )
    path.parent.mkdir()
    tifffile.imwrite(path, plan[np.ix_(rows % PLAN[0], columns % PLAN[1])])


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def _as_toml(points: Any) -> str:
    return "[" + ", ".join(f"[{_number(x)}, {_number(y)}]" for x, y in points) + "]"
