"""What `compare` found. Sizes are SI."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from edgedeck.core.units import SystemName
from edgedeck.sensors.survey.plan import Mask, Plan

Trend = Literal["new", "grown", "shrunk", "vanished"]


class Change(BaseModel):
    """An area, a crack on the plan, or a photo's total, that changed by more than chance."""

    change: Trend
    kind: Literal["area", "crack", "photo"]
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
    """What both surveyed with the same method. The quantities are of that alone."""
    common_photos: int = 0
    """Those that are matched by name."""
    quantities: dict[str, Quantity] = {}
    changes: list[Change] = []
    warnings: list[str] = []


@dataclass
class ChangeMap:
    """What is drawn of a comparison, on the newer scan's plan."""

    plan: Plan
    common: Mask
    cells: dict[str, Mask] = field(default_factory=dict)
    """By trend, and under `same` what is suspect and didn't change."""
    cracks: list[tuple[str, Any]] = field(default_factory=list)
    """Each crack's trend or `same`, and its paths."""
