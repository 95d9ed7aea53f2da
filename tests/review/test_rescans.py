"""Corrections follow their findings when another model scans the same files, and come back."""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from edgedeck.review.overview import overview
from edgedeck.scan.corrections.matching import inherited, merged
from edgedeck.scan.issuing import open_scan
from edgedeck.scan.review_record import Unmatched


def line(start, end, y=0):
    return shapely.MultiLineString([[(start, y), (end, y)]])


def judged(number, verdict, shape):
    return Unmatched(was=f"C{number}", verdict=verdict, file="a.jpg", shape=shape.wkt)


def by_shape(scan):
    """Return each crack's judgement by its photo and its paths, which no renumbering changes."""
    result = open_scan(scan.path)[1]
    return {
        (photo.photo, str(crack.paths)): result.review.judgement(crack.id)
        for photo in result.found
        for crack in photo.cracks
    }


@pytest.mark.parametrize(
    ("second", "found", "expected"),
    [
        ("rejected", line(0, 200, 2), "rejected"),
        ("accepted", line(0, 200, 2), None),
        ("sealed", line(0, 200, 2), None),
        ("accepted", line(0, 30, 2), "rejected"),
        ("rejected", line(0, 340, 2), None),  # Much of it was never looked at.
        ("rejected", shapely.MultiLineString([[(20, -90), (20, 90)]]), None),
    ],
)
def test_a_crack_inherits_only_from_verdicts_that_agree_and_cover_it(second, found, expected):
    entries = [judged(1, "rejected", line(0, 40)), judged(2, second, line(60, 200))]
    heirs = inherited(entries, {"C7": found})
    assert (merged(heirs["C7"]).verdict if heirs else None) == expected


@given(st.lists(st.sampled_from(["", "rejected", "accepted", "sealed"]), min_size=2, max_size=6))
def test_the_shape_that_was_judged_gets_its_own_verdict_whatever_lies_beside_it(verdicts):
    found = {f"C{y}": line(0, 100, y) for y in range(len(verdicts))}
    entries = [judged(y, verdict, found[f"C{y}"]) for y, verdict in enumerate(verdicts) if verdict]
    heirs = inherited(entries, found)
    assert [merged(heirs[name]).verdict if name in heirs else "" for name in found] == verdicts


def test_every_judgement_survives_a_rescan_with_another_model_and_back(scan):
    found = scan.take().result().found
    ids = [crack.id for photo in found for crack in photo.cracks]
    for name, verdict in zip(ids, ["rejected", "accepted", "sealed"] * len(ids), strict=False):
        scan.take({"do": "judge", "id": name, "verdict": verdict})
    scan.take({"do": "note", "id": ids[0], "note": "Paint"})
    scan.take({"do": "state", "id": ids[1], "state": 3, "reason": "By gauge"})
    scan.take({"do": "check", "file": "photos/1.png", "checked": True})
    before = by_shape(scan)
    scan.again()
    assert scan.review["reviewed"] == ["photos/1.png"]

    scan.again(model="crack-large")
    there = by_shape(scan)
    assert there.keys() != before.keys() and any(each.verdict for each in there.values())
    assert not scan.review["reviewed"]
    assert not scan.again()["review"]["unmatched"]
    assert by_shape(scan) == before


def test_a_verdict_that_was_changed_after_a_rescan_stays_changed(scan):
    longest = scan.take().result().found[1].cracks[0]
    scan.take({"do": "judge", "id": longest.id, "verdict": "accepted"})
    heir = scan.again(model="crack-large")["review"]["corrections"][0]["id"]
    scan.take({"do": "judge", "id": heir, "verdict": "sealed"})
    scan.again()
    assert by_shape(scan)["photos/1.png", str(longest.paths)].verdict == "sealed"


def test_a_drawn_crack_that_a_rescan_finds_is_counted_once(scan):
    photo = scan.take().result().found[1]
    path = max(photo.cracks[0].paths, key=len)
    pixels = (np.array(path) + 1).clip(0, 383).astype(int).tolist()
    scan.again(scan.deck / "photos/1.png")  # With no scale it finds no crack to count.
    scan.take({"do": "crack", "file": "1.png", "pixels": pixels, "width": "3 mm"})
    (now,) = scan.again(scan.deck / "photos/1.png", "--mm-per-px", 0.2)["photos"]
    assert now["crack_length_mm"] == pytest.approx(photo.crack_length_mm) and now["state"] == 3
    assert len(scan.rows("cracks.csv")) == len(photo.cracks)

    found = [
        {"do": "judge", "id": row["id"], "verdict": "rejected"} for row in scan.rows("cracks.csv")
    ]
    (alone,) = scan.take(*found).result().summary.photos
    assert alone.crack_length_mm == pytest.approx(0.2 * shapely.LineString(pixels).length, abs=0.01)


def test_every_kind_of_unmatched_correction_can_be_dropped_and_some_reassigned(scan):
    bar = scan.rows("bars.csv")[0]
    on_photo = {"file": "photos/0.png", "pixels": [[5, 380], [90, 380], [90, 300]]}
    scan.take(
        {"do": "judge", "id": "A1", "verdict": "rejected"},
        {"do": "bar", "file": bar["line"], "station": float(bar["station_m"]), "deleted": True},
        {"do": "area", "kind": "patch", "outline": [[1, 1], [2, 1], [2, 2]]},
        {"do": "area", "kind": "rebar", **on_photo},
        {"do": "crack", **on_photo},
        {"do": "check", "file": "photos/0.png", "checked": True},
        {"do": "state", "file": "photos/0.png", "state": 3, "reason": "Leaks"},
        {"do": "scale", "file": "photos/0.png", "pixels": [[0, 0], [100, 0]], "length": "30 mm"},
    )
    scan.again(scan.deck / "photos/1.png", "--mm-per-px", 0.2)
    loose = overview(scan.take())["loose"]
    assert len(loose) == 8
    for each in loose:
        step = {"do": "reassign", "file": "1.png"} if each["target"] == "photo" else {"do": "drop"}
        now = scan.take(step | {"key": each["id"]}).result().summary
    assert not now.review.unmatched and len(now.review.corrections) == 4
    assert (now.photos[0].state, now.photos[0].mm_per_px) == (3, pytest.approx(0.3))
