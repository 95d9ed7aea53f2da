"""A bundle: the deployed graph and its float references, in a folder that works alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, JsonValue

from edgedeck.runtime import cpu
from edgedeck.runtime.engine import Engine, open_engine
from edgedeck.runtime.installed import usable_runtime
from edgedeck.runtime.profile import Profile
from edgedeck.runtime.recipe import Recipe
from edgedeck.runtime.records import (
    Decision,
    MemberName,
    Origin,
    Precision,
    Provenance,
    Prune,
    Record,
    Runtime,
    Scores,
    Stored,
)
from edgedeck.runtime.store import Folder
from edgedeck.runtime.verdict import GateRecord, Repair, Verdict

Role = Literal["deployed", "pruned", "unpruned"]
"""The graph that scans, and the two float graphs that it is judged against."""


class Part(Record):
    """The members that hold one part of a graph."""

    onnx: MemberName
    openvino: tuple[MemberName, MemberName] | None = None


class Graph(Record):
    """A graph cut at the dropout and between sensors, with the head and decision that follow it."""

    parts: dict[str, Part]
    head: dict[str, JsonValue]
    decision: Decision


@dataclass(frozen=True)
class Loaded:
    """A graph with each of its parts open in a runtime: what a task makes a model from."""

    engines: Mapping[str, Engine]
    graph: Graph
    statistics: dict[str, JsonValue]
    simulated: bool
    threads: int | None = None
    """None is every core."""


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


class BundleRecord(Stored):
    """`bundle.json`."""

    runtime: Runtime
    precision: Precision
    prune: Prune
    architecture: dict[str, JsonValue]
    parameters: int
    origins: list[Origin]
    data: Provenance
    recipe: Recipe
    graphs: dict[Role, Graph]
    layers: dict[str, Literal["integer", "float"]]
    """How each layer really ran, in `runtime`, on the machine that exported it."""
    fitting: Fitting | None
    """None where there was no data, and the run's own ranges and decisions were reused."""
    comparison: Comparison | None
    verdict: Verdict
    gate: GateRecord | None = None
    """The checks behind `verdict`. None where there was no test data."""
    repair: Repair | None = None
    """None where the recipe held as it was given."""
    profile: Profile | None = None
    versions: dict[str, str] = Field(default_factory=dict)
    """Of the runtimes, on the machine that exported it."""

    @property
    def simulated(self) -> bool:
        """Whether simulated data shaped the weights or the thresholds."""
        fitted = [self.fitting.origin] if self.fitting else []
        return any(origin.simulated for origin in self.origins + fitted)


class Bundle(Folder[BundleRecord]):
    """A bundle on disk."""

    kind = "bundle"
    schema = BundleRecord
    format_version = 1

    @property
    def runtime_here(self) -> Runtime:
        """Its own, but on ARM only ONNX Runtime runs INT8 as integers."""
        on_arm = cpu.architecture() == "aarch64" and self.record.precision == "int8"
        return "onnx" if on_arm else self.record.runtime

    def load(self, role: Role, runtime: Runtime | None, threads: int | None) -> Loaded:
        """One of the graphs, by default in `runtime_here` if that can be loaded."""
        record, graph = self.record, self.record.graphs[role]
        runtime = runtime or usable_runtime(self.runtime_here)
        engines = open_parts(graph, self.read, runtime, threads)
        return Loaded(engines, graph, record.statistics, record.simulated, threads)


def open_parts(
    graph: Graph, read: Callable[[str], bytes], runtime: Runtime, threads: int | None = None
) -> dict[str, Engine]:
    """`read` gives a member's bytes."""
    engines = {}
    for name, part in graph.parts.items():
        if runtime == "openvino" and part.openvino:
            xml, weights = map(read, part.openvino)
            engines[name] = open_engine(runtime, xml, weights, threads)
        else:
            engines[name] = open_engine(runtime, read(part.onnx), threads=threads)
    return engines
