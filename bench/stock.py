"""The peers: a torch module through each runtime's stock export and INT8, all at their defaults."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray
from torch import nn

from edgedeck.core.offline import switch_off_telemetry

Inputs = tuple[NDArray[Any], ...]
Route = Callable[..., NDArray[Any]]


def stock_routes(
    module: nn.Module, calibration: Sequence[Inputs], threads: int = 1
) -> dict[str, Route]:
    """Four ways to run the module, on inputs of the calibration batches' shapes."""
    switch_off_telemetry()
    import nncf
    import onnxruntime
    import openvino
    from onnxruntime import quantization

    names = [f"input{index}" for index in range(len(calibration[0]))]
    feeds = [dict(zip(names, batch, strict=True)) for batch in calibration]

    class Reader(quantization.CalibrationDataReader):
        def __init__(self) -> None:
            self.feeds = iter(feeds)

        def get_next(self) -> dict[str, NDArray[Any]] | None:
            return next(self.feeds, None)

    def in_onnxruntime(path: Path) -> Route:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        session = onnxruntime.InferenceSession(path, options)
        return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))[0]

    def in_openvino(model: openvino.Model) -> Route:
        settings = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
        request = openvino.compile_model(model, "CPU", settings).create_infer_request()
        return lambda *inputs: request.infer(inputs, share_inputs=True)[0]

    with tempfile.TemporaryDirectory() as folder:
        plain, quantized = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        torch.onnx.export(
            module.eval(), tuple(map(torch.from_numpy, calibration[0])), plain,
            input_names=names, external_data=False, verbose=False,
        )  # fmt: skip
        quantization.quantize_static(plain, quantized, Reader())
        converted = openvino.Core().read_model(plain)
        return {
            "ONNX Runtime, float": in_onnxruntime(plain),
            "ONNX Runtime, quantize_static": in_onnxruntime(quantized),
            "OpenVINO, float": in_openvino(converted),
            "OpenVINO, nncf.quantize": in_openvino(nncf.quantize(converted, nncf.Dataset(feeds))),
        }
