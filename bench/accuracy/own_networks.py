"""Networks such as users bring, with the model hub's weights. Dinov2 needs transformers."""

import sys
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

sys.path.append(str(Path(__file__).parents[2] / "examples"))

_MOBILENET_STRIDES = {(1, 0), (2, 0), (3, 0), (5, 0)}


class MobileNetV3(nn.Module):
    """The encoder of timm/mobilenetv3_large_100.ra_in1k, with its sizes taken from its weights."""

    def __init__(self) -> None:
        super().__init__()
        self._weights = load_file(
            hf_hub_download("timm/mobilenetv3_large_100.ra_in1k", "model.safetensors")
        )

    def forward(self, images: Tensor) -> Tensor:
        maps = functional.hardswish(self._layer(images, "conv_stem", "bn1", 2))
        blocks = {
            tuple(map(int, k.split(".")[1:3])) for k in self._weights if k.startswith("blocks")
        }
        for stage, index in sorted(blocks):
            maps = self._block(maps, stage, index)
        pooled = functional.adaptive_avg_pool2d(maps, 1)
        return functional.hardswish(self._layer(pooled, "conv_head")).flatten(1)

    def _block(self, inputs: Tensor, stage: int, index: int) -> Tensor:
        name, stride = f"blocks.{stage}.{index}", 1 + ((stage, index) in _MOBILENET_STRIDES)
        activation = functional.relu if stage < 3 else functional.hardswish
        if stage == 6:
            return activation(self._layer(inputs, f"{name}.conv", f"{name}.bn1"))
        if stage == 0:
            maps = activation(self._layer(inputs, f"{name}.conv_dw", f"{name}.bn1"))
            return inputs + self._layer(maps, f"{name}.conv_pw", f"{name}.bn2")
        maps = activation(self._layer(inputs, f"{name}.conv_pw", f"{name}.bn1"))
        maps = activation(self._layer(maps, f"{name}.conv_dw", f"{name}.bn2", stride))
        if f"{name}.se.conv_reduce.weight" in self._weights:
            squeezed = self._layer(maps.mean((2, 3), keepdim=True), f"{name}.se.conv_reduce").relu()
            maps = maps * functional.hardsigmoid(self._layer(squeezed, f"{name}.se.conv_expand"))
        maps = self._layer(maps, f"{name}.conv_pwl", f"{name}.bn3")
        return inputs + maps if index else maps

    def _layer(self, maps: Tensor, conv: str, norm: str = "", stride: int = 1) -> Tensor:
        kernel, bias = self._weights[f"{conv}.weight"], self._weights.get(f"{conv}.bias")
        groups = len(kernel) if conv.endswith("dw") else 1
        maps = functional.conv2d(maps, kernel, bias, stride, int(kernel.shape[2]) // 2, 1, groups)
        if not norm:
            return maps
        keys = ("running_mean", "running_var", "weight", "bias")
        return functional.batch_norm(maps, *(self._weights[f"{norm}.{key}"] for key in keys))


class Dinov2(nn.Module):
    """facebook/dinov2-small, from pictures to its class token."""

    def __init__(self) -> None:
        super().__init__()
        from transformers import AutoModel

        self.model = AutoModel.from_pretrained("facebook/dinov2-small").eval()

    def forward(self, images: Tensor) -> Tensor:
        return self.model(images).pooler_output


def with_dead_channels(network: nn.Module, share: float = 1 / 3) -> nn.Module:
    """Makes the first channels of every batch norm give zero, in place."""
    with torch.no_grad():
        for norm in (each for each in network.modules() if isinstance(each, nn.BatchNorm2d)):
            count = round(share * len(norm.weight))
            norm.weight[:count] = norm.bias[:count] = 0
    return network
