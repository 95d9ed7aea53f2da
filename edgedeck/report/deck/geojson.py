"""Exports findings as GeoJSON (RFC 7946), in longitude and latitude, with sizes in SI units."""

import json
from typing import Any

import shapely
from shapely.geometry import mapping

from edgedeck.scan.deck.result import DeckResult
from edgedeck.sensors.survey.georeference import Georeference

_DECIMALS = 9  # A billionth of a degree is about a tenth of a millimetre.


def as_geojson(deck: DeckResult) -> bytes:
    """Export a georeferenced deck's outline, areas, cracks and spots to sound as features."""
    geo, summary = Georeference.of(deck.survey), deck.summary

    def feature(kind: str, shape: Any, properties: dict[str, Any]) -> dict[str, Any]:
        on_globe = shapely.transform(shape, lambda places: geo.to_globe(places).round(_DECIMALS))
        geometry = mapping(shapely.orient_polygons(on_globe))
        return {"type": "Feature", "geometry": geometry, "properties": {"kind": kind, **properties}}

    deck_fields = {"name": summary.name, "simulated": summary.simulated, **dict(summary.total)}
    features = [feature("deck", shapely.Polygon(deck.plan.deck.edge), deck_fields)]
    for area in deck.areas:
        experimental = summary.network_is_experimental and area.region.source == "network"
        features.append(feature("area", area.shape, dict(area.region, experimental=experimental)))
    for placed in deck.cracks:
        crack_fields = {"photo": placed.photo, **placed.crack.model_dump(exclude={"paths"})}
        features.append(feature("crack", placed.shape, crack_fields))
    features += [
        feature("spot", shapely.Point(spot.station_m, spot.offset_m), dict(spot))
        for spot in summary.spots
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()
