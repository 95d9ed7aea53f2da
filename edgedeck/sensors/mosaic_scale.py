"""The size of a GeoTIFF's pixels on the ground, from its keys."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.scales import COARSEST, FINEST, PixelSize

_RADIUS, _ECCENTRICITY_SQUARED = 6_378_137.0, 0.00669438  # WGS 84, and near enough any other.
_GEOGRAPHIC, _USER_DEFINED = 2, 32767
_DEGREES = (9102, 9122)
_METRES = {9001: 1.0, 9002: 0.3048, 9003: 1200 / 3937, 1025: 0.001, 1033: 0.01}
_WEB_MERCATOR = (3857, 3785)
_WORLD_MAPS, _WORLD_METHODS = (3395, 4087, 32662, 32663), (7, 17)  # Mercator; equirectangular.
_WEB_NAMES = ("pseudo-mercator", "pseudo_mercator", "web_mercator", "web mercator")
# GeoTIFF 1.1 leaves the unit to the EPSG code. These are the UTM zones of WGS 84, ETRS89 and NAD83.
_UTM = ((32601, 32660), (32701, 32760), (25828, 25838), (26901, 26923), (6328, 6348))


def pixel_size(keys: Mapping[str, Any], shape: tuple[int, int]) -> PixelSize:
    """The pixel size in tifffile's `geotiff_tags`. An error gives only the cause."""
    steps, corner = placement(keys)
    north = float((corner + np.array(shape[::-1]) / 2 @ steps)[1])
    citations = " ".join(str(value) for key, value in keys.items() if "Citation" in str(key))
    system = keys.get("ProjectedCSTypeGeoKey")
    if keys.get("GTModelTypeGeoKey") == _GEOGRAPHIC:
        if keys.get("GeogAngularUnitsGeoKey", 9102) not in _DEGREES or not abs(north) < 90:
            raise EdgedeckError("its coordinates are geographic, but not in degrees")
        metres = _metres_a_radian(math.radians(north)) * math.pi / 180
    elif system in _WEB_MERCATOR or any(name in citations.lower() for name in _WEB_NAMES):
        # A unit of this map is a metre only at the equator: at 45 degrees it is 0.71 m.
        latitude = math.atan(math.sinh(north / _RADIUS))
        metres = _metres_a_radian(latitude) / _RADIUS * (1, math.cos(latitude))
    elif system in _WORLD_MAPS or keys.get("ProjCoordTransGeoKey") in _WORLD_METHODS:
        raise EdgedeckError("its projection is a world map's, which stretches distances")
    else:
        metres = np.full(2, _metres_a_unit(keys))
    column, row = (1000 * steps * metres).tolist()
    size = PixelSize(tuple(column), tuple(row))
    if not FINEST <= size.mm <= COARSEST:
        raise EdgedeckError(
            f"its pixels would be {size.mm:.3g} mm, outside {FINEST:g} to {COARSEST:g} mm"
        )
    return size


def placement(keys: Mapping[str, Any]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The map's steps to the next column and row, (2, 2), and the first pixel's place."""
    if "ModelTransformation" in keys:
        matrix = np.array(keys["ModelTransformation"], float)
        return matrix[:2, :2].T, matrix[:2, 3]
    if "ModelPixelScale" not in keys or "ModelTiepoint" not in keys:
        raise EdgedeckError("it states no pixel size")
    steps = np.diag(np.array(keys["ModelPixelScale"][:2], float) * (1, -1))
    tie = np.ravel(keys["ModelTiepoint"])
    return steps, tie[3:5] - tie[:2] @ steps


def _metres_a_radian(latitude: float) -> NDArray[np.float64]:
    """The metres that a radian covers, eastwards and northwards."""
    flattened = 1 - _ECCENTRICITY_SQUARED * math.sin(latitude) ** 2
    ratios = [math.cos(latitude), (1 - _ECCENTRICITY_SQUARED) / flattened]
    return np.asarray(_RADIUS / math.sqrt(flattened) * np.array(ratios))


def _metres_a_unit(keys: Mapping[str, Any]) -> float:
    unit, system = keys.get("ProjLinearUnitsGeoKey"), keys.get("ProjectedCSTypeGeoKey", 0)
    if unit in _METRES:
        return _METRES[unit]
    if unit == _USER_DEFINED and "ProjLinearUnitSizeGeoKey" in keys:
        return float(keys["ProjLinearUnitSizeGeoKey"])
    if unit is None and any(first <= system <= last for first, last in _UTM):
        return 1.0
    # With heights, GDAL names a system such as "NAD83 / Ohio North (ftUS) + NAVD88 height".
    horizontal = str(keys.get("GTCitationGeoKey", "")).partition("+")[0].strip()
    for ending, named in (("(ftUS)", 9003), ("(ft)", 9002)):
        if unit is None and horizontal.endswith(ending):
            return _METRES[named]
    raise EdgedeckError("it doesn't say whether its coordinates are metres or feet")
