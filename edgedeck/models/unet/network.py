"""A U-Net on the first stages of ResNet-18, with a second, smaller one for the wider context.

Only the features that enter the fine head are dropped. Dropout on the deepest features finds errors
no better, and would run both decoders in every pass.
"""

from typing import Final

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.network import Schedule, SegmentationNetwork
from edgedeck.models.pretrained import fetch_weights
from edgedeck.store.records import Record
from edgedeck.store.spec import ModelSpec, PhotoPreprocessing, Tiling

ENCODER: Final = "timm/resnet18.tv_in1k"
_FLOOR = -7.0
"""The context raises lower fine logits to this, or their noise would leave holes in wide cracks."""


class Block(nn.Module):
    """A residual block whose attribute names match those of the pretrained weights."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False)
        self.bn1, self.bn2 = nn.BatchNorm2d(outputs), nn.BatchNorm2d(outputs)
        shortcut = [nn.Conv2d(inputs, outputs, 1, stride, bias=False), nn.BatchNorm2d(outputs)]
        self.downsample = nn.Sequential(*(shortcut if stride > 1 else []))

    def forward(self, maps: Tensor) -> Tensor:
        changed = self.bn2(self.conv2(self.bn1(self.conv1(maps)).relu()))
        return functional.relu(changed + self.downsample(maps))


class Encoder(nn.Module):
    """The start of ResNet-18, with the given number of blocks in each stage."""

    def __init__(self, *blocks: int) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
        self.stages = [f"layer{number + 1}" for number in range(len(blocks))]
        for name, count, width in zip(self.stages, blocks, (64, 128, 256), strict=False):
            rest = (Block(width, width) for _ in range(count - 1))
            self.add_module(name, nn.Sequential(Block(max(width // 2, 64), width), *rest))

    def forward(self, images: Tensor) -> list[Tensor]:
        """Return the feature maps at strides 2, 4, 8 and so on."""
        outputs = [self.bn1(self.conv1(images)).relu()]
        maps = functional.max_pool2d(outputs[0], 3, 2, 1)
        for name in self.stages:
            outputs.append(maps := self.get_submodule(name)(maps))
        return outputs


class Up(nn.Module):
    """A decoder stage, which upsamples by two and adds the encoder's skip connection."""

    def __init__(self, skip: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.skip, self.mix = nn.Conv2d(skip, inputs, 1), _layer(inputs, outputs, 3)

    def forward(self, maps: Tensor, skip: Tensor) -> Tensor:
        summed = self.skip(skip) + functional.interpolate(maps, scale_factor=2)
        mixed: Tensor = self.mix(summed.relu())
        return mixed


class Context(nn.Module):
    """A small U-Net that corrects the fine logits, from the photo at a quarter of its size.

    At that size a wide crack looks like a fine one, and the stones of a rough surface blur away.
    """

    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.bottom = Encoder(2, 1), _layer(128, 64, 3)
        self.near, self.far = _layer(4, 16, 3), _layer(16, 32, 3)
        self.decoder = nn.ModuleList([Up(64 + 32, 64, 32), Up(64 + 16, 32, 32)])
        self.head = nn.Conv2d(32, 4, 1)
        nn.init.zeros_(self.head.weight)
        # Export lets only convolutions read a photo's bytes, so the averaging is one too.
        mean = torch.eye(3)[:, :, None, None].repeat(1, 1, 4, 4) / 16
        self.register_buffer("mean", mean, persistent=False)

    def forward(self, images: Tensor, fine: Tensor) -> Tensor:
        """Return what to add to the fine logits (N, 1, H, W)."""
        small = functional.conv2d(images, self.get_buffer("mean"), stride=4)
        shallow, deep, maps = self.encoder(small)
        peaks = (functional.max_pool2d(fine, 4).clamp(-10, 6) + 4) / 4
        near = self.near(functional.pixel_unshuffle(peaks, 2))
        far = self.far(functional.max_pool2d(near, 2))
        maps = self.decoder[0](self.bottom(maps), torch.cat([deep, far], dim=1))
        maps = self.decoder[1](maps, torch.cat([shallow, near], dim=1))
        shift = functional.pixel_shuffle(self.head(maps), 2)
        shift = functional.interpolate(shift, scale_factor=4, mode="bilinear")
        return shift + functional.relu(_FLOOR - fine)


class Architecture(Record):
    context: bool = False
    """Whether there is a `Context` network. The default applies to runs that don't say."""


class UNet(SegmentationNetwork):
    """A U-Net whose head gives four logits at stride 2, which a pixel shuffle makes full size."""

    spec = ModelSpec(
        task="crack",
        network="unet",
        classes=["sound", "crack"],
        preprocessing=PhotoPreprocessing(grey=115, spread=58),  # ImageNet's channel average.
        tiling=Tiling(stride=32, margin=224),  # The receptive radius is 221 px.
    )
    architecture: Architecture = Architecture(context=True)
    schedule = Schedule(
        epochs=4, learning_rate=0.015, init_rate=0.7, batch=6, bfloat16=True, pretrained="encoder."
    )
    silenced = {  # noqa: RUF012
        f"encoder.layer{stage}.{block}.bn1": share
        for stage, share in ((1, 1 / 4), (2, 1 / 4), (3, 1 / 2))
        for block in (0, 1)
    }

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture)
        self.encoder, self.bottom = Encoder(2, 2, 2), _layer(256, 96, 1)
        self.decoder = nn.ModuleList([Up(128, 96, 48), Up(64, 48, 16), Up(64, 16, 32)])
        self.dropout, self.head = nn.Dropout2d(0.1), nn.Conv2d(32, 4, 1)
        nn.init.constant_(self.head.get_parameter("bias"), -3.0)  # The prior: cracks are rare.
        self.context = Context() if architecture.context else None

    def load_pretrained(self) -> None:
        weights = load_file(fetch_weights(ENCODER))
        for encoder in (module for module in self.modules() if isinstance(module, Encoder)):
            encoder.load_state_dict({name: weights[name] for name in encoder.state_dict()})

    def forward(self, images: Tensor) -> Tensor:
        *skips, maps = self.encoder(images)
        maps = self.bottom(maps)
        for stage, skip in zip(self.decoder, reversed(skips), strict=True):
            maps = stage(maps, skip)
        logits = functional.pixel_shuffle(self.head(self.dropout(maps)), 2)
        if self.context:
            # It reads the logits without dropout, so the output stays linear in what is dropped.
            logits = logits + self.context(images, functional.pixel_shuffle(self.head(maps), 2))
        return logits[:, 0]


NETWORK = UNet


def _layer(inputs: int, outputs: int, kernel: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))
