"""Applies verdicts to cracks, and adds the drawn ones so that no crack is counted twice."""

from collections.abc import Iterable, Sequence
from typing import Any

import shapely

from edgedeck.scan.cracks.grading import width_state
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.deck.result import PlacedCrack
from edgedeck.scan.review_record import DrawnCrack, Review
from edgedeck.sensors.survey.record import Settings

# How far a hand-drawn line may stray from its crack. The tolerance is larger on a large photo,
# because the inspector draws on it at a lower zoom.
_STRAY_PX, _STRAY_SHARE, _MOST_STRAY_PX = 8, 0.005, 24
_STRAY_ON_PLAN_M = 0.03
_ALONGSIDE = 4  # A line that is near a crack for this many times that distance follows it.


def corrected_cracks(
    photo: PhotoResult, drawings: Sequence[DrawnCrack], review: Review, limits: Settings
) -> list[Crack]:
    """Return a scaled photo's cracks as reviewed, longest first.

    Where a drawing follows a crack that the model found, only the rest of the drawing is added. A
    width that was entered for the drawing also applies to that crack, unless the crack was measured
    as wider.
    """
    cracks = [crack for crack in photo.cracks if review.status(crack.id) != "rejected"]
    stray = min(max(_STRAY_PX, _STRAY_SHARE * max(photo.width, photo.height)), _MOST_STRAY_PX)
    added = []
    for drawing in (each for each in drawings if review.status(each.id) != "rejected"):
        shapes = [centre_line(crack) for crack in cracks]
        rest, followed = _not_yet_counted(drawing.pixels, shapes, stray)
        gauged = _gauged(drawing, limits)
        for index in followed if drawing.width else ():
            if gauged["max_width_mm"] > (cracks[index].max_width_mm or 0):
                cracks[index] = cracks[index].model_copy(update=gauged)
        if not rest.is_empty:
            added.append(_as_crack(drawing, rest, photo.mm_per_px or 0, limits))
    return sorted(with_verdicts([*cracks, *added], review), key=lambda crack: -crack.length_mm)


def on_plan(review: Review, limits: Settings, placed: Sequence[PlacedCrack]) -> list[Crack]:
    """Return the cracks that were drawn on the plan, with their paths in deck coordinates.

    A stretch that follows one of the `placed` cracks adds no length, but its width still counts
    towards the deck's condition states.
    """
    drawings = [each for each in review.crack if each.places]
    shapes, cracks = [each.shape for each in placed] if drawings else [], []
    for drawing in drawings:
        rest, _ = _not_yet_counted(drawing.places, shapes, _STRAY_ON_PLAN_M)
        if not rest.is_empty:
            cracks.append(_as_crack(drawing, rest, 1000, limits))
        elif drawing.width:
            cracks.append(_as_crack(drawing, shapely.LineString(drawing.places), 0, limits))
    return with_verdicts(cracks, review)


def with_verdicts(cracks: Iterable[Crack], review: Review) -> list[Crack]:
    """Leave out the rejected cracks, and give the others their verdicts, notes and states."""
    kept = []
    for crack in cracks:
        judgement = review.judgement(crack.id)
        is_repaired = judgement.verdict == "sealed" and crack.state == 2
        changes = {
            "review": judgement.verdict,
            "review_note": judgement.remark,
            "state": judgement.state or (1 if is_repaired else crack.state),
        }
        if judgement.verdict != "rejected":
            kept.append(crack.model_copy(update=changes) if any(judgement) else crack)
    return kept


def centre_line(crack: Crack) -> Any:
    return shapely.MultiLineString([path for path in crack.paths if len(path) > 1])


def _not_yet_counted(points: Any, found: Sequence[Any], stray: float) -> tuple[Any, list[int]]:
    """Remove the stretches of a drawn line that follow found cracks, rather than cross them.

    Returns:
        The rest of the line, which may be empty, and the indices of the cracks that it follows.
    """
    line = shapely.LineString(points)
    zones = {i: each.buffer(stray) for i, each in enumerate(found) if each.dwithin(line, stray)}
    min_length = min(_ALONGSIDE * stray, 0.9 * line.length)

    def longest(shape: Any) -> float:
        return float(shapely.length(shapely.get_parts(shape)).max(initial=0))

    followed = [index for index, zone in zones.items() if longest(line & zone) > min_length]
    if not followed:
        return line, []
    rest = shapely.get_parts(line - shapely.union_all([zones[index] for index in followed]))
    return shapely.MultiLineString([part for part in rest if part.length > stray]), followed


def _gauged(drawing: DrawnCrack, limits: Settings) -> dict[str, Any]:
    """Return the fields of a crack that follow from the width entered for a drawing."""
    width = round(1000 * drawing.width, 4) if drawing.width else None
    state = width_state(width, limits) if width else None
    return {"max_width_mm": width, "below_resolution": False, "state": state}


def _as_crack(drawing: DrawnCrack, line: Any, mm_per_unit: float, limits: Settings) -> Crack:
    return Crack(
        id=drawing.id,
        length_mm=round(mm_per_unit * line.length, 3),
        mean_width_mm=None,
        paths=[list(part.coords) for part in shapely.get_parts(line)],
        **_gauged(drawing, limits),
    )
