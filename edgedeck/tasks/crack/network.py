"""ANet-FSM, from "Deep Learning-Based Feature Silencing for Accurate Concrete Crack Detection"."""

from collections.abc import Sequence
from typing import cast

import torch
from pydantic import BaseModel
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.tasks.crack.geometry import DROPOUT, GREY, SPREAD
from edgedeck.tasks.crack.stage import Stage

LAST_WIDTH = 4


class Architecture(BaseModel, frozen=True):
    """The encoder's widths, and which maps of each stage take the side path to the head."""

    widths: tuple[int, ...] = (4, 8, 16, 32, 64)
    side: tuple[tuple[int, ...], ...] = tuple(tuple(range(width)) for width in widths)

    @property
    def head_widths(self) -> list[int]:
        """How many maps the head takes from each encoder stage, then from the decoder."""
        return [*(len(kept) for kept in self.side), LAST_WIDTH]


class ANet(nn.Module):
    """Five encoder stages, five mirrored decoder stages, and a head that sees both.

    `decoder[i]` undoes the pooling of `encoder[i]`, so the decoder runs last to first.
    The head has one logit: a two-class softmax depends only on the difference of its two.
    """

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        widths = architecture.widths
        self.encoder = _stages((3, *widths[:-1]), widths)
        self.decoder = _stages(widths, (LAST_WIDTH, *widths[:-1]))
        self.head = nn.Linear(sum(architecture.head_widths), 1)
        nn.init.constant_(self.head.bias, -3.0)  # Cracks are rare: start there.

    def forward(self, pixels: Tensor) -> Tensor:
        """RGB levels (N, H, W, 3), sides multiples of 32, to crack logits (N, H, W)."""
        weight = self.head.weight.expand(len(pixels), -1)
        weight = functional.dropout(
            weight, DROPOUT, self.training
        )  # A weight a map: channel dropout.
        weights = weight.split(self.architecture.head_widths, dim=1)
        # A 1x1 convolution commutes with bilinear upsampling: upsample one map a stage, not all.
        logits: Tensor = self.head.bias
        for maps, stage_weight in zip(self.head_maps(pixels), weights, strict=True):
            score = _weighted_sum(maps, stage_weight)
            if score.shape[2:] != pixels.shape[1:3]:
                score = functional.interpolate(score, pixels.shape[1:3], mode="bilinear")
            logits = logits + score
        return logits[:, 0]

    def head_maps(self, pixels: Tensor) -> list[Tensor]:
        """The maps that enter the head, each (N, maps, h, w) at its own stage's size."""
        encoded, decoded = self.trunk(pixels)
        side = [
            maps if len(kept) == maps.shape[1] else maps[:, list(kept)]
            for maps, kept in zip(encoded, self.architecture.side, strict=True)
        ]
        return [*side, decoded[0]]

    def trunk(self, pixels: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """The output of every encoder stage (before pooling) and of every decoder stage."""
        maps = ((pixels.to(self.head.weight.dtype) - GREY) / SPREAD).permute(0, 3, 1, 2)
        encoded, winners = [], []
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
    """(N, C, H, W) and (N, C) to (N, 1, H, W)."""
    count, channels, height, width = maps.shape
    # Sixteen pixels a row: a product with one column would run several times slower.
    run = 16 if channels <= 8 and height * width % 16 == 0 else 1
    eye = torch.eye(run, dtype=weight.dtype, device=weight.device)
    blocks = (eye[None, :, None, :] * weight[:, None, :, None]).flatten(1, 2)
    rows = maps.permute(0, 2, 3, 1).reshape(count, height * width // run, run * channels)
    return (rows @ blocks).view(count, 1, height, width)
