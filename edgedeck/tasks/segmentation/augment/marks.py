"""Draws what lies on concrete or falls across it: stains, paint, objects and shadows."""

import colorsys

import cv2
import numpy as np

from edgedeck.tasks.segmentation.augment.canvas import (
    SIDE,
    Canvas,
    Field,
    Rng,
    any_line,
    axes,
    between,
    blurred,
    clouds,
    noise,
    step,
)


def stain(canvas: Canvas, rng: Rng) -> None:
    """Oil, rust, damp, moss or lime, in patches, blots or runs."""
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
    """A lane line, or strokes of spray, crayon or chalk."""
    if rng.random() < 0.4:
        _, across = axes(*any_line(rng))
        ragged = rng.uniform(0, 1.2) * noise(rng, between(rng, 3, 15))
        shape = step(between(rng, 4, 45) - np.abs(across) + ragged)
    else:
        shape = _strokes(rng)
    worn = step(noise(rng, between(rng, 2, 8)) + rng.uniform(0.5, 4))
    hue, value = rng.random(), rng.uniform(0.55, 1)
    colour = (
        (0.93,) * 3 if rng.random() < 0.3 else colorsys.hsv_to_rgb(hue, rng.uniform(0.55, 1), value)
    )
    canvas.cover(rng.uniform(0.5, 1) * shape * worn, 255 * np.array(colour))


def thing(canvas: Canvas, rng: Rng) -> None:
    """Something with straight sides: a patch, a plate, a kerb, or what lies past the edge."""
    shape = step(_polygon(rng), between(rng, 1, 3))
    colour = rng.uniform(5, 240) * np.exp(rng.normal(0, between(rng, 0.02, 0.5), 3))
    canvas.cover(min(rng.uniform(0.5, 1.5), 1) * shape, colour.clip(0, 255))


def shadow(canvas: Canvas, rng: Rng) -> None:
    """Of a wall, of rails or of leaves. The sky makes it blue."""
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
    """The distance in from a straight edge, or from a corner."""
    origin, angle = any_line(rng)
    first, second = (axes(origin, angle + turn)[1] for turn in (0, rng.normal(np.pi / 2, 0.4)))
    return first if rng.random() < 0.6 else np.minimum(first, second)


def _strokes(rng: Rng) -> Field:
    """Arcs and loops, as a hand makes them."""
    drawn, thickness = np.zeros((SIDE, SIDE), np.uint8), int(between(rng, 1, 14))
    for _ in range(rng.integers(1, 4)):
        bends = np.interp(np.arange(100), [0, 50, 100], rng.normal(0, between(rng, 0.02, 0.2), 3))
        moves = between(rng, 0.7, 4) * np.exp(1j * (rng.uniform(0, 2 * np.pi) + bends.cumsum()))
        path = moves.cumsum() - moves[:50].sum()
        points = 16 * (np.column_stack([path.real, path.imag]) + rng.uniform(0, SIDE, 2))
        cv2.polylines(drawn, [points.astype(np.int32)], False, (255,), thickness, cv2.LINE_AA, 4)
    return np.asarray(blurred(drawn / np.float32(255), 0.5 + rng.uniform(0, 0.4) * thickness))
