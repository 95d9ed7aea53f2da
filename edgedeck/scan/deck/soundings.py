"""Scores each map against the survey's soundings, so that an inspector learns which to trust."""

from edgedeck.scan.deck.quantities import SuspectMasks
from edgedeck.scan.deck.result import SoundingScore
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Survey


def sounding_scores(plan: Plan, survey: Survey, masks: SuspectMasks) -> list[SoundingScore]:
    """A score for each source that covered some of what was sounded, over that part alone."""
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
