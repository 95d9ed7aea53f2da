"""Feature silencing: make maps fade, then leave those that did out of the side path."""

from collections.abc import Sequence

import torch
from torch import Tensor

from edgedeck.runtime.run import SilencedStage
from edgedeck.tasks.crack.activations import responses
from edgedeck.tasks.crack.geometry import STAGES
from edgedeck.tasks.crack.network import ANet
from edgedeck.tasks.dataset import Sample

THRESHOLD = 0.001
"""A map whose mean response is at or below this is silenced. It is low because a map that
fires only on cracks has a small mean."""

_FSS_SIDE = 256
_PENALTY = 0.02
_PRESSED = {2: 1 / 4, 3: 1 / 2, 4: 1 / 2}  # Of stages 3 to 5: the first two have no maps to spare.
_START, _FULL = 0.1, 0.3


def sparsity(network: ANet, progress: float) -> Tensor:
    """An L1 penalty on the weaker maps of each deep stage. With batch norm, none fades unaided.

    A map is pressed together with the decoder channel that its pooling indices place,
    since `trunk` pruning deletes both.
    """
    penalties = []
    for stage, share in _PRESSED.items():
        tied = [network.encoder[stage], *network.decoder[stage + 1 : stage + 2]]
        strength = torch.stack([s.norm.weight.abs() + s.norm.bias.relu() for s in tied]).sum(dim=0)
        penalties.append(strength.topk(int(len(strength) * share), largest=False).values.sum())
    ramp = min(max((progress - _START) / (_FULL - _START), 0), 1)
    return _PENALTY * ramp * torch.stack(penalties).sum()


@torch.no_grad()
def silence(network: ANet, samples: Sequence[Sample]) -> list[SilencedStage]:
    """Fixes the silenced set, once for all inputs, and zeroes those maps' weights in the head."""
    head = network.head.weight[0].split(network.architecture.head_widths)
    stages = []
    for stage, response in zip(range(STAGES), responses(network, samples), strict=True):
        strongest = response.index(max(response))
        silenced = [
            index
            for index, value in enumerate(response)
            if stage > 0 and value <= THRESHOLD and index != strongest
        ]
        head[stage][silenced] = 0
        area = (_FSS_SIDE >> stage) ** 2
        stages.append(
            SilencedStage(
                stage=stage + 1,
                responses=response,
                silenced=silenced,
                fss_before=area * len(response),
                fss_after=area * (len(response) - len(silenced)),
            )
        )
    return stages
