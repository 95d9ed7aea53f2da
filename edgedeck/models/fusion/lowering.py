"""Writes the fusion network as three float graphs: one for each sensor, and the head.

A sensor's graph runs only where that sensor is present, and once for all passes. Both output their
token in float, since a shared quantization scale could round the weaker token to zero. The head
stays in float, and takes the dropout masks as inputs.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx_ir as ir

from edgedeck.metrics.confusion import Array
from edgedeck.models.fusion import architecture as sizes
from edgedeck.models.fusion.architecture import HEADS, PATCH_SPREAD, RADAR_LAYERS, STEPS, WIDTH
from edgedeck.models.fusion.model import encoder_batches
from edgedeck.models.graphs import QUANTIZABLE, GraphBuilder
from edgedeck.models.lowering import Parts, Weights, WeightsLowering, fold_batch_norm
from edgedeck.runtime.engine import Feed
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.delamination.context import input_shape
from edgedeck.tasks.delamination.model import deck_preprocessing
from edgedeck.tasks.delamination.patches import BACKGROUND
from edgedeck.tasks.delamination.readings import Readings
from edgedeck.tasks.registry import task_for

_THERMAL_LAYERS = 4
_HEAD_WIDTH = WIDTH // HEADS


class FusionLowering(WeightsLowering):
    name, is_portable = "fusion", True

    def __init__(self, spec: ModelSpec, architecture: Any) -> None:
        self._spec, self._settings = spec, deck_preprocessing(spec)
        coded = sizes.Architecture.model_validate(architecture).position_code
        self._code = sizes.position_code() * coded

    def graphs(self, weights: Weights) -> Parts:
        trace_shape = input_shape(self._settings)
        return {
            "radar": _FusionBuilder(weights, "radar").radar(trace_shape, self._code),
            "thermal": _FusionBuilder(weights, "thermal").thermal(),
            "head": _FusionBuilder(weights, "head").head(),
        }

    def example(self) -> Readings:
        return task_for(self._spec).self_test_inputs()

    def feeds(self, model: ir.Model, inputs: Readings) -> Iterator[Feed]:
        batches = encoder_batches(inputs, self._settings)
        return ([batch] for sensor, _, batch in batches if sensor == model.graph.name)


class _FusionBuilder(GraphBuilder):
    """Adds layers by the names of their weights."""

    def __init__(self, weights: Weights, part: str) -> None:
        super().__init__(dtype=weights["fusion.embeddings"].dtype)
        self.weights = {name: values.astype(np.float64) for name, values in weights.items()}
        self.graph.name = part

    def radar(self, row: tuple[int, ...], code: Array) -> ir.Model:
        """Return the graph from aligned traces (N, *row) to tokens (N, WIDTH)."""
        channels, samples = (1, *row)[-2:]
        maps = self.reshape(self.input("traces", ["rows", *row]), -1, channels, 1, samples)
        for index, (_, _, taps, stride, dilation) in enumerate(RADAR_LAYERS):
            pads, samples = 2 * (0, taps // 2 * dilation), samples // stride
            maps = self._conv_relu(
                "radar", index, maps, strides=(1, stride), dilations=(1, dilation), pads=pads
            )
        if (window := [1, samples // STEPS]) != [1, 1]:
            maps = self.op("AveragePool", maps, kernel_shape=window, strides=window)
            maps.name = "steps"

        def projected(name: str, gain: float) -> ir.Value:
            """Add queries or keys (N, HEADS, width, STEPS). The position code's part is fixed."""
            weight, bias = self._parameters(f"radar.attention.{name}")
            (result := self.layer(name, maps, weight[..., None, None]).outputs[0]).name = name
            value = self._affine(result, gain, gain * (code @ weight.T + bias).T[:, None])
            return self.reshape(value, -1, HEADS, _HEAD_WIDTH, STEPS)

        queries, keys = projected("query", _HEAD_WIDTH**-0.5), projected("key", 1.0)
        scores = self.op("MatMul", self.transpose(queries, 0, 1, 3, 2), keys)
        weights = self.op("ReduceMean", self.op("Softmax", scores, axis=3), axes=[2], keepdims=0)
        # What follows the weights is linear, so the steps are mixed first and projected once.
        steps = self.reshape(self._affine(maps, 1.0, code.T[:, None]), -1, WIDTH, STEPS)
        mixed = self.op("MatMul", weights, self.transpose(steps, 0, 2, 1))
        weight, bias = self._parameters("radar.attention.value")
        by_head = weight.reshape(HEADS, _HEAD_WIDTH, -1).mT
        values = self.transpose(self.op("MatMul", self.transpose(mixed, 1, 0, 2), by_head), 1, 0, 2)
        values = self.op("Add", self.reshape(values, -1, WIDTH), bias)
        return self.model([self._linear(values, "radar.attention.out", "radar.out")], rank=2)

    def thermal(self) -> ir.Model:
        """Return the graph from uint8 patches (N, 64, 64, 3) to tokens (N, WIDTH)."""
        levels = self.input("pictures", ["rows", PATCH_SIDE, PATCH_SIDE, 3], np.uint8)
        maps = self.op("Sub", self.cast(self.transpose(levels, 0, 3, 1, 2)), float(BACKGROUND))
        maps = self._conv_relu("thermal", 0, maps, 1 / PATCH_SPREAD, pads=4 * (1,))
        for index in range(1, _THERMAL_LAYERS):
            maps = self.op("MaxPool", maps, kernel_shape=[2, 2], strides=[2, 2])
            maps = self._conv_relu("thermal", index, maps, pads=4 * (1,))

        # Both runtimes store integer features as (N, positions, WIDTH). Multiplying by 1 gives
        # equalization a constant in which to undo its scales.
        side = PATCH_SIDE // 2 ** (_THERMAL_LAYERS - 1)
        flat = self.op("Mul", self.transpose(maps, 0, 2, 3, 1), 1.0)
        flat = self.reshape(flat, -1, side**2, WIDTH)
        squeezed = self._linear(self.op("ReduceMean", flat, axes=[1]), "thermal.squeeze")
        gates = self.op("Sigmoid", self._linear(self.op("Relu", squeezed), "thermal.excite"))
        flat = self.op("Mul", flat, gates)

        kinds = ("ReduceMean", "ReduceMax")
        summary = [self.op(kind, flat, axes=[2], keepdims=0) for kind in kinds]
        stacked = self.reshape(self.op("Concat", *summary, axis=1), -1, 2, side, side)
        gate = self.node("Conv", stacked, *self._parameters("thermal.places"), pads=4 * (3,))
        gate.name = "gate"
        gates = self.reshape(self.op("Sigmoid", gate.outputs[0]), -1, 1, side**2)
        mean = self.op("Mul", self.reshape(self.op("MatMul", gates, flat), -1, WIDTH), 1 / side**2)
        return self.model([self._linear(mean, "thermal.out")], rank=2)

    def head(self) -> ir.Model:
        """Return the graph to logits (passes, N, 3), and the first pass's variance and reliance."""
        tokens = self.input("tokens", ["rows", 2, WIDTH])
        present = self.input("present", ["rows", 2])
        first, second = (self.input(f"{n}_mask", ["passes", 1, WIDTH]) for n in ("first", "second"))
        tokens = self.op("Add", tokens, self.weights["fusion.embeddings"])
        fused, gates = self._gated(tokens, present)

        hidden = self._linear(self.reshape(fused, 1, -1, 2 * WIDTH), "fusion.first")
        hidden = self.op("Mul", self.op("Relu", hidden), first)
        features = self.op("Relu", self._linear(hidden, "fusion.second"))
        logits = self._mlp("class_head", self.op("Mul", features, second))
        undropped = self.op("Gather", features, [0], axis=0)
        variance = self.op("Softplus", self._mlp("variance_head", undropped))
        reliance = self.op("ReduceMean", self.reshape(gates, 1, -1, 2 * HEADS), axes=[2])
        return self.model([logits, variance, reliance], rank=3)

    def _gated(self, tokens: ir.Value, present: ir.Value) -> tuple[ir.Value, ir.Value]:
        """Add attention over the two tokens, and return its result and the weights on radar.

        With two keys, softmax reduces to 2 x HEADS gates of the form sigmoid(q . (k1 - k2) / 4).
        """

        def by_head(layer: str) -> ir.Value:
            projected = self._linear(tokens, f"fusion.attention.{layer}")
            return self.reshape(projected, -1, 2, HEADS, _HEAD_WIDTH)

        def by_sensor(value: ir.Value) -> list[ir.Value]:
            return list(self.node("Split", value, outputs=2, axis=1).outputs)

        difference = self.op("Sub", *by_sensor(by_head("key")))
        scores = self.op("ReduceMean", self.op("Mul", by_head("query"), difference), axes=[3])
        gates = self.op("Sigmoid", self.op("Mul", scores, _HEAD_WIDTH**0.5))
        # The gates are 1 without a thermal patch, and 0 without a radar trace.
        has_radar, has_thermal = by_sensor(self.reshape(present, -1, 2, 1, 1))
        shut = self.op("Mul", self.op("Sub", 1.0, gates), has_thermal)
        gates = self.op("Mul", self.op("Sub", 1.0, shut), has_radar)

        radar, thermal = by_sensor(by_head("value"))
        mixed = self.op("Add", thermal, self.op("Mul", gates, self.op("Sub", radar, thermal)))
        return self._linear(self.reshape(mixed, -1, 2, WIDTH), "fusion.attention.out"), gates

    def _conv_relu(
        self, sensor: str, index: int, maps: ir.Value, gain: float = 1, **shape: Any
    ) -> ir.Value:
        kernel, bias = fold_batch_norm(self.weights, f"{sensor}.layers.{index}")
        node = self.layer(f"{sensor}{index + 1}", maps, gain * kernel, bias, **shape)
        # A weak echo is a hundredth of the direct wave, so 256 levels of a trace would lose it.
        node.meta[QUANTIZABLE] = node.name != "radar1"
        (result := self.op("Relu", node.outputs[0])).name = node.name
        return result

    def _parameters(self, layer: str) -> tuple[Array, Array]:
        return self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]

    def _affine(self, value: ir.Value, gain: float, offset: Array) -> ir.Value:
        return self.op("Add", self.op("Mul", value, gain), offset)

    def _linear(self, value: ir.Value, *layers: str) -> ir.Value:
        """Add consecutive linear layers, folded into one."""
        weight, bias = self._parameters(layers[0])
        for following, its_bias in map(self._parameters, layers[1:]):
            weight, bias = following @ weight, following @ bias + its_bias
        return self.op("Add", self.op("MatMul", value, weight.T), bias)

    def _mlp(self, name: str, features: ir.Value) -> ir.Value:
        return self._linear(self.op("Relu", self._linear(features, f"{name}.0")), f"{name}.2")
