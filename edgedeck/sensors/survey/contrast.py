"""Project thermal images onto the plan, as temperature contrast with the surrounding deck."""

import math
import warnings
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import PATCH_SIDE
from edgedeck.sensors.survey.outlines import Point, area, mirror_warnings
from edgedeck.sensors.survey.plan import Layer, Plan, picture_to_deck
from edgedeck.sensors.survey.record import Settings, ThermalImage
from edgedeck.sensors.thermal.reader import read_thermal

_SURROUNDINGS_M, _COARSE_M = 5.0, 0.33
_DECK_C = (-45, 75)
_SPREAD_K = 20  # Sunlit and shaded parts of one deck differ by less than this.


class ThermalPlan:
    """The average thermal contrast of several images on a plan.

    Each image's own background is subtracted first, because the deck warms between images.
    """

    def __init__(self, plan: Plan, settings: Settings) -> None:
        self._plan, self._settings = plan, settings
        self._total, self._count = np.zeros((2, *plan.shape), np.float32)
        self.seen, self.trusted = np.zeros((2, *plan.shape), np.bool_)
        """`seen` marks cells in any image; `trusted`, those in an image fit to grade them sound."""

    def add(self, image: ThermalImage) -> list[str]:
        """Add an image to the average, and return its warnings.

        An image whose temperatures are implausible for a deck only marks its cells as seen.

        Raises:
            EdgedeckError: If the image can't be read, or lies entirely off the deck.
        """
        thermal = read_thermal(image.file, image.unit, image.scale, image.offset, image.camera)
        window, celsius = _warp_onto_plan(thermal.celsius, image.corners, self._plan)
        celsius[~self._plan.inside[window]] = np.nan
        if not (valid := np.isfinite(celsius)).any():
            raise EdgedeckError(f"{image.file}: no part of it lies on the deck. Check its corners.")
        self.seen[window] |= valid
        if not_a_deck := _scene_warnings(celsius[valid]):
            return thermal.warnings + not_a_deck
        self._total[window] += np.where(valid, celsius - _background(celsius, self._plan.cell), 0)
        self._count[window] += valid
        mirrored = mirror_warnings(image.corners)
        weather = _weather_warnings(celsius[valid], self._settings)
        if not (thermal.doubtful or mirrored or (weather and not self._settings.weather_was_fit)):
            self.trusted[window] |= valid
        return thermal.warnings + mirrored + weather

    def contrast(self) -> Layer | None:
        """Return each cell's contrast in kelvin, or None if no image contributed.

        The contrast is positive where the deck is warmer than its surroundings, and NaN where there
        is no data.
        """
        if not self._count.any():
            return None
        return np.asarray(self._total / np.where(self._count, self._count, np.float32("nan")))


def patches(
    contrast: Layer, plan: Plan, places: NDArray[Any], side_m: float
) -> NDArray[np.float32]:
    """Cut square patches from a contrast map.

    Args:
        contrast: The contrast in kelvin, with the plan's shape.
        plan: The grid of the map.
        places: The patch centres (N, 2), as station and offset in metres.
        side_m: The side of a patch on the deck.

    Returns:
        The patches (N, PATCH_SIDE, PATCH_SIDE), with 0 where there is no data. A patch whose centre
        has no data is all zeros, which marks it as missing.
    """
    squares = np.zeros((len(places), PATCH_SIDE, PATCH_SIDE), np.float32)
    step = side_m / PATCH_SIDE / plan.cell
    corners = plan.cells(places) - step * (PATCH_SIDE - 1) / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    for index in np.flatnonzero(plan.at(np.isfinite(contrast), places)):
        to_plan = np.column_stack([step * np.eye(2), corners[index]])
        cv2.warpAffine(
            contrast, to_plan, squares.shape[1:], squares[index], flags, cv2.BORDER_REFLECT
        )
    return np.nan_to_num(squares, copy=False)


def _scene_warnings(celsius: NDArray[Any]) -> list[str]:
    low, middle, high = np.percentile(celsius, (0.5, 50, 99.5))
    if max(_DECK_C[0], middle - _SPREAD_K) <= low and high <= min(_DECK_C[1], middle + _SPREAD_K):
        return []
    return [
        f"It runs from {celsius.min():.0f} to {celsius.max():.0f} C, temperatures that no deck "
        "has, so it is left ungraded. Check the file and its unit, or put [[exclude]] around any "
        "vehicle or sky in it."
    ]


def _weather_warnings(celsius: NDArray[Any], settings: Settings) -> list[str]:
    low, middle, high = np.percentile(celsius, (0.1, 50, 99.9))
    signs = [f"It is below freezing, at {middle:.1f} C"] if middle < 0 else []
    if high - low < settings.contrast_c:
        signs.append(
            f"Its whole range is {high - low:.2f} C, under the suspect contrast of "
            f"{settings.contrast_c:g}"
        )
    outcome = (
        "It is graded all the same, as the survey states that the weather was fit."
        if settings.weather_was_fit
        else "It isn't graded good unless [settings] has weather_was_fit = true."
    )
    meaning = "A sound deck looks the same as one in unfit weather."
    return [" ".join([*(f"{sign}." for sign in signs), meaning, outcome])] if signs else []


def _warp_onto_plan(
    celsius: Layer, corners: Sequence[Point], plan: Plan
) -> tuple[tuple[slice, slice], Layer]:
    """Warp an image onto the plan. Return the window that it spans, and the temperatures there."""
    cells = plan.cells(corners)
    size = np.array(plan.shape[::-1])
    left, top = np.floor(cells.min(axis=0)).clip(0, size - 1).astype(int)
    right, bottom = (np.ceil(cells.max(axis=0)) + 1).clip([left + 1, top + 1], size).astype(int)
    if (finer := plan.cell / math.sqrt(area(corners) / celsius.size)) > 1.5:
        celsius = _downsample(celsius, [max(round(side / finer), 1) for side in celsius.shape])
    origin = plan.places([left, top])
    to_window = np.array([[1, 0, -origin[0]], [0, 1, -origin[1]], [0, 0, plan.cell]])
    warp = to_window @ picture_to_deck(corners, *celsius.shape)
    extent = (right - left, bottom - top)
    warped = cv2.warpPerspective(celsius, warp, extent, borderMode=cv2.BORDER_REPLICATE)
    window = Plan(plan.deck, (), tuple(origin - plan.cell / 2), plan.cell, warped.shape)
    warped[~window.covered([corners])] = np.nan
    return np.s_[top:bottom, left:right], np.asarray(warped, np.float32)


def _background(celsius: Layer, cell: float) -> Layer:
    """Compute the local median over a square several times wider than a typical defect."""
    step = max(_COARSE_M, cell)
    coarse = _downsample(celsius, [math.ceil(side * cell / step) for side in celsius.shape])
    reach = max(round(_SURROUNDINGS_M / step / 2), 1)
    around = sliding_window_view(np.pad(coarse, reach, constant_values=np.nan), [2 * reach + 1] * 2)
    # An all-NaN window warns, but no cell there needs a background.
    with warnings.catch_warnings(action="ignore"):
        medians = np.array([np.nanmedian(row, axis=(1, 2)) for row in around])
    medians = np.nan_to_num(medians, nan=float(np.nanmedian(celsius)))
    return np.asarray(cv2.resize(medians, celsius.shape[::-1]), np.float32)


def _downsample(values: Layer, shape: Sequence[int]) -> Layer:
    """Downsample by averaging the finite values, with NaN where half or more are missing."""
    total, coverage = (
        cv2.resize(layer, shape[::-1], interpolation=cv2.INTER_AREA)
        for layer in (np.nan_to_num(values), np.isfinite(values).astype(np.float32))
    )
    return np.asarray(total / np.where(coverage > 0.5, coverage, np.float32("nan")), np.float32)
