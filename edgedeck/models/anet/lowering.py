"""Rewrites ANet as a graph that runtimes run fast. In float, it is the same function.

1. The head is folded: the graph ends at each stage's maps, or at their weighted sum (head.py).
2. Narrow stages run on space-to-depth grids, which fill the vector lanes (grids.py).
3. Pooling is three comparisons between blocks of channels: indices would need slow kernels.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.models.anet.architecture import INPUT_COLUMNS, INPUT_ORIGIN, STAGES, Architecture
from edgedeck.models.anet.grids import Grid, scatter
from edgedeck.models.anet.head import HeadInput, HeadRecord, cell_weights, unpack
from edgedeck.models.anet.model import bordered
from edgedeck.models.graph_builder import UNIT_SCALE, GraphBuilder, Value, quantize_kernel, rescale
from edgedeck.models.lowering import Lowered, Peaks, Quantization, Weights, fold_batch_norm
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.model import Photo, photo_preprocessing

# Each stage's cell, just large enough for 32 channels: a larger one multiplies by more zeros.
_GRIDS = (Grid.for_pooling(2), *3 * [Grid.for_pooling(1)], Grid.plain(1, 1))
_HALVES = ("encoder", "decoder")
_SUMS = [f"head{number}" for number in range(1, STAGES + 2)]


@dataclass(frozen=True)
class _Activation:
    """A layer's output: the network's own is `value` times `ranges`, channel by channel."""

    value: Value
    grid: Grid
    ranges: NDArray[np.float64]


class ANetLowering:
    name = "anet"

    def __init__(self, spec: ModelSpec, architecture: Any, weights: Weights) -> None:
        self._preprocessing, self._weights = photo_preprocessing(spec), weights
        self.layers = [f"{half}{n + 1}" for half in _HALVES for n in range(STAGES)]
        self._architecture = Architecture.model_validate(architecture)

    def lower(self, int8: Quantization | None = None) -> Lowered:
        """The graph from bordered uint8 pixels to the head's inputs, and the head."""
        graph, encoded, decoded = self._trunk(int8)
        architecture, last = self._architecture, decoded[0]
        maps = [*map(partial(_side_path, graph), encoded, architecture.side), last]
        ends = np.cumsum(architecture.head_widths)[:-1]
        weights = np.split(self._weights["head.weight"][0], ends)
        bits = int8.recipe.bits if int8 else 0
        outputs, parts, biases = zip(
            *map(partial(_head_input, graph, bits), _SUMS, maps, weights, architecture.dropout),
            strict=True,
        )
        head = HeadRecord(
            parts=list(parts),
            bias=self._weights["head.bias"].item() + sum(biases),
            dropout=max(architecture.dropout),
            preprocessing=self._preprocessing,
        )
        trunk = graph.model(list(outputs))
        return Lowered({"trunk": trunk}, head.model_dump(mode="json"))

    def peaks(self, inputs: Iterable[Photo]) -> Iterator[Peaks]:
        graph, encoded, decoded = self._trunk(None)
        probe = graph.probe([each.value for each in encoded + decoded])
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
            encoded.append(self._stage(graph, int8, index, source))
            pooled, choice = _pool(graph, encoded[-1].value, grid)
            source = _Activation(pooled, grid.pooled(), encoded[-1].ranges)
            choices.append(choice)
        for index, grid in reversed(list(enumerate(_GRIDS))):
            rows = _in_rows(graph, source.value, source.grid, grid.pooled(), len(source.ranges))
            source = _Activation(_unpool(graph, rows, choices[index], grid), grid, source.ranges)
            source = self._stage(graph, int8, STAGES + index, source)
            decoded.insert(0, source)
        return graph, encoded, decoded

    def _stage(
        self, graph: GraphBuilder, int8: Quantization | None, layer: int, source: _Activation
    ) -> _Activation:
        """Adds a stage to the graph, in INT8 unless the recipe keeps it in float."""
        name, (is_decoder, index) = self.layers[layer], divmod(layer, STAGES)
        grid = _GRIDS[index].shifted() if is_decoder else _GRIDS[index]
        kernel, bias = fold_batch_norm(self._weights, f"{_HALVES[is_decoder]}.{index}")
        first, scales = layer == 0, np.ones(len(bias))
        if first and self._preprocessing.order == "BGR":
            kernel = kernel[:, ::-1]
        ranges = int8.ranges[name] if int8 else scales
        kernel, bias, ranges = rescale(kernel, bias, source.ranges, ranges)
        integer = int8 and name not in int8.recipe.keep_float
        if int8 and integer:
            kernel, scales = quantize_kernel(kernel, bias, int8.recipe.bits)
        if first:  # After rounding, so that mid-grey stays exactly neutral.
            grey = self._preprocessing.grey * UNIT_SCALE
            bias = bias - grey * scales * kernel.sum(axis=(1, 2, 3))

        kernel, shape = scatter(kernel, source.grid, grid)
        scales, bias = (np.tile(values, len(grid.pixels)) for values in (scales, bias))
        if not integer:
            summed = graph.float_conv(name, source.value, kernel, bias, **shape)
            return _Activation(graph.op("Relu", summed), grid, ranges)
        # OpenVINO runs a layer as integers only behind a QuantizeLinear, even on uint8 input.
        value = graph.dequantized(source.value) if first else source.value
        value = graph.quantized(value, UNIT_SCALE)
        summed = graph.integer_conv(name, value, kernel, scales, bias, **shape)
        return _Activation(graph.quantized(summed, UNIT_SCALE), grid, ranges)  # Its clip is ReLU.


def _head_input(
    graph: GraphBuilder,
    bits: int,
    name: str,
    maps: _Activation,
    weights: NDArray[Any],
    dropout: float,
) -> tuple[Value, HeadInput, float]:
    """A graph output, and its part of the head's weights and bias.

    Maps that no pass drops are weighed in the graph, to one value a pixel.
    """
    grid, value, weights = maps.grid, maps.value, weights * maps.ranges
    if dropout:
        weights = (weights * (value.scale or 1)).tolist()
        return value, HeadInput(grid=grid, channels_last=False, weights=weights, dropout=dropout), 0
    kernel = cell_weights(grid, weights).T[:, :, None, None]
    if value.scale:  # The levels span all that the sum can be, so none clips.
        below, step = -weights.clip(max=0).sum(), max(np.abs(weights).sum(), 1e-6) / 255
        bias = np.full(len(kernel), below)
        integers, scales = quantize_kernel(kernel, bias, bits)
        value = graph.quantized(graph.integer_conv(name, value, integers, scales, bias), step)
    else:
        below, step = 0, 1
        value = graph.float_conv(name, value, kernel, np.zeros(len(kernel)))
    grid = Grid.plain(grid.rows, grid.columns, grid.origin)
    part = HeadInput(grid=grid, channels_last=True, weights=[step], dropout=0)
    return graph.op("Transpose", value, perm=[0, 2, 3, 1]), part, -below


def _side_path(graph: GraphBuilder, stage: _Activation, kept: tuple[int, ...]) -> _Activation:
    if len(kept) == len(stage.ranges):
        return stage
    channels = np.add.outer(np.arange(len(stage.grid.pixels)) * len(stage.ranges), kept).ravel()
    chosen = graph.op("Gather", stage.value, graph.integers(*channels), axis=1)
    return _Activation(chosen, stage.grid, stage.ranges[list(kept)])


def _pool(graph: GraphBuilder, maps: Value, grid: Grid) -> tuple[Value, list[Value]]:
    """The 2 x 2 maximum, on `grid.pooled()`, and the three choices that say which element won."""
    if grid.rows == 1:
        maps = graph.op("SpaceToDepth", maps, blocksize=2)
    first, second, third, fourth = graph.split(maps, 4)
    upper, lower = graph.op("Max", first, second), graph.op("Max", third, fourth)
    # "Or equal": a tie goes to the earlier element, as in PyTorch. After ReLU, ties are common.
    pairs = ((upper, lower), (first, second), (third, fourth))
    return graph.op("Max", upper, lower), [graph.op("GreaterOrEqual", *pair) for pair in pairs]


def _unpool(graph: GraphBuilder, maps: Value, choices: list[Value], grid: Grid) -> Value:
    """Back onto `grid`: each value goes where its window's winner was, and the rest are zero."""

    def route(value: Value, choice: Value) -> tuple[Value, Value]:
        # Arithmetic, because ONNX Runtime's Where takes many times as long.
        taken = graph.op("Mul", value, graph.op("Cast", choice, to=graph.element_type(value)))
        return taken, graph.op("Sub", value, taken)

    upper, lower = route(maps, choices[0])
    maps = graph.op("Concat", *route(upper, choices[1]), *route(lower, choices[2]), axis=1)
    return graph.op("DepthToSpace", maps, blocksize=2) if grid.rows == 1 else maps


def _in_rows(graph: GraphBuilder, maps: Value, source: Grid, target: Grid, count: int) -> Value:
    """Moves `count` maps from a shifted grid to the one-row cells that unpooling takes."""
    if source.rows == 1:
        return maps
    if target.columns == 1:
        maps = graph.op("DepthToSpace", maps, blocksize=2)
    else:
        maps = graph.reshape(maps, 2, -1, 0, 0)
        maps = graph.op("Transpose", maps, perm=[1, 2, 0, 3])
        maps = graph.reshape(maps, 1, target.columns * count, -1, 0)
    return graph.op("Slice", maps, *map(graph.integers, (1, -1, 2)))  # The shift's spare rows.
