"""The export pipeline, which turns a network's float graphs into those that a bundle holds."""

from collections import Counter
from dataclasses import dataclass

import onnx_ir as ir
from pydantic import JsonValue

from edgedeck.export.passes.choose_levels import ChooseLevels
from edgedeck.export.passes.dropout import dropout_layers
from edgedeck.export.passes.equalize import Equalize
from edgedeck.export.passes.fold_upsampling import FoldUpsampling
from edgedeck.export.passes.name_layers import layer_names
from edgedeck.export.passes.round_weights import RoundWeights
from edgedeck.export.passes.split_dropout import split_at_dropout
from edgedeck.export.passes.write_qdq import WriteQdq
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import ranges_of, set_ranges
from edgedeck.export.work import work_by_kind
from edgedeck.models.graphs import GraphPass, name_of, passes_applied
from edgedeck.models.lowering import Parts
from edgedeck.store.recipe import Recipe
from edgedeck.store.records import Ranges, Runtime


@dataclass(frozen=True)
class Quantization:
    recipe: Recipe
    ranges: Ranges
    target: Runtime


@dataclass(frozen=True)
class Lowered:
    """A network's finished graphs, and what their model needs in order to run them."""

    parts: dict[str, ir.Model]
    head: dict[str, JsonValue]
    passes: list[str]
    layers: list[str]
    """The names of the convolutions, and of the other nodes that a recipe may keep in float."""
    work: Counter[str]
    """The multiply-adds, by whether they are quantized."""


def lower(graphs: Parts, samples: Samples, int8: Quantization | None = None) -> Lowered:
    """Rewrite and quantize copies of a network's graphs, and cut them at their dropout.

    Args:
        graphs: The float graphs, as they were imported and pruned.
        samples: The calibration data. Without any, ranges aren't narrowed and weights are only
            rounded.
        int8: How to quantize, or None to stay in float.
    """
    parts, layers, work = dict[str, ir.Model](), list[str](), Counter[str]()
    for name, graph in graphs.items():
        model = graph.clone()
        if not samples.example(model):
            parts[name] = model
            continue
        set_ranges(model, int8.ranges if int8 else {})
        for graph_pass in _passes(samples, int8):
            graph_pass(model)
        named = set(layer_names(model))
        layers += [name_of(n) for n in model.graph if n.op_type == "Conv" or n.name in named]
        shapes = samples.shapes(model) if int8 or dropout_layers(model) else {}
        # The encoder of a sensor that the data lacked has no ranges, and stays in float.
        lacks_data = bool(named) and not ranges_of(model)
        work += work_by_kind(model, shapes) if int8 and not lacks_data else Counter()
        parts |= split_at_dropout(model, shapes) or {name: model}
    for model in parts.values() if int8 else ():
        WriteQdq()(model)
    passes = dict.fromkeys(name for model in parts.values() for name in passes_applied(model))
    return Lowered(parts, samples.lowering.head(parts), list(passes), layers, work)


def _passes(samples: Samples, int8: Quantization | None) -> list[GraphPass]:
    lowering = samples.lowering
    if not int8:
        return lowering.rewrites(int8=False)
    quantizes_outputs = int8.target == "onnx" or lowering.is_portable
    return [
        Equalize(samples, quantizes_outputs),
        *lowering.rewrites(int8=True),
        # ONNX Runtime would have to transpose each map twice in order to interleave it.
        *([] if quantizes_outputs else [FoldUpsampling(samples, int8.recipe.weights.keep_float)]),
        ChooseLevels(samples, int8.recipe, quantizes_outputs),
        RoundWeights(samples, int8.recipe.weights.bits),
    ]
