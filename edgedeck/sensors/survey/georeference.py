"""Georeference a deck from two control points, and place GeoTIFFs on it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
from numpy.typing import NDArray
from tifffile import TiffFile

from edgedeck.core.errors import EdgedeckError, decoding
from edgedeck.core.files import read_start
from edgedeck.sensors.mosaic_scale import ELLIPSOID, USER_DEFINED, placement
from edgedeck.sensors.survey.outlines import Point
from edgedeck.sensors.survey.record import Survey, ThermalImage

_WGS84 = "EPSG:4326"
_PIXEL_IS_POINT = 2
_NEAREST_M, _FARTHEST_M, _SCALE_TOLERANCE = 1, 50_000, 0.02


@dataclass(frozen=True)
class Georeference:
    """A mapping between deck coordinates and WGS 84.

    It is a rotation and a slight scaling about the first control point.
    """

    place: Point
    degrees: Point
    """The first control point, as (station, offset) in `place` and (longitude, latitude) here."""
    turn: complex
    """The factor that maps `station - i * offset` to `east + i * north`, all in metres."""
    crs: str | None

    @classmethod
    def of(cls, survey: Survey, files: Iterable[Path] = ()) -> "Georeference":
        """Fit the mapping to a survey's two control points.

        Args:
            survey: The survey.
            files: Its image files. If the control points have eastings but the survey has no `crs`,
                the GeoTIFFs among these supply it, provided that they agree.

        Raises:
            EdgedeckError: If the coordinate system is unknown, the control points are too close
                together, or their distances on the deck and on the map disagree.
        """
        crs = survey.crs
        if not crs and any(point.easting is not None for point in survey.control):
            if len(named := set(filter(None, map(_crs_of, files)))) != 1:
                raise EdgedeckError(
                    "[[control]] has eastings, but their coordinate system isn't known. "
                    'State it on the first line, such as crs = "EPSG:32618".'
                )
            crs = named.pop()
        first, second = survey.control
        (start,), (end,) = (
            np.array([[point.longitude, point.latitude]])
            if point.easting is None
            else _to_degrees(str(crs), np.array([[point.easting, point.northing]]))
            for point in survey.control
        )
        on_ground = complex(_displacements(start, end[None])[0])
        on_deck = complex(second.station - first.station, first.offset - second.offset)
        if abs(on_deck) < _NEAREST_M or not abs(abs(on_ground / on_deck) - 1) <= _SCALE_TOLERANCE:
            raise EdgedeckError(
                f"The [[control]] points are {abs(on_deck):.2f} m apart on the deck, and "
                f"{abs(on_ground):.2f} m on the map. Check both, and choose points far apart."
            )
        return cls((first.station, first.offset), tuple(start), on_ground / on_deck, crs)

    def to_globe(self, places: Any) -> NDArray[np.float64]:
        """Convert (station, offset) points (N, 2) to longitude and latitude (N, 2), in degrees."""
        ground = (np.asarray(places) - self.place) @ [1, -1j] * self.turn
        start = np.broadcast_to(self.degrees, (len(ground), 2)).T
        bearings = 90 - np.angle(ground, deg=True)
        return np.column_stack(ELLIPSOID.fwd(start[0], start[1], bearings, np.abs(ground))[:2])

    def corners(self, path: Path) -> list[Point] | None:
        """Return a GeoTIFF's corners as (station, offset), or None for any other file."""
        keys, (height, width) = _geotiff_keys(path)
        if not keys:
            return None
        if not (crs := _epsg_code(keys) or self.crs):
            raise EdgedeckError(f"{path}: names no EPSG code. Give the survey a crs, or corners.")
        with decoding(path):
            steps, first = placement(keys)
        pixels = np.array([[0, 0], [width, 0], [width, height], [0, height]], float)
        pixels -= 0.5 * (keys.get("GTRasterTypeGeoKey") == _PIXEL_IS_POINT)
        moves = _displacements(self.degrees, _to_degrees(crs, first + pixels @ steps)) / self.turn
        if not np.abs(moves).max() <= _FARTHEST_M:
            raise EdgedeckError(
                f"{path}: lies {np.abs(moves).min() / 1000:,.0f} km from the [[control]] points. "
                "Check them, and that their coordinates aren't swapped."
            )
        places = (np.column_stack([moves.real, -moves.imag]) + self.place).round(5)
        return [(station, offset) for station, offset in places.tolist()]

    def placed(self, image: ThermalImage) -> ThermalImage:
        """Return the image with its corners, which a GeoTIFF supplies if the survey has none."""
        if not (corners := image.corners or self.corners(image.file)):
            raise EdgedeckError(f"{image.file}: isn't a GeoTIFF, so it needs its corners.")
        return image.model_copy(update={"corners": corners})


def _displacements(start: Any, degrees: NDArray[Any]) -> NDArray[np.complex128]:
    """Return the displacements in metres from one point to others, as `east + i * north`."""
    origin = np.broadcast_to(start, degrees.shape).T
    bearings, _, metres = ELLIPSOID.inv(origin[0], origin[1], degrees[:, 0], degrees[:, 1])
    return np.asarray(metres * np.exp(1j * np.radians(90 - bearings)))


def _to_degrees(crs: str, points: NDArray[Any]) -> NDArray[np.float64]:
    try:
        system = pyproj.CRS.from_user_input(int(crs) if crs.isdecimal() else crs)
        transformer = pyproj.Transformer.from_crs(system, _WGS84, always_xy=True)
        return np.column_stack(transformer.transform(points[:, 0], points[:, 1]))
    except pyproj.exceptions.ProjError as error:
        raise EdgedeckError(
            f'{crs!r} is not a known coordinate system. Give one such as "EPSG:32618".'
        ) from error


def _geotiff_keys(path: Path) -> tuple[dict[str, Any], tuple[int, int]]:
    if not read_start(path).startswith((b"II", b"MM")):
        return {}, (0, 0)
    with decoding(path), TiffFile(path) as tiff:
        page = tiff.pages.first
        is_upright = page.tags.valueof("Orientation", 1) == 1
        return (is_upright and page.geotiff_tags) or {}, (page.imagelength, page.imagewidth)


def _epsg_code(keys: dict[str, Any]) -> str | None:
    projected = keys.get("GTModelTypeGeoKey") != 2
    code = keys.get("ProjectedCSTypeGeoKey" if projected else "GeographicTypeGeoKey")
    return f"EPSG:{int(code)}" if code and code != USER_DEFINED else None


def _crs_of(path: Path) -> str | None:
    with suppress(EdgedeckError):  # The error is reported when the file is placed.
        return _epsg_code(_geotiff_keys(path)[0])
    return None
