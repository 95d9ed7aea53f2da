import base64
import io
import shutil
from contextlib import chdir
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile
from bs4 import BeautifulSoup
from PIL import Image
from scipy import ndimage

from edgedeck.scan.changes.registration import Features, Registration
from edgedeck.scan.changes.scans import compare
from edgedeck.sensors.simulate.photos import sound_concrete

SURVEY = """
name = "{name}"
units = "m"
deck = {{length = {length}, width = 4}}
thermal = [{{file = "deck.tif", corners = [[0, 0], [{seen}, 0], [{seen}, 4], [0, 4]]}}]
"""


def scan_of(cli, out, defects, name="Mill Creek", length=10, seen=10):
    """A simulated thermal picture of round defects, each a station, an offset and a radius."""
    offsets, stations = (np.indices((200, 50 * seen)) + 0.5) / 50
    plane = np.random.default_rng(list(out.encode())).normal(25, 0.05, offsets.shape)
    for station, offset, radius in defects:
        plane += 1.5 * (np.hypot(stations - station, offsets - offset) < radius)
    Path(out).mkdir()
    tifffile.imwrite(f"{out}/deck.tif", plane.astype(np.float32))
    Path(out, "survey.toml").write_text(SURVEY.format(name=name, length=length, seen=seen))
    return cli("scan", out, "--out", f"{out}/scan")["out"]


def test_a_grown_a_new_and_a_vanished_area_are_found_and_a_shifted_one_is_not(cli):
    old = scan_of(cli, "2025", [(1.5, 2, 0.4), (4, 1, 0.5), (6, 3, 0.3)], "Mill Creek 2025")
    new = scan_of(cli, "2026", [(1.5, 2, 0.7), (4.06, 1, 0.5), (8, 2, 0.5)], "mill creek, 2026")
    shown = cli("compare", old, new)
    sizes = {
        each["change"]: (each["old_area_m2"], each["new_area_m2"]) for each in shown["changes"]
    }
    radii = {"grown": (0.4, 0.7), "new": (0, 0.5), "vanished": (0.3, 0)}
    assert len(shown["changes"]) == 3
    for trend, pair in radii.items():
        assert sizes[trend] == pytest.approx(np.pi * np.square(pair), rel=0.1)
    change = np.pi * (0.7**2 - 0.4**2 + 0.5**2 - 0.3**2)
    assert shown["quantities"]["suspect_m2"]["change"] == pytest.approx(change, rel=0.1)
    assert "grown" in Path(shown["out"], "compare.html").read_text("utf-8")

    Path(new, "review.toml").write_text(f'rejected = "{shown["changes"][1]["new_id"]}"')
    assert [each.change for each in compare(Path(old), Path(new))[0].changes] == [
        "grown",
        "vanished",
    ]


def test_a_speck_does_not_make_an_area_grown_or_shrunk(cli):
    speck, area = scan_of(cli, "speck", [(8, 2, 0.05)]), scan_of(cli, "area", [(8, 2, 0.5)])
    (new,), (gone,) = (cli("compare", *pair)["changes"] for pair in ((speck, area), (area, speck)))
    assert (new["change"], gone["change"]) == ("new", "vanished")
    assert new["old_area_m2"] == gone["new_area_m2"] > 0


def test_only_what_both_surveyed_is_compared_and_another_deck_is_refused(cli):
    whole = scan_of(cli, "whole", [(2, 2, 0.5), (8, 2, 0.5)])
    shown = cli("compare", scan_of(cli, "half", [(2, 2, 0.5)], seen=5), whole, "--out", "out")
    assert not shown["changes"] and shown["common_m2"] == pytest.approx(20)
    for other in (scan_of(cli, "a", [], length=20), scan_of(cli, "b", [], name="Route 9")):
        error = cli("compare", whole, other, status=2)["error"]
        assert "different decks" in error and "\n" not in error
    assert not Path("comparisons").exists()


def test_a_scan_against_itself_has_no_change_and_a_rejected_crack_is_not_new(cli, scan, scanned):
    same = cli("compare", scanned / "scan", scan.path)
    assert not same["changes"] and same["common_photos"] == 3
    assert {each["change"] for each in same["quantities"].values()} == {0}
    rejected = [row["id"] for row in scan.rows("cracks.csv")]
    (scan.path / "review.toml").write_text(f"rejected = {rejected}")
    for pair in ((scan.path, scanned / "scan"), (scanned / "scan", scan.path)):
        shown = cli("compare", *pair)
        assert not shown["changes"] and shown["common_photos"] == 3
        assert shown["quantities"]["crack_length_m"]["change"] == 0
        assert shown["quantities"]["photo_crack_length_m"]["change"] == 0


def slab(seed, length=400, width=3, second=False):
    """Draw simulated concrete, 640 x 448, with a crack that runs `length` pixels to the right."""
    light = sound_concrete(np.random.default_rng(seed), (448, 640))
    gap, x = np.zeros(light.shape, np.uint8), np.arange(80, 80 + length)
    paths = [np.column_stack([x, 150 + x / 8 + 6 * np.sin(x / 17 + seed)])] * bool(length)
    x = np.arange(200, 360)
    paths += [np.column_stack([x, 340 + 5 * np.sin(x / 13)])] * second
    cv2.polylines(gap, [np.int32(16 * path) for path in paths], False, 255, width, cv2.LINE_AA, 4)
    return cv2.GaussianBlur(light * (1 - 0.65 * gap / 255), (0, 0), 0.6).clip(0, 255).astype("u1")


def retaken(grey, angle=6, zoom=1.08):
    turn = cv2.getRotationMatrix2D((320, 224), angle, zoom)
    moved = cv2.warpAffine(grey, turn, (640, 448), flags=cv2.INTER_CUBIC, borderValue=150)
    return (0.85 * moved).astype("u1")


def covered(grey):
    """Hide the crack's last 150 pixels under something else of the same brightness."""
    grey = grey.copy()
    grey[130:290, 330:520] = slab(99, length=0)[130:290, 330:520]
    return grey


def scan_photos(cli, folder, photos, survey="", mm=0.2):
    Path(folder).mkdir()
    for name, grey in photos.items():
        Image.fromarray(grey).convert("RGB").save(Path(folder, f"{name}.jpg"), quality=88)
    if survey:
        Path(folder, "survey.toml").write_text(survey)
    return cli("scan", folder, "--model", "crack", "--mm-per-px", mm, "--out", f"{folder}-scan")


@pytest.fixture(scope="module")
def two_years(tmp_path_factory, cli):
    """The folder of two scans of photos, and their comparison."""
    pairs = {
        "retaken": (slab(1), retaken(slab(1))),
        "reframed": (slab(2), slab(2)[:, 260:]),
        "grown": (slab(3, 320), retaken(slab(3), zoom=1)),
        "added": (slab(4), retaken(slab(4, second=True), zoom=1)),
        "gone": (slab(5, second=True), slab(5)),
        "widened": (slab(6), retaken(slab(6, width=7), zoom=1)),
        "covered": (covered(slab(7)), slab(7)),
        "blurred": (slab(8), cv2.GaussianBlur(slab(8), (0, 0), 5)),
        "elsewhere": (slab(9, 200), slab(10)),
    }
    old, new = ({name: pair[year] for name, pair in pairs.items()} for year in (0, 1))
    old["IMG_0007"], new["IMG_5210"] = slab(11, 320), retaken(slab(11), angle=180, zoom=1)
    new["alone"] = slab(12)
    with chdir(folder := tmp_path_factory.mktemp("years")):
        scan_photos(cli, "old", old)
        scan_photos(cli, "new", new)
        return folder, cli("compare", "old-scan", "new-scan", "--out", "out")


def trends(shown):
    return sorted((each["photo"], each["change"]) for each in shown["changes"])


def test_only_cracks_that_changed_are_reported(two_years):
    assert trends(two_years[1]) == [
        ("IMG_5210.jpg", "grown"),
        ("added.jpg", "new"),
        ("gone.jpg", "vanished"),
        ("grown.jpg", "grown"),
        ("widened.jpg", "grown"),
    ]
    changes = {each["photo"]: each for each in two_years[1]["changes"]}
    grown, widened = changes["grown.jpg"], changes["widened.jpg"]
    assert grown["new_length_m"] / grown["old_length_m"] == pytest.approx(1.25, abs=0.04)
    assert 400 < grown["x_px"] < 480
    assert widened["new_width_mm"] - widened["old_width_mm"] == pytest.approx(0.8, abs=0.2)


def test_quantities_are_of_the_part_that_both_photos_show(two_years):
    pairs = {each["new_photo"]: each for each in two_years[1]["pairs"]}
    for name, pixels in {"retaken": 400 * 1.08, "reframed": 215, "covered": 245}.items():
        lengths = [pairs[f"{name}.jpg"][key] for key in ("old_length_m", "new_length_m")]
        assert lengths == pytest.approx([pixels * 0.0002] * 2, rel=0.1)
    total = sum(each["new_length_m"] for each in pairs.values())
    assert two_years[1]["quantities"]["photo_crack_length_m"]["new"] == pytest.approx(total)


def test_a_blurred_photo_and_another_place_are_not_comparable(two_years):
    shown = two_years[1]
    reasons = {each["new_photo"]: each["reason"] for each in shown["not_comparable"]}
    assert reasons.keys() == {"blurred.jpg", "elsewhere.jpg"}
    assert "blurred" in reasons["blurred.jpg"] and "same concrete" in reasons["elsewhere.jpg"]
    assert [warning for warning in shown["warnings"] if "alone.jpg" in warning]


def test_the_page_shows_each_change_as_two_aligned_crops(two_years):
    page = BeautifulSoup((two_years[0] / "out/compare.html").read_text("utf-8"), "html.parser")
    sections = page.find_all("section")
    assert len(sections) == 5 and "elsewhere.jpg" in page.get_text()
    for section in sections:
        jpegs = (base64.b64decode(img["src"].partition(",")[2]) for img in section.find_all("img"))
        before, now = (np.asarray(Image.open(io.BytesIO(each)), int) for each in jpegs)
        outline = now[..., 0] - now[..., 2] > 60
        concrete = ~ndimage.binary_fill_holes(ndimage.binary_dilation(outline, iterations=3))
        assert outline.sum() > 100
        assert np.corrcoef(before[concrete, 1], now[concrete, 1])[0, 1] > 0.8


def test_a_first_crack_is_new_at_a_coarse_scale_too_and_a_doubtful_scale_is_named(cli):
    old = scan_photos(cli, "old", {"p": slab(3, length=0)}, mm=1)
    assert "Too coarse" in old["photos"][0]["warnings"][0]
    scan_photos(cli, "new", {"p": slab(3)}, mm=1.5)
    shown = cli("compare", "old-scan", "new-scan")
    assert trends(shown) == [("p.jpg", "new")] and "makes it 1." in shown["warnings"][0]


@pytest.mark.parametrize("fate", ["deleted", "replaced"])
def test_the_earlier_photo_need_not_be_where_it_was(cli, fate):
    scan_photos(cli, "old", {"p": slab(3, 320)})
    scan_photos(cli, "new", {"p": slab(3)})
    Path("old/p.jpg").unlink()
    if fate == "replaced":
        shutil.copy("new/p.jpg", "old/p.jpg")
    assert trends(cli("compare", "old-scan", "new-scan")) == [("p.jpg", "grown")]
    Path("old-scan/p.overlay.jpg").unlink()
    shown = cli("compare", "old-scan", "new-scan")
    assert not shown["changes"] and "overlay" in shown["not_comparable"][0]["reason"]
    assert "Nothing could be compared" in Path(shown["out"], "compare.html").read_text("utf-8")


def test_photos_on_the_plan_are_aligned_too_and_a_blurred_one_shows_no_change(cli):
    def survey(*names):
        places = (f"[[{x}, 0], [{x + 0.128}, 0], [{x + 0.128}, 0.09], [{x}, 0.09]]" for x in (0, 1))
        photos = (
            f'{{file = "{n}.jpg", corners = {p}}}' for n, p in zip(names, places, strict=True)
        )
        return f'units = "m"\ndeck = {{length = 2, width = 1}}\nphoto = [{", ".join(photos)}]'

    blurred = cv2.GaussianBlur(slab(8, 540), (0, 0), 8)
    scan_photos(cli, "old", {"a": slab(8, 540), "b": slab(3, 320)}, survey("a", "b"))
    scan_photos(cli, "new", {"a": slab(3), "b": blurred}, survey("b", "a"))
    shown = cli("compare", "old-scan", "new-scan")
    (change,) = shown["changes"]
    assert (change["photo"], change["change"]) == ("a.jpg", "grown")
    assert change["station_m"] == pytest.approx(1 + 440 * 0.0002, abs=0.005)
    assert shown["quantities"]["crack_length_m"]["change"] == pytest.approx(0.016, abs=0.003)


def test_a_crack_that_was_drawn_on_the_plan_is_new_until_both_scans_have_it(cli, scan, scanned):
    drawn = 'units = "m"\ncrack = [{places = [[1, 1], [2.5, 1]]}]'
    (scan.path / "review.toml").write_text(drawn)
    (change,) = cli("compare", scanned / "scan", scan.path)["changes"]
    assert (change["change"], change["new_length_m"]) == ("new", 1.5)
    assert not cli("compare", scan.path, scan.path)["changes"]


@pytest.mark.parametrize("seed", range(4))
def test_registration_follows_a_turned_view_through_a_lens_to_under_a_pixel(seed):
    rng, old = np.random.default_rng(seed), slab(seed)
    turn = cv2.getRotationMatrix2D((320, 224), rng.uniform(-180, 180), rng.uniform(0.6, 0.9))
    bend = rng.uniform(-0.03, 0.03)

    def to_old(points):
        out = (points - (320, 224)) / 390
        bent = points + 390 * bend * out * (out**2).sum(axis=-1, keepdims=True)
        return bent @ turn[:, :2].T + turn[:, 2]

    places = to_old(np.indices((448, 640))[::-1].transpose(1, 2, 0)).astype("f4")
    new = cv2.remap(old, places, None, cv2.INTER_CUBIC)
    found = Registration.of(*(Features.of(np.dstack([e] * 3)) for e in (old, new)), (640, 448))
    points = rng.uniform((100, 80), (540, 370), (200, 2))
    assert np.abs(found.to_old(points) - to_old(points)).max() < 1
    assert np.abs(found.to_new(to_old(points)) - points).max() < 1
