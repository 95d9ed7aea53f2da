"""Writes a general export as one ONNX graph, including what `general.py` does on the host."""

import numpy as np
from onnx_ir import Value

from edgedeck.models.general import GeneralHead, image_settings, is_channels_last, min_probability
from edgedeck.models.resampling import framed, without_bars
from edgedeck.models.standalone import StandaloneBuilder
from edgedeck.store.bundle import Graph
from edgedeck.store.spec import ModelSpec

_LUMA = [[0.299], [0.587], [0.114]]


class GeneralStandalone:
    def __init__(self, spec: ModelSpec, graph: Graph) -> None:
        self._spec, self._decision, self._settings = spec, graph.decision, image_settings(spec)
        self._head = GeneralHead.model_validate(graph.head)
        self.dropout_rates = self._head.rates
        self.rank = 2 if not spec.tiling else 3 if len(spec.classes) == 2 else 4

    def inputs(self, graph: StandaloneBuilder) -> list[Value]:
        image = graph.input("image", [1, "height", "width", 3], np.uint8)
        tensor = self._tensor(graph, framed(graph, image, self._settings))
        outputs = graph.inline("trunk", tensor) if self._head.dropout else []
        return [image, tensor, *self._head.features(outputs)]

    def _tensor(self, graph: StandaloneBuilder, levels: Value) -> Value:
        """Convert float RGB pixel values (1, H, W, 3), from 0 to 255, to the network's input."""
        settings = self._settings
        if self._head.preprocessing:
            return graph.cast(graph.op("Pad", levels, [0] * 7 + [1], 255.0), np.uint8)
        if settings.order == "grey":
            levels = graph.op("Round", graph.op("MatMul", levels, _LUMA))
        if settings.dtype == "float32":
            levels = graph.op("Sub", levels, np.multiply(settings.mean, 255.0))
            levels = graph.op("Div", levels, np.multiply(settings.std, 255.0))
        if settings.order == "BGR":
            levels = graph.op("Gather", levels, [2, 1, 0], axis=3)
        if settings.layout == "NCHW":
            levels = graph.transpose(levels, 0, 3, 1, 2)
        if settings.dtype == "uint8":
            levels = graph.cast(levels, np.uint8)
        batch = self._spec.batch
        return graph.op("Tile", levels, [batch, 1, 1, 1]) if batch > 1 else levels

    def probability(
        self, graph: StandaloneBuilder, shared: list[Value], gains: Value | None
    ) -> Value:
        image, tensor, *features = shared
        if gains is None and "whole" in graph.parts:
            (output,) = graph.inline("whole", tensor)
        else:
            gains = gains or graph.constant(np.ones(len(self.dropout_rates)))
            ends = np.cumsum([0, *self._head.sizes])
            masks = (
                graph.reshape(graph.sliced(gains, start, stop), 1, *layer.shape)
                for start, stop, layer in zip(ends, ends[1:], self._head.dropout, strict=False)
            )
            (output,) = graph.inline("head", *features, *masks)
        logits = self._logits(graph, self._classes_second(graph, output))
        logits = graph.op("Div", logits, float(self._decision.temperature))
        if not self._spec.tiling:
            return graph.op("Softmax", graph.reshape(logits, 1, -1), axis=1)
        if len(self._spec.classes) == 2:
            logits = graph.op("Sub", graph.sliced(logits, 1, 2, 1), graph.sliced(logits, 0, 1, 1))
        logits = graph.resized(without_bars(graph, logits, image, self._settings), image)
        if len(self._spec.classes) > 2:
            return graph.op("Softmax", graph.transpose(logits, 0, 2, 3, 1), axis=3)
        odds = graph.op("Add", logits, float(self._decision.bias))
        return graph.op("Squeeze", graph.op("Sigmoid", odds), [1])

    def _classes_second(self, graph: StandaloneBuilder, output: Value) -> Value:
        """Return the first image's output, as (1, outputs) or (1, outputs, rows, columns)."""
        spec = self._spec
        if not spec.tiling:
            output = graph.reshape(output, spec.batch, -1)
        elif self._head.output_rank == 3:
            output = graph.op("Unsqueeze", output, [1])
        elif is_channels_last(spec):
            output = graph.transpose(output, 0, 3, 1, 2)
        return graph.sliced(output, 0, 1) if spec.batch > 1 else output

    def _logits(self, graph: StandaloneBuilder, output: Value) -> Value:
        """Return a logit for each class. A single output scores the second of two classes."""
        probabilities, single = self._spec.output == "probabilities", self._head.single_output
        if single:
            other = graph.op("Sub", 1.0 if probabilities else output, output)
            output = graph.op("Concat", other, output, axis=1)
        if not probabilities:
            return output
        return graph.op("Log", graph.op("Max", output, min_probability(single)))
