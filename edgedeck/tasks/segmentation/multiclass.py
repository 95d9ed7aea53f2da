"""Segments a photo of any size into more than two classes, tile by tile."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks import multiclass
from edgedeck.tasks.images import checked_photo
from edgedeck.tasks.model import Predictor, draw_masks
from edgedeck.tasks.multiclass import ClassPrediction
from edgedeck.tasks.segmentation.model import DropoutTileModel, Photo, TileModel, photo_settings
from edgedeck.tasks.segmentation.tiling import Window, padded, windows


class MulticlassSegmenter(Predictor):
    """A segmentation model of more than two classes, with its calibration."""

    def predict(self, rgb: Photo, mc: int = 0, seed: int = 0) -> ClassPrediction:
        """Segments uint8 RGB (H, W, 3). The `mc` dropout passes add `epistemic`, and no more."""
        rgb, temperature = checked_photo(rgb), self.decision.temperature
        self.check_passes(mc, seed)
        masks, size = draw_masks(self.pool.model, mc, seed), rgb.shape[:2]
        probability = np.empty((len(self.spec.classes), *size), np.float32)
        epistemic, label = np.zeros(size, np.float32), np.empty(size, np.uint8)

        def run(model: DropoutTileModel, window: Window) -> None:
            passes, inner = (
                model.mc_logits(self._tile(rgb, window), masks, temperature),
                window.inner,
            )
            probability[:, *window.own] = own = multiclass.softmax(passes.logits[:, *inner])
            label[window.own] = multiclass.decide(own, self)
            if mc:
                each = (passes.head(mask)[None, :, *inner] for mask in masks)
                epistemic[window.own] = multiclass.mean_and_information(each)[1]

        self.pool.for_each(run, self._windows(rgb))
        return ClassPrediction(np.moveaxis(probability, 0, -1), epistemic, label)

    def logits(self, rgb: Photo) -> NDArray[np.float32]:
        """The network's own logits (classes, H, W), before the temperature."""
        rgb = checked_photo(rgb)
        logits = np.empty((len(self.spec.classes), *rgb.shape[:2]), np.float32)

        def run(model: TileModel, window: Window) -> None:
            logits[:, *window.own] = model.logits(self._tile(rgb, window))[:, *window.inner]

        self.pool.for_each(run, self._windows(rgb))
        return logits

    def preprocess(self, *arguments: Any) -> object:
        (rgb,), model = arguments, self.pool.model
        return [model.preprocess(self._tile(rgb, window)) for window in self._windows(rgb)]

    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        (rgb,), model, temperature = arguments, self.pool.model, self.decision.temperature
        mean = np.empty((len(self.spec.classes), *rgb.shape[:2]), np.float32)
        information = np.empty_like(mean[0])
        for window in self._windows(rgb):
            tile, masks = self._tile(rgb, window), draw_masks(model, passes, seed)
            runs = (model.mc_logits(tile, masks, temperature).head(mask) for mask in masks)
            summary = multiclass.mean_and_information(run[None, :, *window.inner] for run in runs)
            mean[:, *window.own], information[window.own] = summary
        return np.moveaxis(mean, 0, -1), information

    def _windows(self, rgb: Photo) -> list[Window]:
        return windows(rgb.shape, photo_settings(self.spec)[1])

    def _tile(self, rgb: Photo, window: Window) -> Photo:
        return padded(rgb[window.outer], photo_settings(self.spec)[1].stride)
