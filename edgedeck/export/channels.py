"""Follows each channel through a graph, from the filter that makes it to the layers that read it.

Channels that must be treated alike form one unit: those that an addition joins, for example.
Unit 0 holds every channel that can't be changed, such as one that reaches an unknown operator.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from edgedeck.export.passes.dropout import is_mask
from edgedeck.export.probing import Tensors
from edgedeck.models.graphs import (
    RANGE,
    GraphBuilder,
    all_inputs,
    attribute,
    constant_of,
    input_of,
    name_of,
)
from edgedeck.models.layers import Layer

# These operators treat each channel separately. The first set commutes with positive scaling.
_HOMOGENEOUS = {
    *("Relu", "LeakyRelu", "Identity", "Resize", "MaxPool", "MaxUnpool", "AveragePool"),
    *("GlobalAveragePool", "GlobalMaxPool", "ReduceMean", "Transpose"),
    *("Flatten", "Reshape", "Squeeze"),
}
_NONLINEAR = {
    *("Clip", "Elu", "Gelu", "Erf", "HardSwish", "HardSigmoid", "Sigmoid", "Swish", "Tanh"),
    *("Softplus", "Mish", "BatchNormalization", "Pad"),
}
_ARITHMETIC = ("Add", "Sub", "Mul", "Div", "Pow", "PRelu")

Units = NDArray[np.intp]


class ChannelGraph:
    """The units of a graph's channels.

    Attributes:
        units: For each tensor that is followed, the unit of each of its channels.
        axis: For the same tensors, the axis of the channels.
        obstacles: For the same tensors, what keeps the channels fixed, if they are.
        readers: The names of the layers that sum over followed channels.
    """

    def __init__(self, model: ir.Model, shapes: Tensors, scaling: bool = False) -> None:
        """Tie the channels that must be deleted together, or with `scaling` scaled alike."""
        self._shapes, self._scaling = {k: array.shape for k, array in shapes.items()}, scaling
        self.units: dict[str, Units] = {}
        self.axis: dict[str, int] = {}
        self.readers: list[str] = []
        self._obstacles: dict[int, str] = {}
        self.count, self._ties = 1, [np.zeros((2, 1), np.intp)]
        for node in model.graph:
            if name_of(node.outputs[0]) not in self.units and not self._follow(node):
                self._fix(all_inputs(node), node.op_type)
        self._fix(model.graph.outputs, "the output")
        ties = np.hstack(self._ties)
        links = coo_array((np.ones(ties.shape[1]), tuple(ties)), (self.count,) * 2)
        self.count, components = connected_components(links, directed=False)
        # Without the ties to unit 0, each obstacle stays with the channels that reach it.
        free = ties[:, ties.all(axis=0)]
        links = coo_array((np.ones(free.shape[1]), tuple(free)), links.shape)
        apart = connected_components(links, directed=False)[1]
        causes = {apart[unit]: cause for unit, cause in self._obstacles.items()}
        self.obstacles = {
            k: causes.get(apart[ids[-1]], "a tensor that it joins") for k, ids in self.units.items()
        }
        self.units = {name: components[ids] for name, ids in self.units.items()}

    def delete(self, model: ir.Model, kept: NDArray[np.bool_]) -> None:
        """Delete from the graph, or from a copy of it, every unit that isn't `kept`."""
        keep, builder = {k: kept[ids] for k, ids in self.units.items()}, GraphBuilder(model.graph)
        summed = {layer.output for node in model.graph if (layer := Layer.of(node))}
        for node in list(model.graph):
            if (outputs := keep.get(name_of(result := node.outputs[0]))) is None:
                continue
            if RANGE in result.meta and result.meta[RANGE].shape[1] > 1:
                result.meta[RANGE] = result.meta[RANGE][:, outputs]
            if layer := Layer.of(node):
                kernel = layer.kernel[outputs]
                if node.name in self.readers:
                    kernel = kernel[:, keep[name_of(layer.input)][: kernel.shape[1]]]
                elif layer.groups > 1 and kernel.shape[1] == 1 and len(outputs) == layer.groups:
                    node.attributes["group"] = ir.AttrInt64("group", len(kernel))
                layer.set(kernel, layer.bias[outputs])
            elif not outputs.all() and result not in summed:
                self._narrow_operands(builder, node, outputs)

    def broadcast(self, values: NDArray[Any], name: str) -> NDArray[Any]:
        """Shape one value for each channel so that it broadcasts against the named tensor."""
        return values.reshape(-1, *[1] * (len(self._shapes[name]) - 1 - self.axis[name]))

    def _follow(self, node: ir.Node) -> bool:
        """Assign units to the node's outputs, and return whether its operator is understood."""
        if layer := Layer.of(node):
            self._follow_layer(layer)
            return True
        if node.op_type == "Shape":
            return True
        followed = [name for name in map(name_of, node.inputs) if name in self.units]
        if not followed or name_of(node.outputs[0]) not in self._shapes:
            return self._scaling and self._follow_factor(node)
        if node.op_type == "Concat":
            return self._follow_concat(node, self.axis[followed[0]])
        if node.op_type in _ARITHMETIC:
            return self._follow_arithmetic(node, followed)
        if followed[0] != name_of(node.inputs[0]) or (axis := self._new_axis(node)) is None:
            return False
        if node.op_type == "MaxUnpool" and not self._scaling:
            self._tie(*(self._units_of(value, axis) for value in node.inputs[:2]))
        for value in node.outputs:
            self._set(value, axis, self.units[followed[0]])
        return True

    def _follow_layer(self, layer: Layer) -> None:
        rank = len(self._shapes[name_of(layer.input)])
        axis, width, groups = layer.channel_axis % rank, len(layer.kernel), layer.groups
        inputs, outputs = self._units_of(layer.input, axis), self._new_units(width)
        if groups == width == len(inputs) > 1 and not self._scaling:
            outputs = inputs
        else:
            self.readers += [name_of(layer.node)] if inputs.any() else []
            for units in (inputs, outputs) if not self._scaling else ():  # Groups must stay equal.
                self._tie(*units.reshape(groups, -1))
        for value in (layer.node.outputs[0], layer.output):
            self._set(value, axis, outputs)

    def _follow_concat(self, node: ir.Node, axis: int) -> bool:
        if attribute(node, "axis") % len(self._shapes[name_of(node.outputs[0])]) != axis:
            return False
        units = np.concatenate([self._units_of(value, axis) for value in node.inputs])
        self._set(node.outputs[0], axis, units)
        return True

    def _follow_arithmetic(self, node: ir.Node, followed: list[str]) -> bool:
        shape = self._shapes[name_of(node.outputs[0])]
        largest = max(followed, key=lambda name: np.prod(self._shapes[name]))
        axis = self.axis[largest]
        if len(self._shapes[largest]) != len(shape) or len(self.units[largest]) != shape[axis]:
            return False
        tensors = [v for v in node.inputs if v and constant_of(v) is None and not is_mask(v)]
        shapes = (self._shapes[name_of(value)] for value in tensors)
        if any(len(other) != len(shape) for other in shapes):
            return False
        tied = [value for value in tensors if self._shapes[name_of(value)][axis] == shape[axis]]
        if self._scaling:
            if self._follow_factor(node):
                return True
            if node.op_type == "Mul" and node.inputs[0] is not node.inputs[1]:
                tied = [value for value in tied if value.name == largest]
            elif node.op_type not in ("Add", "Sub") or len(tied) < len(tensors):
                return False
        self._fix((value for value in tensors if value not in tied), node.op_type)
        self._tie(*(self._units_of(value, axis) for value in tied))
        self._set(node.outputs[0], axis, self.units[largest])
        return True

    def _follow_factor(self, node: ir.Node) -> bool:
        """Treat a product with a constant as a layer, since it can absorb any channel scales."""
        if node.op_type != "Mul" or constant_of(node.inputs[1]) is None:
            return False
        result, shape = node.outputs[0], self._shapes.get(name_of(node.outputs[0]))
        readers = [layer for each in result.consumers() if (layer := Layer.of(each))]
        axis = self.axis.get(name_of(node.inputs[0]), readers[0].channel_axis if readers else None)
        if axis is None or not shape or shape != self._shapes[name_of(node.inputs[0])]:
            return False
        self._set(result, axis % len(shape), self._new_units(shape[axis]))
        return True

    def _new_axis(self, node: ir.Node) -> int | None:
        """Return the channel axis after a per-channel operator, or None if it can't be followed."""
        source, kind = name_of(node.inputs[0]), node.op_type
        axis = self.axis[source]
        before = self._shapes[source]
        after = self._shapes[name_of(node.outputs[0])]
        if kind not in _HOMOGENEOUS and (self._scaling or kind not in _NONLINEAR):
            return None
        if kind == "Transpose":
            return list(attribute(node, "perm", range(len(before))[::-1])).index(axis)
        if kind in ("Flatten", "Reshape", "Squeeze"):
            return axis if axis == 1 and after == before[:2] else None
        if kind == "ReduceMean":
            axes = attribute(node, "axes", constant_of(input_of(node, 1)))
            return axis if axes is not None and np.mod(axes, len(before)).min() > axis else None
        if ("pool" in kind.lower() or kind == "BatchNormalization") and axis != 1:
            return None
        return axis if after[axis] == before[axis] else None

    def _narrow_operands(self, builder: GraphBuilder, node: ir.Node, kept: NDArray[Any]) -> None:
        """Change a node's constants, masks and sizes to suit the channels that are kept."""
        name = name_of(node.outputs[0])
        axis = (
            0 if node.op_type == "BatchNormalization" else self.axis[name] - len(self._shapes[name])
        )
        if node.op_type == "Reshape":
            node.replace_input_with(1, builder.constant([-1, kept.sum()]))
        elif node.op_type == "Resize" and input_of(node, 3) and "axes" not in node.attributes:
            is_channels = np.arange(len(self._shapes[name])) == self.axis[name]
            sizes = builder.op("Where", is_channels, kept.sum(), node.inputs[3])
            node.replace_input_with(3, sizes)
        elif node.op_type in (*_ARITHMETIC, "BatchNormalization"):
            for index, value in enumerate(node.inputs):
                values = constant_of(value)
                if values is not None and values.ndim >= -axis and values.shape[axis] > 1:
                    node.replace_input_with(index, builder.constant(values.compress(kept, axis)))
                elif value and is_mask(value) and self._shapes[name_of(value)][axis] > 1:
                    # The mask keeps its size, so a seed drops the same channels as before.
                    gathered = builder.op("Gather", value, np.flatnonzero(kept), axis=axis)
                    node.replace_input_with(index, gathered)

    def _units_of(self, value: ir.Value | None, axis: int) -> Units:
        if self.axis.get(name := name_of(value)) == axis:
            return self.units[name]
        self._fix([value], "a change of axis")
        constant = constant_of(value)
        return np.zeros((self._shapes[name] if constant is None else constant.shape)[axis], np.intp)

    def _new_units(self, width: int) -> Units:
        self.count += width
        return np.arange(self.count - width, self.count)

    def _set(self, value: ir.Value, axis: int, units: Units) -> None:
        self.units[name_of(value)], self.axis[name_of(value)] = units, axis

    def _tie(self, first: Units, *others: Units) -> None:
        self._ties += [np.array([first, other]) for other in others]

    def _fix(self, values: Iterable[ir.Value | None], cause: str) -> None:
        for name in (name for name in map(name_of, values) if name in self.units):
            self._tie(self.units[name], 0 * self.units[name])
            self._obstacles.setdefault(int(self.units[name].max()), cause)
