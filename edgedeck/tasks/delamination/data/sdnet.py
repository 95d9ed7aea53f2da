"""Reads the radar lines and thermal images of the SDNET2021 dataset (Ichi and Dorafshan).

A thermal.toml file registers the image to the radar's coordinates. This reader is based on
descriptions of the dataset and hasn't been tested on the published files.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field
from python_calamine import CalamineError, CalamineWorkbook

from edgedeck.core.errors import EdgedeckError, schema_errors
from edgedeck.core.files import read_toml
from edgedeck.core.units import UNIT_WORDS
from edgedeck.sensors.labels.deck import NOT_SOUNDED, PATCH_M, PATCH_SIDE
from edgedeck.sensors.photo import read_photo
from edgedeck.sensors.table import as_label
from edgedeck.tasks.delamination.data.line import Line, one_per_trace
from edgedeck.tasks.delamination.traces import check_traces

SETTINGS = "thermal.toml"

_LARGEST_M2 = 100_000
_GREY_TOLERANCE = 8  # A grey image's channels may differ by this much, as after JPEG compression.

_WINDOW_NS = 12.0  # The published window, used if a sheet has sample numbers instead of times.
_CLASSES = (1, 2, 3)
_LIMIT_MB = 200


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    format_version: Literal[1] = 1
    picture: str
    unit: Literal["m", "ft", "in"]
    corners: Annotated[list[tuple[float, float]], Field(min_length=4, max_length=4)]
    """The radar's X and Y at the picture's top left, top right, bottom right and bottom left."""


@dataclass(frozen=True)
class ThermalPlan:
    """A thermal image, warped onto the radar's X and Y axes at the resolution of a patch."""

    grey: NDArray[np.uint8]
    outline: NDArray[np.float32]
    origin: NDArray[np.float64]
    pixels_per_unit: float

    def patches(self, places: NDArray[Any]) -> NDArray[np.uint8]:
        """Cut patches (N, side, side) around X and Y coordinates (N, 2).

        A patch whose centre is outside the image is all zeros, which marks it as missing.
        """
        patches = np.zeros((len(places), PATCH_SIDE, PATCH_SIDE), np.uint8)
        centres = (places - self.origin) * self.pixels_per_unit - 0.5
        for patch, centre in zip(patches, centres.tolist(), strict=True):
            if cv2.pointPolygonTest(self.outline, centre, measureDist=False) >= 0:
                patch[:] = cv2.getRectSubPix(self.grey, (PATCH_SIDE, PATCH_SIDE), centre)
        return patches


def read_plan(path: Path) -> ThermalPlan:
    fields = {key.lower(): value for key, value in read_toml(path).items()}
    with schema_errors(f"{path}: can't be used."):
        settings = _Settings.model_validate(fields | {"unit": str(fields.get("unit")).lower()})
    grey = _read_grey(path.parent / settings.picture.replace("\\", "/"))

    scale = UNIT_WORDS[settings.unit] * PATCH_SIDE / PATCH_M
    origin = np.min(settings.corners, axis=0)
    corners = ((settings.corners - origin) * scale).astype(np.float32)
    area_m2 = np.prod(corners.max(axis=0) * PATCH_M / PATCH_SIDE)
    if not (cv2.isContourConvex(corners) and 1 <= area_m2 <= _LARGEST_M2):
        raise EdgedeckError(
            f"{path}: the corners must be the picture's top left, top right, bottom right and "
            f"bottom left, and span 1 to {_LARGEST_M2:,} m2. Check their order and the unit."
        )
    # Downsample by area averaging first, because a warp alone would skip pixels.
    size = np.maximum(np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).round(), 1).astype(int)
    shrunk = cv2.resize(grey, size.tolist(), interpolation=cv2.INTER_AREA)
    source = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * size.astype(np.float32)
    warp = cv2.getPerspectiveTransform(source - 0.5, corners - 0.5)
    extent = np.ceil(corners.max(axis=0)).astype(int).tolist()
    plan = cv2.warpPerspective(shrunk, warp, extent, borderMode=cv2.BORDER_REFLECT)
    return ThermalPlan(np.asarray(plan, np.uint8), corners - 0.5, origin, scale)


def _read_grey(picture: Path) -> NDArray[np.uint8]:
    rgb = read_photo(picture)
    if "annota" in picture.name.casefold() or np.ptp(rgb, axis=2).max() > _GREY_TOLERANCE:
        raise EdgedeckError(
            f"{picture}: is annotated or in colour, and would give the labels away. "
            "Set picture to the grey image instead, <deck>_Original.png."
        )
    return np.ascontiguousarray(rgb[..., 1])


def read_sheet(path: Path, thermal: ThermalPlan | None) -> Line:
    """Read a radar line from a workbook.

    Each column is one trace: three rows give its X, Y and class, and its samples follow below.
    """
    titles, cells = _cells(path)
    samples = _sample_rows(path, cells)
    times, traces = cells[samples, 0], cells[samples, 1:]
    columns = 1 + np.flatnonzero(np.isfinite(traces).any(axis=0))
    traces = cells[samples, columns].T
    window = float(np.ptp(times) * len(times) / (len(times) - 1))
    window = _WINDOW_NS if (np.diff(times) == 1).all() else window
    check_traces(traces, window, f"{path}: the block of samples")

    x, y, classes = _header_rows(path, titles[: samples.start], cells[: samples.start, columns])
    x, y = (one_per_trace(v, len(traces), f"{path}: {name}") for name, v in (("X", x), ("Y", y)))
    places = np.column_stack([x, y])
    sounded = np.isfinite(classes)
    if len(unknown := np.setdiff1d(classes[sounded], _CLASSES)):
        raise EdgedeckError(
            f"{path}: the class row holds {unknown[0]:g}. The classes are 1 sound, "
            "2 above the top mat and 3 below it, and an empty cell is not sounded."
        )
    labels = np.where(sounded, classes - 1, NOT_SOUNDED).astype(np.uint8)
    patches = (lambda span: thermal.patches(places[span])) if thermal else None
    station = places[:, np.ptp(places, axis=0).argmax()]
    return Line(traces.__getitem__, window, labels, patches, station)


def _cells(path: Path) -> tuple[list[str], NDArray[np.float64]]:
    """Return the first cell of each non-empty row as text, and all the cells as numbers.

    Empty cells become NaN, and text becomes infinity.
    """
    if path.stat().st_size > _LIMIT_MB * 2**20:
        raise EdgedeckError(f"{path}: larger than the limit of {_LIMIT_MB} MB for a workbook.")
    try:
        with path.open("rb") as file:
            rows = CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()
    except CalamineError as error:
        raise EdgedeckError(f"{path}: not a whole .xlsx file. Copy it again.") from error
    rows = [row for row in rows if any(cell != "" for cell in row)]
    cells = np.array([[_number(cell) for cell in row] for row in rows], np.float64, ndmin=2)
    return [as_label(str(row[0])) for row in rows], cells


def _number(cell: Any) -> float:
    try:
        return float(cell)
    except (TypeError, ValueError):
        return np.inf if str(cell).strip() else np.nan


def _sample_rows(path: Path, cells: NDArray[np.float64]) -> slice:
    """Find the longest run of rows that start with a time, and check that the times rise evenly."""
    timed = [np.isfinite(row[:1]).any() for row in cells]
    groups = groupby(range(len(cells)), timed.__getitem__)
    rows = max((list(run) for is_timed, run in groups if is_timed), key=len, default=[])
    steps = np.diff(cells[rows, :1].ravel())
    if len(rows) < 2 or not 0 < steps.max() <= 1.9 * steps.min():
        raise EdgedeckError(
            f"{path}: found no block of samples. Its rows must have evenly rising times in the "
            "first column, and a trace in each column after that."
        )
    return slice(rows[0], rows[-1] + 1)


def _header_rows(
    path: Path, titles: Sequence[str], cells: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Return the X, Y and class rows, which are three consecutive numeric rows.

    The class row is the one titled "class" or "label". Without such a title it is the last numeric
    row, which must hold only class numbers.
    """
    rows = np.flatnonzero(np.isfinite(cells).any(axis=1)).tolist()
    titled = [row for row in rows if "class" in titles[row] or "label" in titles[row]]
    fitting = [row for row in rows if np.isin(cells[row][~np.isnan(cells[row])], _CLASSES).all()]
    # An extra row below the classes could be a second opinion or a marker, so it is ambiguous.
    class_rows = titled or fitting[-1:]
    if (
        len(class_rows) != 1
        or (end := rows.index(class_rows[0]) + 1) < 3
        or not (titled or end == len(rows))
    ):
        raise EdgedeckError(
            f"{path}: can't tell which rows above the samples are X, Y and class. They must come "
            "in that order. Write 'class' in the first cell of the class row, and of no other."
        )
    if np.isinf(cells[class_rows[0]]).any():
        raise EdgedeckError(f"{path}: the class row holds text. The classes are 1, 2 and 3.")
    return cells[rows[end - 3 : end]]
