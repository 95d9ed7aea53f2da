"""The general export: any network's float ONNX graph, through the graph passes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any

import numpy as np
import onnx
from onnx import helper

from edgedeck.core.errors import EdgedeckError
from edgedeck.export import dropout, graphs, rewrites
from edgedeck.export.quantize import LAYER_NAMES, hidden_tensors, quantizable, quantize
from edgedeck.models.general import DropoutLayer, Feed, GeneralHead, class_maps, feed
from edgedeck.models.lowering import Lowered, Peaks, Quantization, open_probe
from edgedeck.runtime.engine import fold_constants
from edgedeck.store.spec import ImageInput, ModelSpec, TensorInputs
from edgedeck.tasks.npz_samples import as_rows
from edgedeck.tasks.registry import task_for

_SMALL_CUT = 2**14
"""Where no more values than this pass from trunk to head, the cut costs nothing."""


class GeneralLowering:
    """Lowers a graph of `with_masks`. Its layers are named conv1, conv2, linear1 and so on."""

    name = "general"

    def __init__(
        self, spec: ModelSpec, model: onnx.ModelProto, layers: Sequence[DropoutLayer]
    ) -> None:
        self._spec, self.model, self.dropout = spec, deepcopy(model), list(layers)
        example = example_feeds(spec)[0]
        values = graphs.activations(self.model, [*example, *self.masks()])
        masks = dropout.mask_names(self.model)
        masks += [
            n.output[0]
            for n in self.model.graph.node
            if n.op_type == "Gather" and n.input[0] in masks
        ]
        self._ranged = [name for name in quantizable(self.model, values) if name not in masks]
        self._maps = {name for name in self._ranged if values[name].ndim == 4}
        self.layers, self._hidden = self._name_layers(), hidden_tensors(self.model)
        shared = {name: values[name] for name in dropout.shared_tensors(self.model)}
        self._shared = [graphs.like(name, value) for name, value in shared.items()]
        self._cut_is_free = (
            bool(shared) and sum(v.size for v in shared.values()) <= _SMALL_CUT and not spec.tiling
        )
        output = values[self.model.graph.output[0].name]
        count = len(class_maps(output, spec)) if spec.tiling else output.size // spec.batch
        self._head = GeneralHead(
            dropout=self.dropout,
            batches_passes=self._cut_is_free and self._batches_passes(list(shared.values())),
            output_rank=output.ndim,
            single_output=count == 1,
        )

    @classmethod
    def of(cls, spec: ModelSpec, model: onnx.ModelProto) -> "GeneralLowering":
        """The lowering of a graph as a framework wrote it."""
        masked, layers = dropout.with_masks(model, example_feeds(spec))
        folded = onnx.load_from_string(fold_constants(masked.SerializeToString()))
        return cls(spec, rewrites.with_pooled_means(folded), layers)

    def masks(self, passes: int = 1, rng: np.random.Generator | None = None) -> Feed:
        """Mask inputs: drawn, or else of ones."""
        shapes = [(layer.rate, (passes, *layer.shape)) for layer in self.dropout]
        if rng is None:
            return [np.ones(shape, np.float32) for _, shape in shapes]
        return [((rng.random(shape) >= p) / (1 - p)).astype(np.float32) for p, shape in shapes]

    def lower(self, int8: Quantization | None = None) -> Lowered:
        parts = {} if self._cut_is_free else {"whole": dropout.without_dropout(self.model)}
        if self.dropout:
            parts |= dropout.split_at_masks(self.model, self._shared)
        if int8:
            parts = {name: self._quantized(part, int8) for name, part in parts.items()}
        return Lowered(parts, self._head.model_dump(mode="json"))

    def peaks(self, inputs: Iterable[Any]) -> Iterator[Peaks]:
        """How far each tensor reaches below zero and above it, without dropout and with it."""
        if not self._ranged:
            return
        reductions = [(name, kind) for name in self._ranged for kind in ("ReduceMin", "ReduceMax")]
        ends = [
            helper.make_node(kind, [name], [f"{name}:{kind}"], keepdims=0)
            for name, kind in reductions
        ]
        outputs = [helper.make_empty_tensor_value_info(node.output[0]) for node in ends]
        nodes = [*self.model.graph.node, *ends]
        probe = open_probe(graphs.subgraph(self.model, self.model.graph.input, outputs, nodes))
        rng = np.random.default_rng(0)
        for arrays in (feed(each, self._spec) for each in inputs):
            draws = [self.masks(), self.masks(rng=rng)] if self.dropout else [[]]
            runs = [np.reshape(probe.run(*arrays, *masks), (-1, 1, 2)) for masks in draws]
            # An attention mask's infinity is never quantized, but must fit in a range.
            reach = np.nan_to_num(np.max(np.multiply(runs, [-1, 1]), axis=0)).clip(0, 1e30)
            yield dict(zip(self._ranged, reach, strict=True))

    def _quantized(self, part: onnx.ModelProto, int8: Quantization) -> onnx.ModelProto:
        if int8.runtime == "onnx":
            part, ranges = rewrites.with_padded_stems(part, int8.ranges)
            int8 = int8._replace(ranges=ranges)
        layers = set(self.layers) - set(int8.recipe.keep_float)
        return quantize(part, int8, layers, self._maps, self._hidden)

    def _name_layers(self) -> list[str]:
        weights, counts, names = graphs.constants(self.model), Counter[str](), []
        for index, node in enumerate(self.model.graph.node):
            node.name = f"{node.op_type}_{index}"
            if node.op_type not in LAYER_NAMES or node.input[0] not in self._ranged:
                continue
            is_product = node.op_type == "MatMul" and node.input[1] in self._ranged
            if is_product or np.ndim(weights.get(node.input[1], 0)) > 1:
                counts[kind := "attention" if is_product else LAYER_NAMES[node.op_type]] += 1
                node.name = f"{kind}{counts[kind]}"
                names.append(node.name)
        return names

    def _batches_passes(self, features: Feed) -> bool:
        """Whether the head gives under three masks at once what it gives under each."""
        head = open_probe(dropout.split_at_masks(self.model, self._shared)["head"])
        masks = self.masks(3, np.random.default_rng(0))
        each = [head.run(*features, *(mask[[row]] for mask in masks))[0] for row in range(3)]
        with suppress(EdgedeckError, ValueError):
            together = head.run(*features, *masks)[0].reshape(3, -1)
            return self._spec.batch == 1 and np.allclose(
                together, np.reshape(each, (3, -1)), atol=1e-4
            )
        return False


def example_feeds(spec: ModelSpec) -> list[Feed]:
    """Small inputs for a graph: one, or two of unlike sizes where it takes any."""
    settings, rng = spec.preprocessing, np.random.default_rng(0)
    if isinstance(settings, TensorInputs):
        arrays = task_for(spec).example(seed=0)[0]
        named = {t.name: arrays[t.name] if arrays.dtype.names else arrays for t in settings.tensors}
        return [feed(as_rows(named, settings), spec)]
    if isinstance(settings, ImageInput) and settings.size:
        sides = [settings.size]
    else:
        stride = spec.tiling.stride if spec.tiling else 112
        sides = [(side, side) for side in (stride * (-(-64 // stride) + more) for more in (1, 2))]
    return [feed(rng.integers(256, size=(*size, 3), dtype=np.uint8), spec) for size in sides]
