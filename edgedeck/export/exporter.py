"""From a run to a bundle: lower, quantize, refit, compare."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.bundle import Bundle, BundleRecord, Fitting, Graph, Role
from edgedeck.runtime.engine import Engine, open_engine, to_openvino_ir
from edgedeck.runtime.recipe import Recipe, read_recipe
from edgedeck.runtime.records import Precision, Prune, Runtime
from edgedeck.runtime.run import Run
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.protocols import Logits
from edgedeck.tasks.registry import field_task, train_task
from edgedeck.train.weights import load_network
from edgedeck.validate.compare import check_parity, compare

_SELF_TEST_SEED = 1


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck export`. None is "as the run has it"."""

    target: Runtime
    precision: Precision = "int8"
    prune: Prune | None = None
    recipe: str | None = None
    data: Path | None = None
    out: Path | None = None


@dataclass(frozen=True)
class _Built:
    """A graph that has passed its self-test and been fitted."""

    graph: Graph
    members: dict[str, bytes]
    engine: Engine
    logits: Logits


def export(run: Run, request: Request) -> Bundle:
    """Writes the bundle only once every graph in it has passed its self-test."""
    record, field = run.record, field_task(run.record.task)
    out = request.out or Bundle.next_path(record.task)
    Bundle.check_destination(out)
    prune = request.prune or record.prune
    recipe = read_recipe(request.recipe or record.task)
    if recipe.decision.rule not in field.rules:
        raise EdgedeckError(
            f"{request.recipe}: decision.rule is {recipe.decision.rule!r}. "
            f"It must be one of {', '.join(field.rules)}."
        )
    note(f"Exporting {run.name} for {request.target}: {request.precision}, pruning {prune}.")
    dataset = _dataset(run, request, recipe)

    builder = _Builder(run, request.target, recipe, dataset)
    deployed = builder.build("deployed", prune, request.precision)
    pruned = deployed if request.precision == "fp32" else builder.build("pruned", prune, "fp32")
    unpruned = pruned if prune == "none" else builder.build("unpruned", "none", "fp32")
    built: dict[Role, _Built] = {"unpruned": unpruned, "pruned": pruned, "deployed": deployed}

    members = {name: content for each in built.values() for name, content in each.members.items()}
    vectors = io.BytesIO()
    np.savez_compressed(vectors, inputs=builder.example, logits=deployed.logits(builder.example))
    nodes = onnx.load_from_string(members[deployed.graph.onnx]).graph.node
    layers = [node.name for node in nodes if node.op_type in ("Conv", "Gemm")]
    integer = deployed.engine.integer_layers(layers)

    fitting = comparison = None
    if dataset:
        note("Scoring the test split.")
        digests = [sample.digest for sample in dataset.splits["calibrate"]]
        fitting = Fitting(origin=dataset.provenance.origin, samples=digests)
        graphs = {role: (each.logits, each.graph.decision) for role, each in built.items()}
        comparison = compare(field, graphs, dataset)
    bundle = BundleRecord(
        format_version=Bundle.format_version,
        task=record.task,
        classes=record.classes,
        preprocessing=record.preprocessing,
        runtime=request.target,
        precision=request.precision,
        prune=prune,
        architecture=record.variants[prune].architecture,
        parameters=record.variants[prune].parameters,
        origins=record.origins,
        data=dataset.provenance if dataset else record.data,
        recipe=recipe,
        graphs={role: each.graph for role, each in built.items()},
        layers={layer: "integer" if layer in integer else "float" for layer in layers},
        fitting=fitting,
        comparison=comparison,
        verdict="inconclusive",  # Differences without intervals can't show that nothing was lost.
    )
    return Bundle.write(out, bundle, {**members, "selftest.npz": vectors.getvalue()})


def _dataset(run: Run, request: Request, recipe: Recipe) -> Dataset | None:
    """The data named, or else the run's own if it is still there. Never a stand-in."""
    task, trained_on = run.record.task, run.record.data
    path = request.data
    if path is None and trained_on.path and Path(trained_on.path).exists():
        path = Path(trained_on.path)
    if path is not None:
        note(f"Fitting on the calibrate split of {path}.")
        return split(field_task(task).read(path), trained_on)
    if request.precision == "int8" and recipe.ranges != read_recipe(task).ranges:
        raise EdgedeckError(
            f"{request.recipe}: its [ranges] must be measured, and the run's data isn't here. "
            "Give --data."
        )
    note(
        "The run's data isn't here, so its stored ranges, temperature and thresholds are reused. "
        "Give --data to refit them and to measure the change."
    )
    return None


class _Builder:
    """Builds the graphs of one run for one runtime."""

    def __init__(self, run: Run, target: Runtime, recipe: Recipe, dataset: Dataset | None) -> None:
        self._run, self._target, self._recipe = run, target, recipe
        self._field, self._task = field_task(run.record.task), train_task(run.record.task)
        self._calibrate = dataset.splits["calibrate"] if dataset else []
        self.example = self._field.example(_SELF_TEST_SEED, small=True)

    def build(self, role: Role, prune: Prune, precision: Precision) -> _Built:
        variant, network = self._run.record.variants[prune], load_network(self._run, prune)
        recipe, ranges = self._recipe, variant.ranges
        if precision == "int8" and self._calibrate:
            ranges = self._task.ranges(network, self._calibrate, recipe.ranges)
        int8 = (ranges, recipe.weights) if precision == "int8" else None
        model, head = self._task.lower(network, int8)

        content = model.SerializeToString()
        members = {f"{role}.onnx": content}
        decision = variant.decision.model_copy(update={"rule": recipe.decision.rule})
        graph = Graph(onnx=f"{role}.onnx", head=head, decision=decision)
        if role == "deployed" and self._target == "openvino":
            names, ir = (f"{role}.xml", f"{role}.bin"), to_openvino_ir(content)
            members.update(zip(names, ir, strict=True))
            graph = graph.model_copy(update={"openvino": names})
            engine = open_engine(self._target, *ir)
        else:
            engine = open_engine(self._target, content)

        logits = self._field.model(engine, graph).logits
        probe = self.example
        if int8 and self._calibrate:  # The simulated example could lie outside this data's ranges.
            probe = min((sample.inputs for sample in self._calibrate), key=np.size)
        check_parity(role, precision, logits(probe), self._task.logits(network)(probe))
        if self._calibrate:  # INT8 shifts probabilities more than it harms their ranking.
            decision = self._field.fit(logits, self._calibrate, recipe.decision.rule)
            graph = graph.model_copy(update={"decision": decision})
        return _Built(graph, members, engine, logits)
