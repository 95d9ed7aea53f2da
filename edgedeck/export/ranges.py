"""Measures the range of each channel of the tensors that may be quantized."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.channels import ChannelGraph
from edgedeck.export.passes.dropout import dropout_layers
from edgedeck.export.placement import pixel_source, quantized_tensors
from edgedeck.export.probing import Samples, open_probe
from edgedeck.models.graphs import RANGE, name_of
from edgedeck.models.layers import layers_of
from edgedeck.models.lowering import Parts
from edgedeck.runtime.engine import Feed
from edgedeck.store.records import Ranges

_WITHOUT_DROPOUT = 32
"""How many samples are also run without dropout, which can shrink a tensor as well as grow it."""


def measure_ranges(parts: Parts, samples: Samples, percentile: float = 100) -> Ranges:
    """Measure the range of every tensor that any target might quantize.

    Args:
        parts: The float graphs.
        samples: The calibration data, which is run both with and without dropout.
        percentile: The percentile of the samples' extremes to take.

    Returns:
        The lowest and the highest value of each channel, by tensor name.
    """
    ranges: Ranges = {}
    for model in (part for part in parts.values() if samples.example(part)):
        shapes = samples.shapes(model)
        axes = ChannelGraph(model, shapes).axis
        axes |= {name_of(layer.input): layer.channel_axis for layer in layers_of(model)}
        values = (v for v in quantized_tensors(model, shapes, True) if not pixel_source(v))
        feeds = samples.feeds(model, np.random.default_rng(0))
        plain = islice(samples.feeds(model), _WITHOUT_DROPOUT if dropout_layers(model) else 0)
        wanted = {name: axes.get(name) for name in map(name_of, values)}
        extremes = channel_extremes(model, wanted, chain(feeds, plain), percentile)
        ranges |= {name: (low.tolist(), high.tolist()) for name, (low, high) in extremes.items()}
    return ranges


def channel_extremes(
    model: ir.Model, axes: Mapping[str, int | None], feeds: Iterable[Feed], percentile: float = 100
) -> dict[str, NDArray[Any]]:
    """Return the lowest and highest values (2, channels) of some tensors.

    Args:
        model: A float graph.
        axes: For each tensor, the axis of its channels, or None to treat it as one channel.
        feeds: The inputs to run. Only their extremes are kept.
        percentile: Which of the samples' extremes to take.
    """
    per_sample = defaultdict(list)
    probe = open_probe(model, list(axes)) if axes else None
    for feed in feeds if probe else ():
        assert probe
        for (name, axis), values in zip(axes.items(), probe.run(*feed), strict=True):
            values = values[..., None] if axis is None else np.moveaxis(values, axis, -1)
            inner = tuple(range(1, values.ndim - 1))
            per_sample[name].append([values.min(axis=inner), values.max(axis=inner)])
    extremes = {}
    for name, pairs in per_sample.items():
        # An attention mask's infinity is never quantized, but must fit in a range.
        low, high = np.nan_to_num(np.concatenate(pairs, axis=1)).clip(-1e30, 1e30)
        ends = np.percentile(low, 100 - percentile, axis=0), np.percentile(high, percentile, axis=0)
        extremes[name] = np.array(ends, np.float64)
    return extremes


def set_ranges(model: ir.Model, ranges: Ranges) -> None:
    """Attach ranges to a graph's tensors, in place of any that they had."""
    for name, value in ir.convenience.create_value_mapping(model.graph).items():
        value.meta.pop(RANGE, None)
        if name in ranges:
            value.meta[RANGE] = np.array(ranges[name])


def ranges_of(model: ir.Model) -> Ranges:
    values = ir.convenience.create_value_mapping(model.graph).items()
    return {
        name: tuple(value.meta[RANGE].tolist()) for name, value in values if RANGE in value.meta
    }
