"""What a scan found in one photo or orthomosaic, and the limits that its cracks are graded by."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, PositiveFloat, model_validator

from edgedeck.runtime.records import Record

State = Literal[1, 2, 3]
"""Good, fair or poor. State 4 needs an engineer's review, so it is never assigned."""


class CrackStates(Record):
    """Condition-state limits, after defect 1130 of AASHTO element 12."""

    model_config = ConfigDict(extra="forbid")

    fair_width_mm: PositiveFloat = 0.3048
    """A crack is fair from this width, 0.012 in."""
    poor_width_mm: PositiveFloat = 1.27
    """And poor above this one, 0.05 in."""
    fair_spacing_m: PositiveFloat = 0.9144
    """Cracks are fair when this close or closer, 3 ft."""
    poor_spacing_m: PositiveFloat = 0.3048
    """And poor when closer than this, 1 ft."""
    pixels_across: PositiveFloat = 3.0
    """A crack of fewer pixels across is below the photo's resolution."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.fair_width_mm >= self.poor_width_mm:
            raise ValueError("the fair width must be less than the poor width")
        if self.fair_spacing_m <= self.poor_spacing_m:
            raise ValueError("the fair spacing must be more than the poor spacing")
        return self


class Crack(Record):
    """One connected crack, with its branches."""

    length_mm: float
    mean_width_mm: float | None
    max_width_mm: float | None
    """The widths are None where the crack is below the resolution."""
    below_resolution: bool
    state: State | None
    """By the largest width. None, ungraded, where the photo's resolution can't tell."""
    paths: list[list[tuple[float, float]]]
    """Simplified centre lines, as x and y in the upright photo's pixels."""


class PhotoResult(Record):
    """The fields from `mm_per_px` on are None or empty where the photo has no scale."""

    photo: str
    width: int
    height: int
    crack_pixels: int
    crack_share: float
    uncertain_share: float | None
    files: dict[str, str]
    surveyed_pixels: int
    """All but the no-data of a mosaic. The shares are of these."""
    warnings: list[str] = Field(default_factory=list)
    mm_per_px: float | None = None
    area_m2: float | None = None
    crack_length_mm: float | None = None
    density_m_per_m2: float | None = None
    spacing_state: State | None = None
    """None where the photo is too small to show a spacing."""
    state: State | None = None
    """The worse of the widths' and the spacing's; None if that can't be told."""
    cracks: list[Crack] = Field(default_factory=list)
    """Longest first."""
