"""The plan as DXF: x is the station and y minus the offset, so that it isn't mirrored."""

import io
from typing import Any

import ezdxf
import numpy as np
from ezdxf import units
from ezdxf.filemanagement import new

from edgedeck.core.units import System
from edgedeck.report.deck.plan_view import pier_lines
from edgedeck.scan.deck.result import UNGRADED, DeckResult

_COLOURS = {
    "DECK": 7,
    "EXCLUDED": 8,
    "RADAR": 1,
    "THERMAL": 30,
    "NETWORK": 6,
    "CRACKS": 5,
    "SOUND": 3,
    "SOUNDED": 9,
    "HOLLOW": 200,
}


def draw_dxf(deck: DeckResult, system: System) -> bytes:
    # Without dates and random numbers, so that one scan always gives one file.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    drawing = new("R2010", units=units.FT if system.length.key == "ft" else units.M)
    space, plan, summary = drawing.modelspace(), deck.plan, deck.summary

    def on(layer: str) -> dict[str, str]:
        if layer not in drawing.layers:
            drawing.layers.add(layer, color=_COLOURS[layer.partition("_")[0]])
        return {"layer": layer}

    def scaled(places: Any) -> Any:
        return (np.asarray(places) * [1, -1] / system.length.size).round(4).tolist()

    def draw(layer: str, places: Any, close: bool = True) -> None:
        space.add_lwpolyline(scaled(places), close=close, dxfattribs=on(layer))

    draw("DECK", plan.deck.edge)
    for pier in pier_lines(plan):
        draw("DECK_PIERS", pier, close=False)
    for excluded in plan.excluded:
        draw("EXCLUDED", excluded.outline)
    for layer, sounded in (("SOUNDED", deck.survey.sounded), ("HOLLOW", deck.survey.hollow)):
        for each in sounded:
            draw(layer, each.outline)
    network = "NETWORK_EXPERIMENTAL" if summary.network_is_experimental else "NETWORK"
    layers = {"radar": "RADAR_WEAK_BARS", "thermal": "THERMAL_CONTRAST", "network": network}
    for area, edges in zip(summary.areas, deck.outlines, strict=True):
        for edge in edges:
            draw(layers[area.source], edge[:-1])
    for crack in deck.cracks:
        layer = "CRACKS_UNGRADED" if crack.state == UNGRADED else f"CRACKS_STATE_{crack.state}"
        for path in crack.paths:
            draw(layer, path, close=False)
    size = min(0.15, min(plan.shape) * plan.cell / 20) / system.length.size
    for spot in summary.spots:
        x, y = scaled((spot.station_m, spot.offset_m))
        space.add_circle((x, y), size, dxfattribs=on("SOUND_HERE"))
        beside = {"insert": (x + size, y + size)}
        space.add_text(str(spot.number), height=size, dxfattribs=on("SOUND_HERE") | beside)
    text = io.StringIO()
    drawing.write(text)
    return text.getvalue().encode()
