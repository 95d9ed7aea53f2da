"""Condition states by crack width and spacing, given only where the photo can show them."""

import math
from collections.abc import Sequence

import numpy as np

from edgedeck.scan.cracks.result import Crack, PhotoResult, State
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Point, Settings, area
from edgedeck.tasks.segmentation.quality import PhotoWarning

PIXELS_ACROSS = 3.0
"""A crack of fewer pixels across is below the photo's resolution."""

_CAUSES = ("Ungraded cracks", "Too coarse", "Too small")
_SMALLEST_SIDE = 32
_SCALE_SLACK = 1.5
_PATTERN = 1.5  # Cracks that are this many times as long as their extent lie side by side.


def width_state(width_mm: float, limits: Settings) -> State:
    """Grades a width, after defect 1130 of AASHTO element 12."""
    if width_mm > 1000 * limits.poor_width:
        return 3
    return 2 if width_mm >= 1000 * limits.fair_width else 1


def graded(
    result: PhotoResult, cracks: list[Crack], size: PixelSize, limits: Settings
) -> PhotoResult:
    """The result with its cracks, their totals and its states."""
    area_m2 = result.surveyed_pixels * (size.mm / 1000) ** 2
    length_mm = sum(crack.length_mm for crack in cracks)
    spacing = _spacing_state([c for c in cracks if c.review != "sealed"], area_m2, size, limits)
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
        "spacing_state": spacing,
        "state": state,
        "cracks": cracks,
        "warnings": warnings,
    }
    return PhotoResult.model_validate(dict(result) | measured)


def checked_by_corners(result: PhotoResult, corners: Sequence[Point]) -> PhotoResult:
    """The result without its states, if its corners contradict its scale."""
    implied = 1000 * math.sqrt(area(corners) / (result.width * result.height))
    if not result.mm_per_px or 1 / _SCALE_SLACK < implied / result.mm_per_px < _SCALE_SLACK:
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


def _spacing_state(
    cracks: Sequence[Crack], area_m2: float, size: PixelSize, limits: Settings
) -> State | None:
    """Grades area over length, which is the spacing of parallel cracks that fill the photo."""
    length_m, side_m = sum(crack.length_mm for crack in cracks) / 1000, math.sqrt(area_m2)
    if area_m2 > limits.fair_spacing * length_m:
        return 1 if side_m > limits.fair_spacing else None
    # For one crack, whole or in pieces, that ratio is only the size of the photo.
    corners = np.array([point for crack in cracks for path in crack.paths for point in path])
    extent_m = float(size.lengths(np.ptp(corners, axis=0))) / 1000
    if length_m < _PATTERN * max(extent_m, side_m):
        return None
    return 3 if area_m2 < limits.poor_spacing * length_m else 2
