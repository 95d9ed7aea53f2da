"""Writes ANet as one ONNX graph: the border, the trunk, and the head that the host usually runs."""

import numpy as np
from onnx_ir import Value

from edgedeck.models.anet.architecture import INPUT_COLUMNS, INPUT_ORIGIN
from edgedeck.models.anet.head import Head, HeadInput, HeadRecord
from edgedeck.models.standalone import StandaloneBuilder
from edgedeck.store.bundle import Graph
from edgedeck.store.spec import ModelSpec


class ANetStandalone:
    rank = 3

    def __init__(self, spec: ModelSpec, graph: Graph) -> None:
        self._record = HeadRecord.model_validate(graph.head)
        self._head = Head(self._record, *graph.decision.scaling)
        self.dropout_rates = self._head.dropout_rates

    def inputs(self, graph: StandaloneBuilder) -> list[Value]:
        image, (top, left) = graph.input("image", [1, "height", "width", 3], "u1"), INPUT_ORIGIN
        pads = (0, top, left, 0, 0, top, 2 * INPUT_COLUMNS - left, 0)
        padded = graph.op("Pad", image, pads, np.uint8(self._record.preprocessing.grey))
        outputs = graph.inline("trunk", graph.reshape(padded, 1, 0, -1, 3 * INPUT_COLUMNS))
        pairs = zip(outputs, self._record.parts, strict=True)
        return [image, *(_by_pixel(graph, output, part) for output, part in pairs)]

    def probability(
        self, graph: StandaloneBuilder, shared: list[Value], gains: Value | None
    ) -> Value:
        image, *stages = shared
        weights = graph.constant(self._head.weights)
        if gains:  # A silenced channel has no gain of its own. Its weight is zero, so any will do.
            draws = np.maximum(np.cumsum(self._head.weights != 0) - 1, 0)
            weights = graph.op("Mul", weights, graph.op("Gather", gains, draws))
        logits, start = graph.constant(self._head.bias), 0
        for maps, part in zip(stages, self._record.parts, strict=True):
            stage_weights = graph.sliced(weights, start, start := start + len(part.weights))
            score = graph.op("MatMul", maps, graph.reshape(stage_weights, -1, 1))
            logits = graph.op("Add", graph.resized(_unpacked(graph, score, part), image), logits)
        return graph.op("Squeeze", graph.op("Sigmoid", logits), [1])


def _by_pixel(graph: StandaloneBuilder, output: Value, part: HeadInput) -> Value:
    """Reshape one of the trunk's outputs to (rows, columns, a cell's pixels, channels)."""
    order = [1, 2, 0, 3] if part.channels_last else [2, 3, 0, 1]
    return graph.reshape(graph.cast(graph.transpose(output, *order)), 0, 0, -1, len(part.weights))


def _unpacked(graph: StandaloneBuilder, score: Value, part: HeadInput) -> Value:
    """Rearrange a score from grid cells (rows, columns, a cell's pixels, 1) to (1, 1, H, W)."""
    grid = part.grid
    reading_order = list(map(grid.pixels.index, sorted(grid.pixels)))
    cells = graph.reshape(graph.op("Gather", score, reading_order, axis=2), 0, 0, grid.rows, -1)
    picture = graph.op("Flatten", graph.transpose(cells, 0, 2, 1, 3), axis=2)
    if spare := grid.origin[0]:
        picture = graph.sliced(picture, spare, -spare)
    return graph.op("Unsqueeze", picture, [0, 1])
