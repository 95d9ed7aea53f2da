"""What a scan found in one photo or orthomosaic."""

from typing import Literal

from pydantic import Field

from edgedeck.store.records import Record
from edgedeck.tasks.segmentation.quality import PhotoWarning

State = Literal[1, 2, 3]
"""Good, fair or poor. State 4 needs an engineer's review, so it is never assigned."""

Status = Literal["", "accepted", "rejected", "sealed", "drawn"]
"""What the inspector made of a finding."""


class Crack(Record):
    """One crack, with its branches, and the pieces that short gaps part from it."""

    id: str = ""
    """Such as C12. It is unique in its scan."""
    length_mm: float
    mean_width_mm: float | None
    max_width_mm: float | None
    """The widths are None where the crack is below the resolution."""
    below_resolution: bool
    state: State | None
    """The state of the largest width. None, ungraded, where the photo's resolution can't tell."""
    paths: list[list[tuple[float, float]]]
    """Simplified centre lines, as x and y in the upright photo's pixels."""
    review: Status = ""
    review_note: str = ""

    @property
    def middle(self) -> tuple[float, float]:
        """A point on it, which the tables give and its id is drawn beside."""
        longest = max(self.paths, key=len)
        return longest[len(longest) // 2]


class PhotoResult(Record):
    """A photo's findings. From `mm_per_px` on, they are None or empty if it has no scale."""

    photo: str
    width: int
    height: int
    crack_pixels: int
    crack_share: float
    uncertain_share: float | None
    files: dict[str, str]
    surveyed_pixels: int
    """All pixels but the no-data of a mosaic. The shares are of these."""
    warnings: list[PhotoWarning] = Field(default_factory=list)
    mm_per_px: float | None = None
    area_m2: float | None = None
    crack_length_mm: float | None = None
    density_m_per_m2: float | None = None
    spacing_mm: float | None = None
    """The median distance between unsealed cracks. None where they form no pattern."""
    spacing_state: State | None = None
    """None where the photo is too small to show a spacing."""
    state: State | None = None
    """The worse of the widths' and the spacing's; None if that can't be told."""
    cracks: list[Crack] = Field(default_factory=list)
    """Longest first."""

    @property
    def widest_mm(self) -> float | None:
        return max(
            (crack.max_width_mm for crack in self.cracks if crack.max_width_mm), default=None
        )

    @property
    def interest(self) -> float:
        return self.crack_share
