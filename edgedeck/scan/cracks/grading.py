"""Condition states by crack width and spacing, given only where the photo can show them."""

import math
from collections.abc import Sequence

import numpy as np

from edgedeck.report.photo_result import Crack, CrackStates, PhotoResult, State
from edgedeck.report.photo_warnings import cause
from edgedeck.sensors.scales import PixelSize

_PATTERN = 1.5  # Cracks that are this many times as long as their extent lie side by side.
_HIDE_CRACKS = {"Too dark", "Over-exposed", "Blurred"}


def width_state(width_mm: float, states: CrackStates) -> State:
    if width_mm > states.poor_width_mm:
        return 3
    return 2 if width_mm >= states.fair_width_mm else 1


def graded(
    result: PhotoResult, cracks: list[Crack], size: PixelSize, states: CrackStates
) -> PhotoResult:
    """The result with its cracks, their totals and its states."""
    area_m2 = result.surveyed_pixels * (size.mm / 1000) ** 2
    length_mm = sum(crack.length_mm for crack in cracks)
    spacing = _spacing_state(cracks, area_m2, size, states)
    known = [state for state in (spacing, *(crack.state for crack in cracks)) if state]
    state: State | None = max(known, default=1)
    warnings = list(result.warnings)

    finest_mm = states.pixels_across * size.mm
    ungraded = sum(crack.below_resolution for crack in cracks)
    if ungraded and width_state(finest_mm, states) > max(known, default=1):
        state = None if state == 1 else state
        warnings.append(
            f"Ungraded cracks: widths under {finest_mm:.2g} mm can't be read at {size.mm:.3g} mm a "
            f"pixel, so {ungraded} of {len(cracks)} have no state, and may be worse than the rest. "
            "Take closer photos, or use a crack gauge."
        )
    elif state == 1 and size.mm > states.fair_width_mm:
        state = None
        warnings.append(
            f"Too coarse: at {size.mm:.3g} mm a pixel, cracks of {states.fair_width_mm:.2g} mm can "
            "go unseen, so the photo isn't graded good. Take closer photos."
        )
    if state == 1 and _HIDE_CRACKS & set(map(cause, warnings)):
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


def _spacing_state(
    cracks: Sequence[Crack], area_m2: float, size: PixelSize, states: CrackStates
) -> State | None:
    """By area over length, which is the distance between parallel cracks that fill the photo."""
    length_m, side_m = sum(crack.length_mm for crack in cracks) / 1000, math.sqrt(area_m2)
    if area_m2 > states.fair_spacing_m * length_m:
        return 1 if side_m > states.fair_spacing_m else None
    # For one crack, whole or in pieces, that ratio is only the size of the photo.
    corners = np.array([point for crack in cracks for path in crack.paths for point in path])
    extent_m = float(size.lengths(np.ptp(corners, axis=0))) / 1000
    if length_m < _PATTERN * max(extent_m, side_m):
        return None
    return 3 if area_m2 < states.poor_spacing_m * length_m else 2
