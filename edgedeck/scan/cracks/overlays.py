"""Draws crack masks over photos, and draws uncertainty on a fixed colour scale."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.scan.cracks.result import Crack
from edgedeck.sensors.photo import encode

CRACK, WIDE = 255, 1
"""The values in an array of marks: found by the model, or only by the search for wide cracks."""
UNCERTAIN = 0.02
"""The mutual information, in nats, at or above which a pixel counts as uncertain."""
FULL_SCALE = 0.1
"""The mutual information that is drawn brightest. It is fixed, so that photos can be compared."""

RAMP = cv2.applyColorMap(np.arange(256, dtype=np.uint8)[None], cv2.COLORMAP_INFERNO)[0, :, ::-1]

_CRACK_COLOUR = np.array([255, 0, 60], np.uint8)
_WIDE_COLOUR = np.array([255, 170, 0], np.uint8)
_PREVIEW_SIDE = 720
_PREVIEW_IDS = 20
_BAND = 256
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def tint(rgb: NDArray[np.uint8], marks: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Tint cracks a translucent red, and wide cracks amber, in place."""
    for band in chunks(len(marks), _BAND):
        pixels, band_marks = rgb[band].reshape(-1, 3), marks[band].ravel()
        places = np.flatnonzero(band_marks > 0)
        colours = np.where(band_marks[places, None] == CRACK, _CRACK_COLOUR, _WIDE_COLOUR)
        pixels[places] = pixels[places] // 2 + colours // 2
    return rgb


def with_ids(
    picture: NDArray[np.uint8], cracks: Sequence[Crack], factor: int = 1
) -> NDArray[np.uint8]:
    """Draw each crack's id beside it, in place, on an image that is reduced by `factor`."""
    height, width = picture.shape[:2]
    scale = max(min(height, width) / 2500, 0.45)
    stroke = round(2 * scale)
    for crack in reversed(cracks):  # Draw the longest last, so that its id is on top.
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


def count_uncertain(levels: NDArray[np.uint8]) -> int:
    least = round(255 * UNCERTAIN / FULL_SCALE)
    return sum(int(np.count_nonzero(levels[band] >= least)) for band in chunks(len(levels), _BAND))


def preview_factor(shape: tuple[int, ...]) -> int:
    return -(-max(shape[:2]) // _PREVIEW_SIDE)


def previews(
    rgb: NDArray[np.uint8],
    marks: NDArray[np.uint8],
    small_levels: NDArray[np.uint8] | None,
    cracks: Sequence[Crack] = (),
    reduced: int = 1,
) -> dict[str, bytes]:
    """Encode the small JPEG previews that the HTML report shows.

    Args:
        rgb: The photo (H, W, 3).
        marks: Its marks (H, W).
        small_levels: Any uncertainty levels, already at the size of the preview.
        cracks: The cracks, longest first. Only the longest are labelled with their ids.
        reduced: The factor by which `rgb` and `marks` have already been reduced.

    Returns:
        The JPEGs under "photo", "overlay" and, if there are levels, "uncertainty".
    """
    factor = preview_factor(marks.shape)
    photo = shrunk_photo(rgb, factor)
    shown = {"photo": photo, "overlay": tint(photo.copy(), shrunk_marks(marks, factor))}
    with_ids(shown["overlay"], cracks[:_PREVIEW_IDS], factor * reduced)
    if small_levels is not None:
        shown["uncertainty"] = np.asarray(RAMP[small_levels], np.uint8)
    return {kind: encode(pixels, ".jpg") for kind, pixels in shown.items()}


def shrunk_photo(rgb: NDArray[np.uint8], factor: int) -> NDArray[np.uint8]:
    """Reduce a photo by `factor` with area averaging.

    A large reduction starts by halving, at which OpenCV is several times faster than at any other
    ratio.
    """
    size = (-(-rgb.shape[1] // factor), -(-rgb.shape[0] // factor))
    if factor > 2 and min(rgb.shape[:2]) > 1:
        rgb = np.asarray(cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), np.uint8)


def shrunk_marks(marks: NDArray[Any], factor: int) -> NDArray[Any]:
    """Reduce a mask or 8-bit levels by max pooling, so that a hairline crack stays visible."""
    rows = marks[::factor].copy()
    for start in range(1, factor):
        offset_rows = marks[start::factor]
        np.maximum(rows[: len(offset_rows)], offset_rows, out=rows[: len(offset_rows)])
    widened = cv2.dilate(rows.view(np.uint8), np.ones((1, factor), np.uint8), anchor=(0, 0))
    return np.asarray(widened[:, ::factor]).astype(marks.dtype)


def levels(epistemic: NDArray[np.float32]) -> NDArray[np.uint8]:
    """Convert epistemic uncertainty, in nats, to indices into `RAMP`."""
    return np.asarray(cv2.convertScaleAbs(epistemic, alpha=255 / FULL_SCALE), np.uint8)
