"""A pass that rewrites ANet's graph so that runtimes run it fast. It preserves the function.

1. The head is folded: the graph outputs each stage's features or their weighted sum (head.py).
2. Narrow stages run on space-to-depth grids, which fill the SIMD lanes (grids.py).
3. Pooling is three comparisons between blocks of channels: indices would need slow kernels.
"""

from typing import Any, Final, NamedTuple

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.models.anet.architecture import INPUT_COLUMNS, INPUT_ORIGIN, Architecture
from edgedeck.models.anet.grids import Grid, scatter
from edgedeck.models.anet.head import HeadInput, HeadRecord, cell_weights
from edgedeck.models.graphs import (
    FIXED_ZEROS,
    INTEGER_OUTPUT,
    LEVELS,
    RANGE,
    SELECTS,
    GraphBuilder,
    GraphPass,
    name_of,
)
from edgedeck.models.layers import Layer, layers_of
from edgedeck.store.spec import PhotoPreprocessing

PACKED_INPUT: Final = "pixels"

# Each stage's cell is just large enough for 32 channels. A larger one multiplies by more zeros.
_GRIDS = (Grid.for_pooling(2), *3 * [Grid.for_pooling(1)], Grid.plain(1, 1))
_HEAD = "head"


class _Maps(NamedTuple):
    """Feature maps on a grid. `range` has each channel's lowest and highest value, if known."""

    value: ir.Value
    grid: Grid
    width: int
    range: NDArray[Any]


class PackANet(GraphPass):
    name = "pack-anet"

    def __init__(self, architecture: Architecture, grey: int) -> None:
        self._architecture, self._grey = architecture, grey

    def apply(self, model: ir.Model) -> bool:
        layers = {name_of(layer.node): layer for layer in layers_of(model)}
        graph = _PackedBuilder(dtype=layers["encoder1"].kernel.dtype)
        pixels = graph.input(PACKED_INPUT, [1, "rows", "cells", 3 * INPUT_COLUMNS], np.uint8)
        value = graph.op("Sub", graph.cast(graph.transpose(pixels, 0, 3, 1, 2)), float(self._grey))
        source_grid, encoded, choices = Grid.plain(1, INPUT_COLUMNS, INPUT_ORIGIN), [], []
        for number, grid in enumerate(_GRIDS, start=1):
            encoded.append(graph.stage(layers[f"encoder{number}"], value, source_grid, grid))
            value, choice = graph.pool(encoded[-1])
            source_grid = grid.pooled()
            choices.append(choice)
        maps = encoded[-1]._replace(value=value, grid=source_grid)
        for number, grid in reversed(list(enumerate(_GRIDS, start=1))):
            value = graph.unpool(graph.in_rows(maps, grid.pooled()), choices[number - 1], grid)
            maps = graph.stage(layers[f"decoder{number}"], value, grid, grid.shifted())

        architecture, outputs = self._architecture, []
        is_side_pruned = architecture.head_widths[:-1] != list(architecture.widths)
        for index, source in enumerate([*encoded, maps]):
            layer, dropout = layers[f"head{index + 1}"], architecture.dropout[index]
            outputs.append(graph.head_input(layer, source, dropout, is_side_pruned))
        model.graph = graph.model(outputs, rank=4).graph
        return True


def head_record(model: ir.Model, preprocessing: PhotoPreprocessing) -> HeadRecord:
    """Return the head of a packed graph, with the scale of each integer output folded in."""
    parts, bias = [], 0.0
    for output in model.graph.outputs:
        part, part_bias = output.meta[_HEAD]
        weights, bias = np.array(part.weights), bias + part_bias
        if output.dtype == ir.DataType.UINT8:
            weights = weights * output.meta[LEVELS].scale
            bias -= weights.sum() * int(output.meta[LEVELS].zero_point)
        parts.append(part.model_copy(update={"weights": weights.tolist()}))
    dropout = max(part.dropout for part in parts)
    return HeadRecord(parts=parts, bias=bias, dropout=dropout, preprocessing=preprocessing)


class _PackedBuilder(GraphBuilder):
    def select(self, kind: str, *operands: Any, **attributes: Any) -> ir.Value:
        """Add a node that only moves, compares or zeroes values, so it can run on integers."""
        (node := self.node(kind, *operands, **attributes)).meta[SELECTS] = True
        return node.outputs[0]

    def stage(self, layer: Layer, value: ir.Value, source: Grid, target: Grid) -> _Maps:
        """Add a convolution and its ReLU, from one grid to another."""
        kernel, shape = scatter(layer.kernel, source, target)
        bias, (relu,) = np.tile(layer.bias, len(target.pixels)), layer.output.consumers()
        node = self.layer(name_of(layer.node), value, kernel, bias, **shape)
        node.meta[FIXED_ZEROS], result = True, self.op("Relu", node.outputs[0])
        width = len(layer.kernel)
        result.meta[RANGE] = relu.outputs[0].meta.get(RANGE, np.zeros((2, width)))
        return _Maps(result, target, width, result.meta[RANGE])

    def head_input(self, layer: Layer, maps: _Maps, dropout: float, side_pruned: bool) -> ir.Value:
        """Add a graph output. Channels without dropout are summed here, to one value per pixel."""
        weights, grid, value = layer.kernel.ravel(), maps.grid, maps.value
        if not dropout:
            kernel = cell_weights(grid, weights).T[:, :, None, None]
            node = self.layer(name_of(layer.node), value, kernel, np.zeros(len(kernel)))
            # The range spans all that the sum can be, so that nothing is clipped.
            extremes = np.sort(maps.range * weights, axis=0).sum(axis=1, keepdims=True)
            node.meta[FIXED_ZEROS], node.outputs[0].meta[RANGE] = True, extremes
            value = self.select("Transpose", node.outputs[0], perm=[0, 2, 3, 1])
            weights, grid = np.ones(1), Grid.plain(grid.rows, grid.columns, grid.origin)
        elif side_pruned and 0 < len(kept := np.flatnonzero(weights)) < maps.width:
            channels = np.add.outer(np.arange(len(grid.pixels)) * maps.width, kept).ravel()
            value, weights = self.select("Gather", value, channels, axis=1), weights[kept]
        part = HeadInput(
            grid=grid, channels_last=not dropout, weights=weights.tolist(), dropout=dropout
        )
        value.meta[_HEAD], value.meta[INTEGER_OUTPUT] = (part, layer.bias.item()), True
        return value

    def pool(self, maps: _Maps) -> tuple[ir.Value, list[ir.Value]]:
        """Add 2 x 2 max pooling. Return its result and three comparisons that locate the maxima."""
        value = maps.value
        if maps.grid.rows == 1:
            value = self.select("SpaceToDepth", value, blocksize=2)
        (split := self.node("Split", value, outputs=4, axis=1)).meta[SELECTS] = True
        first, second, third, fourth = split.outputs
        upper, lower = self.select("Max", first, second), self.select("Max", third, fourth)
        # A tie goes to the earlier element, as in PyTorch. After ReLU, ties are common.
        pairs = ((upper, lower), (first, second), (third, fourth))
        choices = [self.select("GreaterOrEqual", *pair) for pair in pairs]
        return self.select("Max", upper, lower), choices

    def unpool(self, maps: ir.Value, choices: list[ir.Value], grid: Grid) -> ir.Value:
        """Put each value where its window's maximum was, and zeros elsewhere."""

        def route(value: ir.Value, choice: ir.Value) -> tuple[ir.Value, ir.Value]:
            # This uses arithmetic because ONNX Runtime's Where takes many times as long.
            taken = self.select("Mul", value, self.select("CastLike", choice, value))
            return taken, self.select("Sub", value, taken)

        upper, lower = route(maps, choices[0])
        maps = self.select("Concat", *route(upper, choices[1]), *route(lower, choices[2]), axis=1)
        return self.select("DepthToSpace", maps, blocksize=2) if grid.rows == 1 else maps

    def in_rows(self, maps: _Maps, target: Grid) -> ir.Value:
        """Move feature maps from a shifted grid to the one-row cells that unpooling takes."""
        if maps.grid.rows == 1:
            return maps.value
        if target.columns == 1:
            value = self.select("DepthToSpace", maps.value, blocksize=2)
        else:
            value = self.select("Reshape", maps.value, [2, -1, 0, 0])
            value = self.select("Transpose", value, perm=[1, 2, 0, 3])
            value = self.select("Reshape", value, [1, target.columns * maps.width, -1, 0])
        return self.select("Slice", value, [1], [-1], [2])  # The shift leaves two spare rows.
