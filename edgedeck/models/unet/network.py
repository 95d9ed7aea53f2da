"""A U-Net on the first three stages of ResNet-18, with a light decoder that adds its skips."""

from typing import Final

from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.network import Schedule, SegmentationNetwork
from edgedeck.models.pretrained import fetch_weights
from edgedeck.store.records import Record
from edgedeck.store.spec import ModelSpec, PhotoPreprocessing, Tiling

ENCODER: Final = "timm/resnet18.tv_in1k"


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
    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(Block(64, 64), Block(64, 64))
        self.layer2 = nn.Sequential(Block(64, 128), Block(128, 128))
        self.layer3 = nn.Sequential(Block(128, 256), Block(256, 256))

    def forward(self, images: Tensor) -> list[Tensor]:
        """Return the feature maps at strides 2, 4, 8 and 16."""
        maps = [self.bn1(self.conv1(images)).relu()]
        maps.append(self.layer1(functional.max_pool2d(maps[-1], 3, 2, 1)))
        maps.append(self.layer2(maps[-1]))
        return [*maps, self.layer3(maps[-1])]


class Up(nn.Module):
    """A decoder stage, which upsamples by two and adds the encoder's skip connection."""

    def __init__(self, skip: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.skip, self.mix = nn.Conv2d(skip, inputs, 1), _layer(inputs, outputs, 3)

    def forward(self, maps: Tensor, skip: Tensor) -> Tensor:
        summed = self.skip(skip) + functional.interpolate(maps, scale_factor=2)
        mixed: Tensor = self.mix(summed.relu())
        return mixed


class UNet(SegmentationNetwork):
    """A U-Net whose head gives four logits at stride 2, which a pixel shuffle makes full size."""

    spec = ModelSpec(
        task="crack",
        network="unet",
        classes=["sound", "crack"],
        preprocessing=PhotoPreprocessing(grey=115, spread=58),  # ImageNet's channel average.
        tiling=Tiling(stride=16, margin=144),  # The receptive radius is 135 px.
    )
    schedule = Schedule(
        epochs=4, learning_rate=0.015, init_rate=0.7, batch=6, bfloat16=True, pretrained="encoder."
    )
    silenced = {  # noqa: RUF012
        f"encoder.layer{stage}.{block}.bn1": share
        for stage, share in ((1, 1 / 4), (2, 1 / 4), (3, 1 / 2))
        for block in (0, 1)
    }

    def __init__(self, architecture: Record) -> None:
        super().__init__(architecture)
        self.encoder, self.bottom = Encoder(), _layer(256, 96, 1)
        self.decoder = nn.ModuleList([Up(128, 96, 48), Up(64, 48, 16), Up(64, 16, 32)])
        self.dropout, self.head = nn.Dropout2d(0.1), nn.Conv2d(32, 4, 1)
        nn.init.constant_(self.head.get_parameter("bias"), -3.0)  # The prior: cracks are rare.

    def load_pretrained(self) -> None:
        weights = load_file(fetch_weights(ENCODER))
        self.encoder.load_state_dict({name: weights[name] for name in self.encoder.state_dict()})

    def forward(self, images: Tensor) -> Tensor:
        *skips, maps = self.encoder(images)
        maps = self.bottom(maps)
        for stage, skip in zip(self.decoder, reversed(skips), strict=True):
            maps = stage(maps, skip)
        return functional.pixel_shuffle(self.head(self.dropout(maps)), 2)[:, 0]


NETWORK = UNet


def _layer(inputs: int, outputs: int, kernel: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))
