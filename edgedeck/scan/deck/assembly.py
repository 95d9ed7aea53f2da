"""Puts the lines, the thermal images and the placed photos together on one plan."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

import numpy as np
import shapely
from numpy.typing import NDArray

from edgedeck.core.console import track
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.deck import quantities, regions
from edgedeck.scan.deck.maps import radar_maps
from edgedeck.scan.deck.placed_cracks import CrackPlan
from edgedeck.scan.deck.result import DeckResult, DeckSummary, LineResult, Picks
from edgedeck.scan.deck.soundings import sounding_scores
from edgedeck.scan.job import Job
from edgedeck.scan.radar.attenuation import attenuation_db, cover_m
from edgedeck.scan.radar.batch import ScannedLine
from edgedeck.scan.request import SelectedModel
from edgedeck.sensors.survey.contrast import ThermalPlan
from edgedeck.sensors.survey.layout import PlacedLine, line_width
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import mirror_warnings

_PERMITTIVITY = 7.0  # Of deck concrete that is neither fresh nor soaked.
_ON_DECK = 0.5


def thermal_plan(job: Job, plan: Plan) -> ThermalPlan:
    thermal = ThermalPlan(plan, job.survey.settings)
    for image in track(job.survey.thermal, "Thermal"):
        try:
            job.warn(image.file, thermal.add(image))
        except EdgedeckError as error:
            job.fail(image.file, error)
    return thermal


def placing_warnings(job: Job, plan: Plan) -> Iterator[str]:
    """Names the photos whose corners are mirrored, or put most of them off the deck."""
    deck = shapely.make_valid(shapely.Polygon(plan.deck.edge))
    for photo in job.survey.photo:
        if not photo.corners:
            continue
        warnings, outline = mirror_warnings(photo.corners), shapely.Polygon(photo.corners)
        if (share := outline.intersection(deck).area / outline.area) < _ON_DECK:
            extent = f"Only {share:.0%}" if share else "No part"
            warnings.append(f"{extent} of it lies on the deck, to be counted. Check its corners.")
        yield from (f"{job.name(photo.file)}: {warning}" for warning in warnings)


def place_result(job: Job, plan: Plan, line: PlacedLine) -> LineResult:
    """Says where a line lies, and what looks wrong with that."""
    warnings, stations = list(line.warnings), np.linspace(line.first, line.last, 200)
    places = np.column_stack([stations, np.full(len(stations), line.offset)])
    # A line along the very edge belongs to the deck.
    nudged = (plan.at(plan.on_deck, places + np.array([0, by * plan.cell])) for by in (-1, 1))
    if (share := np.logical_or(*nudged).mean()) < _ON_DECK:
        advice = "Check its offset, start and direction."
        warnings.append(f"Only {share:.0%} of it lies on the deck. {advice}")
    for other in job.lines:
        shared = min(line.last, other.last) - max(line.first, other.first)
        if other is line:
            break
        if abs(other.offset - line.offset) < 1e-3 and shared > _ON_DECK * (line.last - line.first):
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


def deck_result(
    job: Job,
    plan: Plan,
    lines: Sequence[ScannedLine],
    thermal: ThermalPlan,
    cracks: CrackPlan,
    model: SelectedModel | None,
) -> DeckResult:
    survey, (permittivity, stated_by) = job.survey, _permittivity(job)
    levels = attenuation_db([each.bars for each in lines], [each.gain_db for each in lines])
    covers = [cover_m(each.bars, permittivity) for each in lines]
    layers = radar_maps(plan, line_width(survey), lines, levels, covers)
    layers |= {} if (contrast := thermal.contrast()) is None else {"contrast_c": contrast}
    passed = _passed_on_real_decks(model)
    proven = bool(passed)
    if "f1_delaminated" in passed and "called" in layers:  # Its soundings gave no depths.
        layers["delaminated"] = layers.pop("shallow") + layers.pop("deep")
    masks = quantities.SuspectMasks.of(plan, layers, survey.settings, proven and "called" in layers)
    by_gain = layers.pop("doubtful", plan.blank()) > 0
    doubts: quantities.Doubts = {
        "radar": by_gain,
        "thermal": thermal.seen & ~thermal.trusted,
        "network": by_gain,
    }
    states = quantities.condition_states(masks, cracks, doubts)
    total, spans = quantities.by_span(plan, layers, masks, states, cracks)
    areas, outlines = regions.regions(plan, masks)
    picks = [_picks(*each) for each in zip(lines, levels, covers, strict=True)]
    summary = DeckSummary(
        name=survey.name,
        simulated=survey.simulated,
        headline="network" if "network" in masks.headline else "customary",
        network_is_experimental=not proven,
        outline_was_given=survey.deck is not None,
        excluded_m2=round(plan.excluded_m2, 4),
        permittivity=permittivity,
        permittivity_from=stated_by,
        novel_share=_rounded(np.mean, np.concatenate([[], *map(_ood_flags, lines)])),
        total=total,
        spans=spans,
        lines=[_line_result(job, plan, *each) for each in zip(lines, picks, strict=True)],
        areas=areas,
        spots=regions.spots(plan, layers, masks),
        soundings=sounding_scores(plan, survey, masks),
    )
    placed = cracks.cracks
    return DeckResult(summary, plan, survey, layers, states, outlines, placed, picks)


def _passed_on_real_decks(model: SelectedModel | None) -> set[str]:
    """The names of the gate's checks, if it passed all of them on decks that aren't simulated."""
    gate = model.bundle.record.gate if model else None
    if gate is None or gate.verdict != "pass" or gate.data.origin.simulated:
        return set()
    return {check.name for check in gate.checks}


def _permittivity(job: Job) -> tuple[float, Literal["survey", "headers", "default"]]:
    if given := job.survey.settings.permittivity:
        return given, "survey"
    stated = [line.radar.permittivity for line in job.lines if line.radar.permittivity]
    return (round(float(np.median(stated)), 2), "headers") if stated else (_PERMITTIVITY, "default")


def _picks(scanned: ScannedLine, level: NDArray[Any], cover: NDArray[Any]) -> Picks:
    bars = scanned.bars
    return Picks(
        scanned.line.station(bars.bar_trace), bars.bar_time_ns, level, cover,
        bars.bar_clipped, bars.bar_inferred, bars.dead, scanned.radargram, scanned.times_ns,
    )  # fmt: skip


def _line_result(job: Job, plan: Plan, scanned: ScannedLine, picks: Picks) -> LineResult:
    result, bars = place_result(job, plan, scanned.line), scanned.bars
    found = {
        "warnings": result.warnings + scanned.warnings,
        "dead_traces": int(bars.dead.sum()),
        "clipped_traces": int(bars.clipped.sum()),
        "bars": len(picks.station_m),
        "bar_spacing_m": _rounded(np.median, np.diff(picks.station_m)),
        "median_db": _rounded(np.median, picks.level_db),
        "cover_mm": _rounded(np.median, 1000 * picks.cover_m),
        "novel_share": _rounded(np.mean, _ood_flags(scanned)),
    }
    return result.model_copy(update=found)


def _ood_flags(line: ScannedLine) -> NDArray[Any]:
    return line.predictions["novel"][~line.bars.dead] if line.predictions else np.zeros(0)


def _rounded(middle: Callable[[NDArray[Any]], Any], values: NDArray[Any]) -> float | None:
    return round(float(middle(values)), 3) if len(values) else None
