"""Tells a thermal camera's JPEG from a photo, and reads FLIR's."""

import warnings
from dataclasses import dataclass
from pathlib import Path

from PIL import ExifTags
from PIL.JpegImagePlugin import JpegImageFile

from edgedeck.core.errors import EdgedeckError, decoding
from edgedeck.sensors.photo import turn_upright
from edgedeck.sensors.thermal.flir import damaged, read_flir
from edgedeck.sensors.thermal.image import RawImage, false_colour, is_ir_camera

_FLIR = b"FLIR\0"
_DRONES = ("dji", "autel")
_DRONE_SENSORS = {(640, 512), (1280, 1024), (336, 256), (320, 256)}
# Above this, a thermal maker's JPEG with no raw plane is from its camera for visible light.
_LARGEST_PICTURE = 2_000_000


@dataclass(frozen=True)
class _Head:
    """All that comes before the picture."""

    size: tuple[int, int]
    camera: str
    orientation: object
    xmp: bytes
    flir: list[bytes]
    app3_bytes: int

    @property
    def is_dji_radiometric(self) -> bool:
        # DJI keeps two bytes a pixel in APP3, from a sensor of at least 160 x 120.
        return "dji" in self.camera.lower() and self.app3_bytes >= 2 * 160 * 120


def is_thermal_jpeg(path: Path) -> bool:
    head = _head(path)
    if head.flir or head.is_dji_radiometric:
        return True
    if head.camera.lower().startswith(_DRONES) and head.size in _DRONE_SENSORS:
        return True
    says_so = is_ir_camera(head.camera, head.xmp)
    return says_so and head.size[0] * head.size[1] <= _LARGEST_PICTURE


def read_thermal_jpeg(path: Path) -> RawImage:
    head = _head(path)
    if not head.flir and head.is_dji_radiometric:
        raise EdgedeckError(
            f"{path}: a DJI R-JPEG, whose temperatures only DJI's SDK can read. "
            "Export a TIFF of temperatures with DJI's thermal tools, and give that."
        )
    if not head.flir:
        raise false_colour(path)
    celsius, notes = read_flir(path, _joined(path, head.flir))
    # The orientation is the picture's. A plane that lies across the picture is already turned.
    height, width = celsius.shape
    if (width > height) == (head.size[0] > head.size[1]):
        celsius = turn_upright(celsius, head.orientation)
    return RawImage(celsius, "FLIR JPEG", unit="c", warnings=notes)


def _joined(path: Path, segments: list[bytes]) -> bytes:
    """Joins segments of up to 64 KB. Bytes 6 and 7 of each are its number and the last one's."""
    pieces: dict[int, bytes] = {}
    for segment in segments:
        pieces[segment[6]] = pieces.get(segment[6], b"") + segment[8:]
    if sorted(pieces) != list(range(max(segments[0][7] + 1, len(pieces)))):
        raise damaged(path, "some of its segments are missing")
    return b"".join(pieces[number] for number in sorted(pieces))


def _head(path: Path) -> _Head:
    with decoding(path), warnings.catch_warnings(action="ignore"), JpegImageFile(path) as image:
        segments, tags = image.applist, _tags(image)
        names = (str(tags.get(tag, "")) for tag in (ExifTags.Base.Make, ExifTags.Base.Model))
        return _Head(
            size=image.size,
            camera=" ".join(names),
            orientation=tags.get(ExifTags.Base.Orientation),
            xmp=b"".join(body for name, body in segments if name == "APP1" and b"xmpmeta" in body),
            flir=[body for _, body in segments if body.startswith(_FLIR) and len(body) > 8],
            app3_bytes=sum(len(body) for name, body in segments if name == "APP3"),
        )


def _tags(image: JpegImageFile) -> dict[int, object]:
    try:
        return dict(image.getexif())
    except Exception:  # Odd EXIF is no reason to lose the temperatures, or to take it for a photo.
        return {}
