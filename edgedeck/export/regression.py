"""Refits a graph's layers one after another, so that each corrects the errors of those before it.

A layer is fitted by ridge regression, from the inputs that it gets in the changed graph to the
outputs that it gives in the original graph. Pruning and quantization both use this.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import linalg

from edgedeck.core.console import track
from edgedeck.export.probing import Walker
from edgedeck.models.graphs import attribute, name_of
from edgedeck.models.layers import Layer

Array = NDArray[Any]

_ROWS_PER_WEIGHT, _MIN_ROWS, _MAX_ROWS = 8, 4096, 16_384
_ROWS_PER_SAMPLE, _MIN_SAMPLES = 64, 16
_TENSOR_BYTES = 128 * 2**20
"""The most that one tensor may take over all samples. A few tensors are held at a time."""


@dataclass(frozen=True)
class Rows:
    """A layer's regression problem, for each of its groups of channels."""

    inputs: Array
    """The mean-centred inputs (groups, rows, weights of one filter)."""
    targets: Array
    """The mean-centred targets (groups, rows, filters of one group)."""
    input_mean: Array
    target_mean: Array

    def cholesky(self, damping: float) -> Array:
        """Return the lower Cholesky factor of each group's damped Gram matrix.

        With few rows for each weight the fit would follow noise, so the damping grows.
        """
        gram, (_, rows, weights) = self.inputs.mT @ self.inputs, self.inputs.shape
        diagonal = np.einsum("gii->gi", gram)
        share = damping * (0.1 + weights / rows)
        diagonal += share * diagonal.mean(axis=1, keepdims=True) + 1e-12
        return np.array(
            [linalg.cholesky(g.T, overwrite_a=True, check_finite=False).T for g in gram]
        )

    def fit(self, kernel: Array, factors: Array) -> Array:
        """Return the kernel that fits the targets best, pulled towards the one given."""
        filters = kernel.reshape(len(factors), -1, factors.shape[1])
        products = self.inputs.mT @ (self.targets - self.inputs @ filters.mT)
        changes = [
            linalg.cho_solve((factor.T, False), product, check_finite=False).T
            for factor, product in zip(factors, products, strict=True)
        ]
        return np.asarray(kernel + np.reshape(changes, kernel.shape))

    def bias_for(self, kernel: Array) -> Array:
        """Return the bias that gives the targets' mean."""
        filters = kernel.reshape(len(self.inputs), -1, self.inputs.shape[2])
        return np.asarray(self.target_mean - self.input_mean @ filters.mT).ravel()


def refit_layers(
    layers: Sequence[Layer],
    refit: Callable[[Layer, Rows | None], None],
    changed: Walker,
    original: Walker,
    kept: Mapping[str, NDArray[np.bool_]] | None = None,
    distort: Callable[[Layer, Array], Array] = lambda layer, inputs: inputs,
) -> None:
    """Call `refit` with each layer in turn, and its rows, or None if no sample reaches it.

    Args:
        layers: The layers of the changed graph to refit, in the graph's order.
        refit: Changes a layer. The rows of later layers show the change.
        changed: A walker of the changed graph.
        original: A walker of the original graph, whose tensors have the same names.
        kept: For the tensors that lost channels, which of the original's are left.
        distort: What happens to a layer's input on its way in, such as quantization.
    """
    rng = np.random.default_rng(0)

    def rows_of(layer: Layer) -> Rows | None:
        source, (target, addend) = name_of(layer.input), _target(layer, changed)
        rows = int(np.clip(_ROWS_PER_WEIGHT * layer.kernel[0].size, _MIN_ROWS, _MAX_ROWS))
        count = _sample_count(layer, rows, target, original)
        if not (states := changed.fetch([source, *addend], count)):
            return None
        share, axis, filled, targets = -(-rows // len(states)), layer.channel_axis, 0, []
        inputs = np.empty((share * len(states), layer.groups * layer.kernel[0].size), np.float32)
        for ours, theirs in zip(states, original.fetch([target], count), strict=True):
            wanted = theirs[target]
            wanted = wanted.compress(kept[target], axis) if kept and target in kept else wanted
            wanted = np.moveaxis(wanted - ours[addend[0]] if addend else wanted, axis, -1)
            places = np.prod(wanted.shape[:-1], dtype=int)
            chosen = np.sort(rng.choice(places, min(share, places), replace=False))
            where = np.unravel_index(chosen, wanted.shape[:-1])
            patches = _patches(layer, ours[source], where, wanted.shape[1:-1])
            inputs[filled : (filled := filled + len(chosen))] = patches.reshape(len(chosen), -1)
            targets.append(wanted[where])
        return _rows(layer, distort(layer, inputs[:filled]), np.vstack(targets))

    for layer in track(layers, "Fitting the layers"):
        refit(layer, rows_of(layer))


def _target(layer: Layer, walker: Walker) -> tuple[str, list[str]]:
    """Return the names of the tensor to fit, and of any shortcut that is added to give it.

    A layer that ends a residual block is fitted to the sum, and so corrects the shortcut's error
    too.
    """
    output, readers = name_of(layer.output), layer.output.consumers()
    if len(readers) == 1 and readers[0].op_type == "Add":
        others = [name_of(value) for value in readers[0].inputs if value is not layer.output]
        for other in (name for name in others if name in walker.shapes):
            is_ready = walker.position[other] < walker.position[name_of(layer.node.outputs[0])]
            if is_ready and walker.shapes[other].shape == walker.shapes[output].shape:
                return name_of(readers[0].outputs[0]), [other]
    return output, []


def _sample_count(layer: Layer, rows: int, target: str, walker: Walker) -> int:
    """Return how many samples to take rows from: more for small feature maps, fewer for large."""
    source, result = (walker.shapes[name] for name in (name_of(layer.input), target))
    places = result.size // result.shape[layer.channel_axis]
    wanted = max(rows // min(places, _ROWS_PER_SAMPLE * len(result)), _MIN_SAMPLES)
    affordable = _TENSOR_BYTES / (max(source.nbytes, result.nbytes) * walker.sample_size)
    return 1 << int(np.log2(max(min(wanted, affordable), 1)))  # A steady count saves reruns.


def _rows(layer: Layer, inputs: Array, targets: Array) -> Rows:
    inputs, targets = (
        np.ascontiguousarray(each.reshape(len(each), layer.groups, -1).swapaxes(0, 1), np.float32)
        for each in (inputs, targets)
    )
    means = [each.mean(axis=1, keepdims=True, dtype=np.float64) for each in (inputs, targets)]
    inputs -= means[0].astype(np.float32)
    targets -= means[1].astype(np.float32)
    return Rows(inputs, targets, *means)


def _patches(layer: Layer, inputs: Array, where: tuple[Array, ...], sides: Sequence[int]) -> Array:
    """Return the input patches for some output positions, as (positions, channels, *kernel)."""
    if not layer.is_convolution:
        return np.asarray(inputs[where])
    taps, ones = np.array(layer.kernel.shape[2:]), [1] * len(sides)
    strides, dilations = (
        np.array(attribute(layer.node, k, ones)) for k in ("strides", "dilations")
    )
    spans = (taps - 1) * dilations + 1
    total = np.maximum((np.array(sides) - 1) * strides + spans - inputs.shape[2:], 0)
    automatic = {"SAME_UPPER": total // 2, "SAME_LOWER": total - total // 2}
    before = automatic.get(attribute(layer.node, "auto_pad"), 0 * total)
    before = attribute(layer.node, "pads", before)[: len(sides)]
    if total.any() or any(before):
        inputs = np.pad(inputs, [(0, 0), (0, 0), *zip(before, total, strict=True)])
    windows: Any = sliding_window_view(inputs, tuple(spans), tuple(range(2, inputs.ndim)))
    windows = windows[..., *(slice(None, None, step) for step in dilations)]
    corners = (place * stride for place, stride in zip(where[1:], strides, strict=True))
    return np.asarray(windows[where[0], :, *corners])
