"""A model's typed description. Runs and bundles store it, and it decides how they are run."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PositiveFloat, PositiveInt

from edgedeck.store.records import Record

Filter = Literal["nearest", "bilinear", "bicubic", "lanczos"]
"""Pillow's resampling filters."""


class PhotoPreprocessing(Record, extra="forbid"):
    """How a photo is normalized: the network sees (level - grey) / spread, in this order."""

    order: Literal["RGB", "BGR"] = "RGB"
    grey: int = Field(default=128, ge=0, le=255)
    """The level that zero padding stands for."""
    spread: PositiveFloat = 64


class DeckPreprocessing(Record, extra="forbid"):
    """How a radar trace and the thermal patch around it are normalized."""

    samples: PositiveInt = 512
    window_ns: PositiveFloat = 7.0
    lead_ns: PositiveFloat = 0.7
    """Where the direct wave's peak is put. The rest reaches the soffit, and fits in 8 ns."""
    gain: PositiveFloat = 3.0
    """The size of the direct wave's peak, which brings the echoes near 1."""
    fade_ns: tuple[float, float] = (1.1, 1.5)
    """The line's median is subtracted wholly before the first time, and not after the second.

    The direct wave would drown a shallow gap's echo. Later echoes stay as they are, or a line
    that is delaminated from end to end would look sound.
    """
    patch_m: PositiveFloat = 2.0
    """The ground that a patch covers each way."""
    knee_k: PositiveFloat = 0.4
    """Levels follow log(1 + contrast / this): 0.01 K each at first, and up to 5 K either way."""
    zooms: tuple[PositiveInt, PositiveInt, PositiveInt] = (64, 24, 8)
    """The widths of the patch's centre crops that fill the three channels."""
    context: bool = False
    """Whether the network also sees the deck's typical trace, and each trace's neighbours."""

    @property
    def early_share(self) -> NDArray[np.float32]:
        """How much of the line's median is subtracted at each sample."""
        times_ns = np.arange(self.samples) * self.window_ns / self.samples
        return np.interp(times_ns, self.fade_ns, (1, 0)).astype(np.float32)


class ImageInput(Record, extra="forbid"):
    """How a user's network takes a picture: (value - mean) / std, of RGB values from 0 to 1."""

    mean: list[float]
    std: list[PositiveFloat]
    size: tuple[PositiveInt, PositiveInt] | None = None
    """The height and width of the network's input. By default a picture is stretched to it."""
    resize: PositiveInt | tuple[PositiveInt, PositiveInt] | None = None
    """The shorter side, or the height and width, before the centre is cropped to `size`."""
    letterbox: bool = False
    """Whether a picture keeps its proportions, between bars of the level `fill`."""
    fill: int = Field(default=0, ge=0, le=255)
    filter: Filter = "bilinear"
    order: Literal["RGB", "BGR", "grey"] = "RGB"
    layout: Literal["NCHW", "NHWC"] = "NCHW"
    dtype: Literal["float32", "uint8"] = "float32"
    """As uint8, the levels go in as they are."""

    @property
    def grey(self) -> int:
        """The level that zero padding stands for."""
        return round(255 * sum(self.mean) / len(self.mean))


class Tensor(Record):
    """One input of a network. `shape` is that of one sample, with 0 for a side of any length."""

    name: str
    shape: list[int]
    dtype: str


class TensorInputs(Record, extra="forbid"):
    """The inputs of a user's network whose data is ready tensors."""

    tensors: list[Tensor]


class Tiling(Record):
    """What a network needs of tiles, so that their results join without a seam."""

    stride: PositiveInt
    """Sides and origins are multiples of this, so that the pooling grids line up."""
    margin: int = Field(ge=0)
    """At least how far the network sees each way, in pixels."""


class ModelSpec(Record):
    """What a model predicts, with which network, and from which input."""

    task: str
    """One of crack and delam; or for a user's own model, segmentation or classification."""
    network: str
    """Its folder under models/, or "onnx" for a user's own."""
    classes: list[str]
    """In the order of the outputs. In our own models the first is sound concrete."""
    preprocessing: PhotoPreprocessing | DeckPreprocessing | ImageInput | TensorInputs
    tiling: Tiling | None = None
    """Only for segmentation."""
    output: Literal["logits", "probabilities"] = "logits"
    minority: list[str] = Field(default_factory=list)
    """The classes whose F1 the gate guards. With none, it is all but the commonest."""
    batch: PositiveInt = 1
    """The rows that the graph must be given at once."""

    @property
    def is_users(self) -> bool:
        return self.task in ("segmentation", "classification")
