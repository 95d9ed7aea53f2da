"""The loss that segmentation networks share, made for thin and rare defects."""

from torch import Tensor
from torch.nn import functional

from edgedeck.tasks.segmentation.augment.canvas import IGNORED

_DICE_WEIGHT = 0.5
_DICE_SMOOTHING = 25
_ALARM_WEIGHT = 0.1
_CELL, _BLOCK = 4, 32
_THIN = 0.5
"""The share of its surroundings that a crack 10 px wide covers."""


def segmentation_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Cross-entropy; Dice over the batch, so that the rare class counts; and false alarms."""
    logits, truth = logits[:, None], truth[:, None]
    counted = (truth != IGNORED).to(logits.dtype)
    crack = truth * counted
    weight = counted * _width_weights(crack)

    entropy = functional.binary_cross_entropy_with_logits(logits, crack, weight, reduction="sum")
    found, smoothing = logits.sigmoid() * weight, _DICE_SMOOTHING * len(truth)
    dice = (2 * (found * crack).sum() + smoothing) / ((found + crack * weight).sum() + smoothing)
    total = entropy / counted.sum().clamp(min=1) + _DICE_WEIGHT * (1 - dice)
    return total + _ALARM_WEIGHT * _false_alarms(logits, truth)


def _width_weights(crack: Tensor) -> Tensor:
    """Weights under which a wide crack counts for less than its area, down to a half."""
    cover = functional.avg_pool2d(functional.avg_pool2d(crack, _CELL), 5, 1, 2)
    return functional.interpolate(_THIN / cover.clamp(min=_THIN), scale_factor=_CELL)


def _false_alarms(logits: Tensor, truth: Tensor) -> Tensor:
    """The loss of each block's most crack-like sound pixel.

    A speck costs the other terms next to nothing, but an inspector sees it. The cells beside a
    crack are spared, since a mask may lie a pixel or two off.
    """
    beside = functional.max_pool2d(functional.max_pool2d(truth.abs(), _CELL), 3, 1, 1) > 0
    peaks = functional.max_pool2d(logits, _CELL).masked_fill(beside, -100)
    return functional.softplus(functional.max_pool2d(peaks, _BLOCK // _CELL, ceil_mode=True)).mean()
