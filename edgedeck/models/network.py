"""The base classes of trainable networks. docs/reference/networks.md shows how to add one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from edgedeck.models.losses import segmentation_loss
from edgedeck.store.records import Prune, Record, Scores
from edgedeck.store.run import SilencedStage
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.model import Photo, normalize, photo_preprocessing


class Schedule(NamedTuple):
    epochs: int = 50
    learning_rate: float = 0.02
    init_rate: float = 0.3
    """The factor on the learning rate when training starts from `--init`."""
    batch: int | None = None
    """The batch size. None means the task's default."""
    bfloat16: bool = False
    """Whether to train in mixed precision, if the processor supports it."""
    pretrained: str | None = None
    """Text in the names of the pretrained parameters, which get a lower learning rate."""


class Pruner(Protocol):
    """Drives a network's weak channels towards zero in training, and then removes them."""

    def sparsity(self, network: Any, progress: float) -> Tensor:
        """Return the sparsity penalty. `progress` runs from 0 to 1 during training."""

    def silence(self, network: Any, inputs: Any) -> list[SilencedStage]:
        """Find the channels that are inactive on these inputs, and remove them from the head."""

    def prune(self, network: Any, silencing: Sequence[SilencedStage], how: Prune) -> "Network":
        """Return a copy of the network without the silenced channels."""

    def is_acceptable(self, pruned: Scores, whole: Scores) -> bool:
        """Return whether a pruned network scores well enough to replace the unpruned one."""


class Network(nn.Module):
    """A trainable model. Class attributes are defaults, which an instance overrides for its run."""

    spec: ModelSpec
    architecture: Record = Record()
    """The widths and other choices that a run stores, to build the network again."""
    schedule = Schedule()
    silenced: Mapping[str, float] = {}
    """The batch norms to sparsify, each with the fraction of its channels to drive to zero. A ReLU
    must follow each of them."""
    pruner: Pruner | None = None
    """A custom pruner, which replaces `silenced` in a network that has its own lowering."""

    def __init__(self, architecture: Record) -> None:
        super().__init__()
        self.architecture = architecture

    def load_pretrained(self) -> None:
        """Replace the random initial weights with pretrained ones, if the network has any."""

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        """Return the loss on a batch, and each class's gradient norm if the network tracks it."""
        raise NotImplementedError

    def logits(self, inputs: Any, /) -> NDArray[np.float32]:
        """Return the logits for one sample's inputs, in the shape that the task expects."""
        raise NotImplementedError


class SegmentationNetwork(Network):
    """A network whose `forward` takes normalized images (N, 3, H, W) to logits (N, H, W)."""

    def loss(self, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        images, truth = batch
        return segmentation_loss(self(images).float(), truth), {}

    @torch.no_grad()
    def logits(self, tile: Photo, temperature: float = 1, bias: float = 0) -> NDArray[np.float32]:
        logits = self.eval()(self.preprocess(tile))[0].float()
        return np.asarray((logits / temperature + bias).cpu())

    def preprocess(self, tile: Photo) -> Tensor:
        images = normalize(tile[None], photo_preprocessing(self.spec))
        return torch.from_numpy(images).to(next(self.parameters()))
