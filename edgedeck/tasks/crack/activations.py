"""What the network's maps do on calibration photos: mean responses, and ranges for INT8."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from edgedeck.runtime.recipe import RangeRecipe
from edgedeck.runtime.records import Ranges
from edgedeck.tasks.crack.geometry import STAGES
from edgedeck.tasks.crack.network import ANet
from edgedeck.tasks.crack.tiles import tiles
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.sampling import for_ranges

ENCODER = [f"encoder{stage + 1}" for stage in range(STAGES)]
DECODER = [f"decoder{stage + 1}" for stage in range(STAGES)]

_WINDOW = 512


def responses(network: ANet, samples: Sequence[Sample]) -> list[list[float]]:
    """Each encoder map's mean activation, by stage."""
    means = [
        [layers[name].mean(dim=(0, 2, 3)) for name in ENCODER]
        for layers in _activations(network, samples, RangeRecipe())
    ]
    return [torch.stack(stage).mean(dim=0).tolist() for stage in zip(*means, strict=True)]


def ranges(network: ANet, samples: Sequence[Sample], recipe: RangeRecipe) -> Ranges:
    """A range for each map. Only each window's peaks are kept, so memory stays level."""
    peaks = [
        {name: maps.amax(dim=(0, 2, 3)).tolist() for name, maps in layers.items()}
        for layers in _activations(network, samples, recipe)
    ]
    percentile = recipe.peak_percentile
    return {
        name: np.percentile([window[name] for window in peaks], percentile, axis=0).tolist()
        for name in peaks[0]
    }


@torch.no_grad()
def _activations(
    network: ANet, samples: Sequence[Sample], recipe: RangeRecipe
) -> Iterator[dict[str, Tensor]]:
    """Every layer's maps on the windows that the recipe draws from the photos."""
    windows = [
        (sample, np.s_[top : top + _WINDOW, left : left + _WINDOW])
        for sample in samples
        for top in range(0, max(sample.inputs.shape[0] - _WINDOW // 2, 1), _WINDOW)
        for left in range(0, max(sample.inputs.shape[1] - _WINDOW // 2, 1), _WINDOW)
    ]
    windows = [
        (sample, window)
        for sample, window in windows
        if sample.ignored is None or not sample.ignored[window].all()
    ] or windows
    network.eval()
    cracked = np.array([sample.labels[window].any() for sample, window in windows])
    for sample, window in (windows[index] for index in for_ranges(cracked, recipe)):
        pixels = next(tiles(sample.inputs[window])).pixels
        encoded, decoded = network.trunk(
            torch.tensor(pixels, device=network.head.bias.device)[None]
        )
        yield dict(zip(ENCODER + DECODER, encoded + decoded, strict=True))
