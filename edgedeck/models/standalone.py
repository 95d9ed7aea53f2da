"""The interface for writing a model as one ONNX file, with its preprocessing and head inside."""

from typing import Protocol

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.models.graphs import GraphBuilder
from edgedeck.models.lowering import Parts


class StandaloneBuilder(GraphBuilder):
    """Builds a float graph into which a bundle's parts are inlined.

    The parts may use any opset from 13, so the builder must use only operators that are the same in
    all of those.
    """

    def __init__(self, parts: Parts, outer: "StandaloneBuilder | None" = None) -> None:
        """Start a graph. The body of a loop passes `outer`, which then holds its constants."""
        super().__init__()
        self.parts, self._outer = parts, outer

    def constant(self, values: object) -> ir.Value:
        return self._outer.constant(values) if self._outer else super().constant(values)

    def inline(self, name: str, *inputs: ir.Value) -> list[ir.Value]:
        """Add a copy of a part's nodes, and return its outputs."""
        part = self.parts[name].graph.clone()
        nodes, outputs = list(part), list(part.outputs)
        part.outputs.clear()
        part.remove(nodes)
        self.graph.extend(nodes)
        ir.convenience.replace_all_uses_with(list(part.inputs), inputs)
        for weights in part.initializers.values():
            shared = self.constant(0)
            shared.const_value, shared.type, shared.shape = weights.const_value, None, None
            weights.replace_all_uses_with(shared)
        return outputs


class Standalone(Protocol):
    """Writes one model's whole computation, from raw inputs to calibrated probabilities."""

    dropout_rates: NDArray[np.float64]
    rank: int
    """The number of axes of `probability`."""

    def inputs(self, graph: StandaloneBuilder) -> list[ir.Value]:
        """Declare the graph's inputs, and return the values that all dropout passes share."""

    def probability(
        self, graph: StandaloneBuilder, shared: list[ir.Value], gains: ir.Value | None
    ) -> ir.Value:
        """Add one pass, and return its probabilities.

        Args:
            graph: The graph to add to.
            shared: The result of `inputs`.
            gains: A multiplier (units,) for each unit that has dropout, or None for no dropout.
        """
