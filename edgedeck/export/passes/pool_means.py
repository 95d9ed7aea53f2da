"""A pass that turns each mean over a map's rows and columns into a GlobalAveragePool.

It preserves the function, and lets ONNX Runtime take the mean on integers.
"""

import numpy as np
import onnx_ir as ir

from edgedeck.models.graphs import GraphPass, attribute, constant_of, input_of
from edgedeck.models.layers import layers_of


class PoolMeans(GraphPass):
    name = "pool-means"

    def apply(self, model: ir.Model) -> bool:
        changed = False
        for layer in layers_of(model):
            node = layer.input.producer()
            if not node or node.op_type != "ReduceMean" or layer.kernel.ndim != 4:
                continue
            axes = attribute(node, "axes", constant_of(input_of(node, 1)))
            if axes is not None and sorted(np.mod(axes, 4)) == [2, 3]:
                node.op_type, changed = "GlobalAveragePool", True
                node.resize_inputs(1)
                node.attributes.clear()
        return changed
