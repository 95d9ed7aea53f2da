"""Writes standalone.onnx and standalone-mc.onnx, which run without edgedeck."""

import json
from collections.abc import Callable
from typing import Final

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.passes import common

from edgedeck.models.graphs import declare, serialize, tidy
from edgedeck.models.lowering import Parts
from edgedeck.models.registry import STANDALONES
from edgedeck.models.standalone import Standalone, StandaloneBuilder
from edgedeck.store.bundle import BundleRecord
from edgedeck.store.spec import ImageInput, TensorInputs

STANDALONE: Final = "standalone.onnx"
STANDALONE_MC: Final = "standalone-mc.onnx"


def standalone_members(record: BundleRecord, read: Callable[[str], bytes]) -> dict[str, bytes]:
    """Return the deployed graph as one file, and as another for MC dropout.

    A model that takes preprocessed tensors instead of images gets neither.
    """
    if isinstance(record.preprocessing, TensorInputs):
        return {}
    deployed = record.graphs["deployed"]
    parts = {
        name: ir.from_proto(onnx.load_from_string(read(str(part.onnx))))
        for name, part in deployed.parts.items()
    }
    model = STANDALONES[record.lowering](record.spec, deployed)
    files = {STANDALONE: _file(model, parts, with_passes=False)}
    if len(model.dropout_rates):
        files[STANDALONE_MC] = _file(model, parts, with_passes=True)
    for file in files.values():
        file.metadata_props.update(_metadata(record, model))
    return {name: serialize(file) for name, file in files.items()}


def _file(model: Standalone, parts: Parts, with_passes: bool) -> ir.Model:
    graph = StandaloneBuilder(parts)
    shared = model.inputs(graph)
    results, ranks = {"probability": model.probability(graph, shared, None)}, [model.rank]
    if with_passes:
        results["epistemic"] = _epistemic(model, graph, shared, results["probability"])
        ranks.append(model.rank if _is_one_map(model) else model.rank - 1)
    for (name, value), rank in zip(results.items(), ranks, strict=True):
        value.name = name
        graph.graph.outputs.append(declare(value, np.float32, [None] * rank))
    for part in parts.values():
        graph.graph.opset_imports.update(part.opset_imports)
    file = ir.Model(graph.graph, ir_version=max(7, *(part.ir_version for part in parts.values())))
    return common.DeduplicateHashedInitializersPass()(tidy(file)).model


def _epistemic(
    model: Standalone, graph: StandaloneBuilder, shared: list[ir.Value], plain: ir.Value
) -> ir.Value:
    """Add the mutual information over the rows of `masks`. A loop keeps memory use constant."""
    masks = graph.input("masks", ["passes", len(model.dropout_rates)])
    gains, shape = graph.op("Div", masks, 1 - model.dropout_rates), [None] * model.rank
    body = StandaloneBuilder(graph.parts, outer=graph)
    index, go_on = body.input("index", [], np.int64), body.input("go_on", [], np.bool_)
    probability = model.probability(body, shared, body.op("Gather", gains, index))
    body.graph.outputs.append(declare(body.op("Identity", go_on), np.bool_, []))
    for name, term in {"total": probability, "entropy": _entropy(model, body, probability)}.items():
        body.graph.outputs.append(
            declare(body.op("Add", body.input(name, shape), term), "f4", shape)
        )
    for value in (value for node in body.graph for value in node.outputs if value.name):
        value.name = f"pass/{value.name}"

    count, zeros = graph.op("Gather", graph.op("Shape", masks), 0), graph.op("Mul", plain, 0.0)
    totals = graph.node("Loop", count, True, zeros, zeros, outputs=2, body=body.graph).outputs
    mean, entropy = (graph.op("Div", total, graph.cast(count)) for total in totals)
    information = graph.op("Sub", _entropy(model, graph, mean), entropy)
    if not _is_one_map(model):
        information = graph.op("ReduceSum", information, [-1], keepdims=0)
    return graph.op("Relu", information)


def _entropy(model: Standalone, graph: StandaloneBuilder, probability: ir.Value) -> ir.Value:
    """Add the term -p log p for each probability. A single map also gets the term for 1 - p."""

    def term(values: ir.Value) -> ir.Value:
        logarithm = graph.op("Log", graph.op("Max", values, 1e-30))
        return graph.op("Neg", graph.op("Mul", values, logarithm))

    if not _is_one_map(model):
        return term(probability)
    return graph.op("Add", term(probability), term(graph.op("Sub", 1.0, probability)))


def _is_one_map(model: Standalone) -> bool:
    return model.rank == 3


def _metadata(record: BundleRecord, model: Standalone) -> dict[str, str]:
    """Return the standalone files' metadata, with each value encoded as JSON."""
    decision, settings = record.graphs["deployed"].decision, record.preprocessing
    by_rule = record.tiling and len(record.classes) == 2
    fields: dict[str, object] = {
        "classes": record.classes,
        "thresholds": {record.classes[1]: decision.threshold} if by_rule else decision.thresholds,
    }
    fields |= {
        f"thresholds_without_{name}": reduced.thresholds
        for name, reduced in decision.without.items()
    }
    tiled = record.tiling and not (isinstance(settings, ImageInput) and settings.size)
    if record.task == "delam":
        fields["preprocessing"] = settings.model_dump()
    else:
        fields["multiple"] = record.tiling.stride if tiled and record.tiling else 1
        fields["margin"] = record.tiling.margin if tiled and record.tiling else None
    if len(rates := model.dropout_rates):
        starts = np.flatnonzero(np.diff(rates, prepend=-1))
        counts = np.diff(starts, append=len(rates))
        fields["dropout"] = {"rates": rates[starts].tolist(), "counts": counts.tolist()}
    return {key: json.dumps(value) for key, value in fields.items()}
