"""Converts a survey with sounded outlines into labelled radar lines."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from skimage.measure import points_in_poly

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels import deck
from edgedeck.sensors.survey.contrast import ThermalPlan, patches
from edgedeck.sensors.survey.file import read_survey
from edgedeck.sensors.survey.layout import place_line, plan_of
from edgedeck.sensors.survey.plan import Layer, Plan
from edgedeck.sensors.survey.record import Survey
from edgedeck.tasks.delamination.data.line import Line
from edgedeck.tasks.delamination.traces import check_traces

# Later entries win where outlines overlap, because a shallow delamination hides a deep one from
# both sensors.
_DEPTHS = {None: deck.UNKNOWN_DEPTH, "deep": deck.DEEP, "shallow": deck.SHALLOW}


def read_sounded(path: Path, labels_needed: bool) -> Iterator[tuple[Path, Line]]:
    """Read a survey's radar lines, and label them from its sounded and hollow outlines.

    Args:
        path: The survey.toml file.
        labels_needed: Whether the survey must have a sounded outline.

    Yields:
        Each radar file's path and its line. The traces are in file order, and the thermal patches
            are the same ones that a scan uses.

    Raises:
        EdgedeckError: If the survey has no radar line, or lacks a required sounded outline.
    """
    survey = read_survey(path)
    if not survey.line:
        raise EdgedeckError(f"{path}: has no [[line]], and samples are taken along radar lines.")
    if labels_needed and not survey.sounded:
        raise EdgedeckError(
            f"{path}: has no [[sounded]] outline, so nothing here is labelled. "
            "Add one around what was sounded, and a [[hollow]] for each hollow area in it."
        )
    if not all(image.corners for image in survey.thermal):
        from edgedeck.sensors.survey.georeference import Georeference

        tie = Georeference.of(survey, [image.file for image in survey.thermal])
        survey = survey.model_copy(update={"thermal": list(map(tie.placed, survey.thermal))})
    lines = [place_line(line, survey.deck) for line in survey.line]
    plan = plan_of(survey, lines)
    thermal = ThermalPlan(plan, survey.settings)
    for image in survey.thermal:
        for warning in thermal.add(image):
            note(f"Warning: {image.file}: {warning}")
    contrast = thermal.contrast()
    for line in lines:
        radar = line.radar
        check_traces(line.read(slice(1)), line.window_ns, f"{radar.path}: the line")
        stations = line.station(range(radar.traces))[:: -1 if line.reverse else 1]
        places = np.column_stack([stations, np.full(radar.traces, line.offset)])
        sounded = Line(
            traces=partial(radar.read, channel=line.channel),
            window_ns=line.window_ns,
            labels=_labels(survey, plan, places),
            patches=None if contrast is None else partial(_patches, contrast, plan, places),
            station=stations - line.offset * plan.deck.skew_slope,
            simulated=survey.simulated,
        )
        yield radar.path, sounded


def _labels(survey: Survey, plan: Plan, places: NDArray[Any]) -> deck.Labels:
    sounded, labels = np.zeros(len(places), np.bool_), np.full(len(places), deck.INTACT, np.uint8)
    for area in survey.sounded:
        sounded |= points_in_poly(places, area.outline)
    for depth, label in _DEPTHS.items():
        for hollow in (outline for outline in survey.hollow if outline.depth == depth):
            labels[points_in_poly(places, hollow.outline)] = label
    labels[~(sounded & plan.at(plan.inside, places))] = deck.NOT_SOUNDED
    return labels


def _patches(contrast: Layer, plan: Plan, places: NDArray[Any], span: slice) -> NDArray[Any]:
    return patches(contrast, plan, places[span], deck.PATCH_M)
