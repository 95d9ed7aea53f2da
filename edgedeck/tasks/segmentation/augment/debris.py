"""Fills wide cracks with soil, gravel and leaves."""

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.augment.canvas import SIDE, Canvas
from edgedeck.tasks.segmentation.augment.fields import Rng, between, blurred, clouds, noise, step
from edgedeck.tasks.segmentation.augment.stones import Stones, aggregate

_NARROWEST = 5
_BROWN = np.array([1, 0, -1.4])


def debris(canvas: Canvas, rng: Rng) -> None:
    """Fill stretches of the labelled cracks, real or drawn, and leave a shadow along one wall."""
    gap = (canvas.truth > 0.5).view(np.uint8)
    depth = cv2.distanceTransform(gap, cv2.DIST_L2, 3)
    if not _NARROWEST <= (width := 2 * float(depth.max())) < SIDE:
        return
    level = float(np.median(canvas.rgb[:, ::8, ::8]))
    colour = level * np.exp(rng.uniform(-0.03, 0.3) * _BROWN + rng.normal(0, 0.03, 3))
    grain = aggregate(rng, Stones.random(rng, between(rng, 3, 5 + width / 3)))
    filling = (rng.uniform(0.3, 0.85) * colour).astype(np.float32)[:, None, None] * grain
    if rng.random() < 0.35:
        filling = _with_leaves(filling, np.argwhere(gap), width, level, rng)
    inner = step(depth - 1.5)
    sunlit = np.roll(inner, np.rint(rng.normal(0, 1 + width / 10, 2)).astype(int), (0, 1))
    filling *= 1 - rng.uniform(0.2, 0.85) * blurred(1 - sunlit, 1)
    stretches = step(clouds(rng, between(rng, 1, 5) * width) + rng.uniform(0, 2.5), 0.5)
    canvas.rgb += blurred(inner, 0.8) * stretches * (filling - canvas.rgb)
    canvas.shade(rng.uniform(0, 0.2) * inner * noise(rng, width).clip(-1, 2))


def _with_leaves(
    filling: NDArray[np.float32], places: NDArray[np.intp], width: float, level: float, rng: Rng
) -> NDArray[np.float32]:
    """Scatter leaves and twigs over some of the given (row, column) places."""
    size = between(rng, 2, 3 + width / 6)
    count = min(int(rng.uniform(0.1, 1) * len(places) / size**2), 250)
    picture = cv2.merge(list(filling))
    for row, column in rng.choice(places, count).tolist():
        colour = level * between(rng, 0.25, 1.8) * np.exp(rng.uniform(0.1, 0.45) * _BROWN - 0.2)
        axes = (int(size * between(rng, 0.7, 2.5)), int(size * between(rng, 0.15, 0.8)))
        cv2.ellipse(picture, (column, row), axes, rng.uniform(0, 180), 0, 360, colour.tolist(), -1)
    return np.array(cv2.split(blurred(picture, 0.7)), np.float32)
