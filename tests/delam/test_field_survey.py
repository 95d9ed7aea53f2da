import tomllib
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile

import edgedeck
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.radar.attenuation import cover_m
from edgedeck.scan.radar.bars import analyse_line
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate.survey import write_survey
from tests.helpers.radar import attenuation_db


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("橋 é")
    return folder, write_survey(folder, 0)


def settings(folder):
    return tomllib.loads((folder / "survey.toml").read_text("utf-8"))


def station(entry, file, trace):
    sign = {"forward": 1, "reverse": -1}[entry["direction"]]
    return entry["start"] + sign * trace / file.traces_per_m


def bars(folder):
    """The station, offset, cover and level of every pick."""
    lines, columns = [], []
    for entry in settings(folder)["line"]:
        file = open_radar(folder / entry["file"])
        line = analyse_line(file.read, file.traces, file.window_ns, file.traces_per_m, file.limits)
        assert not (file.warnings or line.dead.any() or line.clipped.any())
        stations = station(entry, file, line.bar_trace)
        lines.append(line)
        columns.append(
            [stations, 0 * stations + entry["offset"], cover_m(line.bar_time_ns, file.permittivity)]
        )
    return *np.concatenate(columns, axis=1), np.concatenate(attenuation_db(lines))


def inside_m(defects, stations, offsets):
    """How far each place lies inside the nearest defect."""
    outlines = [defect.outline.astype(np.float32) for defect in defects]
    places = zip(stations.tolist(), offsets.tolist(), strict=True)
    return np.array([max(cv2.pointPolygonTest(o, at, True) for o in outlines) for at in places])


def test_the_survey_file_describes_the_deck(deck):
    folder, truth = deck
    survey = settings(folder)
    assert survey["simulated"] and survey["deck"] == {"length": 12, "width": 4.8}
    second = {"file": "radar/line_2.DZT", "offset": 0.9, "start": 12, "direction": "reverse"}
    assert len(survey["line"]) == 8 and survey["line"][1] == second
    assert {defect.depth for defect in truth.defects} == {"shallow", "deep"}
    for hollow, defect in zip(survey["hollow"], truth.defects, strict=True):
        assert hollow["depth"] == defect.depth
        np.testing.assert_allclose(hollow["outline"], defect.outline)
        np.testing.assert_allclose(defect.outline.mean(axis=0), defect.centre, atol=0.05)


def test_picks_cover_and_attenuation_match_the_truth(deck):
    folder, truth = deck
    stations, offsets, cover, level = bars(folder)
    assert np.abs(np.sort(stations.reshape(8, -1)) - truth.bar_stations_m).max() < 0.02
    assert np.abs(cover - truth.cover_m(stations, offsets)).max() < 0.01
    inside = inside_m(truth.defects, stations, offsets)
    assert level[inside > 0.1].max() < -6 < level[inside < -0.1].min()


def test_the_thermal_picture_is_warm_over_shallow_defects(deck):
    folder, truth = deck
    celsius = tifffile.imread(folder / "thermal/deck.tif")
    assert celsius.dtype == np.float32
    for defect in truth.defects:
        column, row = (np.divide(defect.centre, (12, 4.8)) * celsius.shape[::-1]).astype(int)
        assert celsius[row, column] - np.median(celsius) > {"shallow": 1.5, "deep": 0}[defect.depth]


def test_the_built_in_network_reads_the_lines(deck):
    folder, truth = deck
    entry = settings(folder)["line"][1]
    file = open_radar(folder / entry["file"])
    result = edgedeck.load("delam", threads=1).predict(file.read(slice(None)), file.window_ns)
    stations = station(entry, file, np.arange(file.traces))
    inside = inside_m(truth.defects, stations, 0 * stations + entry["offset"]) > 0
    assert result.label[inside].astype(bool).mean() > 0.9 > 0.1 > result.label[~inside].mean()
    assert result.novel.mean() < 0.05


def test_alternate_lines_hold_the_same_traces_backwards(deck):
    write_survey(Path("forward"), 0, alternate=False, with_thermal=False)
    assert "thermal" not in settings(Path("forward")) and not Path("forward/thermal").exists()
    for name, step in (("radar/line_3.DZT", 1), ("radar/line_4.DZT", -1)):
        one, other = (open_radar(at / name).read(slice(None)) for at in (deck[0], Path("forward")))
        np.testing.assert_array_equal(one[::step, 2:], other[:, 2:])


def test_a_large_deck_repeats_its_defects_and_keeps_its_truth():
    truth = write_survey(Path("large"), 2, length_m=37.53, width_m=7.2, line_spacing_m=1.2)
    stations, offsets, _, level = bars(Path("large"))
    assert np.abs(stations[:, None] - truth.bar_stations_m).min(axis=1).max() < 0.03
    inside = inside_m(truth.defects, stations, offsets)
    assert level[inside > 0.1].max() < -6 < level[inside < -0.1].min()
    assert all((defect.outline <= (37.531, 7.201)).all() for defect in truth.defects)


def test_a_used_folder_and_an_impossible_deck_are_refused(deck):
    with pytest.raises(EdgedeckError, match="in use"):
        write_survey(deck[0], 0)
    with pytest.raises(EdgedeckError, match="lines 0 m apart"):
        write_survey(Path("new"), 0, line_spacing_m=0)
