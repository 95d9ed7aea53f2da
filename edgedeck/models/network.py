"""The base classes and losses of trainable networks. docs/networks.md shows how to add one."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from edgedeck import models
from edgedeck.core.errors import EdgedeckError
from edgedeck.store.records import Prune, Record, Scores
from edgedeck.store.run import SilencedStage
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.segmentation.augment.canvas import IGNORED
from edgedeck.tasks.segmentation.model import Photo, normalize, photo_preprocessing

_DEFAULT_NETWORKS = {"crack": "anet", "crack-large": "unet", "delam": "fusion"}

_FADE_START, _FADE_FULL = 0.1, 0.3
_DICE_WEIGHT = 0.5
_DICE_SMOOTHING = 25
_ALARM_WEIGHT, _MISS_WEIGHT = 0.2, 0.04
_CELL, _BLOCK = 4, 32
_THIN = 0.5
"""The fraction of its neighbourhood that a crack 10 px wide covers."""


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
    """The name prefix of the pretrained parameters, which get a lower learning rate."""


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


def network_class(name: str) -> type[Network]:
    """Return the `NETWORK` class of models/<name>/network.py, or a task's default network.

    Raises:
        EdgedeckError: If `name` is neither a task nor a network.
    """
    available = [p.parent.name for home in models.__path__ for p in Path(home).glob("*/network.py")]
    if (folder := _DEFAULT_NETWORKS.get(name, name)) not in available:
        raise EdgedeckError(
            f"{name!r} isn't a task of this edgedeck ({', '.join(_DEFAULT_NETWORKS)}), "
            f"nor one of its networks ({', '.join(sorted(available))})."
        )
    network: type[Network] = import_module(f"edgedeck.models.{folder}.network").NETWORK
    return network


def build_network(spec: ModelSpec, architecture: Any = None) -> Network:
    """Build a network with fresh weights, from a stored architecture or the default one."""
    kind = network_class(spec.network)
    default = kind.architecture
    network = kind(default if architecture is None else default.model_validate(architecture))
    network.spec = spec
    return network


def fading_penalty(
    layers: Iterable[tuple[Tensor, float]], weight: float, progress: float
) -> Tensor:
    """Compute an L1 penalty on the weakest channels of each layer.

    Args:
        layers: For each layer, the strength of its channels (channels,) and the fraction of them to
            penalize.
        weight: The penalty's weight once it is fully ramped in.
        progress: The fraction of training that is done. The penalty ramps in from 0.1 to 0.3.
    """
    weakest = [
        strengths.topk(int(len(strengths) * share), largest=False).values.sum()
        for strengths, share in layers
    ]
    ramp = min(max((progress - _FADE_START) / (_FADE_FULL - _FADE_START), 0), 1)
    return weight * ramp * torch.stack(weakest).sum()


def segmentation_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Compute the weighted sum of cross-entropy, Dice, false-alarm and miss losses.

    Dice is computed over the whole batch, so that the rare class counts.

    Args:
        logits: The crack logits (N, H, W).
        truth: The labels (N, H, W): 1 for crack, 0 for sound, or `IGNORED`.
    """
    logits, truth = logits[:, None], truth[:, None]
    counted = (truth != IGNORED).to(logits.dtype)
    crack = truth * counted
    weight = counted * _width_weights(crack)

    entropy = functional.binary_cross_entropy_with_logits(logits, crack, weight, reduction="sum")
    predicted, smoothing = logits.sigmoid() * weight, _DICE_SMOOTHING * len(truth)
    dice = (2 * (predicted * crack).sum() + smoothing) / (
        (predicted + crack * weight).sum() + smoothing
    )
    total = entropy / counted.sum().clamp(min=1) + _DICE_WEIGHT * (1 - dice)
    return (
        total + _ALARM_WEIGHT * _false_alarms(logits, truth) + _MISS_WEIGHT * _misses(logits, truth)
    )


def _width_weights(crack: Tensor) -> Tensor:
    """Return pixel weights that discount wide cracks, by at most a half."""
    cover = functional.avg_pool2d(functional.avg_pool2d(crack, _CELL), 5, 1, 2)
    return functional.interpolate(_THIN / cover.clamp(min=_THIN), scale_factor=_CELL)


def _misses(logits: Tensor, truth: Tensor) -> Tensor:
    """Penalize missed cracks per cell, so that thin cracks weigh as much as wide ones.

    Only the crack pixel with the highest logit in each cell counts.
    """
    crack = truth > 0.5
    cells = functional.max_pool2d(crack.float(), _CELL)
    peaks = functional.max_pool2d(logits.masked_fill(~crack, -100), _CELL)
    return (functional.softplus(-peaks) * cells).sum() / (cells.sum() + _DICE_SMOOTHING)


def _false_alarms(logits: Tensor, truth: Tensor) -> Tensor:
    """Penalize the sound pixel with the highest crack logit in each block.

    A false speck adds almost nothing to the other loss terms, but an inspector sees it. The cells
    next to a crack are exempt, since a label mask may be off by a pixel or two.
    """
    beside = functional.max_pool2d(functional.max_pool2d(truth.abs(), _CELL), 3, 1, 1) > 0
    peaks = functional.max_pool2d(logits, _CELL).masked_fill(beside, -100)
    return functional.softplus(functional.max_pool2d(peaks, _BLOCK // _CELL, ceil_mode=True)).mean()
