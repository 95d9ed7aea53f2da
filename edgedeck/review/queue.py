"""Orders the findings for review, so that the most expensive and doubtful ones come first.

A finding's priority is its repair cost, times one more than the number of reasons to doubt it.
Before them come the photos that have no grade because the model may have failed on them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from edgedeck.report.wording import STATE_NAMES, Numbers, kind_name
from edgedeck.review.snapshot import Snapshot
from edgedeck.scan.corrections.photos import entries_on
from edgedeck.scan.cracks.plausibility import IMPLAUSIBLE, POSSIBLE_CRACK
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.deck.result import DeckResult, PlacedArea
from edgedeck.scan.review_record import DrawnArea, DrawnCrack, Grade, Review
from edgedeck.tasks.segmentation.expected_f1 import DOUBTFUL
from edgedeck.tasks.segmentation.quality import OUT_OF_DISTRIBUTION

_STATE_COSTS = {1: 0.25, 2: 1, 3: 3, None: 1}
_UNCOUNTED_COST = 0.1
_UNCERTAIN_SHARE = 0.5  # A photo is doubted above this ratio of uncertain pixels to crack pixels.
_NEAR_LIMIT = 1.33  # An area is doubted if its median level is under this multiple of the limit.
_MODEL_FAILURES = {
    each.cause for each in (OUT_OF_DISTRIBUTION, DOUBTFUL, IMPLAUSIBLE, POSSIBLE_CRACK)
}
_HOW_TO_GRADE = "Look at the whole photo, draw what the model missed, and press F to grade it."


@dataclass
class Entry:
    """One finding or drawing in the review queue."""

    id: str
    kind: str
    """One of "photo", "crack", "area", or "uncounted" for an area that has no condition state."""
    what: str
    size: str
    cost: float = 0
    """The area to repair in square metres, weighted by a crack's state, or less if uncounted."""
    doubts: list[str] = field(default_factory=list)
    photo: int | None = None
    """The index of the photo that it is on, or None if it is on the plan."""


def queue(now: Snapshot) -> list[dict[str, Any]]:
    """List the scan's findings by priority, including rejected ones, and then the drawings.

    Returns:
        The fields of each `Entry` together with the inspector's judgement of it, for JSON.
    """
    result, review, band = now.result(), now.file.review, now.findings.survey.settings.crack_band
    numbers, entries = Numbers.of(result.summary), []
    for index, photo in enumerate(result.found):
        make = partial(_crack_entries, photo, index, band, numbers)
        entries += now.memo.get(("queue", index), photo, make)
    if deck := result.deck:
        detected = (area for area in (*deck.areas, *deck.rejected) if area.region.id[0] == "A")
        entries += [_area_entry(area, deck, numbers) for area in detected]
    entries.sort(key=lambda entry: (-entry.cost * (1 + len(entry.doubts)), entry.id))

    indices = {photo.photo: index for index, photo in enumerate(result.found)}
    listed = {each.id: each for each in reversed(result.summary.review.corrections)}
    for drawing in (each for each in review.drawings if each.id in listed):
        photo_index = indices.get(drawing.file)
        is_scaled = photo_index is None or result.found[photo_index].mm_per_px
        size = numbers.size(listed[drawing.id]) if is_scaled else "The photo has no scale"
        entries.append(
            _drawing_entry(drawing, size, photo_index, review.status(drawing.id), numbers)
        )
    findings = [vars(each) | review.judgement(each.id)._asdict() for each in entries]
    return [*_doubted_photos(result.found, review), *findings]


def _doubted_photos(photos: Sequence[PhotoResult], review: Review) -> Iterator[dict[str, Any]]:
    for index, photo in enumerate(photos):
        causes = [warning.cause for warning in photo.warnings if warning.cause in _MODEL_FAILURES]
        if causes and photo.mm_per_px and photo.state is None:
            entry = Entry(f"P{index + 1}", "photo", "photo, ungraded", photo.photo, photo=index)
            entry.doubts = [*map(str, photo.warnings), _HOW_TO_GRADE]
            verdict = "checked" * (photo.photo in review.reviewed)
            verdict = "graded" if entries_on(photo, review, Grade) else verdict
            yield vars(entry) | {"verdict": verdict, "note": "", "state": None, "reason": ""}


def _crack_entries(photo: PhotoResult, index: int, band: float, numbers: Numbers) -> list[Entry]:
    return [_crack_entry(crack, photo, index, band, numbers) for crack in photo.cracks]


def _drawing_entry(
    drawing: DrawnCrack | DrawnArea, size: str, photo: int | None, status: str, numbers: Numbers
) -> Entry:
    if isinstance(drawing, DrawnArea):
        kind = "uncounted" if drawing.kind == "sounded" else "area"
        return Entry(drawing.id, kind, kind_name(drawing.kind), size, photo=photo)
    if not size and status != "rejected":
        size = "Counted with the crack that it follows"
    if drawing.width:
        size += f", {numbers.width(1000 * drawing.width)} {numbers.system.small.symbol} wide"
    return Entry(drawing.id, "crack", "crack", size.lstrip(", "), photo=photo)


def _crack_entry(
    crack: Crack, photo: PhotoResult, index: int, band: float, numbers: Numbers
) -> Entry:
    size = f"{numbers.length(crack.length_mm / 1000)} {numbers.system.length.symbol}"
    if crack.max_width_mm:
        size += f", {numbers.width(crack.max_width_mm)} {numbers.system.small.symbol} wide"
    reasons = {
        "Marks this wide are often paint, joints or shadows.": crack.state == 3,
        "It is too fine for the photo to measure.": crack.below_resolution,
        "The model is unsure in this photo.": (
            (photo.uncertain_share or 0) > _UNCERTAIN_SHARE * photo.crack_share
        ),
    }
    doubts = [*(reason for reason, holds in reasons.items() if holds), *map(str, photo.warnings)]
    cost = crack.length_mm / 1000 * band * _STATE_COSTS[crack.state]
    return Entry(crack.id, "crack", f"crack, {STATE_NAMES[crack.state]}", size, cost, doubts, index)


def _area_entry(area: PlacedArea, deck: DeckResult, numbers: Numbers) -> Entry:
    region = area.region
    size = f"{numbers.area(region.area_m2)} {numbers.system.area.symbol}"
    cost = region.area_m2 * (1 if region.counted else _UNCOUNTED_COST)
    kind = "area" if region.counted else "uncounted"
    return Entry(region.id, kind, kind_name(region.source), size, cost, list(_doubts(area, deck)))


def _doubts(area: PlacedArea, deck: DeckResult) -> Iterator[str]:
    """Yield the reasons to doubt an area, as sentences for the inspector."""
    source, settings, cells = area.region.source, deck.survey.settings, area.cells
    if not area.region.counted:
        yield "It isn't included in any quantity."
    for other in ("radar", "thermal"):
        seen = other != source and other in deck.covered and deck.covered[other][cells].any()
        if seen and not deck.flagged[other][cells].any():
            yield f"There is no sign of {kind_name(other)} here."
    limits = {
        "radar": ("attenuation_db", settings.suspect_db),
        "thermal": ("contrast_c", settings.contrast_c),
    }
    if source in limits:
        layer, limit = limits[source]
        if np.median(np.abs(np.nan_to_num(deck.layers[layer][cells]))) < _NEAR_LIMIT * limit:
            yield "Its readings are only just past the limit for a suspect area."
