"""What each step of the page does to the quantities."""

import random
import re
import shutil
from pathlib import Path

import ezdxf
import numpy as np
import pytest
import shapely

from edgedeck.report.deck.frame import radar_tracks
from edgedeck.review.scenes import line_scene
from edgedeck.scan.issuing import open_scan

LINE = "radar/line_1.DZT"


def box(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def rescanned(scan, edit):
    survey = Path(shutil.copytree(scan.deck, "edited"), "survey.toml")
    survey.write_text(edit(survey.read_text()))
    return scan.again(survey)["deck"]["total"]


def test_a_bar_beyond_the_outline_can_be_deleted_and_a_bar_has_one_correction(scan):
    rescanned(scan, lambda text: text.replace("length = 6", "length = 5"))
    *_, last = stations = [bar["station"] for bar in line_scene(scan.take(), 0)["bars"]]
    assert last > 5
    now = scan.take({"do": "bar", "file": LINE, "station": last, "deleted": True})
    assert [bar["station"] for bar in line_scene(now, 0)["bars"]] == stations[:-1]

    def nudge(start, by):
        return {
            "do": "bar",
            "file": LINE,
            "station": stations[3] + start,
            "to": stations[3] + start + by,
        }

    scan.take(*(nudge(0.01 * step, 0.01) for step in range(5)))
    assert scan.review["bar"][1:] == [
        {"file": LINE, "station": stations[3], "to": pytest.approx(stations[3] + 0.05)}
    ]
    scan.take(nudge(0.05, -0.05))
    assert len(scan.review["bar"]) == 1


def test_a_bar_can_be_deleted_though_a_judged_area_vanishes_with_it(scan):
    now = scan.take({"do": "judge", "id": "A1", "verdict": "accepted"})
    for index, line in enumerate(now.result().deck.summary.lines):
        for bar in (bar for bar in line_scene(now, index)["bars"] if bar["weak"]):
            scan.take({"do": "bar", "file": line.file, "station": bar["station"], "deleted": True})
    assert [each.id for each in scan.take().loose_ends().values()] == ["A1"]


def test_no_cell_changes_its_areas_id_through_corrections(scan):
    rng, now, seen = random.Random(0), scan.take(), set()

    def ids_of_cells(snapshot):
        ids = np.zeros(snapshot.result().deck.plan.shape, int)
        for area in (a for a in snapshot.result().deck.areas if a.region.source == "radar"):
            ids[area.cells] = int(area.region.id[1:])
            seen.add(area.region.id)
        return ids

    for _ in range(30):
        before, index = ids_of_cells(now), rng.choice([0, 3])
        station = rng.choice(line_scene(now, index)["bars"][1:8])["station"]
        to, file = max(station + rng.choice([-0.06, 0.06]), 0.01), f"radar/line_{index + 1}.DZT"
        now = scan.take({"do": "bar", "file": file, "station": station, "to": to})
        after = ids_of_cells(now)
        both = (before > 0) & (after > 0)
        assert np.array_equal(before[both], after[both])
    assert len(seen) > 3  # The scan has two, so new ones have arisen.
    assert open_scan(scan.path)[1].summary.deck == now.result().summary.deck


def test_an_erased_drawings_id_isnt_given_again(scan):
    patch = {"do": "area", "kind": "patch", "outline": box(1, 1, 2, 2)}
    scan.take(patch, {"do": "erase", "id": "D1"}, patch)
    assert [each["id"] for each in scan.review["area"]] == ["D2"]


def test_sounded_ground_counts_as_surveyed_and_is_clipped_to_the_deck(scan):
    was = rescanned(scan, lambda text: text.replace("length = 6", "length = 8"))
    scan.take({"do": "area", "kind": "sounded", "outline": box(7, -1, 9, 1)})
    summary = scan.cli("report", scan.path)
    for key in ("surveyed_m2", "state_1_m2", "sensed_m2"):
        assert summary["deck"]["total"][key] == pytest.approx(was[key] + 1)
    assert summary["review"]["corrections"][0]["area_m2"] == 1
    *_, drawn = ezdxf.readfile(scan.path / "plan.dxf").query("LWPOLYLINE[layer=='SOUNDED']")
    assert shapely.Polygon(drawn.get_points("xy")).bounds == (7, -1, 8, 0)


def test_notes_and_the_radars_tracks_reach_the_drawing(scan):
    scan.take({"do": "note", "id": "A1", "note": "Core here"})
    scan.take({"do": "state", "id": "A2", "state": 3, "reason": "Loose"})
    scan.cli("report", scan.path)
    drawing = ezdxf.readfile(scan.path / "plan.dxf")
    notes = [text.plain_text() for text in drawing.query("TEXT[layer=='NOTES']")]
    assert notes == ["Notes", "A1: Core here", "A2: State 3: Loose"]
    tracks = drawing.query("LINE[layer=='RADAR_LINES']")
    assert [-line.dxf.start.y for line in tracks] == [0.3, 0.9, 1.5, 2.1]

    deck = scan.take().result().deck
    deck.picks[0].dead[:50] = deck.picks[0].dead[100:150] = True
    assert np.array(radar_tracks(deck)[:2])[..., 0] == pytest.approx(
        np.array([[1, 2], [3, 6]]), abs=0.03
    )


def test_an_overridden_area_moves_by_its_own_size_and_a_worse_defect_still_counts(scan):
    deck = scan.take().result().deck
    area, was = deck.areas[0], deck.summary.total
    step = {"do": "state", "id": area.region.id, "reason": "Sounded"}
    now = scan.take(step | {"state": 3}).result().deck.summary.total
    assert now.state_3_m2 == pytest.approx(was.state_3_m2 + area.region.area_m2, abs=1e-3)
    states = scan.take(step | {"state": 1}).result().deck.states
    assert np.array_equal(states[area.cells], 1 + deck.suspect["thermal"][area.cells])
    assert scan.take(step).result().deck.summary.total == was


def test_a_spall_on_a_placed_photo_counts_on_the_plan_and_grades_the_photo(scan):
    now = scan.take(
        {"do": "area", "kind": "spall", "file": "photos/0.png", "pixels": box(0, 0, 300, 200)}
    )
    summary = now.result().summary
    spall = summary.deck.areas[-1]
    assert (spall.station_m, spall.offset_m) == pytest.approx((0.35, 1.9), abs=0.011)
    assert summary.deck.total.spall_m2 == pytest.approx(0.06, rel=0.1)
    assert summary.photos[0].state == 3 and re.fullmatch(r"D\d", spall.id)

    scan.take({"do": "erase", "id": spall.id})
    deck = (
        scan.take({"do": "state", "file": "photos/0.png", "state": 3, "reason": "Leaks"})
        .result()
        .deck
    )
    assert (deck.states[deck.photographed] == 3).all()


def test_a_ruler_gives_what_a_scan_at_its_scale_gives(scan):
    ruler = {"do": "scale", "file": "photos/1.png", "pixels": [[0, 0], [60, 80]], "length": "2 in"}
    scaled = scan.take(ruler).result().summary.photos[1]
    options = ("--mm-per-px", 0.508, "--model", "crack", "--out", "other")
    scan.cli("scan", scan.deck / "photos/1.png", *options)
    (expected,) = open_scan(Path("other"))[1].summary.photos
    assert (scaled.state, scaled.area_m2) == (expected.state, pytest.approx(expected.area_m2))
    for own, other in zip(scaled.cracks, expected.cracks, strict=True):
        sizes = pytest.approx((other.length_mm, other.max_width_mm), rel=1e-3)
        assert (own.length_mm, own.max_width_mm) == sizes and own.state == other.state


def test_what_is_remembered_between_steps_equals_a_fresh_reading(scan):
    rng, now = random.Random(1), scan.take()
    ids = [crack.id for photo in now.result().found for crack in photo.cracks] + ["A1", "A2"]
    for _ in range(60):
        name, file = rng.choice(ids), f"photos/{rng.randrange(3)}.png"
        pixels = [[rng.randrange(100), 9], [rng.randrange(200, 380), rng.randrange(380)]]
        steps = [
            {"do": "judge", "id": name, "verdict": rng.choice(["", "accepted", "rejected"])},
            {"do": "note", "id": name, "note": rng.choice(["", "Paint", 'A "joint"'])},
            {"do": "state", "id": name, "state": rng.choice([None, 1, 3]), "reason": "Seen"},
            {"do": "state", "file": file, "state": rng.choice([None, 2]), "reason": "Seen"},
            {"do": "crack", "file": file, "pixels": pixels, "width": "1 mm"},
            {"do": "scale", "file": file, "pixels": pixels, "length": "20 cm"},
            {"do": "check", "file": file, "checked": rng.random() < 0.5},
            *({"do": "erase", "id": each.id} for each in now.file.review.crack[:1]),
        ]
        now = scan.take(rng.choice(steps))
        if rng.random() < 0.3:
            assert open_scan(scan.path)[1].summary == now.result().summary


def test_a_crack_drawn_on_the_plan_outweighs_a_photos_state(scan):
    crack = {"do": "crack", "places": [[0.25, 2.0], [0.55, 2.0]], "width": "3 mm"}
    before = scan.take(crack).result().deck.summary.total.state_3_m2
    grade = {"do": "state", "file": "photos/0.png", "state": 1, "reason": "Stains"}
    assert scan.take(grade).result().deck.summary.total.state_3_m2 == before > 0
