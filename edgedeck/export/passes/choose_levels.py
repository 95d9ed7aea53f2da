"""A pass that chooses which tensors are quantized, and the range of each. The gate judges it."""

from collections.abc import Collection
from itertools import islice
from typing import Any

import cv2
import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.passes.dropout import masked_tensors
from edgedeck.export.placement import pixel_source, quantized_tensors
from edgedeck.export.probing import Samples, open_probe
from edgedeck.models.graphs import LEVELS, QUANTIZABLE, RANGE, GraphPass, Levels, name_of
from edgedeck.models.layers import Layer
from edgedeck.store.recipe import Recipe

_FLAT_BELOW = {"HardSwish": -3.0}  # Every lower input gives zero.
_BINS, _SAMPLES = 2048, 64
_FACTORS = np.geomspace(1, 0.25, 25)[:, None]
_CLIPPING_WEIGHT = 16
"""Rounding errors cancel in the sums of the next layer, and clipping errors add up."""


class ChooseLevels(GraphPass):
    name = "choose-ranges"

    def __init__(self, samples: Samples, recipe: Recipe, quantizes_outputs: bool) -> None:
        self._samples, self._recipe, self._quantizes_outputs = samples, recipe, quantizes_outputs

    def apply(self, model: ir.Model) -> bool:
        for node in model.graph:
            if node.name in self._recipe.weights.keep_float:
                node.meta[QUANTIZABLE] = False
        shapes, ranges = self._samples.shapes(model), {}
        for value in quantized_tensors(model, shapes, self._quantizes_outputs):
            if pixels := pixel_source(value):
                value.meta[LEVELS] = Levels(1, np.uint8(pixels.zero_point))
            elif RANGE in value.meta:  # A sensor that the data lacked has none.
                kinds = {node.op_type for node in value.consumers()}
                floor = (
                    max(_FLAT_BELOW.get(k, -np.inf) for k in kinds) if len(kinds) == 1 else -np.inf
                )
                low, high = value.meta[RANGE]
                ranges[value] = np.array([np.clip(low.min(), floor, 0), max(high.max(), 1e-6)])
        if self._samples.inputs and self._recipe.ranges.method == "error":
            # Dropout enlarges what it keeps, and these histograms are taken without it.
            masked = masked_tensors(model)
            self._narrow(model, ranges, [value for value in ranges if value.name not in masked])
        for value, (low, high) in ranges.items():
            value.meta[LEVELS] = self._levels(value, low, high)
        made = (value for node in model.graph for value in node.outputs)
        return bool(ranges) or any(LEVELS in value.meta for value in made)

    def _narrow(
        self, model: ir.Model, ranges: dict[ir.Value, NDArray[Any]], values: Collection[ir.Value]
    ) -> None:
        """Narrow each range to where the errors of clipping and of rounding add up to the least."""
        if not values:
            return
        probe = open_probe(model, list(map(name_of, values)))
        counts = np.zeros((len(values), _BINS))
        for feed in islice(self._samples.feeds(model), _SAMPLES):
            for histogram, value, array in zip(counts, values, probe.run(*feed), strict=True):
                limits = (1.0001 * ranges[value]).tolist()
                histogram += cv2.calcHist(
                    [array.reshape(1, -1)], [0], None, [_BINS], limits
                ).ravel()
        for histogram, value in zip(counts, values, strict=True):
            low, high = ranges[value]
            centres = low + (high - low) * (np.arange(_BINS) + 0.5) / _BINS
            below = np.maximum(_FACTORS * low - centres, 0) ** 2 @ histogram
            above = np.maximum(centres - _FACTORS * high, 0) ** 2 @ histogram
            rounded = histogram.sum() - histogram[np.abs(centres).argmin()]  # Zero is always exact.
            steps = (_FACTORS.T * high - _FACTORS * low) / 255
            errors = _CLIPPING_WEIGHT * np.add.outer(below, above) + rounded * steps**2 / 12
            best = np.unravel_index(errors.argmin(), errors.shape)
            ranges[value] = ranges[value] * _FACTORS[list(best), 0]

    def _levels(self, value: ir.Value, low: float, high: float) -> Levels:
        operands = [
            use.idx
            for use in value.uses()
            if use.node.meta.get(QUANTIZABLE) and not Layer.of(use.node)
        ]
        if operands and not self._quantizes_outputs and (low < 0 or 1 in operands):
            # OpenVINO multiplies two activations as integers only if neither has a zero point. The
            # second takes the place of weights, so without VNNI it would saturate as they do.
            bits = max(self._recipe.weights.bits, 7) if 1 in operands else 8
            return Levels(float(max(-low, high)) / (2 ** (bits - 1) - 1), np.int8(0))
        scale = float(high - low) / 255
        return Levels(scale, np.uint8(round(-low / scale)))
