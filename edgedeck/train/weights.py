"""Networks to and from a run's safetensors files."""

import safetensors.torch
from torch import nn

from edgedeck.runtime.records import Prune
from edgedeck.runtime.run import Run
from edgedeck.tasks.registry import train_task


def to_bytes(network: nn.Module) -> bytes:
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    return safetensors.torch.save(weights)


def member(prune: Prune) -> str:
    return "unpruned.safetensors" if prune == "none" else f"{prune}.safetensors"


def load_network(run: Run, prune: Prune) -> nn.Module:
    """One of the run's networks, on the CPU and ready to evaluate."""
    network = train_task(run.record.task).build(run.record.variants[prune].architecture)
    network.load_state_dict(safetensors.torch.load(run.read(member(prune))))
    return network.eval()
