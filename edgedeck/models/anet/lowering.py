"""Writes ANet as a float ONNX graph, with the layers as they are in the paper."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnx_ir as ir
from pydantic import JsonValue

from edgedeck.models.anet.architecture import KERNEL, STAGES, Architecture
from edgedeck.models.anet.model import bordered
from edgedeck.models.anet.packing import PACKED_INPUT, PackANet, head_record
from edgedeck.models.graphs import GraphBuilder, GraphPass
from edgedeck.models.lowering import Parts, Weights, WeightsLowering, fold_batch_norm
from edgedeck.runtime.engine import Feed
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.model import Photo, photo_preprocessing

_WINDOW = {"kernel_shape": [2, 2], "strides": [2, 2]}


class ANetLowering(WeightsLowering):
    name, is_portable = "anet", True

    def __init__(self, spec: ModelSpec, architecture: Any) -> None:
        self._preprocessing = photo_preprocessing(spec)
        self._architecture = Architecture.model_validate(architecture)

    def graphs(self, weights: Weights) -> Parts:
        graph, architecture = GraphBuilder(dtype=weights["head.bias"].dtype), self._architecture

        def stage(half: str, index: int, maps: ir.Value) -> ir.Value:
            name, (kernel, bias) = f"{half}{index + 1}", fold_batch_norm(weights, f"{half}.{index}")
            if name == "encoder1":  # It reads raw RGB values, so fold in the preprocessing.
                kernel = kernel[:, :: 1 if self._preprocessing.order == "RGB" else -1]
                kernel = kernel / self._preprocessing.spread
            summed = graph.layer(name, maps, kernel, bias, pads=4 * [KERNEL // 2]).outputs[0]
            (result := graph.op("Relu", summed)).name = name
            return result

        image = graph.input("image", [1, "height", "width", 3], np.uint8)
        levels = graph.cast(graph.transpose(image, 0, 3, 1, 2))
        maps, encoded, winners = graph.op("Sub", levels, float(self._preprocessing.grey)), [], []
        for index in range(STAGES):
            encoded.append(stage("encoder", index, maps))
            maps, indices = graph.node("MaxPool", encoded[-1], outputs=2, **_WINDOW).outputs
            winners.append(indices)
        for index in reversed(range(STAGES)):
            maps = stage("decoder", index, graph.op("MaxUnpool", maps, winners[index], **_WINDOW))

        head = np.split(weights["head.weight"][0], np.cumsum(architecture.head_widths)[:-1])
        channels = [*architecture.side, range(architecture.last)]
        widths, scores = [*architecture.widths, architecture.last], []
        for index, source in enumerate([*encoded, maps]):
            kernel = np.zeros((1, widths[index], 1, 1))
            kernel[0, list(channels[index]), 0, 0] = head[index]
            bias = weights["head.bias"] * (index == 0)
            layer = graph.layer(f"head{index + 1}", source, kernel, bias)
            scores.append(graph.resized(layer.outputs[0], image))
        return {"trunk": graph.model([graph.op("Sum", *scores)], rank=4)}

    def example(self) -> Photo:
        return np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)

    def feeds(self, model: ir.Model, inputs: Photo) -> Iterator[Feed]:
        is_packed = model.graph.inputs[0].name == PACKED_INPUT
        yield [bordered(inputs, self._preprocessing.grey) if is_packed else inputs[None]]

    def rewrites(self, int8: bool) -> list[GraphPass]:
        return [PackANet(self._architecture, self._preprocessing.grey)]

    def head(self, parts: Parts) -> dict[str, JsonValue]:
        return head_record(parts["trunk"], self._preprocessing).model_dump(mode="json")
