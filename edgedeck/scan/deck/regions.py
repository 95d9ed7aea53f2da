"""The suspect areas one by one, and the spots where a hammer would tell most."""

from collections.abc import Iterator, Mapping
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from skimage import measure

from edgedeck.scan.deck.quantities import SuspectMasks
from edgedeck.scan.deck.result import SOURCE_NAMES, Region, Spot
from edgedeck.sensors.survey.plan import Layer, Mask, Plan

_SMALLEST_M2 = 0.01  # A hand's breadth each way. Smaller ones count in the quantities only.
_MAX_REGIONS = 2000
_APART_M, _AROUND_M = 1.0, 0.3
_UNCERTAIN = 0.5  # Nats: about that of a call of 80 to 20.


def regions(plan: Plan, masks: SuspectMasks) -> tuple[list[Region], list[list[NDArray[Any]]]]:
    """Each source's suspect areas, largest first, and their outlines."""
    found, outlines = [], []
    for source, mask in masks.suspect.items():
        for piece in _pieces(plan, mask)[:_MAX_REGIONS]:
            top, left, bottom, right = piece.bbox
            station, offset = plan.places(piece.centroid[::-1]).round(3)
            region = Region(
                source=source,
                span=int(plan.span_at(station, offset)),
                station_m=station,
                offset_m=offset,
                length_m=round((right - left) * plan.cell, 3),
                width_m=round((bottom - top) * plan.cell, 3),
                area_m2=plan.area_m2(tuple(piece.coords.T)),
            )
            found.append(region)
            edges = measure.find_contours(np.pad(piece.image, 1), 0.5)
            cells = (measure.approximate_polygon(edge, 0.5)[:, ::-1] for edge in edges)
            outlines.append([plan.places(each + np.array([left, top]) - 1) for each in cells])
    return found, outlines


def spots(plan: Plan, layers: Mapping[str, Layer], masks: SuspectMasks) -> list[Spot]:
    """Spots to sound: the largest suspect areas, those of the other method, the most uncertain.

    The fusion model chooses none if most of the deck is out of its distribution.
    """
    novel = layers.get("novel", plan.blank())
    in_distribution = (novel <= 0.5) & (np.sum(novel <= 0.5) > np.sum(novel > 0.5))
    headline = masks.in_headline(masks.suspect)
    votes = {**masks.suspect, "network": masks.suspect["network"] & in_distribution}
    others = np.logical_or.reduce([votes[s] for s in votes if s not in masks.headline])
    uncertainty: NDArray[Any] = (
        np.nan_to_num(layers.get("uncertainty", plan.blank())) * in_distribution
    )
    around = [round(_AROUND_M / plan.cell) | 1] * 2
    uncertainty = cv2.blur(uncertainty, around, borderType=cv2.BORDER_CONSTANT) * in_distribution
    apart = min(_APART_M, max(plan.shape) * plan.cell / 5)

    def agreeing(cell: tuple[int, ...]) -> str:
        return ", ".join(SOURCE_NAMES[source] for source, mask in votes.items() if mask[cell])

    chosen: list[Spot] = []
    for most, cells, words in (
        (5, _middles(plan, headline), "To confirm: {}"),
        (3, _middles(plan, others & ~headline), "Not in the quantities, but suspect by {}"),
        (2, _peaks(uncertainty, round(apart / plan.cell)), "The fusion model is least sure here"),
    ):
        limit = len(chosen) + most
        for cell in cells:
            station, offset = plan.places(cell[::-1]).round(2)
            if all(np.hypot(s.station_m - station, s.offset_m - offset) >= apart for s in chosen):
                span, why = int(plan.span_at(station, offset)), words.format(agreeing(cell))
                spot = Spot(number=0, span=span, station_m=station, offset_m=offset, reason=why)
                chosen.append(spot)
            if len(chosen) == limit:
                break
    walk = sorted(chosen, key=lambda spot: (spot.station_m, spot.offset_m))
    return [spot.model_copy(update={"number": number}) for number, spot in enumerate(walk, start=1)]


def _pieces(plan: Plan, mask: Mask) -> list[Any]:
    pieces = measure.regionprops(measure.label(mask, connectivity=1))
    large = (piece for piece in pieces if piece.area * plan.cell**2 >= _SMALLEST_M2)
    return sorted(large, key=lambda piece: -piece.area)


def _middles(plan: Plan, mask: Mask) -> Iterator[tuple[int, ...]]:
    """The cell of each piece that lies furthest inside it, largest piece first."""
    for piece in _pieces(plan, mask):
        depth = cv2.distanceTransform(np.pad(piece.image, 1).view(np.uint8), cv2.DIST_L2, 5)
        deepest = np.argwhere(depth >= 0.99 * depth.max())
        yield tuple(deepest[len(deepest) // 2] - 1 + piece.bbox[:2])


def _peaks(uncertainty: NDArray[Any], apart: int) -> Iterator[tuple[int, ...]]:
    while uncertainty.max() >= _UNCERTAIN:
        row, column = np.unravel_index(uncertainty.argmax(), uncertainty.shape)
        yield int(row), int(column)
        cv2.circle(uncertainty, (int(column), int(row)), max(apart, 1), (0,), -1)
