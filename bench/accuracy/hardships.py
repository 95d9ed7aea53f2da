"""Defines the distortions and crack look-alikes that the robustness suite applies to photos.

No code is shared with the training augmentations, because testing on those would flatter a model
that was trained on them.
"""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

Rgb = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Rng = np.random.Generator


def _scaled(factor: float, rgb: Rgb, mask: Mask, rng: Rng) -> tuple[Rgb, Mask]:
    how = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    resize = partial(cv2.resize, dsize=None, fx=factor, fy=factor, interpolation=how)
    return resize(rgb), resize(mask.astype(np.float32)) >= 0.5


def _times(rgb: Rgb, gain: NDArray[np.floating] | float) -> Rgb:
    return (rgb * np.atleast_3d(gain)).round().clip(0, 255).astype(np.uint8)


def _axes(rgb: Rgb, rng: Rng) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return each pixel's coordinates across and along a random line near the photo's centre."""
    rows, columns = np.indices(rgb.shape[:2]) - rng.uniform(0.3, 0.7, (2, 1, 1)) * len(rgb)
    angle = rng.uniform(0, np.pi)
    sine, cosine = np.sin(angle), np.cos(angle)
    return rows * cosine + columns * sine, columns * cosine - rows * sine


def _band(distance: NDArray[np.float64], width: float) -> NDArray[np.float64]:
    return (width / 2 + 0.5 - np.abs(distance)).clip(0, 1)


def _clouds(rgb: Rgb, rng: Rng, sigma: float) -> NDArray[np.float64]:
    clouds = cv2.GaussianBlur(rng.standard_normal(rgb.shape[:2]), (0, 0), sigma)
    return (clouds - clouds.mean()) / clouds.std()


def _joint(rgb: Rgb, rng: Rng) -> Rgb:
    across, _ = _axes(rgb, rng)
    cut = _band(across, rng.uniform(2, 10)) * (1 + 0.1 * _clouds(rgb, rng, 4))
    return _times(rgb, cv2.GaussianBlur(1 - rng.uniform(0.3, 0.7) * cut, (0, 0), 0.7))


def _grooves(rgb: Rgb, rng: Rng) -> Rgb:
    across, _ = _axes(rgb, rng)
    pitch = rng.uniform(12, 40)
    cuts = _band(across % pitch - pitch / 2, rng.uniform(2, 5)) * (1 + 0.2 * _clouds(rgb, rng, 3))
    return _times(rgb, cv2.GaussianBlur(1 - rng.uniform(0.15, 0.45) * cuts, (0, 0), 0.8))


def _formwork(rgb: Rgb, rng: Rng) -> Rgb:
    """Draw formwork marks: boards of different shades, between fins with a lit and a dark side."""
    across, along = _axes(rgb, rng)
    pitch = rng.uniform(50, 110)
    board, within = np.divmod(across + 0.5 * np.sin(along / 17) + pitch / 2, pitch)
    fin = _band(within - pitch / 2, 1.5) - 0.5 * _band(within - pitch / 2 - 2, 1.5)
    shades = rng.uniform(0.92, 1.08, 16)[(board + (within > pitch / 2)).astype(int) % 16]
    gain = shades * (1 - rng.uniform(0.2, 0.4) * fin * (1 + 0.3 * _clouds(rgb, rng, 5)))
    return _times(rgb, cv2.GaussianBlur(gain, (0, 0), 0.6))


def _stain(rgb: Rgb, rng: Rng) -> Rgb:
    """Draw a blot of oil or rust, with a streak running from it."""
    across, along = _axes(rgb, rng)
    blot = rng.uniform(12, 35) - np.hypot(across, along) + 5 * _clouds(rgb, rng, 5)
    streak = np.exp(-(((across + 2 * _clouds(rgb, rng, 12)) / rng.uniform(3, 8)) ** 2))
    cover = np.maximum((blot / 3).clip(0, 1), 0.7 * streak * (along > 0))
    absorbed = rng.uniform(0.25, 0.6) * np.array([[1, 1, 1], [0.4, 0.9, 1.3]][rng.integers(2)])
    return _times(rgb, 1 - cover[..., None] * absorbed)


def _paint(rgb: Rgb, rng: Rng) -> Rgb:
    """Draw a worn lane line, or an arc of an inspector's spray paint."""
    across, along = _axes(rgb, rng)
    if rng.random() < 0.5:
        cover = _band(across, rng.uniform(15, 50)) * (_clouds(rgb, rng, 2) + 1.8).clip(0, 1)
        colour = [(235, 235, 230), (225, 190, 50)][rng.integers(2)]
    else:
        arc = across + along**2 / rng.uniform(80, 400)
        cover = 0.85 * np.exp(-((arc / rng.uniform(2, 6)) ** 2))
        colour = [(200, 40, 40), (40, 70, 180), (240, 120, 30)][rng.integers(3)]
    return (rgb + cover[..., None] * (np.array(colour) - rgb)).round().astype(np.uint8)


def _shadow(rgb: Rgb, rng: Rng) -> Rgb:
    """Draw the shadow of a parapet, a railing or leaves."""
    across, _ = _axes(rgb, rng)
    shapes = [across > 0, np.abs(across) < rng.uniform(3, 15), _clouds(rgb, rng, 8) > 0.4]
    cover = cv2.GaussianBlur(shapes[rng.integers(3)].astype(float), (0, 0), rng.uniform(1, 3))
    return _times(rgb, 1 - cover[..., None] * rng.uniform(0.35, 0.6) * np.array([1, 0.97, 0.88]))


def _jpeg(rgb: Rgb, rng: Rng) -> Rgb:
    return cv2.imdecode(cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, 25])[1], 1)


def _same_mask(change: Callable[[Rgb, Rng], Rgb]) -> Callable[[Rgb, Mask, Rng], tuple[Rgb, Mask]]:
    return lambda rgb, mask, rng: (change(rgb, rng), mask)


CONDITIONS = {
    "as taken": _same_mask(lambda rgb, rng: rgb),
    "half scale": partial(_scaled, 0.5),
    "double scale": partial(_scaled, 2),
    "blur": _same_mask(lambda rgb, rng: cv2.GaussianBlur(rgb, (0, 0), 1.5)),
    "JPEG": _same_mask(_jpeg),
    "dark": _same_mask(lambda rgb, rng: _times(rgb, 0.4)),
    "bright": _same_mask(lambda rgb, rng: _times(rgb, 1.4)),
    "shadow": _same_mask(_shadow),
}

LOOK_ALIKES = {
    "joint": _joint,
    "grooves": _grooves,
    "formwork": _formwork,
    "stain": _stain,
    "paint": _paint,
    "shadow": _shadow,
}
