"""Runs commands in a new Python process, for tests of what they import or connect to.

Starting Python and importing the runtimes takes longer than most commands, so one process runs them
all.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

_PROGRAM = """
import gc, json, sys

gc.set_threshold(20_000)  # Importing torch would set off many garbage collections.

class Unavailable:
    def find_spec(self, name, *_):
        if name in missing:
            raise ModuleNotFoundError(name=name)

missing, commands = json.loads(sys.argv[1])
sys.meta_path.insert(0, Unavailable())

from typer.testing import CliRunner
from edgedeck.cli.app import app

if any(command[0] in ("bench", "demo") for command in commands):
    from edgedeck.latency import timing
    timing._ROUNDS = timing._BURST = 1  # No test depends on a measured time.

results = [CliRunner().invoke(app, command, catch_exceptions=False) for command in commands]
print(json.dumps([(result.exit_code, result.stdout, result.stderr) for result in results]))
"""
_CUT_OFF = "inject=connect,sendto,sendmmsg:error=ENETUNREACH"


class Result(NamedTuple):
    status: int
    stdout: str
    stderr: str


def run_offline(commands: Iterable[Sequence[object]], missing: Sequence[str] = ()) -> list[Result]:
    """Run commands without the `missing` packages, and check that none uses the network."""
    arguments = json.dumps([missing, [list(map(str, command)) for command in commands]])
    printed, calls = internet_calls("-c", _PROGRAM, arguments)
    assert calls == []
    return [Result(*result) for result in json.loads(printed.splitlines()[-1])]


def internet_calls(*arguments: str) -> tuple[str, list[str]]:
    """Run Python, and return its output and the IP sockets that it or its children asked for.

    Every connection is cut off. The runtimes switch off their own telemetry under CI, so the
    environment is a new user's. Without strace, no socket is seen.
    """
    home, trace = Path("home").resolve(), Path("trace")
    home.mkdir(exist_ok=True)
    trace.write_text("")
    kept = ("PATH", "PYTHONPATH", "OMP_NUM_THREADS")
    environment = {key: os.environ[key] for key in kept if key in os.environ} | {"HOME": str(home)}
    strace = ["strace", "-f", "--seccomp-bpf", "-o", trace, "-e", "trace=%network", "-e", _CUT_OFF]
    command = [*(strace if shutil.which("strace") else []), sys.executable, *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    left = [str(path.relative_to(home)).lower() for path in home.rglob("*")]
    assert not [path for path in left if "intel" in path or "microsoft" in path]
    return done.stdout, [line for line in trace.read_text().splitlines() if "AF_INET" in line]
