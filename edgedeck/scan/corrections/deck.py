"""Combines the radar lines, thermal images, placed photos and review on one plan."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.corrections.bars import with_bars_corrected
from edgedeck.scan.corrections.cracks import on_plan
from edgedeck.scan.corrections.photos import defects_on, entries_on
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck import quantities, regions
from edgedeck.scan.deck.findings import DeckFindings, LineFindings
from edgedeck.scan.deck.maps import radar_maps
from edgedeck.scan.deck.placed_cracks import CrackPlan
from edgedeck.scan.deck.result import UNGRADED, DeckResult, DeckSummary, LineResult, PlacedArea
from edgedeck.scan.deck.soundings import found_sound, sounding_scores, with_soundings
from edgedeck.scan.deck.spots import spots
from edgedeck.scan.review_record import Grade, Review, Source
from edgedeck.sensors.survey.layout import line_width
from edgedeck.sensors.survey.plan import Layer, Plan, picture_to_deck
from edgedeck.sensors.survey.record import Survey


def deck_result(
    found: DeckFindings, survey: Survey, photos: Sequence[PhotoResult], review: Review
) -> DeckResult:
    """Assemble the deck's maps, condition states and quantities, with the review applied.

    Args:
        found: The deck's findings before the review.
        survey: The survey, without the review's soundings.
        photos: The photos' results, to which the review has already been applied.
        review: The inspector's review.
    """
    plan, review = Plan.of(found.deck, survey.exclude), _with_defects_placed(review, found, photos)
    survey = with_soundings(survey, plan.deck, review)
    layers, masks = _layers_and_masks(plan, survey, found, found.lines)
    numbers = regions.numbered(plan, masks.suspect)
    as_scanned = dict(numbers)
    last_number = regions.last_number(numbers, review) + len(review.bar)
    lines = [with_bars_corrected(line, review.bar, found.permittivity) for line in found.lines]
    if review.bar:
        layers, masks = _layers_and_masks(plan, survey, found, lines)
        offsets = {line.result.file: line.offset_m for line in lines}
        bars = [(bar.station, offsets.get(bar.file, np.inf)) for bar in review.bar]
        numbers["radar"] = regions.renumbered(plan, numbers, masks.suspect["radar"], bars, review)
    soundings = sounding_scores(plan, survey, masks)
    areas = regions.found_areas(plan, numbers, masks.headline, review, as_scanned)
    rejected = [area for area in areas if area.region.review == "rejected"]
    areas = [area for area in areas if area.region.review != "rejected"]
    areas += regions.drawn_areas(plan, review)
    flagged, masks = masks.suspect, _reviewed_masks(plan, masks, numbers, review)

    cracks = CrackPlan(plan, survey.settings.crack_band)
    graded = np.zeros(plan.shape, np.int8)
    for photo in photos:
        if footprint := found.photos.get(photo.photo):
            grades = entries_on(photo, review, Grade)
            unseen = ~cracks.photographed if grades else False
            cracks.add(photo, footprint.corners, footprint.surveyed)
            for grade in grades:
                graded[cracks.photographed & unseen] = grade.state
    for crack in on_plan(review, survey.settings, cracks.cracks):
        cracks.add_drawn(crack)
    by_gain = layers.pop("doubtful", plan.blank()) > 0
    doubts: quantities.Doubts = {
        "radar": by_gain,
        "thermal": found.doubtful_thermal,
        "network": by_gain,
    }
    masks = replace(masks, sounded=found_sound(plan, survey, review))
    states = _states(masks, cracks, doubts, areas, graded, review)
    states[masks.sounded & (states < 1) & ~cracks.marked(UNGRADED)] = 1
    for state in (1, 2, 3):
        drawn = plan.covered(defect.outline for defect in review.defects if defect.graded == state)
        states[drawn & plan.inside & (states < state)] = state
    states[quantities.unsound_patches(plan, survey, review)] = 3
    total, spans = quantities.by_span(plan, layers, masks, states, cracks)
    summary = DeckSummary(
        name=survey.name,
        simulated=survey.simulated,
        headline="network" if "network" in masks.headline else "customary",
        network_is_experimental=not found.passed,
        outline_was_given=survey.deck is not None,
        excluded_m2=round(plan.excluded_m2, 4),
        permittivity=found.permittivity,
        permittivity_from=found.permittivity_from,
        novel_share=_statistic(np.mean, np.concatenate([[], *map(_ood_flags, lines)])),
        total=total,
        spans=spans,
        lines=list(map(_line_result, lines)),
        areas=[area.region for area in areas],
        spots=spots(plan, layers, masks),
        soundings=soundings,
    )
    return DeckResult(
        summary, plan, survey, layers, states, areas, rejected, cracks.cracks,
        [line.picks for line in lines], masks.covered, flagged, masks.suspect,
        masks.drawn_delamination, cracks.photographed, last_number,
    )  # fmt: skip


def _with_defects_placed(
    review: Review, found: DeckFindings, photos: Sequence[PhotoResult]
) -> Review:
    """Give each defect that was drawn on a photo with corners its outline on the deck."""
    placed = {}
    for photo in (each for each in photos if each.photo in found.photos):
        to_deck = picture_to_deck(found.photos[photo.photo].corners, photo.height, photo.width)
        for each in defects_on(photo, review):
            outline = cv2.perspectiveTransform(np.array([each.pixels], float), to_deck)[0].tolist()
            # A spall is sized by the photo's scale, which is finer than its corners.
            state = each.graded if each.kind == "spall" else each.state
            placed[each.id] = each.model_copy(update={"outline": outline, "state": state})
    return review.model_copy(update={"area": [placed.get(area.id, area) for area in review.area]})


def _states(
    masks: quantities.SuspectMasks,
    cracks: CrackPlan,
    doubts: quantities.Doubts,
    areas: Sequence[PlacedArea],
    by_photo: NDArray[np.int8],
    review: Review,
) -> NDArray[np.int8]:
    """Grade the cells, with the inspector's states in place of the computed ones.

    An overriding state replaces only what its own area or photo showed, so a worse defect from
    another source still counts. `by_photo` is zero outside the photos that have a grade.
    """
    suspect, by_area = dict(masks.suspect), np.zeros_like(by_photo)
    for area in (each for each in areas if each.region.counted):
        for source in suspect.keys() & {area.region.source}:
            if state := review.judgement(area.region.id).state:
                suspect[source] = suspect[source].copy()
                suspect[source][area.cells] = False
                by_area[area.cells] = np.maximum(by_area[area.cells], state)
    states = quantities.condition_states(replace(masks, suspect=suspect), cracks, doubts)
    np.maximum(by_photo, np.int8(2) * masks.in_headline(suspect), out=states, where=by_photo > 0)
    for crack_state in (2, 3):
        states[cracks.drawn(crack_state) & (by_photo > 0) & (states < crack_state)] = crack_state
    return np.maximum(states, by_area, out=states, where=by_area > 0)


def _layers_and_masks(
    plan: Plan, survey: Survey, found: DeckFindings, lines: Sequence[LineFindings]
) -> tuple[dict[str, Layer], quantities.SuspectMasks]:
    layers = radar_maps(plan, line_width(survey), lines)
    layers |= {} if found.contrast is None else {"contrast_c": found.contrast}
    if "f1_delaminated" in found.passed and "called" in layers:  # Its soundings gave no depths.
        layers["delaminated"] = layers.pop("shallow") + layers.pop("deep")
    by_model = bool(found.passed) and "called" in layers
    bars = sum(len(line.picks.station_m) for line in lines)
    return layers, quantities.SuspectMasks.of(plan, layers, survey.settings, by_model, bars)


def _reviewed_masks(
    plan: Plan,
    masks: quantities.SuspectMasks,
    numbers: Mapping[Source, NDArray[Any]],
    review: Review,
) -> quantities.SuspectMasks:
    rejected = [int(name[1:]) for name in review.rejected if name[0] == "A"]
    suspect = {k: mask & ~np.isin(numbers[k], rejected) for k, mask in masks.suspect.items()}
    drawn = {
        kind: plan.covered(a.outline for a in review.defects if a.kind == kind) & plan.inside
        for kind in masks.drawn
    }
    return replace(masks, suspect=suspect, drawn=drawn)


def _line_result(line: LineFindings) -> LineResult:
    measured = {
        "bars": len(line.picks.station_m),
        "bar_spacing_m": _statistic(np.median, np.diff(line.picks.station_m)),
        "median_db": _statistic(np.median, line.picks.level_db),
        "cover_mm": _statistic(np.median, 1000 * line.picks.cover_m),
        "novel_share": _statistic(np.mean, _ood_flags(line)),
    }
    return line.result.model_copy(update=measured)


def _ood_flags(line: LineFindings) -> NDArray[Any]:
    return line.predictions["novel"][~line.picks.dead] if line.predictions else np.zeros(0)


def _statistic(function: Callable[[NDArray[Any]], Any], values: NDArray[Any]) -> float | None:
    return round(float(function(values)), 3) if len(values) else None
