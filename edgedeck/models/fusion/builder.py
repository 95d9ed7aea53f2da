"""The layers that the fusion network's graphs are written in."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.confusion import Array
from edgedeck.models.graph_builder import UNIT_SCALE, GraphBuilder, Value, quantize_kernel, rescale
from edgedeck.models.lowering import Quantization, Weights
from edgedeck.store.recipe import WeightRecipe

# A weak echo is a hundredth of the direct wave: 256 levels of a trace would lose it.
_ALWAYS_FLOAT = "radar1"


@dataclass(frozen=True)
class Activation:
    """A layer's output: the network's own is `value` times `ranges`, channel by channel."""

    value: Value
    ranges: NDArray[np.float64]


class FusionBuilder(GraphBuilder):
    """Adds layers by their weights' names. A convolution with a range is INT8, unless kept."""

    def __init__(self, weights: Weights, int8: Quantization | None = None) -> None:
        super().__init__(weights["fusion.embeddings"].dtype)
        self.weights = {name: values.astype(np.float64) for name, values in weights.items()}
        self._ranges, self._recipe, _ = int8 or Quantization({}, WeightRecipe())
        self.activations: dict[str, Value] = {}
        """Each convolution's output so far."""

    def affine(self, value: Value, gain: Any, offset: Any) -> Value:
        return self.op("Add", self.op("Mul", value, self.constant(gain)), self.constant(offset))

    def parameters(self, layer: str) -> tuple[Array, Array]:
        return self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]

    def linear(self, value: Value, *layers: str) -> Value:
        """Linear layers with nothing between them, as one."""
        weight, bias = self.parameters(layers[0])
        for following, its_bias in map(self.parameters, layers[1:]):
            weight, bias = following @ weight, following @ bias + its_bias
        product = self.op("MatMul", value, self.constant(weight.T))
        return self.op("Add", product, self.constant(bias))

    def is_integer(self, name: str) -> bool:
        return name in self._ranges and name not in (_ALWAYS_FLOAT, *self._recipe.keep_float)

    def conv(
        self, name: str, source: Activation, kernel: Array, bias: Array | None, **shape: Any
    ) -> Activation:
        """A convolution. With a `bias`, a ReLU follows. Without, the result is signed."""
        signed, bias = bias is None, np.zeros(len(kernel)) if bias is None else bias
        value, ranges = source.value, self._ranges.get(name, np.ones(len(bias)))
        kernel, bias, ranges = rescale(kernel, bias, source.ranges, ranges)
        if not self.is_integer(name):
            summed = self.float_conv(name, value, kernel, bias, **shape)
            result = summed if signed else self.op("Relu", summed)
        else:
            integers, scales = quantize_kernel(kernel, bias, self._recipe.bits)
            if value.zero_point:  # OpenVINO runs a layer as integers only behind a QuantizeLinear.
                value = self.quantized(self.dequantized(value), UNIT_SCALE, value.zero_point)
            value = self.quantized(value, UNIT_SCALE)
            summed = self.integer_conv(name, value, integers, scales, bias, **shape)
            # Clipping at zero is the ReLU.
            result = self.quantized(summed, *((1 / 127, 128) if signed else (UNIT_SCALE, 0)))
        self.activations[name] = result
        return Activation(result, ranges)
