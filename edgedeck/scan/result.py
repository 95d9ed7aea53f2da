"""What a scan found: `summary.json`, and all that the report says in words."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, Field

from edgedeck.core.units import SystemName
from edgedeck.core.version import VERSION
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.corrections.record import Review
from edgedeck.scan.corrections.result import ReviewSummary
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult, DeckSummary
from edgedeck.scan.input_files import InputFile
from edgedeck.sensors.survey.record import Settings
from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Runtime, lineage, only_simulated
from edgedeck.validate.messages import stored_sentence

PICTURED = 40


class ModelFacts(BaseModel):
    """What a reader needs in order to judge how far to trust the scan."""

    bundle: str
    runtime: str
    precision: str
    threshold: float | None
    """The decision threshold, or None where each class has its own."""
    rule: str
    trained_on: str
    simulated: bool
    only_simulated: bool
    test_f1: float | None
    tested_on: str | None
    verdict: str
    gate: str
    """The verdict in a sentence."""
    passed_over: str | None = None
    """Which bundle of the user's wasn't picked up in its place, and why."""

    @classmethod
    def of(cls, bundle: Bundle, runtime: Runtime) -> Self:
        record = bundle.record
        decision, tested = record.graphs["deployed"].decision, record.comparison
        return cls(
            bundle=bundle.name,
            runtime=runtime,
            precision=record.precision,
            threshold=decision.thresholds.get(decision.rule)
            or (decision.thresholds[record.classes[1]] if len(record.classes) == 2 else None),
            rule=decision.rule,
            trained_on=lineage(record.origins),
            simulated=record.simulated,
            only_simulated=only_simulated(record.origins),
            test_f1=tested.scores["deployed"]["f1"] if tested else None,
            tested_on=tested.description if tested else None,
            verdict=record.verdict,
            gate=stored_sentence(record),
        )


class Failure(BaseModel):
    file: str
    photo: str
    """The same as `file`, whatever its kind."""
    error: str

    @classmethod
    def of(cls, name: str, error: str) -> Self:
        return cls(file=name, photo=name, error=error)


class Summary(BaseModel):
    format_version: int = 1
    edgedeck_version: str = VERSION
    created: str = Field(
        default_factory=lambda: datetime.now().astimezone().isoformat("T", "seconds")
    )
    files: list[str]
    """The files written besides this one, the report and each photo's own."""
    model: ModelFacts | None
    """The first of `models`: that for photos, if there are any."""
    models: dict[str, ModelFacts]
    mc: int
    seed: int
    out: str
    units: SystemName
    """The units of the report and the other files. This one is always SI."""
    survey: str | None
    deck: DeckSummary | None
    photos: list[PhotoResult]
    classified: list[ClassifiedPhoto] = []
    """In their place, what a user's own model found. The JSON lists these under `photos`."""
    failed: list[Failure]
    unplaced: list[str]
    skipped: list[str]
    warnings: list[str]
    simulated_photos: bool
    review: ReviewSummary = ReviewSummary()
    inputs: list[InputFile] = []
    """For the PDF's survey record. The JSON leaves them out, and older scans have none."""

    @property
    def all_photos(self) -> list[PhotoResult | ClassifiedPhoto]:
        return [*self.photos, *self.classified]

    @property
    def pictures(self) -> list[str]:
        """The files that each photo has of its own."""
        return [name for photo in self.all_photos for name in photo.files.values()]

    def fields(self) -> dict[str, Any]:
        """The JSON, with warnings as sentences. The cracks one by one are left to cracks.csv."""
        fields = self.model_dump(exclude={"photos": {"__all__": {"cracks"}}, "inputs": True})
        fields["photos"] += fields.pop("classified")
        for entry, photo in zip(fields["photos"], self.all_photos, strict=True):
            entry["warnings"] = list(map(str, photo.warnings))
        return fields


Pictured = tuple[PhotoResult | ClassifiedPhoto, dict[str, bytes]]
"""A photo, and its previews by kind."""


class Gallery:
    """Previews of the most marked photos. There is a limit, so that the page can be mailed."""

    def __init__(self) -> None:
        self.entries: list[Pictured] = []

    def offer(self, result: PhotoResult | ClassifiedPhoto, previews: dict[str, bytes]) -> None:
        self.entries.append((result, previews))
        self.entries.sort(key=lambda entry: -entry[0].interest)
        del self.entries[PICTURED:]


class ScanResult(NamedTuple):
    """All that a scan's files are rendered from."""

    summary: Summary
    gallery: list[Pictured]
    deck: DeckResult | None
    limits: Settings
    found: Sequence[PhotoResult] = ()
    """Each photo with all the cracks that the model found, at the scale that the review gives."""
    review: Review = Review()
