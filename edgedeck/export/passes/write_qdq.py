"""A pass that writes the chosen quantization as QuantizeLinear and DequantizeLinear nodes.

Activations are uint8, or int8 where `ChooseLevels` made them symmetric. Weights are int8 with a
scale for each filter.
"""

from typing import Any, Final

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.placement import is_float_only, pixel_source, selects
from edgedeck.models.graphs import (
    INTEGER_OUTPUT,
    LEVELS,
    GraphBuilder,
    GraphPass,
    Levels,
    name_of,
)
from edgedeck.models.layers import Layer, layers_of

STEPS: Final = "steps"
"""The key under which a rounded layer keeps the quantization scale of each filter."""


class WriteQdq(GraphPass):
    name = "write-qdq"

    def __init__(self, keeps_integer_outputs: bool = True) -> None:
        self._keeps_integer_outputs = keeps_integer_outputs

    def apply(self, model: ir.Model) -> bool:
        for layer in layers_of(model):
            _fold_pixel_offset(layer)
        writer, nodes = _Writer(model.graph), list(model.graph)
        for value in model.graph.inputs:
            writer.quantize(value)
        for node in nodes:
            writer.rewire(node)
        for index, value in enumerate(model.graph.outputs):
            if value not in writer.integers:
                continue
            if self._keeps_integer_outputs and value.meta.get(INTEGER_OUTPUT):
                result, dtype = writer.integers[value], ir.DataType.UINT8
                result.meta.update(value.meta)
            else:
                result, dtype = writer.dequantized(value), ir.DataType.FLOAT
            shape, value.type, value.shape = value.shape, None, None
            result.type, result.shape = ir.TensorType(dtype), shape
            model.graph.outputs[index] = result
            value.name, result.name = result.name, value.name
        return bool(writer.integers)


def _fold_pixel_offset(layer: Layer) -> None:
    """Move the zero point of a picture's bytes into the bias of a rounded layer without padding.

    OpenVINO then reads the bytes where they lie, and saves a pass over them.
    """
    node, source = layer.node, layer.input
    is_blocked = layer.is_padded or len(source.uses()) > 1 or source.is_graph_output()
    if STEPS in node.meta and not is_blocked and (pixels := pixel_source(source)):
        sums = layer.kernel.reshape(len(layer.kernel), -1).sum(axis=1)
        # If the scale were a power of two, OpenVINO would run the layer in float.
        layer.set(255 * layer.kernel, layer.bias - pixels.zero_point * sums)
        node.meta[STEPS], source.meta[LEVELS] = 255 * node.meta[STEPS], Levels(1 / 255, np.uint8(0))


class _Writer(GraphBuilder):
    def __init__(self, graph: ir.Graph) -> None:
        super().__init__(graph)
        self.integers: dict[ir.Value, ir.Value] = {}
        """For each quantized tensor, the tensor that holds its integers."""
        self._floats: dict[tuple[ir.Value, bool], ir.Value] = {}

    def quantize(self, value: ir.Value) -> None:
        if levels := value.meta.get(LEVELS):
            parameters, source = (float(levels.scale), levels.zero_point), value
            if pixels := pixel_source(value):
                # OpenVINO runs a layer on integers only behind a QuantizeLinear, even on bytes.
                source = self.op("DequantizeLinear", pixels.bytes, *parameters)
            self.integers[value] = self.op("QuantizeLinear", source, *parameters)
            self.integers[value].name = f"{name_of(value)}_levels"

    def rewire(self, node: ir.Node) -> None:
        """Connect a node to integer or dequantized inputs, and quantize its outputs and weights."""
        quantized = [(i, value) for i, value in enumerate(node.inputs) if value in self.integers]
        if quantized and selects(node):
            for index, value in quantized:
                node.replace_input_with(index, self.integers[value])
            for output in node.outputs if node.op_type != "GreaterOrEqual" else ():
                output.meta[LEVELS], self.integers[output] = quantized[0][1].meta[LEVELS], output
            return
        in_float = is_float_only(node) or (Layer.of(node) is not None and STEPS not in node.meta)
        if STEPS in node.meta and quantized:
            self._write_weights(Layer(node), quantized[0][1].meta[LEVELS])
        for index, value in quantized:
            node.replace_input_with(index, self.dequantized(value, in_float))
        for output in node.outputs:
            self.quantize(output)

    def dequantized(self, value: ir.Value, for_float_node: bool = False) -> ir.Value:
        if (key := (value, for_float_node)) not in self._floats:
            levels, integers = value.meta[LEVELS], self.integers[value]
            if for_float_node:
                # ONNX Runtime would take a DequantizeLinear as permission to quantize the node.
                result = self.cast(integers)
                if levels.zero_point:
                    result = self.op("Sub", result, float(levels.zero_point))
                result = self.op("Mul", result, float(levels.scale))
            else:
                result = self.op(
                    "DequantizeLinear", integers, float(levels.scale), levels.zero_point
                )
            self._floats[key] = result
        return self._floats[key]

    def _write_weights(self, layer: Layer, inputs: Levels) -> None:
        node, steps, bias = layer.node, layer.node.meta[STEPS], layer.bias
        levels = (layer.kernel.T / steps).T.round().astype(np.int8).swapaxes(0, layer.output_axis)
        node.replace_input_with(1, self._stored(levels, steps, layer.output_axis))
        if node.op_type != "MatMul":
            steps = steps * np.float32(inputs.scale)
            node.replace_input_with(2, self._stored((bias / steps).round().astype("i4"), steps, 0))

    def _stored(self, levels: NDArray[Any], steps: NDArray[Any], axis: int) -> ir.Value:
        zero_points = np.zeros(len(steps), levels.dtype)
        return self.op("DequantizeLinear", levels, steps, zero_points, axis=axis)
