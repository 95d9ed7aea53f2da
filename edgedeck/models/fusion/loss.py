"""The paper's loss: weighted cross-entropy, the same under logit noise, less attention entropy."""

from collections.abc import Sequence
from typing import Final

import numpy as np
import torch
from torch import Tensor

from edgedeck.sensors.labels.deck import CLASSES, UNKNOWN_DEPTH, allowed_classes

NOISE_WEIGHT: Final = 0.5
ENTROPY_WEIGHT: Final = 0.01

_NOISE_DRAWS = 16
_LABELS = (*CLASSES, "unknown depth")
_ALLOWED = allowed_classes(np.arange(UNKNOWN_DEPTH + 1, dtype=np.uint8))


def fusion_loss(
    outputs: Sequence[Tensor], labels: Tensor, weights: Tensor, log_class_weights: Tensor
) -> tuple[Tensor, dict[str, float]]:
    """The loss of the network's outputs, and for each label its gradient norm at the logits."""
    logits, variance, attention_entropy = outputs
    # Class weights shift the best logits by their logarithm, which no temperature undoes. Adding
    # that here leaves the network's own logits with it already subtracted.
    logits = logits + log_class_weights
    allowed = torch.tensor(_ALLOWED, device=labels.device)[labels]

    def log_likelihood(values: Tensor) -> Tensor:
        return values.log_softmax(dim=-1).masked_fill(~allowed, -torch.inf).logsumexp(dim=-1)

    noise = torch.randn(_NOISE_DRAWS, *logits.shape, device=logits.device)
    corrupted = log_likelihood(logits + (variance + 1e-6).sqrt() * noise)
    under_noise = corrupted.logsumexp(dim=0) - np.log(_NOISE_DRAWS)
    fit = -(weights * (log_likelihood(logits) + NOISE_WEIGHT * under_noise)).mean()

    sizes = torch.autograd.grad(fit, logits, retain_graph=True)[0].norm(dim=1)
    norms = {name: sizes[labels == label].sum().item() for label, name in enumerate(_LABELS)}
    return fit - ENTROPY_WEIGHT * attention_entropy, norms
