"""Numbers and outlines the suspect areas, and the areas that the inspector drew."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from skimage import measure

from edgedeck.scan.deck.result import PlacedArea, Region
from edgedeck.scan.deck.soundings import on_deck
from edgedeck.scan.review_record import Review, Source
from edgedeck.sensors.survey.outlines import Point
from edgedeck.sensors.survey.plan import Mask, Plan

_SMALLEST_M2 = 0.01  # This is 10 cm square. Smaller areas count only in the quantities.
_MAX_REGIONS = 2000

Numbers = dict[Source, NDArray[np.int32]]
"""For each source, the number of the area that each cell is in, or zero."""


def pieces(plan: Plan, mask: Mask) -> list[Any]:
    """List the connected areas that are large enough to get an id, largest first."""
    every = measure.regionprops(measure.label(mask, connectivity=1))
    large = (piece for piece in every if piece.area * plan.cell**2 >= _SMALLEST_M2)
    return sorted(large, key=lambda piece: -piece.area)


def numbered(plan: Plan, suspect: Mapping[Source, Mask]) -> Numbers:
    numbers, fresh = {source: np.zeros(plan.shape, np.int32) for source in suspect}, count(1)
    for source, mask in suspect.items():
        for piece in pieces(plan, mask)[:_MAX_REGIONS]:
            numbers[source][piece.slice][piece.image] = next(fresh)
    return numbers


def last_number(numbers: Numbers, review: Review) -> int:
    """Return the highest id number that the scan or the review has given to an area."""
    given = (int(area.id[1:]) for area in review.changed_area)
    return max([*(int(grid.max()) for grid in numbers.values()), *given])


def renumbered(
    plan: Plan, before: Numbers, radar: Mask, bars: Sequence[Point], review: Review
) -> NDArray[Any]:
    """Renumber the radar's areas after bars were corrected, so that no id changes its meaning.

    A cell keeps its number, whether the scan or the review gave it, or takes that of the area
    that it joins. A wholly new area is numbered after all others.

    Args:
        plan: The deck's grid.
        before: The numbers before any bar was corrected.
        radar: The cells that the radar suspects now.
        bars: The station and offset of each corrected bar.
        review: The review, which records the areas that earlier corrections changed.
    """
    last, numbers = last_number(before, review), np.zeros(plan.shape, np.int32)
    for area in review.changed_area:
        if shape := shapely.from_wkt(area.shape, on_invalid="ignore"):
            cells = np.argwhere(plan.covered([shapely.box(*shape.bounds).exterior.coords[:]]))
            inside = shapely.intersects_xy(shape, plan.places(cells[:, ::-1]))
            numbers[tuple(cells[inside].T)] = int(area.id[1:])
    numbers = np.where(before["radar"], before["radar"], numbers) * radar
    fresh = count(last + 1)
    for piece in pieces(plan, radar):
        piece_numbers = numbers[piece.slice]
        if (known := piece_numbers[piece.image & (piece_numbers > 0)]).size:
            number = int(np.bincount(known).argmax())
        elif review.changed_area:
            number = next(fresh)
        else:  # Reviews that record no areas number them by the nearest corrected bar.
            place = plan.places(piece.centroid[::-1])
            number = last + 1 + int(np.linalg.norm(bars - place, axis=1).argmin())
        piece_numbers[piece.image & (piece_numbers == 0)] = number
    return numbers


def found_areas(
    plan: Plan, numbers: Numbers, counted: Collection[Source], review: Review, as_scanned: Numbers
) -> list[PlacedArea]:
    """Outline the numbered areas. `as_scanned` has the numbers before any bar was corrected."""
    areas = []
    for source, grid in numbers.items():
        for piece in measure.regionprops(grid):
            edges = measure.find_contours(np.pad(piece.image, 1), 0.5)
            simplified = shapely.simplify(
                [shapely.LinearRing(edge[:, ::-1]) for edge in edges], 0.5
            )
            cells = map(shapely.get_coordinates, simplified)
            outlines = [plan.places(ring + np.array(piece.bbox[1::-1]) - 1) for ring in cells]
            region = _region(
                plan, piece.coords, source, f"A{piece.label}", review, source in counted
            )
            area_cells = tuple(piece.coords.T)
            is_changed = bool((as_scanned[source][area_cells] != piece.label).any())
            areas.append(PlacedArea(region, outlines, area_cells, is_changed))
    return areas


def drawn_areas(plan: Plan, review: Review) -> list[PlacedArea]:
    """List the drawn defects that cover some of the deck, clipped to its edge."""
    areas = []
    for defect in review.defects:
        if len(cells := np.argwhere(plan.covered([defect.outline]) & plan.inside)):
            region = _region(plan, cells, defect.kind, defect.id, review, counted=True)
            edges = [np.array([*part, part[0]]) for part in on_deck(plan.deck, defect.outline)]
            areas.append(PlacedArea(region, edges, tuple(cells.T)))
    return areas


def _region(
    plan: Plan, cells: NDArray[Any], source: Any, name: str, review: Review, counted: bool
) -> Region:
    station, offset = plan.places(cells.mean(axis=0)[::-1]).round(3)
    width, length = ((np.ptp(cells, axis=0) + 1) * plan.cell).round(3)
    return Region(
        source=source,
        span=int(plan.span_at(station, offset)),
        station_m=station,
        offset_m=offset,
        length_m=length,
        width_m=width,
        area_m2=plan.area_m2(tuple(cells.T)),
        id=name,
        counted=counted,
        review=review.status(name),
        review_note=review.judgement(name).remark,
    )
