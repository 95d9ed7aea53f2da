"""A pass that lets the first convolution read a picture's bytes. It preserves the function.

The host then needn't normalize or transpose, and INT8 rounds no pixel. The picture gets a fourth
channel of 255, which fills the lanes of the integer kernels. Its weights subtract what is left of
each channel's mean, inside the picture only, so zero padding keeps its meaning.
"""

import numpy as np
import onnx_ir as ir

from edgedeck.models.general import RGBA_INPUT
from edgedeck.models.graphs import GraphBuilder, GraphPass, attribute, redirect
from edgedeck.models.layers import Layer
from edgedeck.store.spec import ImageInput

_ALPHA = 255
_MAX_ZERO_POINT = 192  # A higher one would leave the fourth channel too small a value.


class PixelInput(GraphPass):
    name = "pixel-input"

    def __init__(self, settings: ImageInput) -> None:
        self._settings = settings

    def apply(self, model: ir.Model) -> bool:
        settings, image = self._settings, model.graph.inputs[0]
        if settings.order == "grey" or settings.dtype != "float32":
            return False
        if settings.layout == "NHWC":
            first, *others = image.consumers()
            if others or tuple(attribute(first, "perm", ())) != (0, 3, 1, 2):
                return False
            image = first.outputs[0]
        readers = [node for node in image.consumers() if node.op_type != "Shape"]
        layers = [layer for node in readers if node.op_type == "Conv" and (layer := Layer.of(node))]
        if len(layers) < len(readers) or any(layer.groups > 1 for layer in layers):
            return False

        zero_point = min(settings.grey, _MAX_ZERO_POINT)
        mean, std = (255 * np.reshape(each, (3, 1, 1)) for each in (settings.mean, settings.std))
        for layer in layers:
            kernel = layer.kernel[:, :: -1 if settings.order == "BGR" else 1] / std
            offsets = (kernel * (zero_point - mean)).sum(axis=1, keepdims=True)
            layer.set(np.hstack([kernel, offsets / (_ALPHA - zero_point)]), layer.bias)
        builder = GraphBuilder(model.graph)
        pixels = builder.input(RGBA_INPUT, [1, *(settings.size or ("height", "width")), 4], "u1")
        levels = builder.cast(builder.transpose(pixels, 0, 3, 1, 2))
        redirect(image, builder.op("Sub", levels, float(zero_point)))
        model.graph.inputs[0] = model.graph.inputs.pop()
        return True
