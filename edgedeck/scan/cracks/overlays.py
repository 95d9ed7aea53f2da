"""Marks over photos, and uncertainty on a fixed scale."""

import io
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from edgedeck.scan.cracks.result import Crack
from edgedeck.sensors.photo import encode

UNCERTAIN = 0.02
"""From this mutual information, in nats, a pixel counts as uncertain."""
FULL_SCALE = 0.1
"""The mutual information drawn brightest. It is fixed, so that photos can be compared."""

RAMP = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[None], cv2.COLORMAP_INFERNO)[0, :, ::-1]

_CRACK_COLOUR = np.array([255, 0, 60], np.uint8)
_WIDE_COLOUR = np.array([255, 170, 0], np.uint8)
_PREVIEW_SIDE = 720
_PREVIEW_IDS = 20
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def overlay(
    rgb: NDArray[np.uint8], mask: NDArray[np.bool_], wide: NDArray[np.bool_] | None = None
) -> NDArray[np.uint8]:
    """The photo with its cracks tinted red, thinly enough that the concrete shows through.

    What `wide` adds to the mask is amber.
    """
    tinted = rgb.copy()
    if wide is not None:
        tinted[wide] = rgb[wide] // 2 + _WIDE_COLOUR // 2
    tinted[mask] = rgb[mask] // 2 + _CRACK_COLOUR // 2
    return tinted


def with_ids(
    picture: NDArray[np.uint8], cracks: Sequence[Crack], factor: int = 1
) -> NDArray[np.uint8]:
    """Draws each crack's id beside it, in place, on a picture that is reduced by `factor`."""
    height, width = picture.shape[:2]
    scale = max(min(height, width) / 2500, 0.45)
    stroke = round(2 * scale)
    for crack in reversed(cracks):  # The longest last, and so on top.
        (wide, tall), _ = cv2.getTextSize(crack.id, _FONT, scale, stroke)
        x, y, pad = *(round(each / factor) for each in crack.middle), tall // 4
        left = max(min(x + tall, width - wide - pad), pad)
        base = max(y - tall, tall + pad)
        cv2.line(picture, (x, y), (left, base), (255,) * 3, stroke, cv2.LINE_AA)
        cv2.rectangle(
            picture,
            (left - pad, base - tall - pad),
            (left + wide + pad, base + pad),
            (255,) * 3,
            -1,
        )
        cv2.putText(picture, crack.id, (left, base), _FONT, scale, (0,) * 3, stroke, cv2.LINE_AA)
    return picture


def uncertainty_png(epistemic: NDArray[np.float32]) -> bytes:
    """A palette PNG, whose index 255 is `FULL_SCALE` or more."""
    image = Image.fromarray(levels(epistemic))
    image.putpalette(RAMP.tobytes())
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def previews(
    rgb: NDArray[np.uint8],
    mask: NDArray[np.bool_],
    epistemic: NDArray[np.float32] | None,
    wide: NDArray[np.bool_] | None = None,
    cracks: Sequence[Crack] = (),
    reduced: int = 1,
) -> dict[str, bytes]:
    """Small JPEGs for the page, with the longest cracks' ids. `rgb` may be `reduced` already."""
    factor = -(-max(mask.shape) // _PREVIEW_SIDE)
    photo = shrunk_photo(rgb, factor)
    wide = None if wide is None else shrunk_marks(wide, factor)
    shown = {"photo": photo, "overlay": overlay(photo, shrunk_marks(mask, factor), wide)}
    with_ids(shown["overlay"], cracks[:_PREVIEW_IDS], factor * reduced)
    if epistemic is not None:
        shown["uncertainty"] = np.asarray(RAMP[shrunk_marks(levels(epistemic), factor)], np.uint8)
    return {kind: encode(pixels, ".jpg") for kind, pixels in shown.items()}


def shrunk_photo(rgb: NDArray[np.uint8], factor: int) -> NDArray[np.uint8]:
    size = (-(-rgb.shape[1] // factor), -(-rgb.shape[0] // factor))
    return np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), np.uint8)


def shrunk_marks(marks: NDArray[Any], factor: int) -> NDArray[Any]:
    """Shrinks a mask or 8-bit levels by their maximum, so that a hairline survives."""
    widened = cv2.dilate(marks.view(np.uint8), np.ones((factor, factor), np.uint8), anchor=(0, 0))
    return np.asarray(widened[::factor, ::factor]).astype(marks.dtype)


def levels(epistemic: NDArray[np.float32]) -> NDArray[np.uint8]:
    """Uncertainty as indices into `RAMP`."""
    return np.asarray(cv2.convertScaleAbs(epistemic, alpha=255 / FULL_SCALE), np.uint8)
