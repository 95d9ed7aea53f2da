import csv
import json
import os
import shutil
import struct
import subprocess
from pathlib import Path

import ezdxf
import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from edgedeck.scan.resume import digest
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate import dzt
from edgedeck.sensors.simulate.survey import write_survey
from edgedeck.sensors.survey.outlines import area
from edgedeck.store.bundle import Bundle
from tests.helpers.models import members_of

pytestmark = pytest.mark.usefixtures("all_cores")
SPACING, FOOT = 0.6, 0.3048


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def page(out):
    return BeautifulSoup(Path(out, "report.html").read_bytes(), "html.parser")


@pytest.fixture(scope="module")
def scanned(cli, simulated_survey, tmp_path_factory):
    folder, _ = simulated_survey
    before = {path: digest(path) for path in folder.rglob("*.*")}
    summary = cli("scan", folder, "--mc", 3, "--out", tmp_path_factory.mktemp("scan"))
    assert before == {path: digest(path) for path in folder.rglob("*.*")}
    return summary


@pytest.mark.parametrize("source", ["radar", "thermal", "network"])
def test_each_source_places_each_defect_within_a_line_spacing(scanned, simulated_survey, source):
    found = [
        (a["station_m"], a["offset_m"]) for a in scanned["deck"]["areas"] if a["source"] == source
    ]
    defects = simulated_survey[1].defects
    assert defects
    for defect in defects:
        assert (
            np.linalg.norm(np.subtract(found[: len(defects)], defect.centre), axis=1).min()
            < SPACING
        )


def test_the_headline_is_not_the_fusion_models_and_the_spots_lie_on_the_defects(
    scanned, simulated_survey
):
    deck, defects = scanned["deck"], simulated_survey[1].defects
    assert (deck["headline"], deck["network_is_experimental"]) == ("customary", True)
    assert deck["total"]["suspect_m2"] == pytest.approx(
        sum(area(d.outline) for d in defects), rel=0.4
    )
    spots = [(spot["station_m"], spot["offset_m"]) for spot in deck["spots"]]
    assert all(
        np.linalg.norm(np.subtract(spots, d.centre), axis=1).min() < SPACING for d in defects
    )
    text = page(scanned["out"]).text
    assert "This survey is simulated" in text and "don't decide a repair from these" in text


def test_the_direction_of_the_lines_changes_no_map(cli, scanned):
    write_survey(Path("forward"), 1, alternate=False, length_m=6, width_m=2.4, traces_per_m=50)
    cli("scan", "forward/survey.toml", "--mc", 3, "--out", "out")
    ours, theirs = (np.load(Path(out, "maps.npz")) for out in ("out", scanned["out"]))
    assert {"attenuation_db", "cover_m", "contrast_c", "shallow", "novel"} < set(ours)
    for name in theirs:
        np.testing.assert_array_equal(ours[name], theirs[name])


def test_a_plain_folder_leaves_a_starter_that_gives_the_same_scan(cli, survey, scanned):
    survey.unlink()
    Path("deck/radar/line_4.DZT").rename("deck/radar/line_10.DZT")
    assert "--line-spacing" in cli("scan", "deck", status=2)["error"]
    assert "has no unit" in cli("scan", "deck", "--line-spacing", "0.6", status=2)["error"]
    plain = cli("scan", "deck", "--line-spacing", "0,6 m", "--alternate", "--out", "out")
    assert [line["file"][11:-4] for line in plain["deck"]["lines"]] == ["1", "2", "3", "10"]
    assert plain["unplaced"] == ["thermal/deck.tif"] and not plain["photos"]
    weak = scanned["deck"]["total"]["weak_bars_m2"]
    assert plain["deck"]["total"]["suspect_m2"] == pytest.approx(weak, rel=0.02)
    again = cli("scan", plain["survey"], "--out", "out")["deck"]
    assert (again["total"], again["areas"]) == (plain["deck"]["total"], plain["deck"]["areas"])

    Path(plain["survey"]).write_text("# mine")
    cli("scan", "deck", "--line-spacing", "2ft", "--dry-run", "--out", "out")
    assert Path(plain["survey"]).read_text() == "# mine"


def test_a_dry_run_shows_a_line_that_runs_the_wrong_way(cli, retype):
    shutil.copy("deck/radar/line_1.DZT", os.fsdecode(b"\xe9 $x^$.dzt"))
    assert cli("scan", os.fsdecode(b"\xe9 $x^$.dzt"), "--dry-run")["layout"]
    shown = cli("scan", retype('"reverse"', '"forward"'), "--dry-run", "--out", "out")
    assert ["lies on the deck" in str(line["warnings"]) for line in shown["lines"]] == [0, 1, 0, 0]
    assert [path.name for path in Path("out").iterdir()] == ["layout.png"]
    assert Image.open(shown["layout"]).width > 900
    Image.new("RGB", (9, 9)).save("layout.png")
    photos = cli("scan", "out", "layout.png", "--dry-run")["photos"]
    assert [each["photo"] for each in photos] == ["layout.png"]


def test_spans_exclusions_and_gaps_add_up_in_us_units(cli, retype):
    survey = retype(
        "width = 2.4",
        "width = 2.4\nspans = [2, 4]\n[[exclude]]\noutline = [[0, 0], [1, 0], [1, 1], [0, 1]]",
        '[[thermal]]\nfile = "thermal/deck.tif"\ncorners', "[[sounded]]\noutline",
    )  # fmt: skip
    Path("deck/radar/line_3.DZT").write_bytes(b"")
    summary = cli("scan", survey, "--units", "us", "--out", "out", status=2)
    assert [failure["file"] for failure in summary["failed"]] == ["radar/line_3.DZT"]
    first, second, whole = rows("out/quantities.csv")
    for row, deck, surveyed in ((first, 3.8, 2.6), (second, 9.6, 7.2), (whole, 13.4, 9.8)):
        assert float(row["deck_ft2"]) == pytest.approx(deck / FOOT**2, rel=0.01)
        assert float(row["surveyed_ft2"]) == pytest.approx(surveyed / FOOT**2, rel=0.02)
        parts = ("state_1", "state_2", "state_3", "ungraded")
        assert sum(float(row[f"{part}_ft2"]) for part in parts) == pytest.approx(
            float(row["surveyed_ft2"]), abs=0.01
        )
    assert "experimental_network_deep_ft2" in whole and "cover_in" in rows("out/bars.csv")[0]

    drawing = ezdxf.readfile("out/plan.dxf")
    assert drawing.units == ezdxf.units.FT and not drawing.audit().has_errors
    weak = [
        list(line.vertices()) for line in drawing.modelspace().query('*[layer=="RADAR_WEAK_BARS"]')
    ]
    assert sum(map(area, weak)) == pytest.approx(float(whole["weak_bars_ft2"]), rel=0.03)
    assert all(y < 0.1 for outline in weak for _, y in outline)


def test_a_cut_off_line_gives_its_traces_and_one_by_time_needs_its_length(cli, survey, retype):
    cut, timed = Path("deck/radar/line_1.DZT"), Path("deck/radar/line_3.DZT")
    cut.write_bytes(cut.read_bytes()[:-5000])
    content = bytearray(timed.read_bytes())
    struct.pack_into("<f", content, 14, 0)
    timed.write_bytes(content)
    shown = cli("scan", survey, "--dry-run", "--out", "out", status=2)
    assert "recorded by time, not by distance" in shown["failed"][0]["error"]
    assert shown["lines"][0]["traces"] == 296 and shown["lines"][0]["warnings"]
    lines = cli(
        "scan", retype("offset = 1.5", 'offset = 1.5\nlength = "6 m"'), "--dry-run", "--out", "out"
    )["lines"]
    assert lines[2]["to_m"] == 6


def as_if_passed_on_real_decks(renamed=None):
    bundle = Bundle.open("delam")
    gate = bundle.record.gate
    origin = gate.data.origin.model_copy(update={"simulated": False})
    checks = [
        c.model_copy(update={"name": (renamed or {}).get(c.name, c.name)}) for c in gate.checks
    ]
    real = {"data": gate.data.model_copy(update={"origin": origin}), "checks": checks}
    record = bundle.record.model_copy(update={"gate": gate.model_copy(update=real)})
    return Bundle.write(Path("b"), record, members_of(bundle)).path


def test_a_bundle_that_passed_on_real_decks_gives_the_headline(cli, survey):
    deck = cli("scan", survey, "--model", as_if_passed_on_real_decks(), "--out", "out")["deck"]
    total = deck["total"]
    assert (deck["headline"], deck["network_is_experimental"]) == ("network", False)
    assert total["suspect_m2"] == pytest.approx(
        total["network_shallow_m2"] + total["network_deep_m2"]
    )
    assert not page("out").select(".tag")


def test_one_that_passed_without_depths_gives_none(cli, survey):
    bundle = as_if_passed_on_real_decks(dict.fromkeys(("f1_shallow", "f1_deep"), "f1_delaminated"))
    total = cli("scan", survey, "--model", bundle, "--out", "out")["deck"]["total"]
    assert total["suspect_m2"] == total["network_suspect_m2"] > 1
    assert total["network_shallow_m2"] == total["network_deep_m2"] == 0
    assert not {"shallow", "deep"} & np.load("out/maps.npz").keys()


def test_each_map_is_scored_against_the_soundings(scanned, simulated_survey):
    hollow = sum(area(defect.outline) for defect in simulated_survey[1].defects)
    scores = {score["source"]: score for score in scanned["deck"]["soundings"]}
    for source, key in (("radar", "weak_bars_m2"), ("thermal", "contrast_m2")):
        own = scores.pop(source)
        assert own["found_m2"] + own["missed_m2"] == pytest.approx(hollow, rel=0.02)
        assert own["found_m2"] + own["false_m2"] == pytest.approx(scanned["deck"]["total"][key])
        assert own["found_m2"] > own["missed_m2"]
    assert scores.keys() == {"network"}


def test_the_model_abstains_on_a_line_that_is_out_of_distribution(cli, survey):
    path = Path("deck/radar/line_2.DZT")
    traces = open_radar(path).read().astype(float)
    traces -= np.median(traces)
    traces[:, 120:] += np.random.default_rng(0).normal(0, 4000, traces[:, 120:].shape)
    path.write_bytes(path.read_bytes()[:1024] + dzt.body(traces, 0))
    deck, maps = cli("scan", survey, "--out", "out")["deck"], np.load("out/maps.npz")
    strip = np.abs(maps["offset_m"] - 0.9) < 0.29
    assert deck["lines"][1]["novel_share"] > 0.95 and "abstains" in page("out").text
    for name in ("shallow", "deep", "uncertainty"):
        assert np.isnan(maps[name][strip]).all() and np.isfinite(maps[name][~strip]).any()
    assert deck["total"]["network_m2"] <= 0.75 * deck["total"]["deck_m2"]


def test_no_fusion_leaves_the_model_out_of_every_file(cli, survey, scanned):
    shown = cli("scan", survey, "--no-fusion", "--out", "out")
    assert not shown["models"] and "fusion model" not in page("out").text
    assert shown["deck"]["total"]["suspect_m2"] == scanned["deck"]["total"]["suspect_m2"]
    assert {row["source"] for row in rows("out/areas.csv")} == {"radar", "thermal"}


def test_placed_photos_put_their_cracks_on_the_plan_once(cli, photo):
    for name in ("=a.png", "twin.png"):
        Image.fromarray(photo).save(name)
    corners = "corners = [[1, 0.1], [1.33, 0.1], [1.33, 0.3], [1, 0.3]]"
    Path("survey.toml").write_text(
        f'name = "<script>x</script>"\nunits = "m"\n'
        "[deck]\nlength = 2\nwidth = 1\nspans = [0.5, 1.5]\n"
        f'[[photo]]\nfile = "=a.png"\n{corners}\n[[photo]]\nfile = "twin.png"\n{corners}'
    )
    summary = cli("scan", "survey.toml", "--out", "out")
    first, (near, far) = summary["photos"][0], summary["deck"]["spans"]
    assert first["mm_per_px"] == pytest.approx(1)
    assert near["photos_m2"] == 0 and far["photos_m2"] == pytest.approx(0.066, rel=0.05)
    assert far["crack_length_m"] == pytest.approx(first["crack_length_mm"] / 1000, rel=0.05) != 0
    assert far["state_2_m2"] + far["state_3_m2"] + far["ungraded_m2"] > 0
    cracks = rows("out/cracks.csv")
    assert {row["photo"] for row in cracks} == {"'=a.png", "twin.png"}
    assert sum(float(row["length_mm"]) for row in cracks) == pytest.approx(
        2 * first["crack_length_mm"], rel=1e-3
    )
    assert not page("out").select("script") and "<script>x</script>" in page("out").h1.text


def test_a_thermal_jpeg_is_never_scanned_for_cracks(cli, real_data, photo):
    Path("in").mkdir()
    for name in ("ax8.jpg", "M3T_DJI_0001_R.JPG"):
        shutil.copy(real_data / "thermal" / name, "in")
    assert "never scanned for cracks" in cli("scan", "in/ax8.jpg", status=2)["error"]
    Image.fromarray(photo).save("in/a.png")
    summary = cli("scan", "in", "--out", "out", status=2)
    assert [result["photo"] for result in summary["photos"]] == ["a.png"]
    assert summary["unplaced"] == ["ax8.jpg"] and "TIFF" in summary["failed"][0]["error"]


def test_too_few_bars_give_no_percentage(cli, survey):
    content = (survey.parent / "radar/line_1.DZT").read_bytes()
    Path("short.DZT").write_bytes(content[: 1024 * (len(content) // 3072)])
    deck = cli("scan", "short.DZT", "--no-fusion", "--out", "out")["deck"]
    assert 0 < deck["lines"][0]["bars"] < 20 and deck["total"]["radar_m2"]
    assert deck["total"]["surveyed_m2"] == deck["total"]["sensed_m2"] == 0
    page = BeautifulSoup(Path("out/report.html").read_text("utf-8"), "html.parser")
    headline = page.select_one(".lead").text
    assert "needs at least 20" in headline and "%" not in headline and "too few bars" in page.text


def test_arlington(cli, real_data):
    lines = sorted((real_data / "gpr" / "arlington").glob("*.DZT"))
    summary = cli("scan", *lines, "--line-spacing", "4in", "--out", "out")
    found = summary["deck"]["lines"]
    assert summary["units"] == "us" and all(line["bars"] == 6 for line in found)
    assert all(line["bar_spacing_m"] == pytest.approx(FOOT, rel=0.1) for line in found)
    assert sum(line["dead_traces"] for line in found) == 37 and sum(
        line["clipped_traces"] for line in found
    )
    weakest = min(rows("out/bars.csv"), key=lambda bar: float(bar["attenuation_db"]))
    assert weakest["line"] == "AMB_____007.DZT" and float(weakest["attenuation_db"]) < -6


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_the_report_shows_whole_in_chromium_and_prints(scanned):
    """A frame of a printed page's width measures the report, which itself runs no script."""
    shutil.copy(Path(scanned["out"], "report.html"), ".")
    Path("frame.html").write_text(
        '<iframe src="report.html" width="1000" onload="const d = this.contentDocument;'
        "document.body.textContent = JSON.stringify([d.documentElement.scrollWidth,"
        '[...d.images].map(i => i.naturalWidth)])"></iframe>'
    )
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
    chromium = ["chromium", "--headless", "--no-sandbox", "--user-data-dir=profile", *quiet]
    shown = subprocess.check_output(
        [
            *chromium,
            "--allow-file-access-from-files",
            "--dump-dom",
            Path("frame.html").resolve().as_uri(),
        ],
        timeout=120,
    )
    width, pictures = json.loads(BeautifulSoup(shown, "html.parser").body.text)
    assert width <= 1000 and len(pictures) == 1 + 3 + 5 + 4 and min(pictures) > 600
    subprocess.run(
        [*chromium, "--print-to-pdf=report.pdf", Path("report.html").resolve().as_uri()],
        check=True,
        timeout=120,
    )
    assert 3 <= Path("report.pdf").read_bytes().count(b"/Type /Page\n") <= 9
