"""Rewrites ANet as a graph that runtimes run fast. In float, it is the same function.

1. The head is folded and cut off: the graph ends at the maps that enter it (head.py).
2. Narrow stages run on space-to-depth grids, which fill the vector lanes (grids.py).
3. Pooling keeps no indices: it is three comparisons between blocks of channels (pooling.py).
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.models.anet import pooling
from edgedeck.models.anet.architecture import INPUT_COLUMNS, INPUT_ORIGIN, STAGES, Architecture
from edgedeck.models.anet.grids import Grid, scatter
from edgedeck.models.anet.head import HeadInput, HeadRecord, unpack
from edgedeck.models.anet.model import bordered
from edgedeck.models.graph_builder import (
    SMALLEST_RANGE,
    UNIT_SCALE,
    GraphBuilder,
    Value,
    quantize_kernel,
)
from edgedeck.models.lowering import (
    Lowered,
    Peaks,
    Quantization,
    Weights,
    fold_batch_norm,
    open_probe,
)
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.model import Photo, photo_settings

# Each stage's cell, just large enough for 32 channels: a larger one multiplies by more zeros.
_GRIDS = (Grid.for_pooling(2), *3 * [Grid.for_pooling(1)], Grid.plain(1, 1))


@dataclass(frozen=True)
class _Activation:
    """A layer's output: the network's own is `value` times `ranges`, channel by channel.

    In INT8 each channel so uses all 256 levels. ReLU and pooling don't mind, and the next kernel
    takes the ranges in.
    """

    value: Value
    grid: Grid
    ranges: NDArray[np.float64]


class ANetLowering:
    name = "anet"

    def __init__(self, spec: ModelSpec, architecture: Any, weights: Weights) -> None:
        self._preprocessing, self._weights = photo_settings(spec)[0], weights
        self.layers = [f"{half}{n + 1}" for half in ("encoder", "decoder") for n in range(STAGES)]
        self._architecture = Architecture.model_validate(architecture)

    def lower(self, int8: Quantization | None = None) -> Lowered:
        """The graph from bordered uint8 pixels to the head's inputs, and the head."""
        graph, encoded, decoded = self._trunk(int8)
        architecture, last = self._architecture, decoded[0]
        # Each output keeps the memory order that OpenVINO has it in, which spares a copy.
        outputs = [
            _side_path(graph, *each) for each in zip(encoded, architecture.side, strict=True)
        ]
        outputs.append(replace(last, value=graph.op("Transpose", last.value, perm=[0, 2, 3, 1])))
        weights = np.split(
            self._weights["head.weight"][0], np.cumsum(architecture.head_widths)[:-1]
        )
        parts = [
            HeadInput(
                grid=output.grid,
                channels_last=output is outputs[-1],
                weights=(weight * output.ranges * (output.value.scale or 1)).tolist(),
                dropout=rate,
            )
            for output, weight, rate in zip(outputs, weights, architecture.dropout, strict=True)
        ]
        head = HeadRecord(
            parts=parts,
            bias=self._weights["head.bias"].item(),
            dropout=max(architecture.dropout),
            preprocessing=self._preprocessing,
        )
        trunk = graph.model([output.value for output in outputs])
        return Lowered({"trunk": trunk}, head.model_dump(mode="json"))

    def peaks(self, inputs: Iterable[Photo]) -> Iterator[Peaks]:
        graph, encoded, decoded = self._trunk(None)
        probe = open_probe(graph.model([each.value for each in encoded + decoded]))
        for tile in inputs:
            outputs = probe.run(bordered(tile, self._preprocessing.grey))
            yield {
                name: unpack(output[0], layer.grid).max(axis=(1, 2))[None]
                for name, output, layer in zip(self.layers, outputs, encoded + decoded, strict=True)
            }

    def _trunk(
        self, int8: Quantization | None
    ) -> tuple[GraphBuilder, list[_Activation], list[_Activation]]:
        """The graph so far, and the outputs of the encoder's stages and of the decoder's."""
        graph = GraphBuilder(self._weights["head.bias"].dtype)
        pixels = graph.uint8_input("pixels", [1, "rows", "cells", 3 * INPUT_COLUMNS], UNIT_SCALE)
        source = _Activation(
            graph.op("Transpose", pixels, perm=[0, 3, 1, 2]),
            Grid.plain(1, INPUT_COLUMNS, INPUT_ORIGIN),
            np.full(3, 1 / (UNIT_SCALE * self._preprocessing.spread)),
        )
        encoded, decoded, choices = [], list[_Activation](), []
        for index, grid in enumerate(_GRIDS):
            encoded.append(self._stage(graph, int8, "encoder", index, source, grid))
            pooled, choice = pooling.pool(graph, encoded[-1].value, grid)
            source = _Activation(pooled, grid.pooled(), encoded[-1].ranges)
            choices.append(choice)
        for index, grid in reversed(list(enumerate(_GRIDS))):
            rows = pooling.in_rows(
                graph, source.value, source.grid, grid.pooled(), len(source.ranges)
            )
            source = _Activation(
                pooling.unpool(graph, rows, choices[index], grid), grid, source.ranges
            )
            source = self._stage(graph, int8, "decoder", index, source, grid.shifted())
            decoded.insert(0, source)
        return graph, encoded, decoded

    def _stage(
        self,
        graph: GraphBuilder,
        int8: Quantization | None,
        half: str,
        index: int,
        source: _Activation,
        grid: Grid,
    ) -> _Activation:
        """Adds a stage to the graph, in INT8 unless the recipe keeps it in float."""
        name, (kernel, bias) = (
            f"{half}{index + 1}",
            fold_batch_norm(self._weights, f"{half}.{index}"),
        )
        first, scales = name == self.layers[0], np.ones(len(bias))
        if first and self._preprocessing.order == "BGR":
            kernel = kernel[:, ::-1]
        ranges = np.maximum(int8.ranges[name], SMALLEST_RANGE) if int8 else scales
        kernel = kernel * source.ranges[:, None, None] / ranges[:, None, None, None]
        bias, integer = bias / ranges, int8 and name not in int8.recipe.keep_float
        if int8 and integer:
            kernel, scales = quantize_kernel(kernel, bias, int8.recipe.bits)
        if first:  # After rounding, so that mid-grey stays exactly neutral.
            bias = bias - self._preprocessing.grey * UNIT_SCALE * scales * kernel.sum(
                axis=(1, 2, 3)
            )

        kernel, shape = scatter(kernel, source.grid, grid)
        scales, bias = (np.tile(values, len(grid.pixels)) for values in (scales, bias))
        if not integer:
            summed = graph.float_conv(name, source.value, kernel, bias, **shape)
            return _Activation(graph.op("Relu", summed), grid, ranges)
        # OpenVINO runs a layer as integers only behind a QuantizeLinear, even on uint8 input.
        value = graph.quantized(
            graph.dequantized(source.value) if first else source.value, UNIT_SCALE
        )
        summed = graph.integer_conv(name, value, kernel, scales, bias, **shape)
        return _Activation(
            graph.quantized(summed, UNIT_SCALE), grid, ranges
        )  # Clips at 0: the ReLU.


def _side_path(graph: GraphBuilder, stage: _Activation, kept: tuple[int, ...]) -> _Activation:
    if len(kept) == len(stage.ranges):
        return stage
    channels = np.add.outer(np.arange(len(stage.grid.pixels)) * len(stage.ranges), kept).ravel()
    chosen = graph.op("Gather", stage.value, graph.integers(*channels), axis=1)
    return _Activation(chosen, stage.grid, stage.ranges[list(kept)])
