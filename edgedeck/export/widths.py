"""Chooses the width of each group of channels, so as to save time with the least added error."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.export.redundancy import Redundancy
from edgedeck.export.work import multiply_adds
from edgedeck.models.graphs import name_of
from edgedeck.models.layers import Layer

_LANES, _NARROW_LANES = 16, 4
_DEPTHWISE_COST = 8
"""A depthwise multiply-add can't use the dot-product instructions."""
_OUTPUT_COST = {True: 100, False: 30}
"""The multiply-adds that take as long as finishing and storing one output, with and without
integer dot products. These are rough: where the device is at hand, its time is measured."""


@dataclass(frozen=True)
class Narrowing:
    """One step on the way from the whole network to the narrowest."""

    kept: dict[str, NDArray[np.bool_]]
    """For each graph, which units stay."""
    cost: float
    """The estimated time, as a share of the whole network's."""


def narrowings(graphs: Mapping[str, Redundancy], integer_dot: bool) -> list[Narrowing]:
    """Return ever narrower networks. Each drops the channels that save the most time per error."""
    groups = [(name, group) for name, graph in graphs.items() for group in graph.groups]
    widths = np.array([len(group.units) for _, group in groups], int)
    products, outputs, reads, writes = _cost_terms(graphs, groups, _OUTPUT_COST[integer_dot])

    def cost(chosen: NDArray[Any]) -> float:
        shares = np.append(chosen / widths, 1)
        return float((products * (reads @ shares) + outputs) @ (writes @ shares))

    def narrowing(chosen: NDArray[Any]) -> Narrowing:
        kept = {name: np.ones(graph.channels.count, np.bool_) for name, graph in graphs.items()}
        for (name, group), width in zip(groups, chosen, strict=True):
            kept[name][group.units[width:]] = False
        return Narrowing(kept, cost(chosen) / cost(widths))

    # Widths that aren't multiples of the vector lanes would waste them.
    steps, current, sequence = np.where(widths > _LANES, _LANES, _NARROW_LANES), widths, []
    while True:
        sequence.append(narrowing(current))
        smaller, options = (current - 1) // steps * steps, []
        for index in np.flatnonzero(smaller >= np.where(widths == _LANES, _LANES, steps)):
            after = np.where(np.arange(len(current)) == index, smaller, current)
            errors = groups[index][1].errors
            saved = max(cost(current) - cost(after), 1e-9)
            options.append(((errors[smaller[index]] - errors[current[index]]) / saved, after))
        if not options:
            return sequence
        current = min(options, key=lambda option: option[0])[1]


def _cost_terms(graphs: Mapping[str, Redundancy], groups: Any, output_cost: int) -> list[Any]:
    """Return four arrays with a row for each node that multiplies.

    They hold the cost of the node's products, the cost of its outputs, and the fractions of its
    input and of its output channels that lie in each group. A last column is for channels in no
    group.
    """
    terms = []
    for name, graph in graphs.items():
        owner = np.full(graph.channels.count, len(groups))
        for index, (part, group) in enumerate(groups):
            owner[group.units if part == name else []] = index
        rows = len(graph.shapes[name_of(graph.model.graph.inputs[0])])
        for node in graph.model.graph:
            if not (products := multiply_adds(node, graph.shapes)):
                continue
            source, result = name_of(node.inputs[0]), name_of(node.outputs[0])
            units = [
                graph.channels.units.get(tensor, np.zeros(1, int)) for tensor in (source, result)
            ]
            if (layer := Layer.of(node)) and layer.groups > 1 and layer.kernel.shape[1] == 1:
                products, units[0] = _DEPTHWISE_COST * products, np.zeros(1, int)
            shares = [
                np.bincount(owner[ids], minlength=len(groups) + 1) / len(ids) for ids in units
            ]
            terms.append((products / rows, output_cost * graph.shapes[result].size / rows, *shares))
    return [np.array(column) for column in zip(*terms, strict=True)]
