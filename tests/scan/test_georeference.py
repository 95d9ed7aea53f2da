import json
from pathlib import Path

import numpy as np
import pyproj
import pytest
import shapely
import tifffile

ORIGIN, HEADING = np.array([500_000, 4_400_000]), np.radians(30)
# A metre of station and one of offset, as eastings and northings. Offsets rise to the right.
AXES = np.array([[np.cos(HEADING), np.sin(HEADING)], [np.sin(HEADING), -np.cos(HEADING)]])
TO_GLOBE = pyproj.Transformer.from_crs(32618, 4326, always_xy=True).transform
DEFECT = (5, 1)


def on_map(place):
    return ORIGIN + place @ AXES


def write_geotiff(name, pixels, top_left, pixel_m):
    keys = (1, 1, 0, 3, 1024, 0, 1, 1, 1025, 0, 1, 1, 3072, 0, 1, 32618)
    tags = [(33550, "d", 3, (pixel_m, pixel_m, 0)), (33922, "d", 6, (0, 0, 0, *top_left, 0))]
    tifffile.imwrite(Path("deck", name), pixels, extratags=[*tags, (34735, "H", 16, keys)])


def write_survey(keys=("easting", "northing"), end=8, listed=""):
    """A deck of 8 by 3 m under a thermal picture with north up, and a warm spot on it."""
    Path("deck").mkdir(exist_ok=True)
    top_left, (rows, columns) = ORIGIN + np.array([-1, 5]), (np.indices((450, 500)) + 0.5) * 0.02
    east, north = on_map(DEFECT) - top_left
    plane = 25 + 1.5 * (np.hypot(columns - east, rows + north) < 0.5)
    write_geotiff("heat.tif", plane.astype(np.float32), top_left, 0.02)
    text = f'units = "m"\ndeck = {{length = 8, width = 3}}\n{listed}\n'
    for station, true in ((0, 0), (end, 8)):
        point = on_map((true, 0))
        x, y = point if "easting" in keys else TO_GLOBE(*point)
        text += f"[[control]]\nstation = {station}\noffset = 0\n{keys[0]} = {x}\n{keys[1]} = {y}\n"
    Path("deck/survey.toml").write_text(text)


@pytest.mark.parametrize(
    ("keys", "listed"),
    [(("easting", "northing"), 'thermal = [{file = "heat.tif"}]'), (("longitude", "latitude"), "")],
)
def test_a_thermal_geotiff_finds_its_place_and_its_area_goes_back_on_the_globe(cli, keys, listed):
    write_survey(keys, listed=listed)
    (area,) = cli("scan", "deck", "--out", "out")["deck"]["areas"]
    assert (area["station_m"], area["offset_m"]) == pytest.approx(DEFECT, abs=0.02)
    features = json.loads(Path("out/findings.geojson").read_bytes())["features"]
    (found,) = (each for each in features if each["properties"].get("id") == area["id"])
    shape = shapely.geometry.shape(found["geometry"])
    assert shape.centroid.coords[0] == pytest.approx(TO_GLOBE(*on_map(DEFECT)), abs=3e-7)
    assert shape.exterior.is_ccw and found["properties"]["area_m2"] == area["area_m2"]


def test_a_visual_geotiffs_cracks_lie_where_they_are_on_the_ground(cli, photo):
    write_survey()
    write_geotiff("seen.tif", photo, on_map((2, 2)), 0.001)
    shown = cli("scan", "deck", "--model", "crack", "--out", "out")
    length_m = shown["photos"][0]["crack_length_mm"] / 1000
    assert shown["deck"]["total"]["crack_length_m"] == pytest.approx(length_m, rel=0.01) != 0
    features = json.loads(Path("out/findings.geojson").read_bytes())["features"]
    cracks = [shapely.geometry.shape(e["geometry"]) for e in features if "photo" in e["properties"]]
    corners = on_map((2, 2)) + np.array([[-0.01, -0.21], [0.34, 0.01]])
    frame = shapely.box(*TO_GLOBE(*corners[0]), *TO_GLOBE(*corners[1]))
    assert cracks and shapely.contains(frame, cracks).all()


def test_control_points_that_disagree_with_the_deck_are_refused(cli):
    write_survey(end=26.2)  # Its feet, taken for metres.
    assert "8.00 m on the map" in cli("scan", "deck", status=2)["error"]
