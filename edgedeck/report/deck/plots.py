"""The report's pictures of a deck: its plan views, and its radargrams with their picks."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from matplotlib import colormaps
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from PIL import Image

from edgedeck.core.plots import encode_figure
from edgedeck.core.units import System
from edgedeck.report.deck.plan_view import PlanView
from edgedeck.scan.deck.result import NOT_SURVEYED, UNGRADED, DeckResult, LineResult, Picks

STATE_COLOURS = {1: "#cfe8cf", 2: "#f2b134", 3: "#c62828", UNGRADED: "#9ecae1"}
PICK_COLOURS = {"sound": "#1fbf5f", "weak": "#ff3b30", "dead": "#00b7ff"}


@dataclass(frozen=True)
class MapStyle:
    """How a map is drawn. Scales are fixed, so that two decks can be compared."""

    title: str
    bar: str
    colours: str
    limits: tuple[float, float]


SENSOR_MAPS = {
    "attenuation_db": MapStyle("Rebar attenuation, depth-corrected", "dB", "inferno", (-18, 0)),
    "cover_m": MapStyle("Cover over the top rebar", "", "viridis", (0.02, 0.12)),
    "contrast_c": MapStyle("Thermal contrast", "°C", "RdBu_r", (-2, 2)),
}
MODEL_MAPS = {
    "shallow": MapStyle("Shallow delamination, above the top rebar", "probability", "Reds", (0, 1)),
    "deep": MapStyle("Deep delamination, below it", "probability", "Purples", (0, 1)),
    "uncertainty": MapStyle("Uncertainty", "nats", "YlOrBr", (0, 1.1)),
    "radar_reliance": MapStyle("Reliance on radar (1) or on infrared (0)", "", "PuOr", (0, 1)),
    "novel": MapStyle(
        "Out of distribution: input unlike the training data", "share of traces", "Blues", (0, 1)
    ),
}


def repair_map(deck: DeckResult, system: System) -> bytes:
    """A plan of the condition states, cracks, and the spots to sound."""
    view, colours = PlanView(deck.plan, system), np.zeros((5, 4), np.uint8)
    for state, colour in STATE_COLOURS.items():
        colours[state] = [*bytes.fromhex(colour[1:]), 255]
    colours[NOT_SURVEYED] = 0
    view.show(colours[deck.states])
    for axes in view.panels:
        paths = [view.scaled(path) for crack in deck.cracks for path in crack.paths]
        axes.add_collection(LineCollection(paths, colors="black", linewidths=0.5, zorder=2))
        for spot in deck.summary.spots:
            place, ring = (
                view.scaled((spot.station_m, spot.offset_m)),
                {"boxstyle": "circle,pad=0.25", "facecolor": "white"},
            )
            axes.annotate(
                str(spot.number),
                tuple(place),
                ha="center",
                va="center",
                fontsize=8,
                bbox=ring,
                zorder=5,
            )
    return view.png()


def layer_maps(
    deck: DeckResult, system: System, styles: dict[str, MapStyle]
) -> Iterator[tuple[str, bytes]]:
    for name, style in styles.items():
        if (layer := deck.layers.get(name)) is None:
            continue
        size, bar = (
            (system.small.size, system.small.symbol) if name == "cover_m" else (1, style.bar)
        )
        view, (low, high) = (
            PlanView(deck.plan, system, tallest_in=2.8),
            np.divide(style.limits, size),
        )
        image = view.show(
            layer / np.float32(size), cmap=colormaps[style.colours], vmin=low, vmax=high
        )
        key = view.figure.colorbar(
            image, ax=view.panels, label=bar, pad=0.015, aspect=12 * len(view.panels)
        )
        looks = 1 if deck.settings.defects_look == "warm" else -1
        limits = {
            "attenuation_db": -deck.settings.suspect_db,
            "contrast_c": looks * deck.settings.contrast_c,
        }
        if name in limits:
            key.ax.axhline(limits[name], color="#00b7ff", linewidth=2)
            source = "radar" if name == "attenuation_db" else "thermal"
            own = zip(deck.summary.areas, deck.outlines, strict=True)
            edges = [
                view.scaled(edge) for area, edges in own if area.source == source for edge in edges
            ]
            for axes in view.panels:
                axes.add_collection(
                    LineCollection(edges, colors="#00b7ff", linewidths=0.9, zorder=2)
                )
        yield style.title, view.png()


def radargram(line: LineResult, picks: Picks, suspect_db: float, system: System) -> bytes:
    """A radargram as a JPEG, by rising station whichever way the line was recorded."""
    figure, unit = Figure(figsize=(9.5, 1.75), layout="constrained"), system.length
    axes, (top, bottom) = figure.subplots(), picks.times_ns
    half = (line.to_m - line.from_m) / (line.traces - 1) / 2
    left, right = (line.from_m - half) / unit.size, (line.to_m + half) / unit.size
    picture = np.asarray(Image.open(io.BytesIO(picks.radargram)))
    axes.imshow(picture, "gray", vmin=0, vmax=255, aspect="auto", extent=(left, right, bottom, top))
    colours = np.where(picks.level_db < -suspect_db, PICK_COLOURS["weak"], PICK_COLOURS["sound"])
    size = np.clip(1500 / max(len(colours), 1), 5, 28)
    for marker, own in (
        ("o", ~picks.inferred & ~picks.clipped),
        ("^", picks.clipped & ~picks.inferred),
        ("x", picks.inferred),
    ):
        axes.scatter(
            picks.station_m[own] / unit.size, picks.time_ns[own], size, colours[own], marker=marker
        )
    edges = np.flatnonzero(np.diff(picks.dead, prepend=False, append=False)).reshape(-1, 2)
    spans = [
        (left + start * 2 * half / unit.size, (stop - start) * 2 * half / unit.size)
        for start, stop in edges
    ]
    axes.broken_barh(spans, (top, bottom - top), color=PICK_COLOURS["dead"], alpha=0.6)
    axes.set(xlim=(left, right), ylim=(bottom, top), xlabel=f"Station, {unit.symbol}", ylabel="ns")
    return encode_figure(figure, "jpg", dpi=120)
