"""Builds the JSON for the panels beside the page's viewer: the queue, totals and title block."""

import json
from contextlib import suppress
from typing import Any

import numpy as np
import shapely

from edgedeck.core.units import SYSTEMS
from edgedeck.report.wording import all_warnings, headline, kind_name
from edgedeck.review.queue import queue
from edgedeck.review.snapshot import Snapshot
from edgedeck.scan.corrections.matching import shape_of
from edgedeck.scan.corrections.result import Listed
from edgedeck.scan.corrections.transfer import REPLACED, area_places
from edgedeck.scan.folder import SUMMARY
from edgedeck.scan.inputs import PDF
from edgedeck.scan.review_record import Review

Fields = dict[str, Any]


def overview(now: Snapshot) -> Fields:
    """Return everything that the page shows outside its viewer, as fields for JSON."""
    summary, review, deck = now.result().summary, now.file.review, now.result().deck
    unit, last_step = SYSTEMS[summary.units].length, now.history.last(now.file.text)
    views = {
        "plan": ["Plan"] if deck else [],
        "photo": [photo.photo for photo in summary.photos],
        "line": [line.file for line in deck.summary.lines] if deck else [],
    }
    return {
        "version": now.version,
        "revision": now.revision,
        "name": review.title.bridge or (deck.summary.name if deck else now.folder.resolve().name),
        "simulated": now.findings.survey.simulated,
        "unit": {"symbol": unit.symbol, "size": unit.size},
        "headline": headline(summary),
        "warnings": all_warnings(summary),
        "title": dict(review.title),
        "undo": last_step.done.what if last_step else "",
        "pdf": _pdf_state(now),
        "loose": [_unmatched(now, key, each, views) for key, each in now.loose_ends().items()],
        "queue": queue(now),
        "views": views,
    }


def _pdf_state(now: Snapshot) -> str:
    """Return "current" or "outdated", or "" if no PDF was issued."""
    with suppress(OSError, ValueError, KeyError):
        path = now.folder / SUMMARY
        modified = path.stat().st_mtime_ns
        issued = now.memo.get((SUMMARY,), modified, lambda: json.loads(path.read_bytes()))
        if PDF in issued["files"] and (now.folder / PDF).is_file():
            is_current = now.result().summary.review.was_issued_as(issued["review"])
            return "current" if is_current else "outdated"
    return ""


def _unmatched(now: Snapshot, key: str, loose: Listed, views: dict[str, list[str]]) -> Fields:
    """Describe an unmatched correction: where it was, and what it can be reassigned to."""
    view = "line" if loose.kind == "bar" else "photo" if loose.file else "plan"
    name = loose.file.partition(REPLACED)[0] or "Plan"
    target = "bar" if loose.table == "bar" else "photo" if loose.file else ""
    target = {"": "finding", "unmatched": "finding", "reviewed": ""}.get(loose.table, target)
    return {
        "id": key,
        "what": f"{kind_name(loose.kind)}, {loose.action}",
        "detail": " · ".join(filter(None, (loose.id, loose.file, loose.note))),
        "place": {"view": view, "index": views[view].index(name)} if name in views[view] else None,
        "paths": [np.round(path, 3).tolist() for path in _paths(now, loose)],
        "station": loose.station_m if loose.kind == "bar" else None,
        "target": target,
    }


def _paths(now: Snapshot, loose: Listed) -> list[Any]:
    """Return the polylines that show where an unmatched correction was."""
    if loose.table == "unmatched":
        shape = shape_of(loose.entry)
    elif not loose.table:  # The area disappeared when bars were corrected.
        places = now.memo.get(("areas",), None, lambda: area_places(now.findings, Review()))
        recorded = {each.id: each.shape for each in now.file.review.changed_area}.get(loose.id)
        shape = places.get(loose.id, ("", shapely.from_wkt(recorded, on_invalid="ignore")))[1]
    else:
        drawn = (getattr(loose.entry, key, None) for key in ("pixels", "places", "outline"))
        return [[*path, *path[: loose.table == "area"]] for path in drawn if path]
    lines = shapely.get_parts(shape)
    return [shapely.get_coordinates(part.exterior if part.area else part) for part in lines]
