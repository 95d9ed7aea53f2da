"""The interface through which the export pipeline handles one kind of network."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.models.graphs import GraphPass
from edgedeck.runtime.engine import Feed

Weights = Mapping[str, NDArray[Any]]
"""A network's state dict, under PyTorch's parameter names."""
Parts = Mapping[str, ir.Model]
"""The graphs that together make a network, by name."""

BY_CHANNEL = 2**30 + 2
"""The `seed` by which a Dropout node is marked as dropping whole channels."""

_BATCH_NORM_EPSILON = 1e-5


class Lowering(Protocol):
    """Connects a network's graphs to its raw inputs, and to the model that runs them."""

    name: str
    """The key in `loading.MODELS` of the model that runs the graphs."""
    is_portable: bool
    """Whether its INT8 graph should run on integer kernels in both runtimes."""

    def example(self) -> Any:
        """Return a small raw input."""

    def feeds(self, model: ir.Model, inputs: Any) -> Iterable[Feed]:
        """Turn a raw input into the inputs of one of the graphs, without any dropout masks."""

    def rewrites(self, int8: bool) -> list[GraphPass]:
        """Return the graph passes that speed up this network without changing its function."""
        return []

    def head(self, parts: Parts) -> dict[str, JsonValue]:
        """Return the settings that the model needs, besides the finished graphs, to run them."""
        return {}


class WeightsLowering(Lowering, Protocol):
    """The lowering of a network whose runs store weights and no graph."""

    def graphs(self, weights: Weights) -> Parts:
        """Write the network as float graphs, without torch."""


def fold_batch_norm(weights: Weights, layer: str) -> tuple[NDArray[Any], NDArray[Any]]:
    """Fold a layer's `norm` into its `conv`, and return the kernel and bias in float64."""
    scale, shift, mean, variance = (
        weights[f"{layer}.norm.{name}"].astype(np.float64)
        for name in ("weight", "bias", "running_mean", "running_var")
    )
    gain = scale / np.sqrt(variance + _BATCH_NORM_EPSILON)
    kernel, bias = weights[f"{layer}.conv.weight"], weights.get(f"{layer}.conv.bias", 0)
    return kernel * gain[:, None, None, None], shift + (bias - mean) * gain
