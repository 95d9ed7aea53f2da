"""Writes an ONNX graph node by node, in float or as QDQ with uint8 activations.

Writing QDQ ourselves lets ranges be measured on the float network and stored in the run, and
keeps whatever lies between two convolutions in uint8.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx
from numpy.typing import DTypeLike, NDArray
from onnx import helper, numpy_helper

_OPSET = 17
_IR_VERSION = 8


@dataclass(frozen=True)
class Value:
    """A tensor of the graph. With a `step`, it is uint8 and stands for (level - zero) * step."""

    name: str
    step: float | None = None
    zero: int = 0


def rounded(
    kernel: NDArray[Any], bias: NDArray[Any], bits: int
) -> tuple[NDArray[Any], NDArray[Any]]:
    """A kernel as whole numbers of `bits`, and the step of each of its filters."""
    # The floor keeps the bias of a faded filter inside 32 bits.
    largest = np.maximum(np.abs(kernel).max(axis=(1, 2, 3)), 1e-4 * (1 + np.abs(bias)))
    steps = largest / (2 ** (bits - 1) - 1)
    return np.round(kernel / steps[:, None, None, None]), steps


class GraphBuilder:
    """Collects nodes; `model` closes the graph."""

    def __init__(self, real: DTypeLike) -> None:
        self._real = np.dtype(real)
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def uint8_input(self, name: str, shape: list[int | str], step: float, zero: int = 0) -> Value:
        self._inputs.append(helper.make_tensor_value_info(name, onnx.TensorProto.UINT8, shape))
        return Value(name, step, zero)

    def real_input(self, name: str, shape: list[int | str]) -> Value:
        value = Value(name)
        self._inputs.append(helper.make_tensor_value_info(name, self.element_type(value), shape))
        return value

    def op(self, kind: str, *inputs: Value, name: str = "", **attributes: Any) -> Value:
        """A node that moves or selects values, so that its result has its first input's step."""
        name = name or f"{kind}_{len(self._nodes)}"
        names = [value.name for value in inputs]
        self._nodes.append(helper.make_node(kind, names, [name], name, **attributes))
        return replace(inputs[0], name=name)

    def split(self, value: Value, parts: int) -> list[Value]:
        """Equal blocks of channels."""
        names = [f"Split_{len(self._nodes)}_{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [value.name], names, axis=1))
        return [replace(value, name=name) for name in names]

    def constant(self, values: Any, dtype: DTypeLike | None = None) -> Value:
        array = np.asarray(values).astype(dtype or self._real)
        self._constants.append(numpy_helper.from_array(array, f"constant_{len(self._constants)}"))
        return Value(self._constants[-1].name)

    def element_type(self, value: Value) -> int:
        return helper.np_dtype_to_tensor_dtype(np.dtype(np.uint8) if value.step else self._real)

    def real(self, value: Value) -> Value:
        """The value in floating point, for a layer that runs in float."""
        if value.step is None:
            return value
        # Not DequantizeLinear: a runtime would take that as leave to quantize the layer.
        levels = self.op("Cast", Value(value.name), to=helper.np_dtype_to_tensor_dtype(self._real))
        if value.zero:
            levels = self.op("Sub", levels, self.constant(value.zero))
        return self.op("Mul", levels, self.constant(value.step))

    def dequantized(self, value: Value) -> Value:
        return self._dequantized(value, value.step, np.uint8, value.zero)

    def quantized(self, value: Value, step: float, zero: int = 0) -> Value:
        if value.step is not None:
            return value
        scale = (self.constant(step), self.constant(zero, np.uint8))
        return replace(self.op("QuantizeLinear", value, *scale), step=step, zero=zero)

    def float_conv(
        self, name: str, value: Value, kernel: NDArray[Any], bias: NDArray[Any], **shape: Any
    ) -> Value:
        """Convolution and ReLU."""
        inputs = (self.real(value), self.constant(kernel), self.constant(bias))
        return self.op("Relu", self.op("Conv", *inputs, name=name, **shape))

    def integer_conv(
        self,
        name: str,
        value: Value,
        levels: NDArray[Any],
        steps: NDArray[Any],
        bias: NDArray[Any],
        **shape: Any,
    ) -> Value:
        """Convolution of uint8 by int8 `levels` with a step for each filter. Quantize it next."""
        assert value.step is not None
        steps = steps.astype(np.float32)
        bias_steps = steps * np.float32(value.step)
        inputs = (
            self.dequantized(value),
            self._dequantized(self.constant(levels, np.int8), steps, np.int8),
            self._dequantized(
                self.constant(np.round(bias / bias_steps), np.int32), bias_steps, np.int32
            ),
        )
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

    def _dequantized(self, levels: Value, steps: Any, dtype: DTypeLike, zero: int = 0) -> Value:
        scale = (self.constant(steps), self.constant(np.full_like(steps, zero), dtype))
        return self.op("DequantizeLinear", Value(levels.name), *scale, axis=0)
