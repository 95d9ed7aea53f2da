"""Defines the fusion network as one graph with both sensors, as the input for a stock exporter."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from edgedeck.models.fusion.architecture import SILENCED, SPEC
from edgedeck.models.fusion.network import FusionNet
from edgedeck.tasks.delamination.context import radar_input
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.delamination.readings import Readings


class BothSensors(nn.Module):
    def __init__(self, network: FusionNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, traces: Tensor, pictures: Tensor) -> tuple[Tensor, Tensor]:
        """Return the class logits and their variances, each of shape (N, 3)."""
        network = self.network
        tokens = torch.stack([network.radar(traces)[0], network.thermal(pictures)], dim=1)
        features = network.fusion(tokens, None)
        return network.class_head(features), nn.functional.softplus(network.variance_head(features))


def as_arrays(rows: Readings) -> tuple[NDArray[Any], NDArray[Any]]:
    pictures = zoomed(rows["patch"], SPEC.preprocessing)
    return radar_input(rows, SPEC.preprocessing), pictures.astype(np.float32)


def without_zeroed(network: FusionNet) -> FusionNet:
    """Delete the network's silenced channels in place, and return the network."""
    for name in SILENCED:
        layers, index = network.get_submodule(name[:-2]), int(name[-1])
        kept, reader = layers[index].norm.weight != 0, layers[index + 1].conv.weight
        for tensor in layers[index].state_dict(keep_vars=True).values():
            tensor.data = tensor.data[kept] if tensor.ndim else tensor.data
        reader.data = reader.data[:, kept]
    return network
