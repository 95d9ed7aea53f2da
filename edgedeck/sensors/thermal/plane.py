"""A thermal image as its file holds it, and what the readers of the formats share."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError

Unit = Literal["c", "k", "f"]

MAX_PIXELS = 100_000_000
ZERO_CELSIUS = 273.15

_MAKERS = (
    "flir", "fluke", "testo", "seek", "infiray", "iray", "hikmicro", "guide", "infratec", "optris",
    "workswell", "topdon", "thermal", "teax", "jenoptik", "infrared",
)  # fmt: skip
_XMP_MARKS = (b">LWIR<", b'"LWIR"', b"InfraredCamera", b"TlinearGain")


@dataclass(frozen=True)
class Plane:
    values: NDArray[np.float32]  # Upright, (H, W), with NaN for no data.
    format: str
    unit: Unit | None = None  # Where the file states it.
    scale: tuple[float, float] | None = None  # The scale and offset that the file states.
    counts: bool = False  # Whether the values mean nothing without a scale.
    doubt: str | None = None  # Why the unit mustn't be inferred.
    warnings: list[str] = field(default_factory=list)


def false_colour(path: Path) -> EdgedeckError:
    return EdgedeckError(
        f"{path}: a false-colour picture or a photo holds no temperatures. Give the camera's own "
        "radiometric JPEG, or export the temperatures as TIFF or CSV from its software."
    )


def is_thermal_maker(make_and_model: str) -> bool:
    return any(word.startswith(_MAKERS) for word in make_and_model.lower().split())


def is_thermal_xmp(xmp: bytes) -> bool:
    return any(mark in xmp for mark in _XMP_MARKS)


def upright(values: NDArray[Any], orientation: object) -> NDArray[Any]:
    """Turned as a viewer turns a picture with that EXIF or TIFF orientation."""
    if orientation in (5, 6, 7, 8):
        values = values.T
    if orientation in (2, 3, 6, 7):
        values = values[:, ::-1]
    if orientation in (3, 4, 7, 8):
        values = values[::-1]
    return np.ascontiguousarray(values)
