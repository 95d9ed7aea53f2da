"""A pass that folds constants and batch norms, with ONNX Runtime. It preserves the function."""

import onnx
import onnx_ir as ir
from onnx_ir.passes.common import ShapeInferencePass

from edgedeck.models.graphs import GraphPass, serialize
from edgedeck.runtime.engine import fold_constants


class FoldConstants(GraphPass):
    name = "fold-constants"

    def apply(self, model: ir.Model) -> bool:
        _resolve_casts(model)
        folded = onnx.load_from_string(fold_constants(serialize(model)))
        del folded.graph.value_info[:]  # Pruning would make these shapes wrong.
        model.graph = ir.from_proto(folded).graph
        domains = {"", *(node.domain for node in model.graph.all_nodes())}
        for domain in model.opset_imports.keys() - domains:
            del model.opset_imports[domain]
        return True


def _resolve_casts(model: ir.Model) -> None:
    """Turn each CastLike into a Cast. It reads an activation, so it would never be folded."""
    if nodes := [node for node in model.graph if node.op_type == "CastLike"]:
        ShapeInferencePass(check_type=False, strict_mode=False, data_prop=False)(model)
    for node in nodes:
        if (like := node.inputs[1]) and like.dtype:
            node.op_type, node.attributes["to"] = "Cast", ir.AttrInt64("to", like.dtype)
            node.resize_inputs(1)
