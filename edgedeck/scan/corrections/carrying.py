"""Carries a review over a rescan, whose ids are new, by the place of each finding."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import shapely

from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.corrections.record import VERDICTS, Review, Unmatched
from edgedeck.scan.deck.assembly import deck_result
from edgedeck.scan.findings import Findings

_NEAR_PX = 8
_MOST = 0.5

_Places = dict[str, tuple[str, Any]]
"""For each id: its photo or its source, and its shape."""


def carried(file: ReviewFile, old: Findings | None, new: Findings) -> ReviewFile:
    """The review in the new scan's ids. What matches nothing waits under [[unmatched]]."""
    if not file.text:
        return file
    by_path = {path: name for name, path in new.sources.items()}
    names = {name: by_path.get(path, name) for name, path in old.sources.items()} if old else {}
    renamed = _renamed(file, names)
    own = [name for name in file.review.ids if name[0] != "D"]
    pending = [*_recorded(own, file.review, old), *file.review.unmatched]
    if not pending:
        return renamed

    candidates, review = defaultdict(list), renamed.review
    for name, (where, shape) in _places(new, review).items():
        candidates[where].append((name, shape))
    found: dict[str, Unmatched] = {}
    lost = []
    for entry in pending:
        there = candidates[entry.source or names.get(entry.file, entry.file)]
        matches = [name for name in _matching(entry, there) if name not in found]
        found |= dict.fromkeys(matches, entry)
        lost += [] if matches else [entry]
    if lost == review.unmatched and {k: v.was for k, v in found.items()} == {n: n for n in own}:
        return renamed

    editor = Editor(renamed)
    for verdict in VERDICTS:
        drawn = [name for name in getattr(review, verdict) if name[0] == "D"]
        editor.set_list(verdict, [k for k, v in found.items() if v.verdict == verdict] + drawn)
    editor.set_notes(dict.fromkeys(own, "") | {name: entry.note for name, entry in found.items()})
    for _ in review.unmatched:
        editor.remove("unmatched", 0)
    for entry in lost:
        editor.add("unmatched", entry.model_dump(exclude_defaults=True))
    return editor.done()


def _renamed(file: ReviewFile, names: Mapping[str, str]) -> ReviewFile:
    """A file's name in the report changes with the folder that is scanned."""
    if all(before == now for before, now in names.items()):
        return file
    editor = Editor(file)
    editor.set_list("reviewed", [names.get(name, name) for name in file.review.reviewed])
    for key in ("crack", "bar"):
        for table, entry in zip(editor.tables(key), getattr(file.review, key), strict=True):
            if entry.file in names:
                editor.set_in(table, "file", names[entry.file])
    return editor.done()


def _recorded(names: list[str], review: Review, old: Findings | None) -> Iterator[Unmatched]:
    places = _places(old, review) if old and names else {}
    for name in names:
        fields: dict[str, Any] = {
            "verdict": review.status(name),
            "note": review.notes.get(name, ""),
        }
        if name in places:
            where, shape = places[name]
            fields["file" if name[0] == "C" else "source"] = where
            fields["shape"] = shapely.to_wkt(shape, rounding_precision=3)
        yield Unmatched(was=name, **fields)


def _places(findings: Findings, review: Review) -> _Places:
    places: _Places = {
        crack.id: (photo.photo, shapely.MultiLineString([p for p in crack.paths if len(p) > 1]))
        for photo in findings.summary.photos
        for crack in photo.cracks
    }
    if findings.deck:
        deck = deck_result(findings.deck, findings.survey, [], Review(bar=review.bar))
        places |= {area.region.id: (area.region.source, area.shape) for area in deck.areas}
    return places


def _matching(entry: Unmatched, candidates: list[tuple[str, Any]]) -> list[str]:
    """The same finding again; or else those that lie mostly where it lay."""
    shape = shapely.from_wkt(entry.shape or None, on_invalid="ignore")
    if shape is None:
        return []
    size = shapely.area if entry.source else shapely.length
    around = shapely.make_valid(shape) if entry.source else shape.buffer(_NEAR_PX)
    inside = [(n, s) for n, s in candidates if size(s & around) > _MOST * size(s)]
    same = [name for name, own in inside if shapely.equals_exact(own, shape, 1e-3)]
    return same or [name for name, _ in inside]
