"""The segmentation loss, and the sparsity penalty of feature silencing."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn import functional

from edgedeck.tasks.segmentation.augment.canvas import IGNORED

_RAMP_START, _RAMP_END = 0.1, 0.3
_DICE_WEIGHT = 0.5
_DICE_SMOOTHING = 25
_ALARM_WEIGHT, _MISS_WEIGHT = 0.2, 0.04
_CELL, _BLOCK = 4, 32
_THIN = 0.5
"""The fraction of its neighbourhood that a crack 10 px wide covers."""


def sparsity_penalty(
    layers: Iterable[tuple[Tensor, float]], weight: float, progress: float
) -> Tensor:
    """Compute an L1 penalty on the weakest channels of each layer.

    Args:
        layers: For each layer, the strength of its channels (channels,) and the fraction of them to
            penalize.
        weight: The penalty's weight once it is fully ramped in.
        progress: The fraction of training that is done. The penalty ramps in from 0.1 to 0.3.
    """
    weakest = [
        strengths.topk(int(len(strengths) * share), largest=False).values.sum()
        for strengths, share in layers
    ]
    ramp = min(max((progress - _RAMP_START) / (_RAMP_END - _RAMP_START), 0), 1)
    return weight * ramp * torch.stack(weakest).sum()


def segmentation_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Compute the weighted sum of cross-entropy, Dice, false-alarm and miss losses.

    Dice is computed over the whole batch, so that the rare class counts.

    Args:
        logits: The crack logits (N, H, W).
        truth: The labels (N, H, W): 1 for crack, 0 for sound, or `IGNORED`.
    """
    logits, truth = logits[:, None], truth[:, None]
    counted = (truth != IGNORED).to(logits.dtype)
    crack = truth * counted
    weight = counted * _width_weights(crack)

    entropy = functional.binary_cross_entropy_with_logits(logits, crack, weight, reduction="sum")
    predicted, smoothing = logits.sigmoid() * weight, _DICE_SMOOTHING * len(truth)
    dice = (2 * (predicted * crack).sum() + smoothing) / (
        (predicted + crack * weight).sum() + smoothing
    )
    total = entropy / counted.sum().clamp(min=1) + _DICE_WEIGHT * (1 - dice)
    total = total + _ALARM_WEIGHT * _false_alarm_loss(logits, truth)
    return total + _MISS_WEIGHT * _recall_loss(logits, truth)


def _width_weights(crack: Tensor) -> Tensor:
    """Return pixel weights that discount wide cracks, by at most a half."""
    cover = functional.avg_pool2d(functional.avg_pool2d(crack, _CELL), 5, 1, 2)
    return functional.interpolate(_THIN / cover.clamp(min=_THIN), scale_factor=_CELL)


def _recall_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Penalize missed cracks per cell, so that thin cracks weigh as much as wide ones.

    Only the crack pixel with the highest logit in each cell counts.
    """
    crack = truth > 0.5
    cells = functional.max_pool2d(crack.float(), _CELL)
    peaks = functional.max_pool2d(logits.masked_fill(~crack, -100), _CELL)
    return (functional.softplus(-peaks) * cells).sum() / (cells.sum() + _DICE_SMOOTHING)


def _false_alarm_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Penalize the sound pixel with the highest crack logit in each block.

    A false speck adds almost nothing to the other loss terms, but an inspector sees it. The cells
    next to a crack are exempt, since a label mask may be off by a pixel or two.
    """
    beside = functional.max_pool2d(functional.max_pool2d(truth.abs(), _CELL), 3, 1, 1) > 0
    peaks = functional.max_pool2d(logits, _CELL).masked_fill(beside, -100)
    return functional.softplus(functional.max_pool2d(peaks, _BLOCK // _CELL, ceil_mode=True)).mean()
