"""Defines networks typical of those that users export, with weights from the Hugging Face Hub.

`Dinov2` needs the transformers package.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from PIL import Image
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

sys.path.append(str(Path(__file__).parents[2] / "examples"))

from resnet18_tiles import MEAN, STD, resnet18

_STRIDED_BLOCKS = {(1, 0), (2, 0), (3, 0), (5, 0)}


class _InvertedResidualNetwork(nn.Module):
    """A timm encoder of inverted residual blocks, with its sizes taken from its weights."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._weights = load_file(hf_hub_download(name, "model.safetensors"))
        names = (name.split(".") for name in self._weights if name.startswith("blocks"))
        self._blocks = sorted({(int(stage), int(index)) for _, stage, index, *_ in names})

    def _block(self, inputs: Tensor, stage: int, index: int, activation, squeeze, gate) -> Tensor:
        name, stride = f"blocks.{stage}.{index}", 1 + ((stage, index) in _STRIDED_BLOCKS)
        layers = [("conv_pw", "bn1"), ("conv_dw", "bn2"), ("conv_pwl", "bn3")]
        *first, last = [("conv_dw", "bn1"), ("conv_pw", "bn2")] if stage == 0 else layers
        maps = inputs
        for conv, norm in first:
            own_stride = stride if conv == "conv_dw" else 1
            maps = activation(self._layer(maps, f"{name}.{conv}", f"{name}.{norm}", own_stride))
        if f"{name}.se.conv_reduce.weight" in self._weights:
            squeezed = self._layer(maps.mean((2, 3), keepdim=True), f"{name}.se.conv_reduce")
            maps = maps * gate(self._layer(squeeze(squeezed), f"{name}.se.conv_expand"))
        maps = self._layer(maps, f"{name}.{last[0]}", f"{name}.{last[1]}")
        return inputs + maps if stride == 1 and maps.shape[1] == inputs.shape[1] else maps

    def _layer(self, maps: Tensor, conv: str, norm: str = "", stride: int = 1) -> Tensor:
        kernel, bias = self._weights[f"{conv}.weight"], self._weights.get(f"{conv}.bias")
        groups = len(kernel) if conv.endswith("dw") else 1
        maps = functional.conv2d(maps, kernel, bias, stride, int(kernel.shape[2]) // 2, 1, groups)
        if not norm:
            return maps
        keys = ("running_mean", "running_var", "weight", "bias")
        return functional.batch_norm(maps, *(self._weights[f"{norm}.{key}"] for key in keys))


class MobileNetV3(_InvertedResidualNetwork):
    def __init__(self) -> None:
        super().__init__("timm/mobilenetv3_large_100.ra_in1k")

    def forward(self, images: Tensor) -> Tensor:
        relu, hardswish = functional.relu, functional.hardswish
        maps = hardswish(self._layer(images, "conv_stem", "bn1", 2))
        for stage, index in self._blocks[:-1]:
            activation = relu if stage < 3 else hardswish
            maps = self._block(maps, stage, index, activation, relu, functional.hardsigmoid)
        maps = hardswish(self._layer(maps, "blocks.6.0.conv", "blocks.6.0.bn1"))
        pooled = functional.adaptive_avg_pool2d(maps, 1)
        return hardswish(self._layer(pooled, "conv_head")).flatten(1)


class EfficientNetB0(_InvertedResidualNetwork):
    def __init__(self) -> None:
        super().__init__("timm/efficientnet_b0.ra_in1k")

    def forward(self, images: Tensor) -> Tensor:
        silu = functional.silu
        maps = silu(self._layer(images, "conv_stem", "bn1", 2))
        for stage, index in self._blocks:
            maps = self._block(maps, stage, index, silu, silu, torch.sigmoid)
        maps = silu(self._layer(maps, "conv_head", "bn2"))
        return functional.adaptive_avg_pool2d(maps, 1).flatten(1)


class ResNetUNet(nn.Module):
    """A U-Net with a ResNet-18 encoder and the usual decoder, from 256 channels down to 16."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder, widths = resnet18()[:-2], (256, 128, 64, 32, 16)
        inputs = np.add((512, *widths[:-1]), (256, 128, 64, 64, 0)).tolist()
        self.decoder = nn.ModuleList(
            nn.Sequential(*_conv_bn_relu(before, width), *_conv_bn_relu(width, width))
            for before, width in zip(inputs, widths, strict=True)
        )
        self.dropout, self.head = nn.Dropout2d(0.1), nn.Conv2d(16, 1, 3, padding=1)

    def forward(self, maps: Tensor) -> Tensor:
        skips = []
        for name, layer in self.encoder.named_children():
            maps = layer(maps)
            skips += [maps] if name in ("relu", "layer1", "layer2", "layer3") else []
        for stage in self.decoder:
            maps = functional.interpolate(maps, scale_factor=2)
            maps = stage(torch.cat([maps, skips.pop()], 1) if skips else maps)
        return self.head(self.dropout(maps))


def _conv_bn_relu(inputs: int, outputs: int) -> list[nn.Module]:
    conv = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
    return [conv, nn.BatchNorm2d(outputs), nn.ReLU()]


def trained_unet(decks: Path, steps: int = 700, crop: int = 128) -> nn.Module:
    """Train the U-Net on the deck tiles' train split."""
    with (decks / "manifest.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["split"] == "train"]
    photos = np.stack([Image.open(decks / row["image"]).convert("RGB") for row in rows])
    masks = np.stack([Image.open(decks / row["mask"]).convert("L") for row in rows]) > 0
    torch.manual_seed(0)
    network, rng = ResNetUNet().to(memory_format=torch.channels_last), np.random.default_rng(0)
    groups = [network.encoder, nn.ModuleList([network.decoder, network.head])]
    optimizer = torch.optim.AdamW([{"params": each.parameters()} for each in groups], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, [3e-4, 3e-3], total_steps=steps)
    network.train()
    for _ in range(steps):
        corners = rng.integers(len(rows), size=8), *rng.integers(257 - crop, size=(2, 8))
        boxes = [np.s_[n, y : y + crop, x : x + crop] for n, y, x in zip(*corners, strict=True)]
        images = torch.tensor((np.stack([photos[box] for box in boxes]) / 255 - MEAN) / STD)
        truth = torch.tensor(np.stack([masks[box] for box in boxes]))[:, None].float()
        with torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported()):
            logits = network(images.float().permute(0, 3, 1, 2)).float()
        dice = 2 * (logits.sigmoid() * truth).sum() / (logits.sigmoid() + truth).sum()
        optimizer.zero_grad()
        (functional.binary_cross_entropy_with_logits(logits, truth) + 1 - dice).backward()
        optimizer.step()
        schedule.step()
    return network.eval()


class Dinov2(nn.Module):
    """The facebook/dinov2-small encoder, which maps images to their class tokens."""

    def __init__(self) -> None:
        super().__init__()
        from transformers import AutoModel

        self.model = AutoModel.from_pretrained("facebook/dinov2-small", use_kernels=False).eval()

    def forward(self, images: Tensor) -> Tensor:
        return self.model(images).pooler_output
