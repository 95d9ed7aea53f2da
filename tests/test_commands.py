import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import snapshot
from PIL import Image

from edgedeck.cli.demo import demo_view
from edgedeck.cli.output import show

NO_TORCH = """
import sys

class NoTorch:
    def find_spec(self, name, *_):
        if name == "torch":
            raise ModuleNotFoundError(name=name)

sys.meta_path.insert(0, NoTorch())
"""
WITHOUT_TORCH = f"{NO_TORCH}from edgedeck.cli.app import main; main()"
EACH_WITHOUT_TORCH = f"""{NO_TORCH}
import json
from typer.testing import CliRunner
from edgedeck.cli.app import app

results = [CliRunner().invoke(app, command, catch_exceptions=False) for command in sys.argv[1:]]
print(json.dumps([(result.exit_code, result.stdout, result.stderr) for result in results]))
"""
LOOPBACK = "import socket; socket.socket().connect_ex(('127.0.0.1', 9))"


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


def internet_calls(*arguments):
    """The IP sockets that a process or its children ask for, and the finished process.

    Every connection is cut off. The runtimes go quiet by themselves under CI, so the environment
    is a new user's.
    """
    Path("home").mkdir(exist_ok=True)
    environment = {"PATH": os.environ["PATH"], "HOME": str(Path("home").resolve())}
    cut_off = "inject=connect,sendto,sendmmsg:error=ENETUNREACH"
    strace = ["strace", "-f", "--seccomp-bpf", "-o", "trace", "-e", "trace=%network", "-e", cut_off]
    done = subprocess.run(
        [*strace, sys.executable, *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    left = [str(path).lower() for path in Path("home").rglob("*")]
    assert not [path for path in left if "intel" in path or "microsoft" in path]
    return [line for line in Path("trace").read_text().splitlines() if "AF_INET" in line], done


needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")


@needs_strace
def test_no_command_opens_a_network_connection(simulated):
    assert internet_calls("-c", LOOPBACK)[0]
    # The demo's test watches export, bench and scan.
    for command in (
        ["train", "crack", "--data", str(simulated), "--epochs", "1"],
        [
            "train",
            "crack-large",
            "--data",
            str(simulated),
            "--init",
            "crack-large",
            "--epochs",
            "1",
        ],
        ["inspect", "runs/crack-1"],
        ["doctor"],
        ["export", "delam", "--target", "onnx"],
    ):
        assert internet_calls("-m", "edgedeck", *command)[0] == []


def test_the_demo_runs_the_main_job_offline_without_torch_and_keeps_its_released_keys(capsys):
    command = ("-c", WITHOUT_TORCH, "demo", "--out", "demo", "--json")
    calls, done = internet_calls(*command) if shutil.which("strace") else ([], python(*command))
    assert done.returncode == 0 and calls == [], done.stderr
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


def test_only_train_needs_torch(photo):
    Image.fromarray(photo).save("a.jpg")
    expected = {
        "scan a.jpg --mc 2": "With cracks marked: 1",
        "bench --mc 0 --quick": "p50 ms",
        "export --target openvino --out b": "int8 for openvino",
        "doctor": "gives the recorded answers",
        "validate crack --data a.jpg": "without labels",
        "inspect crack": "Ran as integer: encoder1",
        "inspect crack --run": "FSR",
        "inspect delam": "Ran as integer: radar2",
        "inspect a.jpg": "330 x 200",
    }
    done = python("-c", EACH_WITHOUT_TORCH, *expected)
    assert done.returncode == 0, done.stderr
    for command, (status, printed, errors) in zip(expected, json.loads(done.stdout), strict=True):
        assert status == 3 * command.startswith("validate") and expected[command] in printed, errors
    refused = python("-c", WITHOUT_TORCH, "train", "crack")
    assert refused.returncode == 2
    assert "[train]" in refused.stderr and "Traceback" not in refused.stderr


def test_help_imports_nothing_heavy():
    imported = python("-X", "importtime", "-m", "edgedeck", "--help").stderr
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
