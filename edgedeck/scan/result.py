"""Defines a scan's result: the content of `summary.json` and of the report's text."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from edgedeck.core.units import SystemName
from edgedeck.core.version import VERSION
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.corrections.result import ReviewSummary
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult, DeckSummary
from edgedeck.scan.failure import Failure
from edgedeck.scan.input_files import InputFile
from edgedeck.scan.model_facts import ModelFacts
from edgedeck.scan.review_record import Review
from edgedeck.sensors.survey.record import Settings

PICTURED = 40
"""The most photos whose previews the report shows."""


class Summary(BaseModel):
    format_version: int = 1
    edgedeck_version: str = VERSION
    created: str = Field(
        default_factory=lambda: datetime.now().astimezone().isoformat("T", "seconds")
    )
    files: list[str]
    """The files written, other than the summary, the HTML report and each photo's images."""
    model: ModelFacts | None
    """The first of `models`, which is the photo model if there are photos."""
    models: dict[str, ModelFacts]
    mc: int
    seed: int
    out: str
    units: SystemName
    """The units of the report and the other files. The summary itself is always in SI units."""
    survey: str | None
    deck: DeckSummary | None
    photos: list[PhotoResult]
    classified: list[ClassifiedPhoto] = []
    """The results of a user's own model, in place of `photos`. The JSON lists them as `photos`."""
    failed: list[Failure]
    unplaced: list[str]
    skipped: list[str]
    warnings: list[str]
    simulated_photos: bool
    review: ReviewSummary = ReviewSummary()
    inputs: list[InputFile] = []
    """The input files, for the PDF's survey record. The JSON omits them; older scans have none."""

    @property
    def all_photos(self) -> list[PhotoResult | ClassifiedPhoto]:
        return [*self.photos, *self.classified]

    @property
    def pictures(self) -> list[str]:
        """The names of all photos' output images."""
        return [name for photo in self.all_photos for name in photo.files.values()]

    def fields(self) -> dict[str, Any]:
        """Return the fields of `summary.json`, with warnings as sentences.

        Individual cracks are omitted, since cracks.csv lists them.
        """
        fields = self.model_dump(exclude={"photos": {"__all__": {"cracks"}}, "inputs": True})
        fields["photos"] += fields.pop("classified")
        for entry, photo in zip(fields["photos"], self.all_photos, strict=True):
            entry["warnings"] = list(map(str, photo.warnings))
        return fields


Pictured = tuple[PhotoResult | ClassifiedPhoto, dict[str, bytes]]
"""A photo, and its previews by kind."""


class Gallery:
    """Keeps previews of the most marked photos, few enough that the report can be emailed."""

    def __init__(self) -> None:
        self.entries: list[Pictured] = []

    def offer(self, result: PhotoResult | ClassifiedPhoto, previews: dict[str, bytes]) -> None:
        self.entries.append((result, previews))
        self.entries.sort(key=lambda entry: -entry[0].interest)
        del self.entries[PICTURED:]


class ScanResult(NamedTuple):
    """Holds everything that is needed to render a scan's output files."""

    summary: Summary
    gallery: list[Pictured]
    deck: DeckResult | None
    limits: Settings
    found: Sequence[PhotoResult] = ()
    """Each photo with all the cracks that the model found, at the scale that the review gives."""
    review: Review = Review()
