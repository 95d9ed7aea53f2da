"""Lists each correction with what it changed, and refuses an id that the scan doesn't have."""

from collections.abc import Iterator, Sequence
from typing import Any

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.bars import matched_changes
from edgedeck.scan.corrections.cracks import drawn_on
from edgedeck.scan.corrections.file import ReviewFile
from edgedeck.scan.corrections.record import Review
from edgedeck.scan.corrections.result import Correction, ReviewSummary
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.findings import Findings
from edgedeck.sensors.survey.record import area


def review_summary(
    file: ReviewFile, findings: Findings, photos: Sequence[PhotoResult], deck: DeckResult | None
) -> ReviewSummary:
    review, facts = file.review, _facts(file.review, findings, photos, deck)
    last = deck.last_number if deck else 0
    listed = []
    for name in dict.fromkeys([*review.ids, *(each.id for each in review.drawings)]):
        if name not in facts and not (name[0] == "A" and 0 < int(name[1:]) <= last):
            raise EdgedeckError(
                f"{file.path}: this scan has no {name}. See the id column of cracks.csv and "
                "areas.csv."
            )
        own = facts.get(name, {"kind": "radar", "matched": False})
        if review.status(name) == "sealed" and own["kind"] != "crack":
            raise EdgedeckError(f"{file.path}: {name} is an area, and only a crack can be sealed.")
        action, note = review.status(name) or "noted", review.notes.get(name, "")
        listed.append(Correction(id=name, action=action, note=note, **own))
    listed += _others(review, findings)
    return ReviewSummary(
        title={key: words for key, words in review.title if words},
        corrections=[each for each in listed if each.matched],
        unmatched=[each for each in listed if not each.matched],
    )


def _facts(
    review: Review, findings: Findings, photos: Sequence[PhotoResult], deck: DeckResult | None
) -> dict[str, dict[str, Any]]:
    """The kind, place and size of each finding, by its id."""
    facts: dict[str, dict[str, Any]] = {}
    inside = {each.id for photo in photos for each in drawn_on(photo, review)}
    for drawn in review.crack:
        matched = drawn.id in inside or review.status(drawn.id) == "rejected"
        facts[drawn.id] = {"kind": "crack", "file": drawn.file, "matched": matched}
    for each in review.area:
        matched = bool(deck) and (each.kind == "sounded" or review.status(each.id) == "rejected")
        size = round(area(each.outline), 4)
        facts[each.id] = {"kind": each.kind, "area_m2": size, "matched": matched}
    cracks = [(p.photo, crack) for p in (*findings.summary.photos, *photos) for crack in p.cracks]
    cracks += [(placed.photo, placed.crack) for placed in deck.cracks] if deck else []
    for file, crack in cracks:
        facts[crack.id] = {"kind": "crack", "file": file, "length_m": crack.length_mm / 1000}
    for placed in (*deck.areas, *deck.rejected) if deck else ():
        sizes = placed.region.model_dump(include={"station_m", "offset_m", "area_m2"})
        facts[placed.region.id] = {"kind": placed.region.source, **sizes}
    return facts


def _others(review: Review, findings: Findings) -> Iterator[Correction]:
    """The corrections that have no id in this scan."""
    matched = matched_changes(findings.deck.lines if findings.deck else [], review.bar)
    for index, bar in enumerate(review.bar):
        yield Correction(
            action="deleted" if bar.to is None else "moved",
            kind="bar",
            file=bar.file,
            station_m=bar.station,
            length_m=None if bar.to is None else round(bar.to - bar.station, 4),
            note=bar.note,
            matched=index in matched,
        )
    for name in review.reviewed:
        yield Correction(
            action="reviewed", kind="photo", file=name, matched=name in findings.sources
        )
    for lost in review.unmatched:
        yield Correction(
            id=f"formerly {lost.was}",
            action=lost.verdict or "noted",
            kind=lost.source or ("crack" if lost.was[0] == "C" else "area"),
            file=lost.file,
            note=lost.note,
            matched=False,
        )
