"""A pass that makes a graph compute in float32, the only type that the quantizer works on.

It preserves the function, up to the rounding of the type that it replaces.
"""

import numpy as np
import onnx_ir as ir

from edgedeck.models.graphs import GraphPass

_OTHER_FLOATS = (ir.DataType.FLOAT16, ir.DataType.BFLOAT16, ir.DataType.DOUBLE)


class WidenFloats(GraphPass):
    name = "widen-floats"

    def apply(self, model: ir.Model) -> bool:
        changed = False
        for node in model.graph.all_nodes():
            for name, attribute in list(node.attributes.items()):
                if name in ("to", "dtype") and attribute.value in _OTHER_FLOATS:
                    node.attributes[name], changed = ir.AttrInt64(name, ir.DataType.FLOAT), True
                elif getattr(attribute.value, "dtype", None) in _OTHER_FLOATS:
                    node.attributes[name] = ir.AttrTensor(name, _as_float32(attribute.value))
            for value in (*node.inputs, *node.outputs):
                if value and value.dtype in _OTHER_FLOATS:
                    value.type, changed = ir.TensorType(ir.DataType.FLOAT), True
                    if value.const_value is not None:
                        value.const_value = _as_float32(value.const_value)
        return changed


def _as_float32(tensor: ir.TensorProtocol) -> ir.TensorProtocol:
    return ir.tensor(tensor.numpy().astype(np.float32), name=tensor.name)
