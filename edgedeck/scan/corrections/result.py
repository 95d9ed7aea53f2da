"""What a review changed, as the reports list it."""

from typing import Literal

from pydantic import BaseModel

Action = Literal["accepted", "rejected", "sealed", "drawn", "noted", "moved", "deleted", "reviewed"]


class Correction(BaseModel):
    id: str = ""
    action: Action
    kind: str
    """A crack, a bar, a photo, or an area's source."""
    file: str = ""
    station_m: float | None = None
    offset_m: float | None = None
    length_m: float | None = None
    """A crack's, or how far a bar was moved."""
    area_m2: float | None = None
    note: str = ""
    matched: bool = True
    """False where the scan holds nothing for it to change."""


class ReviewSummary(BaseModel):
    title: dict[str, str] = {}
    corrections: list[Correction] = []
    unmatched: list[Correction] = []
