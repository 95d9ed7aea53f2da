"""What a user has signed, typed or judged survives, and never lands on something else."""

import errno
import json
import os
import shutil
import tracemalloc
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from edgedeck.core import files
from edgedeck.core.errors import EdgedeckError
from edgedeck.review.scenes import photo_scene
from edgedeck.review.session import Session
from edgedeck.scan.corrections.file import ReviewFile
from edgedeck.scan.corrections.labels import as_labelled_data
from edgedeck.scan.inputs import CHECKSUMS, FINDINGS
from edgedeck.scan.issuing import open_scan
from edgedeck.sensors.simulate.photos import draw_photo

REJECT = {"do": "judge", "id": "C1", "verdict": "rejected"}
PHOTOS = ("photos", "--mm-per-px", 0.2)


def append(path, content=b"\n% signed"):
    path.write_bytes(changed := path.read_bytes() + content)
    return changed


def kept(scan):
    return {
        p.relative_to(scan.path).as_posix(): p.read_bytes() for p in scan.path.glob("kept-*/**/*.*")
    }


def verdicts(review):
    return {(e["id"], e["action"], e["file"], e["note"]) for e in review["corrections"]}


@pytest.fixture
def photos(scan):
    """Photos that a test may change, scanned into the scan's folder."""
    shutil.copytree(scan.deck / "photos", "photos")
    scan.again(*PHOTOS)


@pytest.fixture
def lock(monkeypatch):
    """Hold a file open as Windows does, which refuses to rename it or to rename onto it."""
    monkeypatch.setattr(files, "_WAITS_S", ())
    replace, held = os.replace, set()

    def refusing(source, target):
        if {Path(source), Path(target)} & held:
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    return held


def test_an_output_that_was_changed_is_kept_and_no_other(scan):
    scan.report("")
    signed, drawn = append(scan.path / "report.pdf"), append(scan.path / "photos/1.overlay.jpg")
    scan.report('rejected = ["C1"]')
    assert kept(scan) == {"kept-1/report.pdf": signed}
    table = append(scan.path / "areas.csv")
    scan.again(scan.deck / "photos/0.png")  # It has neither areas nor that photo.
    others = {"kept-2/areas.csv": table, "kept-2/photos/1.overlay.jpg": drawn}
    assert kept(scan) == {"kept-1/report.pdf": signed, **others}


def test_without_checksums_a_pdf_and_a_later_edit_are_kept(scan):
    scan.report("")
    (scan.path / CHECKSUMS).unlink()
    signed, table = append(scan.path / "report.pdf"), append(scan.path / "areas.csv")
    os.utime(scan.path / "areas.csv", (0, (scan.path / "summary.json").stat().st_mtime + 60))
    scan.report('rejected = ["C1"]')
    assert kept(scan) == {"kept-1/report.pdf": signed, "kept-1/areas.csv": table}


@pytest.mark.parametrize("name", ["report.pdf", "cracks.csv", "review.toml"])
def test_a_file_that_is_held_open_is_named_and_nothing_changes(scan, lock, name):
    def visible():
        return {k: v for k, v in scan.contents().items() if ".edgedeck-" not in str(k)}

    now = scan.take(REJECT)
    scan.cli("report", scan.path)
    signed, before = append(scan.path / "report.pdf"), visible()
    lock.add(scan.path / name)
    assert f"{name}: is locked" in scan.again(scan.deck / "photos", status=2)["error"]
    with pytest.raises(EdgedeckError, match=f"{name}: is locked"):
        if name == "review.toml":
            scan.take(REJECT | {"id": "A1"})
        else:
            scan.session.issue(now.version, now.revision)
    assert visible() == before
    lock.clear()
    assert "kept-1" in scan.session.issue(now.version, now.revision)[1].what
    assert kept(scan) == {"kept-1/report.pdf": signed} and scan.review["rejected"] == ["C1"]


def test_a_copy_without_hidden_files_keeps_its_verdicts(scan):
    scan.take(REJECT, REJECT | {"id": "A1"})
    scan.path = shutil.copytree(scan.path, Path("copy"), ignore=shutil.ignore_patterns(".*"))
    review = scan.again()["review"]
    assert [e["id"] for e in review["corrections"]] == ["C1", "A1"] and not review["unmatched"]


@pytest.mark.parametrize("by_page", [True, False])
def test_a_rescan_never_voids_a_review_whose_findings_are_lost(scan, by_page):
    scan.take(REJECT) if by_page else (scan.path / "review.toml").write_text('rejected = "C1"')
    (scan.path / FINDINGS).unlink()
    text = (scan.path / "review.toml").read_text()
    assert FINDINGS in scan.again(scan.deck / "photos/1.png", status=2)["error"]
    assert (scan.path / "review.toml").read_text() == text
    if by_page:  # It names its findings, so it can tell that these are the same.
        assert [each["id"] for each in scan.again()["review"]["corrections"]] == ["C1"]


def test_a_review_of_another_scan_is_refused_unless_it_is_only_a_title(scan):
    scan.take({"do": "title", "title": {"firm": "Ours"}})
    title = (scan.path / "review.toml").read_text()
    scan.take(REJECT)
    other = ("scan", scan.deck / "photos/1.png", "--mm-per-px", 0.2, "--model", "crack")
    scan.cli(*other, "--out", "other")
    shutil.copy(scan.path / "review.toml", "other")
    for command in (("report", "other"), ("review", "other"), (*other, "--out", "other")):
        assert "written for another scan" in scan.cli(*command, status=2)["error"]
    Path("other/review.toml").write_text(title)
    assert open_scan(Path("other"))[1].summary.review.title == {"firm": "Ours"}


def test_a_review_that_notepad_saved_is_read_and_two_reviews_are_refused(scan):
    (scan.path / "review.toml.txt").write_text('rejected = ["C1"]\r\n', "utf-16")
    assert scan.take(REJECT | {"id": "A1"}).file.review.rejected == ["C1", "A1"]
    assert not (scan.path / "review.toml").exists()
    assert "review.toml and review.toml.txt" in scan.report('accepted = "A2"', status=2)["error"]


def test_a_huge_review_is_refused_unread():
    with Path("review.toml").open("wb") as file:
        file.truncate(64 * 2**20)
    tracemalloc.start()
    try:
        with pytest.raises(EdgedeckError, match="limit of 8 MB"):
            ReviewFile.of(Path())
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_a_replaced_photo_is_noticed_and_its_corrections_wait_for_it(scan, photos):
    crack = {"do": "crack", "file": "0.png", "pixels": [[5, 380], [90, 380]]}
    scan.take(REJECT, crack, {"do": "state", "file": "0.png", "state": 3, "reason": "Leaks"})
    before = verdicts(scan.cli("report", scan.path)["review"])
    original = Path("photos/0.png").read_bytes()
    Image.fromarray(draw_photo(np.random.default_rng(9), 384, 384)[0]).save("photos/0.png")

    assert "replaced" in photo_scene(scan.take(), 0)["warnings"][0]
    assert "replaced after the scan: 1 (0.png)" in scan.cli("report", scan.path)["warnings"][0]
    with pytest.raises(EdgedeckError, match="no photo in it was reviewed"):
        as_labelled_data(scan.path)
    review = scan.again(*PHOTOS)["review"]
    assert not review["corrections"] and len(review["unmatched"]) == 3

    Path("photos/0.png").write_bytes(original)
    review = scan.again(*PHOTOS)["review"]
    assert {each[1:] for each in verdicts(review)} == {each[1:] for each in before}
    assert not review["unmatched"]


def test_a_photo_that_was_renamed_or_saved_again_keeps_its_verdicts(scan, photos):
    ids = {row["photo"]: row["id"] for row in reversed(scan.rows("cracks.csv"))}
    scan.take(REJECT | {"id": ids["0.png"]}, REJECT | {"id": ids["1.png"]})
    Path("photos/0.png").rename("photos/pier.png")
    Image.open("photos/1.png").copy().save("photos/1.png", dpi=(300, 300))
    assert not scan.cli("report", scan.path)["warnings"]
    review = scan.again(*PHOTOS)["review"]
    assert {e["file"] for e in review["corrections"]} == {"pier.png", "1.png"}
    assert not review["unmatched"]


def test_a_scan_of_an_earlier_release_opens_with_all_its_verdicts(cli):
    """Release ce34d74 scanned a simulated deck, took each kind of step, and reported."""
    zipfile.ZipFile(Path(__file__).with_name("released-scan.zip")).extractall()
    issued = json.loads(Path("scan/summary.json").read_text())
    text = Path("scan/review.toml").read_text()
    assert cli("inspect", "scan")["is_current"]
    assert Session(Path("scan")).now().file.review.accepted == ["C4", "A4"]
    now = cli("report", "scan")
    assert now["review"] == issued["review"] | {"digest": now["review"]["digest"]}
    for key in ("suspect_m2", "spall_m2"):
        assert now["deck"]["total"][key] == issued["deck"]["total"][key]
    lengths = [[photo["crack_length_mm"] for photo in each["photos"]] for each in (issued, now)]
    assert lengths[0] == lengths[1] and Path("scan/review.toml").read_text() == text
    assert Path("scan", FINDINGS).exists() and not list(Path("scan").glob(".*.npz"))

    # It recorded no digests, so a replaced photo is told by its overlay.
    shutil.copy("deck/photos/0.jpg", "deck/photos/2.jpg")
    Path("deck/survey.toml").write_text('[[photo]]\nfile = "photos"\nmm_per_px = 0.2')
    review = cli("scan", "deck/survey.toml", "--model", "crack", "--out", "scan")["review"]
    assert {(e["action"], e["file"]) for e in review["corrections"]} == {
        ("rejected", "photos/0.jpg"),
        ("drawn", "photos/1.jpg"),
    }
    # The sealed crack is now found too differently to inherit a verdict that improves it.
    assert ("sealed", "photos/0.jpg") in {(e["action"], e["file"]) for e in review["unmatched"]}
    assert any(e["file"].startswith("photos/2.jpg (replaced") for e in review["unmatched"])
