"""ANet as the paper draws it, which is what a stock exporter would be given."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.anet.architecture import SPEC
from edgedeck.models.anet.network import ANet

Photo = NDArray[np.uint8]


class AsDrawn(nn.Module):
    """The same weights with none of our rewrites: pooling indices, and every map upsampled."""

    def __init__(self, network: ANet) -> None:
        super().__init__()
        self.network = network

    def forward(self, maps: Tensor) -> Tensor:
        """Normalised RGB (N, 3, H, W) to logits (N, H, W)."""
        network, size = self.network, maps.shape[2:]
        side, winners = [], []
        for stage, kept in zip(network.encoder, network.architecture.side, strict=True):
            maps = stage.norm(stage.conv(maps)).relu()
            chosen = maps if len(kept) == maps.shape[1] else maps[:, list(kept)]
            side.append(functional.interpolate(chosen, size, mode="bilinear") if side else chosen)
            maps, indices = functional.max_pool2d(maps, 2, return_indices=True)
            winners.append(indices)
        for stage, indices in zip(reversed(network.decoder), reversed(winners), strict=True):
            maps = stage.norm(stage.conv(functional.max_unpool2d(maps, indices, 2))).relu()
        weight = network.head.weight[:, :, None, None]
        return functional.conv2d(torch.cat([*side, maps], dim=1), weight, network.head.bias)[:, 0]


def normalised(rgb: Photo) -> NDArray[np.float32]:
    planes = np.ascontiguousarray(rgb.transpose(2, 0, 1), np.float32)
    planes -= SPEC.preprocessing.grey
    planes /= SPEC.preprocessing.spread
    return planes[None]
