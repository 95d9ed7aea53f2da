"""The layers of ANet, in torch."""

from collections.abc import Sequence
from typing import Self, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.anet.architecture import KERNEL, Architecture
from edgedeck.models.network import SegmentationNetwork

_COLUMNS = 4
_RADIUS = KERNEL // 2


class Stage(nn.Module):
    """A convolution, batch norm and ReLU, from (N, inputs, H, W) to (N, outputs, H, W)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, KERNEL, padding=_RADIUS, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, maps: Tensor) -> Tensor:
        narrow = min(self.conv.in_channels, self.conv.out_channels) < 8
        if narrow and maps.shape[3] % _COLUMNS == 0:
            return self._by_columns(maps)
        return functional.relu(self.norm(self.conv(maps)), inplace=True)

    def train(self, mode: bool = True) -> Self:
        """Set the training mode. A stage with frozen weights also freezes its batch statistics."""
        return super().train(mode and self.conv.weight.requires_grad)

    def _statistics(self) -> tuple[Tensor, Tensor]:
        return self.norm.get_buffer("running_mean"), self.norm.get_buffer("running_var")

    def _by_columns(self, maps: Tensor) -> Tensor:
        """Run the stage with four neighbouring columns packed as channels, to fill SIMD lanes.

        In channels-last memory the packing is only a view. Each of the four columns gets its own
        batch statistics, which are nearly equal because the columns interleave.
        """
        count, channels, height, width = maps.shape
        rows = maps.permute(0, 2, 3, 1).reshape(count, height, -1, _COLUMNS * channels)
        span = 3 * _COLUMNS - KERNEL
        shifts = range(_COLUMNS - _RADIUS, 2 * _COLUMNS - _RADIUS)
        kernel = torch.cat([functional.pad(self.conv.weight, (by, span - by)) for by in shifts])
        kernel = kernel.unflatten(3, (3, _COLUMNS)).permute(0, 4, 1, 2, 3).flatten(1, 2)
        summed = functional.conv2d(rows.permute(0, 3, 1, 2), kernel, padding=(_RADIUS, 1))

        mean, variance = (values.repeat(_COLUMNS) for values in self._statistics())
        gain, shift = self.norm.weight.repeat(_COLUMNS), self.norm.bias.repeat(_COLUMNS)
        momentum = self.norm.momentum or 0
        normed = functional.batch_norm(summed, mean, variance, gain, shift, self.training, momentum)
        if self.training:
            for kept, updated in zip(self._statistics(), (mean, variance), strict=True):
                kept.copy_(updated.view(_COLUMNS, -1).mean(0))
        rows = functional.relu(normed, inplace=True).permute(0, 2, 3, 1)
        return rows.reshape(count, height, width, -1).permute(0, 3, 1, 2)


class ANetLayers(SegmentationNetwork):
    """Five encoder stages, five mirrored decoder stages, and a head that sees both.

    `decoder[i]` undoes the pooling of `encoder[i]`, so the decoder runs last to first.
    The head has one logit: a two-class softmax depends only on the difference of its two.
    """

    architecture: Architecture

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture)
        widths = architecture.widths
        self.encoder = _stages((3, *widths[:-1]), widths)
        self.decoder = _stages(widths, (architecture.last, *widths[:-1]))
        self.head = nn.Linear(sum(architecture.head_widths), 1)
        nn.init.constant_(self.head.bias, -3.0)  # Start from the prior that cracks are rare.

    def forward(self, images: Tensor) -> Tensor:
        """Map images (N, 3, H, W), with sides multiples of 32, to crack logits (N, H, W)."""
        weight = self.head.weight.expand(len(images), -1)
        weights = weight.split(self.architecture.head_widths, dim=1)
        # A 1x1 convolution commutes with bilinear upsampling, so upsample one map per stage.
        logits: Tensor = self.head.bias
        parts = zip(self.head_maps(images), weights, self.architecture.dropout, strict=True)
        for maps, channel_weights, rate in parts:
            # Each channel has one weight, so dropout on the weights is channel dropout.
            score = _weighted_sum(maps, functional.dropout(channel_weights, rate, self.training))
            logits = logits + self._upsampled(score, images.shape[2:])
        return logits[:, 0]

    def _upsampled(self, score: Tensor, size: Sequence[int]) -> Tensor:
        if score.shape[2:] == size:
            return score
        if not self.training:
            return functional.interpolate(score, size, mode="bilinear")
        # Two matrix products give the same result, and their gradients are much faster.
        eyes = (torch.eye(n, dtype=score.dtype, device=score.device)[None] for n in score.shape[2:])
        rows, columns = (
            functional.interpolate(eye, side, mode="linear")[0]
            for eye, side in zip(eyes, size, strict=True)
        )
        return rows.T @ (score @ columns)

    def head_maps(self, images: Tensor) -> list[Tensor]:
        """Return the feature maps that enter the head, each (N, C, h, w) at its stage's size."""
        encoded, decoded = self.trunk(images)
        side = [
            maps if len(kept) == maps.shape[1] else maps[:, list(kept)]
            for maps, kept in zip(encoded, self.architecture.side, strict=True)
        ]
        return [*side, decoded[0]]

    def trunk(self, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """Return the outputs of the encoder stages (before pooling) and of the decoder stages."""
        maps, encoded, winners = images, [], []
        for stage in self.encoder:
            encoded.append(stage(maps))
            maps, indices = functional.max_pool2d(encoded[-1], 2, return_indices=True)
            winners.append(indices)
        decoded: list[Tensor] = []
        for stage, indices in zip(reversed(self.decoder), reversed(winners), strict=True):
            maps = stage(functional.max_unpool2d(maps, indices, (2, 2)))
            decoded.insert(0, maps)
        return encoded, decoded


def _stages(inputs: Sequence[int], outputs: Sequence[int]) -> Sequence[Stage]:
    return cast(Sequence[Stage], nn.ModuleList(map(Stage, inputs, outputs)))


def _weighted_sum(maps: Tensor, weight: Tensor) -> Tensor:
    """Sum feature maps (N, C, H, W) with weights (N, C), giving (N, 1, H, W)."""
    count, channels, height, width = maps.shape
    # Put sixteen pixels in each row, since a product with one column is several times slower.
    run = 16 if channels <= 8 and height * width % 16 == 0 else 1
    eye = torch.eye(run, dtype=weight.dtype, device=weight.device)
    blocks = (eye[None, :, None, :] * weight[:, None, :, None]).flatten(1, 2)
    rows = maps.permute(0, 2, 3, 1).reshape(count, height * width // run, run * channels)
    return (rows @ blocks).view(count, 1, height, width)
