"""A pass that folds nearest-neighbour upsampling into the 3 x 3 convolution after it.

It preserves the function. After doubling, each window covers only 2 x 2 distinct cells, so four
2 x 2 filters on the coarse map do the same work in 4/9 of the multiply-adds. DepthToSpace
interleaves their results. A U-Net's skip connection keeps its own part of the 3 x 3 filters.
"""

from collections.abc import Collection
from itertools import islice
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.probing import Samples, Tensors
from edgedeck.export.ranges import channel_extremes
from edgedeck.models.graphs import (
    QUANTIZABLE,
    RANGE,
    SELECTS,
    GraphBuilder,
    GraphPass,
    attribute,
    constant_of,
    input_of,
    name_of,
    redirect,
)
from edgedeck.models.layers import Layer, layers_of

_TAPS = np.array([[[1, 1, 0], [0, 0, 1]], [[1, 0, 0], [0, 1, 1]]], np.float32)
"""For odd and for even outputs, which of the three taps read each of two coarse cells."""
_REPEATING_MODES = {
    ("asymmetric", "floor"),
    ("asymmetric", "round_prefer_floor"),
    ("half_pixel", "round_prefer_floor"),
    ("half_pixel", "round_prefer_ceil"),
}
"""The settings under which a nearest-neighbour Resize repeats each cell exactly twice."""
_DOUBLE = np.array([1, 1, 2, 2])
_SAMPLES = 64


class FoldUpsampling(GraphPass):
    name = "fold-upsampling"

    def __init__(self, samples: Samples, keep_float: Collection[str] = ()) -> None:
        self._samples, self._keep_float = samples, keep_float

    def apply(self, model: ir.Model) -> bool:
        if not (self._samples.inputs and any(node.op_type == "Resize" for node in model.graph)):
            return False
        shapes, results = self._samples.shapes(model), []
        is_static = bool((size := model.graph.inputs[0].shape) and size.is_static())
        for layer in filter(self._is_plain_3x3, layers_of(model)):
            node = layer.input.producer()
            is_joined = node and node.op_type == "Concat" and attribute(node, "axis") == 1
            parts = [v for v in node.inputs if v] if node and is_joined else [layer.input]
            doubled = [i for i, part in enumerate(parts) if _doubles(part, shapes, is_static)]
            if len(parts) <= 2 and len(doubled) == 1:
                results += _fold(layer, parts, doubled[0], shapes)
                model.graph.sort()
                shapes = self._samples.shapes(model)  # A later layer may read the new tensors.
        unmeasured = {name_of(value): value for value in results if RANGE not in value.meta}
        feeds = islice(self._samples.feeds(model, np.random.default_rng(0)), _SAMPLES)
        for name, extremes in channel_extremes(model, dict.fromkeys(unmeasured), feeds).items():
            unmeasured[name].meta[RANGE] = extremes
        return bool(results)

    def _is_plain_3x3(self, layer: Layer) -> bool:
        node = layer.node
        return (
            bool(node.meta.get(QUANTIZABLE))
            and node.name not in self._keep_float
            and layer.kernel.shape[2:] == (3, 3)
            and layer.groups == 1
            and tuple(attribute(node, "pads", ())) == (1, 1, 1, 1)
            and {*attribute(node, "strides", ()), *attribute(node, "dilations", ())} <= {1}
        )


def _doubles(value: ir.Value, shapes: Tensors, is_static: bool) -> bool:
    """Tell whether a tensor is another one with each row and each column repeated."""
    node = value.producer()
    if not node or node.op_type != "Resize" or attribute(node, "mode", "nearest") != "nearest":
        return False
    modes = (
        attribute(node, "coordinate_transformation_mode", "half_pixel"),
        attribute(node, "nearest_mode", "round_prefer_floor"),
    )
    # A Resize to a given size, rather than by a factor, needn't double every picture's map.
    scales = constant_of(input_of(node, 2))
    if not (is_static or (scales is not None and np.array_equal(scales, _DOUBLE))):
        return False
    coarse, fine = (shapes[name_of(each)].shape for each in (node.inputs[0], value))
    return modes in _REPEATING_MODES and np.array_equal(fine, coarse * _DOUBLE)


def _fold(layer: Layer, parts: list[ir.Value], index: int, shapes: Tensors) -> list[ir.Value]:
    """Rewrite one layer, and return the new tensors that need a range."""
    builder, resize = GraphBuilder(layer.node.graph), parts[index].producer()
    coarse = resize.inputs[0] if resize else None
    assert coarse
    kernels = np.split(layer.kernel, [shapes[name_of(parts[0])].shape[1]], axis=1)
    if RANGE in parts[index].meta:
        coarse.meta.setdefault(RANGE, parts[index].meta[RANGE])
    name, bias = f"{layer.node.name}-coarse", np.tile(layer.bias, 4)
    phases = builder.layer(name, coarse, _phases(kernels[index]), bias, pads=[1] * 4).outputs[0]
    if len(parts) == 2:
        layer.node.replace_input_with(0, parts[1 - index])
        layer.set(kernels[1 - index], np.zeros_like(layer.bias))
        total = builder.op("Add", _interleaved(builder, phases), layer.output)
        redirect(layer.output, total)
        layer.output.meta.pop(RANGE, None)
        return [phases]
    result, readers = layer.output, layer.output.consumers()
    if [node.op_type for node in readers] == ["Relu"]:
        result, phases = readers[0].outputs[0], builder.op("Relu", phases)
    redirect(result, _interleaved(builder, phases))
    return [phases]


def _phases(kernel: NDArray[Any]) -> NDArray[Any]:
    """Turn filters (outputs, inputs, 3, 3) into (4 * outputs, inputs, 2, 2)."""
    phases = np.einsum("pyk,qxl,oikl->pqoiyx", _TAPS, _TAPS, kernel, optimize=True)
    return np.asarray(phases.reshape(-1, *phases.shape[3:]))


def _interleaved(builder: GraphBuilder, phases: ir.Value) -> ir.Value:
    fine = builder.node("DepthToSpace", phases, blocksize=2)
    inside = builder.node("Slice", fine.outputs[0], [1, 1], [-1, -1], [2, 3])
    fine.meta[SELECTS] = inside.meta[SELECTS] = True
    return inside.outputs[0]
