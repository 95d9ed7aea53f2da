"""Counts a graph's multiply-adds, and the share of them that is quantized."""

from collections import Counter

import numpy as np
import onnx_ir as ir

from edgedeck.core.errors import EdgedeckError
from edgedeck.export.placement import levels_of
from edgedeck.export.probing import Tensors
from edgedeck.models.graphs import QUANTIZABLE, all_inputs, constant_of, name_of

_INT8 = "int8"
_UNCOUNTED = ("LSTM", "GRU", "RNN", "Einsum", "If", "Loop", "Scan")


class TooLittleQuantized(EdgedeckError):
    """Most of a graph's work would stay in float, so it can't be called INT8."""


def multiply_adds(node: ir.Node, shapes: Tensors) -> int:
    result = shapes.get(name_of(node.outputs[0]))
    if result is None or node.op_type not in ("Conv", "ConvTranspose", "Gemm", "MatMul"):
        return 0
    first, second = (shapes.get(name_of(v), constant_of(v)) for v in node.inputs[:2])
    assert first is not None and second is not None
    if node.op_type == "ConvTranspose":
        return int(first.size * second[0].size)
    return int(result.size * (second[0].size if node.op_type == "Conv" else first.shape[-1]))


def work_by_kind(model: ir.Model, shapes: Tensors) -> Counter[str]:
    """Return the multiply-adds for one sample that are quantized, and why the others aren't."""
    work, weights, uncounted = Counter[str](), 0, Counter[str]()
    for node in model.graph:
        constants = map(constant_of, all_inputs(node))
        size = sum(each.size for each in constants if each is not None and each.ndim > 1)
        if count := multiply_adds(node, shapes):
            weights += size
            if node.meta.get(QUANTIZABLE) and node.inputs[0] and levels_of(node.inputs[0]):
                work[_INT8] += count
            elif node.meta.get(QUANTIZABLE) is False:
                work["the layers that are kept in float"] += count
            else:
                work[f"{node.op_type} nodes that can't be quantized"] += count
        elif node.op_type in _UNCOUNTED or node.domain:
            uncounted[f"{node.op_type} nodes, inside which nothing is quantized"] += size
    # The weights of an operator that can't be counted are taken to work as hard as the others.
    uses = max(work.total() // max(weights, 1), 1)
    work += Counter({kind: size * uses for kind, size in uncounted.items()})
    rows = len(np.atleast_1d(shapes[name_of(model.graph.inputs[0])]))
    return Counter({kind: count // rows for kind, count in work.items()})


def quantized_share(work: Counter[str]) -> float:
    """Return the share of the work that is quantized.

    Raises:
        TooLittleQuantized: If that is half of it or less.
    """
    if (share := work[_INT8] / max(work.total(), 1)) > 0.5:
        return share
    causes = [kind for kind, count in work.most_common() if count and kind != _INT8]
    cause = f"Most of the rest are in {causes[0]}" if causes else "It has no layer with weights"
    raise TooLittleQuantized(
        f"Only {share:.0%} of the graph's multiply-adds would be quantized, so it can't be called "
        f"INT8. {cause}. Change that, or export with --precision fp32."
    )
