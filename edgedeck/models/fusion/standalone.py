"""Writes the fusion network as one ONNX graph that takes preprocessed traces and patches."""

import numpy as np
from onnx_ir import Value

from edgedeck.models.fusion.architecture import DROPOUT, WIDTH
from edgedeck.models.standalone import StandaloneBuilder
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.store.bundle import Graph
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.delamination.context import input_shape
from edgedeck.tasks.delamination.decision import RowDecision
from edgedeck.tasks.delamination.model import VIEWS, deck_preprocessing


class FusionStandalone:
    rank = 2

    def __init__(self, spec: ModelSpec, graph: Graph) -> None:
        self._row = input_shape(deck_preprocessing(spec))
        self._temperatures = RowDecision(graph.decision, VIEWS).temperature
        self.dropout_rates = np.full(2 * WIDTH, DROPOUT)

    def inputs(self, graph: StandaloneBuilder) -> list[Value]:
        traces = graph.input("traces", ["rows", *self._row])
        patches = graph.input("patches", ["rows", PATCH_SIDE, PATCH_SIDE, 3], np.uint8)
        present = graph.input("present", ["rows", 2])
        encoded = (*graph.inline("radar", traces), *graph.inline("thermal", patches))
        tokens = graph.op("Concat", *(graph.reshape(e, -1, 1, WIDTH) for e in encoded), axis=1)
        tokens = graph.op("Mul", tokens, graph.reshape(present, -1, 2, 1))
        # The view is 0 with both sensors, 1 with radar alone, and 2 with thermal alone.
        view = graph.op("MatMul", graph.op("Sub", 1.0, present), [2.0, 1.0])
        view = graph.cast(graph.op("Min", view, 2.0), np.int64)
        return [tokens, present, graph.op("Gather", self._temperatures, view)]

    def probability(
        self, graph: StandaloneBuilder, shared: list[Value], gains: Value | None
    ) -> Value:
        tokens, present, temperature = shared
        masks = graph.reshape(gains or graph.constant(np.ones(2 * WIDTH)), 2, 1, WIDTH)
        first, second = (graph.sliced(masks, i, i + 1) for i in (0, 1))
        logits = graph.inline("head", tokens, present, first, second)[0]
        logits = graph.op("Div", graph.op("Squeeze", logits, [0]), temperature)
        return graph.op("Softmax", logits, axis=1)
