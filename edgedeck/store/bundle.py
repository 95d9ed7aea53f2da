"""A bundle: the deployed graph and its float references, in a folder that works alone."""

from typing import Literal

from pydantic import Field, JsonValue

from edgedeck.store import records
from edgedeck.store.folder import StoredFolder, StoredRecord
from edgedeck.store.profile import Profile
from edgedeck.store.recipe import Recipe
from edgedeck.store.records import Decision, MemberName, Origin, Provenance, Record, Scores
from edgedeck.store.speedup import Speedup
from edgedeck.store.verdict import GateRecord, Repair, Verdict

Role = Literal["deployed", "pruned", "unpruned"]
"""The graph that scans, and the two float graphs that it is judged against."""


class Part(Record):
    """The members that hold one part of a graph."""

    onnx: MemberName | None
    """None only for a user's OpenVINO file."""
    openvino: tuple[MemberName, MemberName] | None = None
    weights: MemberName | None = None
    """The safetensors file that `onnx` refers to, where parts share their weights."""


class Graph(Record):
    """A graph cut at the dropout and between sensors, with the head and decision that follow it."""

    parts: dict[str, Part]
    head: dict[str, JsonValue]
    decision: Decision


class Fitting(Record):
    """The data that export fitted ranges, temperatures and thresholds on."""

    origin: Origin
    samples: list[str]


class Comparison(Record):
    """Each graph's scores on the test split."""

    origin: Origin
    samples: int
    scores: dict[Role, Scores]

    @property
    def description(self) -> str:
        simulated = "simulated " if self.origin.simulated else ""
        return f"{self.samples} {simulated}test samples from {self.origin.name}"

    def change(self, metric: str) -> dict[str, float] | None:
        """How far each step moved a metric, if it is defined for every graph."""
        whole, pruned, deployed = (
            self.scores[role][metric] for role in ("unpruned", "pruned", "deployed")
        )
        if whole is None or pruned is None or deployed is None:
            return None
        return {"pruning": pruned - whole, "quantizing": deployed - pruned}


class BundleRecord(StoredRecord):
    """`bundle.json`."""

    lowering: str
    """What wrote the graphs, and so how they are run: a network's own name, or "general"."""
    runtime: records.Runtime
    precision: records.Precision
    prune: records.Prune
    architecture: dict[str, JsonValue]
    parameters: int
    origins: list[Origin]
    data: Provenance
    recipe: Recipe
    graphs: dict[Role, Graph]
    """A slim bundle has only the deployed one."""
    layers: dict[str, Literal["integer", "float"]]
    """How each layer really ran, in `runtime`, on the machine that exported it."""
    passes: list[str] = Field(default_factory=list)
    """The passes of the export pipeline that changed the deployed graph, in order."""
    quantized_share: float | None = None
    """The share of the deployed graph's multiply-adds that is quantized."""
    fitting: Fitting | None
    """None where there was no data, and the run's own ranges and decisions were reused."""
    comparison: Comparison | None
    verdict: Verdict
    gate: GateRecord | None = None
    """The checks behind `verdict`. None where there was no test data."""
    repair: Repair | None = None
    """None where the recipe held as it was given."""
    speedup: Speedup | None = None
    profile: Profile | None = None
    versions: dict[str, str] = Field(default_factory=dict)
    """Of the runtimes, on the machine that exported it."""

    @property
    def simulated(self) -> bool:
        """Whether simulated data shaped the weights or the thresholds."""
        fitted = [self.fitting.origin] if self.fitting else []
        return any(origin.simulated for origin in self.origins + fitted)


class Bundle(StoredFolder[BundleRecord]):
    """A bundle on disk."""

    kind = "bundle"
    schema = BundleRecord
    format_version = 3

    @property
    def deployed_bytes(self) -> int:
        """The size of the files that its own runtime loads to predict."""
        parts, as_ir = self.record.graphs["deployed"].parts, self.record.runtime == "openvino"
        files = (
            p.openvino if as_ir and p.openvino else [p.onnx, p.weights] for p in parts.values()
        )
        members = {name for own in files for name in own if name}
        return sum((self.path / name).stat().st_size for name in members)
