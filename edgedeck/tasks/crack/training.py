"""The crack task as `train` and `export` see it."""

from collections.abc import Sequence

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.runtime.recipe import WeightRecipe
from edgedeck.runtime.records import Ranges, Scores
from edgedeck.tasks.crack import activations, loss, lowering, pruning, silencing
from edgedeck.tasks.crack.network import ANet, Architecture
from edgedeck.tasks.crack.scenes.batches import Batches
from edgedeck.tasks.crack.tiles import stitch
from edgedeck.tasks.protocols import Logits, Pruner, TrainTask

# Dropout keeps to the coarse maps, which judge what a line is; the fine ones only place it.
_NEW = Architecture(last=2, dropout=(0, 0, 0.2, 0.2, 0.2, 0))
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
    epochs = 50
    learning_rate = 0.02
    pruner: Pruner | None = _CrackPruner()
    layers: Sequence[str] = activations.ENCODER + activations.DECODER

    batches = Batches
    loss = staticmethod(loss.loss)
    ranges = staticmethod(activations.ranges)

    def build(self, architecture: dict[str, JsonValue] | None = None) -> ANet:
        return ANet(Architecture.model_validate(_NEW if architecture is None else architecture))

    def architecture(self, network: ANet) -> dict[str, JsonValue]:
        return network.architecture.model_dump(mode="json")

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
