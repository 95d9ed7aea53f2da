from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image

from edgedeck.scan.changes.comparing import compare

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


def test_a_scan_against_itself_has_no_change_and_a_crack_that_was_not_there_is_new(
    cli, scan, scanned
):
    same = cli("compare", scanned / "scan", scan.path)
    assert not same["changes"] and same["common_photos"] == 2
    assert {each["change"] for each in same["quantities"].values()} == {0}
    placed = next(row for row in scan.rows("cracks.csv") if row["on_plan_mm"])
    (scan.path / "review.toml").write_text(f'rejected = "{placed["id"]}"')
    (change,) = cli("compare", scan.path, scanned / "scan")["changes"]
    assert (change["change"], change["kind"], change["new_id"]) == ("new", "crack", placed["id"])


def test_photos_with_no_place_are_matched_by_name(cli, scanned):
    rgb = np.asarray(Image.open(scanned / "deck/photos/1.png"))
    sound = np.full_like(rgb, np.median(rgb))
    for folder, pictures in {"old": (rgb, sound), "new": (rgb[::-1], rgb)}.items():
        Path(folder).mkdir()
        for name, picture in zip(("same", "cracked"), pictures, strict=True):
            Image.fromarray(picture).save(f"{folder}/{name}.png")
        cli("scan", folder, "--model", "crack", "--mm-per-px", 1, "--out", f"{folder}-scan")
    changes = cli("compare", "old-scan", "new-scan")["changes"]
    assert [(each["photo"], each["change"]) for each in changes] == [("cracked.png", "new")]
