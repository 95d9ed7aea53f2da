"""A damaged file is read or refused, and never takes more memory than a small one should."""

import itertools
import struct
import tracemalloc
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
import tifffile

from edgedeck import EdgedeckError
from edgedeck.sensors.radar.reader import is_radar, open_radar
from edgedeck.sensors.thermal.reader import is_thermal, read_thermal

ROUNDS = 150
EXTREMES = [
    *(bytes([byte]) * size for byte in (0, 0x7F, 0xFF) for size in (1, 2, 4)),
    *(struct.pack(order + "I", size) for order in "<>" for size in (1, 4000, 9000, 10**6)),
    *(struct.pack("<f", value) for value in (np.nan, np.inf, -1, 1e30, 1e-40)),
    *(b"-1", b"1e999", b"9" * 12, b"\n", b'"', b","),
]


def damaged(content, generator):
    """Mostly near the start, where the headers are."""
    content = bytearray(content)
    for _ in range(generator.integers(1, 4)):
        at = int(min(len(content), generator.choice([128, 400, 1200, 10**6])) * generator.random())
        new = EXTREMES[generator.integers(len(EXTREMES))]
        match generator.integers(10):
            case 0:
                del content[at:]
            case 1:
                content[at : at + 3] = new
            case 2 | 3 | 4:
                content[at : at + 1] = generator.bytes(1)
            case _:
                content[at : at + len(new)] = new
    return content


def tiff(values, **options):
    tifffile.imwrite("a.tif", values, **options)
    return Path("a.tif")


def grid(values):
    np.savetxt("a.csv", values[:9, :9], "%.2f", ",", header="Temperature (C)")
    return Path("a.csv")


FILES = {
    "dzt": lambda write, noise, _: write.dzt("a.dzt", noise((6, 2, 32), "u2")),
    "dt1": lambda write, noise, _: write.dt1("a.dt1", noise((6, 32), "i2")),
    "rd7": lambda write, noise, _: write.mala("a.rd7", noise((6, 32), "i4")),
    "flir png": lambda write, _, deck: write.jpeg("a.jpg", write.flir_segments(deck)),
    "flir plain": lambda write, _, deck: write.jpeg("a.jpg", write.flir_segments(deck, "plain")),
    "float tiff": lambda _, __, deck: tiff(deck.astype("f4")),
    "tiled tiff": lambda _, __, deck: tiff(deck, tile=(16, 16), compression="zlib", bigtiff=True),
    "counts tiff": lambda _, __, deck: tiff((deck * 25).astype("u2"), compression="lzw"),
    "csv": lambda _, __, deck: grid(deck),
}


def read(path, scale):
    if is_radar(path):
        line = open_radar(path)
        assert line.read(channel=line.channels - 1).shape == (line.traces, line.samples)
        assert 0 < line.window_ns < np.inf and 0 < (line.traces_per_m or 1) < np.inf
    else:
        is_thermal(path)
        celsius = read_thermal(path, scale=scale).celsius
        assert celsius.ndim == 2 and np.isfinite(celsius).any() and not np.isinf(celsius).any()


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_file_is_read_or_refused_in_little_memory(write, noise, deck, kind):
    path, scale = FILES[kind](write, noise, deck), 0.04 if "counts" in kind else None
    read(path, scale)
    originals = {file: file.read_bytes() for file in sorted(Path().glob("a.*"))}
    generator = np.random.default_rng(0)
    tracemalloc.start()
    try:
        for _, (file, content) in itertools.product(range(ROUNDS), originals.items()):
            file.write_bytes(damaged(content, generator))
            with suppress(EdgedeckError):
                read(path, scale)
            assert tracemalloc.get_traced_memory()[1] < 100 * 2**20
            file.write_bytes(content)
    finally:
        tracemalloc.stop()
