"""A small U-Net: all that a new segmentation network takes. The contract test trains it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.network import Schedule, SegmentationNetwork
from edgedeck.store.records import Record
from edgedeck.store.spec import ModelSpec, PhotoPreprocessing, Tiling


class Architecture(Record):
    widths: tuple[int, int, int] = (8, 16, 32)
    dropout: float = 0.2


class SmallUNet(SegmentationNetwork):
    """Three levels, with channel dropout on the deepest."""

    spec = ModelSpec(
        task="crack",
        network="small_unet",
        classes=["sound", "crack"],
        preprocessing=PhotoPreprocessing(),
        tiling=Tiling(stride=8, margin=48),
    )
    architecture: Architecture = Architecture()
    schedule = Schedule(epochs=20)

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture)
        fine, middle, coarse = architecture.widths
        self.down = nn.ModuleList(
            [block(3, fine, 2), block(fine, middle, 2), block(middle, coarse, 2)]
        )
        self.dropout = nn.Dropout2d(architecture.dropout) if architecture.dropout else nn.Identity()
        self.up = nn.ModuleList([block(coarse + middle, middle), block(middle + fine, fine)])
        self.head = nn.Conv2d(fine, 4, 1)
        nn.init.constant_(self.head.bias, -3.0)

    def forward(self, images: Tensor) -> Tensor:
        """Normalized images (N, 3, H, W) to logits (N, H, W)."""
        features, skips = images, []
        for level in self.down:
            features = level(features)
            skips.append(features)
        features = self.dropout(skips.pop())
        for level in self.up:
            upsampled = functional.interpolate(features, scale_factor=2)
            features = level(torch.cat([upsampled, skips.pop()], dim=1))
        return functional.pixel_shuffle(self.head(features), 2)[:, 0]


def block(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


NETWORK = SmallUNet
