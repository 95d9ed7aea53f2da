"""The suspect areas one by one, and those that the inspector drew."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from skimage import measure

from edgedeck.scan.corrections.record import Review
from edgedeck.scan.deck.result import PlacedArea, Region, Source
from edgedeck.sensors.survey.plan import Mask, Plan
from edgedeck.sensors.survey.record import Point

_SMALLEST_M2 = 0.01  # A hand's breadth each way. Smaller ones count in the quantities only.
_MAX_REGIONS = 2000

Numbers = dict[Source, NDArray[np.int32]]
"""For each source, the number of the area that each cell is in, or zero."""


def pieces(plan: Plan, mask: Mask) -> list[Any]:
    """The connected areas that are worth a number, largest first."""
    every = measure.regionprops(measure.label(mask, connectivity=1))
    large = (piece for piece in every if piece.area * plan.cell**2 >= _SMALLEST_M2)
    return sorted(large, key=lambda piece: -piece.area)


def numbered(plan: Plan, suspect: Mapping[Source, Mask]) -> Numbers:
    numbers, fresh = {source: np.zeros(plan.shape, np.int32) for source in suspect}, count(1)
    for source, mask in suspect.items():
        for piece in pieces(plan, mask)[:_MAX_REGIONS]:
            numbers[source][piece.slice][piece.image] = next(fresh)
    return numbers


def renumbered(plan: Plan, before: Numbers, radar: Mask, bars: Sequence[Point]) -> NDArray[Any]:
    """The radar's numbers once these bars are corrected, so that no id changes its meaning.

    A cell keeps its number, or takes that of the area that it joins. A wholly new area is
    numbered after all others, by the nearest of the bars.
    """
    last, numbers = max(own.max() for own in before.values()), before["radar"] * radar
    for piece in pieces(plan, radar):
        own = numbers[piece.slice]
        if (known := own[piece.image & (own > 0)]).size:
            number = np.bincount(known).argmax()
        else:
            place = plan.places(piece.centroid[::-1])
            number = last + 1 + np.linalg.norm(bars - place, axis=1).argmin()
        own[piece.image & (own == 0)] = number
    return numbers


def found_areas(
    plan: Plan, numbers: Numbers, counted: Collection[Source], review: Review
) -> list[PlacedArea]:
    areas = []
    for source, own in numbers.items():
        for piece in measure.regionprops(own):
            edges = measure.find_contours(np.pad(piece.image, 1), 0.5)
            plain = shapely.simplify([shapely.LinearRing(edge[:, ::-1]) for edge in edges], 0.5)
            cells = map(shapely.get_coordinates, plain)
            outlines = [plan.places(each + np.array(piece.bbox[1::-1]) - 1) for each in cells]
            region = _region(plan, piece.coords, source, f"A{piece.label}", review)
            found = Region(**region, counted=source in counted)
            areas.append(PlacedArea(found, outlines, tuple(piece.coords.T)))
    return areas


def drawn_areas(plan: Plan, review: Review) -> list[PlacedArea]:
    """Those that cover some of the deck."""
    areas = []
    for each in review.defects:
        if len(cells := np.argwhere(plan.covered([each.outline]) & plan.inside)):
            region = Region(**_region(plan, cells, each.kind, each.id, review), counted=True)
            edge = np.array([*each.outline, each.outline[0]])
            areas.append(PlacedArea(region, [edge], tuple(cells.T)))
    return areas


def _region(
    plan: Plan, cells: NDArray[Any], source: str, name: str, review: Review
) -> dict[str, Any]:
    station, offset = plan.places(cells.mean(axis=0)[::-1]).round(3)
    width, length = ((np.ptp(cells, axis=0) + 1) * plan.cell).round(3)
    return {
        "source": source,
        "span": int(plan.span_at(station, offset)),
        "station_m": station,
        "offset_m": offset,
        "length_m": length,
        "width_m": width,
        "area_m2": plan.area_m2(tuple(cells.T)),
        "id": name,
        "review": review.status(name),
        "review_note": review.notes.get(name, ""),
    }
