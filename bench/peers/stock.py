"""The peers: a torch module through each runtime's stock export and INT8, all at their defaults."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir
import torch
from numpy.typing import NDArray
from torch import nn

from edgedeck.core.offline import switch_off_telemetry
from edgedeck.export.passes.dropout import without_dropout
from edgedeck.export.passes.fold_constants import FoldConstants

Inputs = tuple[NDArray[Any], ...]
Route = Callable[..., NDArray[Any]]


def stock_routes(
    module: nn.Module, calibration: Sequence[Inputs], threads: int = 1
) -> dict[str, Route]:
    """Four ways to run the module, on inputs of the calibration batches' shapes."""
    with tempfile.TemporaryDirectory() as folder:
        torch.onnx.export(
            module.eval(), tuple(map(torch.from_numpy, calibration[0])), Path(folder, "float.onnx"),
            external_data=False, verbose=False,
        )  # fmt: skip
        return routes_of_file(Path(folder, "float.onnx"), calibration, threads)


def quantize_static(
    plain: Path, quantized: Path, calibration: Sequence[Inputs], **options: Any
) -> None:
    """ONNX Runtime's own quantizer, on the graph as it would be exported for one pass."""
    switch_off_telemetry()
    from onnxruntime import quantization

    model = _one_pass(plain)
    names = [value.name for value in model.graph.input]
    feeds = (dict(zip(names, batch, strict=True)) for batch in calibration)

    class Reader(quantization.CalibrationDataReader):
        def get_next(self) -> dict[str, NDArray[Any]] | None:
            return next(feeds, None)

    quantization.quantize_static(model, quantized, Reader(), **options)


def routes_of_file(
    path: Path, calibration: Sequence[Inputs], threads: int = 1, **options: Any
) -> dict[str, Route]:
    """The same four for an ONNX file. The options are `quantize_static`'s."""
    switch_off_telemetry()
    import nncf
    import onnxruntime
    import openvino

    model = _one_pass(path)
    names = [value.name for value in model.graph.input]
    feeds = [dict(zip(names, batch, strict=True)) for batch in calibration]

    def in_onnxruntime(graph: bytes) -> Route:
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = threads
        session = onnxruntime.InferenceSession(graph, settings)
        return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))[0]

    def in_openvino(model: openvino.Model) -> Route:
        settings = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
        request = openvino.compile_model(model, "CPU", settings).create_infer_request()
        return lambda *inputs: request.infer(inputs, share_inputs=True)[0]

    with tempfile.TemporaryDirectory() as folder:
        quantize_static(path, Path(folder, "int8.onnx"), calibration, **options)
        quantized = Path(folder, "int8.onnx").read_bytes()
    converted = openvino.Core().read_model(model.SerializeToString())
    converted.reshape({name: list(values.shape) for name, values in feeds[0].items()})
    return {
        "ONNX Runtime, float": in_onnxruntime(model.SerializeToString()),
        "ONNX Runtime, quantize_static": in_onnxruntime(quantized),
        "OpenVINO, float": in_openvino(converted),
        "OpenVINO, nncf.quantize": in_openvino(nncf.quantize(converted, nncf.Dataset(feeds))),
    }


def _one_pass(path: Path) -> onnx.ModelProto:
    """Return the graph folded and without its Dropout nodes, which would cost a stock route time."""
    return ir.to_proto(FoldConstants()(without_dropout(ir.load(path))).model)
