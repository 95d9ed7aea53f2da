"""Converts a photo's results to and from the arrays that the scan's cache stores."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, InstanceOf

from edgedeck.core.arrays import chunks
from edgedeck.core.files import read_start
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.cracks.grading import checked_by_corners
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.folder import ScanFolder
from edgedeck.scan.inputs import Photo
from edgedeck.scan.resume import Arrays, digest
from edgedeck.sensors.mosaic import mask_file, open_mosaic
from edgedeck.sensors.survey.outlines import Point

_WINDOW, _STRIDE = 2048, 16
_PREVIEW = "preview "
CACHE_VERSION = 8
"""The format version of a cached result. It is in the cache key, so older ones are recomputed."""


class PhotoFootprint(BaseModel):
    """Describes the part of the deck that a photo covers."""

    corners: list[Point]
    surveyed: InstanceOf[np.ndarray] | None
    """For a mosaic with no-data pixels, a reduced mask that is zero at those pixels."""


PhotoOutcome = tuple[PhotoResult | ClassifiedPhoto, dict[str, bytes], PhotoFootprint | None]
"""A photo's result, its JPEG previews by kind, and its footprint if it has corners."""


def to_arrays(
    photo: Photo,
    result: PhotoResult | ClassifiedPhoto,
    previews: dict[str, bytes],
    corners: list[Point] | None,
    out: Path,
) -> Arrays:
    arrays: dict[str, NDArray[Any]] = {
        _PREVIEW + kind: np.frombuffer(jpeg, np.uint8) for kind, jpeg in previews.items()
    }
    arrays["ids"] = np.array([int(crack.id[1:]) for crack in getattr(result, "cracks", ())], int)
    arrays["written"] = np.array([[name, digest(out / name)] for name in result.files.values()])
    if corners and isinstance(result, PhotoResult):
        result = checked_by_corners(result, corners)
        if result.surveyed_pixels < result.width * result.height:
            arrays["surveyed"] = _surveyed_mask(photo.path)
    return arrays | {"result": np.frombuffer(json.dumps(result.model_dump()).encode(), np.uint8)}


def from_arrays(kept: Arrays, corners: list[Point] | None) -> PhotoOutcome:
    previews = {k.removeprefix(_PREVIEW): kept[k].tobytes() for k in kept if k.startswith(_PREVIEW)}
    fields = json.loads(kept["result"].tobytes())
    result = ClassifiedPhoto(**fields) if "classes" in fields else PhotoResult(**fields)
    footprint = PhotoFootprint(corners=corners, surveyed=kept.get("surveyed")) if corners else None
    return result, previews, footprint


def _surveyed_mask(path: Path) -> NDArray[np.uint8]:
    with open_mosaic(path) as mosaic:
        tops, lefts = (list(chunks(side, _WINDOW)) for side in mosaic.shape)
        parts = [
            [mosaic.read(rows, columns)[1][::_STRIDE, ::_STRIDE].copy() for columns in lefts]
            for rows in tops
        ]
    return np.block(parts).view(np.uint8)


def content_digests(path: Path) -> list[str]:
    """Return the digests of a photo and of any mask file beside it."""
    read_start(path)
    return [digest(file) for file in (path, mask_file(path)) if file.is_file()]


def outputs_are_intact(kept: Arrays, folder: ScanFolder) -> bool:
    files = ((folder.latest(name), checksum) for name, checksum in kept["written"])
    return all(file.is_file() and digest(file) == checksum for file, checksum in files)
