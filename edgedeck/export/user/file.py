"""Reads a user's ONNX file, or an OpenVINO IR. Nothing is ever unpickled."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import numpy as np
import onnx
import onnx_ir as ir
from google.protobuf.message import DecodeError
from onnx import external_data_helper
from onnx_ir.passes import common

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_start
from edgedeck.export.passes.dropout import without_dropout
from edgedeck.models.graphs import constant_of, name_of, serialize
from edgedeck.runtime.engine import Engine, open_engine
from edgedeck.runtime.installed import last_line, usable_runtime
from edgedeck.runtime.openvino_ir import Operations, read_ir
from edgedeck.store.folder import MODEL_SUFFIXES, PICKLE_SUFFIXES
from edgedeck.store.records import Runtime
from edgedeck.store.spec import Tensor

MAX_MB: Final = 1000

_QUANTIZED = ("Quantize", "Dequantize", "QLinear", "Integer", "QGemm", "NBits")
_RANDOM = ("Random", "Bernoulli", "Multinomial")
_PICKLE_STARTS = (b"PK\x03\x04", b"\x80")


@dataclass(frozen=True)
class ModelFile:
    """A graph with its inputs and outputs. Shapes have the batch first, and 0 for any size."""

    path: Path
    inputs: list[Tensor]
    outputs: list[Tensor]
    operations: Operations
    largest_weight: int
    """The largest magnitude among its int8 weights."""
    graph: ir.Model | tuple[bytes, bytes]
    """The ONNX model, or the XML and the weights of an OpenVINO IR."""

    @property
    def is_quantized(self) -> bool:
        return any(word in kind for kind, _ in self.operations.values() for word in _QUANTIZED)

    def open(self) -> tuple[Runtime, Engine]:
        """Open it without dropout, in a runtime that can run it."""
        if isinstance(self.graph, tuple):
            return "openvino", open_engine("openvino", *self.graph)
        content, runtime = serialize(without_dropout(self.graph)), usable_runtime("onnx")
        try:
            return runtime, open_engine(runtime, content)
        except EdgedeckError as first:
            try:
                return "openvino", open_engine("openvino", content)
            except EdgedeckError:
                raise EdgedeckError(f"{self.path}: {first}") from first


def is_model_file(name: str | Path) -> bool:
    return Path(name).suffix.lower() in MODEL_SUFFIXES and not Path(name).is_dir()


def read_model_file(path: Path) -> ModelFile:
    if path.suffix.lower() in PICKLE_SUFFIXES or read_start(path).startswith(_PICKLE_STARTS):
        raise EdgedeckError(
            f"{path}: looks like a pickle or an archive, which is never opened. Load it in your "
            "own code, and call torch.onnx.export or edgedeck.export_model(module, data)."
        )
    if path.suffix.lower() == ".xml":
        weights = path.with_suffix(".bin")
        read_start(weights)
        _check_size(path, weights)
        content = path.read_bytes(), weights.read_bytes()
        try:
            return ModelFile(path, *read_ir(*content), content)
        except EdgedeckError as error:
            raise EdgedeckError(f"{path}: {error}") from error
    _check_size(path)
    try:
        model = onnx.load_from_string(path.read_bytes())
    except DecodeError:
        model = onnx.ModelProto()
    if not (model.graph.node and model.graph.output and model.opset_import):
        raise EdgedeckError(f"{path}: cut off, or not an ONNX file. Export or copy it again.")
    _load_side_files(model, path)
    del model.metadata_props[:]  # Export keeps its own notes there.
    try:
        return from_onnx(path, ir.from_proto(model))
    except (ir.serde.SerdeError, ir.passes.PassError) as error:
        cause = last_line(error.__cause__ or error)
        raise EdgedeckError(f"{path}: its graph is damaged ({cause}). Export it again.") from error


def from_onnx(path: Path, model: ir.Model) -> ModelFile:
    """Wrap an ONNX model as a `ModelFile`, after sorting its nodes and inlining its functions."""
    model.ir_version = max(model.ir_version, 4)  # From 4, weights needn't be among the inputs.
    ir.passes.Sequential(
        common.TopologicalSortPass(),
        common.InlinePass(),
        common.RemoveInitializersFromInputsPass(),
        common.RemoveUnusedNodesPass(),
        common.NameFixPass(),
    )(model)
    operations = {
        name_of(output): (node.op_type, list(map(name_of, node.inputs)))
        for node in model.graph.all_nodes()
        for output in node.outputs
        if node.op_type != "Constant"
    }
    if random := [kind for kind, _ in operations.values() if kind.startswith(_RANDOM)]:
        raise EdgedeckError(
            f"{path}: draws random numbers ({random[0]}), so its answers can't repeat. Export it "
            "in eval mode, and name the places of its dropout under [dropout] in its model.toml."
        )
    operations |= {name_of(value): ("Parameter", []) for value in model.graph.inputs}
    read = (constant_of(value) for node in model.graph for value in node.inputs)
    weights = (
        each for each in read if each is not None and each.dtype == np.int8 and each.ndim > 1
    )
    largest = max((int(np.abs(each.astype(np.int16)).max()) for each in weights), default=0)
    inputs, outputs = ([*map(_tensor, each)] for each in (model.graph.inputs, model.graph.outputs))
    return ModelFile(path, inputs, outputs, operations, largest, model)


def float_graph(file: ModelFile) -> ir.Model:
    """Return the file's graph, or refuse one that can't be exported."""
    if file.is_quantized or isinstance(file.graph, tuple):
        cause = "is quantized already" if file.is_quantized else "is OpenVINO's IR"
        raise EdgedeckError(
            f"{file.path}: {cause}. Export its float ONNX original, or judge it as it is: "
            f"edgedeck validate {file.path.name} --against FLOAT.onnx"
        )
    return file.graph


def _tensor(value: ir.Value) -> Tensor:
    shape = [max(side, 0) if isinstance(side, int) else 0 for side in value.shape or ()]
    dtype = str(value.dtype.numpy()) if value.dtype else "unknown"
    return Tensor(name=name_of(value), shape=shape, dtype=dtype)


def _check_size(path: Path, *others: Path) -> None:
    if (megabytes := sum(file.stat().st_size for file in (path, *others)) / 1e6) > MAX_MB:
        raise EdgedeckError(
            f"{path}: has {math.ceil(megabytes):,} MB, over the limit of {MAX_MB:,}."
        )


def _load_side_files(model: onnx.ModelProto, path: Path) -> None:
    """Load the weights that are in external data files, which must be in the model's folder."""
    folder, files = path.resolve().parent, set()
    for tensor in filter(
        external_data_helper.uses_external_data, external_data_helper._get_all_tensors(model)
    ):
        location = next((e.value for e in tensor.external_data if e.key == "location"), "")
        if not (file := (folder / location).resolve()).is_relative_to(folder):
            raise EdgedeckError(
                f"{path}: keeps weights in {location}, outside its folder. Save it again with "
                "its weights inside it, or beside it."
            )
        if not file.is_file():
            raise EdgedeckError(f"{path}: its weights {location} are missing. Copy them beside it.")
        files.add(file)
    _check_size(path, *files)
    try:
        external_data_helper.load_external_data_for_model(model, str(folder))
    except (ValueError, onnx.checker.ValidationError) as error:
        raise EdgedeckError(f"{path}: its side file can't be read: {last_line(error)}.") from error
