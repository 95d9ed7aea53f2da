"""The paper's loss: weighted cross-entropy, the same under logit noise, less attention entropy."""

from collections.abc import Sequence
from typing import Final

import numpy as np
import torch
from torch import Tensor

from edgedeck.tasks.delam.labels import CLASSES, UNKNOWN_DEPTH, allowed
from edgedeck.tasks.delam.network import FusionNet, Outputs

NOISE_WEIGHT: Final = 0.5
ENTROPY_WEIGHT: Final = 0.01

_NOISE_DRAWS = 16
_LABELS = (*CLASSES, "unknown depth")
_ALLOWED = allowed(np.arange(UNKNOWN_DEPTH + 1, dtype=np.uint8))


def loss(network: FusionNet, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
    """The loss on a `Batch`, and for each label the summed size of its gradient at the logits."""
    traces, pictures, present, labels, weights, tilt = batch
    outputs: Outputs = network(traces, pictures, present)
    # Class weights shift the best logits by their logarithm, which no temperature undoes. Adding
    # that here leaves the network's own logits with it already subtracted.
    logits = outputs.logits + tilt
    open_classes = torch.tensor(_ALLOWED, device=labels.device)[labels]

    def log_likelihood(values: Tensor) -> Tensor:
        return values.log_softmax(dim=-1).masked_fill(~open_classes, -torch.inf).logsumexp(dim=-1)

    noise = torch.randn(_NOISE_DRAWS, *logits.shape, device=logits.device)
    corrupted = log_likelihood(logits + (outputs.variance + 1e-6).sqrt() * noise)
    under_noise = corrupted.logsumexp(dim=0) - np.log(_NOISE_DRAWS)
    fit = -(weights * (log_likelihood(logits) + NOISE_WEIGHT * under_noise)).mean()

    sizes = torch.autograd.grad(fit, logits, retain_graph=True)[0].norm(dim=1)
    pulls = {name: sizes[labels == label].sum().item() for label, name in enumerate(_LABELS)}
    return fit - ENTROPY_WEIGHT * outputs.attention_entropy, pulls
