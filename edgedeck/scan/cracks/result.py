"""Defines the results of scanning one photo or orthomosaic for cracks."""

from typing import Literal

from pydantic import Field

from edgedeck.store.records import Record
from edgedeck.tasks.segmentation.quality import PhotoWarning

State = Literal[1, 2, 3]
"""Good, fair or poor. State 4 needs an engineer's review, so it is never assigned."""

Status = Literal["", "accepted", "rejected", "sealed", "drawn"]
"""The inspector's verdict on a finding, which is empty if there is none."""


class Crack(Record):
    """Describes one crack, including its branches and any pieces beyond short gaps."""

    id: str = ""
    """An id such as C12, which is unique within the scan."""
    length_mm: float
    mean_width_mm: float | None
    max_width_mm: float | None
    """The widths are None where the crack is below the resolution."""
    below_resolution: bool
    state: State | None
    """The condition state of the maximum width, or None if the photo is too coarse to grade it."""
    paths: list[list[tuple[float, float]]]
    """Simplified centre lines, as x and y in the upright photo's pixels."""
    review: Status = ""
    review_note: str = ""

    @property
    def middle(self) -> tuple[float, float]:
        """A point on the crack, in pixels. The tables list it, and the id is drawn beside it."""
        longest = max(self.paths, key=len)
        return longest[len(longest) // 2]


class PhotoResult(Record):
    """Holds a photo's findings.

    Without a scale, the fields from `mm_per_px` on are None or empty.
    """

    photo: str
    width: int
    height: int
    crack_pixels: int
    crack_share: float
    uncertain_share: float | None
    files: dict[str, str]
    surveyed_pixels: int
    """The number of pixels, less a mosaic's no-data pixels. The shares are relative to it."""
    warnings: list[PhotoWarning] = Field(default_factory=list)
    mm_per_px: float | None = None
    area_m2: float | None = None
    crack_length_mm: float | None = None
    density_m_per_m2: float | None = None
    spacing_mm: float | None = None
    """The median distance between unsealed cracks. None where they form no pattern."""
    spacing_state: State | None = None
    """The condition state of the spacing, or None if the photo is too small to show one."""
    state: State | None = None
    """The worse of the states by width and by spacing, or None if it can't be determined."""
    cracks: list[Crack] = Field(default_factory=list)
    """The cracks, longest first."""

    @property
    def widest_mm(self) -> float | None:
        return max(
            (crack.max_width_mm for crack in self.cracks if crack.max_width_mm), default=None
        )

    @property
    def interest(self) -> float:
        return self.crack_share
