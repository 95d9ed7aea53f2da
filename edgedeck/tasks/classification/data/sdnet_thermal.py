"""Places a bridge's thermal picture of SDNET2021 under its radar lines, by `thermal.toml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from edgedeck.core.errors import EdgedeckError, schema_error
from edgedeck.core.files import read_toml
from edgedeck.core.units import UNIT_WORDS
from edgedeck.sensors.labels.deck import PATCH_M, PATCH_SIDE
from edgedeck.sensors.photo import read_photo

SETTINGS = "thermal.toml"

_LARGEST_M2 = 100_000
_GREY = 8  # Channels may differ by this much, as they do after JPEG.


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    format_version: Literal[1] = 1
    picture: str
    unit: Literal["m", "ft", "in"]
    corners: Annotated[list[tuple[float, float]], Field(min_length=4, max_length=4)]
    """The radar's X and Y at the picture's top left, top right, bottom right and bottom left."""


@dataclass(frozen=True)
class ThermalPlan:
    """The picture, redrawn with a patch's pixels along the radar's X and Y."""

    grey: NDArray[np.uint8]
    outline: NDArray[np.float32]
    origin: NDArray[np.float64]
    pixels_a_unit: float

    def patches(self, places: NDArray[Any]) -> NDArray[np.uint8]:
        """(N, SIDE, SIDE) around each X and Y; flat, and so missing, outside the picture."""
        patches = np.zeros((len(places), PATCH_SIDE, PATCH_SIDE), np.uint8)
        centres = (places - self.origin) * self.pixels_a_unit - 0.5
        for patch, centre in zip(patches, centres.tolist(), strict=True):
            if cv2.pointPolygonTest(self.outline, centre, measureDist=False) >= 0:
                patch[:] = cv2.getRectSubPix(self.grey, (PATCH_SIDE, PATCH_SIDE), centre)
        return patches


def read_plan(path: Path) -> ThermalPlan:
    fields = {key.lower(): value for key, value in read_toml(path).items()}
    try:
        settings = _Settings.model_validate(fields | {"unit": str(fields.get("unit")).lower()})
    except ValidationError as error:
        raise schema_error(f"{path}: can't be used.", error) from error
    grey = _read_grey(path.parent / settings.picture.replace("\\", "/"))

    scale = UNIT_WORDS[settings.unit] * PATCH_SIDE / PATCH_M
    origin = np.min(settings.corners, axis=0)
    corners = ((settings.corners - origin) * scale).astype(np.float32)
    area_m2 = np.prod(corners.max(axis=0) * PATCH_M / PATCH_SIDE)
    if not (cv2.isContourConvex(corners) and 1 <= area_m2 <= _LARGEST_M2):
        raise EdgedeckError(
            f"{path}: the corners must go round the picture from its top left to its top right "
            f"and on, and span 1 to {_LARGEST_M2:,} m2. Check their order and the unit."
        )
    # Shrinking by area first, as a warp alone would skip pixels.
    size = np.maximum(np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).round(), 1).astype(int)
    shrunk = cv2.resize(grey, size.tolist(), interpolation=cv2.INTER_AREA)
    source = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * size.astype(np.float32)
    warp = cv2.getPerspectiveTransform(source - 0.5, corners - 0.5)
    extent = np.ceil(corners.max(axis=0)).astype(int).tolist()
    plan = cv2.warpPerspective(shrunk, warp, extent, borderMode=cv2.BORDER_REFLECT)
    return ThermalPlan(np.asarray(plan, np.uint8), corners - 0.5, origin, scale)


def _read_grey(picture: Path) -> NDArray[np.uint8]:
    rgb = read_photo(picture)
    if "annota" in picture.name.casefold() or np.ptp(rgb, axis=2).max() > _GREY:
        raise EdgedeckError(
            f"{picture}: is annotated or in colour, and would give the labels away. "
            "Name the grey picture, <deck>_Original.png."
        )
    return np.ascontiguousarray(rgb[..., 1])
