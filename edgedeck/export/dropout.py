"""A graph pass that keeps MC dropout: each Dropout node becomes a product with an input.

ONNX Runtime deletes Dropout nodes and OpenVINO refuses them, so the masks are drawn outside.
"""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import onnx
from onnx import helper

from edgedeck.core.errors import EdgedeckError
from edgedeck.export import graphs
from edgedeck.models.general import DropoutLayer, Feed
from edgedeck.models.lowering import BY_CHANNEL

_MASK = "edgedeck_mask"
_DEFAULT_RATE = 0.5


def with_dropout(model: onnx.ModelProto, places: Sequence[str], rate: float) -> onnx.ModelProto:
    """A copy with channel dropout after each of the nodes or tensors named."""
    model, nodes, left = deepcopy(model), [], set(places)
    ratio = graphs.add_constant(model, rate, np.float32)
    for node in model.graph.node:
        nodes.append(node)
        if named := left & {node.name, node.output[0]}:
            left -= named
            after, node.output[0] = node.output[0], f"{node.output[0]}_before_dropout"
            nodes.append(
                helper.make_node("Dropout", [node.output[0], ratio], [after], seed=BY_CHANNEL)
            )
    if left:
        last = ", ".join(node.name or node.output[0] for node in model.graph.node[-4:])
        raise EdgedeckError(
            f"dropout.after names {min(left)!r}, which is no node or tensor of the graph. "
            f"Its last nodes are {last}."
        )
    return graphs.with_nodes(model, nodes)


def dropout_rates(model: onnx.ModelProto) -> dict[str, float]:
    """The rate of each Dropout node, by its output."""
    nodes = [node for node in model.graph.node if node.op_type == "Dropout"]
    known, rates = graphs.constants(model) if nodes else {}, {}
    for node in nodes:
        ratio = known.get(node.input[1]) if node.input[1:] and node.input[1] else _DEFAULT_RATE
        if ratio is None or not 0 <= (rate := graphs.attribute(node, "ratio", ratio)) < 1:
            raise EdgedeckError(f"The rate of the Dropout {node.name} must be a constant under 1.")
        rates[node.output[0]] = round(float(rate), 6)
    return rates


def without_dropout(model: onnx.ModelProto) -> onnx.ModelProto:
    """A copy for one plain pass: without its Dropout nodes, or the masks of `with_masks`."""
    masks = set(mask_names(model))
    for node in model.graph.node:  # Silencing may have put a Gather behind a mask.
        if node.op_type == "Gather" and node.input[0] in masks:
            masks.update(node.output)
    nodes = [
        graphs.identity(node) if node.op_type == "Dropout" or masks & {*node.input[1:]} else node
        for node in model.graph.node
    ]
    inputs = [value for value in model.graph.input if value.name not in masks]
    return graphs.subgraph(model, inputs, model.graph.output, nodes)


def with_masks(
    model: onnx.ModelProto, feeds: Sequence[Feed]
) -> tuple[onnx.ModelProto, list[DropoutLayer]]:
    """A copy that takes a mask for each Dropout node. Masks of ones change nothing.

    A mask has a value for each element, but is shared along an axis whose length differs between
    the `feeds`, so that tiles agree.
    """
    rates = {name: rate for name, rate in dropout_rates(model).items() if rate}
    plain = without_dropout(model)
    runs = [graphs.activations(plain, feed, rates) for feed in feeds if rates]
    inputs, nodes, layers = list(model.graph.input), [], list[DropoutLayer]()
    for node in model.graph.node:
        if (name := node.output[0]) not in rates:
            nodes.append(graphs.identity(node) if node.op_type == "Dropout" else node)
            continue
        sides = zip(*(run[name].shape[1:] for run in runs), strict=True)
        shape = [first if {*others} <= {first} else 1 for first, *others in sides]
        if graphs.attribute(node, "seed") == BY_CHANNEL and len(shape) == 3:
            shape[1:] = [1, 1]
        layers.append(DropoutLayer(rate=rates[name], shape=shape))
        mask = f"{_MASK}{len(layers)}"
        inputs.append(helper.make_tensor_value_info(mask, onnx.TensorProto.FLOAT, [None, *shape]))
        nodes.append(helper.make_node("Mul", [node.input[0], mask], [name], node.name))
    return graphs.subgraph(model, inputs, model.graph.output, nodes), layers


def mask_names(model: onnx.ModelProto) -> list[str]:
    return [value.name for value in model.graph.input if value.name.startswith(_MASK)]


def shared_tensors(model: onnx.ModelProto) -> list[str]:
    """The tensors that no mask has touched, and that what comes after a mask reads."""
    masked = set(mask_names(model))
    computed, read = {value.name for value in model.graph.input}, list[str]()
    for node in model.graph.node:
        inputs = list(graphs.inputs_of(node))
        for tensors in (computed, masked):
            if tensors.intersection(inputs):
                tensors.update(node.output)
        read += inputs if masked.intersection(inputs) else []
    return [name for name in dict.fromkeys(read) if name in computed - masked]


def split_at_masks(
    model: onnx.ModelProto, shared: Sequence[onnx.ValueInfoProto]
) -> dict[str, onnx.ModelProto]:
    """Cuts a graph of `with_masks` at its `shared_tensors`, into a trunk and a head."""
    masks = mask_names(model)
    inputs = [value for value in model.graph.input if value.name not in masks]
    copies = [deepcopy(value) for value in shared]  # A graph's input can't be its output too.
    for value in copies:
        value.name += "_shared"
    ends = [
        helper.make_node("Identity", [a.name], [b.name])
        for a, b in zip(shared, copies, strict=True)
    ]
    head_inputs = [*shared, *model.graph.input[len(inputs) :]]
    outputs = [
        helper.make_tensor_value_info(model.graph.output[0].name, onnx.TensorProto.FLOAT, None)
    ]
    return {
        "trunk": graphs.subgraph(model, inputs, copies, [*model.graph.node, *ends]),
        "head": graphs.subgraph(model, head_inputs, outputs),
    }
