"""The crack task as `train` and `export` see it."""

from collections.abc import Sequence

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from pydantic import JsonValue
from torch import Tensor
from torch.nn import functional

from edgedeck.runtime.recipe import WeightRecipe
from edgedeck.runtime.records import Ranges, Scores
from edgedeck.tasks.crack import activations, lowering, pruning, silencing
from edgedeck.tasks.crack.crops import IGNORED, Crops
from edgedeck.tasks.crack.network import ANet, Architecture
from edgedeck.tasks.crack.tiles import stitch
from edgedeck.tasks.protocols import Logits, Pruner, TrainTask

_DICE_WEIGHT = 0.5
_DICE_SMOOTHING = 50
_F1_MARGIN = 0.005
_PIECES_MARGIN = 1.1


class _CrackPruner:
    sparsity = staticmethod(silencing.sparsity)
    silence = staticmethod(silencing.silence)
    prune = staticmethod(pruning.prune)

    def holds_up(self, pruned: Scores, whole: Scores) -> bool:
        """As good an F1, and cracks in hardly more pieces."""
        as_accurate = (pruned["f1"] or 0) >= (whole["f1"] or 0) - _F1_MARGIN
        return as_accurate and (pruned["pieces"] or 1) <= (whole["pieces"] or 1) * _PIECES_MARGIN


class _CrackTraining:
    epochs = 28
    learning_rate = 0.02
    pruner: Pruner | None = _CrackPruner()
    layers: Sequence[str] = activations.ENCODER + activations.DECODER

    batches = Crops
    ranges = staticmethod(activations.ranges)

    def build(self, architecture: dict[str, JsonValue] | None = None) -> ANet:
        return ANet(Architecture.model_validate(architecture or {}))

    def architecture(self, network: ANet) -> dict[str, JsonValue]:
        return network.architecture.model_dump(mode="json")

    def loss(self, network: ANet, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        """Cross-entropy, plus Dice over the batch so that the rare class counts."""
        inputs, targets = batch
        logits: Tensor = network(inputs)
        counted = (targets != IGNORED).to(logits.dtype)
        found, targets = logits.sigmoid() * counted, targets * counted
        overlap = 2 * (found * targets).sum() + _DICE_SMOOTHING
        dice = overlap / (found.sum() + targets.sum() + _DICE_SMOOTHING)
        entropy = functional.binary_cross_entropy_with_logits(logits, targets, counted)
        entropy = entropy * (counted.numel() / max(float(counted.sum()), 1))
        return entropy + _DICE_WEIGHT * (1 - dice), {}

    def logits(self, network: ANet) -> Logits:
        @torch.no_grad()
        def run(pixels: NDArray[np.uint8]) -> NDArray[np.float32]:
            batch = torch.tensor(pixels, device=network.head.bias.device)[None]
            return np.asarray(network.eval()(batch)[0].cpu())

        return lambda rgb: stitch(rgb, run)

    def lower(
        self, network: ANet, int8: tuple[Ranges, WeightRecipe] | None = None
    ) -> tuple[dict[str, onnx.ModelProto], dict[str, JsonValue]]:
        trunk, head = lowering.lower(network, int8)
        return {"trunk": trunk}, head


TASK: TrainTask = _CrackTraining()
