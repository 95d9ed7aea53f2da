"""Peak memory and time of `edgedeck scan` on a simulated 24-megapixel JPEG. Linux only."""

import tempfile
from pathlib import Path

import numpy as np
from common import built_in_task, peak_memory

from edgedeck.sensors.photo import encode


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        rgb = np.tile(built_in_task("crack").example(0)[0], (8, 12, 1))[:4000, :6000]
        Path(folder, "deck.jpg").write_bytes(encode(rgb, ".jpg"))
        for runtime in ("openvino", "onnx"):
            for passes in ("0", "20"):
                scan = ["scan", "deck.jpg", "--runtime", runtime, "--mc", passes]
                print(f"{runtime}, --mc {passes}:", peak_memory(scan, folder))


if __name__ == "__main__":
    main()
