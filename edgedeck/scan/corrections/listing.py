"""Lists each correction with what it changed, and refuses an id that the scan doesn't have."""

from collections.abc import Iterator, Sequence
from typing import Any

import shapely

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.bars import matched_changes
from edgedeck.scan.corrections.file import ReviewFile
from edgedeck.scan.corrections.photos import defects_on, entries_on
from edgedeck.scan.corrections.result import Listed, ReviewSummary
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.deck.soundings import on_deck
from edgedeck.scan.findings import Findings
from edgedeck.scan.review_record import DrawnArea, DrawnCrack, Review, Scale
from edgedeck.sensors.survey.outlines import area

_Facts = dict[str, dict[str, Any]]
"""The fields of a correction that describe its finding, by the finding's id."""


def review_summary(
    file: ReviewFile,
    findings: Findings,
    found: Sequence[PhotoResult],
    photos: Sequence[PhotoResult],
    deck: DeckResult | None,
) -> ReviewSummary:
    """List a review's corrections.

    Args:
        file: The review.
        findings: The scan's findings.
        found: Each photo before any verdict is applied.
        photos: Each photo as reviewed.
        deck: The deck as reviewed, if the scan has one.

    Raises:
        EdgedeckError: If the review names an id that the scan doesn't have, or seals an area.
    """
    review = file.review
    facts = _of_drawings(review, found, deck)
    for name, details in _of_findings(review, [*found, *photos], deck):
        facts[name] = facts.get(name, {}) | details | {"matched": True}
    listed = [*_by_id(file, facts, deck), *_by_file(review, findings, found)]
    return ReviewSummary(
        title={key: words for key, words in review.title if words},
        corrections=[each for each in listed if each.matched],
        unmatched=[each for each in listed if not each.matched],
        digest=review.digest,
    )


def _by_id(file: ReviewFile, facts: _Facts, deck: DeckResult | None) -> Iterator[Listed]:
    review, last = file.review, deck.last_number if deck else 0
    uncounted = {each.region.id for each in deck.areas if not each.region.counted} if deck else ()
    for name in dict.fromkeys([*review.ids, *(each.id for each in review.drawings)]):
        if name not in facts and not (name[0] == "A" and 0 < int(name[1:]) <= last):
            raise EdgedeckError(
                f"{file.path}: this scan has no {name}. See the id column of cracks.csv and "
                "areas.csv."
            )
        # An area that isn't among the facts has vanished, because its bars were corrected.
        details = facts.get(name, {"kind": "radar", "matched": False})
        details = {"id": name, "entry": name, **details}
        judgement = review.judgement(name)
        if judgement.verdict == "sealed" and details["kind"] != "crack":
            raise EdgedeckError(f"{file.path}: {name} is an area, and only a crack can be sealed.")
        if not details["matched"]:
            yield Listed(action=judgement.verdict or "noted", note=judgement.remark, **details)
            continue
        if judgement.verdict or judgement.note:
            yield Listed(action=judgement.verdict or "noted", note=judgement.note, **details)
        if judgement.state and judgement.verdict != "rejected":
            details |= {"matched": name not in uncounted, "length_m": None, "area_m2": None}
            yield Listed(
                action="graded", note=f"State {judgement.state}: {judgement.reason}", **details
            )


def _of_drawings(review: Review, photos: Sequence[PhotoResult], deck: DeckResult | None) -> _Facts:
    """Describe each drawing, whether or not it has become a finding."""
    facts: _Facts = {}
    for key in ("crack", "area"):
        for each in getattr(review, key):
            kind, is_rejected = getattr(each, "kind", key), review.status(each.id) == "rejected"
            facts[each.id] = {"kind": kind, "file": each.file, "table": key, "entry": each}
            facts[each.id]["matched"] = is_rejected
    for photo in (each for each in photos if each.photo in review.by_file):
        for each in (*entries_on(photo, review, DrawnCrack), *entries_on(photo, review, DrawnArea)):
            facts[each.id]["matched"] = True
        for defect in defects_on(photo, review) if photo.mm_per_px else ():
            facts[defect.id]["area_m2"] = round(area(defect.outline), 6)
    if deck:
        edge = shapely.make_valid(shapely.Polygon(deck.plan.deck.edge))
        for crack in (each for each in review.crack if each.places):
            facts[crack.id]["matched"] |= edge.intersects(shapely.LineString(crack.places))
        for each in (each for each in review.area if each.outline):
            size = round(sum(map(area, on_deck(deck.plan.deck, each.outline))), 4)
            facts[each.id]["area_m2"] = size
            facts[each.id]["matched"] |= each.kind == "sounded" and size > 0
    return facts


def _of_findings(
    review: Review, photos: Sequence[PhotoResult], deck: DeckResult | None
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Describe the cracks and areas that the review mentions."""
    wanted = {*review.ids, *(each.id for each in review.drawings)}
    cracks = [(p.photo, crack) for p in photos for crack in p.cracks if crack.id in wanted]
    cracks += [(e.photo, e.crack) for e in deck.cracks if e.crack.id in wanted] if deck else []
    for file, crack in cracks:
        yield crack.id, {"kind": "crack", "file": file, "length_m": crack.length_mm / 1000}
    for placed in (*deck.areas, *deck.rejected) if deck else ():
        if placed.region.id in wanted:
            sizes = placed.region.model_dump(include={"station_m", "offset_m", "area_m2"})
            yield placed.region.id, {"kind": placed.region.source, **sizes}


def _by_file(review: Review, findings: Findings, found: Sequence[PhotoResult]) -> Iterator[Listed]:
    """List the corrections that have no id in this scan."""
    matched = matched_changes(findings.deck.lines if findings.deck else [], review.bar)
    for index, bar in enumerate(review.bar):
        yield Listed(
            action="deleted" if bar.to is None else "moved",
            kind="bar",
            file=bar.file,
            station_m=bar.station,
            length_m=None if bar.to is None else round(bar.to - bar.station, 4),
            note=bar.note,
            matched=index in matched,
            table="bar",
            entry=bar,
        )
    photos = {photo.photo: photo for photo in found}
    for name in review.reviewed:
        place: dict[str, Any] = {"file": name, "table": "reviewed", "entry": name}
        yield Listed(action="reviewed", kind="photo", matched=name in findings.sources, **place)
    for scale in review.scale:
        photo = photos.get(scale.file)
        fits = bool(photo and entries_on(photo, review, Scale))
        note = f"{scale.mm_per_px:.4g} mm a pixel, from {1000 * scale.length:g} mm on a ruler"
        place = {"file": scale.file, "table": "scale", "entry": scale}
        yield Listed(action="scaled", kind="photo", note=note, matched=fits, **place)
    for grade in (each for each in review.grade if each.file):
        note = f"State {grade.state}: {grade.reason}"
        place = {"file": grade.file, "table": "grade", "entry": grade}
        yield Listed(
            action="graded", kind="photo", note=note, matched=grade.file in photos, **place
        )
    for unmatched in review.unmatched:
        yield Listed(
            id=f"formerly {unmatched.was}",
            action=unmatched.verdict or "noted",
            kind=unmatched.source or ("crack" if unmatched.was[0] == "C" else "area"),
            file=unmatched.file,
            note=unmatched.judgement.remark,
            matched=False,
            table="unmatched",
            entry=unmatched,
        )
