"""What another camera, on another day, would make of a picture."""

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.augment.canvas import SIDE, Canvas, Rng, between, blurred, noise


def photograph(canvas: Canvas, rng: Rng) -> NDArray[np.uint8]:
    """RGB (SIDE, SIDE, 3)."""
    canvas.shade(rng.uniform(0, 0.1) * noise(rng, SIDE))
    exposure = between(rng, 0.35, 1.5) if rng.random() < 0.5 else 1
    exposure = min(exposure, 225 / (canvas.rgb.mean() + 1))
    warmth = rng.normal(0.02, between(rng, 0.02, 0.2)) * np.array([1, 0, -1.3])
    cast = np.exp(warmth + rng.normal(0, 0.025, 3))
    rgb = cv2.merge(
        [plane * float(exposure * gain) for plane, gain in zip(canvas.rgb, cast, strict=True)]
    )

    lens = rng.random()
    if lens < 0.25:
        rgb = blurred(rgb, between(rng, 0.5, 1.8))
    elif lens < 0.45:
        gain = rng.uniform(0.3, 1.5)
        rgb = cv2.addWeighted(rgb, 1 + gain, blurred(rgb, between(rng, 0.7, 3)), -gain, 0)
    if rng.random() < 0.25:
        grain = between(rng, 1, 7) * noise(rng, between(rng, 1, 2.5))
        rgb += cv2.merge([grain] * 3)
    pixels = np.asarray(cv2.convertScaleAbs(rgb.clip(0, 255)), np.uint8)
    if rng.random() < 0.3:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 95))]
        return np.asarray(cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], 1), np.uint8)
    return pixels
