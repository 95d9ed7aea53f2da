"""A pass that deletes redundant channels, and refits what is left. The gate judges it."""

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.passes.dropout import is_dropped
from edgedeck.export.probing import Samples, Walker
from edgedeck.export.redundancy import Redundancy
from edgedeck.export.regression import Rows, refit_layers
from edgedeck.models.graphs import GraphPass, tidy
from edgedeck.models.layers import Layer, layers_of

_DAMPING = 0.03


class PruneRedundant(GraphPass):
    name = "prune"

    def __init__(self, redundancy: Redundancy, kept: NDArray[np.bool_], samples: Samples) -> None:
        """Without data in `samples` nothing is refitted, which is enough for timing."""
        self._redundancy, self._kept, self._samples = redundancy, kept, samples

    def apply(self, model: ir.Model) -> bool:
        original, channels = self._redundancy.model, self._redundancy.channels
        if self._kept.all():
            return False
        if self._samples.inputs:
            self._redundancy.rebuild(model, self._kept)
        channels.delete(model, self._kept)
        if not self._samples.inputs:
            return True
        pairs = list(zip(layers_of(tidy(model)), layers_of(original), strict=True))
        lost_inputs = [ours.kernel.shape[1] < theirs.kernel.shape[1] for ours, theirs in pairs]
        first = int(np.argmax(lost_inputs))
        layers = [ours for ours, _ in pairs[first:] if ours.node.op_type != "ConvTranspose"]
        walkers = Walker(model, self._samples), Walker(original, self._samples)
        kept = {name: self._kept[units] for name, units in channels.units.items()}
        refit_layers(layers, _refit, *walkers, kept)
        return True


def _refit(layer: Layer, rows: Rows | None) -> None:
    if rows:
        kernel = layer.kernel
        # The weights that read a dropout's output decide how much its passes vary.
        if not is_dropped(layer.input):
            kernel = rows.fit(kernel, rows.cholesky(_DAMPING))
        layer.set(kernel, rows.bias_for(kernel))
