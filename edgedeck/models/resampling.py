"""Resizing, cropping and letterboxing as ONNX nodes, to match what tasks/images.py does.

OpenVINO's Resize can't antialias, so each axis is multiplied by a matrix of Pillow's weights.
"""

import numpy as np
from onnx_ir import Value

from edgedeck.models.graphs import GraphBuilder
from edgedeck.store.spec import ImageInput

_RADIUS, _STEPS = 3, 512
"""Each filter is tabulated up to `_RADIUS` pixels from its centre, at `_STEPS` points per pixel."""
_OFFSETS = np.arange(-_RADIUS * _STEPS, _RADIUS * _STEPS + 1) / _STEPS
_AWAY = np.abs(_OFFSETS)
_KERNELS = {
    "nearest": 1.0 * (_OFFSETS > -0.5) * (_OFFSETS <= 0.5),
    "bilinear": np.maximum(1 - _AWAY, 0),
    "bicubic": np.select(
        [_AWAY < 1, _AWAY < 2],
        [np.polyval([1.5, -2.5, 0, 1], _AWAY), np.polyval([-0.5, 2.5, -4, 2], _AWAY)],
    ),
    "lanczos": np.sinc(_OFFSETS) * np.sinc(_OFFSETS / _RADIUS),
}


def framed(graph: GraphBuilder, image: Value, settings: ImageInput) -> Value:
    """Resample an image (1, H, W, 3) to the network's input size, in float."""
    if not settings.size:
        return graph.cast(image)
    levels = graph.transpose(graph.cast(image), 0, 3, 1, 2)
    sides = _geometry(graph, image, settings)
    for axis in (1, 0):  # Pillow rounds after each axis. Its order depends on its version.
        given, resized, offset = (graph.op("Gather", pair, axis) for pair in sides)
        scale = graph.op("Div", given, resized)
        outputs = graph.op("Add", np.arange(settings.size[axis]) + 0.5, offset)
        places = graph.reshape(graph.op("Range", 0.5, given, 1.0), -1, 1)
        distance = graph.op("Sub", places, graph.op("Mul", outputs, scale))
        if settings.filter != "nearest":
            distance = graph.op("Div", distance, graph.op("Max", scale, 1.0))
        from_kernel_start = graph.op("Add", distance, float(_RADIUS))
        steps = graph.op("Round", graph.op("Mul", from_kernel_start, float(_STEPS)))
        steps = graph.cast(graph.op("Clip", steps, 0.0, len(_OFFSETS) - 1.0), np.int64)
        weights = graph.op("Gather", _KERNELS[settings.filter], steps)
        sums = graph.op("Max", graph.op("ReduceSum", weights, [0]), 1e-6)
        levels = graph.op("MatMul", levels, graph.op("Div", weights, sums))
        levels = graph.op("Floor", graph.op("Add", levels, 0.501))  # Pillow rounds a half up.
        inside = graph.op("And", graph.op("Less", 0.0, outputs), graph.op("Less", outputs, resized))
        levels = graph.op("Clip", levels, 0.0, 255.0)
        levels = graph.op("Where", inside, levels, 1.0 * settings.fill)
        levels = graph.transpose(levels, 0, 1, 3, 2)
    return graph.transpose(levels, 0, 2, 3, 1)


def without_bars(graph: GraphBuilder, maps: Value, image: Value, settings: ImageInput) -> Value:
    """Crop the letterbox padding from a network's output maps (1, C, h, w)."""
    if not (settings.letterbox and settings.size):
        return maps
    size = graph.op("Concat", graph.sliced(graph.op("Shape", maps), 0, 2), settings.size, axis=0)
    _, resized, offsets = _geometry(graph, image, settings)
    window = graph.op("Neg", offsets), graph.op("Sub", resized, offsets)
    maps = graph.op("Resize", maps, None, None, size, mode="linear")
    return graph.op("Slice", maps, *(graph.cast(bound, np.int64) for bound in window), [2, 3])


def _geometry(graph: GraphBuilder, image: Value, settings: ImageInput) -> tuple[Value, ...]:
    """Return the image's size, its resized size, and the input's offset in the resized image."""
    given = graph.cast(graph.sliced(graph.op("Shape", image), 1, 3))
    size = np.array(settings.size, "f")
    if isinstance(settings.resize, int):
        stretched = graph.op("Mul", given, float(settings.resize))
        resized = graph.op("Floor", graph.op("Div", stretched, graph.op("ReduceMin", given)))
    elif settings.letterbox:
        scale = graph.op("ReduceMin", graph.op("Div", size, given))
        resized = graph.op("Max", graph.op("Round", graph.op("Mul", given, scale)), 1.0)
    else:
        resized = graph.constant(np.array(settings.resize or size, "f"))
    return given, resized, graph.op("Round", graph.op("Mul", graph.op("Sub", resized, size), 0.5))
