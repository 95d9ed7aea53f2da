"""A run is the result of training: float weights, with their fitted ranges and thresholds."""

from pydantic import Field, JsonValue, computed_field

from edgedeck.store.folder import StoredFolder, StoredRecord
from edgedeck.store.records import Decision, Origin, Provenance, Prune, Ranges, Record, Scores


class Settings(Record):
    """These are the options that a training was started with."""

    seed: int
    epochs: int | None
    minutes: float | None
    silencing: bool
    init: str | None
    teacher: str | None = None


class Epoch(Record):
    """This summarizes one epoch. `steps` and `seconds` are cumulative within its phase."""

    phase: str
    steps: int
    seconds: float
    loss: float
    select_f1: float
    select: Scores = Field(default_factory=dict)
    gradient_shares: dict[str, float] = Field(default_factory=dict)
    """Each class's share of the gradient at the logits."""


class SilencedStage(Record):
    """This records the response of each channel in an encoder stage, and which were silenced."""

    stage: int
    responses: list[float]
    silenced: list[int]
    fss_before: int | None = None
    fss_after: int | None = None
    """The feature space size (FSS) defined in the ANet paper. Other networks leave it None."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fsr(self) -> float:
        """The feature silencing rate (FSR): the fraction of the stage's channels silenced."""
        return len(self.silenced) / len(self.responses)


class Variant(Record):
    """A variant is the network under one pruning mode. `variant_member` names its files."""

    architecture: dict[str, JsonValue]
    parameters: int
    ranges: Ranges
    """Activation ranges from the calibrate split, which let export work without the data."""
    decision: Decision
    select: Scores


class RunRecord(StoredRecord):
    """This is the content of `run.json`."""

    settings: Settings
    data: Provenance
    parents: list[Origin]
    history: list[Epoch] = Field(min_length=1)
    silencing: list[SilencedStage]
    variants: dict[Prune, Variant]
    prune: Prune
    parent_select: Scores | None = None
    """The scores of the `--init` run on this run's select split."""

    @property
    def origins(self) -> list[Origin]:
        """The data sets that these weights were trained on, latest first."""
        return [self.data.origin, *self.parents]


class Run(StoredFolder[RunRecord]):
    """This is a run's folder on disk."""

    kind = "run"
    schema = RunRecord
    format_version = 3


def variant_member(prune: Prune, suffix: str) -> str:
    """Return the file name of a variant's weights or of its float ONNX graph."""
    return f"{'unpruned' if prune == 'none' else prune}.{suffix}"
