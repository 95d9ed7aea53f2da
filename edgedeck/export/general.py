"""The general export: a segmentation network's float ONNX graph, through the graph passes."""

from collections.abc import Iterable, Iterator

import numpy as np
import onnx

from edgedeck.export.dropout import split_at_masks, with_masks
from edgedeck.export.quantize import quantize, with_peaks
from edgedeck.models.general import GeneralHead
from edgedeck.models.lowering import Lowered, Peaks, Quantization, open_probe
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.model import Photo, normalize, photo_settings


class GeneralLowering:
    """Names the convolutions conv1, conv2 and so on. From the last one, the graph stays float."""

    name = "general"

    def __init__(self, spec: ModelSpec, model: onnx.ModelProto) -> None:
        self._preprocessing = photo_settings(spec)[0]
        self._model, self._dropout = with_masks(model)
        nodes = list(self._model.graph.node)
        convolutions = [node for node in nodes if node.op_type == "Conv"]
        for number, node in enumerate(convolutions, start=1):
            node.name = f"conv{number}"
        self.layers = [node.name for node in convolutions[:-1]]
        self._in_float = [node.name for node in nodes[nodes.index(convolutions[-1]) :]]

    def lower(self, int8: Quantization | None = None) -> Lowered:
        parts = split_at_masks(self._model)
        if int8:
            in_float = self._in_float + int8.recipe.keep_float
            parts = {name: quantize(part, int8, in_float) for name, part in parts.items()}
        return Lowered(parts, GeneralHead(dropout=self._dropout).model_dump(mode="json"))

    def peaks(self, inputs: Iterable[Photo]) -> Iterator[Peaks]:
        """The peaks with no dropout, and with the gain that dropout gives the channels it keeps."""
        graph, names = with_peaks(self._model)
        probe = open_probe(graph)
        plain = [np.ones((1, layer.channels, 1, 1), np.float32) for layer in self._dropout]
        kept = [mask / (1 - layer.rate) for mask, layer in zip(plain, self._dropout, strict=True)]
        for tile in inputs:
            image = np.ascontiguousarray(normalize(tile[None], self._preprocessing))
            runs = [np.reshape(probe.run(image, *masks), (-1, 1, 2)) for masks in (plain, kept)]
            yield dict(zip(names, np.max(np.multiply(runs, [-1, 1]), axis=0).clip(0), strict=True))
