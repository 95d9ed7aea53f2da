"""Runs a PyTorch module through each runtime's stock export and quantizer, at default settings."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray
from torch import nn

from edgedeck.core.offline import switch_off_telemetry
from tests.helpers.stock import Inputs, one_pass, quantize_static

Shape = tuple[int, ...]
Route = Callable[..., NDArray[Any]]


def stock_routes(
    module: nn.Module, calibration: Sequence[Inputs], threads: int = 1
) -> dict[str, Route]:
    """Export a module, and return float and INT8 routes in ONNX Runtime and OpenVINO.

    The routes take inputs with the same shapes as the calibration batches.
    """
    with tempfile.TemporaryDirectory() as folder:
        torch.onnx.export(
            module.eval(), tuple(map(torch.from_numpy, calibration[0])), Path(folder, "float.onnx"),
            external_data=False, verbose=False,
        )  # fmt: skip
        return routes_of_file(Path(folder, "float.onnx"), calibration, threads)


def routes_of_file(path: Path, calibration: Sequence[Inputs], threads: int = 1) -> dict[str, Route]:
    """Return float and INT8 routes in ONNX Runtime and OpenVINO for an ONNX file."""
    plain, shapes = one_pass(path).SerializeToString(), [each.shape for each in calibration[0]]
    with tempfile.TemporaryDirectory() as folder:
        quantize_static(path, by_onnxruntime := Path(folder, "int8.onnx"), calibration)
        quantize_with_nncf(plain, calibration, by_nncf := Path(folder, "int8.xml"))
        return {
            "ONNX Runtime, float": in_onnxruntime(plain, threads),
            "ONNX Runtime, quantize_static": in_onnxruntime(by_onnxruntime.read_bytes(), threads),
            "OpenVINO, float": in_openvino(plain, shapes, threads),
            "OpenVINO, nncf.quantize": in_openvino(by_nncf, shapes, threads),
        }


def quantize_with_nncf(plain: bytes, calibration: Sequence[Sequence[Any]], out: Path) -> None:
    switch_off_telemetry()
    import nncf
    import openvino

    model = _read(plain, [each.shape for each in calibration[0]])
    quantized = nncf.quantize(model, nncf.Dataset(calibration, list))
    openvino.save_model(quantized, out, compress_to_fp16=False)


def in_onnxruntime(graph: bytes, threads: int = 1) -> Route:
    switch_off_telemetry()
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(graph, settings)
    names = [value.name for value in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))[0]


def in_openvino(graph: bytes | Path, shapes: Sequence[Shape], threads: int = 1) -> Route:
    switch_off_telemetry()
    import openvino

    settings = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
    request = openvino.compile_model(_read(graph, shapes), "CPU", settings).create_infer_request()
    return lambda *inputs: request.infer(inputs, share_inputs=True)[0]


def _read(graph: bytes | Path, shapes: Sequence[Shape]) -> Any:
    """Read a graph in OpenVINO, with the fixed shapes at which it is fastest."""
    import openvino

    model = openvino.Core().read_model(graph)
    model.reshape({index: list(shape) for index, shape in enumerate(shapes)})
    return model
