"""Defines the results of `compare`. A field's suffix gives its unit, which is metric."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, Field

from edgedeck.core.units import SystemName
from edgedeck.sensors.survey.plan import Mask, Plan

Trend = Literal["new", "grown", "shrunk", "vanished"]

WIDTH_SHARE, FINEST_MM = 0.3, 0.2
"""A width has changed if it rises by more than both of these."""


def has_widened(old_mm: float | None, new_mm: float | None) -> bool:
    return bool(old_mm and new_mm and new_mm - old_mm > max(WIDTH_SHARE * old_mm, FINEST_MM))


class Change(BaseModel):
    """Describes an area or a crack that changed by more than the measurement's noise."""

    change: Trend
    kind: Literal["area", "crack"]
    old_id: str = ""
    new_id: str = ""
    photo: str = ""
    station_m: float | None = None
    offset_m: float | None = None
    old_area_m2: float | None = None
    new_area_m2: float | None = None
    old_length_m: float | None = None
    new_length_m: float | None = None
    old_width_mm: float | None = None
    new_width_mm: float | None = None
    x_px: int | None = None
    y_px: int | None = None
    """A pixel of the later photo on the part that changed, if two photos were aligned."""


class PhotoPair(BaseModel):
    """Describes two photos that were compared, and the cracks in the part that both show."""

    old_photo: str
    new_photo: str
    common_m2: float
    common_share: float
    """The common part's share of the later photo."""
    old_length_m: float
    new_length_m: float


class NotComparable(BaseModel):
    """Names two photos that couldn't be compared, and gives the reason."""

    old_photo: str
    new_photo: str
    reason: str


class Quantity(BaseModel):
    old: float
    new: float
    change: float

    @classmethod
    def of(cls, old: float, new: float) -> "Quantity":
        return cls(old=round(old, 4), new=round(new, 4), change=round(new - old, 4))


class Comparison(BaseModel):
    format_version: int = 1
    old: str
    new: str
    out: str = ""
    units: SystemName
    simulated: bool
    common_m2: float = 0
    """The area that both scans surveyed by the same method. The quantities cover only that area."""
    common_photos: int = 0
    """The number of photo pairs that were aligned and compared."""
    common_cracks: int = 0
    """The number of the later scan's cracks in the common parts of those pairs."""
    quantities: dict[str, Quantity] = {}
    changes: list[Change] = []
    pairs: list[PhotoPair] = []
    not_comparable: list[NotComparable] = []
    warnings: list[str] = []
    crops: dict[int, list[bytes]] = Field(default={}, exclude=True)
    """By a change's index, aligned JPEGs of it in the earlier and the later photo."""


@dataclass
class ChangeMap:
    """Holds the map of a comparison, on the later scan's plan."""

    plan: Plan
    common: Mask
    cells: dict[str, Mask] = field(default_factory=dict)
    """The cells of each trend. Those under `same` are suspect and didn't change."""
    cracks: list[tuple[str, Any]] = field(default_factory=list)
    """Each crack's trend or `same`, and its paths."""
