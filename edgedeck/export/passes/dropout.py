"""Passes that keep MC dropout, by turning each Dropout node into a product with a mask input.

ONNX Runtime deletes Dropout nodes and OpenVINO refuses them, so the masks are drawn outside the
graph. With masks of ones, these passes preserve the function.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import onnx_ir as ir

from edgedeck.core.errors import EdgedeckError
from edgedeck.models.general import DropoutLayer
from edgedeck.models.graphs import (
    LEVELS,
    GraphBuilder,
    GraphPass,
    all_inputs,
    attribute,
    constant_of,
    extract,
    input_of,
    name_of,
    redirect,
)
from edgedeck.models.lowering import BY_CHANNEL

_MASK = "edgedeck_mask"
_DEFAULT_RATE = 0.5


class AddDropout(GraphPass):
    """Adds channel dropout after the nodes or tensors that a model.toml names."""

    name = "add-dropout"

    def __init__(self, places: Sequence[str], rate: float) -> None:
        self._places, self._rate = places, rate

    def apply(self, model: ir.Model) -> bool:
        named = {name_of(key): n.outputs[0] for n in model.graph for key in (n, n.outputs[0])}
        if unknown := set(self._places) - named.keys():
            last = ", ".join(name_of(node.outputs[0]) for node in list(model.graph)[-4:])
            raise EdgedeckError(
                f"dropout.after names {min(unknown)!r}, which is no node or tensor of the graph. "
                f"Its last tensors are {last}."
            )
        builder = GraphBuilder(model.graph)
        for value in dict.fromkeys(map(named.__getitem__, self._places)):
            redirect(value, builder.op("Dropout", value, self._rate, seed=BY_CHANNEL))
        return True


class DropoutToMasks(GraphPass):
    """Replaces each Dropout node by a product with a new input.

    A mask has a value for each element. It is shared along any axis whose length depends on the
    size of the input, so that tiles agree.
    """

    name = "dropout-to-masks"

    def __init__(self, shapes: Mapping[str, Sequence[tuple[int, ...]]], aspect: float = 1) -> None:
        """Prepare the pass.

        Args:
            shapes: For each Dropout node's output, its shape on inputs of several sizes.
            aspect: The input's height over its width, which tells a map's sides from its channels.
        """
        self._shapes, self._aspect = shapes, aspect

    def apply(self, model: ir.Model) -> bool:
        builder, rates = GraphBuilder(model.graph), dropout_rates(model)
        for node in [node for node in model.graph if node.op_type == "Dropout"]:
            name, result = name_of(node.outputs[0]), node.inputs[0]
            assert result
            if rates[name]:
                sides = list(zip(*self._shapes[name], strict=True))[1:]
                shape = [lengths[0] if len(set(lengths)) == 1 else 1 for lengths in sides]
                if attribute(node, "seed") == BY_CHANNEL and len(shape) == 3:
                    lengths = np.array(self._shapes[name][0][1:])
                    misfit = np.abs(np.log(lengths[:2] / lengths[1:] / self._aspect))
                    is_channels_last = misfit[0] < misfit[1]
                    shape = [1, 1, shape[2]] if is_channels_last else [shape[0], 1, 1]
                mask = builder.input(f"{_MASK}{len(dropout_layers(model)) + 1}", [None, *shape])
                model.metadata_props[name_of(mask)] = str(rates[name])
                result = builder.op("Mul", result, mask)
                result.name, node.outputs[0].name = name, f"{name}_replaced"
            redirect(node.outputs[0], result)
        return bool(rates)


def dropout_rates(model: ir.Model) -> dict[str, float]:
    """Return the rate of each Dropout node, by the name of its output."""
    rates = {}
    for node in (node for node in model.graph if node.op_type == "Dropout"):
        ratio = constant_of(input_of(node, 1)) if input_of(node, 1) else _DEFAULT_RATE
        if ratio is None or not 0 <= (rate := attribute(node, "ratio", ratio)) < 1:
            raise EdgedeckError(f"The rate of the Dropout {node.name} must be a constant under 1.")
        rates[name_of(node.outputs[0])] = round(float(rate), 6)
    return rates


def is_mask(value: ir.Value | None) -> bool:
    """Tell whether a tensor is a mask input, or the channels of one that pruning has kept."""
    if value and (node := value.producer()) and node.op_type == "Gather":
        return is_mask(node.inputs[0])
    return name_of(value).startswith(_MASK)


def is_dropped(value: ir.Value) -> bool:
    """Tell whether a tensor is a product with a mask."""
    node = value.producer()
    return bool(node and node.op_type == "Mul" and is_mask(node.inputs[1]))


def dropout_layers(model: ir.Model) -> list[DropoutLayer]:
    return [
        DropoutLayer.model_validate(
            {"rate": model.metadata_props[name_of(value)], "shape": list(value.shape or ())[1:]}
        )
        for value in model.graph.inputs
        if is_mask(value)
    ]


def without_dropout(model: ir.Model, outputs: Sequence[str] = ()) -> ir.Model:
    """Return a copy for one plain pass, with its own outputs or with these tensors instead."""
    model = model.clone()
    if outputs:
        values = ir.convenience.create_value_mapping(model.graph)
        builder = GraphBuilder(model.graph)
        model.graph.outputs[:] = [builder.op("Identity", values[name]) for name in outputs]
    for node in list(model.graph):
        is_dropout = node.op_type == "Dropout" or is_dropped(node.outputs[0])
        if is_dropout and (source := input_of(node, 0)):
            if LEVELS in node.outputs[0].meta:
                source.meta.setdefault(LEVELS, node.outputs[0].meta[LEVELS])
            redirect(node.outputs[0], source)
    inputs = [name_of(value) for value in model.graph.inputs if not is_mask(value)]
    return extract(model, inputs, [name_of(value) for value in model.graph.outputs])


def masked_tensors(model: ir.Model) -> set[str]:
    """Return the names of the masks, and of every tensor that depends on one."""
    return _descendants(model, {name_of(v) for v in model.graph.inputs if is_mask(v)})


def shared_tensors(model: ir.Model) -> list[str]:
    """Return the tensors that all passes share, and that the nodes after a mask read."""
    masked = masked_tensors(model)
    shared = _descendants(model, set(map(name_of, model.graph.inputs))) - masked
    nodes = (node for node in model.graph if name_of(node.outputs[0]) in masked)
    return list(
        dict.fromkeys(n for node in nodes for n in map(name_of, all_inputs(node)) if n in shared)
    )


def _descendants(model: ir.Model, names: set[str]) -> set[str]:
    for node in model.graph:
        if names.intersection(map(name_of, all_inputs(node))):
            names.update(map(name_of, node.outputs))
    return names
