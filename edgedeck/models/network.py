"""What a network gives `train`, with the defaults. docs/networks.md shows how to add one."""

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
"""The share of its surroundings that a crack 10 px wide covers."""


class Schedule(NamedTuple):
    epochs: int = 50
    learning_rate: float = 0.02
    init_rate: float = 0.3
    """The share of the learning rate that is used after `--init`."""
    batch: int | None = None
    """The samples in a step, if not the task's usual number."""
    bfloat16: bool = False
    """Whether to train in mixed precision, where the processor has it."""
    pretrained: str | None = None
    """What the names of the pretrained parameters start with. They learn more slowly."""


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
    silenced: Mapping[str, float] = {}
    """Batch norms that a ReLU follows, each with the share of its channels that should fade."""
    pruner: Pruner | None = None
    """In place of `silenced`, for a network with a lowering of its own."""

    def __init__(self, architecture: Record) -> None:
        super().__init__()
        self.architecture = architecture

    def load_pretrained(self) -> None:
        """Replaces the random weights that a new training would start from."""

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
        return segmentation_loss(self(images).float(), truth), {}

    @torch.no_grad()
    def logits(self, tile: Photo, temperature: float = 1, bias: float = 0) -> NDArray[np.float32]:
        logits = self.eval()(self.preprocess(tile))[0].float()
        return np.asarray((logits / temperature + bias).cpu())

    def preprocess(self, tile: Photo) -> Tensor:
        images = normalize(tile[None], photo_preprocessing(self.spec))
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


def fading_penalty(
    layers: Iterable[tuple[Tensor, float]], weight: float, progress: float
) -> Tensor:
    """An L1 penalty on a share of each layer's weakest channels, ramped in by `progress`."""
    weakest = [own.topk(int(len(own) * share), largest=False).values.sum() for own, share in layers]
    ramp = min(max((progress - _FADE_START) / (_FADE_FULL - _FADE_START), 0), 1)
    return weight * ramp * torch.stack(weakest).sum()


def segmentation_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Cross-entropy; Dice over the batch, so that the rare class counts; false alarms; misses."""
    logits, truth = logits[:, None], truth[:, None]
    counted = (truth != IGNORED).to(logits.dtype)
    crack = truth * counted
    weight = counted * _width_weights(crack)

    entropy = functional.binary_cross_entropy_with_logits(logits, crack, weight, reduction="sum")
    found, smoothing = logits.sigmoid() * weight, _DICE_SMOOTHING * len(truth)
    dice = (2 * (found * crack).sum() + smoothing) / ((found + crack * weight).sum() + smoothing)
    total = entropy / counted.sum().clamp(min=1) + _DICE_WEIGHT * (1 - dice)
    return (
        total + _ALARM_WEIGHT * _false_alarms(logits, truth) + _MISS_WEIGHT * _misses(logits, truth)
    )


def _width_weights(crack: Tensor) -> Tensor:
    """Weights under which a wide crack counts for less than its area, down to a half."""
    cover = functional.avg_pool2d(functional.avg_pool2d(crack, _CELL), 5, 1, 2)
    return functional.interpolate(_THIN / cover.clamp(min=_THIN), scale_factor=_CELL)


def _misses(logits: Tensor, truth: Tensor) -> Tensor:
    """The loss of each cell's most crack-like crack pixel, so that a hairline counts by length."""
    crack = truth > 0.5
    cells = functional.max_pool2d(crack.float(), _CELL)
    peaks = functional.max_pool2d(logits.masked_fill(~crack, -100), _CELL)
    return (functional.softplus(-peaks) * cells).sum() / (cells.sum() + _DICE_SMOOTHING)


def _false_alarms(logits: Tensor, truth: Tensor) -> Tensor:
    """The loss of each block's most crack-like sound pixel.

    A speck costs the other terms next to nothing, but an inspector sees it. The cells beside a
    crack are spared, since a mask may lie a pixel or two off.
    """
    beside = functional.max_pool2d(functional.max_pool2d(truth.abs(), _CELL), 3, 1, 1) > 0
    peaks = functional.max_pool2d(logits, _CELL).masked_fill(beside, -100)
    return functional.softplus(functional.max_pool2d(peaks, _BLOCK // _CELL, ceil_mode=True)).mean()
