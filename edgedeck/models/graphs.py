"""Helpers on top of onnx-ir: a graph builder, a named pass, and small graph queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, ClassVar, Final

import numpy as np
import onnx_ir as ir
from numpy.typing import DTypeLike, NDArray
from onnx_ir.passes import common

# The keys under which passes store annotations in the `meta` of a node or value.
QUANTIZABLE: Final = "quantizable"
"""Marks a node that runs in INT8 unless a recipe keeps it in float."""
SELECTS: Final = "selects"
"""Marks a node that only moves, compares or zeroes values, and so can run on quantized integers."""
FIXED_ZEROS: Final = "fixed zeros"
"""Marks a layer whose kernel has a pattern of zeros and copies that refitting would destroy."""
RANGE: Final = "range"
"""A tensor's lowest and highest values, as an array (2, channels) or (2, 1)."""
LEVELS: Final = "levels"
"""The `Levels` to which a tensor is quantized."""
INTEGER_OUTPUT: Final = "integer output"
"""Marks a graph output that the host can read as quantized integers."""

_PASSES = "edgedeck.passes"
_OPSET, _IR_VERSION = 17, 8


@dataclass(frozen=True)
class Levels:
    """The quantization of a tensor, whose values are (level - zero_point) * scale."""

    scale: float
    zero_point: np.uint8 | np.int8


class GraphPass(ir.passes.InPlacePass):
    """A named step of the export pipeline. A model records the passes that changed it."""

    name: ClassVar[str]

    def apply(self, model: ir.Model) -> bool:
        """Change the model, and return whether there was anything to change."""
        raise NotImplementedError

    def call(self, model: ir.Model) -> ir.passes.PassResult:
        if changed := self.apply(model):
            tidy(model)
            model.metadata_props[_PASSES] = " ".join([*passes_applied(model), self.name])
        return ir.passes.PassResult(model, changed)


def passes_applied(model: ir.Model) -> list[str]:
    return model.metadata_props.get(_PASSES, "").split()


def tidy(model: ir.Model) -> ir.Model:
    """Sort the nodes, delete unused nodes and weights, and make every name unique."""
    model.graph.sort()
    return common.NameFixPass()(common.RemoveUnusedNodesPass()(model)).model


def serialize(model: ir.Model) -> bytes:
    return bytes(ir.to_proto(model).SerializeToString())


def name_of(item: ir.Value | ir.Node | None) -> str:
    return "" if item is None else item.name or ""


def constant_of(value: ir.Value | None) -> NDArray[Any] | None:
    while value and (node := value.producer()) and node.op_type == "Identity":
        value = node.inputs[0]
    tensor = None if value is None else ir.convenience.get_const_tensor(value)
    return None if tensor is None else tensor.numpy()


def input_of(node: ir.Node, index: int) -> ir.Value | None:
    return node.inputs[index] if index < len(node.inputs) else None


def all_inputs(node: ir.Node) -> list[ir.Value]:
    """Return the tensors that a node reads, with those that its subgraphs read."""
    nodes = ir.traversal.RecursiveGraphIterator(ir.GraphView([], [], nodes=[node]))
    return [value for inner in nodes for value in inner.inputs if value]


def attribute(node: ir.Node, name: str, default: Any = None) -> Any:
    return node.attributes[name].value if name in node.attributes else default


def redirect(old: ir.Value, new: ir.Value) -> None:
    """Make the consumers of `old` read `new`, except those that compute `new` from it."""
    ancestors, pending = set[ir.Node](), [new]
    while pending:
        if (value := pending.pop()) is not old and (node := value.producer()):
            pending += [] if node in ancestors else [operand for operand in node.inputs if operand]
            ancestors.add(node)
    for node, index in old.uses():
        if node not in ancestors:
            node.replace_input_with(index, new)
    if old.is_graph_output() and old.graph is not None:
        old.graph.outputs[old.graph.outputs.index(old)] = new
        new.type, new.shape = old.type, old.shape
        if not new.is_graph_input():
            old.name, new.name = new.name, old.name


def extract(model: ir.Model, inputs: Sequence[str], outputs: Sequence[str]) -> ir.Model:
    """Return a copy of the part of a model that lies between these tensors."""
    graph = ir.convenience.extract(model.graph, inputs, outputs)
    graph.name = model.graph.name
    return ir.Model(graph, ir_version=model.ir_version, metadata_props=dict(model.metadata_props))


def declare(value: ir.Value, dtype: DTypeLike, shape: Sequence[int | str | None]) -> ir.Value:
    value.type = ir.TensorType(ir.DataType.from_numpy(np.dtype(dtype)))
    value.shape = ir.Shape(shape)
    return value


class GraphBuilder:
    """Appends nodes to a graph. An operand that isn't a value becomes a constant."""

    def __init__(self, graph: ir.Graph | None = None, dtype: DTypeLike = np.float32) -> None:
        if graph is None:
            graph = ir.Graph([], [], nodes=[], opset_imports={"": _OPSET}, name="edgedeck")
        self.graph, self.dtype = graph, np.dtype(dtype)

    def input(self, name: str, shape: Sequence[int | str | None], dtype: Any = None) -> ir.Value:
        self.graph.inputs.append(declare(ir.Value(name=name), dtype or self.dtype, shape))
        return self.graph.inputs[-1]

    def constant(self, values: Any) -> ir.Value:
        """Add a constant. Floating-point values take the builder's type."""
        array, taken = np.asarray(values), self.graph.initializers
        array = array.astype(self.dtype if array.dtype.kind == "f" else array.dtype, order="C")
        name = next(name for n in count(len(taken)) if (name := f"constant_{n}") not in taken)
        value = ir.val(name, const_value=ir.tensor(array))
        self.graph.register_initializer(value)
        return value

    def node(self, kind: str, *operands: Any, outputs: int = 1, **attributes: Any) -> ir.Node:
        inputs = [
            operand if operand is None or isinstance(operand, ir.Value) else self.constant(operand)
            for operand in operands
        ]
        self.graph.append(node := ir.node(kind, inputs, attributes, num_outputs=outputs))
        return node

    def op(self, kind: str, *operands: Any, **attributes: Any) -> ir.Value:
        return self.node(kind, *operands, **attributes).outputs[0]

    def layer(self, name: str, *operands: Any, **attributes: Any) -> ir.Node:
        """Add a quantizable convolution."""
        node = self.node("Conv", *operands, **attributes)
        node.name, node.meta[QUANTIZABLE] = name, True
        return node

    def cast(self, value: ir.Value, dtype: Any = None) -> ir.Value:
        return self.op("Cast", value, to=int(ir.DataType.from_numpy(np.dtype(dtype or self.dtype))))

    def reshape(self, value: ir.Value, *shape: int) -> ir.Value:
        return self.op("Reshape", value, shape)

    def transpose(self, value: ir.Value, *order: int) -> ir.Value:
        return self.op("Transpose", value, perm=order)

    def sliced(self, value: ir.Value, start: int, stop: int, axis: int = 0) -> ir.Value:
        return self.op("Slice", value, [start], [stop], [axis])

    def resized(self, maps: ir.Value, image: ir.Value) -> ir.Value:
        """Resize feature maps (1, C, h, w) bilinearly to the size of an image (1, H, W, 3)."""
        shapes = (self.op("Shape", tensor) for tensor in (maps, image))
        size = self.op("Concat", *map(self.sliced, shapes, (0, 1), (2, 3)), axis=0)
        return self.op("Resize", maps, None, None, size, mode="linear")

    def model(self, outputs: Sequence[ir.Value], rank: int) -> ir.Model:
        self.graph.outputs.extend(declare(output, self.dtype, [None] * rank) for output in outputs)
        return tidy(ir.Model(self.graph, ir_version=_IR_VERSION, producer_name="edgedeck"))
