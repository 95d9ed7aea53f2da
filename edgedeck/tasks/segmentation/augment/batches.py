"""Builds augmented training batches. Some images are only relit, and the rest are drawn on."""

from collections.abc import Callable, Sequence
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import PhotoPreprocessing
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.segmentation.augment import lines, surface
from edgedeck.tasks.segmentation.augment.canvas import SIDE, Canvas, Field
from edgedeck.tasks.segmentation.augment.crops import Crops
from edgedeck.tasks.segmentation.augment.debris import debris
from edgedeck.tasks.segmentation.augment.fields import Rng, between, blurred, noise
from edgedeck.tasks.segmentation.distillation import distilled
from edgedeck.tasks.segmentation.model import normalize

_BATCH_SIZE = 2
# The probability of each augmentation.
_PLAIN = 0.35
_CLEAN_CRACK = 0.15
_ZOOMED = 0.55

Step = Callable[[Canvas, Rng], None]


def _steps(crops: Crops) -> dict[str, tuple[Step, float]]:
    """Return what is drawn on an image, in order, and the probability of each.

    The steps are independent, so a rough surface is as likely under a crack as without one.
    """
    return {
        "fading": (lines.fade, 0.25),
        "texture": (surface.resurface, 0.2),
        "aggregate": (surface.expose_aggregate, 0.3),
        "borrowed texture": (partial(surface.borrow_texture, crops), 0.25),
        "grooves": (lines.grooves, 0.05),
        "formwork": (lines.formwork, 0.12),
        "joints": (lines.joints, 0.18),
        "rebar": (lines.rebar, 0.04),
        "stains": (surface.stain, 0.3),
        "paint": (surface.paint, 0.25),
        "objects": (surface.occluder, 0.08),
        "cracks": (lines.cracks, 0.6),
        "debris": (debris, 0.5),
        "shadows": (surface.shadow, 0.25),
        "haze": (surface.haze, 0.35),
    }


class PhotoBatches:
    """Draws batches from labelled photos. All randomness comes from the `rng` passed to `draw`."""

    def __init__(
        self,
        samples: Sequence[Sample],
        preprocessing: PhotoPreprocessing,
        size: int | None = None,
        teacher: Predictor | None = None,
    ) -> None:
        self._size, self._teacher = size or _BATCH_SIZE, teacher
        self._crops, self._preprocessing = Crops(samples), preprocessing
        self.steps = _steps(self._crops)
        # An epoch is one dataset's worth of pixels, clipped to a sensible checkpoint interval.
        self.steps_per_epoch = int(np.clip(self._crops.area // (self._size * SIDE**2), 8, 1000))

    def draw(self, rng: Rng) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Draw one batch.

        Returns:
            Normalized images (N, 3, 256, 256) and targets (N, 256, 256). A target is the fraction
                of the pixel that is crack, or `IGNORED`.
        """
        pixels, truth = zip(*(self.picture(rng) for _ in range(self._size)), strict=True)
        if teacher := self._teacher:
            truth = tuple(distilled(*each, teacher) for each in zip(pixels, truth, strict=True))
        return normalize(np.stack(pixels), self._preprocessing), np.stack(truth)

    def picture(self, rng: Rng) -> tuple[NDArray[np.uint8], Field]:
        """Draw one RGB image (256, 256, 3) and its targets (256, 256)."""
        if rng.random() < _PLAIN:
            pixels, truth = self._crops.mosaic(rng)
            if rng.random() < _CLEAN_CRACK:
                canvas = Canvas(np.array(cv2.split(pixels), np.float32), truth)
                lines.clean_crack(canvas, rng)
                pixels = canvas.rgb.round().astype(np.uint8).transpose(1, 2, 0).copy()
            return pixels, truth
        pixels, truth = self._crops.mosaic(rng, zoomed=rng.random() < _ZOOMED)
        canvas = Canvas(np.array(cv2.split(pixels), np.float32), truth)
        for draw, chance in self.steps.values():
            if rng.random() < chance:
                draw(canvas, rng)
        return photograph(canvas, rng), canvas.truth


def photograph(canvas: Canvas, rng: Rng) -> NDArray[np.uint8]:
    """Simulate a camera's exposure, colour cast, lens, noise and JPEG compression.

    The result is uint8 RGB (SIDE, SIDE, 3).
    """
    canvas.shade(rng.uniform(0, 0.1) * noise(rng, SIDE))
    exposure = between(rng, 0.35, 1.5) if rng.random() < 0.5 else 1
    exposure = min(exposure, 225 / (canvas.rgb.mean() + 1))
    warmth = rng.normal(0.02, between(rng, 0.02, 0.2)) * np.array([1, 0, -1.3])
    cast = np.exp(warmth + rng.normal(0, 0.025, 3))
    gains = (exposure * cast).tolist()
    rgb = cv2.merge([plane * gain for plane, gain in zip(canvas.rgb, gains, strict=True)])

    lens = rng.random()
    if lens < 0.25:
        rgb = blurred(rgb, between(rng, 0.5, 2.2))
    elif lens < 0.45:
        gain = rng.uniform(0.3, 1.5)
        rgb = cv2.addWeighted(rgb, 1 + gain, blurred(rgb, between(rng, 0.7, 3)), -gain, 0)
    if rng.random() < 0.25:
        # Noise above the photo's own contrast would hide its cracks.
        strength = min(between(rng, 1, 7), 0.4 * float(rgb[::4, ::4, 1].std()))
        grain = strength * noise(rng, between(rng, 1, 2.5))
        rgb += cv2.merge([grain] * 3)
    pixels = np.asarray(cv2.convertScaleAbs(rgb.clip(0, 255)), np.uint8)
    if rng.random() < 0.3:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 95))]
        return np.asarray(cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], 1), np.uint8)
    return pixels
