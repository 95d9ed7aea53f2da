"""Builds a run's graphs for one runtime: lower, quantize, check parity, refit."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

import onnx
from numpy.typing import NDArray

from edgedeck.core.errors import CheckFailed
from edgedeck.export.source import Source
from edgedeck.models.loading import make_predictor
from edgedeck.models.lowering import Quantization, measure_ranges
from edgedeck.models.self_test import relative_error
from edgedeck.runtime.engine import to_openvino_ir
from edgedeck.runtime.graph import LoadedGraph, open_graph
from edgedeck.runtime.installed import usable_runtime
from edgedeck.store.bundle import Graph, Part, Role
from edgedeck.store.recipe import RangeRecipe, Recipe
from edgedeck.store.records import Precision, Prune, Ranges, Runtime
from edgedeck.store.verdict import Reference
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for
from edgedeck.validate.gate import float_references

PROBE_ROWS = 512

# Float allows for a near tie that flips in a pooling window. INT8 catches only a broken graph.
_TOLERANCE: dict[Precision, float] = {"fp32": 0.02, "int8": 0.5}


@dataclass(frozen=True)
class Plan:
    """All that a repair may change."""

    prune: Prune
    recipe: Recipe


@dataclass(frozen=True)
class BuiltGraph:
    """A graph's files, and the same graph open in a runtime."""

    members: dict[str, bytes]
    loaded: LoadedGraph
    predictor: Predictor

    @property
    def graph(self) -> Graph:
        return self.loaded.graph.model_copy(update={"decision": self.predictor.decision})

    def layers(self, quantizable: list[str]) -> dict[str, Literal["integer", "float"]]:
        """How each of these layers and each convolution ran, the last time that the graph did."""
        kinds: dict[str, Literal["integer", "float"]] = {}
        for name, part in self.graph.parts.items():
            if name != "whole" and "whole" in self.graph.parts:
                continue
            nodes = onnx.load_from_string(self.members[str(part.onnx)]).graph.node
            layers = [n.name for n in nodes if n.op_type == "Conv" or n.name in quantizable]
            integer = self.loaded.engines[name].integer_layers(layers)
            kinds |= {layer: "integer" if layer in integer else "float" for layer in layers}
        return kinds


class Builder:
    """Builds graphs for plans. Each float graph and each set of ranges is made only once."""

    def __init__(
        self, source: Source, target: Runtime, precision: Precision, dataset: Dataset | None
    ) -> None:
        self.source, self.target, self.precision = source, target, precision
        self.task = task_for(source.spec)
        self.example = self.task.self_test_inputs()
        self.lowering = source.lowering
        self._calibrate = dataset.splits["calibrate"] if dataset else []
        self._ranges = cache(self._measure_ranges)
        self._floats: dict[tuple[Role, Prune], BuiltGraph] = {}

    def graphs(self, plan: Plan) -> dict[Role, BuiltGraph]:
        """The deployed graph and its references, each checked and fitted."""
        role: Role = "pruned" if self.precision == "int8" else "deployed"
        deployed = pruned = self.float_graph(role, plan)
        if self.precision == "int8":
            deployed, probe = self.draft("deployed", plan, "int8"), self.example
            if self._calibrate:  # The example could lie outside these ranges.
                probe = min(self._calibrate, key=lambda s: s.labels.size).inputs[:PROBE_ROWS]
            if (
                not self.source.spec.is_users
            ):  # Theirs may suffer badly, and is the gate's to judge.
                _check_parity("deployed", "int8", deployed, probe, pruned.predictor.logits(probe))
            deployed = self._refitted(deployed, plan)
        whole = replace(plan, prune="none")
        unpruned = pruned if plan == whole else self.float_graph("unpruned", whole)
        return {"unpruned": unpruned, "pruned": pruned, "deployed": deployed}

    def float_graph(self, role: Role, plan: Plan) -> BuiltGraph:
        if (role, plan.prune) not in self._floats:
            built = self.draft(role, plan, "fp32")
            _check_parity(role, "fp32", built, *self._float_reference(plan))
            self._floats[role, plan.prune] = self._refitted(built, plan)
        return self._floats[role, plan.prune]

    def draft(
        self,
        role: Role,
        plan: Plan,
        precision: Precision,
        threads: int | None = None,
        runtime: Runtime | None = None,
    ) -> BuiltGraph:
        """A graph that is unchecked, and has the run's own decision."""
        source, recipe, lowering = self.source, plan.recipe, self.lowering(plan.prune)
        int8 = None
        if precision == "int8":
            ranges = self._ranges(plan.prune, recipe.ranges)
            int8 = Quantization(ranges, recipe.weights, self.target)
        models, head = lowering.lower(int8)

        members, parts = {}, {}
        for name, model in models.items():
            stem = role if len(models) == 1 else f"{role}-{name}"
            members[f"{stem}.onnx"], ir = model.SerializeToString(), None
            if role == "deployed" and self.target == "openvino":
                ir = (f"{stem}.xml", f"{stem}.bin")
                members.update(zip(ir, to_openvino_ir(members[f"{stem}.onnx"]), strict=True))
            parts[name] = Part(onnx=f"{stem}.onnx", openvino=ir)
        decision = source.variants[plan.prune].decision
        decision = decision.model_copy(update={"rule": recipe.decision.rule})
        graph = Graph(parts=parts, head=head, decision=decision)
        runtime = runtime or self.target
        loaded = open_graph(source.spec, graph, members.__getitem__, runtime, threads)
        predictor = make_predictor(lowering.name, loaded, threads, source.statistics)
        return BuiltGraph(members, loaded, predictor)

    def _float_reference(self, plan: Plan) -> tuple[NDArray[Any], NDArray[Any]]:
        """Inputs and their logits in torch; or in the other runtime, if none were recorded.

        A user's graph may hold an operator that OpenVINO lacks, so only that target is checked.
        """
        if recorded := self.source.recorded(plan.prune):
            return recorded
        in_openvino = self.target == "onnx" and not self.source.spec.is_users
        other = usable_runtime("openvino" if in_openvino else "onnx")
        reference = self.draft("pruned", plan, "fp32", runtime=other)
        return self.example, reference.predictor.logits(self.example)

    def _refitted(self, built: BuiltGraph, plan: Plan) -> BuiltGraph:
        """Fits a graph its own decision: INT8 shifts probabilities more than it harms ranking."""
        if not self._calibrate:
            return built
        decision = self.task.fit(built.predictor, self._calibrate, plan.recipe.decision.rule)
        return replace(built, predictor=replace(built.predictor, decision=decision))

    def _measure_ranges(self, prune: Prune, recipe: RangeRecipe) -> Ranges:
        if not self._calibrate:
            return self.source.variants[prune].ranges
        return measure_ranges(self.lowering(prune), self.task, self._calibrate, recipe)


def references(graphs: dict[Role, BuiltGraph]) -> dict[Reference, Predictor]:
    """The float graphs that the gate compares the deployed one with."""
    roles = float_references({role: built.graph for role, built in graphs.items()})
    return {role: graphs[role].predictor for role in roles}


def _check_parity(
    role: Role, precision: Precision, built: BuiltGraph, inputs: Any, expected: NDArray[Any]
) -> None:
    error = relative_error(built.predictor.logits(inputs), expected)
    if not error <= _TOLERANCE[precision]:
        raise CheckFailed(
            f"The {role} graph fails its self-test: its logits are off by {error:.0%} of their "
            f"spread, where {_TOLERANCE[precision]:.0%} is allowed. Nothing was written. "
            "Try more weight bits or keep_float in the recipe, or the other --target."
        )
