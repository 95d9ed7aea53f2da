"""Simulates the stones of exposed aggregate and asphalt."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.augment.canvas import SIDE, Field
from edgedeck.tasks.segmentation.augment.fields import Rng, between, blurred, lit, noise, step

_ROWS, _COLUMNS = np.indices((SIDE, SIDE), np.float32)


@dataclass(frozen=True)
class Stones:
    """A division of the canvas into stones, which are distorted Voronoi cells."""

    size: float
    """The typical width of a stone, in pixels."""
    centres: NDArray[np.intp]
    """For each pixel, the flat index of its stone's centre."""

    @classmethod
    def random(cls, rng: Rng, size: float) -> Self:
        density = np.exp(0.7 * noise(rng, 3 * size)) / size**2
        seeds = rng.random((SIDE, SIDE), np.float32) < density
        seeds.flat[rng.integers(seeds.size)] = True
        _, cells = cv2.distanceTransformWithLabels(
            (~seeds).view(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
        )
        x, y = (each + 0.12 * size * noise(rng, 1.2 * size) for each in (_COLUMNS, _ROWS))
        cells = cv2.remap(
            cells.astype(np.float32), x, y, cv2.INTER_NEAREST, None, cv2.BORDER_REFLECT
        )
        return cls(size, np.flatnonzero(seeds)[cells.astype(np.intp) - 1])

    def per_stone(self, field: Field) -> Field:
        """Give all the pixels of a stone the value that a field has at its centre."""
        return field.take(self.centres)

    def shades(self, rng: Rng) -> Field:
        """Draw a standard normal number for each stone."""
        return self.per_stone(rng.standard_normal((SIDE, SIDE), np.float32))

    def depth(self) -> Field:
        """Return each pixel's distance from the edge of its stone, with the corners rounded."""
        above, left = (np.roll(self.centres, 1, axis) for axis in (0, 1))
        inner = (self.centres == above) & (self.centres == left)
        distance = cv2.distanceTransform(inner.view(np.uint8), cv2.DIST_L2, 3)
        return blurred(distance, 0.3 + self.size / 14)


def aggregate(rng: Rng, stones: Stones) -> Field:
    """Return the brightness of a surface of stones in a sandy binder, with a mean of one."""
    sand = between(rng, 0.08, 0.4) * noise(rng, between(rng, 1.3, 4))
    binder = np.exp(sand + rng.uniform(-1, 0.1))
    gap = stones.size * (rng.uniform(0.02, 0.15) + rng.uniform(0, 0.08) * stones.shades(rng))
    height = (stones.depth() - gap).clip(-0.5, 1 + stones.size / 8)
    faces = between(rng, 0.1, 0.4) * stones.shades(rng) + rng.uniform(0.1, 0.6) * sand
    showing = step(height)
    brightness = binder + showing * (np.exp(faces) - binder)
    brightness *= np.exp(rng.uniform(0, 0.3) * lit(rng, height))
    voids = step(noise(rng, stones.size) - rng.uniform(0.3, 2)) * (1 - showing)
    brightness = blurred(brightness * (1 - rng.uniform(0.3, 0.9) * voids), 0.6)
    brightness **= rng.uniform(0.35, 1)
    return np.asarray(brightness / brightness.mean(), np.float32)
