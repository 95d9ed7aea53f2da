"""A full disk ends a command with one message."""

import subprocess
import sys

import pytest

# The limit falls just short of one cached photo, so that its last bytes fail in the buffer.
NO_ROOM = """
import resource
from edgedeck.cli.app import main

resource.setrlimit(resource.RLIMIT_FSIZE, (196_000, 196_000))
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no file size limit")
def test_a_full_temporary_folder_gives_no_traceback(simulated):
    command = [sys.executable, "-c", NO_ROOM, "validate", "crack", "--data", simulated]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode == 2 and "File too large" in ended.stderr
    assert "Traceback" not in ended.stderr
