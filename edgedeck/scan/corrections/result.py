"""Describes what a review changed, in the form that the reports list."""

from typing import Any, Literal

from pydantic import BaseModel, Field

Action = Literal[
    "accepted", "rejected", "sealed", "drawn", "noted", "moved", "deleted", "reviewed",
    "graded", "scaled",
]  # fmt: skip


class Correction(BaseModel):
    id: str = ""
    action: Action
    kind: str
    """One of "crack", "bar" and "photo", or an area's source."""
    file: str = ""
    station_m: float | None = None
    offset_m: float | None = None
    length_m: float | None = None
    """A crack's length, or how far a bar was moved."""
    area_m2: float | None = None
    note: str = ""
    matched: bool = True
    """False if the scan has nothing that the correction applies to."""


class Listed(Correction):
    """Adds a correction's location in `review.toml`, which the outputs leave out."""

    table: str = Field(default="", exclude=True)
    """The list that holds it, such as "bar". It is empty for a judgement on a finding's id."""
    entry: Any = Field(default=None, exclude=True)
    """Its entry in that list, or else the id."""


class ReviewSummary(BaseModel):
    title: dict[str, str] = {}
    corrections: list[Correction] = []
    unmatched: list[Correction] = []
    digest: str = ""
    """A hash of the review's content, without its comments and layout."""

    def was_issued_as(self, issued: dict[str, Any] | None) -> bool:
        """Tell whether the `review` of a summary.json is this review."""
        if issued and "digest" in issued:
            return bool(issued["digest"] == self.digest)
        return issued == self.model_dump(exclude={"digest"})
