"""Feature silencing drives weak channels of any network to zero, so export can remove them."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from edgedeck.models.losses import sparsity_penalty
from edgedeck.models.network import Network
from edgedeck.store.run import SilencedStage

_PENALTY = 0.01
_FADED = 0.01


def sparsity(network: Network, progress: float) -> Tensor:
    """Compute an L1 penalty on the weakest channels of the network's `silenced` batch norms.

    Args:
        network: The network in training.
        progress: The completed fraction of the phase, from 0 to 1.
    """
    layers = ((strength, share) for _, strength, share in _strengths(network))
    return sparsity_penalty(layers, _PENALTY, progress)


@torch.no_grad()
def zero_faded(network: Network) -> list[SilencedStage]:
    """Zero the faded channels in place, so that removing them doesn't change the output.

    Returns:
        The channel strengths and the silenced channels of each `silenced` batch norm.
    """
    stages = []
    for number, (norm, strength, _) in enumerate(_strengths(network), start=1):
        silenced = (strength <= _FADED).nonzero().flatten().tolist()
        for parameter in norm.parameters():
            parameter[silenced] = 0
        stages.append(SilencedStage(stage=number, responses=strength.tolist(), silenced=silenced))
    return stages


def _strengths(network: Network) -> Iterator[tuple[nn.Module, Tensor, float]]:
    for name, share in network.silenced.items():
        norm = network.get_submodule(name)
        yield norm, norm.get_parameter("weight").abs() + norm.get_parameter("bias").relu(), share
