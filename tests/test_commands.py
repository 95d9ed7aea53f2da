import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import snapshot
from PIL import Image

from edgedeck.cli.demo import demo_view
from edgedeck.cli.output import show
from tests.helpers.fresh_process import internet_calls, run_offline


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_a_network_connection_would_be_seen():
    """The tests below watch for connections, and test_contract.py does so during training."""
    _, calls = internet_calls("-c", "import socket; socket.socket().connect_ex(('127.0.0.1', 9))")
    assert calls


def test_the_demo_runs_the_main_job_offline_without_torch_and_keeps_its_released_keys(capsys):
    (done,) = run_offline([["demo", "--out", "demo", "--json"]], missing=["torch"])
    assert done.status == 0, done.stderr
    shown = json.loads(done.stdout)
    for bundle in (shown["bundle"], shown["delam"]["bundle"]):
        assert bundle["refitted"] and Path(bundle["report"]).is_file()
        assert shown["scan"]["models"][bundle["task"]]["bundle"] == bundle["path"]
    assert shown["bundle"]["verdict"] == "pass" and len(shown["bench"]["rows"]) == 24
    assert "These photos are simulated" in Path(shown["report"]).read_text()

    show(shown, demo_view, as_json=False)
    printed = capsys.readouterr().out.splitlines()
    assert len(done.stderr.splitlines()) <= 6 and len(printed) <= 12
    assert printed[-1] == f"Open {Path('demo/scan/report.html')}"
    for interface in Path(snapshot.__file__).parent.glob("*/interface.json"):
        released = json.loads(interface.read_text())["commands"]["demo"]["keys"]
        assert snapshot.missing_keys(released, shown) == []


def test_only_train_needs_torch_and_the_others_open_no_connection(photo):
    Image.fromarray(photo).save("a.jpg")
    expected = {
        "scan a.jpg --mc 2": (0, "With cracks marked: 1"),
        "bench crack --mc 0 --quick": (0, "p50 ms"),
        "export --target openvino --out b": (0, "int8 for openvino"),
        "doctor": (0, "gives the recorded answers"),
        "validate crack --data a.jpg": (3, "without labels"),
        "inspect crack": (0, "Ran as integer: encoder1"),
        "inspect crack --run": (0, "FSR"),
        "inspect delam": (0, "Ran as integer: radar2"),
        "inspect a.jpg": (0, "330 x 200"),
        "export delam --target onnx": (0, "int8 for onnx"),
    }
    *results, refused = run_offline(map(str.split, [*expected, "train crack"]), missing=["torch"])
    for (status, phrase), done in zip(expected.values(), results, strict=True):
        assert done.status == status and phrase in done.stdout, done.stderr
    assert refused.status == 2 and "[train]" in refused.stderr


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "edgedeck", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True).stderr
    assert "typer" in imported
    assert not [name for name in ("numpy", "pydantic", "openvino", "torch") if name in imported]


def test_export_in_an_empty_folder_gives_both_tasks(cli):
    bundles = cli("export", "--target", "openvino")["bundles"]
    assert [Path(each["path"]).name for each in bundles] == ["crack-1", "delam-1"]


def test_inspect_gives_the_public_keys(cli):
    shown = cli("inspect", "crack", "--run")
    keys = ("task", "parameters", "trained_on", "format_version")
    lineage = "decks-and-surfaces (8380 samples), after decks (1448 samples)"
    assert [shown[key] for key in keys] == ["crack", 268_039, lineage, 3]
    assert set(keys) < set(cli("inspect", "crack"))
    assert "no such file" in cli("inspect", "nowhere", status=2)["error"]
