"""Thermal images laid on the plan, as contrast with the deck around each place."""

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
from edgedeck.sensors.survey.plan import Layer, Plan, picture_to_deck
from edgedeck.sensors.survey.record import Point, ThermalImage, area
from edgedeck.sensors.thermal.reader import read_thermal

_SURROUNDINGS_M, _COARSE_M = 5.0, 0.33


class ThermalPlan:
    """Averages images on a plan, each less its own background: the deck warms between them."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._total, self._count = np.zeros((2, *plan.shape), np.float32)

    def add(self, image: ThermalImage) -> list[str]:
        """Adds an image, and returns its reader's warnings."""
        thermal = read_thermal(image.file, image.unit, image.scale, image.offset)
        window, celsius = _laid(thermal.celsius, image.corners, self._plan)
        celsius[~self._plan.inside[window]] = np.nan
        if not (known := np.isfinite(celsius)).any():
            raise EdgedeckError(f"{image.file}: no part of it lies on the deck. Check its corners.")
        self._total[window] += np.where(known, celsius - _background(celsius, self._plan.cell), 0)
        self._count[window] += known
        return thermal.warnings

    def contrast(self) -> Layer:
        """The contrast in kelvin, above zero where warmer."""
        return np.asarray(self._total / np.where(self._count, self._count, np.float32("nan")))


def patches(
    contrast: Layer, plan: Plan, places: NDArray[Any], side_m: float
) -> NDArray[np.float32]:
    """Cuts patches (N, side, side) around places; flat, and so missing, where no image is."""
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


def _laid(
    celsius: Layer, corners: Sequence[Point], plan: Plan
) -> tuple[tuple[slice, slice], Layer]:
    """The cells that the image's corners span, and its temperatures there."""
    cells = plan.cells(corners)
    size = np.array(plan.shape[::-1])
    left, top = np.floor(cells.min(axis=0)).clip(0, size - 1).astype(int)
    right, bottom = (np.ceil(cells.max(axis=0)) + 1).clip([left + 1, top + 1], size).astype(int)
    if (finer := plan.cell / math.sqrt(area(corners) / celsius.size)) > 1.5:
        celsius = _shrunk(celsius, [max(round(side / finer), 1) for side in celsius.shape])
    origin = plan.places([left, top])
    to_window = np.array([[1, 0, -origin[0]], [0, 1, -origin[1]], [0, 0, plan.cell]])
    warp, extent = (
        to_window @ picture_to_deck(corners, *celsius.shape),
        (right - left, bottom - top),
    )
    laid = cv2.warpPerspective(celsius, warp, extent, borderMode=cv2.BORDER_REPLICATE)
    window = Plan(plan.deck, (), tuple(origin - plan.cell / 2), plan.cell, laid.shape)
    laid[~window.covered([corners])] = np.nan
    return np.s_[top:bottom, left:right], np.asarray(laid, np.float32)


def _background(celsius: Layer, cell: float) -> Layer:
    """The median over a square several times wider than a usual defect."""
    step = max(_COARSE_M, cell)
    coarse = _shrunk(celsius, [math.ceil(side * cell / step) for side in celsius.shape])
    reach = max(round(_SURROUNDINGS_M / step / 2), 1)
    around = sliding_window_view(np.pad(coarse, reach, constant_values=np.nan), [2 * reach + 1] * 2)
    with warnings.catch_warnings(action="ignore"):  # Where all are NaN, nothing needs a background.
        medians = np.array([np.nanmedian(row, axis=(1, 2)) for row in around])
    medians = np.nan_to_num(medians, nan=float(np.nanmedian(celsius)))
    return np.asarray(cv2.resize(medians, celsius.shape[::-1]), np.float32)


def _shrunk(values: Layer, shape: Sequence[int]) -> Layer:
    """The mean of the known values; NaN where most are unknown."""
    total, known = (
        cv2.resize(each, shape[::-1], interpolation=cv2.INTER_AREA)
        for each in (np.nan_to_num(values), np.isfinite(values).astype(np.float32))
    )
    return np.asarray(total / np.where(known > 0.5, known, np.float32("nan")), np.float32)
