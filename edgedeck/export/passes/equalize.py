"""A pass that scales each channel so that it uses most of its tensor's 256 levels.

It preserves the function: the layer that makes a channel divides by the scale, and those that read
it multiply by it. After an activation that doesn't commute with a scale, such as SiLU, a product
with a constant does the dividing. OpenVINO fuses that product into the quantization.
"""

from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.channels import ChannelGraph
from edgedeck.export.placement import INTEGER_JOINS
from edgedeck.export.probing import Samples
from edgedeck.models.graphs import (
    QUANTIZABLE,
    RANGE,
    GraphBuilder,
    GraphPass,
    constant_of,
    name_of,
    redirect,
)
from edgedeck.models.layers import Layer, layers_of

_STRENGTH = 0.85
"""The exponent on the scales. Below 1, weak channels keep headroom for inputs that excite them more
than the calibration data did."""
_MIN_SCALE = 1 / 256
_NEGATIVE_SHARES = np.geomspace(0.005, 0.9, 24)[:, None]


class Equalize(GraphPass):
    name = "equalize"

    def __init__(self, samples: Samples, quantizes_outputs: bool) -> None:
        self._samples, self._quantizes_outputs = samples, quantizes_outputs

    def apply(self, model: ir.Model) -> bool:
        shapes = self._samples.shapes(model)
        channels = ChannelGraph(model, shapes, scaling=True)
        for value in self._unscalable_inputs(model, channels):
            redirect(value, product := GraphBuilder(model.graph).op("Mul", value, 1.0))
            product.meta[RANGE] = value.meta.pop(RANGE)
            shapes[name_of(product)] = shapes[name_of(value)]
        model.graph.sort()
        channels = ChannelGraph(model, shapes, scaling=True)

        ranged = {
            name_of(value): value
            for node in model.graph
            for value in node.outputs
            if value.name in channels.units and RANGE in value.meta
        }
        scales = np.zeros(channels.count)
        for name, value in ranged.items():
            np.maximum.at(scales, channels.units[name], _share_of_levels(value.meta[RANGE]))
        # Without data the gate can't run, so a stored run gets the plain scales of its ranges.
        scales = np.where(scales > 0, scales ** (_STRENGTH if self._samples.inputs else 1), 1)
        scales[0] = 1
        for name, value in ranged.items():
            if value.meta[RANGE].shape[1] > 1:
                value.meta[RANGE] = value.meta[RANGE] / scales[channels.units[name]]
        _scale_weights(model, channels, {k: scales[ids] for k, ids in channels.units.items()})
        return bool((scales != 1).any())

    def _unscalable_inputs(self, model: ir.Model, channels: ChannelGraph) -> list[ir.Value]:
        """Return the tensors that only quantizable layers read, and that no layer can scale."""
        inputs = []
        for value in dict.fromkeys(layer.input for layer in layers_of(model)):
            producer, readers = value.producer(), value.consumers()
            if (
                np.shape(value.meta.get(RANGE, ()))[1:] > (1,)
                and not np.any(channels.units.get(name_of(value), 0))
                and all(node.meta.get(QUANTIZABLE) and Layer.of(node) for node in readers)
                and producer
                and not (self._quantizes_outputs and producer.op_type in INTEGER_JOINS)
            ):
                inputs.append(value)
        return inputs


def _share_of_levels(extremes: NDArray[Any]) -> NDArray[Any]:
    """Return the share of the tensor's levels that each channel uses, at the best zero point."""
    below, above = np.maximum(extremes * [[-1], [1]], 0)
    needs = above[None]
    if below.any():
        needs = np.maximum(below / _NEGATIVE_SHARES, above / (1 - _NEGATIVE_SHARES))
    needs = np.maximum(needs, _MIN_SCALE * needs.max(axis=1, keepdims=True) + 1e-30)
    best = needs[np.log(needs).sum(axis=1).argmin()]
    return np.asarray(best / best.max())


def _scale_weights(
    model: ir.Model, channels: ChannelGraph, scales: dict[str, NDArray[Any]]
) -> None:
    builder, layers = GraphBuilder(model.graph), layers_of(model)
    biases = {layer.output.producer() for layer in layers}
    for node in list(model.graph):
        result = name_of(node.outputs[0])
        if node in biases or result not in scales or node.op_type not in ("Add", "Sub", "Mul"):
            continue
        for index, values in enumerate(map(constant_of, node.inputs)):
            if values is not None and (node.op_type != "Mul" or index == 1):
                before = scales.get(name_of(node.inputs[0]), 1) if node.op_type == "Mul" else 1
                factor = channels.broadcast(before / scales[result], result)
                node.replace_input_with(index, builder.constant(values * factor))
    for layer in layers:
        kernel, outputs = layer.kernel, scales[name_of(layer.output)]
        factors = 1 / outputs[:, None]
        if layer.node.name in channels.readers:
            inputs = scales[name_of(layer.input)].reshape(layer.groups, -1)
            factors = factors * inputs.repeat(len(kernel) // layer.groups, axis=0)
        if (factors != 1).any():
            factors = factors.astype(kernel.dtype).reshape(*factors.shape, *[1] * (kernel.ndim - 2))
            layer.set(kernel * factors, layer.bias / outputs)
