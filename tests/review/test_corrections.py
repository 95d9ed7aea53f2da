import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest
from torch import nn

import edgedeck
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.corrections.file import ReviewFile
from edgedeck.scan.corrections.labels import as_labelled_data
from edgedeck.scan.issuing import open_scan
from edgedeck.store.run import Run
from tests.helpers.models import built_in_task

SQUARE = "outline = [[3, 0.1], [3.5, 0.1], [3.5, 0.3], [3, 0.3]]\n"


def reviewed(scan, text):
    (scan.path / "review.toml").write_text(text, "utf-8")
    return open_scan(scan.path)[1].summary


def test_rejecting_every_area_leaves_none_and_the_findings_are_kept(scan):
    before, ids = scan.contents(), [row["id"] for row in scan.rows("areas.csv")]
    assert len(set(ids)) == len(ids) > 2
    total = scan.report(f"rejected = {ids}")["deck"]["total"]
    assert total["suspect_m2"] < 0.1 and not scan.rows("areas.csv")  # Specks have no id.
    scan.report("")
    for name in ("areas.csv", "cracks.csv", "quantities.csv", "plan.dxf", "maps.npz"):
        assert scan.contents()[scan.path / name] == before[scan.path / name]


@pytest.mark.parametrize(("width", "state"), [("0.2 mm", 1), ("0.8 mm", 1), ("2 mm", 3)])
def test_a_sealed_crack_is_good_unless_it_is_wide(scan, width, state):
    drawn = f'[[crack]]\nfile = "photos/1.png"\npixels = [[0, 5], [300, 5]]\nwidth = "{width}"'
    photos = reviewed(scan, f'sealed = ["D1"]\n{drawn}').photos
    (crack,) = (crack for photo in photos for crack in photo.cracks if crack.id == "D1")
    assert (crack.state, crack.length_mm, crack.review) == (state, 60, "sealed")


@pytest.mark.parametrize(
    "typed",
    [
        '\ufeffformat_version = 1\r\nrejected = ["c1", " A 01"]\r\n',
        'Rejected = "C1, A1"',
        'REJECTED = ["C1; A1", "C1"]',
    ],
)
def test_ids_as_people_type_them(typed):
    Path("Review.TOML").write_text(typed, "utf-8")
    assert ReviewFile.of(Path()).review.rejected == ["C1", "A1"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('rejected = ["C999"]', "has no C999"),
        ("rejected = [C1]", "line 1"),
        ('rejcted = ["C1"]', "rejcted"),
        ('rejected = ["C1"]\naccepted = ["C1"]', "Keep one"),
        ("format_version = 2", "newer"),
        (f'[[area]]\nkind = "spall"\n{SQUARE}', "unit"),
    ],
)
def test_a_bad_review_gets_one_line_and_changes_nothing(scan, typed, cause):
    (scan.path / "review.toml").write_text(typed)
    before = scan.contents()
    for shown in (scan.report(typed, status=2), scan.again(status=2)):
        assert cause in shown["error"] and "review.toml" in shown["error"]
        assert "\n" not in shown["error"]
    assert scan.contents() == before


def test_corrections_follow_their_findings_over_a_rescan_and_none_is_dropped(scan):
    cracks = {row["photo"]: row for row in scan.rows("cracks.csv")}
    first, last = cracks["photos/0.png"], cracks["photos/2.png"]
    area = next(row for row in scan.rows("areas.csv") if row["source"] == "thermal")
    typed = f'rejected = {[first["id"], last["id"], area["id"]]}\n[notes]\n{first["id"]} = "paint"'
    (scan.path / "review.toml").write_text(typed)
    scan.again()
    assert (scan.path / "review.toml").read_text() == typed

    # Without the first photo and the radar, every id means something else.
    fewer = scan.deck / "fewer.toml"
    blocks = (scan.deck / "survey.toml").read_text().split("\n\n")
    kept = [block for block in blocks if "[[line]]" not in block and "[[photo]]" not in block]
    fewer.write_text("\n".join([*kept, f'[[photo]]\nfile = "{last["photo"]}"\nmm_per_px = 0.2']))
    shutil.rmtree(scan.path / ".edgedeck-resume")  # A photo that is reused keeps its ids.
    review = scan.again(fewer)["review"]
    crack, found = review["corrections"]
    assert crack["id"] != last["id"] and found["id"] != area["id"]
    assert 1000 * crack["length_m"] == pytest.approx(float(last["length_mm"]))
    assert found["area_m2"] == float(area["area_m2"])
    assert [(each["file"], each["note"]) for each in review["unmatched"]] == [
        (first["photo"], "paint")
    ]

    shutil.rmtree(scan.path / ".edgedeck-resume")
    assert not scan.again(scan.deck / "survey.toml")["review"]["unmatched"]
    again = tomllib.loads((scan.path / "review.toml").read_text())
    assert set(again["rejected"]) == {first["id"], last["id"], area["id"]}
    assert again["notes"] == {first["id"]: "paint"}


def test_only_what_was_reviewed_becomes_labels(scan):
    with pytest.raises(EdgedeckError, match="no labelled photos"):
        built_in_task("crack").read(as_labelled_data(scan.path))
    cracks = {row["photo"]: row for row in reversed(scan.rows("cracks.csv"))}
    rejected, accepted = cracks["photos/0.png"], cracks["photos/1.png"]
    typed = f'rejected = "{rejected["id"]}"\naccepted = "{accepted["id"]}"\n'
    reviewed(scan, typed + 'reviewed = ["photos/0.png"]')
    whole, part = built_in_task("crack").read(as_labelled_data(scan.path)).samples

    def label(sample, row):
        return sample.labels[int(row["y_px"]), int(row["x_px"])]

    assert (label(whole, rejected), label(part, accepted)) == (0, 1)
    assert whole.ignored is None or np.mean(whole.ignored[:, :]) < 0.05
    assert np.mean(part.ignored[:, :]) > 0.5


def test_soundings_that_were_drawn_are_labels_and_are_scored(scan):
    unsounded = Path(shutil.copytree(scan.deck, "unsounded"), "survey.toml")
    unsounded.write_text(unsounded.read_text().partition("[[sounded]]")[0])
    assert not scan.cli("scan", unsounded, "--no-fusion", "--out", scan.path)["deck"]["soundings"]
    sounded = '[[area]]\nkind = "sounded"\noutline = [[2, 0], [4, 0], [4, 0.6], [2, 0.6]]\n'
    summary = reviewed(
        scan, f'units = "m"\n{sounded}[[area]]\nkind = "hollow"\n{SQUARE}'.replace("0.3]", "0.5]")
    )
    assert [score.sounded_m2 for score in summary.deck.soundings] == pytest.approx([1.2, 1.2])
    samples = built_in_task("delam").read(as_labelled_data(scan.path)).samples
    stations = np.concatenate([sample.where["station"] for sample in samples])
    hollow = np.concatenate([sample.labels for sample in samples]) > 0
    assert (stations.min(), stations.max()) == pytest.approx((2, 4), abs=0.03)
    assert (stations[hollow].min(), stations[hollow].max()) == pytest.approx((3, 3.5), abs=0.05)


def test_the_loop_from_a_review_to_a_model_that_is_checked_against_the_old(cli, simulated):
    cli("scan", simulated / "images", "--model", "crack", "--mm-per-px", 0.2, "--out", "seen")
    names = sorted(path.name for path in (simulated / "images").iterdir())
    Path("seen/review.toml").write_text(f"reviewed = {names[:10]}")
    run = cli("train", "crack", "--data", "seen", "--init", "crack", "--epochs", 1)
    assert sum(map(len, Run.open(run["path"]).record.data.groups.values())) == 10
    cli("export", "--target", "openvino", "--no-repair")
    checks = cli("validate", "--against", "crack", "--data", "seen", status=3)["checks"]
    assert "against" in {check["reference"] for check in checks}


def test_a_torch_module_gets_only_the_reviewed_photos_of_a_scan(scan):
    description = Path(__file__).parents[1] / "release/ce34d74/segmenter.toml"
    module = nn.Sequential(nn.Conv2d(3, 8, 3, padding=1), nn.ReLU(), nn.Conv2d(8, 2, 1))
    with pytest.raises(EdgedeckError, match="reviewed: no labelled photos"):
        edgedeck.export_model(module, scan.path, description, "onnx")
