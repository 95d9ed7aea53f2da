"""Generates the random noise fields that augmentations draw with."""

from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.augment.canvas import SIDE, Field

Rng = np.random.Generator
_BANK_SIDE, _BANK_GRAIN = 1024, 4


def between(rng: Rng, low: float, high: float) -> float:
    """Draw a log-uniform random number, which suits sizes and scales."""
    return float(low * (high / low) ** rng.random())


def noise(rng: Rng, grain: float, stretch: float = 1, angle: float | None = None) -> Field:
    """Return unit-variance noise with features `grain` pixels wide and `stretch` times as long."""
    angle = rng.uniform(0, np.pi) if angle is None else angle
    sine, cosine = np.array([np.sin(angle), np.cos(angle)]) * _BANK_GRAIN / grain
    left, top = rng.uniform(0, _BANK_SIDE, 2)
    to_bank = np.array([[cosine / stretch, sine / stretch, left], [-sine, cosine, top]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    field = cv2.warpAffine(_bank(), to_bank, (SIDE, SIDE), flags=flags, borderMode=cv2.BORDER_WRAP)
    return np.asarray(field, np.float32)


def clouds(rng: Rng, grain: float, roughness: float = 0.4) -> Field:
    """Return three octaves of noise, which gives ragged contours."""
    return noise(rng, grain) + roughness * (noise(rng, grain / 3) + noise(rng, grain / 9) / 2)


def step(depth: Field, softness: float = 1) -> Field:
    """Return a soft step that rises from 0 to 1 over a width of `softness`, centred on zero."""
    return np.asarray((depth / softness + 0.5).clip(0, 1), np.float32)


def lit(rng: Rng, height: Field) -> Field:
    """Return the shading of a height field under a low sun, scaled to unit variance."""
    angle = rng.uniform(0, 2 * np.pi)
    x, y = (cv2.Sobel(height, -1, *order, ksize=1) for order in ((1, 0), (0, 1)))
    slope = float(np.cos(angle)) * x + float(np.sin(angle)) * y
    return np.asarray(slope / (slope.std() + 1e-6), np.float32)


def blurred(field: NDArray[Any], sigma: float) -> NDArray[Any]:
    return cv2.GaussianBlur(field, (0, 0), sigma)


@cache
def _bank() -> NDArray[np.float32]:
    """Return a tileable image of smooth noise. Sampling it is much faster than making new noise."""
    white = np.random.default_rng(0).standard_normal((_BANK_SIDE, _BANK_SIDE), np.float32)
    smooth = blurred(np.pad(white, 16, "wrap"), _BANK_GRAIN / 2.5)[16:-16, 16:-16]
    return np.asarray(smooth / smooth.std(), np.float32)
