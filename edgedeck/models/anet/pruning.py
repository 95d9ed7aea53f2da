"""Deletes silenced channels from a copy of ANet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor

from edgedeck.store.records import Prune
from edgedeck.store.run import SilencedStage

if TYPE_CHECKING:
    from edgedeck.models.anet.network import ANet


def prune(network: ANet, silencing: Sequence[SilencedStage], how: Prune) -> ANet:
    """A pruned copy. `side` takes the channels out of the head, which changes no answer.

    `trunk` also deletes their filters, the next stage's inputs, and the decoder channels that
    their pooling indices place. That changes the function, so fine-tune afterwards. All but its
    decoder lost only maps that had faded, and is frozen, so that dropout does what it did before.
    """
    widths = network.architecture.widths
    kept = [list(range(width)) for width in widths]
    if how != "none":
        for found in silencing:
            kept[found.stage - 1] = sorted(set(kept[found.stage - 1]) - set(found.silenced))

    weights = network.state_dict()
    last = list(range(network.architecture.last))
    head = weights["head.weight"].split(network.architecture.head_widths, dim=1)
    weights["head.weight"] = torch.cat(
        [part[:, maps] for part, maps in zip(head, [*kept, last], strict=True)], dim=1
    )
    side = kept
    if how == "trunk":
        for stage, maps in enumerate(kept):
            _narrow(weights, f"encoder.{stage}", kept[stage - 1] if stage else [0, 1, 2], maps)
            _narrow(weights, f"decoder.{stage}", maps, kept[stage - 1] if stage else last)
        widths = tuple(map(len, kept))
        side = [list(range(width)) for width in widths]

    changes = {"widths": widths, "side": tuple(map(tuple, side))}
    pruned = type(network)(network.architecture.model_copy(update=changes)).to(head[0])
    pruned.spec = network.spec
    pruned.load_state_dict(weights)
    for name, parameter in pruned.named_parameters():
        parameter.requires_grad_(how != "trunk" or name.startswith(("decoder", "head.bias")))
    return pruned.train(network.training)


def _narrow(weights: dict[str, Tensor], stage: str, inputs: list[int], outputs: list[int]) -> None:
    weights[f"{stage}.conv.weight"] = weights[f"{stage}.conv.weight"][outputs][:, inputs]
    for name in ("weight", "bias", "running_mean", "running_var"):
        weights[f"{stage}.norm.{name}"] = weights[f"{stage}.norm.{name}"][outputs]
