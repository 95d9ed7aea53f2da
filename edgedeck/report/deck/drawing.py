"""Draws the deck plan as DXF.

The x coordinate is the station. The y coordinate is the negated offset, because offsets run down
the plan and the drawing would otherwise be mirrored.
"""

import io
import textwrap
from typing import Any

import ezdxf
import numpy as np
from ezdxf import units
from ezdxf.filemanagement import new

from edgedeck.core.units import System
from edgedeck.report.deck.frame import pier_lines, radar_tracks, spread, ticks
from edgedeck.report.wording import headline
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.inputs import natural_key
from edgedeck.scan.result import Summary
from edgedeck.sensors.survey.outlines import Point

_LAYERS = {
    "DECK": (7, "Edge of the deck"),
    "DECK_PIERS": (7, "Pier"),
    "EXCLUDED": (8, "Excluded"),
    "RADAR_LINES": (252, "Radar line, where it recorded"),
    "RADAR_WEAK_BARS": (1, "Weak bar echoes"),
    "THERMAL_CONTRAST": (30, "Thermal contrast"),
    "NETWORK": (6, "Delamination, by the fusion model"),
    "NETWORK_EXPERIMENTAL": (6, "The fusion model: experimental, and not counted"),
    "DRAWN_DELAMINATION": (10, "Delamination, drawn by the inspector"),
    "DRAWN_HOLLOW": (200, "Hollow, drawn by the inspector"),
    "DRAWN_SPALL": (14, "Spall"),
    "DRAWN_PATCH": (42, "Patch"),
    "DRAWN_REBAR": (20, "Exposed rebar"),
    "CRACKS_STATE_1": (4, "Crack, state 1"),
    "CRACKS_STATE_2": (5, "Crack, state 2"),
    "CRACKS_STATE_3": (230, "Crack, state 3"),
    "CRACKS_UNGRADED": (9, "Crack, ungraded"),
    "SOUND_HERE": (3, "Spot to sound"),
    "SOUNDED": (9, "Sounded"),
    "HOLLOW": (200, "Hollow"),
}
"""The AutoCAD colour index and the legend text of each layer."""
_DEFAULT_COLOUR = 7
_ID_SIZE = (3, 1)  # The width and height of an id's label, in letter heights.
_NOTE_LINE_LENGTH = 100


class _Sheet:
    """A DXF drawing in feet or metres, whose methods take (station, offset) points in metres."""

    def __init__(self, system: System, letter_m: float) -> None:
        # Fix the timestamps and random ids, so that the same scan always gives the same file.
        ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
        self.drawing = new("R2010", units=units.FT if system.length.key == "ft" else units.M)
        self.space, self.unit, self.letter_m = self.drawing.modelspace(), system.length, letter_m

    def on(self, layer: str) -> dict[str, Any]:
        """Return the attributes that put an entity on a layer, creating the layer if needed."""
        if layer not in self.drawing.layers:
            self.drawing.layers.add(layer, color=_LAYERS.get(layer, [_DEFAULT_COLOUR])[0])
        return {"layer": layer}

    def scaled(self, places: Any) -> Any:
        return (np.asarray(places) * [1, -1] / self.unit.size).round(4).tolist()

    def outline(self, layer: str, places: Any, close: bool = True) -> None:
        self.space.add_lwpolyline(self.scaled(places), close=close, dxfattribs=self.on(layer))

    def line(self, layer: str, start: Any, end: Any, **style: Any) -> None:
        self.space.add_line(self.scaled(start), self.scaled(end), dxfattribs=self.on(layer) | style)

    def text(self, layer: str, words: str, place: Any, letters: float = 1) -> None:
        """Add one line of text, whose height is `letters` times the standard letter height."""
        words = " ".join("".join(c if c.isprintable() else " " for c in words).split())
        # CAD programs treat "%%", "^" and a backslash as the start of a control code.
        plain = words.replace("%%", "%%%%%%").replace("^", "^ ").replace("\\", "/")
        height, insert = letters * self.letter_m / self.unit.size, {"insert": self.scaled(place)}
        self.space.add_text(plain, height=round(height, 4), dxfattribs=self.on(layer) | insert)

    def to_bytes(self) -> bytes:
        # ezdxf would add these from a set, whose order changes from run to run.
        self.drawing.classes.add_required_classes(self.drawing.dxfversion)
        classes = self.drawing.classes.classes
        for key in sorted(classes):
            classes[key] = classes.pop(key)
        self.drawing.write(text := io.StringIO())
        return text.getvalue().encode(errors="replace")


def draw_dxf(scan: Summary, deck: DeckResult, system: System) -> bytes:
    """Draw the deck and its findings, with a title, a legend and the inspector's notes.

    Args:
        scan: The scan's summary, which supplies the title block, the headline and the notes.
        deck: The deck's geometry and findings.
        system: The report's units, which decide whether the drawing is in feet or metres.

    Returns:
        A DXF file in the R2010 format.
    """
    plan = deck.plan
    sheet = _Sheet(system, min(0.15, min(plan.shape) * plan.cell / 20))
    sheet.outline("DECK", plan.deck.edge)
    for pier in pier_lines(plan):
        sheet.outline("DECK_PIERS", pier, close=False)
    for track in radar_tracks(deck):
        sheet.line("RADAR_LINES", *track)
    by_layer = {
        "EXCLUDED": plan.excluded,
        "SOUNDED": deck.survey.sounded,
        "HOLLOW": deck.survey.hollow,
    }
    for layer, areas in by_layer.items():
        for area in areas:
            sheet.outline(layer, area.outline)
    _findings(sheet, deck)
    _notes(sheet, scan, deck, _frame(sheet, scan, deck))
    return sheet.to_bytes()


def _findings(sheet: _Sheet, deck: DeckResult) -> None:
    network = "NETWORK_EXPERIMENTAL" if deck.summary.network_is_experimental else "NETWORK"
    layers = {"radar": "RADAR_WEAK_BARS", "thermal": "THERMAL_CONTRAST", "network": network}
    for area in deck.areas:
        layer = layers.get(area.region.source, f"DRAWN_{area.region.source.upper()}")
        for edge in area.edges:
            sheet.outline(layer, edge[:-1])
    points, edge = [area.inside for area in deck.areas], np.array(deck.plan.deck.edge)
    label_places = spread(
        points, sheet.letter_m * np.array(_ID_SIZE), edge.min(axis=0), edge.max(axis=0)
    )
    for area, point, place in zip(deck.areas, points, label_places, strict=True):
        sheet.line("IDS_AREAS", point, place)
        sheet.text("IDS_AREAS", area.region.id, place, 0.7)
    for placed in deck.cracks:
        state = placed.crack.state
        for path in placed.paths:
            sheet.outline(
                f"CRACKS_STATE_{state}" if state else "CRACKS_UNGRADED", path, close=False
            )
        sheet.text("IDS_CRACKS", placed.crack.id, placed.paths[0][0], 0.3)
    size = sheet.letter_m
    for spot in deck.summary.spots:
        centre = sheet.scaled((spot.station_m, spot.offset_m))
        sheet.space.add_circle(centre, size / sheet.unit.size, dxfattribs=sheet.on("SOUND_HERE"))
        sheet.text("SOUND_HERE", str(spot.number), (spot.station_m + size, spot.offset_m - size))


def _frame(sheet: _Sheet, scan: Summary, deck: DeckResult) -> Point:
    """Draw the title above the deck, and the station marks and the legend below it.

    Returns:
        The (station, offset) below the legend, in metres, at which the notes can start.
    """
    edge, size, unit = deck.plan.deck.edge, sheet.letter_m, sheet.unit
    (left, top), (right, bottom) = np.min(edge, axis=0), np.max(edge, axis=0)
    title = {"bridge": deck.summary.name} | scan.review.title
    name = title.pop("bridge") + " (simulated)" * deck.summary.simulated
    lines = [*(f"{key.capitalize()}: {words}" for key, words in title.items()), *headline(scan)]
    lines.append(f"Stations and offsets in {unit.symbol}.")
    sheet.text("TITLE", name, (left, top - size * (2 * len(lines) + 3)), 2)
    for row, line in enumerate(lines[::-1], start=1):
        sheet.text("TITLE", line, (left, top - 2 * row * size))
    for station in ticks((left / unit.size, right / unit.size), 10 * size / unit.size):
        at = station * unit.size
        sheet.line("STATIONS", (at, bottom), (at, bottom + size))
        sheet.text("STATIONS", f"{station:g}", (at, bottom + 2.5 * size))
    used = [layer for layer in _LAYERS if layer in sheet.drawing.layers]
    for row, (colour, words) in enumerate(map(_LAYERS.__getitem__, used), start=3):
        base = bottom + 2 * row * size
        ends = ((left + by * size, base - size / 2) for by in (0, 4))
        sheet.line("LEGEND", *ends, color=colour)
        sheet.text("LEGEND", words, (left + 5 * size, base))
    return left, bottom + 2 * (len(used) + 4) * size


def _notes(sheet: _Sheet, scan: Summary, deck: DeckResult, start: Point) -> None:
    """List the inspector's notes on the findings shown, on soundings and on bars, by id."""
    shown = {*(area.region.id for area in deck.areas), *(each.crack.id for each in deck.cracks)}
    lines = []
    noted = (each for each in scan.review.corrections if each.note)
    for each in sorted(noted, key=lambda each: natural_key(each.id)):
        if each.id in shown or each.kind in ("sounded", "bar"):
            name = each.id if each.id in shown else f"{each.id or each.file} ({each.kind})"
            lines += textwrap.wrap(f"{name}: {each.note}", _NOTE_LINE_LENGTH)
    for row, line in enumerate(["Notes", *lines] if lines else []):
        sheet.text("NOTES", line, (start[0], start[1] + 2 * row * sheet.letter_m))
