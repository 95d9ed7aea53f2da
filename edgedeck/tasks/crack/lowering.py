"""Rewrites ANet as a graph that runtimes run fast. In float, it is the same function.

1. The head is folded and cut off: the graph ends at the maps that enter it (head.py).
2. Narrow stages run on space-to-depth grids, which fill the vector lanes (grids.py).
3. Pooling keeps no indices: it is three comparisons between blocks of channels (pooling.py).
"""

from dataclasses import dataclass, replace

import numpy as np
import onnx
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.runtime.recipe import WeightRecipe
from edgedeck.runtime.records import Ranges
from edgedeck.tasks.crack import pooling
from edgedeck.tasks.crack.activations import DECODER, ENCODER
from edgedeck.tasks.crack.geometry import GREY, INPUT_COLUMNS, INPUT_ORIGIN, SPREAD
from edgedeck.tasks.crack.grids import Grid, scatter
from edgedeck.tasks.crack.head import HeadMaps, HeadRecord
from edgedeck.tasks.crack.network import ANet
from edgedeck.tasks.crack.stage import Stage
from edgedeck.tasks.graph_builder import GraphBuilder, Value, rounded

# Each stage's cell, just large enough for 32 channels: a larger one multiplies by more zeros.
_GRIDS = (Grid.for_pooling(2), *3 * [Grid.for_pooling(1)], Grid.plain(1, 1))
_STEP = 1 / 255
_SMALLEST_RANGE = 1e-2


@dataclass(frozen=True)
class _Maps:
    """A layer's output: the network's own maps are `value` times `units`, map by map.

    In INT8 a map's unit is its range, so that each uses all 256 levels. ReLU and pooling don't
    mind, and the next kernel takes the units in.
    """

    value: Value
    grid: Grid
    units: NDArray[np.float64]


def lower(
    network: ANet, int8: tuple[Ranges, WeightRecipe] | None = None
) -> tuple[onnx.ModelProto, dict[str, JsonValue]]:
    """The graph from padded uint8 pixels to the head's maps, and the head that follows it."""
    graph = GraphBuilder(network.head.bias.detach().numpy().dtype)
    conv = _Convolutions(graph, *int8 or ({}, WeightRecipe(keep_float=ENCODER + DECODER)))
    pixels = graph.uint8_input("pixels", [1, "rows", "cells", 3 * INPUT_COLUMNS], _STEP)
    maps = _Maps(
        graph.op("Transpose", pixels, perm=[0, 3, 1, 2]),
        Grid.plain(1, INPUT_COLUMNS, INPUT_ORIGIN),
        np.full(3, 1 / (_STEP * SPREAD)),
    )

    encoded, choices = [], []
    for name, stage, grid in zip(ENCODER, network.encoder, _GRIDS, strict=True):
        encoded.append(conv(name, stage, maps, grid))
        pooled, choice = pooling.pool(graph, encoded[-1].value, grid)
        maps = _Maps(pooled, grid.pooled(), encoded[-1].units)
        choices.append(choice)
    for index, grid in reversed(list(enumerate(_GRIDS))):
        rows = pooling.in_rows(graph, maps.value, maps.grid, grid.pooled(), len(maps.units))
        maps = _Maps(pooling.unpool(graph, rows, choices[index], grid), grid, maps.units)
        maps = conv(DECODER[index], network.decoder[index], maps, grid.shifted())

    # Each output keeps the memory order that OpenVINO has it in, which spares a copy.
    outputs = [
        _side_path(graph, source, list(kept))
        for source, kept in zip(encoded, network.architecture.side, strict=True)
    ]
    outputs.append(replace(maps, value=graph.op("Transpose", maps.value, perm=[0, 2, 3, 1])))
    weights = network.head.weight[0].detach().split(network.architecture.head_widths)
    rates = network.architecture.dropout
    parts = [
        HeadMaps(
            grid=output.grid,
            channels_last=output is outputs[-1],
            weights=(weight.numpy() * output.units * (output.value.step or 1)).tolist(),
            dropout=rate,
        )
        for output, weight, rate in zip(outputs, weights, rates, strict=True)
    ]
    head = HeadRecord(parts=parts, bias=network.head.bias.item(), dropout=max(rates))
    return graph.model([output.value for output in outputs]), head.model_dump(mode="json")


def _side_path(graph: GraphBuilder, maps: _Maps, kept: list[int]) -> _Maps:
    if len(kept) == len(maps.units):
        return maps
    channels = np.add.outer(np.arange(len(maps.grid.pixels)) * len(maps.units), kept).ravel()
    chosen = graph.op("Gather", maps.value, graph.constant(channels, np.int64), axis=1)
    return _Maps(chosen, maps.grid, maps.units[kept])


class _Convolutions:
    """Adds a stage to the graph, in INT8 unless the recipe keeps it in float."""

    def __init__(self, graph: GraphBuilder, ranges: Ranges, recipe: WeightRecipe) -> None:
        self._graph, self._ranges, self._recipe = graph, ranges, recipe

    def __call__(self, name: str, stage: Stage, source: _Maps, grid: Grid) -> _Maps:
        graph, first, integer = self._graph, name == ENCODER[0], name not in self._recipe.keep_float
        kernel, bias = (tensor.numpy() for tensor in stage.fused())
        units = np.maximum(self._ranges.get(name, np.ones(len(bias))), _SMALLEST_RANGE)
        kernel = kernel * source.units[:, None, None] / units[:, None, None, None]
        bias, steps = bias / units, np.ones(len(bias))
        if integer:
            kernel, steps = rounded(kernel, bias, self._recipe.bits)
        if first:  # After rounding, so that mid-grey stays exactly neutral.
            bias = bias - GREY * _STEP * steps * kernel.sum(axis=(1, 2, 3))

        kernel, shape = scatter(kernel, source.grid, grid)
        steps, bias = (np.tile(values, len(grid.pixels)) for values in (steps, bias))
        if not integer:
            return _Maps(graph.float_conv(name, source.value, kernel, bias, **shape), grid, units)
        # OpenVINO runs a layer as integers only behind a QuantizeLinear, even on uint8 input.
        levels = graph.quantized(graph.dequantized(source.value) if first else source.value, _STEP)
        summed = graph.integer_conv(name, levels, kernel, steps, bias, **shape)
        return _Maps(graph.quantized(summed, _STEP), grid, units)  # Clips at zero: the ReLU.
