"""What the graph passes share: reading an ONNX graph, watching it run, and cutting it."""

import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from edgedeck.models.general import Feed
from edgedeck.models.lowering import open_probe


def inputs_of(node: onnx.NodeProto) -> Iterator[str]:
    """The tensors that a node reads, with those that its subgraphs read."""
    yield from filter(None, node.input)
    for inner in (inner for attribute in node.attribute for inner in attribute.g.node):
        yield from inputs_of(inner)


def consumers(model: onnx.ModelProto) -> dict[str, list[onnx.NodeProto]]:
    found = defaultdict(list)
    for node in model.graph.node:
        for name in dict.fromkeys(inputs_of(node)):
            found[name].append(node)
    return found


def constants(model: onnx.ModelProto) -> dict[str, NDArray[Any]]:
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "Constant" and node.attribute[0].name == "value":
            tensors[node.output[0]] = node.attribute[0].t
    return {name: numpy_helper.to_array(tensor) for name, tensor in tensors.items()}


def attribute(node: onnx.NodeProto, name: str, default: Any = None) -> Any:
    return next((helper.get_attribute_value(a) for a in node.attribute if a.name == name), default)


def add_constant(model: onnx.ModelProto, values: Any, dtype: Any = None) -> str:
    """Adds an initializer in place, and gives its name."""
    tensor = numpy_helper.from_array(np.asarray(values, dtype))
    # Named by its content and its place, so that the names of an earlier pass can't clash.
    name = f"constant_{zlib.crc32(tensor.SerializeToString()):08x}_{len(model.graph.initializer)}"
    tensor.name = name
    model.graph.initializer.append(tensor)
    return name


def with_nodes(model: onnx.ModelProto, nodes: Sequence[onnx.NodeProto]) -> onnx.ModelProto:
    """A copy with these nodes, without what its outputs don't need, or any stale shape."""
    return subgraph(model, model.graph.input, model.graph.output, nodes)


def subgraph(
    model: onnx.ModelProto,
    inputs: Sequence[onnx.ValueInfoProto],
    outputs: Sequence[onnx.ValueInfoProto],
    nodes: Sequence[onnx.NodeProto] | None = None,
) -> onnx.ModelProto:
    """A copy of all that lies between these tensors."""
    given, needed, kept = {value.name for value in inputs}, {value.name for value in outputs}, []
    for node in reversed(model.graph.node if nodes is None else nodes):
        if needed.intersection(node.output) - given:
            kept.append(node)
            needed.update(inputs_of(node))
    weights = [tensor for tensor in model.graph.initializer if tensor.name in needed]
    graph = helper.make_graph(kept[::-1], "edgedeck", inputs, outputs, weights)
    domains = {"", "ai.onnx", *(node.domain for node in kept)}
    opsets = [opset for opset in model.opset_import if opset.domain in domains]
    # From version 4, weights needn't be listed among the inputs.
    return helper.make_model(graph, opset_imports=opsets, ir_version=max(model.ir_version, 4))


def with_outputs(model: onnx.ModelProto, names: Collection[str]) -> onnx.ModelProto:
    return subgraph(model, model.graph.input, list(map(helper.make_empty_tensor_value_info, names)))


def activations(
    model: onnx.ModelProto, feed: Feed, names: Collection[str] | None = None
) -> dict[str, NDArray[Any]]:
    """The values that these tensors take in one run; by default, all of them."""
    if names is None:
        made = (name for node in model.graph.node for name in node.output if name)
        names = [*(value.name for value in model.graph.input), *made]
    names = list(dict.fromkeys(names))
    values = zip(names, open_probe(with_outputs(model, names)).run(*feed), strict=True)
    return {name: value for name, value in values if isinstance(value, np.ndarray)}


def like(name: str, value: NDArray[Any]) -> onnx.ValueInfoProto:
    """Declares a tensor of the value's type and rank, and of any size."""
    kind = helper.np_dtype_to_tensor_dtype(value.dtype)
    return helper.make_tensor_value_info(name, kind, [None] * value.ndim)


def parameter_count(model: onnx.ModelProto) -> int:
    return sum(values.size for values in constants(model).values() if values.dtype != np.int64)


def identity(node: onnx.NodeProto) -> onnx.NodeProto:
    """A node that passes on the first input in this one's place."""
    return helper.make_node("Identity", node.input[:1], node.output[:1], node.name)
