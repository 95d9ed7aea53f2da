"""Detects photos that are too dark, overexposed or blurred, from a grid of small patches."""

import itertools
import math
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.records import Record

SIDE = 64
UP, ACROSS = map(np.ravel, np.meshgrid(np.fft.fftfreq(SIDE), np.fft.rfftfreq(SIDE), indexing="ij"))
"""The vertical and horizontal frequencies of `Patches.power`, in cycles per pixel."""

_MAX_PATCHES, _MIN_PATCHES = 64, 4
_TRIED = 1024  # Try more positions if a photo has ignored pixels, since few may be usable.
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_TAPER = np.outer(np.hanning(SIDE), np.hanning(SIDE)).astype(np.float32)
_TAPER /= np.linalg.norm(_TAPER)


class Patches:
    """Patches (N, H, W, 3) from across a photo, with sides of `SIDE` if the photo allows."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        self.rgb = rgb
        self.grey: NDArray[np.float32] = rgb @ _LUMA

    @classmethod
    def of(cls, photo: Any, ignored: Any = None) -> Self:
        """Cut patches on a fixed grid, skipping those that contain an ignored pixel."""
        height, width = (min(side, SIDE) for side in photo.shape[:2])
        boxes = [
            np.s_[top : top + height, left : left + width]
            for top, left in _corners(photo.shape, _MAX_PATCHES if ignored is None else _TRIED)
        ]
        if ignored is not None:
            boxes = [box for box in boxes if not ignored[box].any()]
            boxes = boxes[:: len(boxes) // (_MAX_PATCHES + 1) + 1]
        return cls(np.array([photo[box] for box in boxes], np.uint8).reshape(-1, height, width, 3))

    @property
    def has_texture(self) -> bool:
        """Whether there are enough full-size patches for a meaningful spectrum."""
        return len(self.rgb) >= _MIN_PATCHES and self.grey.shape[1:] == (SIDE, SIDE)

    @cached_property
    def power(self) -> NDArray[Any]:
        """The power spectra (N, frequencies), scaled so that white noise gives its variance."""
        level = self.grey.mean(axis=(1, 2), keepdims=True)
        spectra = np.fft.rfft2((self.grey - level) * _TAPER).reshape(len(level), -1)
        return np.asarray(np.abs(spectra) ** 2)


def _corners(shape: tuple[int, ...], most: int) -> list[tuple[int, ...]]:
    """Return the top-left corners of an even grid of at most `most` patches."""
    rows, columns = (max(round(side / SIDE), 1) for side in shape[:2])
    rows = min(rows, max(math.isqrt(most * rows // columns), 1), most)
    columns = min(columns, most // rows)
    starts = [
        np.clip((np.arange(count) + 0.5) * side / count - SIDE / 2, 0, max(side - SIDE, 0))
        for count, side in zip((rows, columns), shape, strict=False)
    ]
    return list(itertools.product(*(each.astype(int).tolist() for each in starts)))


class PhotoWarning(Record):
    """A reason why the results for a photo may be unreliable."""

    cause: str
    """A short title, the same for every warning of this kind."""
    advice: str
    hides_defects: bool = False
    """Whether defects may go unseen, so that the photo can't be graded good."""
    share: float | None = None
    """The fraction of a mosaic's area that is affected, or None if all of it is."""

    def __str__(self) -> str:
        extent = "" if self.share is None else f" (about {self.share:.0%} of its area)"
        return f"{self.cause}{extent}: {self.advice}"


DARK = PhotoWarning(
    cause="Too dark",
    advice="cracks can be missed. Take it again with more light or a longer exposure.",
    hides_defects=True,
)
OVEREXPOSED = PhotoWarning(
    cause="Over-exposed",
    advice="cracks can be lost in the white. Take it again with less exposure.",
    hides_defects=True,
)
BLURRED = PhotoWarning(
    cause="Blurred",
    advice="fine cracks can be missed. Take it again in focus, with the camera still.",
    hides_defects=True,
)
OUT_OF_DISTRIBUTION = PhotoWarning(
    cause="Unlike the training photos",
    advice="the marks may be wrong. Check the overlay, or train on photos like this one.",
    hides_defects=True,
)

_DARK_LEVEL, _DARK_SHARE = 50, 1 / 2
_WHITE_LEVEL, _WHITE_SHARE = 250, 1 / 3
_DIRECTIONS = 12
# Each blur test has a low and a high frequency band along one direction and their half-width across
# it, in cycles per pixel, and the largest allowed drop in power between them, in decibels. Strong
# blur leaves only noise in both bands of the first test, so the second uses lower frequencies.
_FALLS = (((0.03, 0.07), (0.10, 0.20), 0.06, 16), ((0.01, 0.04), (0.06, 0.12), 0.08, 13))
_FAINTEST = 1e-3  # Far below the noise of rounding to whole levels.


def quality_warning(patches: Patches) -> PhotoWarning | None:
    """Return a warning if the photo is too dark, overexposed or blurred.

    Exposure is checked first, because bad exposure can also remove texture and look like blur.
    """
    if np.mean(patches.grey < _DARK_LEVEL) > _DARK_SHARE:
        return DARK
    if np.mean(patches.grey > _WHITE_LEVEL) > _WHITE_SHARE:
        return OVEREXPOSED
    return BLURRED if patches.has_texture and _is_blurred(patches) else None


def _is_blurred(patches: Patches) -> bool:
    """Detect blur from the slope of the spectrum, which exposure and smooth surfaces don't change.

    Motion blurs only one direction, so the worst direction decides. Averaging logarithms keeps
    grooves, and the few patches with a soft shadow edge, from dominating.
    """
    decibels = 10 * np.log10(patches.power + _FAINTEST).mean(axis=0)
    return any(
        (_band(*coarse, reach) @ decibels - _band(*fine, reach) @ decibels).max() > most
        for coarse, fine, reach, most in _FALLS
    )


@cache
def _band(low: float, high: float, reach: float) -> NDArray[Any]:
    """Return the weights (directions, frequencies) that average the power over a band."""
    angles = np.arange(_DIRECTIONS)[:, None] * np.pi / _DIRECTIONS
    along = np.abs(ACROSS * np.cos(angles) + UP * np.sin(angles))
    aside = np.abs(UP * np.cos(angles) - ACROSS * np.sin(angles))
    inside = (along >= low) & (along < high) & (aside < reach)
    return np.asarray(inside / inside.sum(axis=1, keepdims=True))
