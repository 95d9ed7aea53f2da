"""Defines ANet in the form that its paper describes, as the input for a stock exporter."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.anet.architecture import SPEC
from edgedeck.models.anet.network import ANet

Photo = NDArray[np.uint8]


class AsDrawn(nn.Module):
    """ANet with the same weights but none of edgedeck's graph rewrites.

    It unpools by max-pooling indices, and upsamples every side feature map to the input's size.
    """

    def __init__(self, network: ANet) -> None:
        super().__init__()
        self.network = network

    def forward(self, maps: Tensor) -> Tensor:
        """Map normalised RGB images (N, 3, H, W) to crack logits (N, H, W)."""
        network, size = self.network, maps.shape[2:]
        side, pool_indices = [], []
        for stage, kept in zip(network.encoder, network.architecture.side, strict=True):
            maps = stage.norm(stage.conv(maps)).relu()
            chosen = maps if len(kept) == maps.shape[1] else maps[:, list(kept)]
            side.append(functional.interpolate(chosen, size, mode="bilinear") if side else chosen)
            maps, indices = functional.max_pool2d(maps, 2, return_indices=True)
            pool_indices.append(indices)
        for stage, indices in zip(reversed(network.decoder), reversed(pool_indices), strict=True):
            maps = stage.norm(stage.conv(functional.max_unpool2d(maps, indices, 2))).relu()
        weight = network.head.weight[:, :, None, None]
        return functional.conv2d(torch.cat([*side, maps], dim=1), weight, network.head.bias)[:, 0]


def normalised(rgb: Photo) -> NDArray[np.float32]:
    planes = np.ascontiguousarray(rgb.transpose(2, 0, 1), np.float32)
    planes -= SPEC.preprocessing.grey
    planes /= SPEC.preprocessing.spread
    return planes[None]
