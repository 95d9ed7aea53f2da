"""Read a thermal image in any supported format as degrees Celsius."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_start
from edgedeck.sensors.thermal.grid import is_thermal_csv, read_thermal_csv
from edgedeck.sensors.thermal.image import NAMES, Unit, blank_impossible, false_colour, to_celsius
from edgedeck.sensors.thermal.jpeg import is_thermal_jpeg, read_thermal_jpeg
from edgedeck.sensors.thermal.tiff import is_thermal_tiff, read_thermal_tiff

_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_PICTURE_STARTS = (b"\x89PNG", b"BM", b"RIFF", b"GIF8")
_SNIFFERS = {"jpeg": is_thermal_jpeg, "tiff": is_thermal_tiff, "csv": is_thermal_csv}


@dataclass(frozen=True)
class Thermal:
    celsius: NDArray[np.float32]  # Upright, (H, W), with NaN for no data.
    format: str
    unit: Unit  # The unit that the file's values were read in.
    warnings: list[str]
    doubtful: bool = False  # Whether a warning means that its contrasts may be wrong.


def is_thermal(path: Path) -> bool:
    """Return whether the file seems to come from a thermal camera.

    This never raises, and can be True for a file that `read_thermal` will refuse.
    """
    try:
        with np.errstate(all="ignore"):
            return not path.name.startswith(".") and _SNIFFERS[_container(path)](path)
    except Exception:  # The reader that gets the file instead will report the problem.
        return False


@np.errstate(all="ignore")
def read_thermal(
    path: Path,
    unit: Unit | None = None,
    scale: float | None = None,
    offset: float = 0,
    camera: Mapping[str, float] | None = None,
) -> Thermal:
    """Read a radiometric FLIR JPEG, a TIFF or a CSV file as temperatures.

    Args:
        path: The image file.
        unit: The unit of a TIFF's or CSV's values after scaling. By default it is taken from the
            file, or else inferred.
        scale: The factor to multiply a TIFF's or CSV's values by. It overrides the file's own.
        offset: The amount to add after scaling.
        camera: Overrides for a FLIR JPEG's settings, by the field names of `flir.Camera`.

    Returns:
        The upright image in Celsius, with its warnings.

    Raises:
        EdgedeckError: If an argument is invalid, or the file is damaged, holds no temperatures or
            has an ambiguous unit.
    """
    if unit is not None and unit not in NAMES:
        raise EdgedeckError(f"{path}: the unit must be c, k or f, not {unit!r}.")
    if scale is not None and not 0 < scale < math.inf:
        raise EdgedeckError(f"{path}: the scale must be above 0, such as 0.04, not {scale}.")
    if not math.isfinite(offset):
        raise EdgedeckError(f"{path}: the offset must be a number, not {offset}.")
    kind = _container(path)
    if kind == "jpeg":
        raw = read_thermal_jpeg(path, camera or {})
        blank_impossible(raw)
        if np.isnan(raw.values).all():
            raise EdgedeckError(f"{path}: its calibration gives no temperatures. Copy it again.")
        return Thermal(raw.values, raw.format, "c", raw.warnings, raw.doubtful)
    if camera:
        raise EdgedeckError(
            f"{path}: holds temperatures and not raw counts, so the camera's settings can't be "
            "applied. Remove them from survey.toml."
        )
    raw = read_thermal_tiff(path) if kind == "tiff" else read_thermal_csv(path)
    unit = to_celsius(path, raw, unit, scale, offset)
    return Thermal(raw.values, raw.format, unit, raw.warnings)


def _container(path: Path) -> Literal["jpeg", "tiff", "csv"]:
    """Identify the file's format, or raise `EdgedeckError` if it can't hold temperatures."""
    start = read_start(path)[:4]
    if start.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if start in _TIFF_STARTS:
        return "tiff"
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return "csv"
    if start.startswith(_PICTURE_STARTS):
        raise false_colour(path)
    raise EdgedeckError(
        f"{path}: damaged, or not a radiometric FLIR JPEG, a TIFF or a CSV. "
        "Export the temperatures as TIFF or CSV from the camera's software."
    )
