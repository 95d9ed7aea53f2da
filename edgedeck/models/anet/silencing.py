"""Feature silencing: makes channels fade, then leaves those that did out of the side path."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import torch
from torch import Tensor

from edgedeck.models.anet import pruning
from edgedeck.store.records import Scores
from edgedeck.store.run import SilencedStage
from edgedeck.tasks.segmentation.model import Photo

if TYPE_CHECKING:
    from edgedeck.models.anet.network import ANet

THRESHOLD = 0.001
"""A channel whose mean response is at or below this is silenced. It is low because a channel that
fires only on cracks has a small mean."""

_FSS_SIDE = 256
_PENALTY = 0.02
_PENALISED = {2: 1 / 4, 3: 1 / 2, 4: 1 / 2}  # Of stages 3 to 5: the first two have none to spare.
_START, _FULL = 0.1, 0.3
_F1_MARGIN, _PIECES_MARGIN = 0.005, 1.1


class ANetPruner:
    prune = staticmethod(pruning.prune)

    def sparsity(self, network: ANet, progress: float) -> Tensor:
        """An L1 penalty on each deep stage's weaker channels. With batch norm, none fades unaided.

        A channel is penalised together with the decoder channel that its pooling indices place,
        since `trunk` pruning deletes both.
        """
        penalties = []
        for stage, share in _PENALISED.items():
            tied = [
                s.norm for s in (network.encoder[stage], *network.decoder[stage + 1 : stage + 2])
            ]
            strength = torch.stack([n.weight.abs() + n.bias.relu() for n in tied]).sum(dim=0)
            penalties.append(strength.topk(int(len(strength) * share), largest=False).values.sum())
        ramp = min(max((progress - _START) / (_FULL - _START), 0), 1)
        return _PENALTY * ramp * torch.stack(penalties).sum()

    @torch.no_grad()
    def silence(self, network: ANet, inputs: Iterable[Photo]) -> list[SilencedStage]:
        """Fixes the silenced set, once for all inputs, and zeroes its weights in the head."""
        encoded = (network.eval().trunk(network.preprocess(tile))[0] for tile in inputs)
        means = [[maps.mean(dim=(0, 2, 3)) for maps in stages] for stages in encoded]
        head, found = network.head.weight[0].split(network.architecture.head_widths), []
        for stage, by_tile in enumerate(zip(*means, strict=True)):
            responses = torch.stack(by_tile).mean(dim=0).tolist()
            silenced = [
                index
                for index, value in enumerate(responses)
                if stage > 0 and value <= THRESHOLD and index != responses.index(max(responses))
            ]
            head[stage][silenced] = 0
            area = (_FSS_SIDE >> stage) ** 2
            found.append(
                SilencedStage(
                    stage=stage + 1,
                    responses=responses,
                    silenced=silenced,
                    fss_before=area * len(responses),
                    fss_after=area * (len(responses) - len(silenced)),
                )
            )
        return found

    def is_acceptable(self, pruned: Scores, whole: Scores) -> bool:
        """Whether its F1 is as good, and its cracks are in hardly more pieces."""
        as_accurate = (pruned["f1"] or 0) >= (whole["f1"] or 0) - _F1_MARGIN
        return as_accurate and (pruned["pieces"] or 1) <= (whole["pieces"] or 1) * _PIECES_MARGIN
