"""Applies a review to one photo: its scale, its cracks, the defects drawn on it, and its state."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from edgedeck.scan.corrections.cracks import corrected_cracks
from edgedeck.scan.corrections.scaling import scaled_photo
from edgedeck.scan.cracks.grading import checked_by_corners, graded
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.review_record import DrawnArea, DrawnCrack, Grade, Review, Scale
from edgedeck.sensors.scales import PixelSize

_Entry = TypeVar("_Entry", DrawnCrack, DrawnArea, Grade, Scale)


def entries_on(photo: PhotoResult, review: Review, kind: type[_Entry]) -> list[_Entry]:
    """List the review's entries of one kind that name this photo, and lie inside it."""
    entries = (each for each in review.by_file.get(photo.photo, ()) if isinstance(each, kind))
    return [each for each in entries if lies_inside(getattr(each, "pixels", ()), photo)]


def lies_inside(pixels: Sequence[Any], photo: PhotoResult) -> bool:
    return all(0 <= x < photo.width and 0 <= y < photo.height for x, y in pixels)


def found_photo(photo: PhotoResult, findings: Findings, review: Review) -> PhotoResult:
    """Return the model's findings in a photo, at the review's scale if it gives one."""
    for scale in entries_on(photo, review, Scale):
        return scaled_photo(photo, scale, findings, photo.photo in review.reviewed)
    return photo


def corrected_photo(found: PhotoResult, findings: Findings, review: Review) -> PhotoResult:
    """Return a photo as reviewed, from what `found_photo` gives for it."""
    photo, limits = found, findings.survey.settings
    if found.mm_per_px:
        cracks = corrected_cracks(found, entries_on(found, review, DrawnCrack), review, limits)
        if cracks != found.cracks:
            photo = graded(found, cracks, PixelSize.square(found.mm_per_px), limits)
        if findings.deck and (footprint := findings.deck.photos.get(photo.photo)):
            photo = checked_by_corners(photo, footprint.corners)
    # The inspector's states apply even if the photo's scale is in doubt.
    states = {c.id: override for c in photo.cracks if (override := review.judgement(c.id).state)}
    cracks = [
        crack.model_copy(update={"state": states[crack.id]}) if crack.id in states else crack
        for crack in photo.cracks
    ]
    worst = max([*states.values(), *(each.graded for each in defects_on(photo, review))], default=1)
    state: int | None = max(photo.state or 1, worst) if worst > 1 else photo.state
    for grade in entries_on(photo, review, Grade):
        state = grade.state
    return photo.model_copy(update={"cracks": cracks, "state": state})


def defects_on(photo: PhotoResult, review: Review) -> list[DrawnArea]:
    """List the defects that were drawn on a photo and aren't rejected, with outlines in metres.

    A photo with no scale can't show a spall's size, so there the outlines have no extent.
    """
    metres = (photo.mm_per_px or 0) / 1000
    return [
        each.model_copy(update={"outline": np.multiply(each.pixels, metres).tolist()})
        for each in entries_on(photo, review, DrawnArea)
        if review.status(each.id) != "rejected"
    ]


def corrections_of(found: PhotoResult, review: Review) -> tuple[Any, ...]:
    """Collect everything that the review says about a photo, so that a change can be detected."""
    entries = review.by_file.get(found.photo, [])
    names = [*(crack.id for crack in found.cracks), *(getattr(e, "id", "") for e in entries)]
    return entries, list(map(review.judgement, names))
