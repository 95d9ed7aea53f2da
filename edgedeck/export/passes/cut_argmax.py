"""A pass that ends a graph at the scores that feed its final ArgMax.

It preserves the decisions, and recovers the scores that calibration and the gate need.
"""

import onnx_ir as ir

from edgedeck.models.graphs import GraphBuilder, GraphPass, attribute

_AFTER_ARGMAX = ("Cast", "Identity", "Reshape", "Squeeze", "Unsqueeze", "Flatten", "Resize")


class CutArgMax(GraphPass):
    name = "cut-argmax"

    def __init__(self, channels_last: bool) -> None:
        self._channels_last = channels_last

    def apply(self, model: ir.Model) -> bool:
        node = model.graph.outputs[0].producer()
        while node and node.op_type in _AFTER_ARGMAX and node.inputs[0]:
            node = node.inputs[0].producer()
        if not node or node.op_type != "ArgMax" or not (scores := node.inputs[0]):
            return False
        ir.passes.common.ShapeInferencePass()(model)
        axis, rank = attribute(node, "axis", 0), len(scores.shape or ())
        if rank == 4 and (axis % rank == 3) != self._channels_last:
            order = (0, 2, 3, 1) if self._channels_last else (0, 3, 1, 2)
            scores = GraphBuilder(model.graph).transpose(scores, *order)
        model.graph.outputs[0] = scores
        return True
