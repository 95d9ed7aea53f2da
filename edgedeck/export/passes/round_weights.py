"""A pass that rounds each layer's weights to a few bits. The gate judges it.

Without data, each weight goes to its nearest level. With data, each layer is first refitted to
give the float graph's outputs from its quantized inputs. The error of rounding each weight is then
fed back to those not yet rounded, as in GPTQ, and the bias removes the shift that is left.
"""

from typing import Any, Final

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.export.passes.write_qdq import STEPS, WriteQdq
from edgedeck.export.placement import levels_of
from edgedeck.export.probing import Samples, Walker
from edgedeck.export.regression import Rows, refit_layers
from edgedeck.models.graphs import FIXED_ZEROS, QUANTIZABLE, GraphPass
from edgedeck.models.layers import Layer, layers_of

Array = NDArray[Any]

_DAMPING: Final = 0.1
_BLOCK = 64
_MAX_BIAS_LEVEL = 2**29  # This leaves room in 32 bits for the products, and for a finer input.


class RoundWeights(GraphPass):
    name = "round-weights"

    def __init__(self, samples: Samples, bits: int) -> None:
        self._samples, self._top = samples, 2 ** (bits - 1) - 1

    def apply(self, model: ir.Model) -> bool:
        layers = [
            layer
            for layer in layers_of(model)
            if layer.node.meta.get(QUANTIZABLE) and levels_of(layer.input)
        ]
        if not (self._samples.inputs and layers):
            for layer in layers:
                self._round(layer, None)
            return bool(layers)
        original = Walker(model.clone(), self._samples)
        changed = Walker(model, self._samples, WriteQdq(keeps_integer_outputs=False))
        refit_layers(layers, self._round, changed, original, distort=_quantized)
        return True

    def _round(self, layer: Layer, rows: Rows | None) -> None:
        kernel, factors, levels = layer.kernel, None, levels_of(layer.input)
        assert levels
        if rows and not layer.node.meta.get(FIXED_ZEROS):
            kernel = rows.fit(kernel, factors := rows.cholesky(_DAMPING))
        filters = kernel.reshape(len(kernel), -1)
        # A nearly dead filter needs a step coarse enough for its bias to fit in 32 bits.
        bias = rows.bias_for(kernel) if rows else layer.bias
        floor = np.abs(bias) / (levels.scale * _MAX_BIAS_LEVEL) + 1e-20
        steps = np.maximum(np.abs(filters).max(axis=1) / self._top, floor).astype(np.float32)
        scaled = filters / steps[:, None]
        rounded = scaled.round() if factors is None else _with_feedback(scaled, factors, self._top)
        kernel = (rounded * steps[:, None]).reshape(kernel.shape)
        layer.set(kernel, rows.bias_for(kernel) if rows else bias)
        layer.node.meta[STEPS] = steps


def _quantized(layer: Layer, inputs: Array) -> Array:
    levels = levels_of(layer.input)
    assert levels
    limits, zero_point = np.iinfo(levels.zero_point.dtype), int(levels.zero_point)
    inputs /= levels.scale
    inputs.round(out=inputs).clip(limits.min - zero_point, limits.max - zero_point, out=inputs)
    inputs *= levels.scale
    return inputs


def _with_feedback(scaled: Array, factors: Array, top: int) -> Array:
    """Round filters (outputs, weights) so that the error in their outputs is small.

    That error is |factor.T @ error|. Its entry for each weight depends only on that weight's error
    and on those of later weights, so they are rounded from last to first, each to cancel the rest.
    """
    groups, size, _ = factors.shape
    weights = np.ascontiguousarray(scaled.reshape(groups, -1, size).mT, np.float32)
    feedback = (factors / np.einsum("gii->gi", factors)[:, None]).mT
    rounded, errors = np.empty_like(weights), np.zeros_like(weights)
    for block in reversed(list(chunks(size, _BLOCK))):
        later = slice(block.stop, None)
        wanted = weights[:, block] + feedback[:, block, later] @ errors[:, later]
        for index in reversed(range(block.start, block.stop)):
            near = slice(index + 1, block.stop)
            nudge = (feedback[:, index, None, near] @ errors[:, near])[:, 0]
            rounded[:, index] = (wanted[:, index - block.start] + nudge).round().clip(-top, top)
            errors[:, index] = weights[:, index] - rounded[:, index]
    return rounded.mT.reshape(scaled.shape)
