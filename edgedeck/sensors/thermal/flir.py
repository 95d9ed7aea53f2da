"""Compute temperatures from a FLIR record, which holds raw counts and calibration constants."""

import io
import struct
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from PIL import PngImagePlugin

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.thermal.image import ZERO_CELSIUS, false_colour

MAX_SIDE = 4096

_RAW_IMAGE, _CAMERA = 0x01, 0x20
_ENTRY_BYTES = 32
_RAW_HEADER_BYTES = 32
# For each setting: its name in messages, its key in survey.toml, the offset to subtract from it,
# and the lowest and highest values that are usual in a deck survey.
_USUAL = {
    "emissivity": ("emissivity", "emissivity", 0, 0.8, 1),
    "reflected": ("reflected temperature in C", "reflected_c", ZERO_CELSIUS, -70, 60),
    "air": ("air temperature in C", "air_c", ZERO_CELSIUS, -40, 60),
    "distance_m": ("distance in m", "distance", 0, 0, 200),
    "window_transmission": ("window transmission", "window_transmission", 0, 0.95, 1),
}


@dataclass(frozen=True)
class Camera:
    """The camera's calibration and the operator's scene settings. Temperatures are in kelvin."""

    emissivity: float
    distance_m: float
    reflected: float
    air: float
    window: float
    window_transmission: float
    humidity: float
    r1: float
    b: float
    f: float
    alpha1: float
    alpha2: float
    beta1: float
    beta2: float
    x: float
    o: int
    r2: float

    @classmethod
    def parse(cls, record: bytes) -> "Camera":
        order = _byte_order(record)
        return cls(
            *struct.unpack_from(f"{order}6f4xf", record, 0x20),
            *struct.unpack_from(f"{order}3f12x5f", record, 0x58),
            *struct.unpack_from(f"{order}if", record, 0x308),
        )

    def kelvin(self, counts: NDArray[np.uint16]) -> NDArray[np.float64]:
        """Convert raw counts to the surface temperature in kelvin.

        The radiation from the window, the air and the reflected surroundings is removed in that
        order, which leaves what the surface emitted.
        """
        signal = counts.astype(np.float64) + self.o
        for fraction, kelvin in (
            (self.window_transmission, self.window),
            (self._air_transmission(), self.air),
            (self.emissivity, self.reflected),
        ):
            if fraction != 1:  # With no window, its temperature may be unset.
                signal = (signal - (1 - fraction) * self._signal(kelvin)) / fraction
        signal[signal <= 0] = np.nan
        return np.asarray(self.b / np.log(self.r1 / (self.r2 * signal) + self.f))

    def _signal(self, kelvin: float) -> float:
        return float(self.r1 / (self.r2 * (np.exp(np.divide(self.b, kelvin)) - self.f)))

    def _air_transmission(self) -> float:
        """Compute the air's transmission from FLIR's water vapour model.

        The distance is treated as a single path, as in FLIR's own software.
        """
        humidity = self.humidity / 100 if self.humidity > 2 else self.humidity
        saturated = np.polyval([6.8455e-7, -2.7816e-4, 6.939e-2, 1.5587], self.air - ZERO_CELSIUS)
        water, path = np.sqrt(humidity * np.exp(saturated)), np.sqrt(self.distance_m)
        first = np.exp(-path * (self.alpha1 + self.beta1 * water))
        second = np.exp(-path * (self.alpha2 + self.beta2 * water))
        return float(self.x * first + (1 - self.x) * second)


def read_flir(
    path: Path, record: bytes, settings: Mapping[str, float]
) -> tuple[NDArray[np.float32], list[str]]:
    """Read the temperatures in a FLIR record.

    Args:
        path: The image's file, for error messages.
        record: The record, joined from the JPEG's segments.
        settings: Overrides for fields of `Camera`. They never cause a warning.

    Returns:
        The temperatures (H, W) in Celsius, in the sensor's orientation, and warnings about unusual
        camera settings.

    Raises:
        EdgedeckError: If the record is damaged, or has no raw image in a supported encoding.
    """
    try:
        parts = _parts(path, record)
        if _RAW_IMAGE not in parts:
            raise false_colour(path)
        camera = replace(Camera.parse(parts.get(_CAMERA, b"")), **cast(Any, settings))
    except struct.error as error:
        raise damaged(path, "its calibration is missing") from error
    if not (0 < camera.emissivity <= 1 and 0 < camera.window_transmission <= 1):
        raise damaged(path, "its emissivity or window transmission isn't between 0 and 1")
    unusual = list(_unusual_settings(camera, settings))
    with np.errstate(all="ignore"):
        kelvin = camera.kelvin(_counts(path, parts[_RAW_IMAGE])).astype(np.float32)
    if not (kelvin > 0).any():
        cause = " ".join(["its calibration gives no temperatures", *unusual])
        raise damaged(path, cause.rstrip("."))
    return kelvin - np.float32(ZERO_CELSIUS), unusual


def _unusual_settings(camera: Camera, given: Collection[str]) -> Iterator[str]:
    for name, (words, key, zero, low, high) in _USUAL.items():
        if name not in given and not low <= (value := getattr(camera, name) - zero) <= high:
            yield (
                f"The camera's {words} was {value:.3g}, where a deck's is {low:g} to {high:g}, so "
                f"its temperatures and contrasts are off. Give `{key}` in survey.toml."
            )


def damaged(path: Path, cause: str) -> EdgedeckError:
    return EdgedeckError(
        f"{path}: its FLIR data is cut off or damaged: {cause}. Copy it again from the camera."
    )


def _parts(path: Path, record: bytes) -> dict[int, bytes]:
    """Return the first raw image and the first calibration in the record's directory, by type."""
    if not record.startswith(b"FFF\0"):
        raise damaged(path, "it doesn't start as a FLIR record does")
    # The version is a little over 100, so the position of its zero bytes gives the byte order.
    order = ">" if record[20:22] == b"\0\0" else "<"
    start, count = struct.unpack_from(f"{order}2I", record, 24)
    if start + count * _ENTRY_BYTES > len(record):
        raise damaged(path, "its directory lies beyond its end")
    parts: dict[int, bytes] = {}
    directory = record[start : start + count * _ENTRY_BYTES]
    for kind, offset, size in struct.iter_unpack(f"{order}H10x2I12x", directory):
        if kind in (_RAW_IMAGE, _CAMERA) and kind not in parts:
            parts[kind] = record[offset : offset + size]
    return parts


def _byte_order(part: bytes) -> str:
    """Detect a part's byte order from its first field, which is always the number 2."""
    return ">" if part[:1] == b"\0" and part[1:2] != b"\0" else "<"


def _counts(path: Path, part: bytes) -> NDArray[np.uint16]:
    if len(part) <= _RAW_HEADER_BYTES:
        raise damaged(path, "its raw thermal image is missing")
    order = _byte_order(part)
    width, height = struct.unpack_from(f"{order}2H", part, 2)
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise damaged(path, f"it claims {width} x {height} pixels, and the limit is {MAX_SIDE}")
    body = part[_RAW_HEADER_BYTES:]
    if body.startswith(b"\x89PNG"):
        return _unswapped(_png(path, body, (width, height)))
    # Parts are padded to a few bytes. More than that means that the size is wrong.
    if 0 <= len(body) - 2 * width * height < 2 * min(width, height, 16):
        plain = np.frombuffer(body, f"{order}u2", width * height)
        return plain.reshape(height, width).astype(np.uint16)
    if body.startswith(b"\xff\xd8"):
        raise EdgedeckError(
            f"{path}: its raw thermal image is compressed as JPEG, which edgedeck doesn't read. "
            "Export the temperatures as TIFF or CSV from FLIR's software."
        )
    raise damaged(path, f"its raw thermal image isn't the {width} x {height} pixels that it claims")


def _png(path: Path, body: bytes, size: tuple[int, int]) -> NDArray[np.uint16]:
    try:
        with PngImagePlugin.PngImageFile(io.BytesIO(body)) as image:
            image.verify()  # Decoding alone doesn't look at the checksums of the pixels.
        with PngImagePlugin.PngImageFile(io.BytesIO(body)) as image:
            if image.size == size and image.mode == "I;16":
                return np.asarray(image, np.uint16)
    except Exception as error:  # Pillow's decoders raise a dozen types on a damaged file.
        raise damaged(path, f"its raw thermal image doesn't decode ({error})") from error
    raise damaged(path, f"its raw thermal image isn't {size[0]} x {size[1]} pixels of 16 bits")


def _unswapped(counts: NDArray[np.uint16]) -> NDArray[np.uint16]:
    """Undo the undeclared byte swap that most cameras apply to the PNG.

    The wrong byte order looks like noise, so the smoother of the two is chosen.
    """

    def roughness(plane: NDArray[np.uint16]) -> int:
        return int(np.abs(np.diff(plane.ravel().astype(np.int32))).sum())

    return min(counts.byteswap(), counts, key=roughness)
