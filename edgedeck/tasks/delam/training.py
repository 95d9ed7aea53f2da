"""The delamination task as `train` and `export` see it."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.spans import spans
from edgedeck.tasks.delam import activations, loss, lowering
from edgedeck.tasks.delam.batches import Batches
from edgedeck.tasks.delam.model import in_each_view
from edgedeck.tasks.delam.network import Architecture, FusionNet
from edgedeck.tasks.delam.readings import Readings, Rows
from edgedeck.tasks.protocols import Logits, Pruner, TrainTask


class _DelamTraining:
    epochs = 30
    learning_rate = 0.01
    pruner: Pruner | None = None
    layers: Sequence[str] = activations.RADAR + activations.ATTENTION + activations.THERMAL

    batches = Batches
    loss = staticmethod(loss.loss)
    ranges = staticmethod(activations.ranges)
    lower = staticmethod(lowering.lower)

    def build(self, architecture: dict[str, JsonValue] | None = None) -> FusionNet:
        return FusionNet(Architecture.model_validate(architecture or {}))

    def architecture(self, network: FusionNet) -> dict[str, JsonValue]:
        return network.architecture.model_dump(mode="json")

    def logits(self, network: FusionNet) -> Logits:
        def in_all_views(rows: Readings) -> NDArray[np.float32]:
            tokens, _ = network.tokens(*activations.as_tensors(network, rows))
            views = (torch.tensor(v, device=tokens.device) for v in in_each_view(rows["present"]))
            logits = [network.class_head(network.fusion(tokens, present)) for present in views]
            return np.asarray(torch.stack(logits, dim=1).cpu())

        @torch.no_grad()
        def run(inputs: Readings | Rows) -> NDArray[np.float32]:
            network.eval()
            return np.concatenate([in_all_views(inputs[span]) for span in spans(len(inputs), 32)])

        return run


TASK: TrainTask = _DelamTraining()
