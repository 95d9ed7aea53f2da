"""This module keeps ONNX weights in a safetensors file, so that graphs can share them."""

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
    """Replace an initializer's data, in place, with a reference to the tensor named `key`."""
    tensor.ClearField("raw_data")
    tensor.external_data.add(key=_KEY, value=key)


def without_weights(graph: bytes) -> tuple[bytes, Tensors]:
    """Move the large initializers out of a serialized ONNX graph.

    Returns:
        The graph with references in their place, and the flattened weights. The keys are content
        hashes, so identical weights are stored once.
    """
    model, weights = onnx.load_from_string(graph), {}
    for tensor in model.graph.initializer:
        if len(tensor.raw_data) > _SMALL:
            key = hashlib.sha256(tensor.raw_data).hexdigest()[:16]
            weights[key] = numpy_helper.to_array(tensor).ravel()
            refer(tensor, key)
    return model.SerializeToString(), weights


def with_weights(graph: bytes, weights: Tensors) -> bytes:
    """Put the referenced weights back into a serialized ONNX graph.

    Weights that are stored in half precision are cast to the type that the graph declares.
    """
    model = onnx.load_from_string(graph)
    for tensor in model.graph.initializer:
        if tensor.external_data and tensor.external_data[0].key == _KEY:
            dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type)
            tensor.raw_data = np.asarray(weights[tensor.external_data.pop().value], dtype).tobytes()
    return bytes(model.SerializeToString())
