"""Training batches. Some pictures are only relit; the rest are made to show what the data lacks."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.store.spec import PhotoPreprocessing
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation.augment import lines, marks
from edgedeck.tasks.segmentation.augment.camera import photograph
from edgedeck.tasks.segmentation.augment.canvas import SIDE, Canvas, Field, Rng
from edgedeck.tasks.segmentation.augment.crops import Crops
from edgedeck.tasks.segmentation.augment.textures import resurface
from edgedeck.tasks.segmentation.model import normalize

_PICTURES = 2
_PLAIN = 0.4
_ZOOMED = 0.5
_RESURFACED = 0.35
_CRACKED = 0.4
_UNDER = (
    (lines.joint, 0.35),
    (lines.grooves, 0.08),
    (lines.formwork, 0.25),
    (marks.stain, 0.35),
    (marks.paint, 0.2),
    (marks.thing, 0.08),
)
_SHADOWED = 0.25


class PhotoBatches:
    """Draws from labelled photos; the generator passed in decides everything."""

    def __init__(self, samples: Sequence[Sample], preprocessing: PhotoPreprocessing) -> None:
        self._crops, self._preprocessing = Crops(samples), preprocessing
        # An epoch shows as many pixels as the photos hold, within bounds that suit checkpoints.
        self.steps_per_epoch = int(np.clip(self._crops.area // (_PICTURES * SIDE**2), 8, 1000))

    def draw(self, rng: Rng) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Images (N, 3, 256, 256), and each pixel's share of crack or IGNORED (N, 256, 256)."""
        pixels, truth = zip(*(self._picture(rng) for _ in range(_PICTURES)), strict=True)
        return normalize(np.stack(pixels), self._preprocessing), np.stack(truth)

    def _picture(self, rng: Rng) -> tuple[NDArray[np.uint8], Field]:
        if rng.random() < _PLAIN:
            return self._crops.mosaic(rng)
        resurfaced = rng.random() < _RESURFACED
        pixels, truth = self._crops.mosaic(rng, zoomed=rng.random() < _ZOOMED)
        canvas = Canvas(np.array(cv2.split(pixels), np.float32), truth)
        if resurfaced:
            resurface(canvas, rng)
        for draw, chance in _UNDER:
            if rng.random() < chance:
                draw(canvas, rng)
        if rng.random() < _CRACKED * (1 + resurfaced):
            lines.cracks(canvas, rng)
        if rng.random() < _SHADOWED:
            marks.shadow(canvas, rng)
        return photograph(canvas, rng), canvas.truth
