import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from edgedeck.cli.app import app
from edgedeck.scan.inputs import CHECKSUMS, FINDINGS

SCAN = ["scan", "deck", "--model", "crack", "--mc", "2", "--mm-per-px", "0.2", "--threads", "1"]

# Dies, with no clean-up, just as it is about to keep its fourth result.
KILLED = """
import itertools, os, sys
from edgedeck.cli.app import main

results = itertools.count(1)

def die(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith(".npz") and next(results) == 4:
        os._exit(9)

sys.addaudithook(die)
main()
"""
# No file can grow past a size that each result fits in, and the report doesn't.
NO_ROOM = """
import resource
from edgedeck.cli.app import main

resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))
main()
"""
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="it has no file size limit")


@pytest.fixture
def deck(survey, photo):
    for index in range(2):
        Image.fromarray(photo[40 * index :]).save(f"deck/{index}.png")


def reused(*options):
    result = CliRunner().invoke(app, [*SCAN, *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return sum(map(int, re.findall(r"had finished: (\d+)", result.output)))


def outputs(out):
    """Every file, without the time and the folder's own name."""
    files = {p.relative_to(out): p.read_bytes() for p in Path(out).rglob("*") if p.is_file()}
    del files[Path(FINDINGS)], files[Path(CHECKSUMS)]  # They depend on the summary.
    summary = json.loads(files.pop(Path("summary.json"))) | {"created": None, "out": None}
    files[Path("report.html")] = re.sub(
        rb"\d{4}-\d\d-\d\d( \d\d:\d\d)?", b"", files[Path("report.html")]
    )
    return summary, files


@pytest.mark.parametrize(
    ("mishap", "status", "finished"),
    [(KILLED, 9, 3), pytest.param(NO_ROOM, 2, 6, marks=not_on_windows)],
    ids=["kill", "full"],
)
def test_a_rerun_gives_an_unbroken_scans_outputs_and_redoes_nothing(deck, mishap, status, finished):
    broken = subprocess.run([sys.executable, "-c", mishap, *SCAN], capture_output=True, text=True)
    assert broken.returncode == status and "Traceback" not in broken.stderr
    assert not Path("scans/scan-1/report.html").exists()
    assert reused() == finished
    assert reused() == 0
    assert outputs("scans/scan-1") == outputs("scans/scan-2")


def test_what_changed_is_redone_and_nothing_else(deck, retype, photo):
    assert reused("--out", "out") == 0
    Image.fromarray(photo[::-1]).save("deck/0.png")
    retype('"reverse"', '"forward"', "start = 6", "start = 0")
    assert reused("--out", "out") == 4
    Path("out/1.mask.png").write_bytes(b"damaged")
    for kept in Path("out/.edgedeck-resume").iterdir():
        kept.write_bytes(kept.read_bytes()[:100]) if b"bar_trace" in kept.read_bytes() else None
    assert reused("--out", "out") == 1
    assert reused("--out", "out", "--seed", "1") == 4  # Only the lines' bars.
    assert len(list(Path("out/.edgedeck-resume").iterdir())) == 2 + 2 * 4


def test_an_earlier_scans_tables_go_and_a_users_own_stay(cli, deck):
    cli(*SCAN, "--out", "out")
    cli("scan", "deck/0.png", "--out", "out")
    assert not {"cracks.csv", "plan.dxf"} & {path.name for path in Path("out").iterdir()}
    Path("out/cracks.csv").write_text("mine")
    assert "wasn't written by edgedeck" in cli(*SCAN, "--out", "out", status=2)["error"]
