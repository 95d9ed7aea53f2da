"""A pass that puts an identity layer before each dropout of a feature vector. It is exact.

Pruning must leave a dropout's channels alone: if one stood in for many, dropping it would inflate
the model's uncertainty. With this layer the channels before it can go, since it is then refitted to
restore all of the features from those that are left. For a vector that costs almost nothing.
"""

import numpy as np
import onnx_ir as ir

from edgedeck.export.passes.dropout import is_dropped
from edgedeck.export.probing import Samples
from edgedeck.models.graphs import GraphBuilder, GraphPass, name_of

_MAX_FEATURES = 4096


class RestoreFeatures(GraphPass):
    name = "restore-features"

    def __init__(self, samples: Samples) -> None:
        self._samples = samples

    def apply(self, model: ir.Model) -> bool:
        builder, shapes, changed = GraphBuilder(model.graph), self._samples.shapes(model), False
        for node in [node for node in model.graph if is_dropped(node.outputs[0])]:
            shape = shapes[name_of(node.outputs[0])].shape
            if shape[2:] in ((), (1, 1)) and shape[1] <= _MAX_FEATURES:
                identity = np.eye(shape[1]).reshape(shape[1], *shape[1:])
                kind = "Conv" if shape[2:] else "Gemm"
                node.replace_input_with(0, builder.op(kind, node.inputs[0], identity))
                changed = True
        return changed
