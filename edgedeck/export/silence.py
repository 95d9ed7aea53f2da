"""A graph pass that deletes silenced channels, with their filters and the weights that read them.

It is feature silencing for any graph. Channels that an addition or a depthwise convolution ties
go together or stay, and a channel that reaches an operator unknown here stays. What is constant in
a deleted channel goes into the next bias, so a channel that is wholly constant changes no answer.
"""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from edgedeck.export import graphs
from edgedeck.export.dropout import mask_names
from edgedeck.models.general import Feed
from edgedeck.models.lowering import open_probe

_PER_CHANNEL = {
    *("Relu", "Clip", "LeakyRelu", "Elu", "Gelu", "Erf", "HardSwish", "HardSigmoid", "Sigmoid"),
    *("Tanh", "Identity", "MaxPool", "AveragePool", "GlobalAveragePool", "GlobalMaxPool"),
    "BatchNormalization",
}
_ARITHMETIC = ("Add", "Sub", "Mul", "Div")

Responses = Mapping[str, NDArray[Any]]
"""By tensor, (2, channels): the least and the most that each channel took."""


def _output_axis(layer: onnx.NodeProto) -> int:
    return int(layer.op_type != "Conv" and not graphs.attribute(layer, "transB", 0))


class Silencer:
    """Follows each channel through a graph, from the filter that makes it to those that read it."""

    def __init__(self, model: onnx.ModelProto, feed: Feed) -> None:
        self._model, self._weights = model, graphs.constants(model)
        self._shapes = {k: values.shape for k, values in graphs.activations(model, feed).items()}
        self._masks = mask_names(model)
        self._ids: dict[str, NDArray[np.intp]] = {}
        self._count, self._readers = 1, list[onnx.NodeProto]()
        self._ties = [np.zeros((2, 1), np.intp)]  # What is tied to number 0 must stay.
        for node in model.graph.node:
            self._follow(node)
        self._pin(value.name for value in model.graph.output)
        ties = np.hstack(self._ties)
        links = coo_array((np.ones(ties.shape[1]), tuple(ties)), (self._count,) * 2)
        self._groups = connected_components(links, directed=False)[1]

    def responses(self, feeds: Iterable[Feed], earlier: Responses | None = None) -> Responses:
        """Measures each channel where a layer reads it."""
        names = list(dict.fromkeys(node.input[0] for node in self._readers))
        if not names:
            return {}
        probe, found = open_probe(graphs.with_outputs(self._model, names)), dict(earlier or {})
        for feed in feeds:
            for name, values in zip(names, probe.run(*feed), strict=True):
                rows = values.swapaxes(0, 1).reshape(values.shape[1], -1)
                low, high = found.get(name, (np.inf, -np.inf))
                found[name] = np.array(
                    [np.minimum(low, rows.min(1)), np.maximum(high, rows.max(1))]
                )
        return found

    def without_zeroed(self, feed: Feed) -> onnx.ModelProto:
        """A copy without the channels whose filters are zero, which no input could wake."""
        live = []
        for node in filter(self._is_layer, self._model.graph.node):
            kernel = self._kernel(node)
            live.append(self._ids[node.output[0]][kernel.reshape(len(kernel), -1).any(1)])
        return self.silenced(self.responses([feed]), 0, np.concatenate(live))

    def silenced(self, responses: Responses, threshold: float, spared: Any = 0) -> onnx.ModelProto:
        """A copy without the channels that vary by at most this share of their tensor's peak."""
        kept = np.zeros(self._count, np.bool_)
        kept[self._groups[0]] = kept[self._groups[spared]] = True
        for node in self._readers:
            low, high = responses[node.input[0]]
            peak = np.maximum(-low, high)
            # Zero padding would show a constant's absence at the border.
            response = peak if self._pads(node) else high - low
            awake = ~(response <= threshold * peak.max())
            kept[self._groups[self._ids[node.input[0]][awake]]] = True
        for ids in self._ids.values():
            kept[self._groups[ids[0]]] |= not kept[self._groups[ids]].any()
        keep = {name: kept[self._groups[ids]] for name, ids in self._ids.items()}
        model, nodes = deepcopy(self._model), []
        for node in model.graph.node:
            nodes += self._narrowed(model, node, keep, responses)
        return graphs.with_nodes(model, nodes)

    def _follow(self, node: onnx.NodeProto) -> None:
        first, result = self._ids.get(next(iter(node.input), "")), node.output[0]
        if self._is_layer(node):
            self._readers += [] if first is None else [node]
            self._ids[result] = self._new(result)
        elif (
            node.op_type == "Concat"
            and graphs.attribute(node, "axis") == 1
            and self._is_map(result)
        ):
            self._ids[result] = np.concatenate([self._of(name) for name in node.input])
        elif node.op_type in _ARITHMETIC and (tied := self._operands(node)):
            self._ids[result] = self._of(tied[0])
            self._ties += [np.array([self._ids[result], self._of(name)]) for name in tied[1:]]
        elif first is not None and self._keeps_channels(node):
            self._ids[result] = first
        else:
            self._pin(graphs.inputs_of(node))

    def _is_map(self, name: str) -> bool:
        return len(self._shapes.get(name, ())) in (2, 4)

    def _is_layer(self, node: onnx.NodeProto) -> bool:
        """Whether each of its outputs is a weighted sum of all its inputs, by constant weights."""
        if node.op_type not in ("Conv", "ConvTranspose", "Gemm") or not self._is_map(
            node.output[0]
        ):
            return False
        plain = {"group": 1, "transA": 0, "alpha": 1, "beta": 1}
        return (
            all(graphs.attribute(node, key, value) == value for key, value in plain.items())
            and all(name in self._weights for name in node.input[1:])
            and all(
                self._weights[b].shape == self._shapes[node.output[0]][1:2] for b in node.input[2:]
            )
        )

    def _kernel(self, layer: onnx.NodeProto) -> NDArray[Any]:
        """Its weights, with the outputs first."""
        return self._weights[layer.input[1]].swapaxes(0, _output_axis(layer))

    def _keeps_channels(self, node: onnx.NodeProto) -> bool:
        before, after = self._shapes[node.input[0]], self._shapes.get(node.output[0], ())
        constant = all(name in self._weights for name in node.input[1:] if name)
        if not constant or len(node.output) > 1 or before[:2] != after[:2]:
            return False
        if node.op_type == "Conv":
            return bool(graphs.attribute(node, "group") == before[1])
        if node.op_type in ("Flatten", "Reshape", "Squeeze"):
            return len(after) == 2
        if node.op_type == "ReduceMean":
            axes = (
                self._weights[node.input[1]] if node.input[1:] else graphs.attribute(node, "axes")
            )
            return axes is not None and sorted(np.mod(axes, 4)) == [2, 3]
        return node.op_type in _PER_CHANNEL or (
            node.op_type == "Resize" and not any(node.input[3:])
        )

    def _operands(self, node: onnx.NodeProto) -> list[str]:
        """The inputs that hold the result's channels, if the rest are single numbers or masks."""
        shape = self._shapes.get(node.output[0], ())
        single = [
            name for name in node.input if name in self._weights and self._weights[name].size == 1
        ]
        rest = [name for name in node.input if name not in (*single, *self._masks)]
        shapes = [self._shapes.get(name, ()) for name in rest]
        alike = all(len(own) == len(shape) and own[1:2] == shape[1:2] for own in shapes)
        return rest if alike and self._is_map(node.output[0]) else []

    def _new(self, name: str) -> NDArray[np.intp]:
        self._count += self._shapes[name][1]
        return np.arange(self._count - self._shapes[name][1], self._count)

    def _of(self, name: str) -> NDArray[np.intp]:
        shape = self._shapes[name] if name in self._shapes else self._weights[name].shape
        return self._ids.get(name, np.zeros(shape[1], np.intp))

    def _pin(self, names: Iterable[str]) -> None:
        self._ties += [np.array([self._ids[n], 0 * self._ids[n]]) for n in names if n in self._ids]

    def _pads(self, node: onnx.NodeProto) -> bool:
        padded = any(graphs.attribute(node, "pads", ())) or b"SAME" in graphs.attribute(
            node, "auto_pad", b""
        )
        return padded or node.op_type == "ConvTranspose"

    def _narrowed(
        self,
        model: onnx.ModelProto,
        node: onnx.NodeProto,
        keep: Mapping[str, NDArray[np.bool_]],
        responses: Responses,
    ) -> list[onnx.NodeProto]:
        """The node for the kept channels alone, behind any other that it needs."""
        if (outputs := keep.get(node.output[0])) is None:
            return [node]
        values = [self._weights.get(name) for name in node.input]
        if self._is_layer(node):
            kernel = self._kernel(node)
            bias = self._weights[node.input[2]] if node.input[2:] else np.zeros(len(kernel))
            inputs = keep.get(node.input[0], np.ones(kernel.shape[1], np.bool_))
            if not (inputs.all() or self._pads(node)):
                sums = kernel[:, ~inputs].reshape(len(kernel), (~inputs).sum(), -1).sum(axis=2)
                bias = bias + sums @ responses[node.input[0]].mean(axis=0)[~inputs]
            narrow = (kernel[outputs][:, inputs].swapaxes(0, _output_axis(node)), bias[outputs])
            node.input[1:] = [graphs.add_constant(model, each, np.float32) for each in narrow]
        elif outputs.all():
            pass
        elif node.op_type in ("Conv", "BatchNormalization"):
            node.input[1:] = [
                graphs.add_constant(model, np.asarray(each)[outputs]) for each in values[1:]
            ]
            for group in (each for each in node.attribute if each.name == "group"):
                group.i = int(outputs.sum())
        elif node.op_type == "Reshape":
            node.input[1] = graphs.add_constant(model, [-1, outputs.sum()], np.int64)
        elif node.input[-1] in self._masks:
            # The mask keeps its size, so one seed drops the same channels as in the whole network.
            indices = graphs.add_constant(model, np.flatnonzero(outputs), np.int64)
            mask, node.input[-1] = node.input[-1], f"kept_{node.input[-1]}"
            return [helper.make_node("Gather", [mask, indices], node.input[-1:], axis=1), node]
        return [node]
