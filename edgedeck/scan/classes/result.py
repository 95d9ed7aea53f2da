"""Defines the results of scanning one photo with a user's own model."""

from pydantic import Field

from edgedeck.store.records import Record
from edgedeck.tasks.segmentation.quality import PhotoWarning


class ClassFinding(Record):
    """Holds a segmenter's pixel count for one class, or a classifier's probability of it."""

    pixels: int | None = None
    share: float | None = None
    area_m2: float | None = None
    """None if the photo has no scale."""
    probability: float | None = None


class ClassifiedPhoto(Record):
    photo: str
    width: int
    height: int
    mm_per_px: float | None
    label: str | None
    """A classifier's decision."""
    classes: dict[str, ClassFinding]
    epistemic: float | None
    """The MC dropout uncertainty in nats, if any. For a segmenter, it is the mean over pixels."""
    files: dict[str, str]
    warnings: list[PhotoWarning] = Field(default_factory=list)

    @property
    def interest(self) -> float:
        """The share of the pixels, or the probability, of all classes but the first."""
        first = next(iter(self.classes.values()))
        return 1 - (first.share or first.probability or 0)
