"""Finds new, grown, shrunk and vanished areas, where one sensor covered the deck both times."""

from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from skimage import measure

from edgedeck.scan.changes.result import Change, ChangeMap, Trend
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.review_record import Source
from edgedeck.sensors.survey.plan import Mask, Plan

PLACING_M = 0.1
"""The positioning tolerance. A smaller shift may only come from how the survey was laid out."""
SMALLEST_M2 = 0.05
REPEATABILITY: dict[Source, tuple[str, float]] = {
    "radar": ("attenuation_db", 2.0),
    "thermal": ("contrast_c", 0.3),
    "network": ("called", 0.5),
}
"""Each source's layer, and how much its value must differ for a cell to count as changed."""


def on_plan(values: NDArray[Any], source: Plan, target: Plan) -> NDArray[Any]:
    """Resample a layer or mask from the plan `source` to `target`, with zeros outside `source`."""
    columns = np.floor((target.stations - source.origin[0]) / source.cell).astype(int) + 1
    rows = np.floor((target.offsets - source.origin[1]) / source.cell).astype(int) + 1
    bordered = np.pad(values, 1)
    return np.asarray(bordered.take(rows, 0, mode="clip").take(columns, 1, mode="clip"))


class AreaChanges:
    """Compares the suspect areas of two decks on the later one's plan.

    Attributes:
        before: The cells that were suspect in the earlier scan.
        after: The cells that are suspect in the later scan.
        common: The cells that can be compared.
    """

    def __init__(self, old: DeckResult, new: DeckResult) -> None:
        self._decks, plan = (old, new), new.plan

        def moved(values: NDArray[Any]) -> NDArray[Any]:
            return on_plan(values, old.plan, plan)

        inside = moved(old.plan.inside) & plan.inside
        self.before, self.after = moved(old.drawn) & inside, new.drawn & inside
        self.common, self._beyond_noise = self.before | self.after, self.before ^ self.after
        by_model = old.summary.headline == new.summary.headline == "network"
        sources: tuple[Source, ...] = ("network",) if by_model else ("radar", "thermal")
        for source in sources:
            if (both := moved(old.covered[source]) & new.covered[source] & inside).any():
                layer, min_change = REPEATABILITY[source]
                was, now = moved(old.suspect[source]) & both, new.suspect[source] & both
                differs = np.abs(new.layers[layer] - moved(old.layers[layer])) > min_change
                self.before, self.after = self.before | was, self.after | now
                self.common |= both
                self._beyond_noise |= (was ^ now) & differs

    def changes(self, drawn: ChangeMap) -> list[Change]:
        """List the changed areas, largest first, and add their cells to the map."""
        plan, changes = drawn.plan, []
        reach = 2 * round(PLACING_M / plan.cell) + 1
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (reach, reach))
        near_old, near_new = (cv2.dilate(e.view("u1"), disc) > 0 for e in (self.before, self.after))
        gained = self.after & ~near_old & self._beyond_noise
        lost = self.before & ~near_new & self._beyond_noise
        drawn.cells["same"] = self.after.copy()
        pieces = measure.regionprops(measure.label(self.before | self.after))
        for piece in sorted(pieces, key=lambda piece: -piece.area):
            old, new, more, less = (
                _area(plan, piece, mask) for mask in (self.before, self.after, gained, lost)
            )
            if abs(more - less) < SMALLEST_M2 or (more > less) != (new > old):
                continue
            trend, was, now = _trend(old, new), self.before[piece.slice], self.after[piece.slice]
            changed = now & ~was if new > old else was & ~now
            cells = drawn.cells.setdefault(trend, np.zeros(plan.shape, np.bool_))
            cells[piece.slice] |= changed & piece.image
            station, offset = plan.places(piece.centroid[::-1]).round(3)
            old_id, new_id = (
                _ids(deck, plan.places(piece.coords[:, ::-1])) for deck in self._decks
            )
            change = Change(
                change=trend, kind="area", old_id=old_id, new_id=new_id,
                station_m=station, offset_m=offset, old_area_m2=old, new_area_m2=new,
            )  # fmt: skip
            changes.append(change)
        return changes


def _trend(old_m2: float, new_m2: float) -> Trend:
    """Classify an area's change. An area that was only a speck before counts as new, not grown."""
    if min(old_m2, new_m2) < SMALLEST_M2:
        return "new" if new_m2 > old_m2 else "vanished"
    return "grown" if new_m2 > old_m2 else "shrunk"


def _area(plan: Plan, piece: Any, mask: Mask) -> float:
    return plan.area_m2(tuple(piece.coords[mask[tuple(piece.coords.T)]].T))


def _ids(deck: DeckResult, places: NDArray[Any]) -> str:
    """Return the ids of the counted areas that contain any of these points, joined by spaces."""
    low, high = places.min(axis=0), places.max(axis=0)
    return " ".join(
        area.region.id
        for area in deck.areas
        if area.region.counted
        and (np.vstack(area.edges).max(axis=0) >= low).all()
        and (np.vstack(area.edges).min(axis=0) <= high).all()
        and shapely.contains_xy(area.shape, places).any()
    )
