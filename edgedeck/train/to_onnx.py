"""This module exports a torch module to float ONNX, keeping its dropout as Dropout nodes."""

import logging
import warnings
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import numpy as np
import onnx_ir as ir
import torch
from numpy.typing import NDArray
from onnx_ir.passes import common
from torch import Tensor, nn

from edgedeck.core.errors import EdgedeckError
from edgedeck.models.lowering import BY_CHANNEL
from edgedeck.models.network import Network, SegmentationNetwork
from edgedeck.runtime.weights import refer
from edgedeck.tasks.segmentation.model import photo_settings

_OPSET = 18


class _FirstOutput(nn.Module):
    """This wrapper extracts the logits from a module that returns a mapping, tuple or list."""

    def __init__(self, module: nn.Module) -> None:
        super().__init__()
        self.module = module

    def forward(self, *inputs: Tensor) -> Any:
        output = self.module(*inputs)
        if isinstance(output, Mapping):
            return output.get("logits", next(iter(output.values())))
        return output[0] if isinstance(output, tuple | list) else output


def to_onnx(
    module: nn.Module, examples: Mapping[str, NDArray[Any]], free_axes: tuple[int, ...] = ()
) -> ir.Model:
    """Export a copy of a module in eval mode. Nothing is folded, so its weights keep their names.

    Args:
        module: The module, which is left as it is.
        examples: One array for each input, by the name that the input should get.
        free_axes: The axes along which the inputs may have any length.
    """
    module = _FirstOutput(deepcopy(module)).cpu().float().eval()
    for layer in module.modules():
        if isinstance(layer, nn.Dropout | nn.Dropout2d) and layer.p:
            layer.register_forward_hook(_as_dropout_node)
    free = tuple(dict.fromkeys(free_axes, torch.export.Dim.AUTO) for _ in examples)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # It warns that torchvision is missing.
    inputs = tuple(torch.tensor(array).contiguous() for array in examples.values())
    try:
        with warnings.catch_warnings(action="ignore"):
            program = torch.onnx.export(
                module, inputs, input_names=list(examples),
                output_names=["logits"], dynamic_shapes=(free,) if free_axes else None,
                opset_version=_OPSET, dynamo=True, optimize=False, verbose=False,
            )  # fmt: skip
    except torch.onnx.OnnxExporterError as error:
        shapes = ", ".join(str(values.shape) for values in examples.values())
        cause = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
        raise EdgedeckError(
            f"torch can't export this module on inputs of {shapes}: {cause}. "
            "Check its model.toml, or export it to ONNX yourself."
        ) from error
    assert program
    # The metadata holds stack traces, with the paths of the user's files.
    model = ir.from_proto(ir.to_proto(common.ClearMetadataAndDocStringPass()(program.model).model))
    return common.RemoveUnusedNodesPass()(model).model


def network_to_onnx(network: Network) -> bytes:
    """Export a built-in segmentation network for tiles of any size.

    The graph holds no weights, and refers to them by their names in the state dict.
    """
    assert isinstance(network, SegmentationNetwork), "only segmentation has a general export"
    stride = photo_settings(network.spec)[1].stride
    examples = {"images": np.zeros((1, 3, 8 * stride, 12 * stride), np.float32)}
    model, weights = ir.to_proto(to_onnx(network, examples, (2, 3))), network.state_dict()
    for tensor in model.graph.initializer:
        if (name := tensor.name.removeprefix("module.")) in weights:
            refer(tensor, name)
    return bytes(model.SerializeToString())


def _as_dropout_node(layer: Any, inputs: object, output: Tensor) -> Tensor:
    attributes: dict[str, Any] = {"seed": BY_CHANNEL if isinstance(layer, nn.Dropout2d) else 0}
    operands = (output, torch.tensor(float(layer.p)))
    return torch.onnx.ops.symbolic(
        "Dropout", operands, attributes, dtype=output.dtype, shape=output.shape, version=_OPSET
    )
