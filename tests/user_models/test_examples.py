"""The examples, made small."""

import json
import subprocess
import sys
from pathlib import Path

from edgedeck.store.bundle import Bundle

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *map(str, arguments), "--out", "out"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return Bundle.open("out/bundle").record


def test_a_unet_of_several_classes_gets_a_verdict_and_scans(real_cracks):
    record = run("unet_spall.py", real_cracks / "surfaces", "--steps", 60)
    assert "f1_spall" in [check.name for check in record.gate.checks]
    photos = json.loads(Path("out/scan/summary.json").read_text())["photos"]
    assert len(photos) == 36 and any(photo["classes"]["spall"]["pixels"] for photo in photos)
