"""Builds a source's graphs for one runtime, checks them, and fits temperature and thresholds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Literal

from numpy.typing import NDArray

from edgedeck.core.errors import CheckFailed
from edgedeck.export.pipeline import Lowered, Quantization, lower
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import measure_ranges
from edgedeck.export.source import Source
from edgedeck.export.work import quantized_share
from edgedeck.models.graphs import serialize
from edgedeck.models.loading import make_predictor
from edgedeck.models.self_test import relative_error
from edgedeck.runtime.engine import to_openvino_ir
from edgedeck.runtime.graph import LoadedGraph, open_graph
from edgedeck.runtime.installed import usable_runtime
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.bundle import Graph, Part, Role
from edgedeck.store.recipe import RangeRecipe, Recipe
from edgedeck.store.records import Decision, Precision, Prune, Ranges, Runtime
from edgedeck.store.verdict import Reference
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for
from edgedeck.validate.gate import float_references

PROBE_ROWS = 512

# The float tolerance allows for a near tie that flips in a pooling window. The INT8 tolerance
# catches only a broken graph.
_TOLERANCE: dict[Precision, float] = {"fp32": 0.02, "int8": 0.5}


@dataclass(frozen=True)
class Plan:
    """The settings of an export that the repair search may change."""

    prune: Prune
    recipe: Recipe


@dataclass(frozen=True)
class BuiltGraph:
    """A graph's files, and the same graph open in a runtime."""

    members: dict[str, bytes]
    loaded: LoadedGraph
    predictor: Predictor
    lowered: Lowered

    @property
    def graph(self) -> Graph:
        return self.loaded.graph.model_copy(update={"decision": self.predictor.decision})

    def with_decision(self, decision: Decision) -> "BuiltGraph":
        return replace(self, predictor=replace(self.predictor, decision=decision))

    def layers(self, inputs: Any) -> dict[str, Literal["integer", "float"]]:
        """Run the graph, and ask the runtime how it ran each layer."""
        replace(self.predictor, pool=ModelPool(self.predictor.pool.model)).logits(inputs)
        engines, names = self.loaded.engines, self.lowered.layers
        used = [engines["whole"]] if "whole" in engines else engines.values()
        integer = {layer for engine in used for layer in engine.integer_layers(names)}
        return {name: "integer" if name in integer else "float" for name in names}


class Builder:
    """Builds graphs for plans. Each float graph and each set of ranges is made only once."""

    def __init__(
        self, source: Source, target: Runtime, precision: Precision, dataset: Dataset | None
    ) -> None:
        self.source, self.target, self.precision = source, target, precision
        self.task = task_for(source.spec)
        self.example = self.task.self_test_inputs()
        self._calibrate = dataset.splits["calibrate"] if dataset else []
        self._ranges = cache(self._measure_ranges)
        self._floats: dict[tuple[Role, Prune], BuiltGraph] = {}
        self._decisions: dict[Prune, Decision] = {}

    def for_source(self, source: Source) -> "Builder":
        """Return a builder for another pruning of the network, sharing the fitted decisions."""
        other = Builder(source, self.target, self.precision, None)
        other._calibrate, other._decisions = self._calibrate, self._decisions
        return other

    def graphs(self, plan: Plan) -> dict[Role, BuiltGraph]:
        """Return the deployed graph and its references, each checked."""
        role: Role = "pruned" if self.precision == "int8" else "deployed"
        whole = replace(plan, prune="none")
        unpruned = self.float_graph(role if plan == whole else "unpruned", whole)
        deployed = pruned = self.float_graph(role, plan)
        if self.precision == "int8":
            deployed, probe = self.draft("deployed", plan, "int8", uses_data=True), self.example
            quantized_share(deployed.lowered.work)
            if self._calibrate:  # The example could lie outside these ranges.
                probe = min(self._calibrate, key=lambda s: s.labels.size).inputs[:PROBE_ROWS]
            # A user's model may suffer badly from INT8. The gate judges that.
            if not self.source.spec.is_users:
                _check_parity("deployed", "int8", deployed, probe, pruned.predictor.logits(probe))
            deployed = deployed.with_decision(pruned.predictor.decision)
        return {"unpruned": unpruned, "pruned": pruned, "deployed": deployed}

    def float_graph(self, role: Role, plan: Plan) -> BuiltGraph:
        if (role, plan.prune) not in self._floats:
            built = self.draft(role, plan, "fp32")
            _check_parity(role, "fp32", built, *self._float_reference(plan))
            self._floats[role, plan.prune] = built.with_decision(self._decision(built, plan))
        return self._floats[role, plan.prune]

    def draft(
        self,
        role: Role,
        plan: Plan,
        precision: Precision,
        threads: int | None = None,
        runtime: Runtime | None = None,
        uses_data: bool = False,
    ) -> BuiltGraph:
        """Build a graph without checking it or fitting its decision.

        Unless `uses_data` is set, INT8 weights are rounded without refitting. Such a graph is quick
        to build, and runs just as fast.
        """
        source, recipe, network = self.source, plan.recipe, self.source.network(plan.prune)
        int8 = None
        if precision == "int8":
            measured = recipe.ranges.model_copy(update={"method": "max"})
            measured = recipe.ranges if recipe.ranges.method == "percentile" else measured
            int8 = Quantization(recipe, self._ranges(plan.prune, measured), self.target)
        inputs = self.calibration_inputs(recipe.ranges) if uses_data else None
        lowered = lower(network.graphs, Samples(network.lowering, inputs), int8)

        members, parts = {}, {}
        for name, model in lowered.parts.items():
            stem = role if len(lowered.parts) == 1 else f"{role}-{name}"
            members[f"{stem}.onnx"], ir = serialize(model), None
            if role == "deployed" and self.target == "openvino":
                ir = (f"{stem}.xml", f"{stem}.bin")
                members.update(zip(ir, to_openvino_ir(members[f"{stem}.onnx"]), strict=True))
            parts[name] = Part(onnx=f"{stem}.onnx", openvino=ir)
        decision = recipe.decision.applied_to(network.decision)
        graph = Graph(parts=parts, head=lowered.head, decision=decision)
        loaded = open_graph(
            source.spec, graph, members.__getitem__, runtime or self.target, threads
        )
        predictor = make_predictor(network.lowering.name, loaded, threads, source.statistics)
        return BuiltGraph(members, loaded, predictor, lowered)

    def calibration_inputs(self, recipe: RangeRecipe) -> Callable[[], Iterator[Any]] | None:
        if not self._calibrate:
            return None
        return partial(self.task.calibration_inputs, self._calibrate, recipe)

    def _float_reference(self, plan: Plan) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return inputs and their recorded torch logits, or else the other runtime's logits.

        A user's graph may hold an operator that OpenVINO lacks, so OpenVINO is never its reference.
        """
        if recorded := self.source.recorded(plan.prune):
            return recorded
        in_openvino = self.target == "onnx" and not self.source.spec.is_users
        other = usable_runtime("openvino" if in_openvino else "onnx")
        reference = self.draft("pruned", plan, "fp32", runtime=other)
        return self.example, reference.predictor.logits(self.example)

    def _decision(self, built: BuiltGraph, plan: Plan) -> Decision:
        """Fit one decision on the float network, to be shared by every graph derived from it.

        Separate thresholds would add noise to the comparison, and could hide harm. Without labels
        the network keeps the decision that it came with.
        """
        if not (labelled := [sample for sample in self._calibrate if sample.labelled]):
            return built.predictor.decision
        trained = plan.prune if self.source.network(plan.prune).is_retrained else "none"
        if trained not in self._decisions:
            trained_plan = replace(plan, prune=trained)
            built = built if trained_plan == plan else self.draft("unpruned", trained_plan, "fp32")
            fitted = self.task.fit(built.predictor, labelled, plan.recipe.decision.rule)
            self._decisions[trained] = plan.recipe.decision.applied_to(fitted)
        return self._decisions[trained]

    def _measure_ranges(self, prune: Prune, recipe: RangeRecipe) -> Ranges:
        network = self.source.network(prune)
        if not self._calibrate:
            return network.ranges
        samples = Samples(network.lowering, self.calibration_inputs(recipe))
        return network.ranges | measure_ranges(network.graphs, samples, recipe.peak_percentile)


def references(graphs: dict[Role, BuiltGraph]) -> dict[Reference, Predictor]:
    """Return the float graphs that the gate compares the deployed one with."""
    roles = float_references({role: built.graph for role, built in graphs.items()})
    return {role: graphs[role].predictor for role in roles}


def _check_parity(
    role: Role, precision: Precision, built: BuiltGraph, inputs: Any, expected: NDArray[Any]
) -> None:
    error = relative_error(built.predictor.logits(inputs), expected)
    if not error <= _TOLERANCE[precision]:
        more = "more weight bits or keep_float in the recipe, or " if precision == "int8" else ""
        raise CheckFailed(
            f"The {role} graph fails its self-test: its logits are off by {error:.0%} of their "
            f"spread, where {_TOLERANCE[precision]:.0%} is allowed. Nothing was written. "
            f"Try {more}the other --target."
        )
