"""Builds the JSON scenes for the page's viewer: the plan, each photo and each radar line.

A scene has a `box` (left, top, right, bottom), the `pictures` that can fill the box, and the
`shapes` to draw over them. The functions in `SCENES` raise `NotFound` if the scan has no scene
with the given index.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from edgedeck.core.units import SYSTEMS
from edgedeck.report.deck.frame import pier_lines, radar_tracks
from edgedeck.report.wording import STATE_NAMES
from edgedeck.review.pictures import photo_fault, plan_pictures
from edgedeck.review.snapshot import NotFound, Snapshot
from edgedeck.scan.corrections.bars import with_bars_corrected
from edgedeck.scan.corrections.photos import entries_on
from edgedeck.scan.deck.soundings import on_deck
from edgedeck.scan.review_record import DrawnArea, DrawnCrack, Grade, Scale

Fields = dict[str, Any]

_UNSCALED = "This photo has no scale, so its marks have no ids. Set its scale from a ruler in it."


def plan_scene(now: Snapshot, index: int) -> Fields:
    """Return the scene of the deck plan, in stations and offsets in metres. `index` is 0."""
    if index or not (deck := now.result().deck):
        raise NotFound
    plan, review, survey = deck.plan, now.file.review, now.findings.survey
    shapes = [_shape("track", radar_tracks(deck)), _shape("deck", [plan.deck.edge])]
    shapes += [_shape("pier", pier_lines(plan))]
    shapes += [_shape("excluded", [area.outline]) for area in plan.excluded]
    shapes += [_shape("sounded", [area.outline]) for area in survey.sounded]
    shapes += [_shape("hollow", [area.outline]) for area in survey.hollow]
    on_photos = {each.id for each in review.area if each.file}
    # The smaller areas come last, so that they lie on top and can be clicked.
    for area in sorted((*deck.areas, *deck.rejected), key=lambda area: -area.region.area_m2):
        name, kind = area.region.id, "area" if area.region.counted else "guess"
        if name[0] == "A" or name in on_photos:
            shapes.append(_shape(kind if name[0] == "A" else area.region.source, area.edges, name))
    for each in (each for each in review.area if each.outline):
        shapes.append(_shape(each.kind, on_deck(plan.deck, each.outline), each.id))
    shapes += [_shape("crack", each.paths, each.crack.id) for each in deck.cracks if each.photo]
    shapes += [_shape("crack", [each.places], each.id) for each in review.crack if each.places]
    return {
        "box": plan.places([(-0.5, -0.5), np.subtract(plan.shape[::-1], 0.5)]).ravel().tolist(),
        "pictures": plan_pictures(deck, SYSTEMS[now.findings.summary.units]),
        "shapes": [shape for shape in shapes if shape["paths"]],
        "warnings": [],
        "lines": [[line.from_m, line.to_m, line.offset_m] for line in deck.summary.lines],
    }


def photo_scene(now: Snapshot, index: int) -> Fields:
    """Return the scene of one photo, in pixels."""
    (found, photo), review = now.photo(index), now.file.review
    shapes = [_shape("ruler", [each.pixels]) for each in entries_on(photo, review, Scale)]
    shapes += [_shape(e.kind, [e.pixels], e.id) for e in entries_on(photo, review, DrawnArea)]
    shapes += [_shape("crack", crack.paths, crack.id) for crack in found.cracks]
    shapes += [_shape("crack", [e.pixels], e.id) for e in entries_on(photo, review, DrawnCrack)]
    pictures = [
        {"key": "photo", "title": "Photo"},
        {"key": "overlay", "title": "The model's marks"},
    ]
    scale = f"{photo.mm_per_px:.4g} mm a pixel" if photo.mm_per_px else "no scale"
    grade = next(iter(entries_on(photo, review, Grade)), None)
    warnings = [photo_fault(now, index), "" if photo.mm_per_px else _UNSCALED, *photo.warnings]
    return {
        "box": [-0.5, -0.5, photo.width - 0.5, photo.height - 0.5],
        "pictures": pictures if photo.mm_per_px else pictures[::-1],
        "shapes": shapes,
        "warnings": [str(warning) for warning in warnings if warning],
        "photo": {
            "facts": f"{STATE_NAMES[photo.state]}{' (overridden)' * bool(grade)}, {scale}",
            "checked": photo.photo in review.reviewed,
            "state": grade.state if grade else None,
            "reason": grade.reason if grade else "",
        },
    }


def line_scene(now: Snapshot, index: int) -> Fields:
    """Return the scene of one radar line, with x as the station in metres and y in ns."""
    if not (deck := now.findings.deck) or index >= len(deck.lines):
        raise NotFound
    corrected = with_bars_corrected(deck.lines[index], now.file.review.bar, deck.permittivity)
    line, picks = corrected.result, corrected.picks
    half, (top, bottom) = (line.to_m - line.from_m) / (line.traces - 1) / 2, picks.times_ns
    weak = picks.level_db < -now.findings.survey.settings.suspect_db
    columns = (picks.station_m.round(4), picks.time_ns, picks.level_db.round(1), weak)
    return {
        "box": [line.from_m - half, top, line.to_m + half, bottom],
        "pictures": [{"key": "radargram", "title": "Radargram"}],
        "shapes": [],
        "warnings": line.warnings,
        "bars": [
            dict(zip(("station", "time", "level", "weak"), bar, strict=True))
            for bar in zip(*(column.tolist() for column in columns), strict=True)
        ],
    }


SCENES = {"plan": plan_scene, "photo": photo_scene, "line": line_scene}


def _shape(kind: str, paths: Iterable[Any], name: str = "") -> Fields:
    return {"kind": kind, "id": name, "paths": [np.round(path, 3).tolist() for path in paths]}
