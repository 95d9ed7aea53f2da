"""Graph passes that change no answer, and let ONNX Runtime use its faster integer kernels."""

from copy import deepcopy

import numpy as np
import onnx
from onnx import helper

from edgedeck.export import graphs
from edgedeck.store.records import Ranges

_LANES = 4


def with_pooled_means(model: onnx.ModelProto) -> onnx.ModelProto:
    """A copy in which each mean over a convolution's rows and columns is a GlobalAveragePool."""
    model, weights = deepcopy(model), graphs.constants(model)
    readers = graphs.consumers(model)
    for node in model.graph.node:
        if node.op_type != "ReduceMean" or not graphs.attribute(node, "keepdims", 1):
            continue
        axes = weights.get(node.input[1]) if node.input[1:] else graphs.attribute(node, "axes")
        convolutions = (each for each in readers[node.output[0]] if each.op_type == "Conv")
        is_map = any(np.ndim(weights.get(each.input[1], 0)) == 4 for each in convolutions)
        if is_map and axes is not None and sorted(np.mod(axes, 4)) == [2, 3]:
            node.CopyFrom(helper.make_node("GlobalAveragePool", node.input[:1], node.output))
    return graphs.with_nodes(model, model.graph.node)


def with_padded_stems(model: onnx.ModelProto, ranges: Ranges) -> tuple[onnx.ModelProto, Ranges]:
    """A copy whose first convolutions read a multiple of four channels, with the new ranges."""
    model, weights, nodes = deepcopy(model), graphs.constants(model), []
    ranges, inputs = dict(ranges), {value.name for value in model.graph.input} & set(ranges)
    for node in model.graph.node:
        is_stem = node.op_type == "Conv" and node.input[0] in inputs and node.input[1] in weights
        if is_stem and graphs.attribute(node, "group", 1) == 1:
            kernel = weights[node.input[1]]
            pads = np.zeros((2, kernel.ndim), np.int64)
            pads[1, 1] = -kernel.shape[1] % _LANES
            if pads.any():
                padded = f"{node.name}_padded"
                sources = [node.input[0], graphs.add_constant(model, pads.ravel())]
                nodes.append(helper.make_node("Pad", sources, [padded]))
                ranges[padded] = ranges[node.input[0]]
                node.input[:2] = padded, graphs.add_constant(model, np.pad(kernel, pads.T))
        nodes.append(node)
    return graphs.with_nodes(model, nodes), ranges
