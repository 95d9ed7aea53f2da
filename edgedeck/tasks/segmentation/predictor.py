"""Segments a photo of any size, tile by tile."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import psutil
from numpy.typing import NDArray

from edgedeck.runtime.pool import without_blas_threads
from edgedeck.store.spec import Tiling
from edgedeck.tasks.images import checked_photo
from edgedeck.tasks.model import Prediction, Predictor, draw_masks
from edgedeck.tasks.multiclass import ClassPrediction, decide
from edgedeck.tasks.segmentation import quality
from edgedeck.tasks.segmentation.expected_f1 import ExpectedF1, squares
from edgedeck.tasks.segmentation.hysteresis import response_levels, to_mask
from edgedeck.tasks.segmentation.mc_dropout import planes
from edgedeck.tasks.segmentation.model import DropoutTileModel, Photo, TileModel, photo_settings
from edgedeck.tasks.segmentation.ood import OodDetector
from edgedeck.tasks.segmentation.tiling import Box, Window, padded, windows
from edgedeck.tasks.uncertainty import mean_and_information, sigmoid, softmax

LARGE_PHOTO = 50_000_000
"""The pixel count above which saving memory takes priority over speed."""
_SMALL_TILE, _LIGHT_MODEL = 0.35, 4  # Tile areas, as multiples of the default.
_MEMORY, _SMALL_MACHINE = psutil.virtual_memory().total, 6e9


@dataclass(frozen=True)
class SegmentationResult(Prediction):
    """The result of two-class segmentation: three arrays with the photo's shape (H, W).

    `probability` is that of the second class. `epistemic` is zero where it is negligible.
    """

    mask: NDArray[np.bool_]
    """The pixels that reach the threshold or, if the bundle has hysteresis, that it selects."""


class Tile(NamedTuple):
    """The results of one tile. They cover the region `core` of the photo, without the margins."""

    core: Box
    logits: NDArray[np.float32]
    """The calibrated logits."""
    epistemic: NDArray[np.float32] | None


class TiledPredictor(Predictor):
    """Runs a segmentation model of any number of classes on a photo of any size."""

    @cached_property
    def tiling(self) -> Tiling:
        return photo_settings(self.spec)[1]

    def for_each_tile(
        self, rgb: Photo, mc: int, seed: int, receive: Callable[[Tile], None], held: int = 0
    ) -> None:
        """Pass each tile's results to a callback, so that the caller needn't keep them all.

        Args:
            rgb: A uint8 RGB photo (H, W, 3).
            mc: The number of MC dropout passes. With none, `Tile.epistemic` is None.
            seed: The seed of the dropout masks.
            receive: The callback. It may be called from several threads at once.
            held: The pixel count of a larger photo that the caller holds in memory. If it or this
                photo exceeds `LARGE_PHOTO`, the tiles are run one at a time.

        Raises:
            EdgedeckError: If `mc` or `seed` is invalid for this model.
        """
        self.check_passes(mc, seed)
        # Use the same masks for every tile. Otherwise there would be seams between tiles.
        masks = draw_masks(self.pool.model, mc, seed) if mc else None
        scaling = self.decision.scaling

        def run(model: DropoutTileModel, window: Window) -> None:
            if masks is None:
                logits = model.logits(self._tile(rgb, window), *scaling)
                return receive(Tile(window.core, logits[..., *window.inner], None))
            passes = model.mc_logits(self._tile(rgb, window), masks, *scaling)
            logits = passes.logits[..., *window.inner]
            epistemic = np.zeros(logits.shape[-2:], np.float32)
            passes.fill_epistemic(window.inner, epistemic)
            return receive(Tile(window.core, logits, epistemic))

        large = max(rgb[..., 0].size, held) > LARGE_PHOTO
        (self.pool.in_turn if large else self.pool.for_each)(run, self._windows(rgb, large))

    def logits(self, rgb: Photo) -> NDArray[np.float32]:
        """Return the raw logits, (H, W) or (classes, H, W), before calibration."""
        logits = self._per_class(rgb := checked_photo(rgb))

        def run(model: TileModel, window: Window) -> None:
            logits[..., *window.core] = model.logits(self._tile(rgb, window))[..., *window.inner]

        self.pool.for_each(run, windows(rgb.shape, self.tiling))
        return logits

    def preprocess(self, *arguments: Any) -> object:
        (rgb,), model = arguments, self.pool.model
        return [model.preprocess(self._tile(rgb, w)) for w in windows(rgb.shape, self.tiling)]

    @without_blas_threads()
    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        (rgb,), model, scaling = arguments, self.pool.model, self.decision.scaling
        mean, information = self._per_class(rgb), np.empty(rgb.shape[:2], np.float32)
        for window in windows(rgb.shape, self.tiling):
            tile, masks = self._tile(rgb, window), draw_masks(model, passes, seed)
            runs = (model.mc_logits(tile, mask[None], *scaling) for mask in masks)
            logits = (planes(run.head(run.masks[0]))[None, :, *window.inner] for run in runs)
            planes(mean)[:, *window.core], information[window.core] = mean_and_information(logits)
        return np.moveaxis(mean, 0, -1) if mean.ndim == 3 else mean, information

    def _per_class(self, rgb: Photo) -> NDArray[np.float32]:
        count = len(self.spec.classes)
        return np.empty((count, *rgb.shape[:2]) if count > 2 else rgb.shape[:2], np.float32)

    def _windows(self, rgb: Photo, large: bool) -> list[Window]:
        """Choose the tiles. A light model gets larger ones if there is enough memory.

        Larger tiles waste less work on margins. The size doesn't depend on the number of threads,
        so that results are bit-identical for any thread count.
        """
        area = getattr(self.pool.model, "tile_area", 1)
        if large:
            area = 1 if area >= _LIGHT_MODEL else _SMALL_TILE
        elif _MEMORY < _SMALL_MACHINE:
            area = 1
        return windows(rgb.shape, self.tiling, times=math.sqrt(area))

    def _tile(self, rgb: Photo, window: Window) -> Photo:
        return padded(rgb[window.outer], self.tiling.stride)


class Segmenter(TiledPredictor):
    """A segmentation model of two classes, with its calibration."""

    def predict(self, rgb: Photo, mc: int = 0, seed: int = 0) -> SegmentationResult:
        """Segment a photo of any size.

        Args:
            rgb: A uint8 RGB photo (H, W, 3).
            mc: The number of MC dropout passes, which give `epistemic`. They share one run of the
                layers before the dropout. They don't change `probability` or `mask`, because the
                calibration and threshold were fitted without dropout.
            seed: The seed of the dropout masks.

        Returns:
            `probability`, `epistemic` and `mask`, each (H, W).

        Raises:
            EdgedeckError: If the photo isn't uint8 RGB, or `mc` or `seed` is invalid.
        """
        size = (rgb := checked_photo(rgb)).shape[:2]
        probability, epistemic = np.empty(size, np.float32), np.zeros(size, np.float32)
        levels = np.empty(size, np.uint8)

        def keep(tile: Tile) -> None:
            sigmoid(tile.logits, probability[tile.core])
            levels[tile.core] = response_levels(probability[tile.core], self.decision)
            if tile.epistemic is not None:
                epistemic[tile.core] = tile.epistemic

        self.for_each_tile(rgb, mc, seed, keep)
        return SegmentationResult(probability, epistemic, to_mask(levels, self.decision))

    def warnings(self, rgb: Photo) -> list[str]:
        """Return reasons why `predict` may be wrong on this photo, each as "Cause: advice"."""
        if problems := self.check_photo(rgb := checked_photo(rgb)):
            return list(map(str, problems))
        expected_f1 = ExpectedF1()
        for result in (self.predict(rgb[box]) for box in squares(rgb.shape)):
            expected_f1.add(result.probability, result.probability >= self.decision.threshold)
        return list(map(str, expected_f1.warnings()))

    def check_photo(self, rgb: Photo) -> list[quality.PhotoWarning]:
        """Return the first quality or out-of-distribution warning, without running the network."""
        patches = quality.Patches.of(checked_photo(rgb))
        if warning := quality.quality_warning(patches):
            return [warning]
        return [quality.OUT_OF_DISTRIBUTION] if self._ood and self._ood.flags(patches) else []

    @cached_property
    def _ood(self) -> OodDetector | None:
        return OodDetector.stored_in(self.statistics)


class MulticlassSegmenter(TiledPredictor):
    """A segmentation model of more than two classes, with its calibration."""

    def predict(self, rgb: Photo, mc: int = 0, seed: int = 0) -> ClassPrediction:
        """Segment a photo of any size.

        Args:
            rgb: A uint8 RGB photo (H, W, 3).
            mc: The number of MC dropout passes. They affect only `epistemic`.
            seed: The seed of the dropout masks.

        Returns:
            `probability` (H, W, classes), `epistemic` (H, W) and `label` (H, W).

        Raises:
            EdgedeckError: If the photo isn't uint8 RGB, or `mc` or `seed` is invalid.
        """
        size = (rgb := checked_photo(rgb)).shape[:2]
        probability = np.empty((len(self.spec.classes), *size), np.float32)
        epistemic, label = np.zeros(size, np.float32), np.empty(size, np.uint8)

        def keep(tile: Tile) -> None:
            probability[:, *tile.core] = tile_probability = softmax(tile.logits)
            label[tile.core] = decide(tile_probability, self)
            if tile.epistemic is not None:
                epistemic[tile.core] = tile.epistemic

        self.for_each_tile(rgb, mc, seed, keep)
        return ClassPrediction(np.moveaxis(probability, 0, -1), epistemic, label)
