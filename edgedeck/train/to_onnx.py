"""Writes a torch module as float ONNX, in which each dropout module stays as a Dropout node."""

import io
import warnings
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from edgedeck.core.errors import EdgedeckError
from edgedeck.models.lowering import BY_CHANNEL
from edgedeck.models.network import Network, SegmentationNetwork
from edgedeck.runtime.installed import last_line
from edgedeck.runtime.weights import refer
from edgedeck.tasks.segmentation.model import photo_settings


class _Dropout(torch.autograd.Function):
    """Changes nothing in torch, and is a Dropout node in ONNX."""

    @staticmethod
    def forward(context: Any, values: Tensor, rate: float, seed: int) -> Tensor:
        return values.clone()

    @staticmethod
    def symbolic(graph: Any, values: Any, rate: float, seed: int) -> Any:
        ratio = graph.op("Constant", value_t=torch.tensor(rate))
        return graph.op("Dropout", values, ratio, seed_i=seed).setType(values.type())


class _FirstOutput(nn.Module):
    """A module's logits alone, whatever it wraps them in."""

    def __init__(self, module: nn.Module) -> None:
        super().__init__()
        self.module = module

    def forward(self, *inputs: Tensor) -> Any:
        output = self.module(*inputs)
        if isinstance(output, Mapping):
            return output.get("logits", next(iter(output.values())))
        return output[0] if isinstance(output, tuple | list) else output


def to_onnx(
    module: nn.Module,
    examples: Mapping[str, NDArray[Any]],
    free_axes: tuple[int, ...] = (),
    **options: Any,
) -> bytes:
    """The graph of a copy in eval mode, whose inputs may have any length along `free_axes`."""

    def dropout(layer: Any, _: object, output: Tensor) -> Any:
        seed = BY_CHANNEL if isinstance(layer, nn.Dropout2d) else 0
        return _Dropout.apply(output, float(layer.p), seed)  # type: ignore[no-untyped-call]

    module, file = _FirstOutput(deepcopy(module)).cpu().float().eval(), io.BytesIO()
    for layer in module.modules():
        if isinstance(layer, nn.Dropout | nn.Dropout2d) and layer.p:
            layer.register_forward_hook(dropout)
    axes = {name: {axis: f"side{axis}" for axis in free_axes} for name in examples}
    try:
        with warnings.catch_warnings(action="ignore"):  # Of tracing, and of this exporter's age.
            torch.onnx.export(
                module, tuple(map(torch.tensor, examples.values())), file,  # type: ignore[arg-type]
                input_names=list(examples), output_names=["logits"], dynamic_axes=axes,
                opset_version=17, dynamo=False, **options,
            )  # fmt: skip
    except (RuntimeError, TypeError, ValueError) as error:
        shapes = ", ".join(str(values.shape) for values in examples.values())
        raise EdgedeckError(
            f"torch can't export this module on inputs of {shapes}: {last_line(error)}. "
            "Check its model.toml, or export it to ONNX yourself."
        ) from error
    return file.getvalue()


def network_to_onnx(network: Network) -> bytes:
    """One of our own networks, for tiles of any size. It refers to its weights by their names."""
    assert isinstance(network, SegmentationNetwork), "only segmentation has a general export"
    side = 2 * photo_settings(network.spec)[1].stride
    examples = {"images": np.zeros((1, 3, side, side), np.float32)}
    unfolded = {"do_constant_folding": False, "keep_initializers_as_inputs": True}
    model = onnx.load_from_string(to_onnx(network, examples, (2, 3), **unfolded))
    del model.graph.input[1:]
    weights = network.state_dict()
    for tensor in model.graph.initializer:
        if (name := tensor.name.removeprefix("module.")) in weights:
            refer(tensor, name)
    return bytes(model.SerializeToString())
