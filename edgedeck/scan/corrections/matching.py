"""Decides which findings of a new scan inherit the judgements made on an earlier one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import shapely

from edgedeck.scan.review_record import Judgement, Unmatched

_NEAR_PX = 8
_MAJORITY = 0.5
_NEARLY_ALL = 0.75  # For a verdict that lowers the quantities, and so could hide a real defect.
_LONGEST_NOTE = 2000


@dataclass(frozen=True)
class _Shape:
    """Wraps a crack's centre line in pixels, or an area in metres."""

    geometry: Any

    @cached_property
    def is_area(self) -> bool:
        return bool(self.geometry.area)

    @cached_property
    def zone(self) -> Any:
        """The region within which another finding counts as the same one."""
        return shapely.make_valid(self.geometry) if self.is_area else self.geometry.buffer(_NEAR_PX)

    def share_in(self, zone: Any) -> float:
        if self.is_area:
            return float((self.zone & zone).area / self.zone.area)
        return float((self.geometry & zone).length / self.geometry.length)

    def overlaps(self, other: "_Shape") -> bool:
        """Tell whether most of either lies in the other."""
        return self.geometry.dwithin(other.geometry, 0 if self.is_area else _NEAR_PX) and (
            self.share_in(other.zone) > _MAJORITY or other.share_in(self.zone) > _MAJORITY
        )


def shape_of(entry: Unmatched) -> Any:
    """Return an entry's geometry, or None if it has none that can be used."""
    shape = shapely.from_wkt(entry.shape or None, on_invalid="ignore")
    return shape if shape is not None and shape.length else None


def is_same_shape(entry: Unmatched, shape: Any) -> bool:
    return bool(shapely.equals_exact(shape_of(entry), shape, 1e-3))


def inherited(entries: Sequence[Unmatched], found: Mapping[str, Any]) -> dict[str, list[Unmatched]]:
    """Match the judgements on one photo or map with the findings there now.

    A finding with exactly the shape that was judged takes that judgement. Any other inherits only
    if it lies mostly where the judged findings lay, and they all agree. So a crack that merges a
    rejected one with an accepted one inherits nothing.

    Args:
        entries: The judgements, each with the shape that it was made on.
        found: The new findings' geometries, by id.

    Returns:
        For each finding that inherits, the entries that it inherits from.
    """
    waiting = {e: _Shape(shape) for e in entries if (shape := shape_of(e)) is not None}
    shapes = {name: _Shape(shape) for name, shape in found.items() if shape.length}
    heirs: dict[str, list[Unmatched]] = {}
    for name, shape in shapes.items():
        for entry, judged in waiting.items():
            if shapely.equals_exact(judged.geometry, shape.geometry, 1e-3):
                heirs[name] = [entry]
                del waiting[entry]
                break
    for name, shape in shapes.items():
        if name in heirs:
            continue
        near = [entry for entry, judged in waiting.items() if shape.overlaps(judged)]
        deciding = [entry for entry in near if entry.verdict or entry.state] or near
        if len({(entry.verdict, entry.state) for entry in deciding}) == 1:
            lowers = deciding[0].verdict in ("rejected", "sealed") or deciding[0].state
            zone = shapely.union_all([waiting[entry].zone for entry in deciding])
            if shape.share_in(zone) > (_NEARLY_ALL if lowers else _MAJORITY):
                heirs[name] = near
    return heirs


def merged(entries: Sequence[Unmatched]) -> Judgement:
    """Combine judgements that don't contradict each other."""
    deciding = next((entry for entry in entries if entry.verdict or entry.state), entries[0])
    notes = dict.fromkeys(entry.note for entry in entries if entry.note)
    return deciding.judgement._replace(note="; ".join(notes)[:_LONGEST_NOTE])
