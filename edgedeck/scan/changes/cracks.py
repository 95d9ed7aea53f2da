"""Compares cracks by their position on the plan, where no two photos could be aligned."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely

from edgedeck.scan.changes.areas import PLACING_M
from edgedeck.scan.changes.result import Change, ChangeMap, Trend, has_widened
from edgedeck.scan.deck.result import PlacedCrack
from edgedeck.sensors.survey.plan import Mask, Plan

LENGTH_SHARE, SHORTEST_M = 0.2, 0.1
"""A length has changed if it moves by more than both of these."""


def placed_changes(
    old: Sequence[PlacedCrack], new: Sequence[PlacedCrack], where: Mask, drawn: ChangeMap
) -> list[Change]:
    """List the changes, and add them to the map.

    Args:
        old: The earlier scan's cracks.
        new: The later scan's cracks.
        where: The cells in which the cracks of photos are compared. Cracks that were drawn on the
            plan are compared everywhere.
        drawn: The map to add the changed cracks to.
    """
    changes = []
    for crack, length, partners, beyond in _matched(_sampled(new, drawn.plan, where), old):
        widths = [p.crack.max_width_mm for p in partners if p.crack.max_width_mm]
        was, now = max(widths, default=None), crack.crack.max_width_mm
        trend: Trend | None = None
        if _longer(length - beyond, length):
            trend = "grown" if partners else "new"
        elif has_widened(was, now):
            trend = "grown"
        if trend:
            drawn.cracks.append((trend, crack.paths))
            sizes = {"old_length_m": length - beyond, "new_length_m": length}
            ids = {"old_id": " ".join(p.crack.id for p in partners), "new_id": crack.crack.id}
            changes.append(
                _change(trend, crack, **ids, **sizes, old_width_mm=was, new_width_mm=now)
            )
    for crack, length, partners, _ in _matched(_sampled(old, drawn.plan, where), new):
        if not partners and length > SHORTEST_M:
            drawn.cracks.append(("vanished", crack.paths))
            sizes = {"old_length_m": length, "new_length_m": 0}
            changes.append(_change("vanished", crack, old_id=crack.crack.id, **sizes))
    return changes


def length_m(cracks: Sequence[PlacedCrack], plan: Plan, where: Mask) -> float:
    """Sum the lengths of the photos' cracks within `where`, and of those drawn on the plan."""
    return sum(length for _, length, _ in _sampled(cracks, plan, where))


def not_rejected(
    cracks: Sequence[PlacedCrack], rejected: Sequence[PlacedCrack], plan: Plan
) -> list[PlacedCrack]:
    """Leave out the unreviewed cracks that mostly follow one that the other scan rejected."""
    refuted = {
        crack.crack.id
        for crack, length, _, beyond in _matched(_sampled(cracks, plan, plan.inside), rejected)
        if beyond < length / 2 and not crack.crack.review
    }
    return [crack for crack in cracks if crack.crack.id not in refuted]


_Seen = tuple[PlacedCrack, float, Any]
"""A crack, its length where both scans took photos, and evenly spaced points along that part."""


def _sampled(cracks: Sequence[PlacedCrack], plan: Plan, both: Mask) -> list[_Seen]:
    seen = []
    for crack in cracks:
        shape = crack.shape
        count = int(np.clip(shape.length / 0.01, 4, 400))
        points = shapely.line_interpolate_point(
            shape, (np.arange(count) + 0.5) / count, normalized=True
        )
        kept = plan.at(both if crack.photo else plan.inside, shapely.get_coordinates(points))
        if kept.any():
            seen.append((crack, min(kept.mean() * shape.length, crack.counted_m), points[kept]))
    return seen


def _matched(
    own: Sequence[_Seen], others: Sequence[PlacedCrack]
) -> Iterator[tuple[PlacedCrack, float, list[PlacedCrack], float]]:
    """Yield each crack, its length, the others that run along it, and its unmatched length."""
    tree = shapely.STRtree([crack.shape for crack in others])
    halves = shapely.length(tree.geometries) / 2
    for crack, length, points in own:
        near, theirs = tree.query(points, "dwithin", PLACING_M)
        # A crack that only crosses this one is near it for a short part of either's length.
        along = [
            index
            for index, count in zip(*np.unique(theirs, return_counts=True), strict=True)
            if count / len(points) * length >= min(length / 2, halves[index], 3 * PLACING_M)
        ]
        covered = len(np.unique(near[np.isin(theirs, along)])) / len(points)
        yield crack, length, [others[index] for index in along], length * (1 - covered)


def _longer(old: float, new: float) -> bool:
    return new - old > max(LENGTH_SHARE * old, SHORTEST_M)


def _change(trend: Trend, crack: PlacedCrack, **fields: Any) -> Change:
    station, offset = shapely.get_coordinates(crack.shape.centroid)[0].round(3)
    sizes: dict[str, Any] = {
        k: round(v, 4) if isinstance(v, float) else v for k, v in fields.items()
    }
    return Change(
        change=trend, kind="crack", photo=crack.photo, station_m=station, offset_m=offset, **sizes
    )
