"""Changes a photo's surface: its texture, and the stains, paint, objects and shadows on it."""

import colorsys
from typing import Any

import cv2
import numpy as np

from edgedeck.tasks.segmentation.augment.canvas import SIDE, Canvas, Field, any_line, axes
from edgedeck.tasks.segmentation.augment.crops import Crops
from edgedeck.tasks.segmentation.augment.fields import (
    Rng,
    between,
    blurred,
    clouds,
    lit,
    noise,
    step,
)
from edgedeck.tasks.segmentation.augment.stones import Stones, aggregate

_HIDES = 0.08
"""The contrast above which an added texture can hide the photo's own fine cracks."""
_VISIBLE = 2.5
"""A crack stays visible if it is this many times as dark as the texture, with both blurred."""
_AROUND = np.ones((41, 41), np.uint8)


def resurface(canvas: Canvas, rng: Rng) -> None:
    kinds = (_mottle, _relief, _relief, _pores, _brushed, _crevices)
    for index in rng.choice(len(kinds), rng.integers(1, 4), replace=False):
        loss = kinds[index](rng)
        if rng.random() < 0.3:
            loss *= step(noise(rng, between(rng, 40, 160)), 1.5)
        tint = 1 + rng.normal(0, 0.15) * np.array([-1, 0, 1])
        _add_texture(canvas, loss.clip(-1, 0.95 / float(tint.max())), tint)


def expose_aggregate(canvas: Canvas, rng: Rng) -> None:
    """Give the surface the look of asphalt or worn concrete."""
    stones = Stones.random(rng, between(rng, 4, 30))
    _add_texture(canvas, 1 - aggregate(rng, stones))
    canvas.shade(between(rng, 0.005, 0.06) * stones.shades(rng), (-1, 0, 1))
    canvas.rgb *= rng.uniform(0.45, 0.85)


def borrow_texture(crops: Crops, canvas: Canvas, rng: Rng) -> None:
    """Add the texture of two other photos, one of them enlarged, with its contrast raised."""
    detail = crops.texture(rng, between(rng, 1.5, 5)) + crops.texture(rng, between(rng, 0.7, 1.3))
    gain = min(between(rng, 0.12, 0.45) / (float(detail.std()) + 1e-6), 5)
    brightness = np.exp((gain * detail).clip(-1.5, 1))
    _add_texture(canvas, 1 - brightness / brightness.mean())
    canvas.rgb *= rng.uniform(0.5, 0.95)


def _add_texture(canvas: Canvas, loss: Field, tint: Any = 1) -> None:
    """Multiply the image by a texture, and ignore the labelled cracks that it may hide.

    If it hid them all, the network would learn that a rough surface has no cracks.
    """
    grey = blurred(canvas.rgb[1], 2)
    darkness = 1 - grey / (cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _AROUND) + 1)
    needed = min(_VISIBLE * float(blurred(loss, 2).std()) + 0.1, 0.7)
    is_faint = cv2.dilate(darkness, _AROUND[:15, :15]) < needed
    canvas.hide(is_faint & (cv2.blur(np.abs(loss), (9, 9)) > _HIDES))
    canvas.shade(loss, tint)


def _fractal(rng: Rng, finest: float) -> Field:
    growth = rng.uniform(0.5, 1.2)
    layers = [growth**octave * noise(rng, finest * 2.3**octave) for octave in range(3)]
    return np.asarray(sum(layers) / (1 + growth**2 + growth**4) ** 0.5, np.float32)


def _mottle(rng: Rng) -> Field:
    return between(rng, 0.04, 0.25) * _fractal(rng, between(rng, 1.2, 8))


def _relief(rng: Rng) -> Field:
    """Simulate rendered, spalled or trowelled concrete, as bumps or sharp-edged flakes."""
    height = _fractal(rng, between(rng, 2, 12))
    if rng.random() < 0.5:
        height = blurred(step(height - rng.uniform(-1, 1.5), between(rng, 0.2, 2)), 0.7)
    return between(rng, 0.03, 0.2) * lit(rng, height)


def _pores(rng: Rng) -> Field:
    holes = blurred(step(noise(rng, between(rng, 2.5, 22)) - rng.uniform(1.6, 2.7), 0.25), 0.7)
    return np.asarray(rng.uniform(0.3, 0.9) * holes + rng.uniform(0, 0.03) * lit(rng, holes))


def _brushed(rng: Rng) -> Field:
    bristles = noise(rng, between(rng, 1.5, 6), between(rng, 5, 50))
    return between(rng, 0.03, 0.16) * bristles * (1 + 0.4 * noise(rng, 20))


def _crevices(rng: Rng) -> Field:
    """Simulate the short, dark, crooked gaps between the stones of an open-textured surface."""
    size = between(rng, 5, 16)
    gaps = step(between(rng, 0.15, 0.4) - np.abs(noise(rng, size)), 0.3)
    depth = rng.uniform(0.25, 0.75) * step(noise(rng, size) - rng.uniform(0.7, 1.6))
    return blurred(gaps * depth, 0.6)


def stain(canvas: Canvas, rng: Rng) -> None:
    """Draw an oil, rust, damp, moss or lime stain, as patches, blots or runs."""
    kind = rng.random()
    if kind < 0.35:
        shape = _patches(rng)
    elif kind < 0.7:
        shape = _blots(rng)
    else:
        runs = noise(rng, between(rng, 5, 25), between(rng, 10, 40)) - rng.uniform(0.5, 1.8)
        shape = step(runs + 0.4 * noise(rng, 70), rng.uniform(1, 2.5))
    if rng.random() < 0.4:
        shape *= step(noise(rng, between(rng, 2, 6)) + rng.uniform(0, 1.5), 2)
    tints = [(1, 1, 1), (1, 1, 1), (0.4, 0.85, 1.25), (1, 0.8, 1.2), (-0.6, -0.6, -0.6)]
    tint = np.array(tints[rng.integers(len(tints))]) * rng.normal(1, 0.05, 3)
    loss = rng.uniform(0.15, 0.7) * shape
    canvas.shade(loss, tint)
    canvas.hide(loss > 0.5)


def paint(canvas: Canvas, rng: Rng) -> None:
    """Paint a lane line, or strokes or figures in spray paint, marker, crayon or chalk."""
    if (kind := rng.random()) < 0.3:
        _, across = axes(*any_line(rng))
        ragged = rng.uniform(0, 1.2) * noise(rng, between(rng, 3, 15))
        shape = step(between(rng, 4, 45) - np.abs(across) + ragged)
    else:
        shape = _strokes(rng) if kind < 0.75 else _figures(rng)
    worn = step(noise(rng, between(rng, 2, 8)) + rng.uniform(0.5, 4))
    hue = rng.random()
    value = rng.uniform(0.05, 0.35) if rng.random() < 0.4 else rng.uniform(0.55, 1)
    colour = colorsys.hsv_to_rgb(hue, 0 if rng.random() < 0.4 else rng.uniform(0.55, 1), value)
    canvas.cover(rng.uniform(0.5, 1) * shape * worn, 255 * np.array(colour))


def occluder(canvas: Canvas, rng: Rng) -> None:
    """Draw an object with straight sides, such as a patch, a plate, a kerb or the deck's edge."""
    shape = step(_polygon(rng), between(rng, 1, 3))
    colour = rng.uniform(5, 240) * np.exp(rng.normal(0, between(rng, 0.02, 0.5), 3))
    canvas.cover(min(rng.uniform(0.5, 1.5), 1) * shape, colour.clip(0, 255))


def shadow(canvas: Canvas, rng: Rng) -> None:
    """Cast the shadow of a wall, rails or leaves, tinted blue as by skylight."""
    kind, softness = rng.random(), between(rng, 1.5, 14)
    if kind < 0.3:
        shape = step(_polygon(rng), softness)
    elif kind < 0.6:
        _, across = axes(*any_line(rng))
        pitch = between(rng, 70, 700)
        shape = step(between(rng, 2, 25) - np.abs(across % pitch - pitch / 2), softness)
    else:
        leaves = clouds(rng, between(rng, 14, 70), rng.uniform(0, 0.3)) > rng.uniform(-0.4, 0.9)
        shape = blurred(leaves.astype(np.float32), 0.5 + softness / 4)
    canvas.shade(rng.uniform(0.2, 0.72) * shape, 1 - rng.uniform(0, 0.15) * np.array([0, 0.3, 1]))


def haze(canvas: Canvas, rng: Rng) -> None:
    """Lower the contrast, as dust, flat light or a coat of paint does."""
    mean = canvas.rgb.mean(axis=(1, 2), keepdims=True)
    canvas.rgb += rng.uniform(0.2, 0.8) * (mean - canvas.rgb)


def _patches(rng: Rng) -> Field:
    grain = between(rng, 25, 140)
    return step(clouds(rng, grain) - rng.uniform(0, 1.2), between(rng, 3, 40) / grain)


def _blots(rng: Rng) -> Field:
    radius = between(rng, 4, 40)
    ragged = rng.uniform(0.05, 0.3) * radius * clouds(rng, radius * rng.uniform(0.4, 1.2))
    reach = np.full((SIDE, SIDE), np.inf, np.float32)
    for _ in range(rng.integers(1, 5)):
        along, across = axes(*any_line(rng))
        reach = np.minimum(reach, cv2.magnitude(along * rng.uniform(0.6, 1), across))
    return step(radius - reach + ragged, between(rng, 1, 6))


def _polygon(rng: Rng) -> Field:
    """Return the signed distance into a random half-plane or corner."""
    origin, angle = any_line(rng)
    first, second = (axes(origin, angle + turn)[1] for turn in (0, rng.normal(np.pi / 2, 0.4)))
    return first if rng.random() < 0.6 else np.minimum(first, second)


def _figures(rng: Rng) -> Field:
    """Return a mask of figures, such as an inspector's note, a ruler's scale or a date stamp."""
    drawn, scale = np.zeros((SIDE, SIDE), np.uint8), between(rng, 0.6, 5)
    text = "".join(rng.choice(list("0123456789./-x"), rng.integers(2, 9)))
    corner = rng.integers((-40, 60), (SIDE // 2, SIDE)).tolist()
    cv2.putText(drawn, text, corner, int(rng.integers(8)), scale, (255,), int(rng.integers(1, 4)))
    turn = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), np.degrees(any_line(rng)[1]), 1)
    return np.asarray(blurred(cv2.warpAffine(drawn, turn, drawn.shape) / np.float32(255), 0.7))


def _strokes(rng: Rng) -> Field:
    """Return a mask of arcs and loops that look hand-drawn."""
    drawn, thickness = np.zeros((SIDE, SIDE), np.uint8), int(between(rng, 1, 14))
    for _ in range(rng.integers(1, 4)):
        bends = np.interp(np.arange(100), [0, 50, 100], rng.normal(0, between(rng, 0.02, 0.2), 3))
        moves = between(rng, 0.7, 4) * np.exp(1j * (rng.uniform(0, 2 * np.pi) + bends.cumsum()))
        path = moves.cumsum() - moves[:50].sum()
        points = 16 * (np.column_stack([path.real, path.imag]) + rng.uniform(0, SIDE, 2))
        cv2.polylines(drawn, [points.astype(np.int32)], False, (255,), thickness, cv2.LINE_AA, 4)
    return np.asarray(blurred(drawn / np.float32(255), 0.5 + rng.uniform(0, 0.4) * thickness))
