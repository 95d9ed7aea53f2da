"""A pass that folds constants and batch norms, with ONNX Runtime. It preserves the function."""

import onnx
import onnx_ir as ir

from edgedeck.models.graphs import GraphPass, serialize
from edgedeck.runtime.engine import fold_constants


class FoldConstants(GraphPass):
    name = "fold-constants"

    def apply(self, model: ir.Model) -> bool:
        folded = onnx.load_from_string(fold_constants(serialize(model)))
        del folded.graph.value_info[:]  # Pruning would make these shapes wrong.
        model.graph = ir.from_proto(folded).graph
        domains = {"", *(node.domain for node in model.graph.all_nodes())}
        for domain in model.opset_imports.keys() - domains:
            del model.opset_imports[domain]
        return True
