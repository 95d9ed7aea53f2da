"""Cracks that changed: one by one on the plan, and by their totals in photos with no place."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely

from edgedeck.scan.changes.areas import PLACING_M
from edgedeck.scan.changes.result import Change, ChangeMap, Trend
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import PlacedCrack
from edgedeck.sensors.survey.plan import Mask, Plan

LENGTH_SHARE, SHORTEST_M = 0.2, 0.1
"""A length has changed if it moves by more than both of these."""
WIDTH_SHARE, FINEST_MM = 0.3, 0.2
"""And a width, by more than these."""


def placed_changes(
    old: Sequence[PlacedCrack], new: Sequence[PlacedCrack], both: Mask, drawn: ChangeMap
) -> tuple[list[Change], list[float]]:
    """The changes, and each scan's length of cracks, where `both` took photos."""
    before, after = (_within(cracks, drawn.plan, both) for cracks in (old, new))
    changes = []
    for crack, length, partners, beyond in _against(after, before):
        widths = [p.crack.max_width_mm for p in partners if p.crack.max_width_mm]
        was, now = max(widths, default=None), crack.crack.max_width_mm
        trend: Trend | None = None
        if _longer(length - beyond, length):
            trend = "grown" if partners else "new"
        elif _wider(was, now):
            trend = "grown"
        drawn.cracks.append((trend or "same", crack.paths))
        if trend:
            sizes = {"old_length_m": length - beyond, "new_length_m": length}
            ids = {"old_id": " ".join(p.crack.id for p in partners), "new_id": crack.crack.id}
            changes.append(
                _change(trend, crack, **ids, **sizes, old_width_mm=was, new_width_mm=now)
            )
    for crack, length, partners, _ in _against(before, after):
        if not partners and length > SHORTEST_M:
            drawn.cracks.append(("vanished", crack.paths))
            sizes = {"old_length_m": length, "new_length_m": 0}
            changes.append(_change("vanished", crack, old_id=crack.crack.id, **sizes))
    return changes, [sum(length for _, length, _ in own) for own in (before, after)]


def photo_change(old: PhotoResult, new: PhotoResult) -> Change | None:
    """Two measured photos of one place."""
    was, now = ((photo.crack_length_mm or 0) / 1000 for photo in (old, new))
    trend: Trend
    if _longer(now, was):
        trend = "shrunk" if now else "vanished"
    elif _longer(was, now) or _wider(old.widest_mm, new.widest_mm):
        trend = "grown" if was else "new"
    else:
        return None
    return Change(
        change=trend, kind="photo", photo=new.photo, old_length_m=was, new_length_m=now,
        old_width_mm=old.widest_mm, new_width_mm=new.widest_mm,
    )  # fmt: skip


_Seen = tuple[PlacedCrack, float, Any]
"""A crack, its length where both scans took photos, and points evenly along that part."""


def _within(cracks: Sequence[PlacedCrack], plan: Plan, both: Mask) -> list[_Seen]:
    seen = []
    for crack in cracks:
        shape = crack.shape
        count = int(np.clip(shape.length / 0.01, 4, 400))
        points = shapely.line_interpolate_point(
            shape, (np.arange(count) + 0.5) / count, normalized=True
        )
        if (
            own := plan.at(both if crack.photo else plan.inside, shapely.get_coordinates(points))
        ).any():
            seen.append((crack, min(own.mean() * shape.length, crack.counted_m), points[own]))
    return seen


def _against(
    own: Sequence[_Seen], others: Sequence[_Seen]
) -> Iterator[tuple[PlacedCrack, float, list[PlacedCrack], float]]:
    """Each crack, its length, the others that run along it, and its length that none does."""
    tree = shapely.STRtree([crack.shape for crack, _, _ in others])
    for crack, length, points in own:
        near, theirs = tree.query(points, "dwithin", PLACING_M)
        # One that only crosses it is near for a short stretch, and for little of either's length.
        along = [
            index
            for index, count in zip(*np.unique(theirs, return_counts=True), strict=True)
            if count / len(points) * length >= min(length / 2, others[index][1] / 2, 3 * PLACING_M)
        ]
        covered = len(np.unique(near[np.isin(theirs, along)])) / len(points)
        yield crack, length, [others[index][0] for index in along], length * (1 - covered)


def _longer(old: float, new: float) -> bool:
    return new - old > max(LENGTH_SHARE * old, SHORTEST_M)


def _wider(old: float | None, new: float | None) -> bool:
    return bool(old and new and new - old > max(WIDTH_SHARE * old, FINEST_MM))


def _change(trend: Trend, crack: PlacedCrack, **fields: Any) -> Change:
    station, offset = shapely.get_coordinates(crack.shape.centroid)[0].round(3)
    sizes: dict[str, Any] = {
        k: round(v, 4) if isinstance(v, float) else v for k, v in fields.items()
    }
    return Change(
        change=trend, kind="crack", photo=crack.photo, station_m=station, offset_m=offset, **sizes
    )
