"""Rejects, seals and adds cracks, and grades their photos again."""

from collections.abc import Iterable, Sequence

import numpy as np

from edgedeck.scan.corrections.record import DrawnCrack, Review
from edgedeck.scan.cracks.grading import checked_by_corners, graded, width_state
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Point, Settings


def corrected_photo(
    photo: PhotoResult, review: Review, limits: Settings, corners: Sequence[Point] | None
) -> PhotoResult:
    if not photo.mm_per_px:
        return photo
    drawn = [_drawn(each, photo.mm_per_px, limits) for each in drawn_on(photo, review)]
    if (cracks := _judged([*photo.cracks, *drawn], review)) == photo.cracks:
        return photo
    cracks.sort(key=lambda crack: -crack.length_mm)
    photo = graded(photo, cracks, PixelSize.square(photo.mm_per_px), limits)
    return checked_by_corners(photo, corners) if corners else photo


def drawn_on(photo: PhotoResult, review: Review) -> list[DrawnCrack]:
    """The cracks that were drawn on this photo, and lie inside it."""
    own = (each for each in review.crack if each.file == photo.photo)
    size = (photo.width, photo.height)
    return [e for e in own if np.min(e.pixels) >= 0 and np.less(e.pixels, size).all()]


def on_plan(review: Review, limits: Settings) -> list[Crack]:
    """The cracks that were drawn on the plan. Their paths are places."""
    return _judged((_drawn(each, 1000, limits) for each in review.crack if each.places), review)


def _drawn(drawn: DrawnCrack, mm_a_unit: float, limits: Settings) -> Crack:
    path = drawn.pixels or drawn.places
    width = round(1000 * drawn.width, 4) if drawn.width else None
    return Crack(
        id=drawn.id,
        length_mm=round(mm_a_unit * np.linalg.norm(np.diff(path, axis=0), axis=1).sum(), 3),
        mean_width_mm=None,
        max_width_mm=width,
        below_resolution=False,
        state=width_state(width, limits) if width else None,
        paths=[path],
    )


def _judged(cracks: Iterable[Crack], review: Review) -> list[Crack]:
    """The cracks that aren't rejected. A sealed one of moderate width is in state 1."""
    kept = []
    for crack in cracks:
        status, note = review.status(crack.id), review.notes.get(crack.id, "")
        state = 1 if status == "sealed" and crack.state == 2 else crack.state
        changes = {"review": status, "review_note": note, "state": state}
        if status != "rejected":
            kept.append(crack.model_copy(update=changes) if status or note else crack)
    return kept
