"""Distinguish thermal JPEGs from photos, and read FLIR's radiometric JPEGs."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags
from PIL.JpegImagePlugin import JpegImageFile

from edgedeck.core.errors import EdgedeckError, decoding
from edgedeck.sensors.photo import turn_upright
from edgedeck.sensors.thermal.flir import damaged, read_flir
from edgedeck.sensors.thermal.image import RawImage, false_colour, is_ir_camera
from edgedeck.sensors.thermal.orientation import quarter_turns

_FLIR = b"FLIR\0"
_DRONES = ("dji", "autel")
_DRONE_SENSORS = {(640, 512), (1280, 1024), (336, 256), (320, 256)}
# A JPEG from a thermal camera maker that has more pixels than this and no raw data comes from the
# visible-light camera.
_LARGEST_PICTURE = 2_000_000


@dataclass(frozen=True)
class _Metadata:
    """The metadata that precedes a JPEG's image data."""

    size: tuple[int, int]
    camera: str
    orientation: object
    xmp: bytes
    flir: list[bytes]
    raw_bytes: int

    @property
    def is_dji_radiometric(self) -> bool:
        # DJI keeps two bytes a pixel in APP3 or APP4, from a sensor of at least 160 x 120.
        return "dji" in self.camera.lower() and self.raw_bytes >= 2 * 160 * 120


def is_thermal_jpeg(path: Path) -> bool:
    metadata = _read_metadata(path)
    if metadata.flir or metadata.is_dji_radiometric:
        return True
    if metadata.camera.lower().startswith(_DRONES) and metadata.size in _DRONE_SENSORS:
        return True
    from_ir_camera = is_ir_camera(metadata.camera, metadata.xmp)
    return from_ir_camera and metadata.size[0] * metadata.size[1] <= _LARGEST_PICTURE


def read_thermal_jpeg(path: Path, settings: Mapping[str, float]) -> RawImage:
    """Read a FLIR JPEG as upright Celsius. `settings` overrides fields of `flir.Camera`."""
    metadata = _read_metadata(path)
    if not metadata.flir and metadata.is_dji_radiometric:
        raise EdgedeckError(
            f"{path}: a DJI R-JPEG, whose temperatures only DJI's SDK can read. "
            "Export a TIFF of temperatures with DJI's thermal tools, and give that."
        )
    if not metadata.flir:
        raise false_colour(path)
    celsius, odd = read_flir(path, _joined(path, metadata.flir), settings)
    with decoding(path), JpegImageFile(path) as image:
        turns = quarter_turns(celsius, np.asarray(image.convert("RGB")))
    # The EXIF orientation applies to the visible picture. If it swaps that picture's axes and the
    # raw image's axes are swapped already, the raw image is upright as it is.
    height, width = celsius.shape
    transposed = (width - height) * (metadata.size[0] - metadata.size[1]) < 0
    if turns is not None or not transposed:
        celsius = turn_upright(np.rot90(celsius, turns or 0), metadata.orientation)
    elif metadata.orientation not in (5, 6, 7, 8):
        raise EdgedeckError(
            f"{path}: its picture was turned, as in a photo viewer, and its temperatures weren't. "
            "The direction of the turn can't be determined. Give the camera's original file."
        )
    notes = ["Its temperatures are turned to match its picture."] if turns else []
    return RawImage(celsius, "FLIR JPEG", unit="c", warnings=odd + notes, doubtful=bool(odd))


def _joined(path: Path, segments: list[bytes]) -> bytes:
    """Join the FLIR segments, of up to 64 KB each, into one record.

    Byte 6 of a segment is its index, and byte 7 is the index of the last segment.
    """
    pieces: dict[int, bytes] = {}
    for segment in segments:
        pieces[segment[6]] = pieces.get(segment[6], b"") + segment[8:]
    if sorted(pieces) != list(range(max(segments[0][7] + 1, len(pieces)))):
        raise damaged(path, "some of its segments are missing")
    return b"".join(pieces[number] for number in sorted(pieces))


def _read_metadata(path: Path) -> _Metadata:
    with decoding(path), warnings.catch_warnings(action="ignore"), JpegImageFile(path) as image:
        segments, tags = image.applist, _tags(image)
        names = (str(tags.get(tag, "")) for tag in (ExifTags.Base.Make, ExifTags.Base.Model))
        return _Metadata(
            size=image.size,
            camera=" ".join(names),
            orientation=tags.get(ExifTags.Base.Orientation),
            xmp=b"".join(body for name, body in segments if name == "APP1" and b"xmpmeta" in body),
            flir=[body for _, body in segments if body.startswith(_FLIR) and len(body) > 8],
            raw_bytes=sum(len(body) for name, body in segments if name in ("APP3", "APP4")),
        )


def _tags(image: JpegImageFile) -> dict[int, object]:
    try:
        return dict(image.getexif())
    except Exception:  # Bad EXIF must not lose the temperatures, or make the file pass for a photo.
        return {}
