"""The fusion and the two heads as a float graph, with the dropout masks among its inputs."""

import numpy as np
import onnx
from torch import nn

from edgedeck.tasks.delam.algebra import Algebra, array
from edgedeck.tasks.delam.geometry import HEADS, WIDTH
from edgedeck.tasks.delam.network import FusionNet
from edgedeck.tasks.graph_builder import Value

_SIZE = WIDTH // HEADS


def lower_head(graph: Algebra, network: FusionNet) -> onnx.ModelProto:
    """To logits (passes, N, 3), and the first pass's variance (1, N, 3) and reliance (1, N, 1)."""
    tokens = graph.real_input("tokens", ["rows", 2, WIDTH])
    present = graph.real_input("present", ["rows", 2])
    masks = [graph.real_input(name, ["passes", 1, WIDTH]) for name in ("first_mask", "second_mask")]
    fusion = network.fusion
    tokens = graph.op("Add", tokens, graph.constant(array(fusion.embeddings)))
    fused, gates = _gated(graph, network, tokens, present)

    hidden = graph.op("Relu", graph.linear(graph.reshape(fused, 1, -1, 2 * WIDTH), fusion.first))
    features = graph.op("Relu", graph.linear(graph.op("Mul", hidden, masks[0]), fusion.second))
    logits = _head(graph, network.class_head, graph.op("Mul", features, masks[1]))
    whole = graph.op("Gather", features, graph.constant([0], np.int64), axis=0)
    variance = graph.op("Softplus", _head(graph, network.variance_head, whole))
    reliance = graph.op("ReduceMean", graph.reshape(gates, 1, -1, 2 * HEADS), axes=[2])
    return graph.model([logits, variance, reliance], rank=3)


def _gated(
    graph: Algebra, network: FusionNet, tokens: Value, present: Value
) -> tuple[Value, Value]:
    """Attention over two tokens is 2 x HEADS gates on radar, each sigmoid(q . (k1 - k2) / 4)."""
    attention = network.fusion.attention
    assert attention

    def by_head(layer: nn.Linear) -> Value:
        return graph.reshape(graph.linear(tokens, layer), -1, 2, HEADS, _SIZE)

    difference = graph.op("Sub", *graph.split(by_head(attention.key), 2))
    scores = graph.op("ReduceMean", graph.op("Mul", by_head(attention.query), difference), axes=[3])
    gates = graph.op("Sigmoid", graph.op("Mul", scores, graph.constant(_SIZE**0.5)))
    # Wide open with no patch, and shut with no trace.
    has_radar, has_thermal = graph.split(graph.reshape(present, -1, 2, 1, 1), 2)
    shut = graph.op("Mul", graph.affine(gates, -1, 1), has_thermal)
    gates = graph.op("Mul", graph.affine(shut, -1, 1), has_radar)

    radar, thermal = graph.split(by_head(attention.value), 2)
    mixed = graph.op("Add", thermal, graph.op("Mul", gates, graph.op("Sub", radar, thermal)))
    return graph.linear(graph.reshape(mixed, -1, 2, WIDTH), attention.out), gates


def _head(graph: Algebra, layers: nn.Sequential, features: Value) -> Value:
    return graph.linear(graph.op("Relu", graph.linear(features, layers[0])), layers[2])
