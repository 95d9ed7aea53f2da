"""The peers: ANet as the paper draws it, through each runtime's stock export and INT8."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.core.offline import switch_off_telemetry
from edgedeck.tasks.crack.geometry import GREY, SPREAD
from edgedeck.tasks.crack.network import ANet

Photo = NDArray[np.uint8]
Route = Callable[[Photo], NDArray[np.bool_]]


class AsDrawn(nn.Module):
    """The same weights with none of our rewrites: pooling indices, and every map upsampled."""

    def __init__(self, network: ANet) -> None:
        super().__init__()
        self.network = network

    def forward(self, maps: Tensor) -> Tensor:
        """Normalised RGB (N, 3, H, W) to logits (N, H, W)."""
        network, size = self.network, maps.shape[2:]
        side, winners = [], []
        for stage, kept in zip(network.encoder, network.architecture.side, strict=True):
            maps = stage.norm(stage.conv(maps)).relu()
            chosen = maps if len(kept) == maps.shape[1] else maps[:, list(kept)]
            side.append(functional.interpolate(chosen, size, mode="bilinear") if side else chosen)
            maps, indices = functional.max_pool2d(maps, 2, return_indices=True)
            winners.append(indices)
        for stage, indices in zip(reversed(network.decoder), reversed(winners), strict=True):
            maps = stage.norm(stage.conv(functional.max_unpool2d(maps, indices, 2))).relu()
        weight = network.head.weight[:, :, None, None]
        return functional.conv2d(torch.cat([*side, maps], dim=1), weight, network.head.bias)[:, 0]


def normalised(rgb: Photo) -> NDArray[np.float32]:
    planes = np.ascontiguousarray(rgb.transpose(2, 0, 1), np.float32)
    planes -= GREY
    planes /= SPREAD
    return planes[None]


def stock_routes(network: ANet, calibration: Sequence[Photo], cut: float) -> dict[str, Route]:
    """Four ways from uint8 to a mask, on one thread, for photos of the calibration photos' size."""
    switch_off_telemetry()
    import nncf
    import onnxruntime
    import openvino
    from onnxruntime import quantization

    batches = [normalised(rgb) for rgb in calibration]

    class Reader(quantization.CalibrationDataReader):
        def __init__(self) -> None:
            self.feeds = iter({"rgb": batch} for batch in batches)

        def get_next(self) -> dict[str, NDArray[np.float32]] | None:
            return next(self.feeds, None)

    def in_onnxruntime(path: Path) -> Route:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = onnxruntime.InferenceSession(path, options)
        return lambda rgb: session.run(None, {"rgb": normalised(rgb)})[0][0] >= cut

    def in_openvino(model: openvino.Model) -> Route:
        settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
        request = openvino.compile_model(model, "CPU", settings).create_infer_request()
        return lambda rgb: request.infer([normalised(rgb)], share_inputs=True)[0][0] >= cut

    with tempfile.TemporaryDirectory() as folder:
        plain, quantized = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        example = (torch.from_numpy(batches[0]),)
        torch.onnx.export(
            AsDrawn(network).eval(), example, plain,
            input_names=["rgb"], external_data=False, verbose=False,
        )  # fmt: skip
        quantization.quantize_static(plain, quantized, Reader())
        converted = openvino.Core().read_model(plain)
        return {
            "ONNX Runtime, float": in_onnxruntime(plain),
            "ONNX Runtime, quantize_static": in_onnxruntime(quantized),
            "OpenVINO, float": in_openvino(converted),
            "OpenVINO, nncf.quantize": in_openvino(nncf.quantize(converted, nncf.Dataset(batches))),
        }
