import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from edgedeck.scan.watching import Arrivals


def test_a_file_is_whole_once_it_and_its_header_have_stopped_changing():
    arrivals, line, header = Arrivals(), Path("a.rd3"), Path("a.rad")
    assert arrivals.unsettled({line: (10, 1)}, 0) == {line}
    assert arrivals.unsettled({line: (20, 2)}, 5) == {line}
    assert arrivals.unsettled({line: (20, 2), header: (1, 3)}, 9) == {line, header}
    assert not arrivals.unsettled({line: (20, 2), header: (1, 3)}, 13)


def lines_once_there_are(count):
    for _ in range(600):
        if (path := Path("out/summary.json")).exists():
            lines = json.loads(path.read_bytes())["deck"]["lines"]
            assert all(line["traces"] == 301 for line in lines)
            if len(lines) == count:
                return lines
        time.sleep(0.2)
    pytest.fail(f"the report never had {count} lines")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_the_report_follows_lines_as_they_arrive(cli, simulated_survey):
    radar, options = simulated_survey[0] / "radar", ["--line-spacing", "0.6m", "--no-fusion"]
    Path("card").mkdir()
    command = [sys.executable, "-m", "edgedeck", "scan", "card", "--watch", "--out", "out"]
    with subprocess.Popen([*command, *options], stderr=subprocess.PIPE, text=True) as watcher:
        try:
            shutil.copy(radar / "line_1.DZT", "card")
            whole = (radar / "line_2.DZT").read_bytes()
            with Path("card/line_2.DZT").open("wb", buffering=0) as file:
                for start in range(0, len(whole), step := len(whole) // 30):
                    file.write(whole[start : start + step])
                    time.sleep(0.2)
            lines = lines_once_there_are(2)
        finally:
            watcher.send_signal(signal.SIGINT)
        assert "Traceback" not in watcher.communicate(timeout=120)[1]
    assert lines == cli("scan", "card", *options)["deck"]["lines"]
