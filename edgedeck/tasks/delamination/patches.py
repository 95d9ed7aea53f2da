"""Preprocesses thermal patches, identically for training and inference."""

from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.store.spec import DeckPreprocessing

BACKGROUND: Final = 128
"""The 8-bit level that stands for zero thermal contrast."""

_GREY_K = 10 / 255  # An 8-bit picture holds no temperatures. It is taken to span 10 K.
_SMALLEST_SIDE = 8
_LEVELS = 48
_LARGEST_SIDE = 1024
_PLAUSIBLE = (-100, 400)  # Celsius or kelvin.


def check_patches(patches: NDArray[Any], traces: int | None, field: str) -> None:
    """Check that the shape and dtype fit temperatures or 8-bit grey, without reading any values.

    Args:
        patches: Square patches (N, side, side), optionally with a last axis of 1 or 3 channels.
        traces: The number of traces, which N must equal, or None if there is no radar data.
        field: The name of the array in error messages.

    Raises:
        EdgedeckError: If the shape, count or dtype is wrong.
    """
    shape = patches.shape[:3] if patches.shape[3:] in ((1,), (3,)) else patches.shape
    if len(shape) != 3 or shape[1] != shape[2] or not _SMALLEST_SIDE <= shape[1] <= _LARGEST_SIDE:
        raise EdgedeckError(
            f"{field} has shape {patches.shape}. It must be squares (N, side, side) of "
            f"{_SMALLEST_SIDE} to {_LARGEST_SIDE} pixels, such as (N, {PATCH_SIDE}, {PATCH_SIDE})."
        )
    if not len(patches) or traces not in (None, len(patches)):
        raise EdgedeckError(
            f"{field} holds {len(patches)} patches for {traces or 0} traces. Each trace needs "
            "its own; where there is no picture, fill the patch with one value."
        )
    if patches.dtype.kind != "f" and patches.dtype != np.uint8:
        raise EdgedeckError(
            f"{field} is {patches.dtype}, whose scale we can't know. "
            "Give Celsius or kelvin as floats, or a grey picture as uint8."
        )


def contrast(patches: NDArray[Any], settings: DeckPreprocessing, field: str) -> NDArray[np.uint8]:
    """Encode each patch's temperature, minus its median, as 8-bit levels on a logarithmic scale.

    Args:
        patches: Patches that pass `check_patches`: floats in Celsius or kelvin, or uint8 grey.
        settings: The model's preprocessing.
        field: The name of the array in error messages.

    Returns:
        Levels (N, PATCH_SIDE, PATCH_SIDE), where `BACKGROUND` is the median.

    Raises:
        EdgedeckError: If the patches are in colour, or hold NaN or implausible temperatures.
    """
    if patches.ndim == 4:
        if not np.array_equal(patches.min(axis=3), patches.max(axis=3), equal_nan=True):
            raise EdgedeckError(
                f"{field} is in colour, and false colour holds no temperatures. "
                "Give (N, side, side) in Celsius or kelvin."
            )
        patches = patches[..., 0]
    kelvin = patches.astype(np.float32, order="C")
    if patches.dtype == np.uint8:
        kelvin *= _GREY_K
    elif not _PLAUSIBLE[0] <= kelvin.min() <= kelvin.max() <= _PLAUSIBLE[1]:
        raise EdgedeckError(
            f"{field} holds NaN, or values that are neither Celsius nor kelvin. "
            "Where there is no picture, fill the whole patch with one value."
        )
    if kelvin.shape[1] != PATCH_SIDE:
        method = cv2.INTER_AREA if kelvin.shape[1] > PATCH_SIDE else cv2.INTER_LINEAR
        size = (PATCH_SIDE, PATCH_SIDE)
        kelvin = np.stack([cv2.resize(patch, size, interpolation=method) for patch in kelvin])
    kelvin -= np.median(kelvin[:, 2::4, 2::4], axis=(1, 2), keepdims=True)
    kelvin /= settings.knee_k
    # NumPy's log1p takes six times as long on CPUs without AVX-512.
    levels = _LEVELS * np.sign(kelvin) * np.log(1 + np.abs(kelvin)) + (BACKGROUND + 0.5)
    return np.asarray(levels.clip(1, 255), np.uint8)


def zoomed(levels: NDArray[np.uint8], settings: DeckPreprocessing) -> NDArray[np.uint8]:
    """Stack three centre crops of each patch, at increasing zoom, as the channels of an image.

    The encoder ends in global average pooling, so without the crops it could hardly tell that the
    label refers to the centre of the patch.

    Args:
        levels: Patches (N, PATCH_SIDE, PATCH_SIDE) from `contrast`.
        settings: The model's preprocessing, which gives the crop widths.

    Returns:
        Images (N, PATCH_SIDE, PATCH_SIDE, 3).
    """
    pictures = np.empty((len(levels), PATCH_SIDE, PATCH_SIDE, len(settings.zooms)), np.uint8)
    middles = [slice((PATCH_SIDE - w) // 2, (PATCH_SIDE + w) // 2) for w in settings.zooms]
    for patch, picture in zip(levels, pictures, strict=True):
        cv2.merge([cv2.resize(patch[m, m], (PATCH_SIDE, PATCH_SIDE)) for m in middles], picture)
    return pictures
