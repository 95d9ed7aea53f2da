"""What the built-in delamination model says of real, unlabelled radar lines."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import edgedeck
from bench.common import shared_data

WINDOWS_NS = {"arlington": 10.0, "lab-slab": 8.0}
HEADER_BYTES, SAMPLES = 1024, 512


def traces(file: Path) -> NDArray[np.uint16]:
    """For these files only: 16-bit DZT with one channel."""
    raw = np.fromfile(file, "<u2", offset=HEADER_BYTES).reshape(-1, SAMPLES)
    raw[:, :2] = raw[:, 2:3]  # The first two samples are a counter and a mark.
    return raw


def main() -> None:
    model = edgedeck.load("delam")
    for name, window_ns in WINDOWS_NS.items():
        files = sorted(shared_data(f"gpr/{name}").glob("*.DZT"))
        results = [model.predict(traces(file), window_ns) for file in files]
        novel = np.concatenate([result.novel for result in results])
        delaminated = np.concatenate([result.label for result in results]) > 0
        print(
            f"{name}: {len(novel)} traces, {novel.mean():.0%} novel, "
            f"{delaminated.mean():.0%} called delaminated"
        )


if __name__ == "__main__":
    main()
