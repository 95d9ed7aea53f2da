"""Peak memory and time of `edgedeck scan` on a simulated 24-megapixel JPEG. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from edgedeck.sensors.photo import encode
from edgedeck.tasks.registry import field_task


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        rgb = np.tile(field_task("crack").example(0), (8, 12, 1))[:4000, :6000]
        Path(folder, "deck.jpg").write_bytes(encode(rgb, ".jpg"))
        for runtime in ("openvino", "onnx"):
            for passes in ("0", "20"):
                scan = ["scan", "deck.jpg", "--runtime", runtime, "--mc", passes]
                started = time.monotonic()
                child = subprocess.Popen(
                    [sys.executable, "-m", "edgedeck", *scan], cwd=folder, stdout=subprocess.DEVNULL
                )
                _, status, usage = os.wait4(child.pid, 0)
                if status:
                    sys.exit(f"edgedeck {' '.join(scan)} failed")
                seconds, megabytes = time.monotonic() - started, usage.ru_maxrss * 1024 / 1e6
                print(f"{runtime}, --mc {passes}: {megabytes:.0f} MB at the peak, {seconds:.1f} s")


if __name__ == "__main__":
    main()
