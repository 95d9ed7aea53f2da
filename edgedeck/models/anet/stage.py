"""One stage of ANet: a 7x7 convolution, batch norm and ReLU."""

from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgedeck.models.anet.architecture import KERNEL

_COLUMNS = 4
_REACH = KERNEL // 2


class Stage(nn.Module):
    """Maps (N, inputs, H, W) to (N, outputs, H, W)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, KERNEL, padding=_REACH, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, maps: Tensor) -> Tensor:
        narrow = min(self.conv.in_channels, self.conv.out_channels) < 8
        if narrow and maps.shape[3] % _COLUMNS == 0:
            return self._by_columns(maps)
        return functional.relu(self.norm(self.conv(maps)), inplace=True)

    def train(self, mode: bool = True) -> Self:
        """A stage whose weights are frozen keeps its batch statistics too."""
        return super().train(mode and self.conv.weight.requires_grad)

    def _statistics(self) -> tuple[Tensor, Tensor]:
        return self.norm.get_buffer("running_mean"), self.norm.get_buffer("running_var")

    def _by_columns(self, maps: Tensor) -> Tensor:
        """The same stage with four neighbouring columns read as channels, to fill the vector lanes.

        In channels-last memory that is a view. Each of the four takes its own batch statistics,
        which are alike because the columns interleave.
        """
        count, channels, height, width = maps.shape
        rows = maps.permute(0, 2, 3, 1).reshape(count, height, -1, _COLUMNS * channels)
        span = 3 * _COLUMNS - KERNEL
        shifts = range(_COLUMNS - _REACH, 2 * _COLUMNS - _REACH)
        kernel = torch.cat([functional.pad(self.conv.weight, (by, span - by)) for by in shifts])
        kernel = kernel.unflatten(3, (3, _COLUMNS)).permute(0, 4, 1, 2, 3).flatten(1, 2)
        summed = functional.conv2d(rows.permute(0, 3, 1, 2), kernel, padding=(_REACH, 1))

        mean, variance = (values.repeat(_COLUMNS) for values in self._statistics())
        gain, shift = self.norm.weight.repeat(_COLUMNS), self.norm.bias.repeat(_COLUMNS)
        normed = functional.batch_norm(summed, mean, variance, gain, shift, self.training)
        if self.training:
            for kept, updated in zip(self._statistics(), (mean, variance), strict=True):
                kept.copy_(updated.view(_COLUMNS, -1).mean(0))
        rows = functional.relu(normed, inplace=True).permute(0, 2, 3, 1)
        return rows.reshape(count, height, width, -1).permute(0, 3, 1, 2)
