"""Assigns condition states by crack width and spacing, where the photo is able to show them."""

import math
from collections.abc import Sequence

from edgedeck.scan.cracks.result import Crack, PhotoResult, State
from edgedeck.scan.cracks.spacing import crack_spacing_mm
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.outlines import Point, area
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.segmentation.quality import PhotoWarning

PIXELS_ACROSS = 3.0
"""A crack that is narrower than this many pixels is below the photo's resolution."""

_CAUSES = ("Ungraded cracks", "Too coarse", "Too small")
_SMALLEST_SIDE = 32
_MAX_SCALE_RATIO = 1.5
_SPACING_REACH = 2  # The spacing is measured up to this many times the limit for a fair one.


def width_state(width_mm: float, limits: Settings) -> State:
    """Grade a crack's width according to defect 1130 of AASHTO element 12."""
    if width_mm > 1000 * limits.poor_width:
        return 3
    return 2 if width_mm >= 1000 * limits.fair_width else 1


def graded(
    result: PhotoResult, cracks: list[Crack], size: PixelSize, limits: Settings
) -> PhotoResult:
    """Return a copy of the result with the cracks, their totals and the condition states.

    Args:
        result: The photo's result. Warnings from an earlier grading are replaced.
        cracks: The measured cracks.
        size: The size of a pixel.
        limits: The width and spacing limits of the condition states.
    """
    area_m2 = result.surveyed_pixels * (size.mm / 1000) ** 2
    length_mm = sum(crack.length_mm for crack in cracks)
    unsealed = [crack for crack in cracks if crack.review != "sealed"]
    reach_mm = 1000 * _SPACING_REACH * limits.fair_spacing
    spacing_mm = crack_spacing_mm(unsealed, (result.height, result.width), size, reach_mm)
    spacing = _spacing_state(spacing_mm, area_m2, limits)
    known = [state for state in (spacing, *(crack.state for crack in cracks)) if state]
    state: State | None = max(known, default=1)
    warnings = [warning for warning in result.warnings if warning.cause not in _CAUSES]

    finest_mm = PIXELS_ACROSS * size.mm
    ungraded = sum(crack.below_resolution for crack in cracks)
    if ungraded and width_state(finest_mm, limits) > max(known, default=1):
        state = None if state == 1 else state
        advice = (
            f"widths under {finest_mm:.2g} mm can't be read at {size.mm:.3g} mm a pixel, so "
            f"{ungraded} of {len(cracks)} have no state, and may be worse than the rest. "
            "Take closer photos, or use a crack gauge."
        )
        warnings.append(PhotoWarning(cause=_CAUSES[0], advice=advice))
    elif state == 1 and size.mm > (fair_mm := 1000 * limits.fair_width):
        advice = (
            f"at {size.mm:.3g} mm a pixel, cracks of {fair_mm:.2g} mm can go unseen, so the photo "
            "isn't graded good. Take closer photos."
        )
        warnings.append(PhotoWarning(cause=_CAUSES[1], advice=advice, hides_defects=True))
    if min(result.width, result.height) < _SMALLEST_SIDE:
        advice = (
            f"under {_SMALLEST_SIDE} pixels a side, it can't show a crack. Give the whole photo."
        )
        warnings.append(PhotoWarning(cause=_CAUSES[2], advice=advice, hides_defects=True))
    unmeasured = any(crack.review == "drawn" and not crack.state for crack in cracks)
    if state == 1 and (unmeasured or any(warning.hides_defects for warning in warnings)):
        state = None
    measured = {
        "mm_per_px": size.mm,
        "area_m2": area_m2,
        "crack_length_mm": round(length_mm, 3),
        "density_m_per_m2": length_mm / 1000 / area_m2,
        "spacing_mm": spacing_mm,
        "spacing_state": spacing,
        "state": state,
        "cracks": cracks,
        "warnings": warnings,
    }
    return PhotoResult.model_validate(dict(result) | measured)


def checked_by_corners(result: PhotoResult, corners: Sequence[Point]) -> PhotoResult:
    """Remove a photo's condition states, with a warning, if its corners contradict its scale."""
    implied = 1000 * math.sqrt(area(corners) / (result.width * result.height))
    if not result.mm_per_px or 1 / _MAX_SCALE_RATIO < implied / result.mm_per_px < _MAX_SCALE_RATIO:
        return result
    advice = (
        f"its corners make a pixel {implied:.3g} mm, and its scale is {result.mm_per_px:.3g}, so "
        "it is left ungraded. Correct the corners or mm_per_px."
    )
    warning = PhotoWarning(cause="Two scales", advice=advice, hides_defects=True)
    changes = {
        "state": None,
        "spacing_state": None,
        "cracks": [crack.model_copy(update={"state": None}) for crack in result.cracks],
        "warnings": list(dict.fromkeys([*result.warnings, warning])),
    }
    return result.model_copy(update=changes)


def _spacing_state(spacing_mm: float | None, area_m2: float, limits: Settings) -> State | None:
    """Grade a spacing. Only a photo wider than the limit can show that cracks lie further apart."""
    if spacing_mm is None:
        return 1 if math.sqrt(area_m2) > limits.fair_spacing else None
    if spacing_mm < 1000 * limits.poor_spacing:
        return 3
    return 2 if spacing_mm <= 1000 * limits.fair_spacing else 1
