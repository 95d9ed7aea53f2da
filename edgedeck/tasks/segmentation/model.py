"""Defines the interface that segmentation requires of a model, and normalizes the model's input."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import ImageInput, ModelSpec, PhotoPreprocessing, Tiling
from edgedeck.tasks.model import Masks
from edgedeck.tasks.segmentation.mc_dropout import McLogits

Photo = NDArray[np.uint8]
"""An RGB image (H, W, 3)."""


class TileModel(Protocol):
    """A model that takes one tile, whose sides must be multiples of the model's stride."""

    def preprocess(self, tile: Photo) -> NDArray[Any]:
        """Convert a tile to the network's input."""

    def logits(self, tile: Photo, temperature: float = 1, bias: float = 0) -> NDArray[np.float32]:
        """Compute a tile's calibrated logits. A model may fold the calibration into its head.

        Args:
            tile: A uint8 RGB tile (H, W, 3).
            temperature: The divisor of the raw logits.
            bias: The offset that is added after that division.

        Returns:
            Log odds (H, W) for two classes, or logits (classes, H, W) for more.
        """


class DropoutTileModel(TileModel, Protocol):
    dropout_rates: NDArray[np.float64]

    def mc_logits(
        self, tile: Photo, masks: Masks, temperature: float = 1, bias: float = 0
    ) -> McLogits: ...


def photo_settings(spec: ModelSpec) -> tuple[PhotoPreprocessing | ImageInput, Tiling]:
    """Return a segmentation model's preprocessing and tiling settings."""
    assert isinstance(spec.preprocessing, PhotoPreprocessing | ImageInput) and spec.tiling
    return spec.preprocessing, spec.tiling


def photo_preprocessing(spec: ModelSpec) -> PhotoPreprocessing:
    """Return the preprocessing settings of a network that edgedeck trains."""
    assert isinstance(spec.preprocessing, PhotoPreprocessing)
    return spec.preprocessing


def normalize(photos: NDArray[np.uint8], preprocessing: PhotoPreprocessing) -> NDArray[np.float32]:
    """Convert RGB photos (N, H, W, 3) to network input (N, 3, H, W), channels-last in memory."""
    images = (photos if preprocessing.order == "RGB" else photos[..., ::-1]).astype("f4", order="C")
    images -= preprocessing.grey
    images /= preprocessing.spread
    return images.transpose(0, 3, 1, 2)
