"""A run: float weights, unpruned and pruned, with all that was fitted to them."""

from pydantic import Field, JsonValue, computed_field

from edgedeck.store.folder import StoredFolder, StoredRecord
from edgedeck.store.records import Decision, Origin, Provenance, Prune, Ranges, Record, Scores


class Settings(Record):
    """What a training was asked to do."""

    seed: int
    epochs: int | None
    minutes: float | None
    silencing: bool
    init: str | None
    teacher: str | None = None


class Epoch(Record):
    """One point of the training curves."""

    phase: str
    steps: int
    seconds: float
    loss: float
    select_f1: float
    select: Scores = Field(default_factory=dict)
    gradient_shares: dict[str, float] = Field(default_factory=dict)
    """Each class's share of the gradient at the logits."""


class SilencedStage(Record):
    """Which maps of one encoder stage were silenced, and on what evidence."""

    stage: int
    responses: list[float]
    silenced: list[int]
    fss_before: int | None = None
    fss_after: int | None = None
    """The feature space size, which only ANet's paper asks for."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fsr(self) -> float:
        """The feature silencing rate: the share of the stage's maps that are silenced."""
        return len(self.silenced) / len(self.responses)


class Variant(Record):
    """The network under one kind of pruning. Its weights are in `<prune>.safetensors`."""

    architecture: dict[str, JsonValue]
    parameters: int
    ranges: Ranges
    """Measured on the calibrate split, so that the run can be exported without its data."""
    decision: Decision
    select: Scores


class RunRecord(StoredRecord):
    """`run.json`."""

    settings: Settings
    data: Provenance
    parents: list[Origin]
    history: list[Epoch] = Field(min_length=1)
    silencing: list[SilencedStage]
    variants: dict[Prune, Variant]
    prune: Prune
    parent_select: Scores | None = None
    """The scores of the run that `--init` gave, on this one's select split."""

    @property
    def origins(self) -> list[Origin]:
        """The data that shaped these weights, latest first."""
        return [self.data.origin, *self.parents]


class Run(StoredFolder[RunRecord]):
    """A run on disk."""

    kind = "run"
    schema = RunRecord
    format_version = 3


def variant_member(prune: Prune, suffix: str) -> str:
    """The file name of a variant's weights, or of its float ONNX graph."""
    return f"{'unpruned' if prune == 'none' else prune}.{suffix}"
