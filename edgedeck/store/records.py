"""These record types are stored in both runs and bundles."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Split = Literal["train", "select", "calibrate", "test"]
Prune = Literal["none", "side", "trunk"]
Runtime = Literal["onnx", "openvino"]
Precision = Literal["int8", "fp32"]
Scores = dict[str, float | None]
"""Metrics by name. A value is None if the metric is undefined on the data."""
Ranges = dict[str, tuple[list[float], list[float]]]
"""The minima and maxima of each tensor, either per channel or as one pair for the tensor."""
MemberName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Record(BaseModel):
    """This is the base class of immutable, validated JSON records."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Decision(Record):
    """A decision calibrates logits into probabilities, and thresholds those into classes."""

    temperature: float = Field(gt=0)
    thresholds: dict[str, Annotated[float, Field(gt=0, lt=1)]]
    """Probability thresholds, keyed by rule for one target class, and by class for several."""
    rule: str
    bias: float = 0
    """The offset that a binary segmenter adds to its log odds after temperature scaling."""
    hysteresis: bool = False
    """Whether a binary segmenter judges connected pieces, and not each pixel alone."""
    without: dict[str, "Decision"] = {}
    """The decision to use instead when a sensor is missing, keyed by that sensor."""

    @property
    def scaling(self) -> tuple[float, float]:
        return self.temperature, self.bias

    @property
    def threshold(self) -> float:
        return self.thresholds[self.rule]


class SeenData(Record):
    """This lists the groups and sample hashes that a model learnt from and can't be tested on."""

    groups: list[str] = []
    samples: list[str] = []


class Origin(Record):
    """An origin names a data set, and gives its size and whether it is simulated."""

    name: str
    simulated: bool
    samples: int

    def __str__(self) -> str:
        return f"{self.name} ({self.samples} {'simulated ' if self.simulated else ''}samples)"


def lineage(origins: Sequence[Origin]) -> str:
    """Describe a model's training data in words, given its origins with the latest first."""
    return ", after ".join(dict.fromkeys(map(str, origins))) or "data that edgedeck doesn't know"


def only_simulated(origins: Sequence[Origin]) -> bool:
    return bool(origins) and all(origin.simulated for origin in origins)


class Provenance(Record):
    """This records a run's data, its splits, and all data that the run and its parents saw."""

    origin: Origin
    path: str | None
    fingerprint: str
    groups: dict[Split, list[str]]
    seen: SeenData

    @property
    def path_here(self) -> Path | None:
        """The path of the data, or None if it doesn't exist on this machine."""
        return Path(self.path) if self.path and Path(self.path).exists() else None
