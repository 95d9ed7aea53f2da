"""Peak memory and time of `scan_photo` on simulated orthomosaics. Linux only.

Usage: python bench/crack_mosaic.py [MEGAPIXELS...] [--strips] [--mc T]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import tifffile
from imagecodecs import deflate_encode
from numpy.typing import NDArray

from edgedeck.sensors.simulate.photos import draw_photo

_TILE, _PATTERN, _STRIP = 512, 1024, 16
_UTM_18N = (1, 1, 0, 3, 1024, 0, 1, 1, 3072, 0, 1, 32618, 3076, 0, 1, 9001)
_GEO_TAGS = [
    (33550, "d", 3, (0.0005, 0.0005, 0)),
    (33922, "d", 6, (0, 0, 0, 320_000, 4_300_000, 0)),
    (34735, "H", len(_UTM_18N), _UTM_18N),
]
_SCAN = """
import sys, pathlib, edgedeck
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
path, model = pathlib.Path(sys.argv[1]), edgedeck.load("crack")
job = PhotoJob("deck", "deck", path.parent, model, mc=int(sys.argv[2]))
result, _ = scan_photo(path, job, mm_per_px=None)
print(f"{len(result.cracks)} cracks, {result.crack_length_mm / 1000:.0f} m:", end=" ")
"""


def write_mosaic(path: Path, megapixels: int, strips: bool) -> None:
    """A deflated RGBA BigTIFF, twice as wide as high, whose skewed ends are transparent."""
    height = round((megapixels * 1e6 / 2) ** 0.5)
    width, pattern = 2 * height, draw_photo(np.random.default_rng(0), _PATTERN, _PATTERN)[0]
    pattern = np.pad(pattern, ((0, _PATTERN), (0, _PATTERN), (0, 0)), "symmetric")
    pattern = np.dstack([pattern, np.full(pattern.shape[:2], 255, np.uint8)])
    tall, wide = (_STRIP, width) if strips else (_TILE, _TILE)

    def part(top: int, left: int) -> NDArray[np.uint8]:
        rows, columns = np.ogrid[top : top + tall, left : left + wide]
        along = columns - rows // 10
        pixels = pattern.take(rows[:, 0], 0, mode="wrap").take(columns[0], 1, mode="wrap")
        pixels[(along < 0) | (along >= width - height // 10)] = 0
        return pixels[: height - top] if strips else pixels

    def segments() -> Iterator[bytes]:
        for top in range(0, height, tall):
            yield from (deflate_encode(part(top, left), level=1) for left in range(0, width, wide))

    tifffile.imwrite(
        path,
        segments(),
        shape=(height, width, 4),
        dtype=np.uint8,
        bigtiff=True,
        photometric="rgb",
        extrasamples=["unassalpha"],
        compression="adobe_deflate",
        extratags=_GEO_TAGS,
        **({"rowsperstrip": tall} if strips else {"tile": (tall, wide)}),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("megapixels", type=int, nargs="*", default=[50, 500])
    parser.add_argument("--strips", action="store_true")
    parser.add_argument("--mc", default="0")
    options = parser.parse_args()
    for megapixels in options.megapixels:
        with tempfile.TemporaryDirectory() as folder:
            write_mosaic(path := Path(folder, "deck.tif"), megapixels, options.strips)
            print(f"{megapixels} megapixels,", end=" ", flush=True)
            started = time.monotonic()
            child = subprocess.Popen([sys.executable, "-c", _SCAN, path, options.mc])
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                sys.exit("the scan failed")
            print(
                f"{usage.ru_maxrss * 1024 / 1e6:.0f} MB at the peak, "
                f"{time.monotonic() - started:.0f} s, "
                f"{usage.ru_utime + usage.ru_stime:.0f} s of processor time"
            )


if __name__ == "__main__":
    main()
