"""Rewrites the fusion network as three graphs. In float, they are the same function.

A sensor's graph runs only where that sensor is present, and once for all passes. Both give their
token in float, so that neither can erase the other by sharing its scale. The head stays float,
and takes the dropout masks as inputs.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any, Self

import numpy as np
import onnx
from numpy.typing import NDArray

from edgedeck.models.fusion import architecture as sizes
from edgedeck.models.fusion.architecture import HEADS, PATCH_SPREAD, RADAR_LAYERS, STEPS, WIDTH
from edgedeck.models.fusion.builder import Activation, FusionBuilder
from edgedeck.models.fusion.model import encoder_batches
from edgedeck.models.graph_builder import UNIT_SCALE, Value
from edgedeck.models.lowering import Lowered, Peaks, Quantization, Weights, fold_batch_norm
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.store.records import Ranges
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.classification.context import input_shape
from edgedeck.tasks.classification.model import deck_preprocessing
from edgedeck.tasks.classification.patches import BACKGROUND
from edgedeck.tasks.classification.readings import Readings

_RADAR = ("radar1", "radar2", "radar3")
_THERMAL = ("thermal1", "thermal2", "thermal3", "thermal4")
# Half of the means of two levels are ties, which each CPU and runtime would round its own way.
_UNTIED_SCALE = UNIT_SCALE * (1 - 2**-11)

_HEAD_WIDTH = WIDTH // HEADS


class FusionLowering:
    name = "fusion"

    def __init__(self, spec: ModelSpec, architecture: Any, weights: Weights) -> None:
        self._settings, self._weights = deck_preprocessing(spec), weights
        self.layers = [*_RADAR, "query", "key", *_THERMAL]
        coded = sizes.Architecture.model_validate(architecture).position_code
        self._code = sizes.position_code() * coded
        self._kept: dict[str, NDArray[np.bool_]] = {}

    @property
    def parameters(self) -> int:
        learnt = ("weight", "bias", "embeddings")
        return sum(values.size for name, values in self._weights.items() if name.endswith(learnt))

    def without_zeroed(self) -> Self:
        narrow, weights = copy(self), dict(self._weights)
        narrow._weights, narrow._kept = weights, {}
        for layer in sizes.SILENCED:
            sensor, _, index = layer.split(".")
            kept = (weights[f"{layer}.norm.weight"] != 0) | (weights[f"{layer}.norm.bias"] != 0)
            narrow._kept[f"{sensor}{int(index) + 1}"] = kept
            for name in [n for n in weights if n.startswith(f"{layer}.") and weights[n].ndim]:
                weights[name] = weights[name][kept]
            reader = f"{sensor}.layers.{int(index) + 1}.conv.weight"
            weights[reader] = weights[reader][:, kept]
        return narrow

    def narrowed(self, ranges: Ranges) -> Ranges:
        known = self._kept.keys() & ranges.keys()  # A sensor that the data lacked has none.
        return ranges | {k: np.compress(self._kept[k], ranges[k]).tolist() for k in known}

    def lower(self, int8: Quantization | None = None) -> Lowered:
        parts = {name: graph.model([token], rank=2) for name, graph, token in self._encoders(int8)}
        return Lowered(parts | {"head": _fusion_head(FusionBuilder(self._weights))}, {})

    def peaks(self, inputs: Iterable[Readings]) -> Iterator[Peaks]:
        probes = {
            name: (list(graph.activations), graph.probe([*graph.activations.values()]))
            for name, graph, _ in self._encoders(None)
        }
        for readings in inputs:
            for sensor, rows, batch in encoder_batches(readings, self._settings):
                layers, probe = probes[sensor]
                outputs = (np.abs(each[: len(rows)]).max(axis=(2, 3)) for each in probe.run(batch))
                yield dict(zip(layers, outputs, strict=True))

    def _encoders(self, int8: Quantization | None) -> Iterator[tuple[str, FusionBuilder, Value]]:
        """Each sensor's graph, and its token."""
        radar, thermal = (FusionBuilder(self._weights, int8) for _ in range(2))
        yield "radar", radar, _radar(radar, input_shape(self._settings), self._code)
        yield "thermal", thermal, _thermal(thermal)


def _radar(graph: FusionBuilder, row: tuple[int, ...], code: Any) -> Value:
    """Aligned traces (N, *row) to tokens (N, WIDTH)."""
    channels, samples = (1, *row)[-2:]
    traces = graph.reshape(graph.float_input("traces", ["rows", *row]), -1, channels, 1, samples)
    maps = Activation(traces, np.ones(channels))
    for index, (_, _, taps, stride, dilation) in enumerate(RADAR_LAYERS):
        kernel, bias = fold_batch_norm(graph.weights, f"radar.layers.{index}")
        pads = 2 * (0, taps // 2 * dilation)
        shape = {"strides": (1, stride), "dilations": (1, dilation), "pads": pads}
        maps = graph.conv(_RADAR[index], maps, kernel, bias, **shape)
        samples //= stride
    if (window := [1, samples // STEPS]) != [1, 1]:
        summed = graph.dequantized(maps.value) if maps.value.scale else maps.value
        pooled = graph.op("AveragePool", summed, kernel_shape=window, strides=window)
        pooled = graph.quantized(pooled, _UNTIED_SCALE) if maps.value.scale else pooled
        maps = Activation(pooled, maps.ranges)

    def projected(name: str, gain: float) -> Value:
        """Queries or keys (N, HEADS, width, STEPS). The position code's part is a constant."""
        weight, bias = graph.parameters(f"radar.attention.{name}")
        result = graph.conv(name, maps, weight[..., None, None], None)
        gains, constant = result.ranges[:, None, None], (code @ weight.T + bias).T[:, None]
        value = graph.affine(graph.as_float(result.value), gain * gains, gain * constant)
        return graph.reshape(value, -1, HEADS, _HEAD_WIDTH, STEPS)

    queries, keys = projected("query", _HEAD_WIDTH**-0.5), projected("key", 1)
    scores = graph.op("MatMul", graph.op("Transpose", queries, perm=[0, 1, 3, 2]), keys)
    weights = graph.op("ReduceMean", graph.op("Softmax", scores, axis=3), axes=[2], keepdims=0)
    # What follows the weights is linear, so the steps are mixed first and projected once.
    steps = graph.affine(graph.as_float(maps.value), maps.ranges[:, None, None], code.T[:, None])
    steps = graph.op("Transpose", graph.reshape(steps, -1, WIDTH, STEPS), perm=[0, 2, 1])
    mixed = graph.op("Transpose", graph.op("MatMul", weights, steps), perm=[1, 0, 2])
    weight, bias = graph.parameters("radar.attention.value")
    values = graph.op("MatMul", mixed, graph.constant(weight.reshape(HEADS, _HEAD_WIDTH, -1).mT))
    values = graph.reshape(graph.op("Transpose", values, perm=[1, 0, 2]), -1, WIDTH)
    values = graph.op("Add", values, graph.constant(bias))
    return graph.linear(values, "radar.attention.out", "radar.out")


def _thermal(graph: FusionBuilder) -> Value:
    """Levels (N, 64, 64, 3) to tokens (N, WIDTH)."""
    shape: list[int | str] = ["rows", PATCH_SIDE, PATCH_SIDE, 3]
    levels = graph.uint8_input("pictures", shape, UNIT_SCALE, BACKGROUND)
    if graph.is_integer(_THERMAL[0]):  # This changes no level, and spares OpenVINO a copy.
        levels = graph.quantized(graph.dequantized(levels), UNIT_SCALE, BACKGROUND)
    ranges = np.full(3, 1 / (UNIT_SCALE * PATCH_SPREAD))
    maps = Activation(graph.op("Transpose", levels, perm=[0, 3, 1, 2]), ranges)
    for index, name in enumerate(_THERMAL):
        if index:
            pooled = graph.op("MaxPool", maps.value, kernel_shape=[2, 2], strides=[2, 2])
            maps = Activation(pooled, maps.ranges)
        kernel, bias = fold_batch_norm(graph.weights, f"thermal.layers.{index}")
        maps = graph.conv(name, maps, kernel, bias, pads=4 * (1,))

    # (N, positions, WIDTH): the order that both runtimes hold integer maps in.
    side = PATCH_SIDE // 2 ** (len(_THERMAL) - 1)
    flat = graph.reshape(graph.op("Transpose", maps.value, perm=[0, 2, 3, 1]), -1, side**2, WIDTH)
    flat = graph.op("Mul", graph.as_float(flat), graph.constant(maps.ranges))
    squeezed = graph.linear(graph.op("ReduceMean", flat, axes=[1]), "thermal.squeeze")
    gates = graph.op("Sigmoid", graph.linear(graph.op("Relu", squeezed), "thermal.excite"))
    flat = graph.op("Mul", flat, gates)

    summary = [graph.op(kind, flat, axes=[2], keepdims=0) for kind in ("ReduceMean", "ReduceMax")]
    stacked = graph.reshape(graph.op("Concat", *summary, axis=1), -1, 2, side, side)
    summed = graph.float_conv("gate", stacked, *graph.parameters("thermal.places"), pads=4 * (3,))
    gates = graph.reshape(graph.op("Sigmoid", summed), -1, 1, side**2)
    total = graph.reshape(graph.op("MatMul", gates, flat), -1, WIDTH)
    return graph.linear(graph.op("Mul", total, graph.constant(1 / side**2)), "thermal.out")


def _fusion_head(graph: FusionBuilder) -> onnx.ModelProto:
    """The graph to logits (passes, N, 3), and the first pass's variance and radar reliance."""
    tokens = graph.float_input("tokens", ["rows", 2, WIDTH])
    present = graph.float_input("present", ["rows", 2])
    masks = [graph.float_input(f"{n}_mask", ["passes", 1, WIDTH]) for n in ("first", "second")]
    tokens = graph.op("Add", tokens, graph.constant(graph.weights["fusion.embeddings"]))
    fused, gates = _gated(graph, tokens, present)

    hidden = graph.op("Relu", graph.linear(graph.reshape(fused, 1, -1, 2 * WIDTH), "fusion.first"))
    features = graph.op("Relu", graph.linear(graph.op("Mul", hidden, masks[0]), "fusion.second"))
    logits = _head(graph, "class_head", graph.op("Mul", features, masks[1]))
    whole = graph.op("Gather", features, graph.integers(0), axis=0)
    variance = graph.op("Softplus", _head(graph, "variance_head", whole))
    reliance = graph.op("ReduceMean", graph.reshape(gates, 1, -1, 2 * HEADS), axes=[2])
    return graph.model([logits, variance, reliance], rank=3)


def _gated(graph: FusionBuilder, tokens: Value, present: Value) -> tuple[Value, Value]:
    """Attention over two tokens is 2 x HEADS gates on radar, each sigmoid(q . (k1 - k2) / 4)."""

    def by_head(layer: str) -> Value:
        projected = graph.linear(tokens, f"fusion.attention.{layer}")
        return graph.reshape(projected, -1, 2, HEADS, _HEAD_WIDTH)

    difference = graph.op("Sub", *graph.split(by_head("key"), 2))
    scores = graph.op("ReduceMean", graph.op("Mul", by_head("query"), difference), axes=[3])
    gates = graph.op("Sigmoid", graph.op("Mul", scores, graph.constant(_HEAD_WIDTH**0.5)))
    # Wide open with no patch, and shut with no trace.
    has_radar, has_thermal = graph.split(graph.reshape(present, -1, 2, 1, 1), 2)
    shut = graph.op("Mul", graph.affine(gates, -1, 1), has_thermal)
    gates = graph.op("Mul", graph.affine(shut, -1, 1), has_radar)

    radar, thermal = graph.split(by_head("value"), 2)
    mixed = graph.op("Add", thermal, graph.op("Mul", gates, graph.op("Sub", radar, thermal)))
    return graph.linear(graph.reshape(mixed, -1, 2, WIDTH), "fusion.attention.out"), gates


def _head(graph: FusionBuilder, name: str, features: Value) -> Value:
    return graph.linear(graph.op("Relu", graph.linear(features, f"{name}.0")), f"{name}.2")
