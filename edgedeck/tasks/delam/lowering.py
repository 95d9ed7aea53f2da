"""Rewrites the fusion network as three graphs. In float, they are the same function.

A sensor's graph runs only where that sensor is present, and once for all passes. Both give their
token in float, so that neither can erase the other by sharing its scale.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from pydantic import JsonValue
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from edgedeck.runtime.recipe import WeightRecipe
from edgedeck.runtime.records import Ranges
from edgedeck.tasks.delam.activations import RADAR, THERMAL
from edgedeck.tasks.delam.algebra import Algebra, array
from edgedeck.tasks.delam.encoders import RadarEncoder, ThermalEncoder
from edgedeck.tasks.delam.geometry import HEADS, STEPS, WIDTH
from edgedeck.tasks.delam.head import lower_head
from edgedeck.tasks.delam.network import FusionNet
from edgedeck.tasks.delam.patches import BACKGROUND, SIDE, SPREAD, ZOOMS
from edgedeck.tasks.delam.traces import SAMPLES
from edgedeck.tasks.graph_builder import Value, rounded

_STEP = 1 / 255
# Half of the means of two levels are ties, which each CPU and runtime would round its own way.
_UNTIED_STEP = _STEP * (1 - 2**-11)
_SMALLEST_RANGE = 1e-2


@dataclass(frozen=True)
class _Maps:
    """The network's own maps are `value` times `units`. In INT8 a map's unit is its range."""

    value: Value
    units: NDArray[np.float64]


def lower(
    network: FusionNet, int8: tuple[Ranges, WeightRecipe] | None = None
) -> tuple[dict[str, onnx.ModelProto], dict[str, JsonValue]]:
    ranges, recipe = int8 or ({}, WeightRecipe())
    real = network.fusion.embeddings.detach().numpy().dtype
    parts = {
        "radar": _radar(_Graph(real, ranges, recipe), network.radar),
        "thermal": _thermal(_Graph(real, ranges, recipe), network.thermal),
        "head": lower_head(Algebra(real), network),
    }
    return parts, {}


class _Graph(Algebra):
    """Adds convolutions in INT8, unless the recipe keeps them in float or they have no range."""

    def __init__(self, real: np.dtype[Any], ranges: Ranges, recipe: WeightRecipe) -> None:
        super().__init__(real)
        self._ranges, self._recipe = ranges, recipe

    def is_integer(self, name: str) -> bool:
        return name in self._ranges and name not in self._recipe.keep_float

    def layer(self, name: str, layer: nn.Module, source: _Maps, exact: bool = False) -> _Maps:
        """Convolution, batch norm and ReLU."""
        parts: list[Any] = [layer.conv, layer.norm]
        conv = fuse_conv_bn_eval(*(part.eval() for part in parts))
        shape = {"strides": conv.stride, "dilations": conv.dilation, "pads": 2 * conv.padding}
        kernel, bias = array(conv.weight), array(conv.bias)
        return self.conv(name, source, kernel, bias, exact=exact, **shape)

    def conv(
        self,
        name: str,
        source: _Maps,
        kernel: NDArray[Any],
        bias: NDArray[Any] | None,
        exact: bool = False,
        **shape: Any,
    ) -> _Maps:
        """With a `bias`, a ReLU follows. Without, the result is signed."""
        signed, bias = bias is None, np.zeros(len(kernel)) if bias is None else bias
        units = np.maximum(self._ranges.get(name, np.ones(len(bias))), _SMALLEST_RANGE)
        kernel = kernel * source.units[:, None, None] / units[:, None, None, None]
        bias = bias / units
        if exact or not self.is_integer(name):
            inputs = (self.real(source.value), self.constant(kernel), self.constant(bias))
            summed = self.op("Conv", *inputs, name=name, **shape)
            return _Maps(summed if signed else self.op("Relu", summed), units)
        levels, steps = rounded(kernel, bias, self._recipe.bits)
        value = source.value
        if value.zero:  # OpenVINO runs a layer as integers only behind a QuantizeLinear.
            value = self.quantized(self.dequantized(value), _STEP, value.zero)
        summed = self.integer_conv(name, self.quantized(value, _STEP), levels, steps, bias, **shape)
        scale = (1 / 127, 128) if signed else (_STEP, 0)  # Clipping at zero is the ReLU.
        return _Maps(self.quantized(summed, *scale), units)


def _radar(graph: _Graph, encoder: RadarEncoder) -> onnx.ModelProto:
    """Aligned traces (N, SAMPLES) to tokens (N, WIDTH)."""
    traces = graph.reshape(graph.real_input("traces", ["rows", SAMPLES]), -1, 1, 1, SAMPLES)
    maps = _Maps(traces, np.ones(1))
    for name, layer in zip(RADAR, encoder.layers, strict=True):
        # A weak echo is a hundredth of the direct wave: 256 levels of a trace would lose it.
        maps = graph.layer(name, layer, maps, exact=name == RADAR[0])
    summed = graph.dequantized(maps.value) if maps.value.step else maps.value
    pooled = graph.op("AveragePool", summed, kernel_shape=[1, 2], strides=[1, 2])
    maps = _Maps(graph.quantized(pooled, _UNTIED_STEP) if maps.value.step else pooled, maps.units)

    attention, code, size = encoder.attention, array(encoder.code), WIDTH // HEADS

    def projected(name: str, gain: float) -> Value:
        """(N, HEADS, size, STEPS). The position code's part is a constant."""
        layer: Any = attention.get_submodule(name)
        result = graph.conv(name, maps, array(layer.weight)[..., None, None], None)
        constant = (code @ array(layer.weight).T + array(layer.bias)).T
        value = graph.affine(
            graph.real(result.value), gain * result.units[:, None, None], gain * constant[:, None]
        )
        return graph.reshape(value, -1, HEADS, size, STEPS)

    queries, keys = projected("query", size**-0.5), projected("key", 1)
    scores = graph.op("MatMul", graph.op("Transpose", queries, perm=[0, 1, 3, 2]), keys)
    weights = graph.op("ReduceMean", graph.op("Softmax", scores, axis=3), axes=[2], keepdims=0)
    # What follows the weights is linear, so the steps are mixed first and projected once.
    steps = graph.affine(graph.real(maps.value), maps.units[:, None, None], code.T[:, None])
    steps = graph.op("Transpose", graph.reshape(steps, -1, WIDTH, STEPS), perm=[0, 2, 1])
    mixed = graph.op("Transpose", graph.op("MatMul", weights, steps), perm=[1, 0, 2])
    by_head = array(attention.value.weight).reshape(HEADS, size, WIDTH).swapaxes(1, 2)
    values = graph.op("MatMul", mixed, graph.constant(by_head))
    values = graph.reshape(graph.op("Transpose", values, perm=[1, 0, 2]), -1, WIDTH)
    values = graph.op("Add", values, graph.constant(array(attention.value.bias)))
    return graph.model([graph.linear(values, attention.out, encoder.out)], rank=2)


def _thermal(graph: _Graph, encoder: ThermalEncoder) -> onnx.ModelProto:
    """Levels (N, SIDE, SIDE, 3) to tokens (N, WIDTH)."""
    levels = graph.uint8_input("pictures", ["rows", SIDE, SIDE, len(ZOOMS)], _STEP, BACKGROUND)
    if graph.is_integer(THERMAL[0]):  # This changes no level, and spares OpenVINO a copy.
        levels = graph.quantized(graph.dequantized(levels), _STEP, BACKGROUND)
    maps = _Maps(
        graph.op("Transpose", levels, perm=[0, 3, 1, 2]), np.full(len(ZOOMS), 1 / (_STEP * SPREAD))
    )
    for name, layer in zip(THERMAL, encoder.layers, strict=True):
        if name != THERMAL[0]:
            pooled = graph.op("MaxPool", maps.value, kernel_shape=[2, 2], strides=[2, 2])
            maps = _Maps(pooled, maps.units)
        maps = graph.layer(name, layer, maps)

    # (N, places, WIDTH): the order that both runtimes hold integer maps in.
    side = SIDE // 2 ** (len(THERMAL) - 1)
    places = graph.op("Transpose", maps.value, perm=[0, 2, 3, 1])
    places = graph.reshape(places, -1, side * side, WIDTH)
    places = graph.op("Mul", graph.real(places), graph.constant(maps.units))
    squeezed = graph.linear(graph.op("ReduceMean", places, axes=[1]), encoder.squeeze)
    gates = graph.op("Sigmoid", graph.linear(graph.op("Relu", squeezed), encoder.excite))
    places = graph.op("Mul", places, gates)

    summary = [graph.op(kind, places, axes=[2], keepdims=0) for kind in ("ReduceMean", "ReduceMax")]
    summed = graph.op(
        "Conv",
        graph.reshape(graph.op("Concat", *summary, axis=1), -1, 2, side, side),
        *(graph.constant(array(part)) for part in encoder.places.parameters()),
        name="gate",
        pads=2 * encoder.places.padding,
    )
    gates = graph.reshape(graph.op("Sigmoid", summed), -1, 1, side * side)
    total = graph.reshape(graph.op("MatMul", gates, places), -1, WIDTH)
    mean = graph.op("Mul", total, graph.constant(1 / side**2))
    return graph.model([graph.linear(mean, encoder.out)], rank=2)
