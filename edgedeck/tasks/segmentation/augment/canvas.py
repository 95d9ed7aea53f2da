"""Provides the canvas that augmentations draw on, and coordinates for lines across it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

SIDE = 256
IGNORED = -1
"""The target value of a pixel that the loss must leave out."""

Field = NDArray[Any]
"""A float32 array (SIDE, SIDE) with one value per pixel."""

_PLACES = np.arange(SIDE, dtype=np.float32)


@dataclass
class Canvas:
    """A training image (3, SIDE, SIDE), and each pixel's crack fraction or `IGNORED`."""

    rgb: NDArray[np.float32]
    truth: Field

    def shade(self, loss: Field, tint: Any = 1) -> None:
        """Darken the image by the fraction `loss`, times `tint` per channel. Negatives brighten."""
        self.rgb *= 1 - _planes(tint) * loss

    def cover(self, opacity: Field, colour: Any) -> None:
        self.rgb += opacity * (_planes(colour) - self.rgb)
        self.hide(opacity > 0.4)

    def hide(self, where: NDArray[np.bool_]) -> None:
        """Mark the crack pixels in `where` as ignored, since they may no longer be visible."""
        self.truth[where & (self.truth > 0)] = IGNORED


def axes(origin: Any, angle: float) -> tuple[Field, Field]:
    """Return each pixel's signed distances along and across a line through an (x, y) point."""
    x, y = _PLACES - float(origin[0]), _PLACES[:, None] - float(origin[1])
    sine, cosine = float(np.sin(angle)), float(np.cos(angle))
    return x * cosine + y * sine, y * cosine - x * sine


def any_line(rng: np.random.Generator) -> tuple[Any, float]:
    """Draw a random origin and angle for a line.

    Some angles are nearly axis-aligned, because photos are often lined up with the structure.
    """
    squared = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.03)
    return rng.uniform(0, SIDE, 2), squared if rng.random() < 0.3 else rng.uniform(0, 2 * np.pi)


def _planes(values: Any) -> NDArray[np.float32]:
    return np.asarray(values, np.float32).reshape(-1, 1, 1)
