"""Reads a user's ONNX file, or an OpenVINO IR. Nothing is ever unpickled."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import onnx
from google.protobuf.message import DecodeError
from onnx import external_data_helper, helper, inliner, version_converter

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_start
from edgedeck.export import graphs
from edgedeck.export.dropout import without_dropout
from edgedeck.runtime.engine import Engine, ir_signature, open_engine
from edgedeck.runtime.installed import last_line, usable_runtime
from edgedeck.store.folder import MODEL_SUFFIXES, PICKLE_SUFFIXES
from edgedeck.store.records import Runtime
from edgedeck.store.spec import Tensor

MAX_MB: Final = 1000

_MIN_OPSET = 13  # The first with a scale for each channel.
_QUANTIZED = ("Quantize", "Dequantize", "QLinear", "Integer", "QGemm", "NBits")
_RANDOM = ("Random", "Bernoulli", "Multinomial")
_PICKLE_STARTS = (b"PK\x03\x04", b"\x80")


@dataclass(frozen=True)
class ModelFile:
    """A graph, and its inputs and outputs. Their shapes have the batch first, and 0 for any."""

    path: Path
    inputs: list[Tensor]
    outputs: list[Tensor]
    is_quantized: bool
    graph: onnx.ModelProto | tuple[bytes, bytes]
    """ONNX; or the XML and the weights of an IR."""

    def open(self) -> tuple[Runtime, Engine]:
        """Opens it without dropout, in a runtime that can run it."""
        if isinstance(self.graph, tuple):
            return "openvino", open_engine("openvino", *self.graph)
        content, runtime = without_dropout(self.graph).SerializeToString(), usable_runtime("onnx")
        try:
            return runtime, open_engine(runtime, content)
        except EdgedeckError as first:
            try:
                return "openvino", open_engine("openvino", content)
            except EdgedeckError:
                raise EdgedeckError(f"{self.path}: {first}") from first

    def last_operator(self) -> str | None:
        """What makes the first output, past any that only reshapes it."""
        if isinstance(self.graph, tuple):
            return None
        name = self.outputs[0].name
        for node in reversed(self.graph.graph.node):
            if name in node.output:
                if not node.op_type.endswith(("Identity", "queeze", "shape", "pose", "Linear")):
                    return str(node.op_type)
                name = node.input[0]
        return None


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
            inputs, outputs = ir_signature(*content)
        except EdgedeckError as error:
            raise EdgedeckError(f"{path}: {error}") from error
        return ModelFile(path, inputs, outputs, b"FakeQuantize" in content[0], content)
    _check_size(path)
    try:
        model = onnx.load_from_string(path.read_bytes())
    except DecodeError:
        model = onnx.ModelProto()
    if not (model.graph.node and model.graph.output and model.opset_import):
        raise EdgedeckError(f"{path}: cut off, or not an ONNX file. Export or copy it again.")
    _load_side_files(model, path)
    return from_onnx(path, model)


def from_onnx(path: Path, model: onnx.ModelProto) -> ModelFile:
    model = inliner.inline_local_functions(model) if model.functions else model
    weights = {tensor.name for tensor in model.graph.initializer}
    inputs = [value for value in model.graph.input if value.name not in weights]
    model = graphs.subgraph(model, inputs, model.graph.output)
    kinds = {node.op_type for node in model.graph.node}
    if random := [kind for kind in kinds if kind.startswith(_RANDOM)]:
        raise EdgedeckError(
            f"{path}: draws random numbers ({random[0]}), so its answers can't repeat. Export it "
            "in eval mode, and name the places of its dropout under [dropout] in its model.toml."
        )
    is_quantized = any(word in kind for kind in kinds for word in _QUANTIZED)
    return ModelFile(
        path, [*map(_tensor, inputs)], [*map(_tensor, model.graph.output)], is_quantized, model
    )


def float_graph(file: ModelFile) -> onnx.ModelProto:
    """The file as the graph passes need it: float ONNX, of an opset that QDQ can be written in."""
    if file.is_quantized or isinstance(file.graph, tuple):
        cause = "is quantized already" if file.is_quantized else "is OpenVINO's IR"
        raise EdgedeckError(
            f"{file.path}: {cause}. Export its float ONNX original, or judge it as it is: "
            f"edgedeck validate {file.path.name} --against FLOAT.onnx"
        )
    if any(
        o.domain in ("", "ai.onnx") and o.version >= _MIN_OPSET for o in file.graph.opset_import
    ):
        return file.graph
    try:
        return version_converter.convert_version(file.graph, _MIN_OPSET)
    except (RuntimeError, version_converter.ConvertError) as error:
        raise EdgedeckError(
            f"{file.path}: can't be raised to opset {_MIN_OPSET} ({last_line(error)}). "
            "Export it with that opset or a later one."
        ) from error


def _tensor(value: onnx.ValueInfoProto) -> Tensor:
    kind = value.type.tensor_type
    dtype = str(helper.tensor_dtype_to_np_dtype(kind.elem_type)) if kind.elem_type else "unknown"
    return Tensor(name=value.name, shape=[max(d.dim_value, 0) for d in kind.shape.dim], dtype=dtype)


def _check_size(path: Path, *others: Path) -> None:
    if (megabytes := sum(file.stat().st_size for file in (path, *others)) / 1e6) > MAX_MB:
        raise EdgedeckError(
            f"{path}: has {math.ceil(megabytes):,} MB, over the limit of {MAX_MB:,}."
        )


def _load_side_files(model: onnx.ModelProto, path: Path) -> None:
    """Takes in the weights that lie in other files, which must be inside the model's folder."""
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
