"""A training picture while it is drawn on, and the random fields that it is drawn with."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

SIDE = 256
IGNORED = -1
"""The truth of a pixel that the loss must leave out."""

Field = NDArray[Any]
"""A float32 for each pixel, (SIDE, SIDE)."""
Rng = np.random.Generator

_PLACES = np.arange(SIDE, dtype=np.float32)
_BANK_SIDE, _BANK_GRAIN = 1024, 4


@dataclass
class Canvas:
    """Levels (3, SIDE, SIDE), and each pixel's share of crack or IGNORED."""

    rgb: NDArray[np.float32]
    truth: Field

    def shade(self, loss: Field, tint: Any = 1) -> None:
        """Takes this share of the light away, times `tint` in each channel. Below 0, adds it."""
        self.rgb *= 1 - _planes(tint) * loss

    def cover(self, opacity: Field, colour: Any) -> None:
        self.rgb += opacity * (_planes(colour) - self.rgb)
        self.hide(opacity > 0.4)

    def hide(self, where: NDArray[np.bool_]) -> None:
        """The cracks there may no longer show, so they count neither way."""
        self.truth[where & (self.truth > 0)] = IGNORED


def between(rng: Rng, low: float, high: float) -> float:
    """Evenly by ratio, as suits a size."""
    return float(low * (high / low) ** rng.random())


def noise(rng: Rng, grain: float, stretch: float = 1, angle: float | None = None) -> Field:
    """Of unit spread, with features `grain` pixels across and `stretch` times as long."""
    angle = rng.uniform(0, np.pi) if angle is None else angle
    sine, cosine = np.array([np.sin(angle), np.cos(angle)]) * _BANK_GRAIN / grain
    left, top = rng.uniform(0, _BANK_SIDE, 2)
    to_bank = np.array([[cosine / stretch, sine / stretch, left], [-sine, cosine, top]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    field = cv2.warpAffine(_bank(), to_bank, (SIDE, SIDE), flags=flags, borderMode=cv2.BORDER_WRAP)
    return np.asarray(field, np.float32)


def clouds(rng: Rng, grain: float, roughness: float = 0.4) -> Field:
    """Noise whose contours are ragged."""
    return noise(rng, grain) + roughness * (noise(rng, grain / 3) + noise(rng, grain / 9) / 2)


def axes(origin: Any, angle: float) -> tuple[Field, Field]:
    """Each pixel's distance along, and to one side of, a line through an (x, y) point."""
    x, y = _PLACES - float(origin[0]), _PLACES[:, None] - float(origin[1])
    sine, cosine = float(np.sin(angle)), float(np.cos(angle))
    return x * cosine + y * sine, y * cosine - x * sine


def any_line(rng: Rng) -> tuple[Any, float]:
    """An origin and an angle. Photos are often squared up with the structure."""
    squared = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.03)
    return rng.uniform(0, SIDE, 2), squared if rng.random() < 0.3 else rng.uniform(0, 2 * np.pi)


def step(depth: Field, softness: float = 1) -> Field:
    """From 0 to 1 over `softness`, around where `depth` turns positive."""
    return np.asarray((depth / softness + 0.5).clip(0, 1), np.float32)


def blurred(field: NDArray[Any], sigma: float) -> NDArray[Any]:
    return cv2.GaussianBlur(field, (0, 0), sigma)


def _planes(values: Any) -> NDArray[np.float32]:
    return np.asarray(values, np.float32).reshape(-1, 1, 1)


@cache
def _bank() -> NDArray[np.float32]:
    """Smooth noise that repeats seamlessly. Cutting from it is far quicker than making more."""
    white = np.random.default_rng(0).standard_normal((_BANK_SIDE, _BANK_SIDE), np.float32)
    smooth = blurred(np.pad(white, 16, "wrap"), _BANK_GRAIN / 2.5)[16:-16, 16:-16]
    return np.asarray(smooth / smooth.std(), np.float32)
