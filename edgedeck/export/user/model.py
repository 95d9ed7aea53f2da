"""A user's model file with its description, checked against each other by running it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import helper

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.export import graphs
from edgedeck.export.dropout import with_dropout
from edgedeck.export.general import example_feeds
from edgedeck.export.user import probe
from edgedeck.export.user.description import InputTable, ModelToml, described
from edgedeck.export.user.file import ModelFile, from_onnx
from edgedeck.models.general import class_maps, feed
from edgedeck.runtime.engine import Engine
from edgedeck.sensors.photo import MAX_SIDE
from edgedeck.store.records import Decision, Runtime
from edgedeck.store.spec import ImageInput, ModelSpec, TensorInputs, Tiling
from edgedeck.tasks.registry import task_for

_UNTILED = Tiling(stride=1, margin=MAX_SIDE)
"""A margin that no photo exceeds makes one tile of it."""


@dataclass(frozen=True)
class UserModel:
    """A graph with one output, the description that it runs under, and a runtime that runs it."""

    file: ModelFile
    spec: ModelSpec
    runtime: Runtime
    is_finite: bool

    @property
    def plain_decision(self) -> Decision:
        """The decision with nothing fitted: the likeliest class."""
        rules, classes = task_for(self.spec).rules, self.spec.classes
        names = rules if self.spec.tiling and len(classes) == 2 else classes
        return Decision(
            temperature=1, thresholds=dict.fromkeys(names, 1 / len(classes)), rule=rules[0]
        )


def open_user_model(file: ModelFile, toml: ModelToml, data: Path | None = None) -> UserModel:
    """Checks the description on an example. `data` gives the sides that the graph leaves open."""
    with naming(file.path):
        file = _with_one_output(file, toml.output_name)
        spec = described(file, toml)
    spec = _with_sides(spec, data)
    with naming(file.path):
        runtime, engine = file.open()
        if spec.task == "segmentation":
            assert toml.input
            spec = spec.model_copy(update={"tiling": _tiling(engine, spec, toml.input)})
        output = engine.run(*example_feeds(spec)[0])[0].copy()
        _check_output(output, spec)
        if spec.batch > 1:
            file, spec = _with_batches_of_one(file, spec, output)
        # A quantizer may have renamed the place, and such a file is judged as it is deployed.
        if toml.dropout and not file.is_quantized and not isinstance(file.graph, tuple):
            graph = with_dropout(file.graph, toml.dropout.after, toml.dropout.rate)
            file = replace(file, graph=graph)
    return UserModel(file, spec, runtime, bool(np.isfinite(output).all()))


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the model's name before an error's message."""
    try:
        yield
    except EdgedeckError as error:
        raise type(error)(f"{path}: {str(error).removeprefix(f'{path}: ')}") from error


def _with_one_output(file: ModelFile, name: str | None) -> ModelFile:
    names = [tensor.name for tensor in file.outputs]
    if len(names) == 1:
        return file
    if isinstance(file.graph, tuple):
        raise EdgedeckError(f"has the outputs {', '.join(names)}. Save it with one.")
    if name not in names:
        raise EdgedeckError(f"has the outputs {', '.join(names)}. Give output_name, one of those.")
    graph = file.graph.graph
    chosen = graphs.subgraph(file.graph, graph.input, [graph.output[names.index(name)]])
    return from_onnx(file.path, chosen)


def _with_sides(spec: ModelSpec, data: Path | None) -> ModelSpec:
    settings = spec.preprocessing
    if (
        not data
        or not isinstance(settings, TensorInputs)
        or all(all(t.shape) for t in settings.tensors)
    ):
        return spec
    row = task_for(spec).read(data, labels_needed=False).samples[0].inputs[:]
    tensors = [
        t.model_copy(update={"shape": list(row[t.name].shape[1:])}) for t in settings.tensors
    ]
    return spec.model_copy(update={"preprocessing": TensorInputs(tensors=tensors)})


def _tiling(engine: Engine, spec: ModelSpec, table: InputTable) -> Tiling:
    assert isinstance(spec.preprocessing, ImageInput)
    if spec.preprocessing.size:
        return _UNTILED

    def run(photo: NDArray[np.uint8]) -> NDArray[Any]:
        _check_output(output := engine.run(*feed(photo, spec))[0], spec)
        return np.nan_to_num(class_maps(output, spec).astype(np.float32))

    plain = None
    with suppress(EdgedeckError):  # If it takes no such size, the search says so.
        plain = engine.run(*feed(np.zeros((128, 128, 3), np.uint8), spec))[0]
    if plain is not None:
        _check_output(plain, spec)
    multiple, margin = table.multiple or probe.find_multiple(run), table.margin
    if margin is None and (margin := probe.find_margin(run, multiple)) is None:
        note(f"Warning: it sees past {probe.MAX_MARGIN} px, so a large photo may show seams.")
        margin = probe.MAX_MARGIN
    if table.multiple is None or table.margin is None:
        note(f"Tiles, as found by probing: multiple = {multiple}, margin = {margin}.")
    return Tiling(stride=multiple, margin=margin)


def _check_output(output: NDArray[Any], spec: ModelSpec) -> None:
    shape, segments = output.shape, spec.task == "segmentation"
    if output.dtype.kind != "f":
        raise EdgedeckError(f"its output is {output.dtype}. It must be logits or probabilities.")
    has_maps = output.ndim in (3, 4) and max(shape[2:]) > 1
    if segments != has_maps or (shape[:1] or (1,))[0] not in (spec.batch, output.size):
        raise EdgedeckError(f'its output of shape {shape} doesn\'t suit task = "{spec.task}".')
    count, classes = (
        len(class_maps(output, spec)) if segments else output.size // spec.batch,
        len(spec.classes),
    )
    if max(count, 2) != classes:
        raise EdgedeckError(
            f"its output has {count} for each sample or pixel, and classes names {classes}."
        )
    if spec.output == "probabilities" and (output.min() < -1e-3 or output.max() > 1.001):
        raise EdgedeckError('its output lies outside 0 to 1, so output must be "logits".')


def _with_batches_of_one(
    file: ModelFile, spec: ModelSpec, expected: NDArray[Any]
) -> tuple[ModelFile, ModelSpec]:
    """Frees a fixed batch size, if the graph then gives the same answer."""
    if isinstance(file.graph, tuple):
        return file, spec
    inputs = [
        helper.make_tensor_value_info(
            t.name, v.type.tensor_type.elem_type, [1, *(n or None for n in t.shape[1:])]
        )
        for t, v in zip(file.inputs, file.graph.graph.input, strict=True)
    ]
    outputs = [graphs.like(file.outputs[0].name, expected)]
    single = from_onnx(file.path, graphs.subgraph(file.graph, inputs, outputs))
    with suppress(EdgedeckError):
        one = spec.model_copy(update={"batch": 1})
        output = single.open()[1].run(*example_feeds(one)[0])[0]
        if output.shape == expected[:1].shape and np.allclose(output, expected[:1], atol=1e-4):
            return single, one
    return file, spec
