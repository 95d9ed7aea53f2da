"""A graph pass to QDQ INT8, with uint8 activations and a scale for each filter."""

from collections.abc import Collection
from copy import deepcopy

import numpy as np
import onnx
from onnx import helper, numpy_helper

from edgedeck.models.graph_builder import quantize_kernel
from edgedeck.models.lowering import Quantization

_OPERATORS = ["Add", "Concat", "Conv", "MaxPool", "Relu", "Resize"]


def with_peaks(model: onnx.ModelProto) -> tuple[onnx.ModelProto, list[str]]:
    """A copy whose outputs are each float activation's minimum and maximum; and their names."""
    model, real = deepcopy(model), onnx.TensorProto.FLOAT
    graph = model.graph
    floats = (v for v in [*graph.input, *graph.value_info] if v.type.tensor_type.elem_type == real)
    names = [value.name for value in floats if len(value.type.tensor_type.shape.dim) == 4]
    del graph.output[:]
    for name, kind in ((name, kind) for name in names for kind in ("ReduceMin", "ReduceMax")):
        graph.node.append(helper.make_node(kind, [name], [f"{name}:{kind}"], keepdims=0))
        graph.output.append(helper.make_tensor_value_info(f"{name}:{kind}", real, []))
    return model, names


def quantize(
    model: onnx.ModelProto, int8: Quantization, in_float: Collection[str]
) -> onnx.ModelProto:
    """A quantized copy. Each of the ranges is how far a tensor reaches below zero and above it."""
    from onnxruntime import quantization

    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    scales = {}
    for node in model.graph.node:
        if node.op_type == "Conv" and node.name not in in_float:
            kernel, *bias = (weights[name] for name in node.input[1:])
            offset = bias[0] if bias else np.zeros(1)
            by_filter = quantize_kernel(kernel, offset, int8.recipe.bits)[1].astype(np.float32)
            fixed = {"axis": 0, "zero_point": np.array(0, np.int8)}
            scales[node.input[1]] = [fixed | {"scale": np.array(scale)} for scale in by_filter]
    ranges = {
        name: (np.float32(-below), np.float32(above))
        for name, (below, above) in int8.ranges.items()
    }
    quantizer = quantization.QDQQuantizer(
        deepcopy(model),
        per_channel=True,
        reduce_range=False,
        weight_qType=quantization.QuantType.QInt8,
        activation_qType=quantization.QuantType.QUInt8,
        tensors_range=quantization.TensorsData(quantization.CalibrationMethod.MinMax, ranges),
        nodes_to_quantize=[],
        nodes_to_exclude=list(in_float),
        op_types_to_quantize=_OPERATORS,
        extra_options={"TensorQuantOverrides": scales},
    )
    quantized: onnx.ModelProto = quantizer.quantize_model()
    return quantized
