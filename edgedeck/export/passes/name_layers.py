"""A pass that finds the nodes that can be quantized, and names them conv1, linear1 and so on.

It preserves the function. A recipe's `keep_float` uses these names.
"""

from collections import Counter

import numpy as np
import onnx_ir as ir

from edgedeck.export.probing import Samples
from edgedeck.models.graphs import QUANTIZABLE, GraphPass, name_of
from edgedeck.models.layers import Layer, layers_of

_KINDS = {"Conv": "conv", "Gemm": "linear", "MatMul": "linear"}


class NameLayers(GraphPass):
    name = "name-layers"

    def __init__(self, samples: Samples) -> None:
        self._samples = samples

    def apply(self, model: ir.Model) -> bool:
        tensors, counts = self._samples.shapes(model).items(), Counter[str]()
        floats = {k for k, each in tensors if each.dtype == np.float32 and each.ndim > 1}
        for index, node in enumerate(model.graph):
            node.name, kind = f"{node.op_type}_{index}", _KINDS.get(node.op_type)
            if not kind or name_of(node.inputs[0]) not in floats:
                continue
            if node.op_type == "MatMul" and name_of(node.inputs[1]) in floats:
                kind = "attention"
            elif not Layer.of(node):
                continue
            counts[kind] += 1
            node.name, node.meta[QUANTIZABLE] = f"{kind}{counts[kind]}", True
        for layer in (layer for layer in layers_of(model) if layer.node.op_type == "MatMul"):
            layer.set(layer.kernel, layer.bias)  # Its bias is a node, which later passes rely on.
        return True


def layer_names(model: ir.Model) -> list[str]:
    return [name_of(node) for node in model.graph if QUANTIZABLE in node.meta]
