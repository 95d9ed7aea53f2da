"""Adds a review's soundings to the survey, and scores each map against all soundings."""

from collections.abc import Sequence

import shapely

from edgedeck.scan.deck.quantities import SuspectMasks
from edgedeck.scan.deck.result import SoundingScore
from edgedeck.scan.review_record import Review
from edgedeck.sensors.survey.outlines import Point
from edgedeck.sensors.survey.plan import Mask, Plan
from edgedeck.sensors.survey.record import Area, Deck, Hollow, Survey

_SLIVER_M2 = 1e-5


def on_deck(deck: Deck, outline: Sequence[Point]) -> list[list[Point]]:
    """Clip an outline to the deck's edge, which may leave no part of it or several."""
    shape, edge = (shapely.make_valid(shapely.Polygon(each)) for each in (outline, deck.edge))
    if edge.covers(shape):
        return [list(outline)]
    parts = shapely.get_parts(shape & edge)
    return [list(part.exterior.coords)[:-1] for part in parts if part.area > _SLIVER_M2]


def with_soundings(survey: Survey, deck: Deck, review: Review) -> Survey:
    """Add the review's soundings to the survey, clipped. Hollow areas also count as sounded."""
    sounded, hollow = list(survey.sounded), list(survey.hollow)
    for area in (area for area in review.plan_areas if area.kind in ("sounded", "hollow")):
        for outline in on_deck(deck, area.outline):
            sounded.append(Area.model_construct(outline=outline))
            if area.kind == "hollow":
                hollow.append(Hollow.model_construct(outline=outline, depth=area.depth))
    return survey.model_copy(update={"sounded": sounded, "hollow": hollow})


def found_sound(plan: Plan, survey: Survey, review: Review) -> Mask:
    """Return the cells that were sounded in the review, and that no sounding found hollow."""
    sounded = plan.covered(each.outline for each in review.plan_areas if each.kind == "sounded")
    return sounded & plan.inside & ~plan.covered(area.outline for area in survey.hollow)


def sounding_scores(plan: Plan, survey: Survey, masks: SuspectMasks) -> list[SoundingScore]:
    """Score each source against the soundings, over the sounded area that the source covered."""
    sounded = plan.covered(area.outline for area in survey.sounded) & plan.inside
    hollow, scores = plan.covered(area.outline for area in survey.hollow), []
    for source, suspect in masks.suspect.items():
        if (both := sounded & masks.covered[source]).any():
            score = SoundingScore(
                source=source,
                sounded_m2=plan.area_m2(both),
                found_m2=plan.area_m2(both & hollow & suspect),
                missed_m2=plan.area_m2(both & hollow & ~suspect),
                false_m2=plan.area_m2(both & ~hollow & suspect),
            )
            scores.append(score)
    return scores
