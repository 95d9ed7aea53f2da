"""Warnings about a photo, and the tests for one that is too dark, burnt out or blurred."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.store.records import Record
from edgedeck.tasks.segmentation.patches import ACROSS, UP, Patches


class PhotoWarning(Record):
    """A reason to doubt what was found in a photo."""

    cause: str
    """A few words, the same for every warning of its kind."""
    advice: str
    hides_defects: bool = False
    """Whether defects may go unseen, so that the photo can't be graded good."""
    share: float | None = None
    """Of a mosaic's area, where it doesn't concern all of it."""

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
)

_DARK_LEVEL, _DARK_SHARE = 50, 1 / 2
_WHITE_LEVEL, _WHITE_SHARE = 250, 1 / 3
_DIRECTIONS = 12
# A coarse and a fine band along one direction, and their reach to its sides, in cycles a pixel;
# then the most that the power may fall from one to the other, in decibels. Strong blur leaves
# only noise in both bands of the first pair, so the second lies lower.
_FALLS = (((0.03, 0.07), (0.10, 0.20), 0.06, 16), ((0.01, 0.04), (0.06, 0.12), 0.08, 13))
_FAINTEST = 1e-3  # Far below the noise of rounding to whole levels.


def quality_warning(patches: Patches) -> PhotoWarning | None:
    """What is wrong with a photo. Exposure comes first, as it can take the texture away too."""
    if np.mean(patches.grey < _DARK_LEVEL) > _DARK_SHARE:
        return DARK
    if np.mean(patches.grey > _WHITE_LEVEL) > _WHITE_SHARE:
        return OVEREXPOSED
    return BLURRED if patches.has_texture and _is_blurred(patches) else None


def _is_blurred(patches: Patches) -> bool:
    """By the spectrum's slope, which neither exposure nor a smooth surface changes.

    Motion blurs one direction only, so the worst counts. Means of logarithms keep grooves, and
    the few patches with a shadow's soft edge, from deciding.
    """
    decibels = 10 * np.log10(patches.power + _FAINTEST).mean(axis=0)
    return any(
        (_band(*coarse, reach) @ decibels - _band(*fine, reach) @ decibels).max() > most
        for coarse, fine, reach, most in _FALLS
    )


@cache
def _band(low: float, high: float, reach: float) -> NDArray[Any]:
    """(directions, frequencies): the weights of a mean over the band."""
    angles = np.arange(_DIRECTIONS)[:, None] * np.pi / _DIRECTIONS
    along = np.abs(ACROSS * np.cos(angles) + UP * np.sin(angles))
    aside = np.abs(UP * np.cos(angles) - ACROSS * np.sin(angles))
    inside = (along >= low) & (along < high) & (aside < reach)
    return np.asarray(inside / inside.sum(axis=1, keepdims=True))
