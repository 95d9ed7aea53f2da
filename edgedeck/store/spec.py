"""A model spec describes a model's task, inputs and outputs. Runs and bundles store one."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PositiveFloat, PositiveInt

from edgedeck.store.records import Record

Filter = Literal["nearest", "bilinear", "bicubic", "lanczos"]
"""Pillow's resampling filters."""


class PhotoPreprocessing(Record, extra="forbid"):
    """A photo is normalized as (pixel - grey) / spread, with its channels in `order`."""

    order: Literal["RGB", "BGR"] = "RGB"
    grey: int = Field(default=128, ge=0, le=255)
    """The pixel value that normalizes to zero, and so matches zero padding."""
    spread: PositiveFloat = 64


class DeckPreprocessing(Record, extra="forbid"):
    """These settings normalize a radar trace and the thermal patch around it."""

    samples: PositiveInt = 512
    window_ns: PositiveFloat = 7.0
    lead_ns: PositiveFloat = 0.7
    """The time to which the direct wave's peak is aligned.

    The rest of the window reaches the underside of the deck, and fits in an 8 ns recording.
    """
    gain: PositiveFloat = 3.0
    """The amplitude that the direct wave's peak is scaled to, which brings echoes near 1."""
    fade_ns: tuple[float, float] = (1.1, 1.5)
    """The interval over which subtraction of the line's median trace fades from full to none.

    The subtraction removes the direct wave, which would hide the echo of a shallow delamination.
    Later echoes are kept, or a line that is delaminated from end to end would look sound.
    """
    patch_m: PositiveFloat = 2.0
    """The side length of a thermal patch on the deck."""
    knee_k: PositiveFloat = 0.4
    """The knee, in kelvin, of the curve that encodes thermal contrast in 8 bits.

    The encoding is proportional to log(1 + |contrast| / knee_k). At the default, one step is 0.01 K
    near zero, and the range is about 5 K in each direction.
    """
    zooms: tuple[PositiveInt, PositiveInt, PositiveInt] = (64, 24, 8)
    """The widths of the patch's centre crops that fill the three channels."""
    context: bool = False
    """Whether the network also sees the deck's typical trace, and each trace's neighbours."""

    @property
    def early_share(self) -> NDArray[np.float32]:
        """The fraction of the line's median trace to subtract at each time, of shape (samples,)."""
        times_ns = np.arange(self.samples) * self.window_ns / self.samples
        return np.interp(times_ns, self.fade_ns, (1, 0)).astype(np.float32)


class ImageInput(Record, extra="forbid"):
    """This describes the image input of a user's network.

    Pixel values are scaled to the range 0 to 1, and then normalized as (value - mean) / std.
    """

    mean: list[float]
    std: list[PositiveFloat]
    size: tuple[PositiveInt, PositiveInt] | None = None
    """The height and width of the network's input. By default an image is stretched to it."""
    resize: PositiveInt | tuple[PositiveInt, PositiveInt] | None = None
    """The shorter side, or height and width, to resize to before a centre crop to `size`."""
    letterbox: bool = False
    """Whether to keep the aspect ratio and pad the image with the pixel value `fill`."""
    fill: int = Field(default=0, ge=0, le=255)
    filter: Filter = "bilinear"
    order: Literal["RGB", "BGR", "grey"] = "RGB"
    layout: Literal["NCHW", "NHWC"] = "NCHW"
    dtype: Literal["float32", "uint8"] = "float32"
    """The input's type. With uint8, pixel values are passed without normalization."""

    @property
    def grey(self) -> int:
        """The pixel value that normalizes to about zero, and so matches zero padding."""
        return round(255 * sum(self.mean) / len(self.mean))


class Tensor(Record):
    """This describes a network's input or output. In `shape`, 0 marks a dynamic dimension.

    The inputs in a model spec have the shape of one sample, without the batch axis.
    """

    name: str
    shape: list[int]
    dtype: str


class TensorInputs(Record, extra="forbid"):
    """This lists the inputs of a user's network whose data is already preprocessed tensors."""

    tensors: list[Tensor]


class Tiling(Record):
    """These constraints on image tiles make their predictions join without seams."""

    stride: PositiveInt
    """Tile sizes and origins must be multiples of this, so that the pooling grids align."""
    margin: int = Field(ge=0)
    """An upper bound on the radius of the network's receptive field, in pixels."""


class ModelSpec(Record):
    """A spec states what a model predicts, which network it uses and what input it takes."""

    task: str
    """Either crack or delam, or for a user's model, segmentation or classification."""
    network: str
    """The name of the network's folder under models/, or "onnx" for a user's model."""
    classes: list[str]
    """The class names in output order. In the built-in models, the first is sound concrete."""
    preprocessing: PhotoPreprocessing | DeckPreprocessing | ImageInput | TensorInputs
    tiling: Tiling | None = None
    """The tiling constraints. Only segmentation models have them."""
    output: Literal["logits", "probabilities"] = "logits"
    minority: list[str] = Field(default_factory=list)
    """The classes whose F1 the gate checks. If empty, it checks all but the most common."""
    batch: PositiveInt = 1
    """The batch size that the graph requires."""

    @property
    def is_users(self) -> bool:
        return self.task in ("segmentation", "classification")
