"""Writes an ONNX graph node by node, in float or as QDQ with uint8 activations.

Writing QDQ ourselves lets ranges be measured on the float graph and stored in the run, and
keeps whatever lies between two convolutions in uint8.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx
from numpy.typing import DTypeLike
from onnx import helper, numpy_helper

from edgedeck.metrics.confusion import Array
from edgedeck.models.lowering import open_probe
from edgedeck.runtime.engine import Engine

UNIT_SCALE = 1 / 255
"""The scale of a uint8 activation whose channels have each been divided by their range."""
_MIN_RANGE = 1e-2

_OPSET = 17
_IR_VERSION = 8


@dataclass(frozen=True)
class Value:
    """A tensor of the graph. With a `scale` it is uint8, for (q - zero_point) * scale."""

    name: str
    scale: float | None = None
    zero_point: int = 0


def rescale(kernel: Array, bias: Array, inputs: Array, ranges: Any) -> tuple[Array, Array, Array]:
    """The kernel, bias and ranges of a layer whose inputs and outputs are divided by their ranges.

    In INT8 each channel so uses all 256 levels. ReLU and pooling commute with the division.
    """
    ranges = np.maximum(ranges, _MIN_RANGE)
    return kernel * inputs[:, None, None] / ranges[:, None, None, None], bias / ranges, ranges


def quantize_kernel(kernel: Array, bias: Array, bits: int) -> tuple[Array, Array]:
    """A kernel quantized symmetrically to `bits`, and the scale of each filter."""
    # The floor keeps the bias of a faded filter inside 32 bits.
    others = tuple(range(1, kernel.ndim))
    largest = np.maximum(np.abs(kernel).max(axis=others), 1e-4 * (1 + np.abs(bias)))
    scales = largest / (2 ** (bits - 1) - 1)
    return np.round(kernel / np.expand_dims(scales, others)), scales


class GraphBuilder:
    """Collects nodes; `model` closes the graph."""

    def __init__(self, float_type: DTypeLike, prefix: str = "") -> None:
        self._float, self._prefix = np.dtype(float_type), prefix
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def uint8_input(
        self, name: str, shape: list[int | str], scale: float, zero_point: int = 0
    ) -> Value:
        self._inputs.append(helper.make_tensor_value_info(name, onnx.TensorProto.UINT8, shape))
        return Value(name, scale, zero_point)

    def float_input(self, name: str, shape: list[int | str]) -> Value:
        value = Value(name)
        self._inputs.append(helper.make_tensor_value_info(name, self.element_type(value), shape))
        return value

    def op(self, kind: str, *inputs: Value, name: str = "", **attributes: Any) -> Value:
        """A node that moves or selects values, so that its result has its first input's scale."""
        name = name or f"{self._prefix}{kind}_{len(self._nodes)}"
        names = [value.name for value in inputs]
        self._nodes.append(helper.make_node(kind, names, [name], name, **attributes))
        return replace(inputs[0], name=name)

    def split(self, value: Value, parts: int) -> list[Value]:
        """Equal blocks of channels."""
        names = [f"Split_{len(self._nodes)}_{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [value.name], names, axis=1))
        return [replace(value, name=name) for name in names]

    def constant(self, values: Any, dtype: DTypeLike | None = None) -> Value:
        array = np.asarray(values).astype(dtype or self._float)
        name = f"{self._prefix}constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return Value(name)

    def integers(self, *values: int) -> Value:
        return self.constant(values, np.int64)

    def reshape(self, value: Value, *shape: int) -> Value:
        return self.op("Reshape", value, self.integers(*shape))

    def element_type(self, value: Value) -> int:
        return helper.np_dtype_to_tensor_dtype(np.dtype(np.uint8) if value.scale else self._float)

    def as_float(self, value: Value) -> Value:
        """The value in floating point, for a layer that runs in float."""
        if value.scale is None:
            return value
        # Not DequantizeLinear: a runtime would take that as leave to quantize the layer.
        plain = Value(value.name)
        integers = self.op("Cast", plain, to=self.element_type(plain))
        if value.zero_point:
            integers = self.op("Sub", integers, self.constant(value.zero_point))
        return self.op("Mul", integers, self.constant(value.scale))

    def dequantized(self, value: Value) -> Value:
        return self._dequantized(value, value.scale, np.uint8, value.zero_point)

    def quantized(self, value: Value, scale: float, zero_point: int = 0) -> Value:
        if value.scale is not None:
            return value
        parameters = (self.constant(scale), self.constant(zero_point, np.uint8))
        return Value(self.op("QuantizeLinear", value, *parameters).name, scale, zero_point)

    def float_conv(
        self, name: str, value: Value, kernel: Array, bias: Array, **shape: Any
    ) -> Value:
        inputs = (self.as_float(value), self.constant(kernel), self.constant(bias))
        return self.op("Conv", *inputs, name=name, **shape)

    def integer_conv(
        self, name: str, value: Value, integers: Array, scales: Array, bias: Array, **shape: Any
    ) -> Value:
        """Convolves uint8 by int8 `integers` with a scale for each filter. Quantize it next."""
        assert value.scale is not None
        scales = scales.astype(np.float32)
        bias_scales = scales * np.float32(value.scale)
        inputs = [self.dequantized(value)]
        constants = ((integers, scales, "i1"), (np.round(bias / bias_scales), bias_scales, "i4"))
        for levels, own_scales, dtype in constants:
            inputs.append(self._dequantized(self.constant(levels, dtype), own_scales, dtype))
        return self.op("Conv", *inputs, name=name, **shape)

    def model(self, outputs: list[Value], rank: int = 4) -> onnx.ModelProto:
        """The checked graph, with its weights inside it."""
        declared = [
            helper.make_tensor_value_info(value.name, self.element_type(value), [None] * rank)
            for value in outputs
        ]
        graph = helper.make_graph(self._nodes, "edgedeck", self._inputs, declared, self._constants)
        opsets = [helper.make_opsetid("", _OPSET)]
        model = helper.make_model(
            graph, opset_imports=opsets, ir_version=_IR_VERSION, producer_name="edgedeck"
        )
        onnx.checker.check_model(model, full_check=True)
        return model

    def probe(self, activations: list[Value]) -> Engine:
        """The graph so far, open in a runtime, with these outputs."""
        return open_probe(self.model(activations))

    def _dequantized(
        self, integers: Value, scales: Any, dtype: DTypeLike, zero_point: int = 0
    ) -> Value:
        parameters = (self.constant(scales), self.constant(np.full_like(scales, zero_point), dtype))
        return self.op("DequantizeLinear", Value(integers.name), *parameters, axis=0)
