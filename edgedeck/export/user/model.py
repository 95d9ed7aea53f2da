"""A user's model file with its description, checked against each other by running it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.export.general import example_inputs
from edgedeck.export.passes.cut_argmax import CutArgMax
from edgedeck.export.passes.dropout import AddDropout
from edgedeck.export.user import probe
from edgedeck.export.user.description import InputTable, ModelToml, described, layouts
from edgedeck.export.user.file import ModelFile, from_onnx
from edgedeck.export.user.outputs import check_operators, check_shape, output_kind
from edgedeck.models.general import class_maps, feed
from edgedeck.models.graphs import declare
from edgedeck.runtime.engine import Engine, Feed
from edgedeck.sensors.photo import MAX_SIDE
from edgedeck.store.records import Decision, Runtime
from edgedeck.store.spec import ImageInput, ModelSpec, TensorInputs, Tiling
from edgedeck.tasks.registry import task_for

_UNTILED = Tiling(stride=1, margin=MAX_SIDE)
"""No photo exceeds this margin, so every photo is run as one tile."""


@dataclass(frozen=True)
class UserModel:
    """A graph with one output, the description that it runs under, and a runtime that runs it."""

    file: ModelFile
    spec: ModelSpec
    runtime: Runtime
    is_finite: bool

    @property
    def plain_decision(self) -> Decision:
        """The decision with nothing fitted, which picks the likeliest class."""
        rules, classes = task_for(self.spec).rules, self.spec.classes
        names = rules if self.spec.tiling and len(classes) == 2 else classes
        return Decision(
            temperature=1, thresholds=dict.fromkeys(names, 1 / len(classes)), rule=rules[0]
        )


def open_user_model(file: ModelFile, toml: ModelToml, data: Path | None = None) -> UserModel:
    """Check a model's description against its graph by running it on examples.

    Args:
        file: The model.
        toml: Its description.
        data: A dataset from which to take the sizes of dynamic axes, for a model of tensors.

    Raises:
        EdgedeckError: If the model isn't supported, or doesn't match its description.
    """
    with naming(file.path):
        file = with_scores_as_output(file, toml)
        check_operators(file)
        spec = described(file, toml)
    spec = _with_sides(spec, data)
    with naming(file.path):
        runtime, engine = file.open()
        if spec.task == "segmentation":
            assert toml.input
            spec = spec.model_copy(update={"tiling": _tiling(engine, spec, toml.input)})
        outputs = [engine.run(*each)[0].copy() for each in varied_feeds(spec)]
        check_shape(outputs[0], spec, example_inputs(spec)[0].shape[:2] if toml.input else ())
        spec = spec.model_copy(update={"output": output_kind(file, outputs, spec, toml.output)})
        if spec.batch > 1:
            file, spec = _with_batches_of_one(file, spec, outputs[0])
        # A quantizer may have renamed the tensor, and a quantized file is judged unchanged.
        if toml.dropout and not file.is_quantized and not isinstance(file.graph, tuple):
            graph = AddDropout(toml.dropout.after, toml.dropout.rate)(file.graph.clone()).model
            file = replace(file, graph=graph)
    return UserModel(file, spec, runtime, bool(np.isfinite(outputs[0]).all()))


def varied_feeds(spec: ModelSpec) -> list[Feed]:
    """Return a few small inputs that differ enough to spread a graph's outputs."""
    example = example_inputs(spec)[0]
    if example.dtype == np.uint8:
        flat = [np.full_like(example, colour) for colour in (0, 255, (200, 90, 40), (40, 90, 200))]
        return [feed(each, spec) for each in (example, probe.texture(0, *example.shape[:2]), *flat)]
    first = feed(example, spec)
    gains = (1, -1, 8, -8, 64, -64)
    return [[gain * each if each.dtype.kind == "f" else each for each in first] for gain in gains]


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Prefix the message of any `EdgedeckError` with the model's path."""
    try:
        yield
    except EdgedeckError as error:
        raise type(error)(f"{path}: {str(error).removeprefix(f'{path}: ')}") from error


def with_scores_as_output(file: ModelFile, toml: ModelToml) -> ModelFile:
    """Keep only the output that is named, and cut off a final ArgMax."""
    names = [tensor.name for tensor in file.outputs]
    if len(names) > 1 and (isinstance(file.graph, tuple) or toml.output_name not in names):
        advice = (
            "Save it with one"
            if isinstance(file.graph, tuple)
            else "Give output_name, one of those"
        )
        raise EdgedeckError(f"has the outputs {', '.join(names)}. {advice}.")
    if isinstance(file.graph, tuple):
        return file
    model = file.graph.clone()
    if len(names) > 1:
        model.graph.outputs[:] = [v for v in model.graph.outputs if v.name == toml.output_name]
    stated = toml.input and toml.input.layout
    fitting = [stated] if stated else layouts(file.inputs[0].shape[1:]) if file.inputs else []
    return from_onnx(file.path, CutArgMax(fitting == ["NHWC"])(model).model)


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
        check_shape(output := engine.run(*feed(photo, spec))[0], spec, photo.shape[:2])
        return np.nan_to_num(class_maps(output, spec).astype(np.float32))

    plain = None
    with suppress(EdgedeckError):  # If it takes no such size, the search says so.
        plain = engine.run(*feed(np.zeros((128, 128, 3), np.uint8), spec))[0]
    if plain is not None:
        check_shape(plain, spec, (128, 128))
    multiple, margin = table.multiple or probe.find_multiple(run), table.margin
    if margin is None and (margin := probe.find_margin(run, multiple)) is None:
        note(
            f"Warning: its receptive field is over {probe.MAX_MARGIN} px, so tiles may show seams."
        )
        margin = probe.MAX_MARGIN
    if table.multiple is None or table.margin is None:
        note(f"Tiles, as found by probing: multiple = {multiple}, margin = {margin}.")
    return Tiling(stride=multiple, margin=margin)


def _with_batches_of_one(
    file: ModelFile, spec: ModelSpec, expected: NDArray[Any]
) -> tuple[ModelFile, ModelSpec]:
    """Change a fixed batch size to one, if the graph then gives the same answer."""
    if isinstance(file.graph, tuple):
        return file, spec
    model = file.graph.clone()
    for value in (value for node in model.graph for value in node.outputs):
        value.shape = None
    for tensor, value in zip(file.inputs, model.graph.inputs, strict=True):
        declare(value, tensor.dtype, [1, *(side or None for side in tensor.shape[1:])])
    declare(model.graph.outputs[0], expected.dtype, [None] * expected.ndim)
    single = from_onnx(file.path, model)
    with suppress(EdgedeckError):
        one = spec.model_copy(update={"batch": 1})
        output = single.open()[1].run(*varied_feeds(one)[0])[0]
        if output.shape == expected[:1].shape and np.allclose(output, expected[:1], atol=1e-4):
            return single, one
    return file, spec
