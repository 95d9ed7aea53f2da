"""Turns a photo of one concrete into another surface: rougher, pitted, stony or brushed."""

import cv2
import numpy as np

from edgedeck.tasks.segmentation.augment.canvas import (
    Canvas,
    Field,
    Rng,
    between,
    blurred,
    noise,
    step,
)

_HIDES = 0.08
"""A texture of more contrast than this can drown the photo's own cracks."""


def resurface(canvas: Canvas, rng: Rng) -> None:
    kinds = (_mottle, _relief, _relief, _pores, _stones, _stones, _brushed, _crevices)
    for index in rng.choice(len(kinds), rng.integers(1, 4), replace=False):
        loss = kinds[index](rng)
        if rng.random() < 0.3:
            loss *= step(noise(rng, between(rng, 40, 160)), 1.5)
        tint = 1 + rng.normal(0, 0.15) * np.array([-1, 0, 1])
        canvas.shade(loss.clip(-1, 0.95 / float(tint.max())), tint)
        canvas.hide(cv2.blur(np.abs(loss), (9, 9)) > _HIDES)


def _fractal(rng: Rng, finest: float) -> Field:
    growth = rng.uniform(0.5, 1.2)
    layers = [growth**octave * noise(rng, finest * 2.3**octave) for octave in range(3)]
    return np.asarray(sum(layers) / (1 + growth**2 + growth**4) ** 0.5, np.float32)


def _lit(rng: Rng, height: Field) -> Field:
    """The slope towards a low sun, of unit spread."""
    angle = rng.uniform(0, 2 * np.pi)
    x, y = (cv2.Sobel(height, -1, *order, ksize=1) for order in ((1, 0), (0, 1)))
    slope = float(np.cos(angle)) * x + float(np.sin(angle)) * y
    return np.asarray(slope / (slope.std() + 1e-6), np.float32)


def _mottle(rng: Rng) -> Field:
    return between(rng, 0.04, 0.25) * _fractal(rng, between(rng, 1.2, 8))


def _relief(rng: Rng) -> Field:
    """Render, spalled or trowelled concrete: bumps, or flakes with an edge."""
    height = _fractal(rng, between(rng, 2, 12))
    if rng.random() < 0.5:
        height = blurred(step(height - rng.uniform(-1, 1.5), between(rng, 0.2, 2)), 0.7)
    return between(rng, 0.03, 0.2) * _lit(rng, height)


def _pores(rng: Rng) -> Field:
    holes = blurred(step(noise(rng, between(rng, 2.5, 22)) - rng.uniform(1.6, 2.7), 0.25), 0.7)
    return np.asarray(rng.uniform(0.3, 0.9) * holes + rng.uniform(0, 0.03) * _lit(rng, holes))


def _stones(rng: Rng) -> Field:
    """Exposed aggregate or asphalt: stones of unlike shades, each with a shadow."""
    size = between(rng, 3, 20)
    stones = blurred(step(noise(rng, size) - rng.uniform(0.3, 1.3), 0.3), 0.6)
    shades = rng.uniform(-0.4, 0.2) + rng.uniform(0.1, 0.35) * noise(rng, 1.5 * size)
    cast = np.roll(stones, np.rint(rng.normal(0, 0.6 + size / 10, 2)).astype(int), (0, 1))
    return np.asarray(stones * shades + rng.uniform(0, 0.7) * (cast - stones).clip(0, 1))


def _brushed(rng: Rng) -> Field:
    bristles = noise(rng, between(rng, 1.5, 6), between(rng, 5, 50))
    return between(rng, 0.03, 0.16) * bristles * (1 + 0.4 * noise(rng, 20))


def _crevices(rng: Rng) -> Field:
    """Short, dark, crooked gaps, as lie between the stones of an open surface."""
    size = between(rng, 5, 16)
    gaps = step(between(rng, 0.15, 0.4) - np.abs(noise(rng, size)), 0.3)
    depth = rng.uniform(0.25, 0.75) * step(noise(rng, size) - rng.uniform(0.7, 1.6))
    return blurred(gaps * depth, 0.6)
