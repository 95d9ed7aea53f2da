"""Decides which tensors are quantized.

ONNX Runtime runs a convolution on integers only if its output is quantized too. OpenVINO needs only
the inputs, which rounds less and fuses more. Whatever follows the last layer stays in float.
"""

from typing import Final, NamedTuple

import numpy as np
import onnx_ir as ir

from edgedeck.export.passes.dropout import is_mask
from edgedeck.export.probing import Tensors
from edgedeck.models.graphs import (
    INTEGER_OUTPUT,
    LEVELS,
    QUANTIZABLE,
    SELECTS,
    Levels,
    attribute,
    constant_of,
    name_of,
)

INTEGER_JOINS: Final = ("Add", "Concat", "Mul", "AveragePool", "GlobalAveragePool")
"""The other operators that ONNX Runtime runs on integers."""

_LAYERS = ("Conv", "Gemm", "MatMul")
_CLIPS = ("Relu", "Clip")


class Pixels(NamedTuple):
    bytes: ir.Value
    zero_point: int


def quantized_tensors(model: ir.Model, shapes: Tensors, outputs_too: bool) -> list[ir.Value]:
    """Return the tensors to quantize, so that the quantizable nodes run on integers."""
    hidden = {value for value in model.graph.outputs if value.meta.get(INTEGER_OUTPUT)}
    for node in reversed(model.graph):
        if node.op_type in _LAYERS or hidden.intersection(node.outputs):
            hidden.update(value for value in node.inputs if value)

    def is_map(value: ir.Value | None) -> bool:
        array = shapes.get(name_of(value), np.zeros(0))
        return array.ndim == 4 and array.dtype == np.float32 and not is_mask(value)

    chosen, in_float = list[ir.Value | None](), set[ir.Value]()
    for node in model.graph:
        result = [_after_clipping(node.outputs[0])] * (outputs_too and node.outputs[0] in hidden)
        if node.meta.get(QUANTIZABLE):
            chosen += [*node.inputs[:2], *(result if node.op_type == "Conv" else [])]
        elif node.op_type in _LAYERS or in_float.intersection(node.inputs):
            in_float.update(node.outputs)
        elif (
            node.op_type in (INTEGER_JOINS if outputs_too else ("Add",))
            and node.outputs[0] in hidden
            and all(map(is_map, node.inputs))
            and not (selects(node) or is_float_only(node))
        ):
            chosen += [*node.inputs, *result]
    sources = dict.fromkeys(_before_selecting(value) for value in chosen if value)
    return [value for value in sources if value.name in shapes]


def selects(node: ir.Node) -> bool:
    """Return whether a node gives the same result on quantized integers as on their values."""
    return bool(node.meta.get(SELECTS)) or (node.op_type == "MaxPool" and len(node.outputs) == 1)


def is_float_only(node: ir.Node) -> bool:
    """Return whether a node must stay in float.

    ONNX Runtime's integer AveragePool is wrong in the windows that `ceil_mode` adds.
    """
    return node.op_type == "AveragePool" and bool(attribute(node, "ceil_mode"))


def levels_of(value: ir.Value) -> Levels | None:
    levels: Levels | None = _before_selecting(value).meta.get(LEVELS)
    return levels


def pixel_source(value: ir.Value) -> Pixels | None:
    """Return the uint8 source and offset of a tensor that is raw bytes minus an integer.

    Such a tensor can be quantized without rounding. For any other tensor the result is None.
    """
    node = value.producer()
    if not node or node.op_type != "Sub" or not node.inputs[0]:
        return None
    cast, offset = node.inputs[0].producer(), constant_of(node.inputs[1])
    if not cast or cast.op_type != "Cast" or offset is None or offset.size != 1:
        return None
    source = origin = cast.inputs[0]
    while origin and (mover := origin.producer()) and mover.op_type == "Transpose":
        origin = mover.inputs[0]
    is_bytes = origin and origin.dtype == ir.DataType.UINT8 and offset.item() in range(256)
    return Pixels(source, int(offset.item())) if source and is_bytes else None


def _after_clipping(value: ir.Value) -> ir.Value:
    """Return the tensor after any following ReLU or Clip, since quantization clips by itself."""
    readers = value.consumers()
    is_clipped = len(readers) == 1 and readers[0].op_type in _CLIPS
    return _after_clipping(readers[0].outputs[0]) if is_clipped else value


def _before_selecting(value: ir.Value) -> ir.Value:
    while (node := value.producer()) and selects(node) and node.inputs[0]:
        value = node.inputs[0]
    return value
