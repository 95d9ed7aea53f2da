"""A network of the general export as one ONNX graph, with what `general.py` does on the host."""

import numpy as np
import onnx

from edgedeck.models.general import GeneralHead, is_channels_last, min_probability
from edgedeck.models.graph_builder import Value
from edgedeck.models.standalone import StandaloneBuilder
from edgedeck.store.bundle import Graph
from edgedeck.store.spec import ImageInput, ModelSpec, PhotoPreprocessing

_LUMA = [[0.299], [0.587], [0.114]]


class GeneralStandalone:
    def __init__(self, spec: ModelSpec, graph: Graph) -> None:
        self._spec, self._decision = spec, graph.decision
        self._head = GeneralHead.model_validate(graph.head)
        self.dropout_rates = self._head.rates
        self.rank = 2 if not spec.tiling else 3 if len(spec.classes) == 2 else 4
        if isinstance(settings := spec.preprocessing, PhotoPreprocessing):
            mean, std = [settings.grey / 255] * 3, [settings.spread / 255] * 3
            settings = ImageInput(mean=mean, std=std, order=settings.order)
        assert isinstance(settings, ImageInput)
        self._settings = settings

    def inputs(self, graph: StandaloneBuilder) -> list[Value]:
        image, settings = graph.uint8_input("image", [1, "height", "width", 3], 1), self._settings
        levels = graph.op("Transpose", graph.cast(image), perm=[0, 3, 1, 2])
        for side in settings.size[::-1] if settings.size else ():
            levels = graph.op("Transpose", _resampled(graph, levels, side), perm=[0, 1, 3, 2])
        levels = graph.op("Transpose", levels, perm=[0, 2, 3, 1])
        if settings.order == "grey":
            levels = graph.op("Round", graph.op("MatMul", levels, graph.constant(_LUMA)))
        if settings.dtype == "float32":
            levels = graph.op("Sub", levels, graph.constant(np.multiply(settings.mean, 255)))
            levels = graph.op("Div", levels, graph.constant(np.multiply(settings.std, 255)))
        if settings.order == "BGR":
            levels = graph.op("Gather", levels, graph.integers(2, 1, 0), axis=3)
        if settings.layout == "NCHW":
            levels = graph.op("Transpose", levels, perm=[0, 3, 1, 2])
        if settings.dtype == "uint8":
            levels = graph.cast(levels, onnx.TensorProto.UINT8)
        if self._spec.batch > 1:
            levels = graph.op("Tile", levels, graph.integers(self._spec.batch, 1, 1, 1))
        return [image, levels, *(graph.inline("trunk", levels) if self._head.dropout else ())]

    def probability(
        self, graph: StandaloneBuilder, shared: list[Value], gains: Value | None
    ) -> Value:
        image, tensor, *features = shared
        if gains is None and "whole" in graph.parts:
            (output,) = graph.inline("whole", tensor)
        else:
            gains, ends = (
                gains or graph.constant(np.ones(len(self.dropout_rates))),
                np.cumsum([0, *self._head.sizes]),
            )
            masks = (
                graph.reshape(graph.sliced(gains, start, stop), 1, *layer.shape)
                for start, stop, layer in zip(ends, ends[1:], self._head.dropout, strict=False)
            )
            (output,) = graph.inline("head", *features, *masks)
        logits = self._logits(graph, self._classes_second(graph, output))
        logits = graph.op("Div", logits, graph.constant(self._decision.temperature))
        if not self._spec.tiling:
            return graph.op("Softmax", graph.reshape(logits, 1, -1), axis=1)
        if len(self._spec.classes) == 2:
            odds = graph.op("Sub", graph.sliced(logits, 1, 2, 1), graph.sliced(logits, 0, 1, 1))
            odds = graph.op("Add", odds, graph.constant(self._decision.bias))
            return graph.op(
                "Squeeze", graph.op("Sigmoid", graph.resized(odds, image)), graph.integers(1)
            )
        last = graph.op("Transpose", graph.resized(logits, image), perm=[0, 2, 3, 1])
        return graph.op("Softmax", last, axis=3)

    def _classes_second(self, graph: StandaloneBuilder, output: Value) -> Value:
        """The first picture's output, as (1, outputs) or (1, outputs, rows, columns)."""
        spec = self._spec
        if not spec.tiling:
            output = graph.reshape(output, spec.batch, -1)
        elif self._head.output_rank == 3:
            output = graph.op("Unsqueeze", output, graph.integers(1))
        elif is_channels_last(spec):
            output = graph.op("Transpose", output, perm=[0, 3, 1, 2])
        return graph.sliced(output, 0, 1) if spec.batch > 1 else output

    def _logits(self, graph: StandaloneBuilder, output: Value) -> Value:
        """A logit for each class, where a single output stands for the second."""

        def log(values: Value) -> Value:
            least = graph.constant(min_probability(self._head.single_output))
            return graph.op("Log", graph.op("Max", values, least))

        probabilities = self._spec.output == "probabilities"
        if self._head.single_output:
            other = ("Sub", graph.constant(1), output) if probabilities else ("Sub", output, output)
            output = graph.op("Concat", graph.op(*other), output, axis=1)
        return log(output) if probabilities else output


def _resampled(graph: StandaloneBuilder, levels: Value, length: int) -> Value:
    """Resizes the last axis as Pillow's bilinear filter does. OpenVINO's Resize can't antialias."""
    given = graph.cast(graph.op("Gather", graph.op("Shape", levels), graph.constant(3, np.int64)))
    scale = graph.op("Div", given, graph.constant(length))
    places = graph.reshape(graph.op("Range", graph.constant(0.5), given, graph.constant(1)), -1, 1)
    centres = graph.op("Mul", graph.constant(np.arange(length) + 0.5), scale)
    distances = graph.op("Abs", graph.op("Sub", places, centres))
    reach = graph.op("Max", scale, graph.constant(1))
    weights = graph.op("Relu", graph.op("Sub", reach, distances))
    weights = graph.op("Div", weights, graph.op("ReduceSum", weights, graph.integers(0)))
    half = graph.constant(0.5 + 1e-3)  # Pillow rounds a half up.
    return graph.op("Floor", graph.op("Add", graph.op("MatMul", levels, weights), half))
