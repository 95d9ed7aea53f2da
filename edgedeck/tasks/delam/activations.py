"""The ranges that INT8 must hold, measured on the float network."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from edgedeck.core.spans import spans
from edgedeck.runtime.recipe import RangeRecipe
from edgedeck.runtime.records import Ranges
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delam.network import FusionNet
from edgedeck.tasks.delam.patches import zoomed
from edgedeck.tasks.delam.readings import Readings
from edgedeck.tasks.delam.splits import pooled
from edgedeck.tasks.sampling import for_ranges

RADAR = ["radar1", "radar2", "radar3"]
THERMAL = ["thermal1", "thermal2", "thermal3", "thermal4"]
ATTENTION = ["query", "key"]


def as_tensors(network: FusionNet, rows: Readings) -> list[Tensor]:
    """The arguments of the network's `forward`."""
    present, like = rows["present"].copy(), network.fusion.embeddings
    arrays = (rows["trace"][present[:, 0]], zoomed(rows["patch"][present[:, 1]]), present)
    traces, *others = (torch.from_numpy(array).to(like.device) for array in arrays)
    return [traces.to(like.dtype), *others]


@torch.no_grad()
def ranges(network: FusionNet, samples: Sequence[Sample], recipe: RangeRecipe) -> Ranges:
    """A range for each map of the sensors that the samples have. Only peaks are kept."""
    peaks = defaultdict(list)

    def note_maps(name: str, _: nn.Module, __: object, maps: Tensor) -> None:
        peaks[name].append(maps.amax(dim=(2, 3)).cpu().numpy())

    def note_projection(name: str, layer: nn.Linear, steps: tuple[Tensor], _: Tensor) -> None:
        # The graph adds the bias and the position code's part later, in float.
        projected = (steps[0] - network.radar.code) @ layer.weight.T
        peaks[name].append(projected.abs().amax(dim=1).cpu().numpy())

    rows, labels = pooled(samples)
    rows = rows.subset(for_ranges(labels, recipe))
    layers = [*network.radar.layers, *network.thermal.layers]
    with ExitStack() as hooks:
        for name, layer in zip(RADAR + THERMAL, layers, strict=True):
            hooks.enter_context(layer.register_forward_hook(partial(note_maps, name)))
        for name in ATTENTION:
            layer = network.radar.attention.get_submodule(name)
            hooks.enter_context(layer.register_forward_hook(partial(note_projection, name)))
        for span in spans(len(rows), 32):
            network.eval().tokens(*as_tensors(network, rows[span]))
    return {
        name: np.percentile(np.concatenate(values), recipe.peak_percentile, axis=0).tolist()
        for name, values in peaks.items()
    }
