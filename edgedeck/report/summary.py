"""What a scan found: `summary.json`, and all that the report shows."""

from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any, Self

from edgedeck.core.version import VERSION
from edgedeck.report.gate_words import stored_sentence
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.records import Runtime, lineage

_FORMAT_VERSION = 1


@dataclass(frozen=True)
class ModelFacts:
    """What a reader needs in order to judge how far to trust the scan."""

    bundle: str
    runtime: str
    precision: str
    threshold: float
    rule: str
    trained_on: str
    simulated: bool
    test_f1: float | None
    tested_on: str | None
    verdict: str
    gate: str
    """The verdict in a sentence."""

    @classmethod
    def of(cls, bundle: Bundle, runtime: Runtime) -> Self:
        record = bundle.record
        decision, tested = record.graphs["deployed"].decision, record.comparison
        return cls(
            bundle=bundle.name,
            runtime=runtime,
            precision=record.precision,
            threshold=decision.threshold,
            rule=decision.rule,
            trained_on=lineage(record.origins),
            simulated=record.simulated,
            test_f1=tested.scores["deployed"]["f1"] if tested else None,
            tested_on=tested.description if tested else None,
            verdict=record.verdict,
            gate=stored_sentence(record),
        )


@dataclass(frozen=True)
class PhotoResult:
    photo: str
    width: int
    height: int
    crack_pixels: int
    crack_share: float
    uncertain_share: float | None
    files: dict[str, str]


@dataclass(frozen=True)
class Failure:
    photo: str
    error: str


@dataclass(frozen=True)
class Summary:
    model: ModelFacts
    mc: int
    seed: int
    out: str
    photos: list[PhotoResult]
    failed: list[Failure]
    skipped: list[str]
    simulated_photos: bool
    created: str = field(
        default_factory=lambda: datetime.now().astimezone().isoformat(timespec="seconds")
    )

    def fields(self) -> dict[str, Any]:
        return {"format_version": _FORMAT_VERSION, "edgedeck_version": VERSION, **asdict(self)}
