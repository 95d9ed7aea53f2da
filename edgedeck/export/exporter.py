"""From a run to a bundle: lower, quantize, refit, compare."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
import onnx

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.bundle import (
    Bundle,
    BundleRecord,
    Fitting,
    Graph,
    Loaded,
    Part,
    Role,
    open_parts,
)
from edgedeck.runtime.engine import Engine, to_openvino_ir
from edgedeck.runtime.recipe import Recipe, read_recipe
from edgedeck.runtime.records import Precision, Prune, Runtime
from edgedeck.runtime.run import Run
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.protocols import Logits
from edgedeck.tasks.registry import field_task, train_task
from edgedeck.train.weights import load_network
from edgedeck.validate.compare import check_parity, compare

_SELF_TEST_SEED = 1
_PROBE_ROWS = 512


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
    engines: Mapping[str, Engine]
    logits: Logits


def export_all(name: str | None, request: Request) -> list[Bundle]:
    """The run named; or else each task's newest; or else the built-in ones."""
    runs = Run.choose(name)
    if len(runs) == 1:
        return [export(runs[0], request)]
    if request.data or request.recipe:
        names = " or ".join(run.name.removeprefix("built-in ") for run in runs)
        raise EdgedeckError(f"--data and --recipe suit one task. Name the run: {names}.")
    out = request.out
    if out and Bundle.holds(out):
        raise EdgedeckError(f"{out}: holds one bundle, and there are {len(runs)} runs. Name one.")
    return [export(run, replace(request, out=out and out / run.record.task)) for run in runs]


def export(run: Run, request: Request) -> Bundle:
    """Writes the bundle only once every graph in it has passed its self-test."""
    record, field = run.record, field_task(run.record.task)
    out = request.out or Bundle.next_path(record.task)
    Bundle.check_destination(out)
    prune = request.prune or record.prune
    if prune not in record.variants:
        note(f"The {record.task} network has nothing to prune, so --prune {prune} leaves it whole.")
        prune = record.prune
    recipe = read_recipe(request.recipe or record.task, defaults=read_recipe(record.task))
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
        statistics=record.statistics,
        runtime=request.target,
        precision=request.precision,
        prune=prune,
        architecture=record.variants[prune].architecture,
        parameters=record.variants[prune].parameters,
        origins=record.origins,
        data=dataset.provenance if dataset else record.data,
        recipe=recipe,
        graphs={role: each.graph for role, each in built.items()},
        layers=_layers(deployed),
        fitting=fitting,
        comparison=comparison,
        verdict="inconclusive",  # Differences without intervals can't show that nothing was lost.
    )
    return Bundle.write(out, bundle, {**members, "selftest.npz": vectors.getvalue()})


def _layers(built: _Built) -> dict[str, Literal["integer", "float"]]:
    """How each convolution ran, the last time that the graph did."""
    kinds: dict[str, Literal["integer", "float"]] = {}
    for name, part in built.graph.parts.items():
        nodes = onnx.load_from_string(built.members[part.onnx]).graph.node
        layers = [node.name for node in nodes if node.op_type == "Conv"]
        integer = built.engines[name].integer_layers(layers)
        kinds |= {layer: "integer" if layer in integer else "float" for layer in layers}
    return kinds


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
        models, head = self._task.lower(network, int8)

        members, parts = {}, {}
        for name, model in models.items():
            stem = role if len(models) == 1 else f"{role}-{name}"
            members[f"{stem}.onnx"], ir = model.SerializeToString(), None
            if role == "deployed" and self._target == "openvino":
                ir = (f"{stem}.xml", f"{stem}.bin")
                members.update(zip(ir, to_openvino_ir(members[f"{stem}.onnx"]), strict=True))
            parts[name] = Part(onnx=f"{stem}.onnx", openvino=ir)
        decision = variant.decision.model_copy(update={"rule": recipe.decision.rule})
        graph = Graph(parts=parts, head=head, decision=decision)
        engines = open_parts(graph, members.__getitem__, self._target)

        loaded = Loaded(engines, graph, self._run.record.statistics, simulated=False)
        logits = self._field.model(loaded).logits
        probe = self.example
        if int8 and self._calibrate:  # The simulated example could lie outside this data's ranges.
            smallest = min(self._calibrate, key=lambda sample: sample.labels.size)
            probe = smallest.inputs[:_PROBE_ROWS]
        check_parity(role, precision, logits(probe), self._task.logits(network)(probe))
        if self._calibrate:  # INT8 shifts probabilities more than it harms their ranking.
            decision = self._field.fit(logits, self._calibrate, recipe.decision.rule)
            graph = graph.model_copy(update={"decision": decision})
        return _Built(graph, members, engines, logits)
