"""Chooses the spots where sounding would be most informative."""

from collections.abc import Iterator, Mapping
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.deck.quantities import SuspectMasks
from edgedeck.scan.deck.regions import pieces
from edgedeck.scan.deck.result import SOURCE_NAMES, Spot
from edgedeck.sensors.survey.plan import Layer, Mask, Plan

_APART_M, _AROUND_M = 1.0, 0.3
_UNCERTAIN = 0.5  # In nats. This is about the entropy of an 80:20 prediction.


def spots(plan: Plan, layers: Mapping[str, Layer], masks: SuspectMasks) -> list[Spot]:
    """Choose the spots to sound, and number those of the established methods first.

    They are the largest suspect areas, then those that only another method finds, then the fusion
    model's most uncertain places. Each group is in the order of its stations. The fusion model
    chooses none if most of the deck is out of its distribution.
    """
    novel = layers.get("novel", plan.blank())
    in_distribution = (novel <= 0.5) & (np.sum(novel <= 0.5) > np.sum(novel > 0.5))
    headline = masks.in_headline(masks.suspect)
    votes = {**masks.suspect, "network": masks.suspect["network"] & in_distribution}
    customary = votes["radar"] | votes["thermal"]
    uncertainty: NDArray[Any] = (
        np.nan_to_num(layers.get("uncertainty", plan.blank())) * in_distribution
    )
    around = [round(_AROUND_M / plan.cell) | 1] * 2
    uncertainty = cv2.blur(uncertainty, around, borderType=cv2.BORDER_CONSTANT) * in_distribution
    apart = min(_APART_M, max(plan.shape) * plan.cell / 5)
    unproven = "network" not in masks.headline
    names = SOURCE_NAMES | ({"network": "the experimental fusion model"} if unproven else {})

    chosen: list[Spot] = []
    uncounted = "Not in the quantities, but suspect by {}"
    unsure = f"{names['network'].capitalize()} is least sure here"
    for max_spots, cells, reason in (
        (5, _middles(plan, headline), "To confirm: {}"),
        (3, _middles(plan, customary & ~headline), uncounted),
        (3, _middles(plan, votes["network"] & ~customary & ~headline), uncounted),
        (2, _peaks(uncertainty, round(apart / plan.cell)), unsure),
    ):
        first = len(chosen)
        for cell in cells:
            station, offset = plan.places(cell[::-1]).round(2)
            if any(np.hypot(s.station_m - station, s.offset_m - offset) < apart for s in chosen):
                continue
            agreeing = [source for source, mask in votes.items() if mask[cell]]
            sources = ["network"] if reason == unsure else agreeing
            spot = Spot(
                number=0,
                span=int(plan.span_at(station, offset)),
                station_m=station,
                offset_m=offset,
                reason=reason.format(", ".join(names[source] for source in sources)),
                source="+".join(sources),
                experimental=unproven and sources == ["network"],
            )
            chosen.append(spot)
            if len(chosen) == first + max_spots:
                break
        chosen[first:] = sorted(chosen[first:], key=lambda spot: (spot.station_m, spot.offset_m))
    return [spot.model_copy(update={"number": number}) for number, spot in enumerate(chosen, 1)]


def _middles(plan: Plan, mask: Mask) -> Iterator[tuple[int, ...]]:
    """Yield the cell that lies deepest inside each connected area, largest area first."""
    for piece in pieces(plan, mask):
        depth = cv2.distanceTransform(np.pad(piece.image, 1).view(np.uint8), cv2.DIST_L2, 5)
        deepest = np.argwhere(depth >= 0.99 * depth.max())
        yield tuple(deepest[len(deepest) // 2] - 1 + piece.bbox[:2])


def _peaks(uncertainty: NDArray[Any], apart: int) -> Iterator[tuple[int, ...]]:
    while uncertainty.max() >= _UNCERTAIN:
        row, column = np.unravel_index(uncertainty.argmax(), uncertainty.shape)
        yield int(row), int(column)
        cv2.circle(uncertainty, (int(column), int(row)), max(apart, 1), (0,), -1)
