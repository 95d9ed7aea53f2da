"""What a model gives to be written as one ONNX file, with its preprocessing and head inside."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Protocol

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper

from edgedeck.models.graph_builder import GraphBuilder, Value


class StandaloneBuilder(GraphBuilder):
    """A float graph that takes in a bundle's parts.

    Those may be of any opset from 13, so it uses only operators that are the same in all.
    """

    def __init__(self, parts: Mapping[str, onnx.ModelProto], prefix: str = "") -> None:
        super().__init__(np.float32, prefix)
        self.parts = parts

    def inline(self, name: str, *inputs: Value) -> list[Value]:
        """Adds a part's nodes, and gives its outputs. They read its weights as `name/weight`."""
        part, scope = self.parts[name].graph, f"{self._prefix}{name}{len(self._nodes)}/"
        names = {tensor.name: f"{name}/{tensor.name}" for tensor in part.initializer}
        names |= {own.name: given.name for own, given in zip(part.input, inputs, strict=True)}
        names |= {made: scope + made for node in part.node for made in node.output if made}
        for index, node in enumerate(map(deepcopy, part.node)):
            node.name = f"{scope}{index}"
            self._nodes.append(_renamed(node, names))
        return [Value(names[output.name]) for output in part.output]

    def cast(self, value: Value, kind: int = onnx.TensorProto.FLOAT) -> Value:
        return self.op("Cast", Value(value.name), to=kind)

    def sliced(self, value: Value, start: int, stop: int, axis: int = 0) -> Value:
        return self.op("Slice", value, *map(self.integers, (start, stop, axis)))

    def resized(self, maps: Value, image: Value) -> Value:
        """Maps (1, C, h, w) at the image's size, by bilinear interpolation."""
        sides = (
            self.sliced(self.op("Shape", maps), 0, 2),
            self.sliced(self.op("Shape", image), 1, 3),
        )
        size = self.op("Concat", *sides, axis=0)
        return self.op("Resize", maps, Value(""), Value(""), size, mode="linear")

    def graph(self, inputs: list[Any], outputs: list[Any]) -> onnx.GraphProto:
        """The nodes so far, with further inputs after those that were declared."""
        declared = [*self._inputs, *inputs]
        return helper.make_graph(self._nodes, "edgedeck", declared, outputs, self._constants)

    def loop(self, count: Value, body: onnx.GraphProto, *start: Value) -> list[Value]:
        """Runs a body that carries these values on, `count` times."""
        names = [f"loop_{index}" for index in range(len(start))]
        inputs = [count.name, self.constant(True, np.bool_).name, *(each.name for each in start)]
        self._nodes.append(helper.make_node("Loop", inputs, names, body=body))
        return list(map(Value, names))


class Standalone(Protocol):
    """Writes one model's whole way from raw inputs to calibrated probabilities."""

    dropout_rates: NDArray[np.float64]
    rank: int
    """The number of axes of `probability`."""

    def inputs(self, graph: StandaloneBuilder) -> list[Value]:
        """Declares the inputs, and gives all that the passes share."""

    def probability(
        self, graph: StandaloneBuilder, shared: list[Value], gains: Value | None
    ) -> Value:
        """One pass. `gains` (units,) multiply the units that have dropout."""


def _renamed(node: onnx.NodeProto, names: Mapping[str, str]) -> onnx.NodeProto:
    node.input[:], node.output[:] = (
        [names.get(n, n) for n in own] for own in (node.input, node.output)
    )
    for inner in (inner for attribute in node.attribute for inner in attribute.g.node):
        _renamed(inner, names)
    return node
