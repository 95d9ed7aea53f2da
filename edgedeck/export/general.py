"""The lowering of any network that arrives as a float ONNX graph."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import cv2
import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.errors import EdgedeckError
from edgedeck.export.linear_head import find_linear_head
from edgedeck.export.passes.dropout import (
    DropoutToMasks,
    dropout_layers,
    dropout_rates,
    is_mask,
    without_dropout,
)
from edgedeck.export.passes.fold_constants import FoldConstants
from edgedeck.export.passes.name_layers import NameLayers
from edgedeck.export.passes.pixel_input import PixelInput
from edgedeck.export.passes.pool_means import PoolMeans
from edgedeck.export.passes.upgrade_opset import UpgradeOpset
from edgedeck.export.probing import Samples, open_probe
from edgedeck.models.general import RGBA_INPUT, GeneralHead, class_maps, feed, image_settings
from edgedeck.models.graphs import GraphPass, constant_of, name_of
from edgedeck.models.lowering import Lowering, Parts
from edgedeck.runtime.engine import Engine, Feed
from edgedeck.store.spec import ImageInput, ModelSpec, TensorInputs
from edgedeck.tasks.npz_samples import as_rows
from edgedeck.tasks.registry import task_for
from edgedeck.tasks.segmentation.sparse_dropout import LinearHead


class GeneralLowering(Lowering):
    name, is_portable = "general", False

    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec

    def imported(self, model: ir.Model) -> ir.Model:
        """Return a copy of a framework's exported graph, in the form that later passes need."""
        model = self.with_masks(UpgradeOpset()(model.clone()).model)
        for each in (FoldConstants(), PoolMeans(), NameLayers(Samples(self))):
            model = each(model).model
        return model

    def with_masks(self, model: ir.Model) -> ir.Model:
        """Turn a graph's Dropout nodes into products with mask inputs."""
        nodes = [node for node in model.graph if node.op_type == "Dropout"]
        shapes: dict[str, Any] = {}
        if rates := dropout_rates(model):
            sources = [name_of(node.inputs[0]) for node in nodes]
            probe = open_probe(without_dropout(model, outputs=sources))
            runs = [probe.run(*feed(example, self._spec)) for example in example_inputs(self._spec)]
            shapes = {name: [run[i].shape for run in runs] for i, name in enumerate(rates)}
        height, width = getattr(self._spec.preprocessing, "size", None) or (1, 1)
        return DropoutToMasks(shapes, height / width)(model).model

    def example(self) -> Any:
        return example_inputs(self._spec)[0]

    def feeds(self, model: ir.Model, inputs: Any) -> Iterator[Feed]:
        yield feed(inputs, self._spec, rgba=model.graph.inputs[0].name == RGBA_INPUT)

    def rewrites(self, int8: bool) -> list[GraphPass]:
        if not int8 or self._spec.batch > 1 or isinstance(self._spec.preprocessing, TensorInputs):
            return []
        return [PixelInput(image_settings(self._spec))]

    def head(self, parts: Parts) -> dict[str, JsonValue]:
        first, spec = parts.get("trunk") or parts["whole"], self._spec
        outputs = open_probe(first).run(*next(self.feeds(first, self.example())))
        fields = self._dropout_fields(parts, outputs) if "head" in parts else {"dropout": []}
        output = fields.pop("output", outputs[0])
        count = len(class_maps(output, spec)) if spec.tiling else output.size // spec.batch
        if first.graph.inputs[0].name == RGBA_INPUT:
            fields["preprocessing"] = spec.preprocessing
        head = GeneralHead(**fields, output_rank=output.ndim, single_output=count == 1)
        return head.model_dump(mode="json")

    def _dropout_fields(self, parts: Parts, outputs: Feed) -> dict[str, Any]:
        """Find out, from the trunk's outputs on the example, how the passes can best be run."""
        dropout, head = dropout_layers(parts["head"]), open_probe(parts["head"])
        features = outputs[: len(parts["head"].graph.inputs) - len(dropout)]
        rng = np.random.default_rng(0)
        masks = [layer.draw(3, rng) for layer in dropout]
        separate = [head.run(*features, *(mask[[row]] for mask in masks))[0] for row in range(3)]
        is_tapped, spec = len(features) < len(outputs), self._spec
        fields = {"dropout": dropout, "output": separate[0], "trunk_gives_logits": is_tapped}
        with suppress(EdgedeckError, ValueError):
            if "whole" not in parts and not spec.tiling and spec.batch == 1:
                together = head.run(*features, *masks)[0].reshape(3, -1)
                fields["batches_passes"] = np.allclose(
                    together, np.reshape(separate, (3, -1)), atol=1e-4
                )
        is_letterboxed = getattr(spec.preprocessing, "letterbox", False)
        if (
            is_tapped
            and spec.tiling
            and len(spec.classes) == 2
            and spec.batch == 1
            and not is_letterboxed
        ):
            fields["linear"] = self._linear_head(parts["head"], head, features, dropout[0].shape)
        return fields

    def _linear_head(
        self, graph: ir.Model, head: Engine, features: Feed, shape: list[int]
    ) -> LinearHead | None:
        if shape[1:] != [1, 1] or self._spec.output != "logits":
            return None
        units, sides = np.arange(shape[0]), self.example().shape[1::-1]
        for node in (
            node for node in graph.graph if node.op_type == "Gather" and is_mask(node.outputs[0])
        ):
            units = units[constant_of(node.inputs[1])]

        def log_odds(cells: NDArray[Any], gains: NDArray[Any]) -> NDArray[Any]:
            (mask := np.ones((1, *shape), np.float32))[0, units, 0, 0] = gains
            maps = class_maps(head.run(cells, *features[1:], mask)[0], self._spec)
            odds = maps[-1] - (maps[0] if len(maps) == 2 else 0)
            return np.asarray(cv2.resize(odds, sides))

        return find_linear_head(log_odds, features[0], units.tolist())


def example_inputs(spec: ModelSpec) -> list[Any]:
    """Return small raw inputs: one, or two of different sizes if the graph takes any size."""
    settings, rng = spec.preprocessing, np.random.default_rng(0)
    if isinstance(settings, TensorInputs):
        arrays = task_for(spec).example(seed=0)[0]
        named = {t.name: arrays[t.name] if arrays.dtype.names else arrays for t in settings.tensors}
        return [as_rows(named, settings)]
    if isinstance(settings, ImageInput) and settings.size:
        sides = [settings.size]
    else:
        stride = spec.tiling.stride if spec.tiling else 112
        sides = [(side, side) for side in (stride * (-(-64 // stride) + more) for more in (1, 2))]
    return [rng.integers(256, size=(*size, 3), dtype=np.uint8) for size in sides]
