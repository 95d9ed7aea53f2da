"""A pass that deletes silenced channels, with their filters and the weights that read them.

This is feature silencing for any graph. What is constant in a deleted channel goes into the next
bias, so deleting a wholly constant channel preserves the function. The gate judges the rest.
"""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.channels import ChannelGraph
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import channel_extremes
from edgedeck.models.graphs import GraphPass, name_of
from edgedeck.models.layers import Layer, layers_of
from edgedeck.runtime.engine import Feed

Responses = Mapping[str, NDArray[Any]]
"""For each tensor that a layer reads, the lowest and highest value of each channel."""


class Silence(GraphPass):
    name = "silence"

    def __init__(
        self, samples: Samples, responses: Responses | None = None, threshold: float = 0
    ) -> None:
        """Delete the channels that vary by at most `threshold` times their tensor's peak.

        Without `responses`, a channel is deleted only if its filter is all zeros, since then no
        input can activate it.
        """
        self._samples, self._responses, self._threshold = samples, responses, threshold

    def apply(self, model: ir.Model) -> bool:
        if not (example := self._samples.example(model)):
            return False
        channels, layers = ChannelGraph(model, self._samples.shapes(model)), layers_of(model)
        readers = [layer for layer in layers if layer.node.name in channels.readers]
        responses = self._responses or measure_responses(model, [example])
        kept = np.arange(channels.count) == 0
        for layer in layers if self._responses is None else ():
            is_live = layer.kernel.reshape(len(layer.kernel), -1).any(axis=1)
            kept[channels.units[name_of(layer.output)][is_live]] = True
        for layer in readers:
            low, high = responses[name_of(layer.input)]
            peak = np.maximum(-low, high)
            # With zero padding, a constant can't move into the bias, so only zeros are silent.
            is_silent = (peak if _pads(layer) else high - low) <= self._threshold * peak.max()
            kept[channels.units[name_of(layer.input)][~is_silent]] = True
        for units in channels.units.values():
            kept[units[0]] |= not kept[units].any()
        if kept.all():
            return False
        for layer in (layer for layer in readers if not _pads(layer)):
            name, kernel = name_of(layer.input), layer.kernel
            constants = responses[name].mean(axis=0) * ~kept[channels.units[name]]
            sums = kernel.reshape(layer.groups, -1, kernel.shape[1], kernel[0, 0].size).sum(axis=3)
            layer.set(kernel, layer.bias + (sums @ constants.reshape(layer.groups, -1, 1)).ravel())
        channels.delete(model, kept)
        return True


def measure_responses(model: ir.Model, feeds: Iterable[Feed]) -> Responses:
    axes = {name_of(layer.input): layer.channel_axis for layer in layers_of(model)}
    return channel_extremes(model, axes, feeds)


def _pads(layer: Layer) -> bool:
    return layer.is_padded or layer.node.op_type == "ConvTranspose"
