"""What a network gives `train`. docs/networks.md shows how to add one."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from edgedeck import models
from edgedeck.core.errors import EdgedeckError
from edgedeck.models.segmentation_loss import segmentation_loss
from edgedeck.store.records import Prune, Record, Scores
from edgedeck.store.run import SilencedStage
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.model import Photo, normalize, photo_settings

_DEFAULT_NETWORKS = {"crack": "anet", "delam": "fusion"}


class Schedule(NamedTuple):
    epochs: int = 50
    learning_rate: float = 0.02


class Pruner(Protocol):
    """Makes a network's weak channels fade, and removes them."""

    def sparsity(self, network: Any, progress: float) -> Tensor:
        """The penalty that makes channels fade, at a `progress` through training from 0 to 1."""

    def silence(self, network: Any, inputs: Any) -> list[SilencedStage]:
        """Finds the channels that have faded on these inputs, and takes them out of the head."""

    def prune(self, network: Any, silencing: Sequence[SilencedStage], how: Prune) -> "Network":
        """A copy without the silenced channels."""

    def is_acceptable(self, pruned: Scores, whole: Scores) -> bool:
        """Whether a pruned network scores well enough to stand in for the whole one."""


class Network(nn.Module):
    """A trainable model. The class holds the defaults, and an instance those of its run."""

    spec: ModelSpec
    architecture: Record = Record()
    """The widths and other choices that a run stores, to build the network again."""
    schedule = Schedule()
    pruner: Pruner | None = None

    def __init__(self, architecture: Record) -> None:
        super().__init__()
        self.architecture = architecture

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        """The loss on a batch of its task and, if it tracks them, each class's gradient norm."""
        raise NotImplementedError

    def logits(self, inputs: Any, /) -> NDArray[np.float32]:
        """The logits of a sample's inputs, as its task asks of any model."""
        raise NotImplementedError


class SegmentationNetwork(Network):
    """A network whose `forward` takes normalized images (N, 3, H, W) to logits (N, H, W)."""

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        images, truth = batch
        return segmentation_loss(self(images), truth), {}

    @torch.no_grad()
    def logits(self, tile: Photo, temperature: float = 1) -> NDArray[np.float32]:
        return np.asarray((self.eval()(self.preprocess(tile))[0] / temperature).cpu())

    def preprocess(self, tile: Photo) -> Tensor:
        images = normalize(tile[None], photo_settings(self.spec)[0])
        return torch.from_numpy(images).to(next(self.parameters()))


def network_class(name: str) -> type[Network]:
    """The `NETWORK` of models/<name>/network.py, or a task's default one."""
    found = [p.parent.name for home in models.__path__ for p in Path(home).glob("*/network.py")]
    if (folder := _DEFAULT_NETWORKS.get(name, name)) not in found:
        raise EdgedeckError(
            f"{name!r} isn't a task of this edgedeck ({', '.join(_DEFAULT_NETWORKS)}), "
            f"nor one of its networks ({', '.join(sorted(found))})."
        )
    network: type[Network] = import_module(f"edgedeck.models.{folder}.network").NETWORK
    return network


def build_network(spec: ModelSpec, architecture: Any = None) -> Network:
    """A network with fresh weights, of a stored architecture or else of its default one."""
    kind = network_class(spec.network)
    default = kind.architecture
    network = kind(default if architecture is None else default.model_validate(architecture))
    network.spec = spec
    return network
