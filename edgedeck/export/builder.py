"""Builds a run's graphs for one runtime: lower, quantize, self-test, refit."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import onnx

from edgedeck.runtime.bundle import Graph, Loaded, Part, Role, open_parts
from edgedeck.runtime.engine import to_openvino_ir
from edgedeck.runtime.recipe import RangeRecipe, Recipe
from edgedeck.runtime.records import Precision, Prune, Ranges, Runtime
from edgedeck.runtime.run import Run
from edgedeck.runtime.verdict import Reference
from edgedeck.tasks.dataset import Dataset
from edgedeck.tasks.protocols import Model
from edgedeck.tasks.registry import field_task, train_task
from edgedeck.train.weights import load_network
from edgedeck.validate.compare import check_parity
from edgedeck.validate.gate import float_references

_SELF_TEST_SEED = 1
_PROBE_ROWS = 512


@dataclass(frozen=True)
class Plan:
    """All that a repair may change."""

    prune: Prune
    recipe: Recipe


@dataclass(frozen=True)
class Built:
    """A graph, open in the target runtime."""

    loaded: Loaded
    members: dict[str, bytes]
    model: Model

    def layers(self) -> dict[str, Literal["integer", "float"]]:
        """How each convolution ran, the last time that the graph did."""
        kinds: dict[str, Literal["integer", "float"]] = {}
        for name, part in self.loaded.graph.parts.items():
            nodes = onnx.load_from_string(self.members[part.onnx]).graph.node
            layers = [node.name for node in nodes if node.op_type == "Conv"]
            integer = self.loaded.engines[name].integer_layers(layers)
            kinds |= {layer: "integer" if layer in integer else "float" for layer in layers}
        return kinds


class Builder:
    """Each float graph and each set of ranges is made once, however many plans share it."""

    def __init__(
        self, run: Run, target: Runtime, precision: Precision, dataset: Dataset | None
    ) -> None:
        self.run, self.target, self.precision = run, target, precision
        self.field, self.task = field_task(run.record.task), train_task(run.record.task)
        self.example = self.field.example(_SELF_TEST_SEED, small=True)
        self._calibrate = dataset.splits["calibrate"] if dataset else []
        self._ranges = cache(self._measure_ranges)
        self._floats: dict[tuple[Role, Prune], Built] = {}

    def graphs(self, plan: Plan) -> dict[Role, Built]:
        """The deployed graph and its references, each self-tested and fitted."""
        if self.precision == "int8":
            deployed = self._finished("deployed", plan, "int8")
            pruned = self.float_graph("pruned", plan)
        else:
            deployed = pruned = self.float_graph("deployed", plan)
        whole = replace(plan, prune="none")
        unpruned = pruned if plan == whole else self.float_graph("unpruned", whole)
        return {"unpruned": unpruned, "pruned": pruned, "deployed": deployed}

    def float_graph(self, role: Role, plan: Plan) -> Built:
        if (role, plan.prune) not in self._floats:
            self._floats[role, plan.prune] = self._finished(role, plan, "fp32")
        return self._floats[role, plan.prune]

    def draft(
        self, role: Role, plan: Plan, precision: Precision, threads: int | None = None
    ) -> Built:
        """Untested, and with the run's own decision."""
        record, recipe = self.run.record, plan.recipe
        int8 = (
            (self._ranges(plan.prune, recipe.ranges), recipe.weights)
            if precision == "int8"
            else None
        )
        models, head = self.task.lower(load_network(self.run, plan.prune), int8)

        members, parts = {}, {}
        for name, model in models.items():
            stem = role if len(models) == 1 else f"{role}-{name}"
            members[f"{stem}.onnx"], ir = model.SerializeToString(), None
            if role == "deployed" and self.target == "openvino":
                ir = (f"{stem}.xml", f"{stem}.bin")
                members.update(zip(ir, to_openvino_ir(members[f"{stem}.onnx"]), strict=True))
            parts[name] = Part(onnx=f"{stem}.onnx", openvino=ir)
        decision = record.variants[plan.prune].decision
        decision = decision.model_copy(update={"rule": recipe.decision.rule})
        graph = Graph(parts=parts, head=head, decision=decision)
        engines = open_parts(graph, members.__getitem__, self.target, threads)
        loaded = Loaded(engines, graph, record.statistics, simulated=False)
        return Built(loaded, members, self.field.model(loaded))

    def _finished(self, role: Role, plan: Plan, precision: Precision) -> Built:
        built, probe = self.draft(role, plan, precision), self.example
        if precision == "int8" and self._calibrate:  # The example could lie outside these ranges.
            probe = min(self._calibrate, key=lambda s: s.labels.size).inputs[:_PROBE_ROWS]
        expected = self.task.logits(load_network(self.run, plan.prune))(probe)
        check_parity(role, precision, built.model.logits(probe), expected)
        if not self._calibrate:
            return built
        # INT8 shifts probabilities more than it harms their ranking.
        decision = self.field.fit(built.model.logits, self._calibrate, plan.recipe.decision.rule)
        graph = built.loaded.graph.model_copy(update={"decision": decision})
        loaded = replace(built.loaded, graph=graph)
        return Built(loaded, built.members, self.field.model(loaded))

    def _measure_ranges(self, prune: Prune, recipe: RangeRecipe) -> Ranges:
        if not self._calibrate:
            return self.run.record.variants[prune].ranges
        return self.task.ranges(load_network(self.run, prune), self._calibrate, recipe)


def references(graphs: dict[Role, Built]) -> dict[Reference, Loaded]:
    """Those that the gate compares the deployed graph with."""
    roles = float_references({role: built.loaded.graph for role, built in graphs.items()})
    return {role: graphs[role].loaded for role in roles}
