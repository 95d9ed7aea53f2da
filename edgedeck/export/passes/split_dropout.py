"""Cuts a graph at its dropout, so that what the passes share runs once. It is exact."""

from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.passes.dropout import is_mask, masked_tensors, shared_tensors, without_dropout
from edgedeck.export.probing import Tensors
from edgedeck.models.graphs import (
    INTEGER_OUTPUT,
    LEVELS,
    SELECTS,
    GraphBuilder,
    declare,
    extract,
    name_of,
    redirect,
    tidy,
)

_SMALL_CUT = 2**14
"""If no more values than this pass from trunk to head, the cut costs nothing."""
_LINEAR = {
    "Conv", "ConvTranspose", "Mul", "Add", "Sub", "Resize", "DepthToSpace", "Reshape", "Transpose",
    "Gather", "Slice", "Squeeze", "Unsqueeze", "Shape", "Concat", "Cast", "Identity",
}  # fmt: skip


def split_at_dropout(model: ir.Model, shapes: Tensors) -> dict[str, ir.Model]:
    """Return the parts that models/general.py describes, or none for a graph without masks."""
    inputs = [name_of(value) for value in model.graph.inputs if not is_mask(value)]
    if not (masks := [name_of(value) for value in model.graph.inputs if is_mask(value)]):
        return {}
    shared = sorted(shared_tensors(model), key=lambda name: shapes[name].dtype != np.float32)
    head = extract(model, [*shared, *masks], [name_of(model.graph.outputs[0])])
    head.graph.outputs[0].shape = None  # It may be given many passes at once.
    for value in head.graph.inputs[: len(shared)]:
        _of_any_size(value, shapes[name_of(value)])
    floats = [shapes[name] for name in shared if shapes[name].dtype == np.float32]
    has_maps = any(each.ndim == 4 and each.shape[2:] != (1, 1) for each in floats)
    parts = {}
    if has_maps or sum(each.size for each in floats) > _SMALL_CUT:
        parts["whole"] = without_dropout(model)

    if (
        has_maps
        and len(masks) == 1
        and set(shared).isdisjoint(inputs)
        and _is_linear(model, shared[1:], shapes)
    ):
        return parts | _tapped(parts["whole"].clone(), head, shared, shapes)
    trunk = extract(model, inputs, shared)
    for index, value in enumerate(list(trunk.graph.outputs)):
        if value.is_graph_input():  # A graph's input can't be its output too.
            trunk.graph.outputs[index] = GraphBuilder(trunk.graph).op("Identity", value)
        _of_any_size(trunk.graph.outputs[index], shapes[shared[index]])
    return parts | {"trunk": trunk, "head": head}


def _of_any_size(value: ir.Value, like: NDArray[Any]) -> ir.Value:
    """Declare a value with an array's type and rank, and leave its sizes free."""
    return declare(value, like.dtype, [None] * like.ndim)


def _is_linear(model: ir.Model, others: list[str], shapes: Tensors) -> bool:
    """Return whether the nodes after the mask are linear, and only add the other shared floats."""
    masked, addends = masked_tensors(model), {n for n in others if shapes[n].dtype == np.float32}
    return all(
        node.op_type == "Add"
        or (node.op_type in _LINEAR and addends.isdisjoint(v.name for v in node.inputs if v))
        for node in model.graph
        if node.outputs[0].name in masked
    )


def _tapped(
    whole: ir.Model, head: ir.Model, shared: list[str], shapes: Tensors
) -> dict[str, ir.Model]:
    """Return a trunk that outputs its features and the logits, and a float head for the features.

    The features stay as the runtimes store them: quantized, with the channels last.
    """
    features, *others = map(ir.convenience.create_value_mapping(whole.graph).__getitem__, shared)
    tap = GraphBuilder(whole.graph).node("Transpose", features, perm=[0, 2, 3, 1])
    tap.meta[SELECTS] = tap.outputs[0].meta[INTEGER_OUTPUT] = True
    whole.graph.outputs[:] = [
        declare(tap.outputs[0], "f4", [None] * 4),
        *(_of_any_size(each, shapes[name_of(each)]) for each in others),
        *whole.graph.outputs,
    ]

    builder, levels = GraphBuilder(head.graph), features.meta.get(LEVELS)
    for value in ir.convenience.create_value_mapping(head.graph).values():
        value.meta.pop(LEVELS, None)
    maps = builder.input("edgedeck_features", [None] * 4, np.uint8 if levels else np.float32)
    maps = builder.cast(builder.transpose(maps, 0, 3, 1, 2))
    if levels:
        maps = builder.op("Mul", builder.op("Sub", maps, float(levels.zero_point)), levels.scale)
    redirect(head.graph.inputs[0], maps)
    head.graph.inputs[0] = head.graph.inputs.pop()
    return {"trunk": tidy(whole), "head": tidy(head)}
