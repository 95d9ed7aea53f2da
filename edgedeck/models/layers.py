"""A common interface to the nodes that multiply by constant weights, whatever their operator."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.models.graphs import GraphBuilder, attribute, constant_of, input_of, redirect


@dataclass(frozen=True)
class Layer:
    """A Conv, ConvTranspose, Gemm or MatMul node with constant weights, and its bias."""

    node: ir.Node

    @classmethod
    def of(cls, node: ir.Node | None) -> "Layer | None":
        if node is None or node.op_type not in ("Conv", "ConvTranspose", "Gemm", "MatMul"):
            return None
        layer, (weights, *bias) = cls(node), (constant_of(v) for v in node.inputs[1:] if v)
        if weights is None or (weights.ndim == 2) == layer.is_convolution or weights.ndim < 2:
            return None
        if attribute(node, "transA") or (node.op_type == "ConvTranspose" and layer.groups > 1):
            return None
        widths = (1, weights.shape[layer.output_axis])
        return layer if all(b is not None and b.size in widths for b in bias) else None

    @property
    def is_convolution(self) -> bool:
        return self.node.op_type.startswith("Conv")

    @property
    def is_padded(self) -> bool:
        node = self.node
        return any(attribute(node, "pads", ())) or "SAME" in attribute(node, "auto_pad", "")

    @property
    def groups(self) -> int:
        return int(attribute(self.node, "group", 1))

    @property
    def output_axis(self) -> int:
        """The axis of the stored weights that runs over the outputs."""
        return int(self.node.op_type != "Conv" and not attribute(self.node, "transB"))

    @property
    def channel_axis(self) -> int:
        """The axis of the input and the output that runs over the channels."""
        return 1 if self.is_convolution else -1

    @property
    def input(self) -> ir.Value:
        assert self.node.inputs[0]
        return self.node.inputs[0]

    @property
    def output(self) -> ir.Value:
        """The result after the bias."""
        return self._bias_place()[0].outputs[0]

    @property
    def kernel(self) -> NDArray[Any]:
        """The weights, as (outputs, inputs per group, *kernel size)."""
        weights, gain = constant_of(self.node.inputs[1]), attribute(self.node, "alpha", 1)
        assert weights is not None
        return (weights if gain == 1 else gain * weights).swapaxes(0, self.output_axis)

    @property
    def bias(self) -> NDArray[Any]:
        stored, zeros = constant_of(input_of(*self._bias_place())), np.zeros(len(self.kernel), "f4")
        return zeros if stored is None else zeros + attribute(self.node, "beta", 1) * stored.ravel()

    def set(self, kernel: NDArray[Any], bias: NDArray[Any]) -> None:
        """Replace the weights and the bias, and add a bias if there was none."""
        node, (holder, index) = self.node, self._bias_place()
        builder = GraphBuilder(node.graph, self.kernel.dtype)
        bias = bias.astype(builder.dtype)
        node.replace_input_with(1, builder.constant(kernel.swapaxes(0, self.output_axis)))
        for gain in ("alpha", "beta"):
            node.attributes.pop(gain, None)
        if holder.op_type == "MatMul":
            redirect(node.outputs[0], builder.op("Add", node.outputs[0], bias))
        else:
            holder.resize_inputs(max(index + 1, len(holder.inputs)))
            holder.replace_input_with(index, builder.constant(bias))

    def _bias_place(self) -> tuple[ir.Node, int]:
        """Return the node and the input that hold the bias. A MatMul's is in the next node."""
        uses = list(self.node.outputs[0].uses())
        if self.node.op_type == "MatMul" and len(uses) == 1 and uses[0].node.op_type == "Add":
            addend = constant_of(uses[0].node.inputs[1 - uses[0].idx])
            if addend is not None and addend.shape == (len(self.kernel),):
                return uses[0].node, 1 - uses[0].idx
        return self.node, 2


def layers_of(model: ir.Model) -> list[Layer]:
    return [layer for node in model.graph if (layer := Layer.of(node))]


def parameter_count(model: ir.Model) -> int:
    values = [*model.graph.initializers.values(), *(node.outputs[0] for node in model.graph)]
    constants = (array for array in map(constant_of, values) if array is not None)
    return sum(array.size for array in constants if array.dtype != np.int64)
