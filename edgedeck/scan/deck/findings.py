"""Collects what the sensors and the model found on a deck, before any review.

These findings are enough to rebuild the deck's results without the input files.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from pydantic import BaseModel

from edgedeck.core.console import track
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.deck.result import Array, LineResult, PermittivitySource, Picks
from edgedeck.scan.job import Job
from edgedeck.scan.photos.cached import PhotoFootprint
from edgedeck.scan.radar.attenuation import SoundLevel, cover_m
from edgedeck.scan.radar.batch import ScannedLine
from edgedeck.scan.request import SelectedModel
from edgedeck.sensors.survey.contrast import ThermalPlan
from edgedeck.sensors.survey.layout import PlacedLine
from edgedeck.sensors.survey.outlines import mirror_warnings
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Deck

_PERMITTIVITY = 7.0  # Of deck concrete that is neither fresh nor soaked.
_MOSTLY = 0.5  # The share from which a file counts as lying on the deck, or on another line.


class LineFindings(BaseModel):
    """Holds a radar line's position, its picked bars and the fusion model's outputs."""

    result: LineResult
    offset_m: float
    first_m: float
    """The station of the first trace."""
    traces_per_m: float
    doubtful: bool
    """Whether the line's gain differs from the other lines', so that it can't be graded good."""
    picks: Picks
    ridge_ns: Array
    ridge_db: Array
    """The time and level that a bar would have at each trace."""
    predictions: dict[str, Array]


class DeckFindings(BaseModel):
    deck: Deck
    """The survey's deck, or else the rectangle that encloses the survey's files."""
    lines: list[LineFindings]
    contrast: Array | None
    doubtful_thermal: Array
    photos: dict[str, PhotoFootprint]
    permittivity: float
    permittivity_from: PermittivitySource
    passed: list[str]
    """The names of the fusion model's gate checks. It is empty unless it passed on real decks."""


def deck_findings(
    job: Job,
    plan: Plan,
    lines: Sequence[ScannedLine],
    thermal: ThermalPlan,
    photos: dict[str, PhotoFootprint],
    model: SelectedModel | None,
) -> DeckFindings:
    permittivity, stated_by = _permittivity(job)
    sound = SoundLevel.of([each.bars for each in lines], [each.gain_db for each in lines])
    gate = model.bundle.record.gate if model and not model.failure else None
    proven = gate and gate.verdict == "pass" and not gate.data.origin.simulated
    return DeckFindings(
        deck=plan.deck,
        lines=[_line(place_result(job, plan, e.line), e, sound, permittivity) for e in lines],
        contrast=thermal.contrast(),
        doubtful_thermal=thermal.seen & ~thermal.trusted,
        photos=photos,
        permittivity=permittivity,
        permittivity_from=stated_by,
        passed=[check.name for check in gate.checks] if gate and proven else [],
    )


def _line(
    placed: LineResult, scanned: ScannedLine, sound: SoundLevel, permittivity: float
) -> LineFindings:
    line, bars = scanned.line, scanned.bars
    counts: dict[str, Any] = {
        "warnings": placed.warnings + scanned.warnings,
        "dead_traces": int(bars.dead.sum()),
        "clipped_traces": int(bars.clipped.sum()),
    }
    picks = Picks(
        station_m=line.station(bars.bar_trace),
        time_ns=bars.bar_time_ns,
        level_db=sound.under(bars.bar_amplitude, bars.bar_time_ns) + scanned.gain_db,
        cover_m=cover_m(bars.bar_time_ns, permittivity),
        clipped=bars.bar_clipped,
        inferred=bars.bar_inferred,
        dead=bars.dead,
        radargram=scanned.radargram,
        times_ns=scanned.times_ns,
    )
    return LineFindings(
        result=placed.model_copy(update=counts),
        offset_m=line.offset,
        first_m=line.first,
        traces_per_m=line.traces_per_m,
        doubtful=scanned.doubtful,
        picks=picks,
        ridge_ns=bars.ridge_time_ns,
        ridge_db=sound.under(bars.ridge_amplitude, bars.ridge_time_ns) + scanned.gain_db,
        predictions=dict(scanned.predictions),
    )


def _permittivity(job: Job) -> tuple[float, PermittivitySource]:
    if given := job.survey.settings.permittivity:
        return given, "survey"
    stated = [line.radar.permittivity for line in job.lines if line.radar.permittivity]
    return (round(float(np.median(stated)), 2), "headers") if stated else (_PERMITTIVITY, "default")


def thermal_plan(job: Job, plan: Plan) -> ThermalPlan:
    thermal = ThermalPlan(plan, job.survey.settings)
    for image in track(job.survey.thermal, "Thermal"):
        try:
            job.warn(image.file, thermal.add(image))
        except EdgedeckError as error:
            job.fail(image.file, error)
    return thermal


def placing_warnings(job: Job, plan: Plan) -> Iterator[str]:
    """Yield warnings for photos whose corners are mirrored or lie mostly off the deck."""
    deck = shapely.make_valid(shapely.Polygon(plan.deck.edge))
    for photo in job.survey.photo:
        if not photo.corners:
            continue
        warnings, outline = mirror_warnings(photo.corners), shapely.Polygon(photo.corners)
        if (share := outline.intersection(deck).area / outline.area) < _MOSTLY:
            extent = f"Only {share:.0%}" if share else "No part"
            warnings.append(f"{extent} of it lies on the deck, to be counted. Check its corners.")
        yield from (f"{job.name(photo.file)}: {warning}" for warning in warnings)


def place_result(job: Job, plan: Plan, line: PlacedLine) -> LineResult:
    """Describe a line's position, and warn if it lies mostly off the deck or on another line."""
    warnings, stations = list(line.warnings), np.linspace(line.first, line.last, 200)
    places = np.column_stack([stations, np.full(len(stations), line.offset)])
    # A line along the very edge belongs to the deck.
    nudged = (plan.at(plan.on_deck, places + np.array([0, by * plan.cell])) for by in (-1, 1))
    if (share := np.logical_or(*nudged).mean()) < _MOSTLY:
        advice = "Check its offset, start and direction."
        warnings.append(f"Only {share:.0%} of it lies on the deck. {advice}")
    for other in job.lines:
        shared = min(line.last, other.last) - max(line.first, other.first)
        if other is line:
            break
        if abs(other.offset - line.offset) < 1e-3 and shared > _MOSTLY * (line.last - line.first):
            name = job.name(other.radar.path)
            warnings.append(f"It lies on top of {name}, which is mapped in its place.")
    return LineResult(
        file=job.name(line.radar.path),
        offset_m=round(line.offset, 4),
        from_m=round(line.first, 4),
        to_m=round(line.last, 4),
        direction="reverse" if line.reverse else "forward",
        traces=line.radar.traces,
        warnings=warnings,
    )
