"""What runs and bundles both store."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Split = Literal["train", "select", "calibrate", "test"]
Prune = Literal["none", "side", "trunk"]
Runtime = Literal["onnx", "openvino"]
Precision = Literal["int8", "fp32"]
Scores = dict[str, float | None]
"""Metrics by name; None where the data leaves one undefined."""
Ranges = dict[str, tuple[list[float], list[float]]]
"""For each tensor, the lowest and the highest value of each channel, or of all of them at once."""
MemberName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Record(BaseModel):
    """A typed, unchanging piece of JSON."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Decision(Record):
    """How a network's logits become probabilities, and probabilities a decision."""

    temperature: float = Field(gt=0)
    thresholds: dict[str, Annotated[float, Field(gt=0, lt=1)]]
    """By rule where there is one class to find, and by class where there are several."""
    rule: str
    bias: float = 0
    """What a segmenter of two classes adds to its log odds, after the temperature."""
    without: dict[str, "Decision"] = {}
    """What takes this decision's place when the named sensor is missing."""

    @property
    def scaling(self) -> tuple[float, float]:
        return self.temperature, self.bias

    @property
    def threshold(self) -> float:
        return self.thresholds[self.rule]


class SeenData(Record):
    """Groups, and hashes of samples, that a model has learnt from and so can't be tested on."""

    groups: list[str] = []
    samples: list[str] = []


class Origin(Record):
    """Where training data came from."""

    name: str
    simulated: bool
    samples: int

    def __str__(self) -> str:
        return f"{self.name} ({self.samples} {'simulated ' if self.simulated else ''}samples)"


def lineage(origins: Sequence[Origin]) -> str:
    """A model's training data in words, latest first."""
    return ", after ".join(dict.fromkeys(map(str, origins))) or "data that edgedeck doesn't know"


def only_simulated(origins: Sequence[Origin]) -> bool:
    return bool(origins) and all(origin.simulated for origin in origins)


class Provenance(Record):
    """A run's data: where it lies, how it was split, and all that the run and its parents saw."""

    origin: Origin
    path: str | None
    fingerprint: str
    groups: dict[Split, list[str]]
    seen: SeenData

    @property
    def path_here(self) -> Path | None:
        """Where the data lies, if it is still on this machine."""
        return Path(self.path) if self.path and Path(self.path).exists() else None
