"""The float operations that the fusion network's graphs are written in."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor, nn

from edgedeck.tasks.graph_builder import GraphBuilder, Value


def array(tensor: Tensor) -> NDArray[np.float64]:
    return np.asarray(tensor.detach().double().numpy())


class Algebra(GraphBuilder):
    def reshape(self, value: Value, *shape: int) -> Value:
        return self.op("Reshape", value, self.constant(shape, np.int64))

    def affine(self, value: Value, gain: Any, offset: Any) -> Value:
        return self.op("Add", self.op("Mul", value, self.constant(gain)), self.constant(offset))

    def linear(self, value: Value, *layers: nn.Module) -> Value:
        """Linear layers with nothing between them, as one."""
        weight, bias = map(array, layers[0].parameters())
        for layer in layers[1:]:
            following, its_bias = map(array, layer.parameters())
            weight, bias = following @ weight, following @ bias + its_bias
        product = self.op("MatMul", value, self.constant(weight.T))
        return self.op("Add", product, self.constant(bias))
