"""This module serializes a network's weights and loads them from a run."""

import safetensors.torch

from edgedeck.models.catalogue import build_network
from edgedeck.models.network import Network
from edgedeck.store.records import Prune
from edgedeck.store.run import Run, variant_member


def to_safetensors(network: Network) -> bytes:
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    return safetensors.torch.save(weights)


def load_network(run: Run, prune: Prune) -> Network:
    """Load one of a run's network variants on the CPU, in eval mode."""
    network = build_network(run.record.spec, run.record.variants[prune].architecture)
    network.load_state_dict(safetensors.torch.load(run.read(variant_member(prune, "safetensors"))))
    return network.eval()
