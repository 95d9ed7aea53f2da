"""This module inspects a model in OpenVINO's IR format for export and the gate."""

from typing import Any

import numpy as np

from edgedeck.runtime.engine import read_openvino_model
from edgedeck.store.spec import Tensor

Operations = dict[str, tuple[str, list[str]]]
"""For each non-constant tensor, the operator that produces it and the names of its inputs."""

_ONNX_NAMES = {
    "Convert": "Cast", "Clamp": "Clip", "Multiply": "Mul", "Divide": "Div", "Subtract": "Sub",
    "Interpolate": "Resize", "SoftMax": "Softmax", "HSigmoid": "HardSigmoid", "Result": "Identity",
    "StridedSlice": "Slice", "Maximum": "Max", "Minimum": "Min", "TopK": "ArgMax",
}  # fmt: skip


def read_ir(graph: bytes, weights: bytes) -> tuple[list[Tensor], list[Tensor], Operations, int]:
    """Read the structure of an OpenVINO IR model.

    Args:
        graph: The content of the XML file.
        weights: The content of the weights file.

    Returns:
        The inputs, the outputs, the operations and the largest magnitude of any quantized weight,
        which is 0 if there is none. A dynamic dimension is given as 0. The operators that matter to
        export have their ONNX names.
    """
    model, operations, largest = read_openvino_model(graph, weights), Operations(), 0
    inputs, outputs = list(map(_tensor, model.inputs)), list(map(_tensor, model.outputs))
    names = {
        port.get_node().name: tensor.name
        for port, tensor in zip(model.outputs, outputs, strict=True)
    }
    for node in model.get_ordered_ops():
        kind, sources = node.get_type_name(), [v.get_node().name for v in node.input_values()]
        if kind != "Constant":
            operations[names.get(node.name, node.name)] = _ONNX_NAMES.get(kind, kind), sources
        elif node.get_element_type().get_type_name() == "i8" and len(node.shape) > 1:
            largest = max(largest, int(np.abs(node.data.astype(np.int16)).max()))
        # This node quantizes float weights.
        if kind == "FakeQuantize" and sources[0] not in operations:
            largest = max(largest, node.get_attributes()["levels"] // 2)
    return inputs, outputs, operations, largest


def _tensor(port: Any) -> Tensor:
    shape = [side.get_length() if side.is_static else 0 for side in port.get_partial_shape()]
    dtype = str(port.get_element_type().to_dtype())
    return Tensor(name=min(port.get_names(), default="tensor"), shape=shape, dtype=dtype)
