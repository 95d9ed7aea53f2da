"""How much of the deck a survey's files cover."""

from collections.abc import Sequence

import numpy as np

from edgedeck.sensors.survey.placed_line import PlacedLine
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Deck, Survey

_WIDEST_M = 1.0
_SINGLE_M = 0.3


def line_width(survey: Survey) -> float:
    """The strip that a line stands for: the usual spacing, so that a missing line leaves a gap."""
    gaps = np.diff(np.unique(np.round([line.offset for line in survey.line], 3)))
    usual = (
        min(float(np.quantile(gaps, 0.5, method="lower")), _WIDEST_M) if len(gaps) else _SINGLE_M
    )
    return survey.settings.line_width or usual


def plan_of(survey: Survey, lines: Sequence[PlacedLine]) -> Plan:
    """Without a [deck], the deck is the rectangle around all that was placed."""
    if survey.deck:
        return Plan.of(survey.deck, survey.exclude)
    half = line_width(survey) / 2
    places = [
        (s, line.offset + by)
        for line in lines
        for s in (line.first, line.last)
        for by in (-half, half)
    ]
    places += [corner for image in survey.thermal for corner in image.corners]
    places += [corner for photo in survey.photo for corner in photo.corners or ()]
    (left, top), (right, bottom) = np.min(places, axis=0), np.max(places, axis=0)
    edge = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return Plan.of(Deck.model_construct(outline=edge), survey.exclude)
