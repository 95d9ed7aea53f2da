"""What the page shows, as JSON: its lists, and a scene for the plan, each photo and each line.

A scene has a `box` of left, top, right and bottom, the `pictures` that can fill it, and `shapes`.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from edgedeck.core.units import SYSTEMS
from edgedeck.report.deck.frame import pier_lines
from edgedeck.report.wording import all_warnings, headline
from edgedeck.review.pictures import plan_pictures
from edgedeck.review.queue import queue
from edgedeck.review.session import Snapshot

Fields = dict[str, Any]


def overview(now: Snapshot) -> Fields:
    summary, review, deck = now.result.summary, now.file.review, now.result.deck
    unit = SYSTEMS[summary.units].length
    return {
        "version": now.version,
        "name": review.title.bridge or (deck.summary.name if deck else now.folder.resolve().name),
        "simulated": now.findings.survey.simulated,
        "unit": {"symbol": unit.symbol, "size": unit.size},
        "headline": headline(summary),
        "warnings": all_warnings(summary),
        "title": dict(review.title),
        "can_undo": bool(now.history.last(now.file.text)),
        "queue": [
            vars(each) | {"status": review.status(each.id), "note": review.notes.get(each.id, "")}
            for each in queue(now)
        ],
        "views": {
            "plan": ["Plan"] if deck else [],
            "photo": [photo.photo for photo in summary.photos],
            "line": [line.file for line in deck.summary.lines] if deck else [],
        },
    }


def plan_scene(now: Snapshot, index: int) -> Fields:
    if index or not (deck := now.result.deck):
        raise LookupError
    plan, review = deck.plan, now.file.review
    shapes = [_shape("deck", [plan.deck.edge]), _shape("pier", pier_lines(plan))]
    shapes += [_shape("excluded", [area.outline]) for area in plan.excluded]
    shapes += [_shape("sounded", [area.outline]) for area in now.findings.survey.sounded]
    shapes += [_shape("hollow", [area.outline]) for area in now.findings.survey.hollow]
    found = (area for area in (*deck.areas, *deck.rejected) if area.region.id[0] == "A")
    for area in sorted(found, key=lambda area: -area.region.area_m2):
        shapes.append(
            _shape("area" if area.region.counted else "guess", area.edges, area.region.id)
        )
    shapes += [_shape(each.kind, [each.outline], each.id) for each in review.area]
    shapes += [_shape("crack", each.paths, each.crack.id) for each in deck.cracks if each.photo]
    shapes += [_shape("crack", [each.places], each.id) for each in review.crack if each.places]
    return {
        "box": plan.places([(-0.5, -0.5), np.subtract(plan.shape[::-1], 0.5)]).ravel().tolist(),
        "pictures": plan_pictures(deck),
        "shapes": shapes,
        "lines": [[line.from_m, line.to_m, line.offset_m] for line in deck.summary.lines],
    }


def photo_scene(now: Snapshot, index: int) -> Fields:
    photo, review = now.findings.summary.photos[index], now.file.review
    shapes = [_shape("crack", crack.paths, crack.id) for crack in photo.cracks]
    shapes += [_shape("crack", [e.pixels], e.id) for e in review.crack if e.file == photo.photo]
    pictures = [("photo", "Photo"), ("overlay", "The model's marks")]
    unscaled = "It has no scale, so its marks have no ids. Scan it with --mm-per-px to judge them."
    return {
        "box": [-0.5, -0.5, photo.width - 0.5, photo.height - 0.5],
        "pictures": pictures if photo.mm_per_px else pictures[::-1],
        "shapes": shapes,
        "checked": photo.photo in review.reviewed,
        "warnings": [*map(str, photo.warnings), *([] if photo.mm_per_px else [unscaled])],
    }


def line_scene(now: Snapshot, index: int) -> Fields:
    if not (deck := now.result.deck):
        raise LookupError
    line, picks = deck.summary.lines[index], deck.picks[index]
    half, (top, bottom) = (line.to_m - line.from_m) / (line.traces - 1) / 2, picks.times_ns
    weak = picks.level_db < -deck.survey.settings.suspect_db
    columns = (picks.station_m.round(4), picks.time_ns, picks.level_db.round(1), weak)
    return {
        "box": [line.from_m - half, top, line.to_m + half, bottom],
        "pictures": [("radargram", "Radargram")],
        "shapes": [],
        "bars": [
            dict(zip(("station", "time", "level", "weak"), bar, strict=True))
            for bar in zip(*(column.tolist() for column in columns), strict=True)
        ],
        "warnings": line.warnings,
    }


SCENES = {"plan": plan_scene, "photo": photo_scene, "line": line_scene}


def _shape(kind: str, paths: Iterable[Any], name: str = "") -> Fields:
    return {"kind": kind, "id": name, "paths": [np.round(path, 3).tolist() for path in paths]}
