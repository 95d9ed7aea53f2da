"""Input that once gave a wrong quantity with no word. Each must be named wherever it is read."""

import html
import json
import shutil
import struct
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image
from typer.testing import CliRunner

from edgedeck.cli.app import app
from edgedeck.sensors.simulate.survey import write_survey

pytestmark = pytest.mark.quick
WHOLE = "[[0, 0], [6, 0], [6, 4], [0, 4]]"


@pytest.fixture
def scan():
    """Scans, and checks that the terminal, the summary and the report all say each phrase."""

    def run(*arguments, says=()):
        options = ["scan", *map(str, arguments), "--no-fusion", "--out", "out"]
        done = CliRunner().invoke(app, options, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        summary = json.loads(Path("out/summary.json").read_bytes())
        for text in (str(summary), done.stdout, html.unescape(Path("out/report.html").read_text())):
            assert all(phrase in text for phrase in says), text
        return summary

    return run


def write_toml(*tables, units="m"):
    Path("survey.toml").write_text(f'units = "{units}"\n[deck]\nlength = 6\nwidth = 4\n')
    with Path("survey.toml").open("a") as file:
        file.write("\n".join(tables))
    return "survey.toml"


def thermal(level=20, contrast=2, corners=WHOLE):
    celsius = level + np.random.default_rng(0).normal(0, 0.02, (80, 120))
    celsius[20:40, 20:40] += contrast
    tifffile.imwrite("ir.tif", celsius.astype("f4"))
    return f'[[thermal]]\nfile = "ir.tif"\nunit = "c"\ncorners = {corners}\n'


def scale_line(path, decibels):
    samples = np.fromfile(path, "<u2", offset=1024).astype(float)
    scaled = (samples - 32768) * 10 ** (decibels / 20) + 32768
    path.write_bytes(path.read_bytes()[:1024] + scaled.round().astype("<u2").tobytes())


def test_a_gap_in_the_lines_numbers_is_named(scan, survey):
    (survey.parent / "radar/line_2.DZT").unlink()
    says = ["between line_1.DZT and line_3.DZT", "If line_2 is missing"]
    scan("deck/radar", "--line-spacing", "0.6m", "--alternate", says=says)


@pytest.mark.parametrize("name", ["line_2 - Copy.DZT", "Copy of line_2.DZT", "line_2 (1).DZT"])
def test_a_copy_of_a_line_is_named_and_moves_no_other(scan, survey, name):
    options = ("deck/radar", "--line-spacing", "0.6m", "--alternate")
    clean = scan(*options)
    shutil.copy("deck/radar/line_2.DZT", Path("deck/radar", name))
    assert not clean["warnings"]
    assert scan(*options, says=[f"{name}: It is a copy of"])["deck"] == clean["deck"]


@pytest.mark.parametrize("decibels", [-8, 4])
def test_a_line_at_another_gain_is_corrected_and_not_graded_good(scan, survey, decibels):
    survey.write_text(survey.read_text().partition("[[thermal]]")[0])
    clean = scan(survey)["deck"]["total"]
    scale_line(survey.parent / "radar/line_3.DZT", decibels)
    total = scan(survey, says=["line_3.DZT", "a different gain"])["deck"]["total"]
    assert total["suspect_m2"] == pytest.approx(clean["suspect_m2"], rel=0.05)
    for each in (clean, total):  # Attenuation never shows that a deck is good.
        assert each["state_1_m2"] == 0
        assert each["ungraded_m2"] == pytest.approx(each["surveyed_m2"] - each["suspect_m2"])


def test_a_gain_curve_in_the_header_that_isnt_the_others_is_named(scan, survey):
    for index, file in enumerate(sorted(survey.parent.glob("radar/*"))):
        content = bytearray(file.read_bytes())
        struct.pack_into("<2H", content, 40, 128, 10)
        struct.pack_into("<H2f", content, 128, 2, 0, 12 if index else 20)
        file.write_bytes(content)
    scan(survey, says=["a gain of 0, 20 dB, and theirs 0, 12"])


@pytest.mark.parametrize("times", [4.5, 8])
def test_an_antenna_that_cant_resolve_bars_gives_no_quantities(cli, scan, times):
    small = {"length_m": 4, "width_m": 1.2, "with_thermal": False}
    write_survey(Path("deck"), 1, **small, conditions={"frequency_ghz": 1.8})
    for file in Path("deck/radar").iterdir():  # The same echoes, from a pulse so many times longer.
        content = bytearray(file.read_bytes())
        struct.pack_into("<f", content, 26, 12 * times)
        file.write_bytes(content)
    for deck in (scan("deck", says=["resolve a deck"])["deck"], cli("scan", "deck")["deck"]):
        assert not any(line["bars"] for line in deck["lines"]) and not deck["areas"]
        assert deck["total"]["surveyed_m2"] == 0


def test_arlingtons_clipped_bars_are_counted_and_its_gain_isnt_doubted(scan, real_data):
    found = scan(real_data / "gpr/arlington", "--line-spacing", "4in", says=["32 of 78 bars"])
    assert not any(line["warnings"] for line in found["deck"]["lines"])


@pytest.mark.parametrize(
    ("picture", "says"),
    [({"contrast": 0.2}, "whole range is 0.2"), ({"level": -4}, "below freezing")],
)
def test_unfit_weather_is_graded_good_only_if_the_survey_says_it_was_fit(scan, picture, says):
    total = scan(write_toml(thermal(**picture)), says=[says])["deck"]["total"]
    assert total["state_1_m2"] == 0 and total["ungraded_m2"] + total["state_2_m2"] == 24
    fit = write_toml(thermal(**picture), "[settings]\nweather_was_fit = true")
    assert scan(fit, says=[says])["deck"]["total"]["state_1_m2"] == total["ungraded_m2"]


@pytest.mark.parametrize("picture", [{"contrast": 40}, {"contrast": -45}, {"level": 90}])
def test_temperatures_that_no_deck_has_are_not_graded(scan, picture):
    total = scan(write_toml(thermal(**picture)), says=["no deck has"])["deck"]["total"]
    assert (total["ungraded_m2"], total["suspect_m2"]) == (24, 0)


def test_a_usual_picture_gets_no_warning(scan):
    found = scan(write_toml(thermal()))
    assert not found["warnings"] and found["deck"]["total"]["state_1_m2"] == pytest.approx(23, 0.01)


def test_anticlockwise_corners_are_named(scan, cli):
    file = write_toml(thermal(corners="[[0, 0], [0, 4], [6, 4], [6, 0]]"))
    assert scan(file, says=["anticlockwise"])["deck"]["total"]["state_1_m2"] == 0
    assert "anticlockwise" in cli("scan", file, "--dry-run")["warnings"][0]


@pytest.mark.parametrize(
    ("corners", "scale", "says"),
    [
        ([[9, 0], [9.033, 0], [9.033, 0.02], [9, 0.02]], "", "No part of it lies on the deck"),
        ([[0, 0], [3.3, 0], [3.3, 2], [0, 2]], "mm_per_px = 0.1", "make a pixel 10 mm"),
    ],
)
def test_a_photo_whose_corners_cant_be_right_is_named_and_not_graded(
    scan, photo, corners, scale, says
):
    Image.fromarray(photo).save("a.png")
    file = write_toml(f'[[photo]]\nfile = "a.png"\ncorners = {corners}\n{scale}')
    total = scan(file, "--model", "crack", says=[says])["deck"]["total"]
    assert total["state_1_m2"] == total["state_2_m2"] == total["state_3_m2"] == 0


@pytest.mark.parametrize("size", [(1, 1), (400, 8)])
def test_a_photo_too_small_to_show_a_crack_is_ungraded(scan, size):
    Image.new("RGB", size, "grey").save("a.png")
    found = scan("a.png", "--mm-per-px", 0.1, "--model", "crack", says=["Too small"])
    assert found["photos"][0]["state"] is None


def test_a_decks_area_is_its_outlines_whatever_the_grid(scan):
    drain = "[[exclude]]\noutline = [[5, 3], [7, 3], [7, 4], [5, 4]]"
    for tables, square_feet in (([], [24]), (["spans = [2.5, 3.5]\n", drain], [10, 13])):
        deck = scan(write_toml(*tables, "", thermal(), units="ft"))["deck"]
        found = [span["deck_m2"] / 0.3048**2 for span in deck["spans"]]
        assert found == pytest.approx(square_feet, abs=1e-3)


@pytest.mark.parametrize("key", ["crack_band", "line_width"])
def test_a_strip_wider_than_any_deck_is_refused(cli, key):
    file = write_toml(thermal(), f"[settings]\n{key} = 5000")
    assert f"{key}: 5000 m is past the limit" in cli("scan", file, status=2)["error"]


def test_a_deck_of_30_km_is_scanned(scan, survey):
    survey.write_text(survey.read_text().replace("length = 6", "length = 30000", 1))
    assert scan(survey)["deck"]["total"]["deck_m2"] == pytest.approx(72_000)
