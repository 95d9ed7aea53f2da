"""What segmentation asks of a model, and the input that it gives one."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import ImageInput, ModelSpec, PhotoPreprocessing, Tiling
from edgedeck.tasks.model import Masks
from edgedeck.tasks.segmentation.mc_dropout import McLogits

Photo = NDArray[np.uint8]
"""RGB (H, W, 3)."""


class TileModel(Protocol):
    """A model of one tile, whose sides are multiples of its stride."""

    def preprocess(self, tile: Photo) -> NDArray[Any]:
        """The tile as the network takes it."""

    def logits(self, tile: Photo, temperature: float = 1, bias: float = 0) -> NDArray[np.float32]:
        """(H, W) log odds over `temperature`, plus `bias`. A model may fold them into its head.

        With more than two classes, (classes, H, W).
        """


class DropoutTileModel(TileModel, Protocol):
    dropout_rates: NDArray[np.float64]

    def mc_logits(
        self, tile: Photo, masks: Masks, temperature: float = 1, bias: float = 0
    ) -> McLogits: ...


def photo_settings(spec: ModelSpec) -> tuple[PhotoPreprocessing | ImageInput, Tiling]:
    """The parts of a description that only a segmentation model has."""
    assert isinstance(spec.preprocessing, PhotoPreprocessing | ImageInput) and spec.tiling
    return spec.preprocessing, spec.tiling


def photo_preprocessing(spec: ModelSpec) -> PhotoPreprocessing:
    """The preprocessing of a network that edgedeck trains."""
    assert isinstance(spec.preprocessing, PhotoPreprocessing)
    return spec.preprocessing


def normalize(photos: NDArray[np.uint8], preprocessing: PhotoPreprocessing) -> NDArray[np.float32]:
    """RGB levels (N, H, W, 3) as a network's input (N, 3, H, W), still channels-last in memory."""
    images = (photos if preprocessing.order == "RGB" else photos[..., ::-1]).astype("f4", order="C")
    images -= preprocessing.grey
    images /= preprocessing.spread
    return images.transpose(0, 3, 1, 2)
