"""Finds the channels that are nearly linear combinations of others, and what each costs to lose.

1. Rank. Within each group of tied channels, choose them greedily, each time the one that explains
   most of what the next layers read.
2. Price. Rebuild half of one group from its other half, and measure the change in the output.
   Divided by the variance that was left unexplained, that prices any width of the group.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray
from scipy import linalg
from scipy.linalg import blas

from edgedeck.core.console import track
from edgedeck.export.channels import ChannelGraph
from edgedeck.export.passes.dropout import is_dropped
from edgedeck.export.probing import Samples, open_probe
from edgedeck.models.graphs import name_of
from edgedeck.models.layers import Layer, layers_of

Array = NDArray[Any]

_SAMPLES, _ROWS_PER_SAMPLE = 128, 256
_PROBES, _MIN_PROBES, _PROBED_VALUES = 24, 8, 2**19
_NOISE = 0.1
"""The noise added to each channel's variance, as a fraction that is multiplied by channels / rows.
Without it, any channel would seem a combination of the others when there are few rows."""
_SURE_LOGIT = 4


@dataclass(frozen=True)
class Group:
    """Tied channels, as units of the channel graph."""

    units: Array
    """The units, from the most important to the least."""
    errors: Array
    """For each number of units kept, from none to all, the error expected in the output."""


class Redundancy:
    """The groups of one graph, and the statistics by which lost channels are rebuilt."""

    def __init__(self, model: ir.Model, samples: Samples) -> None:
        self.model, self.shapes = model, samples.shapes(model)
        self.channels = ChannelGraph(model, self.shapes)
        # passes/restore_features.py says why a dropout's channels must stay.
        dropped = (name_of(n.outputs[0]) for n in model.graph if is_dropped(n.outputs[0]))
        self._fixed = {0}.union(*(self.channels.units.get(name, ()) for name in dropped))
        layers = (layer for layer in layers_of(model) if layer.node.name in self.channels.readers)
        self._readers = [layer for layer in layers if self._free_units(layer.input)]
        self._moments = self._measure_moments(samples)
        members = list(self._members()) if self._moments else []
        ranked = [self._ranked(units) for units in track(members, "Ranking the channels")]
        self.groups = self._priced(ranked, samples) if ranked else []

    def rebuild(self, model: ir.Model, kept: NDArray[np.bool_]) -> None:
        """Make each layer of a copy of the graph estimate its lost inputs from those it keeps."""
        for layer in layers_of(model):
            if layer.node.name not in self.channels.readers:
                continue
            if (stays := kept[self._units(layer)]).all():
                continue
            mean, covariance = self._moments[name_of(layer.input)]
            kernel, bias = layer.kernel.copy(), layer.bias
            by_group = np.arange(len(mean)).reshape(layer.groups, -1)
            outputs = np.split(kernel, layer.groups), np.split(bias, layer.groups)
            for inputs, filters, offsets in zip(by_group, *outputs, strict=True):
                mask = stays[inputs]
                left, lost = inputs[mask], inputs[~mask]
                system = covariance[np.ix_(left, left)].astype(np.float64)
                mix = linalg.cho_solve(linalg.cho_factor(system), covariance[np.ix_(left, lost)])
                moved = filters[:, ~mask].reshape(len(filters), len(lost), -1)
                filters[:, mask] += (mix.astype(np.float32) @ moved).reshape(filters[:, mask].shape)
                offsets += moved.sum(axis=2) @ (mean[lost] - mean[left] @ mix)
                filters[:, ~mask] = 0
            layer.set(kernel, bias)

    def obstacles(self) -> dict[str, str]:
        """Return, for each layer whose outputs can't be pruned, the operator that is in the way."""
        fixed = {
            name_of(layer.node): name_of(layer.output)
            for layer in layers_of(self.model)
            if not self._free_units(layer.output)
        }
        return {
            layer: "dropout" if self.channels.units[name].any() else self.channels.obstacles[name]
            for layer, name in fixed.items()
        }

    def _free_units(self, value: ir.Value) -> set[int]:
        return set(self.channels.units[name_of(value)].tolist()) - self._fixed

    def _units(self, reader: Layer) -> Array:
        return self.channels.units[name_of(reader.input)]

    def _measure_moments(self, samples: Samples) -> dict[str, tuple[Array, Array]]:
        """Return the mean and the covariance of the channels that each layer reads."""
        axes = {name_of(layer.input): layer.channel_axis for layer in self._readers}
        if not axes:
            return {}
        probe, rng = open_probe(self.model, list(axes)), np.random.default_rng(0)
        sums: dict[str, Any] = {}
        for feed in islice(samples.feeds(self.model), _SAMPLES):
            for (name, axis), values in zip(axes.items(), probe.run(*feed), strict=True):
                values = np.moveaxis(values, axis, -1)
                positions = values[..., 0].size
                chosen = rng.choice(positions, min(positions, _ROWS_PER_SAMPLE), replace=False)
                rows = values[np.unravel_index(chosen, values.shape[:-1])]
                # Products are taken about a first guess at the mean, so that float32 is enough.
                running = sums.setdefault(name, [rows.mean(axis=0), 0, 0, 0])
                rows = rows - running[0]
                running[1:] = (
                    running[1] + len(rows),
                    running[2] + rows.sum(axis=0),
                    running[3] + rows.T @ rows,
                )
        moments = {}
        for name, (guess, count, total, products) in sums.items():
            covariance = products / count - np.outer(total, total) / count**2
            diagonal = np.einsum("ii->i", covariance)
            diagonal *= 1 + _NOISE * len(diagonal) / count
            diagonal += 1e-4 * diagonal.mean() + 1e-12
            moments[name] = guess + total / count, covariance
        return moments

    def _members(self) -> Iterator[Array]:
        """Yield the units of each set of layers whose outputs are tied."""
        groups: list[set[int]] = []
        for layer in layers_of(self.model):
            if units := self._free_units(layer.output):
                joined = units.union(*(group for group in groups if group & units))
                groups = [*(group for group in groups if not group & units), joined]
        return (np.array(sorted(group)) for group in groups)

    def _ranked(self, units: Array) -> Group:
        """Order units by pivoted elimination. The errors are fractions of the readers' variance."""
        problems = []
        for layer in self._readers:
            if (members := np.isin(self._units(layer), units)).any():
                covariance = self._moments[name_of(layer.input)][1][np.ix_(members, members)]
                root = _metric_root(layer)[:, members]
                effects = root @ covariance
                total = float(np.sum(effects * root)) + 1e-30
                unit_of = np.searchsorted(units, self._units(layer)[members])
                problems.append((unit_of, covariance.copy("F"), (effects / total**0.5).copy("F")))
        order, errors = list[int](), [float(len(problems))]
        for _ in units:
            gains = np.zeros(len(units))
            for unit_of, covariance, effects in problems:
                gain = np.einsum("ij,ij->j", effects, effects) / covariance.diagonal().clip(1e-12)
                gains += np.bincount(unit_of, gain, len(units))
            gains[order] = -1
            order.append(best := int(gains.argmax()))
            errors.append(errors[-1] - gains[best])
            for unit_of, covariance, effects in problems:
                for channel in np.flatnonzero(unit_of == best):
                    row = covariance[channel] / max(covariance[channel, channel], 1e-12)
                    for matrix in (effects, covariance):
                        blas.sger(-1, matrix[:, channel].copy(), row, a=matrix, overwrite_a=True)
        return Group(units[order], np.maximum(np.array(errors) - errors[-1], 0))

    def _priced(self, groups: list[Group], samples: Samples) -> list[Group]:
        """Scale each group's errors to what losing half of its channels does to the output."""
        size = self.shapes[name_of(self.model.graph.outputs[0])].size
        count = int(np.clip(_PROBED_VALUES // size, _MIN_PROBES, _PROBES))
        feeds = list(islice(samples.feeds(self.model), 0, 4 * count, 4))

        def outputs(model: ir.Model) -> Array:
            """Return the outputs through tanh, so that changes in confident logits count less."""
            probe = open_probe(model)
            return np.hstack([np.tanh(probe.run(*f)[0].ravel() / _SURE_LOGIT) for f in feeds])

        exact, priced = outputs(self.model), []
        for group in track(groups, "Measuring each channel's importance"):
            half, kept = max(len(group.units) // 2, 1), np.ones(self.channels.count, np.bool_)
            kept[group.units[half:]] = False
            self.rebuild(halved := self.model.clone(), kept)
            price = np.mean((outputs(halved) - exact) ** 2) / max(group.errors[half], 1e-9)
            priced.append(replace(group, errors=(price + 1e-12) * group.errors))
        return priced


def _metric_root(layer: Layer) -> Array:
    """Return a matrix R such that |R @ x| is how strongly the layer responds to its inputs x."""
    blocks = []
    for filters in np.split(layer.kernel, layer.groups):
        rows = filters.reshape(len(filters), filters.shape[1], -1).mT.reshape(-1, filters.shape[1])
        if len(rows) > rows.shape[1]:
            gram = (rows.T @ rows).astype(np.float64)
            rows = linalg.cholesky(gram + (1e-6 * gram.trace() + 1e-20) * np.eye(len(gram)))
        blocks.append(rows)
    return np.asarray(linalg.block_diag(*blocks), np.float32)
