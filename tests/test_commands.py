import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

WITHOUT_TORCH = """
import sys
sys.modules.update(dict.fromkeys(["torch", "onnx", "safetensors"]))
from edgedeck.cli.app import main
main()
"""
LOOPBACK = "import socket; socket.socket().connect_ex(('127.0.0.1', 9))"


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


def internet_calls(*arguments):
    """The IP sockets that a process or its children ask for, with every connection cut off.

    The runtimes go quiet by themselves under CI, so the environment is a new user's.
    """
    Path("home").mkdir(exist_ok=True)
    environment = {"PATH": os.environ["PATH"], "HOME": str(Path("home").resolve())}
    cut_off = "inject=connect,sendto,sendmmsg:error=ENETUNREACH"
    strace = ["strace", "-f", "--seccomp-bpf", "-o", "trace", "-e", "trace=%network", "-e", cut_off]
    done = subprocess.run(
        [*strace, sys.executable, *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return [
        line for line in Path("trace").read_text().splitlines() if "AF_INET" in line
    ], done.stdout


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_no_command_opens_a_network_connection():
    assert internet_calls("-c", LOOPBACK)[0]
    # The demo simulates, trains, exports, benches both runtimes and scans.
    calls, printed = internet_calls("-m", "edgedeck", "demo", "--out", "demo")
    assert calls == []
    assert printed.splitlines()[-1] == "Open demo/scan/report.html"
    assert "on new simulated decks" in printed
    assert "These photos are simulated" in Path("demo/scan/report.html").read_text()
    for command in (
        ["inspect", "demo/crack/run"],
        ["doctor"],
        ["export", "demo/delam/run", "--target", "onnx"],
    ):
        assert internet_calls("-m", "edgedeck", *command)[0] == []
    left = [str(path).lower() for path in Path("home").rglob("*")]
    assert not [path for path in left if "intel" in path or "microsoft" in path]


def test_the_field_commands_need_no_torch(photo):
    Image.fromarray(photo).save("a.jpg")
    for command, printed in (
        (["scan", "a.jpg", "--mc", "2"], "With cracks marked: 1"),
        (["bench", "--mc", "0", "--quick"], "p50 ms"),
        (["doctor"], "gives the recorded answers"),
        (["validate", "crack", "--data", "a.jpg"], "without labels"),
        (["inspect", "crack"], "Ran as integer: encoder1"),
        (["inspect", "crack", "--run"], "FSR"),
        (["inspect", "delam"], "Ran as integer: radar2"),
        (["inspect", "a.jpg"], "330 x 200"),
    ):
        done = python("-c", WITHOUT_TORCH, *command)
        assert done.returncode == 3 * (command[0] == "validate") and printed in done.stdout, (
            done.stderr
        )
    refused = python("-c", WITHOUT_TORCH, "export", "--target", "onnx")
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
    assert [shown[key] for key in keys] == ["crack", 268_039, "decks (1448 samples)", 1]
    assert set(keys) < set(cli("inspect", "crack"))
    assert "no such file" in cli("inspect", "nowhere", status=2)["error"]
