"""Plots a deck's plan views, and its radargrams with the bars that were picked in them."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from edgedeck.core.plots import encode_figure
from edgedeck.core.units import System
from edgedeck.report.deck.frame import PICK_COLOURS, SOUNDING_COLOURS, radar_tracks, state_picture
from edgedeck.report.deck.plan_view import PlanView
from edgedeck.scan.deck.result import DeckResult, LineResult, Picks
from edgedeck.scan.review_record import Source

_MAX_RADARGRAM_PX = 1400
_LIMIT_COLOUR = "#00b7ff"


@dataclass(frozen=True)
class MapStyle:
    """The style of one map. Its colour scale is fixed, so that two decks can be compared."""

    title: str
    bar: str
    """The label of the colour bar."""
    colours: str
    """The name of a matplotlib colormap."""
    limits: tuple[float, float]
    source: Source | None = None
    """The source whose areas are outlined on the map."""


SENSOR_MAPS = {
    "attenuation_db": MapStyle(
        "Rebar attenuation, depth-corrected", "dB", "inferno", (-18, 0), "radar"
    ),
    "cover_m": MapStyle("Cover over the top rebar", "", "viridis", (0.02, 0.12)),
    "contrast_c": MapStyle("Thermal contrast", "°C", "RdBu_r", (-2, 2), "thermal"),
}
MODEL_MAPS = {
    "shallow": MapStyle(
        "Shallow delamination, above the top rebar", "probability", "Reds", (0, 1), "network"
    ),
    "deep": MapStyle("Deep delamination, below it", "probability", "Purples", (0, 1)),
    "delaminated": MapStyle("Delamination, at any depth", "probability", "Reds", (0, 1), "network"),
    "uncertainty": MapStyle("Uncertainty", "nats", "YlOrBr", (0, 1.1)),
    "radar_reliance": MapStyle("Reliance on radar (1) or on infrared (0)", "", "PuOr", (0, 1)),
    "novel": MapStyle("Input that is out of distribution", "share of traces", "Blues", (0, 1)),
}


def repair_map(deck: DeckResult, system: System) -> bytes:
    """Draw a PNG plan of the condition states, counted areas, cracks and spots to sound."""
    view, counted = PlanView(deck.plan, system), [a for a in deck.areas if a.region.counted]
    view.show(state_picture(deck.states))
    paths = [path for crack in deck.cracks for path in crack.paths]
    view.lines(paths, colors="black", lw=0.5)
    edges = [edge for area in counted for edge in area.edges]
    view.lines(edges, colors="#7a4a00", lw=0.5)
    _soundings(view, deck)
    spots = [(str(spot.number), (spot.station_m, spot.offset_m)) for spot in deck.summary.spots]
    view.label(spots + [(area.region.id, area.inside) for area in counted])
    return view.png()


def layer_maps(
    deck: DeckResult, system: System, styles: dict[str, MapStyle]
) -> Iterator[tuple[str, bytes]]:
    """Draw a plan view of each of the deck's layers that has a style.

    Args:
        deck: The deck's layers and findings.
        system: The units of the axes and of the cover depth.
        styles: The style of each layer, by the layer's name. Layers that the deck lacks are
            skipped.

    Yields:
        Each map's title and its PNG image.
    """
    settings, small = deck.survey.settings, system.small
    contrast = settings.contrast_c if settings.defects_look == "warm" else -settings.contrast_c
    limits = {"attenuation_db": -settings.suspect_db, "contrast_c": contrast}
    for name, style in styles.items():
        if (layer := deck.layers.get(name)) is None:
            continue
        size, bar = (small.size, small.symbol) if name == "cover_m" else (1, style.bar)
        view = PlanView(deck.plan, system, tallest_in=2.8)
        low, high = np.divide(style.limits, size)
        image = view.show(layer / np.float32(size), cmap=style.colours, vmin=low, vmax=high)
        colour_bar = view.colour_bar(image, bar)
        if name in limits:
            colour_bar.axhline(limits[name], color=_LIMIT_COLOUR, linewidth=2)
        # Show the radar lines, because nothing was measured between them.
        if name in ("attenuation_db", "cover_m"):
            view.lines(radar_tracks(deck), colors="#57606a", lw=0.4)
        areas = [area for area in deck.areas if area.region.source == style.source]
        view.lines([e for area in areas for e in area.edges], colors=_LIMIT_COLOUR, lw=0.9)
        view.label([(area.region.id, area.inside) for area in areas if not area.region.counted])
        _soundings(view, deck)
        yield style.title, view.png()


def _soundings(view: PlanView, deck: DeckResult) -> None:
    for kind, areas in (("sounded", deck.survey.sounded), ("hollow", deck.survey.hollow)):
        edges = [[*area.outline, area.outline[0]] for area in areas]
        view.lines(edges, colors=SOUNDING_COLOURS[kind], linestyles="--", lw=1.2, zorder=4)


def radargram(line: LineResult, picks: Picks, suspect_db: float, system: System) -> bytes:
    """Draw a radargram with its picks. Stations always increase to the right.

    Args:
        line: The line's position and number of traces.
        picks: The line's radargram, its picked bars and its dead traces.
        suspect_db: The attenuation, as a positive number of dB, beyond which a bar is drawn as
            weak.
        system: The units of the station axis.

    Returns:
        A JPEG image.
    """
    figure, unit = Figure(figsize=(8.9, 1.2)), system.length
    axes, (top, bottom) = figure.add_axes((0, 0, 1, 1)), picks.times_ns
    half = (line.to_m - line.from_m) / (line.traces - 1) / 2
    left, right = (line.from_m - half) / unit.size, (line.to_m + half) / unit.size
    full_size = Image.open(io.BytesIO(picks.radargram))
    picture = np.asarray(full_size.reduce((-(-full_size.width // _MAX_RADARGRAM_PX), 1)))
    axes.imshow(picture, "gray", vmin=0, vmax=255, aspect="auto", extent=(left, right, bottom, top))
    colours = np.where(picks.level_db < -suspect_db, PICK_COLOURS["weak"], PICK_COLOURS["sound"])
    size = np.clip(1500 / max(len(colours), 1), 5, 28)
    stations = picks.station_m / unit.size
    markers = np.select([picks.inferred, picks.clipped], ["x", "^"], "o")
    for marker in "o^x":
        selected = markers == marker
        axes.scatter(
            stations[selected], picks.time_ns[selected], size, colours[selected], marker=marker
        )
    edges = np.flatnonzero(np.diff(picks.dead, prepend=False, append=False)).reshape(-1, 2)
    step = 2 * half / unit.size
    spans = [(left + start * step, (stop - start) * step) for start, stop in edges]
    axes.broken_barh(spans, (top, bottom - top), color=PICK_COLOURS["dead"], alpha=0.6)
    axes.set(xlim=(left, right), ylim=(bottom, top), xlabel=f"Station, {unit.symbol}", ylabel="ns")
    return encode_figure(figure, "jpg", dpi=120)
