"""Reads a thermal image of any format that we know, as degrees Celsius."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.thermal.grid import is_thermal_csv, read_thermal_csv
from edgedeck.sensors.thermal.jpeg import is_thermal_jpeg, read_thermal_jpeg
from edgedeck.sensors.thermal.plane import Unit, false_colour
from edgedeck.sensors.thermal.tiff import is_thermal_tiff, read_thermal_tiff
from edgedeck.sensors.thermal.units import blank_impossible, check_settings, to_celsius

__all__ = ["Thermal", "Unit", "is_thermal", "read_thermal"]

_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_PICTURE_STARTS = (b"\x89PNG", b"BM", b"RIFF", b"GIF8")
_SNIFFERS = {"jpeg": is_thermal_jpeg, "tiff": is_thermal_tiff, "csv": is_thermal_csv}


@dataclass(frozen=True)
class Thermal:
    celsius: NDArray[np.float32]  # Upright, (H, W), with NaN for no data.
    format: str
    unit: Unit  # What the file's values were read as.
    warnings: list[str]


def is_thermal(path: Path) -> bool:
    """Whether a thermal camera made it, even if `read_thermal` will refuse it. Never raises."""
    try:
        if path.name.startswith(".") or not path.is_file():
            return False
        with np.errstate(all="ignore"):
            return (kind := _container(path)) in _SNIFFERS and _SNIFFERS[kind](path)
    except Exception:  # The reader that it goes to instead will say what is wrong with it.
        return False


def read_thermal(
    path: Path, unit: Unit | None = None, scale: float | None = None, offset: float = 0
) -> Thermal:
    """Each value x `scale` + `offset` is in `unit`. A FLIR JPEG carries its own calibration."""
    check_settings(path, unit, scale, offset)
    try:
        if not path.is_file():
            raise EdgedeckError(f"{path}: no such file.")
        with np.errstate(all="ignore"):
            return _read(path, unit, scale, offset)
    except OSError as error:
        raise EdgedeckError(f"{path}: {error.strerror}.") from error


def _read(path: Path, unit: Unit | None, scale: float | None, offset: float) -> Thermal:
    kind = _container(path)
    if kind == "picture":
        raise false_colour(path)
    if kind == "jpeg":
        plane = read_thermal_jpeg(path)
        blank_impossible(plane.values, plane.warnings)
        if np.isnan(plane.values).all():
            raise EdgedeckError(f"{path}: its calibration gives no temperatures. Copy it again.")
        return Thermal(plane.values, plane.format, "c", plane.warnings)
    plane = read_thermal_tiff(path) if kind == "tiff" else read_thermal_csv(path)
    unit, warnings = to_celsius(path, plane, unit, scale, offset)
    return Thermal(plane.values, plane.format, unit, warnings)


def _container(path: Path) -> Literal["jpeg", "tiff", "csv", "picture"]:
    with path.open("rb") as file:
        start = file.read(4)
    if not start:
        raise EdgedeckError(f"{path}: the file is empty. Copy it again.")
    if start.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if start in _TIFF_STARTS:
        return "tiff"
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return "csv"
    if start.startswith(_PICTURE_STARTS):
        return "picture"
    raise EdgedeckError(
        f"{path}: damaged, or not a radiometric FLIR JPEG, a TIFF or a CSV. "
        "Export the temperatures as TIFF or CSV from the camera's software."
    )
