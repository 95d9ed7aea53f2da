"""The fusion and the two heads as a float graph, with the dropout masks among its inputs."""

import onnx

from edgedeck.models.fusion.architecture import HEADS, WIDTH
from edgedeck.models.fusion.builder import FusionBuilder
from edgedeck.models.graph_builder import Value

_SIZE = WIDTH // HEADS


def lower_head(graph: FusionBuilder) -> onnx.ModelProto:
    """The graph to logits (passes, N, 3), and the first pass's variance and radar reliance."""
    tokens = graph.float_input("tokens", ["rows", 2, WIDTH])
    present = graph.float_input("present", ["rows", 2])
    masks = [
        graph.float_input(name, ["passes", 1, WIDTH]) for name in ("first_mask", "second_mask")
    ]
    tokens = graph.op("Add", tokens, graph.constant(graph.weights["fusion.embeddings"]))
    fused, gates = _gated(graph, tokens, present)

    hidden = graph.op("Relu", graph.linear(graph.reshape(fused, 1, -1, 2 * WIDTH), "fusion.first"))
    features = graph.op("Relu", graph.linear(graph.op("Mul", hidden, masks[0]), "fusion.second"))
    logits = _head(graph, "class_head", graph.op("Mul", features, masks[1]))
    whole = graph.op("Gather", features, graph.integers(0), axis=0)
    variance = graph.op("Softplus", _head(graph, "variance_head", whole))
    reliance = graph.op("ReduceMean", graph.reshape(gates, 1, -1, 2 * HEADS), axes=[2])
    return graph.model([logits, variance, reliance], rank=3)


def _gated(graph: FusionBuilder, tokens: Value, present: Value) -> tuple[Value, Value]:
    """Attention over two tokens is 2 x HEADS gates on radar, each sigmoid(q . (k1 - k2) / 4)."""

    def by_head(layer: str) -> Value:
        return graph.reshape(graph.linear(tokens, f"fusion.attention.{layer}"), -1, 2, HEADS, _SIZE)

    difference = graph.op("Sub", *graph.split(by_head("key"), 2))
    scores = graph.op("ReduceMean", graph.op("Mul", by_head("query"), difference), axes=[3])
    gates = graph.op("Sigmoid", graph.op("Mul", scores, graph.constant(_SIZE**0.5)))
    # Wide open with no patch, and shut with no trace.
    has_radar, has_thermal = graph.split(graph.reshape(present, -1, 2, 1, 1), 2)
    shut = graph.op("Mul", graph.affine(gates, -1, 1), has_thermal)
    gates = graph.op("Mul", graph.affine(shut, -1, 1), has_radar)

    radar, thermal = graph.split(by_head("value"), 2)
    mixed = graph.op("Add", thermal, graph.op("Mul", gates, graph.op("Sub", radar, thermal)))
    return graph.linear(graph.reshape(mixed, -1, 2, WIDTH), "fusion.attention.out"), gates


def _head(graph: FusionBuilder, name: str, features: Value) -> Value:
    return graph.linear(graph.op("Relu", graph.linear(features, f"{name}.0")), f"{name}.2")
