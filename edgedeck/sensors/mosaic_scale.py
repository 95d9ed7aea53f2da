"""Compute the ground size of a GeoTIFF's pixels from its GeoTIFF keys."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pyproj
from numpy.typing import NDArray
from pyproj.crs import ProjectedCRS
from pyproj.crs.coordinate_operation import CoordinateOperation  # type: ignore[attr-defined]
from pyproj.exceptions import ProjError

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.scales import COARSEST, FINEST, PixelSize

pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]

ELLIPSOID = pyproj.Geod(ellps="WGS84")
USER_DEFINED = 32767

_GEOGRAPHIC = 2
_DEGREES = (9102, 9122)
_BASELINE_PIXELS = 100
_BEYOND_AREA_DEGREES = 5  # Agencies use projection zones some way past their edges.
# PROJ's names for GeoTIFF's methods and parameters, for a projection that has no EPSG code.
_METHODS = {
    1: "tmerc", 3: "omerc +no_uoff", 8: "lcc", 9: "lcc", 10: "laea", 11: "aea", 16: "sterea",
    18: "cass",
}  # fmt: skip
_PARAMETERS = {
    "lat_0": ("NatOriginLat", "FalseOriginLat", "CenterLat"),
    "lon_0": ("NatOriginLong", "FalseOriginLong", "CenterLong"),
    "lonc": ("CenterLong",),
    "lat_1": ("StdParallel1", "NatOriginLat"),
    "lat_2": ("StdParallel2",),
    "alpha": ("AzimuthAngle",),
    "k_0": ("ScaleAtNatOrigin", "ScaleAtCenter"),
    "x_0": ("FalseEasting", "FalseOriginEasting"),
    "y_0": ("FalseNorthing", "FalseOriginNorthing"),
}


def pixel_size(keys: Mapping[str, Any], shape: tuple[int, int]) -> PixelSize:
    """Measure the pixel at a GeoTIFF's centre on the ground.

    Args:
        keys: The file's keys, as in tifffile's `geotiff_tags`.
        shape: The picture's height and width.

    Raises:
        EdgedeckError: If the size would be a guess. The message gives only the cause.
    """
    steps, corner = placement(keys)
    centre = corner + np.array(shape[::-1]) / 2 @ steps
    points = centre + np.vstack([(0, 0), _BASELINE_PIXELS * steps])
    try:
        degrees = _in_degrees(keys, points)
    except ProjError as error:
        raise EdgedeckError("its coordinate system isn't one that PROJ knows") from error
    if degrees is None:
        metres = steps * _stated_unit(keys, required=True)
    else:
        bearings, _, lengths = ELLIPSOID.inv(*degrees[[0, 0]].T, *degrees[1:].T)
        directions = np.column_stack([np.sin(np.radians(bearings)), np.cos(np.radians(bearings))])
        metres = directions * lengths[:, None] / _BASELINE_PIXELS
    column, row = (1000 * metres).tolist()
    size = PixelSize(tuple(column), tuple(row))
    if not FINEST <= size.mm <= COARSEST:
        raise EdgedeckError(
            f"its pixels would be {size.mm:.3g} mm, outside {FINEST:g} to {COARSEST:g} mm"
        )
    return size


def placement(keys: Mapping[str, Any]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return a GeoTIFF's affine transform from pixels to map coordinates.

    Returns:
        The map displacements (2, 2) to the next column and to the next row, and the map coordinates
        (2,) of raster position (0, 0).

    Raises:
        EdgedeckError: If the keys state no pixel size.
    """
    if "ModelTransformation" in keys:
        matrix = np.array(keys["ModelTransformation"], float)
        return matrix[:2, :2].T, matrix[:2, 3]
    if "ModelPixelScale" not in keys or "ModelTiepoint" not in keys:
        raise EdgedeckError("it states no pixel size")
    steps = np.diag(np.array(keys["ModelPixelScale"][:2], float) * (1, -1))
    tie = np.ravel(keys["ModelTiepoint"])
    return steps, tie[3:5] - tie[:2] @ steps


def _in_degrees(keys: Mapping[str, Any], points: NDArray[Any]) -> NDArray[Any] | None:
    """Convert points (N, 2) to longitude and latitude. Return None for a local site grid."""
    if keys.get("GTModelTypeGeoKey") == _GEOGRAPHIC:
        if keys.get("GeogAngularUnitsGeoKey", 9102) not in _DEGREES or not abs(points[0, 1]) < 90:
            raise EdgedeckError("its coordinates are geographic, but not in degrees")
        return points
    if (crs := _projection(keys)) is None:
        return None
    # A file may use a coordinate system's EPSG code but override its unit.
    if unit := _stated_unit(keys):
        points = points * unit / crs.axis_info[0].unit_conversion_factor
    degrees = np.column_stack(pyproj.Proj(crs)(points[:, 0], points[:, 1], inverse=True))
    if not (np.isfinite(degrees).all() and _is_near_its_area(crs, *degrees[0])):
        raise EdgedeckError(f"its coordinates lie far outside the area of {crs.name}")
    return degrees


def _projection(keys: Mapping[str, Any]) -> pyproj.CRS | None:
    """Find the projection from its EPSG code, its parameters, or else its citation."""
    if (code := keys.get("ProjectedCSTypeGeoKey")) not in (None, 0, USER_DEFINED):
        return pyproj.CRS.from_epsg(int(code))
    if (code := keys.get("ProjectionGeoKey")) not in (None, 0, USER_DEFINED):
        _stated_unit(keys, required=True)
        return ProjectedCRS(CoordinateOperation.from_epsg(int(code)))
    citations = [str(value) for key, value in keys.items() if "Citation" in str(key)]
    if (method := keys.get("ProjCoordTransGeoKey")) in _METHODS:
        unit, terms = _stated_unit(keys, required=True), [f"+proj={_METHODS[method]} +ellps=WGS84"]
        for name, aliases in _PARAMETERS.items():
            if given := [keys[key] for alias in aliases if (key := f"Proj{alias}GeoKey") in keys]:
                terms.append(f"+{name}={float(given[0]) * (unit if name[0] in 'xy' else 1)!r}")
        return pyproj.CRS.from_proj4(" ".join(terms))
    if crs := next(filter(None, map(_cited, citations)), None):
        return crs
    if method is not None or any("mercator" in citation.lower() for citation in citations):
        raise EdgedeckError("its projection has no EPSG code, and may stretch distances")
    return None


def _cited(citation: str) -> pyproj.CRS | None:
    """Return the projected system that a citation defines in ESRI WKT or names exactly."""
    with suppress(ProjError):
        if definition := re.search(r"PROJCS\[.*\]", citation):
            return pyproj.CRS.from_wkt(definition[0])
        # With heights, GDAL names a system such as "NAD83 / Ohio North (ftUS) + NAVD88 height".
        name = citation.removeprefix("PCS Name = ").partition("|")[0].partition("+")[0].strip()
        if re.fullmatch(r"[\w /().-]+", name):
            crs = pyproj.CRS.from_user_input(name)  # This also finds names that are only similar.
            if crs.is_projected and f'"{name}"' in f"{crs.to_wkt()} {crs.to_wkt('WKT1_ESRI')}":
                return crs
    return None


def _stated_unit(keys: Mapping[str, Any], required: bool = False) -> float:
    """Return the size in metres of the file's linear unit, or 0 if it states none."""
    code = keys.get("ProjLinearUnitsGeoKey", 0)
    if code == USER_DEFINED and "ProjLinearUnitSizeGeoKey" in keys:
        return float(keys["ProjLinearUnitSizeGeoKey"])
    units = pyproj.database.get_units_map("EPSG", "linear").values()
    size = next((unit.conv_factor for unit in units if unit.code == str(int(code))), 0)
    if required and not size:
        raise EdgedeckError("it doesn't say whether its coordinates are metres or feet")
    return size


def _is_near_its_area(crs: pyproj.CRS, longitude: float, latitude: float) -> bool:
    """Return whether a point is in or near the coordinate system's area of use.

    This detects local site coordinates that were saved under a wrong EPSG code.
    """
    if not (area := crs.area_of_use):
        return True
    margin, width = _BEYOND_AREA_DEGREES, (area.east - area.west) % 360 or 360
    eastwards = (longitude - area.west + margin) % 360
    return (
        eastwards <= width + 2 * margin and area.south - margin <= latitude <= area.north + margin
    )
