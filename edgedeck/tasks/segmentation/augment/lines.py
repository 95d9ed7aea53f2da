"""Draws cracks, and the joints, bars, grooves and formwork lines that look like them.

A drawn joint differs from a drawn crack only in being ruler-straight. Every crack wanders by at
least a pixel or so, as even a real crack over rebar does.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.segmentation.augment.canvas import IGNORED, SIDE, Canvas, Field, any_line, axes
from edgedeck.tasks.segmentation.augment.fields import Rng, between, blurred, noise, step
from edgedeck.tasks.segmentation.augment.stones import Stones

_REACH = 2 * SIDE
_ALONG = np.arange(-_REACH, _REACH, 0.5, dtype=np.float32)
"""The distances along a line, in pixels, at which a crack's course and width are sampled."""
_WIDEST = 80
_RAGGED = 0.5
_PARTLY_FAINT = 0.3
_IGNORED_EDGE = 1.5
"""The width in pixels of the ignored border around a drawn crack.

People differ by this much in where they end a crack's mask, so the edge is learnt from the photos.
"""


def cracks(canvas: Canvas, rng: Rng) -> None:
    """Draw one crack, possibly with branches."""
    origin, angle = any_line(rng)
    origin = 0.7 * origin + 0.15 * SIDE
    width = between(rng, 0.8, _WIDEST)
    depth = max(rng.uniform(0.3, 1), rng.uniform(0.3, 0.9) if width > 5 else 0)
    start, end = (sign * rng.uniform(60, 2 * _REACH) for sign in (-1, 1))
    _crack(canvas, rng, origin, angle, width, depth, (start, end))
    while rng.random() < 0.3:
        turn = rng.choice([-1, 1]) * rng.uniform(0.5, 2.5)
        thinner = max(width * rng.uniform(0.2, 0.9), 1)
        _crack(canvas, rng, origin, angle + turn, thinner, depth, (0, rng.uniform(50, _REACH)))


def clean_crack(canvas: Canvas, rng: Rng) -> None:
    """Draw a nearly straight crack of even width and darkness."""
    origin, angle = any_line(rng)
    width = between(rng, 2, 24)
    along, across = axes(0.7 * origin + 0.15 * SIDE, angle)
    wander = _zigzag(rng, spacing := between(rng, 10, 90)) * between(rng, 0.8, 4) / spacing
    inside = width / 2 - np.abs(across - wander.astype(np.float32)[_index(along)])
    canvas.shade(blurred(rng.uniform(0.4, 0.9) * step(inside), rng.uniform(0.4, 1)))
    _label(canvas, inside, width)


def fade(canvas: Canvas, rng: Rng) -> None:
    """Fade parts of the photo's cracks but keep their labels, to teach crack continuity."""
    near = cv2.dilate((canvas.truth > 0).view(np.uint8), np.ones((5, 5), np.uint8))
    strength = blurred(near.astype(np.float32), 1) * _faint_stretches(rng)
    for plane in canvas.rgb:
        filled = cv2.inpaint(plane.clip(0, 255).astype(np.uint8), near, 2, cv2.INPAINT_NS)
        plane += strength * (filled - plane)


def _faint_stretches(rng: Rng) -> Field:
    """Return a random field of the fraction of contrast that a crack loses."""
    return rng.uniform(0.4, 0.8) * step(noise(rng, between(rng, 15, 70)) - rng.uniform(0, 0.8))


def grooves(canvas: Canvas, rng: Rng) -> None:
    origin, angle = any_line(rng)
    pitch = between(rng, 7, 60)
    width = min(between(rng, 1.2, 9), pitch / 2.5)
    across = _repeated(_straight(rng, origin, angle), pitch)
    inside = width / 2 - np.abs(across) + rng.uniform(0, 0.5) * noise(rng, 4, 3, angle)
    _darken_gap(canvas, rng, across, inside, width, rng.uniform(0.1, 0.55))


def joints(canvas: Canvas, rng: Rng) -> None:
    """Draw a joint or a saw cut, or a grid of them, as between slabs or blocks."""
    origin, angle = any_line(rng)
    width, depth = between(rng, 1.2, 20), rng.uniform(0.15, 0.9)
    for turn in (0, np.pi / 2)[: 1 + (rng.random() < 0.4)]:
        across = _straight(rng, origin, angle + turn, wobble=0.2)
        across = _repeated(across, between(rng, 45 + 4 * width, 600))
        inside = width / 2 - np.abs(across) + rng.uniform(0, 0.3) * noise(rng, 4)
        _darken_gap(canvas, rng, across, inside, width, depth)
        canvas.hide(inside > 0)


def rebar(canvas: Canvas, rng: Rng) -> None:
    """Draw a length of rusty, ribbed reinforcing bar, with its shadow and its stain."""
    origin, angle = any_line(rng)
    along, across = axes(0.7 * origin + 0.15 * SIDE, angle)
    width = between(rng, 4, 40)
    ribs = np.sin((along + 0.5 * across) * (2 * np.pi / (rng.uniform(0.5, 1) * width)))
    ends = between(rng, 50, 500) - np.abs(along) + 6 * noise(rng, 12)
    edge = width * rng.uniform(0, 0.1) * (noise(rng, width) + ribs / 2)
    bar = step(np.minimum(width / 2 - np.abs(across) + edge, ends))
    stain = blurred(bar, width / 3) * (1 + 0.4 * noise(rng, width))
    canvas.shade(rng.uniform(0, 0.7) * stain.clip(0, 1), (0.4, 0.85, 1.25))
    cast = np.roll(bar, np.rint(rng.normal(0, width / 6, 2)).astype(int), (0, 1))
    canvas.shade(rng.uniform(0.2, 0.8) * blurred(cast, 1))
    canvas.cover(bar, between(rng, 35, 120) * np.exp(rng.uniform(0.1, 0.45) * np.array([1, 0, -1])))
    relief = rng.uniform(0, 0.25) * ribs + rng.uniform(-0.7, 0.7) * across / width
    canvas.shade(bar * (relief + 0.15 * noise(rng, between(rng, 2, 8))).clip(-0.8, 0.8))


def formwork(canvas: Canvas, rng: Rng) -> None:
    """Draw the grain of formwork boards, and the thin, broken ridges where the boards met."""
    origin, angle = any_line(rng)
    pitch = between(rng, 35, 300)
    across = _repeated(_straight(rng, origin, angle, wobble=0.6), pitch)
    grain = noise(rng, between(rng, 1.5, 6), between(rng, 8, 60), angle)
    boards = rng.uniform(0, 0.05) * grain + rng.normal(0, 0.12) / pitch * _sawtooth(across, pitch)
    canvas.shade(boards)
    width = between(rng, 0.8, 3.5)
    worn = step(noise(rng, between(rng, 6, 60)) + rng.uniform(0, 3))
    ridge = step(width / 2 - np.abs(across))
    lit = step(width / 2 - np.abs(across - rng.uniform(1, 1.6) * width))
    relief = rng.uniform(0.1, 0.5) * ridge - rng.uniform(-0.05, 0.3) * lit
    rough = 1 + rng.uniform(0, 0.4) * noise(rng, between(rng, 2, 12))
    canvas.shade(blurred(relief * worn * rough, rng.uniform(0.4, 1)))


def _crack(
    canvas: Canvas,
    rng: Rng,
    origin: Any,
    angle: float,
    width: float,
    depth: float,
    extent: tuple[float, float],
) -> None:
    along, across = axes(origin, angle)
    index = _index(along)
    stone = between(rng, 2, 5) * max(width / 3, 1) ** 0.6
    winding = min(max(rng.uniform(-0.4, 2), 0.15), 1)  # Cracks over rebar are nearly straight.
    jagged = rng.uniform(0.05, 0.45) * (winding if rng.random() < 0.7 else 1)
    fine = jagged * (_zigzag(rng, stone) + _zigzag(rng, 2.5 * stone))
    course = rng.uniform(0.12, 0.3) * _zigzag(rng, 7 * stone) + 0.2 * _zigzag(rng, 25 * stone)
    course = winding * np.convolve(course, np.hanning(41) / 20, "same")
    slant = 1 / np.hypot(1, np.gradient(course, 0.5))
    course += fine
    course -= course[len(course) // 2]
    across = (across - course.astype(np.float32)[index]) * slant.astype(np.float32)[index]
    across += jagged * stone * 0.3 * noise(rng, 1.5 * stone)

    swell = _zigzag(rng, 4 * stone) / (4 * stone) + _zigzag(rng, 20 * stone) / (20 * stone)
    rising = (_ALONG - extent[0]) / (4 * width if extent[0] else 1)
    taper = np.minimum(rising, (extent[1] - _ALONG) / (4 * width))
    half = width / 2 * np.exp(rng.uniform(0, 0.1 + jagged) * swell) * taper.clip(0, 1)
    half = np.maximum(half, 0.45)
    half = np.where(taper > 0, half, -_REACH).astype(np.float32)[index]
    chipped = 1 + rng.uniform(0, 0.05 + jagged) * noise(rng, stone)
    inside = half * chipped.clip(0.5, 2) - np.abs(across)

    # On rough concrete, a crack that is both fine and faint can't be seen.
    grey = canvas.rgb[1]
    roughness = float(np.abs(grey - blurred(grey, 2)).mean() / (grey.mean() + 1))
    depth = min(max(depth / (2 if width < 2 else 1), 7 * roughness / min(width, 2 + width / 5)), 1)
    before = canvas.rgb.copy()
    gap = inside
    if width > 5 and rng.random() < _RAGGED:  # The surface breaks between its stones.
        stones = Stones.random(rng, between(rng, 4, 6 + width / 2))
        gap = inside + (stones.per_stone(inside) - inside).clip(-width / 2.5, 0)
    _darken_gap(canvas, rng, across, gap, width, depth)
    if rng.random() < _PARTLY_FAINT:
        canvas.rgb += _faint_stretches(rng) * (before - canvas.rgb)
    _label(canvas, inside, width)


def _index(along: Field) -> NDArray[np.intp]:
    """Return each pixel's place in `_ALONG`."""
    return np.asarray(2 * (along + _REACH), np.intp)


def _label(canvas: Canvas, inside: Field, width: float) -> None:
    """Label a drawn crack, and ignore its border. `inside` is the distance in from its edge."""
    canvas.truth[(inside > -_IGNORED_EDGE - 2 / (width + 1)) & (canvas.truth < 0.5)] = IGNORED
    canvas.truth[inside > -1 / (width + 1)] = 1


def _darken_gap(
    canvas: Canvas, rng: Rng, across: Field, inside: Field, width: float, depth: float
) -> None:
    """Darken a gap. `inside` is the distance in from its edge, and `across` from its centre."""
    gap = step(inside)
    rubble = max(rng.uniform(-0.15, 0.35), 0) * noise(rng, between(rng, 2, 4 + width))
    wall = rng.uniform(-0.4, 0.4) * (across / (width + 2)).clip(-1, 1)
    loss = gap * (depth * (1 + rubble + wall)).clip(0.4 * depth, 0.97)
    shine = depth * min(width / 3, 1)  # Brighter highlights would mask a faint hairline.
    if rng.random() < 0.4:  # A raised edge, lit by the sun.
        lip = step(inside + rng.uniform(1, 2 + width / 4)) * step(across)
        loss -= min(rng.uniform(0, 0.35), shine) * (lip * (1 - gap))
    if rng.random() < 0.3:  # Damp or leached concrete next to the gap.
        spread = between(rng, 3, 20)
        halo = step(inside + spread * (0.7 + 0.3 * noise(rng, 2 * spread)), spread)
        loss += max(rng.uniform(-0.2, 0.25), -shine / 4) * halo * (1 - loss)
    dirt = 1 + rng.normal(0, 0.07) * (1 - depth) * np.array([-1, 0, 1])
    canvas.shade(blurred(loss, rng.uniform(0.4, 1)), dirt)


def _straight(rng: Rng, origin: Any, angle: float, wobble: float = 0.3) -> Field:
    """Return the signed distance from a line that is slightly bent, as real ones are in photos."""
    along, across = axes(origin, angle)
    across += rng.normal(0, 5e-5) * along**2
    across += rng.uniform(0, wobble) * noise(rng, between(rng, 15, 60))
    return across


def _repeated(across: Field, pitch: float) -> Field:
    """Return the signed distance from the nearest of parallel lines that lie `pitch` apart."""
    return across - pitch * np.rint(across / pitch)


def _sawtooth(across: Field, pitch: float) -> Field:
    return across - pitch * (step(across) - 0.5)


def _zigzag(rng: Rng, spacing: float) -> NDArray[np.float64]:
    """Sample a random zigzag at `_ALONG`, with segments about `spacing` long and high."""
    count = int(2.6 * _REACH / spacing) + 4
    corners = (np.arange(count) - count / 2 + rng.uniform(-0.4, 0.4, count)) * spacing
    return np.asarray(np.interp(_ALONG, corners, rng.normal(0, spacing, count)))
