"""A graph pass to QDQ INT8, with uint8 activations and a weight scale for each output channel.

The pairs are placed for the target. ONNX Runtime runs a convolution as integers only if its output
is quantized too. OpenVINO needs only the inputs, which rounds less and fuses more.
"""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any, Final

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper

from edgedeck.export import graphs
from edgedeck.models.graph_builder import quantize_kernel
from edgedeck.models.lowering import Quantization

LAYER_NAMES: Final = {"Conv": "conv", "Gemm": "linear", "MatMul": "linear"}
"""The operators that run as integers, and what their layers are called."""

_JOINS = ("Add", "Concat", "Mul", "AveragePool", "GlobalAveragePool")
_MOVES = ("Identity", "MaxPool")
_CLIPS = ("Relu", "Clip")
_FLAT_BELOW = {"HardSwish": 3.0}  # Levels under minus this would all give zero.


def quantizable(model: onnx.ModelProto, values: Mapping[str, NDArray[Any]]) -> list[str]:
    """The float activations that `quantize` may need a range for."""
    kinds = {*LAYER_NAMES, *_JOINS, *_MOVES, *_CLIPS}
    names = (
        n for node in model.graph.node if node.op_type in kinds for n in (*node.input, *node.output)
    )
    return [
        name
        for name in dict.fromkeys(names)
        if name in values
        and values[name].dtype == np.float32
        and values[name].ndim > 1
        and values[name].size
    ]


def hidden_tensors(model: onnx.ModelProto) -> set[str]:
    """The tensors that come before some layer. The rest stay float, and so the logits do."""
    hidden: set[str] = set()
    for node in reversed(model.graph.node):
        if node.op_type in LAYER_NAMES or hidden.intersection(node.output):
            hidden.update(node.input)
    return hidden


def quantize(
    model: onnx.ModelProto,
    int8: Quantization,
    layers: Collection[str],
    maps: Collection[str],
    hidden: Collection[str],
) -> onnx.ModelProto:
    """A copy with these layers in INT8. `maps` are the tensors of four axes that hold no mask.

    Each of the ranges is how far a tensor reaches below zero and above it.
    """
    model = deepcopy(model)
    weights, nodes = graphs.constants(model), list[onnx.NodeProto]()
    ranges = _chosen_ranges(model, int8, layers, maps, hidden)
    # OpenVINO multiplies two activations as integers only if neither has a zero point.
    products = (n for n in model.graph.node if n.name in layers and n.input[1] not in weights)
    symmetric = {name for node in products for name in node.input if int8.runtime == "openvino"}
    levels = {name: _levels(reach, name in symmetric) for name, reach in ranges.items()}

    def add(kind: str, source: str, result: str, scale: Any, zero_point: Any, **axis: Any) -> str:
        parameters = [
            graphs.add_constant(model, scale, np.float32),
            graphs.add_constant(model, zero_point),
        ]
        nodes.append(helper.make_node(kind, [source, *parameters], [result], **axis))
        return result

    def add_pair(name: str, source: str, result: str) -> None:
        add(
            "DequantizeLinear",
            add("QuantizeLinear", source, f"{name}_q", *levels[name]),
            result,
            *levels[name],
        )

    def add_integers(values: NDArray[Any], scales: NDArray[Any], axis: int) -> str:
        name = graphs.add_constant(model, values)
        return add(
            "DequantizeLinear",
            name,
            f"{name}_dq",
            scales,
            np.zeros(len(scales), values.dtype),
            axis=axis,
        )

    renamed = {
        value.name: f"{value.name}_dq" for value in model.graph.input if value.name in levels
    }
    for name, result in renamed.items():
        add_pair(name, name, result)
    for node in model.graph.node:
        if node.name in layers and node.input[1] in weights:
            kernel, axis = weights[node.input[1]], _output_axis(node, weights[node.input[1]])
            bias = weights.get(node.input[2]) if node.input[2:] else None
            bias = bias if bias is not None and bias.shape == (kernel.shape[axis],) else None
            filters = np.moveaxis(kernel, axis, 0)
            rounded, scales = quantize_kernel(
                filters, np.zeros(1) if bias is None else bias, int8.recipe.bits
            )
            scales = scales.astype(np.float32)
            node.input[1] = add_integers(
                np.moveaxis(rounded, 0, axis).astype(np.int8), scales, axis
            )
            if bias is not None:
                scales = scales * levels[node.input[0]][0]
                node.input[2] = add_integers(
                    np.round(bias / scales).clip(-2e9, 2e9).astype(np.int32), scales, 0
                )
        node.input[:] = [renamed.get(name, name) for name in node.input]
        quantized = [name for name in node.output if name in levels]
        node.output[:] = [f"{name}_float" if name in levels else name for name in node.output]
        nodes.append(node)
        for name in quantized:
            add_pair(name, f"{name}_float", name)
    return graphs.with_nodes(model, nodes)


def _chosen_ranges(
    model: onnx.ModelProto,
    int8: Quantization,
    layers: Collection[str],
    maps: Collection[str],
    hidden: Collection[str],
) -> dict[str, list[float]]:
    """The tensors to quantize, each with its range."""
    readers, nodes = graphs.consumers(model), list(model.graph.node)
    outputs_too, chosen = int8.runtime == "onnx", set[str]()
    joins, in_float = _JOINS if outputs_too else ("Add",), set[str]()

    def clipped(name: str) -> str:
        """The tensor behind a ReLU or a clip, which quantizing does by itself."""
        only = readers[name][0] if len(readers[name]) == 1 else None
        return clipped(only.output[0]) if only and only.op_type in _CLIPS else name

    for node in nodes:
        inputs = [name for name in node.input if name in int8.ranges]
        result = [clipped(node.output[0])] if node.output[0] in hidden else []
        if node.name in layers:
            chosen.update(name for name in node.input[:2] if name in inputs)
            chosen.update(result if outputs_too and node.op_type == "Conv" else [])
        elif node.op_type in LAYER_NAMES or in_float.intersection(node.input):
            in_float.update(node.output)
        elif node.op_type in joins and result and all(name in maps for name in node.input):
            chosen.update(inputs, result if outputs_too else [])
    ranges = {name: int8.ranges[name] for name in chosen if name in int8.ranges}
    for name in list(ranges):
        if len(readers[name]) == 1 and (flat := _FLAT_BELOW.get(readers[name][0].op_type)):
            ranges[name] = [min(ranges[name][0], flat), ranges[name][1]]
    moves = [node for node in nodes if node.op_type in _MOVES]
    for node in reversed(moves):  # Pooling runs on integers if its two sides have one scale.
        if node.op_type == "MaxPool" and node.output[0] in ranges and node.input[0] not in in_float:
            ranges.setdefault(node.input[0], int8.ranges[node.input[0]])
    for node in moves:
        if node.input[0] in ranges and node.output[0] in hidden:
            ranges[node.output[0]] = ranges[node.input[0]]
    return ranges


def _levels(reach: list[float], symmetric: bool) -> tuple[np.float32, np.integer[Any]]:
    """The scale and the zero point of a range."""
    below, above = reach
    if symmetric and below > 0:
        return np.float32(max(below, above) / 127), np.int8(0)
    scale = max(below + above, 1e-6) / 255
    return np.float32(scale), np.uint8(round(below / scale))


def _output_axis(node: onnx.NodeProto, kernel: NDArray[Any]) -> int:
    first = node.op_type == "Conv" or graphs.attribute(node, "transB", 0)
    return 0 if first else kernel.ndim - 1
