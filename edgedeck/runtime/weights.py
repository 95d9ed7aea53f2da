"""ONNX graphs whose weights lie in a safetensors file, so that a folder holds them only once."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper

Tensors = Mapping[str, NDArray[Any]]

_KEY = "safetensors"
_SMALL = 1024


def refer(tensor: onnx.TensorProto, key: str) -> None:
    """Empties an initializer in place, which then refers to the tensor of that key."""
    tensor.ClearField("raw_data")
    tensor.external_data.add(key=_KEY, value=key)


def without_weights(graph: bytes) -> tuple[bytes, Tensors]:
    """A graph without its large initializers, and those by a key that equal ones share."""
    model, weights = onnx.load_from_string(graph), {}
    for tensor in model.graph.initializer:
        if len(tensor.raw_data) > _SMALL:
            key = hashlib.sha256(tensor.raw_data).hexdigest()[:16]
            weights[key] = numpy_helper.to_array(tensor).ravel()
            refer(tensor, key)
    return model.SerializeToString(), weights


def with_weights(graph: bytes, weights: Tensors) -> bytes:
    """The whole graph again. Weights in half precision take the type that it declares."""
    model = onnx.load_from_string(graph)
    for tensor in model.graph.initializer:
        if tensor.external_data and tensor.external_data[0].key == _KEY:
            dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type)
            tensor.raw_data = np.asarray(weights[tensor.external_data.pop().value], dtype).tobytes()
    return bytes(model.SerializeToString())
