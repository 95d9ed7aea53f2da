"""A scan's folder: shared with another scan, with the user's files, and with a spreadsheet."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from edgedeck.core import files
from edgedeck.core.claims import claimed
from edgedeck.core.errors import EdgedeckError

SCAN = ["scan", "in", "--model", "crack", "--mm-per-px", "0.2"]


@pytest.fixture
def photos(photo):
    Path("in/sub").mkdir(parents=True)
    for index, name in enumerate(("a.png", "sub/b.png")):
        Image.fromarray(photo[40 * index :]).save(Path("in", name))


@pytest.fixture
def refuse(monkeypatch):
    """Has renames onto a name refused so many times, as Windows does while it is open."""
    monkeypatch.setattr(files, "_WAITS_S", (0.01,) * 3)
    replace = os.replace

    def start(name, times):
        left = iter(range(times))

        def refusing(source, target):
            if Path(target).resolve() == Path(name).resolve() and next(left, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied", str(source))
            replace(source, target)

        monkeypatch.setattr(os, "replace", refusing)

    return start


def shown(folder):
    paths = (p.relative_to(folder) for p in Path(folder).rglob("*") if p.is_file())
    return {str(p): Path(folder, p).read_bytes() for p in paths if str(p)[0] != "."}


def test_a_locked_table_is_named_and_no_output_changes(cli, photos, photo, refuse):
    cli(*SCAN, "--out", "out")
    before = shown("out")
    Image.fromarray(photo[::-1]).save("in/a.png")
    Path("in/sub/b.png").unlink()
    refuse("out/cracks.csv", 4)
    assert "cracks.csv: is locked" in cli(*SCAN, "--out", "out", status=2)["error"]
    assert shown("out") == before
    cli(*SCAN, "--out", "out")
    assert shown("out")["a.mask.png"] != before["a.mask.png"] and not Path("out/sub").exists()


def test_a_refused_rename_is_tried_again_and_never_loses_the_work(refuse):
    refuse("bundle", 2)
    files.write_folder(Path("bundle"), [("a", b"old")], ())
    refuse("bundle", 4)
    with pytest.raises(EdgedeckError, match="finished work, which is in") as raised:
        files.write_folder(Path("bundle"), [("a", b"new")], ())
    draft = str(raised.value).rpartition(" in ")[2]
    assert (shown("bundle"), Path(draft, "a").read_bytes()) == ({"a": b"old"}, b"new")


def test_a_full_disk_is_named_by_the_file_that_didnt_fit():
    with pytest.raises(OSError, match=r"table\.csv"), files.atomic_file(Path("table.csv")):
        raise OSError(errno.ENOSPC, "No space left on device")


def test_a_users_own_mask_is_never_replaced(cli, photos):
    Path("in/a.mask.png").write_bytes(b"mine")
    assert "a.mask.png: wasn't written by" in cli(*SCAN, "--out", "in", status=2)["error"]
    Path("in/a.mask.png").rename("mine.png")
    assert cli(*SCAN, "--out", "in")["photos"] == cli(*SCAN, "--out", "in")["photos"]


def test_a_folder_in_use_is_refused_or_passed_over(cli, photos):
    with claimed(Path("scans/scan-1")):
        assert "is in use" in cli(*SCAN, "--out", "scans/scan-1", status=2)["error"]
        assert Path(cli(*SCAN)["out"]) == Path("scans/scan-2")


def test_two_scans_started_together_both_keep_their_reports(photos):
    command = [sys.executable, "-m", "edgedeck", *SCAN, "--json", "--threads", "1"]
    scans = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    outs = {json.loads(scan.communicate()[0])["out"] for scan in scans}
    assert len(outs) == 2 and all(Path(out, "report.html").exists() for out in outs)


def test_an_edited_survey_in_the_folder_is_said_to_be_unused(cli, survey):
    options = ("scan", "deck/radar", "--line-spacing", "2ft", "--no-fusion", "--out", "out")
    assert not cli(*options)["warnings"]
    Path("out/survey.toml").write_text(Path("out/survey.toml").read_text() + "# Edited.")
    assert "isn't this scan's layout" in cli(*options)["warnings"][0]


def test_thermal_pictures_alone_leave_a_survey_to_fill_in(cli):
    Path("in").mkdir()
    np.savetxt("in/ir.csv", np.random.default_rng(0).normal(20, 0.3, (24, 32)), "%.2f", ",")
    assert "survey.toml, and scan that" in cli("scan", "in", "--out", "out", status=2)["error"]
    text = Path("out/survey.toml").read_text().partition("# [[thermal]]")
    filled = (
        text[2].replace("# ", "", 2).replace("[0, 0], " * 3 + "[0, 0]", "[0,0],[4,0],[4,3],[0,3]")
    )
    Path("out/survey.toml").write_text(f"{text[0]}[[thermal]]{filled}")
    assert cli("scan", "out/survey.toml")["deck"]["total"]["thermal_m2"] == 12


@pytest.mark.parametrize("folder", ["radar", "new", "tables", "bridge"])
def test_a_path_may_have_windows_backslashes(cli, survey, folder):
    (survey.parent / "radar").rename(survey.parent / folder)
    Path("deck", folder, "line_2.DZT").rename(Path("deck", folder, "t2.DZT"))
    text = survey.read_text().replace("line_2", "t2").replace("radar/", f"{folder}\\")
    survey.write_text(text.replace("thermal/", "thermal\\\\"))
    planned = cli("scan", survey, "--dry-run")
    assert len(planned["lines"]) == 4 and not planned["failed"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_ctrl_c_among_radar_lines_ends_cleanly(survey):
    command = ["scan", "deck/radar", "--line-spacing", "2ft", "--threads", "2", "--out", "out"]
    scan = subprocess.Popen([sys.executable, "-m", "edgedeck", *command], stderr=subprocess.PIPE)
    while scan.poll() is None and len(list(Path("out").glob(".edgedeck-resume/*.npz"))) < 7:
        time.sleep(0.005)
    scan.send_signal(signal.SIGINT)
    assert b"interrupted" in scan.communicate()[1] and scan.returncode == 130
