"""The export pipeline: from a network's float graphs to the graphs that a bundle holds."""

from collections import Counter
from dataclasses import dataclass

import onnx_ir as ir
from pydantic import JsonValue

from edgedeck.export.passes.choose_levels import ChooseLevels
from edgedeck.export.passes.dropout import is_mask, shared_tensors, without_dropout
from edgedeck.export.passes.equalize import Equalize
from edgedeck.export.passes.name_layers import layer_names
from edgedeck.export.passes.round_weights import RoundWeights
from edgedeck.export.passes.write_qdq import WriteQdq
from edgedeck.export.ranges import set_ranges
from edgedeck.export.running import Samples
from edgedeck.export.work import work_by_kind
from edgedeck.models.graphs import (
    GraphBuilder,
    GraphPass,
    declare,
    extract,
    name_of,
    passes_applied,
)
from edgedeck.models.lowering import Parts
from edgedeck.store.recipe import Recipe
from edgedeck.store.records import Ranges, Runtime

_SMALL_CUT = 2**14
"""If no more values than this pass from trunk to head, the cut costs nothing."""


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
        samples: The calibration data. Without any, ranges and weights are only rounded.
        int8: How to quantize, or None to stay in float.
    """
    parts, layers, work = dict[str, ir.Model](), list[str](), Counter[str]()
    for name, graph in graphs.items():
        model = graph.clone()
        if not samples.example(model):
            parts[name] = model
            continue
        set_ranges(model, int8.ranges if int8 else {})
        for each in _passes(samples, int8):
            each(model)
        named = set(layer_names(model))
        layers += [name_of(n) for n in model.graph if n.op_type == "Conv" or n.name in named]
        work += work_by_kind(model, samples.shapes(model)) if int8 else Counter()
        parts |= _split_at_dropout(model, samples) or {name: model}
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
        ChooseLevels(samples, int8.recipe, quantizes_outputs),
        RoundWeights(samples, int8.recipe.weights.bits),
    ]


def _split_at_dropout(model: ir.Model, samples: Samples) -> dict[str, ir.Model]:
    """Return the trunk that all passes share, the head, and the whole graph if that is faster."""
    inputs = [name_of(value) for value in model.graph.inputs if not is_mask(value)]
    if not (masks := [name_of(value) for value in model.graph.inputs if is_mask(value)]):
        return {}
    shared, shapes = shared_tensors(model), samples.shapes(model)
    trunk = extract(model, inputs, shared)
    head = extract(model, [*shared, *masks], [name_of(model.graph.outputs[0])])
    for index, name in enumerate(shared):
        if name in inputs:  # A graph's input can't be its output too.
            trunk.graph.outputs[index] = GraphBuilder(trunk.graph).op(
                "Identity", trunk.graph.outputs[index]
            )
        for value in (trunk.graph.outputs[index], head.graph.inputs[index]):
            declare(value, shapes[name].dtype, [None] * shapes[name].ndim)
    head.graph.outputs[0].shape = None  # It may be given many passes at once.
    is_cut_free = all(shapes[name].ndim < 4 or shapes[name].shape[2:] == (1, 1) for name in shared)
    is_cut_free &= sum(shapes[name].size for name in shared) <= _SMALL_CUT
    return ({} if is_cut_free else {"whole": without_dropout(model)}) | {
        "trunk": trunk,
        "head": head,
    }
