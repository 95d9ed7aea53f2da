"""Marks over photos, and uncertainty on a fixed scale."""

import io
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from edgedeck.sensors.photo import encode

UNCERTAIN = 0.02
"""From this mutual information, in nats, a pixel counts as uncertain."""
FULL_SCALE = 0.1
"""The mutual information drawn brightest. It is fixed, so that photos can be compared."""

RAMP = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[None], cv2.COLORMAP_INFERNO)[0, :, ::-1]

_CRACK_COLOUR = np.array([255, 0, 60], np.uint8)
_PREVIEW_SIDE = 720
_DETAIL_SIDE, _DETAIL_ZOOM = 96, 3

MARKED_BY = {"first": (0, 114, 178), "second": (230, 120, 0), "both": (255, 255, 255)}


def overlay(rgb: NDArray[np.uint8], mask: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """The photo with its cracks tinted red, thinly enough that the concrete shows through."""
    tinted = rgb.copy()
    tinted[mask] = rgb[mask] // 2 + _CRACK_COLOUR // 2
    return tinted


def uncertainty_png(epistemic: NDArray[np.float32]) -> bytes:
    """A palette PNG, whose index 255 is `FULL_SCALE` or more."""
    image = Image.fromarray(_levels(epistemic))
    image.putpalette(RAMP.tobytes())
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def previews(
    rgb: NDArray[np.uint8], mask: NDArray[np.bool_], epistemic: NDArray[np.float32] | None
) -> dict[str, bytes]:
    """Small JPEGs for the page. Marks shrink by their maximum, so that a hairline survives."""
    factor = -(-max(mask.shape) // _PREVIEW_SIDE)
    size = (-(-mask.shape[1] // factor), -(-mask.shape[0] // factor))
    photo = np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), np.uint8)

    def shrunk(levels: NDArray[np.uint8]) -> NDArray[np.uint8]:
        widened = cv2.dilate(levels, np.ones((factor, factor), np.uint8), anchor=(0, 0))
        return np.asarray(widened[::factor, ::factor], np.uint8)

    shown = {"photo": photo, "overlay": overlay(photo, shrunk(mask.view(np.uint8)) > 0)}
    if epistemic is not None:
        shown["uncertainty"] = np.asarray(RAMP[shrunk(_levels(epistemic))], np.uint8)
    return {kind: encode(pixels, ".jpg") for kind, pixels in shown.items()}


def disagreement(
    photo: Any, places: NDArray[Any], first: NDArray[np.uint8], second: NDArray[np.uint8], at: int
) -> list[bytes]:
    """JPEGs of the detail around `places[at]`: plain, and with two models' marks on `places`."""
    corner = np.clip(
        places[at] - _DETAIL_SIDE // 2, 0, np.maximum(np.subtract(photo.shape[:2], _DETAIL_SIDE), 0)
    )
    plain = photo[tuple(slice(start, start + _DETAIL_SIDE) for start in corner)]
    marked, places = plain // 2 + 32, places - corner
    inside = ((places >= 0) & (places < _DETAIL_SIDE)).all(axis=1)
    for code, colour in enumerate(MARKED_BY.values(), start=1):
        marked[*places[inside & (first + 2 * second == code)].T] = colour
    zoomed = (each.repeat(_DETAIL_ZOOM, 0).repeat(_DETAIL_ZOOM, 1) for each in (plain, marked))
    return [encode(each, ".jpg") for each in zoomed]


def _levels(epistemic: NDArray[np.float32]) -> NDArray[np.uint8]:
    return np.asarray(cv2.convertScaleAbs(epistemic, alpha=255 / FULL_SCALE), np.uint8)
