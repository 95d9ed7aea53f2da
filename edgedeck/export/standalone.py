"""Writes standalone.onnx and standalone-mc.onnx: files that run with nothing of edgedeck's."""

import json
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Final

import numpy as np
import onnx
from onnx import helper

from edgedeck.export import graphs
from edgedeck.models.graph_builder import Value
from edgedeck.models.registry import STANDALONES
from edgedeck.models.standalone import Standalone, StandaloneBuilder
from edgedeck.store.bundle import BundleRecord
from edgedeck.store.spec import ImageInput, TensorInputs

STANDALONE: Final = "standalone.onnx"
STANDALONE_MC: Final = "standalone-mc.onnx"

_FLOAT = onnx.TensorProto.FLOAT
_Parts = Mapping[str, onnx.ModelProto]


def standalone_members(record: BundleRecord, read: Callable[[str], bytes]) -> dict[str, bytes]:
    """The deployed graph as one file, and as another for MC dropout. None for ready tensors."""
    if isinstance(record.preprocessing, TensorInputs):
        return {}
    deployed = record.graphs["deployed"]
    parts = {k: onnx.load_from_string(read(str(part.onnx))) for k, part in deployed.parts.items()}
    model = STANDALONES[record.lowering](record.spec, deployed)
    files = {STANDALONE: _file(model, parts, with_passes=False)}
    if len(model.dropout_rates):
        files[STANDALONE_MC] = _file(model, parts, with_passes=True)
    for file in files.values():
        helper.set_model_props(file, _metadata(record, model))
    return {name: file.SerializeToString() for name, file in files.items()}


def _file(model: Standalone, parts: _Parts, with_passes: bool) -> onnx.ModelProto:
    graph = StandaloneBuilder(parts)
    shared = model.inputs(graph)
    results, ranks = {"probability": model.probability(graph, shared, None)}, [model.rank]
    if with_passes:
        results["epistemic"] = _epistemic(model, graph, shared, results["probability"])
        ranks.append(model.rank if _is_one_map(model) else model.rank - 1)
    for name, value in results.items():
        graph.op("Identity", value, name=name)
    outputs = [
        helper.make_tensor_value_info(n, _FLOAT, [None] * r)
        for n, r in zip(results, ranks, strict=True)
    ]
    whole = graph.graph([], outputs)
    for name, part in parts.items():
        for tensor in map(deepcopy, part.graph.initializer):
            tensor.name = f"{name}/{tensor.name}"
            whole.initializer.append(tensor)
    opsets = {opset.domain: opset for part in parts.values() for opset in part.opset_import}
    version = max(7, *(part.ir_version for part in parts.values()))
    file = helper.make_model(whole, opset_imports=opsets.values(), ir_version=version)
    return graphs.with_nodes(file, file.graph.node)


def _epistemic(
    model: Standalone, graph: StandaloneBuilder, shared: list[Value], plain: Value
) -> Value:
    """The mutual information over the rows of `masks`. A loop sums them, so memory stays level."""
    masks = graph.float_input("masks", ["passes", len(model.dropout_rates)])
    gains = graph.op("Div", masks, graph.constant(1 - model.dropout_rates))
    body = StandaloneBuilder(graph.parts, prefix="pass/")
    probability = model.probability(body, shared, body.op("Gather", gains, Value("pass")))
    sums = {"total": probability, "entropy": _entropy(model, body, probability)}
    body.op("Identity", Value("go_on"), name="next_go_on")
    for name, value in sums.items():
        body.op("Add", Value(name), value, name=f"next_{name}")

    def carried(prefix: str) -> list[onnx.ValueInfoProto]:
        flag = helper.make_tensor_value_info(f"{prefix}go_on", onnx.TensorProto.BOOL, [])
        return [
            flag,
            *(helper.make_tensor_value_info(prefix + n, _FLOAT, [None] * model.rank) for n in sums),
        ]

    counter = helper.make_tensor_value_info("pass", onnx.TensorProto.INT64, [])
    count = graph.op("Gather", graph.op("Shape", masks), graph.constant(0, np.int64))
    zeros = graph.op("Mul", plain, graph.constant(0))
    totals = graph.loop(count, body.graph([counter, *carried("")], carried("next_")), zeros, zeros)
    mean, entropy = (graph.op("Div", total, graph.cast(count)) for total in totals)
    information = graph.op("Sub", _entropy(model, graph, mean), entropy)
    if not _is_one_map(model):
        information = graph.op("ReduceSum", information, graph.integers(-1), keepdims=0)
    return graph.op("Relu", information)


def _entropy(model: Standalone, graph: StandaloneBuilder, probability: Value) -> Value:
    """Each probability's term of the entropy; for a single map, with that of the other class."""

    def term(values: Value) -> Value:
        logarithm = graph.op("Log", graph.op("Max", values, graph.constant(1e-30)))
        return graph.op("Neg", graph.op("Mul", values, logarithm))

    if not _is_one_map(model):
        return term(probability)
    return graph.op("Add", term(probability), term(graph.op("Sub", graph.constant(1), probability)))


def _is_one_map(model: Standalone) -> bool:
    return model.rank == 3


def _metadata(record: BundleRecord, model: Standalone) -> dict[str, str]:
    """Each value is JSON."""
    decision, settings = record.graphs["deployed"].decision, record.preprocessing
    by_rule = record.tiling and len(record.classes) == 2
    fields: dict[str, object] = {
        "classes": record.classes,
        "thresholds": {record.classes[1]: decision.threshold} if by_rule else decision.thresholds,
    }
    fields |= {
        f"thresholds_without_{name}": own.thresholds for name, own in decision.without.items()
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
