"""A bundle is a self-contained folder with a deployed graph and its float reference graphs."""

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
"""The role of a graph: the one used for prediction, or a float reference for the gate."""


class Part(Record):
    """A part is a subgraph that a runtime loads. The fields name its files in the bundle."""

    onnx: MemberName | None
    """The ONNX file. It is None only for a user's model in OpenVINO's format."""
    openvino: tuple[MemberName, MemberName] | None = None
    weights: MemberName | None = None
    """The safetensors file that `onnx` refers to, if several parts share their weights."""


class Graph(Record):
    """A graph consists of a network's parts, its head and its decision rule.

    The network is split into parts at the dropout layer and between the branches of its sensors.
    """

    parts: dict[str, Part]
    head: dict[str, JsonValue]
    decision: Decision


class Fitting(Record):
    """This identifies the data on which export fitted ranges, temperatures and thresholds."""

    origin: Origin
    samples: list[str]


class Comparison(Record):
    """This holds the scores of each graph on the test split."""

    origin: Origin
    samples: int
    scores: dict[Role, Scores]

    @property
    def description(self) -> str:
        simulated = "simulated " if self.origin.simulated else ""
        return f"{self.samples} {simulated}test samples from {self.origin.name}"

    def change(self, metric: str) -> dict[str, float] | None:
        """Return how pruning and quantizing each changed a metric, or None if it is undefined."""
        unpruned, pruned, deployed = (
            self.scores[role][metric] for role in ("unpruned", "pruned", "deployed")
        )
        if unpruned is None or pruned is None or deployed is None:
            return None
        return {"pruning": pruned - unpruned, "quantizing": deployed - pruned}


class BundleRecord(StoredRecord):
    """This is the content of `bundle.json`."""

    lowering: str
    """The converter that wrote the graphs and sets how they run: a network's name or "general"."""
    runtime: records.Runtime
    precision: records.Precision
    prune: records.Prune
    architecture: dict[str, JsonValue]
    parameters: int
    origins: list[Origin]
    data: Provenance
    recipe: Recipe
    graphs: dict[Role, Graph]
    """The graphs by role. A slim bundle has only the deployed one."""
    layers: dict[str, Literal["integer", "float"]]
    """The arithmetic that each layer actually used in `runtime` on the exporting machine."""
    passes: list[str] = Field(default_factory=list)
    """The passes of the export pipeline that changed the deployed graph, in order."""
    quantized_share: float | None = None
    """The share of the deployed graph's multiply-adds that is quantized."""
    fitting: Fitting | None
    """None if export had no data and reused the run's ranges and decisions."""
    comparison: Comparison | None
    verdict: Verdict
    gate: GateRecord | None = None
    """The checks that `verdict` summarizes, or None if there was no test data."""
    repair: Repair | None = None
    """The automatic repair of the recipe, or None if no repair was attempted."""
    speedup: Speedup | None = None
    profile: Profile | None = None
    versions: dict[str, str] = Field(default_factory=dict)
    """The versions of the runtimes on the exporting machine."""

    @property
    def simulated(self) -> bool:
        """Whether the weights or the thresholds were fitted on any simulated data."""
        fitted = [self.fitting.origin] if self.fitting else []
        return any(origin.simulated for origin in self.origins + fitted)


class Bundle(StoredFolder[BundleRecord]):
    """This is a bundle's folder on disk."""

    kind = "bundle"
    schema = BundleRecord
    format_version = 3

    @property
    def deployed_bytes(self) -> int:
        """The total size of the files that the bundle's runtime loads for prediction."""
        parts, as_ir = self.record.graphs["deployed"].parts, self.record.runtime == "openvino"
        files = (
            p.openvino if as_ir and p.openvino else [p.onnx, p.weights] for p in parts.values()
        )
        members = {name for names in files for name in names if name}
        return sum((self.path / name).stat().st_size for name in members)
