"""What a user's own model found in one photo."""

from pydantic import Field

from edgedeck.store.records import Record
from edgedeck.tasks.segmentation.quality import PhotoWarning


class ClassFinding(Record):
    """A segmenter's pixels of one class, or a classifier's probability of it."""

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
    """In nats, with MC dropout passes; for a segmenter, the mean over the pixels."""
    files: dict[str, str]
    warnings: list[PhotoWarning] = Field(default_factory=list)

    @property
    def interest(self) -> float:
        """How much of it, or how likely it is, to be of another class than the first."""
        first = next(iter(self.classes.values()))
        return 1 - (first.share or first.probability or 0)
