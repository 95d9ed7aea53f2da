"""Writers of each instrument's files, from the formats' layouts and not from the readers."""

import io
import struct
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

PLANCK = {"r1": 17837.53, "b": 1450.4, "f": 1.0, "o": -1143, "r2": 0.01233}
AIR = (0.006569, 0.01262, -0.002276, -0.00667, 1.9)


def dzt(name, traces, offset=1024, per_m=118.0, windows=None, permittivity=6.5):
    """From (N, channels, samples)."""
    _, channels, samples = traces.shape
    head = bytearray(1024 * (offset if offset < 1024 else channels))
    for channel, window in enumerate(windows or [12.0] * channels):
        at = 1024 * channel
        struct.pack_into("<4H", head, at, 0xFF, offset, samples, 8 * traces.itemsize)
        struct.pack_into("<f", head, at + 14, per_m)
        struct.pack_into("<f", head, at + 26, window)
        struct.pack_into("<Hf", head, at + 52, channels, permittivity)
        head[at + 98 : at + 104] = b"1.6GHz"
    Path(name).write_bytes(head + traces.tobytes())
    return Path(name)


def dt1(name, traces, header=None, **changes):
    count, samples = traces.shape
    with Path(name).open("wb") as file:
        for number, trace in enumerate(traces):
            fields = np.zeros(32, "<f4")
            fields[[0, 1, 2, 5]] = number + 1, number * 0.05, samples, traces.itemsize
            file.write(fields.tobytes() + trace.tobytes())
    fields = {
        "NUMBER OF TRACES": count,
        "NUMBER OF PTS/TRC": samples,
        "TOTAL TIME WINDOW": "15.000",
        "STARTING POSITION": "0.0000",
        "FINAL POSITION": f"{(count - 1) * 0.05:.4f}",
        "STEP SIZE USED": "0.0500",
        "POSITION UNITS": "m",
        "NOMINAL FREQUENCY": "1000.00",
    }
    rows = ["1234", "Data Collected with Noggin", *_rows(fields, changes, "{:19}= {} ")]
    Path(header or Path(name).with_suffix(".HD")).write_bytes("\r\r\n".join(rows).encode())
    return Path(name)


def mala(name, traces, header=None, **changes):
    Path(name).write_bytes(traces.tobytes())
    fields = {
        "SAMPLES": traces.shape[1],
        "FREQUENCY": traces.shape[1] * 100.0,
        "DISTANCE FLAG": 1,
        "TIME FLAG": 0,
        "DISTANCE INTERVAL": " 0.010000",
        "ANTENNAS": "1600 MHz blindé",
        "TIMEWINDOW": 10.0,
        "LAST TRACE": len(traces),
    }
    text = "\r\n".join(_rows(fields, changes, "{}:{}"))
    Path(header or Path(name).with_suffix(".rad")).write_bytes(text.encode("cp1252"))
    return Path(name)


def _rows(fields, changes, form):
    fields |= {name.replace("_", " ").upper(): value for name, value in changes.items()}
    return [form.format(*field) for field in fields.items() if field[1] is not None]


def jpeg(name, segments=(), size=(64, 48), make=None, orientation=1, picture=None):
    """With those (marker, body) segments before the picture."""
    exif, file = Image.Exif(), io.BytesIO()
    exif.update({274: orientation} | ({271: make} if make else {}))
    (picture or Image.new("RGB", size, "purple")).save(file, "JPEG", exif=exif)
    extra = b"".join(struct.pack(">2BH", 255, m, len(body) + 2) + body for m, body in segments)
    Path(name).write_bytes(b"\xff\xd8" + extra + file.getvalue()[2:])
    return Path(name)


def flir_segments(
    celsius, plane="swapped png", outer=">", inner="<", piece=65000, emissivity=0.95,
    distance=1.0, reflected=20.0, air=20.0, window=(1.0, 20.0), humidity=0.5, claims=None,
):  # fmt: skip
    """What a camera would store of a surface at those temperatures."""

    def signal(degrees):
        planck = np.exp(PLANCK["b"] / (degrees + 273.15)) - PLANCK["f"]
        return PLANCK["r1"] / (PLANCK["r2"] * planck) - PLANCK["o"]

    water = (humidity / 100 if humidity > 2 else humidity) * np.exp(
        1.5587 + 0.06939 * air - 0.00027816 * air**2 + 0.00000068455 * air**3
    )
    near, far = (np.exp(-(distance**0.5) * (AIR[i] + AIR[i + 2] * water**0.5)) for i in (0, 1))
    clear = AIR[4] * near + (1 - AIR[4]) * far
    seen = emissivity * signal(celsius) + (1 - emissivity) * signal(reflected)
    seen = clear * seen + (1 - clear) * signal(air)
    counts = (window[0] * seen + (1 - window[0]) * signal(window[1])).round().astype(np.uint16)

    body = counts.astype(f"{inner}u2").tobytes()
    if "png" in plane:
        file = io.BytesIO()
        Image.fromarray(counts.byteswap() if "swapped" in plane else counts).save(file, "PNG")
        body = file.getvalue()
    raw = struct.pack(f"{inner}3H26x", 2, *(claims or counts.shape[::-1])) + body
    camera = bytearray(0x310)
    kelvins = (degrees + 273.15 for degrees in (reflected, air, window[1]))
    struct.pack_into(f"{inner}H", camera, 0, 2)
    struct.pack_into(f"{inner}6f", camera, 0x20, emissivity, distance, *kelvins, window[0])
    struct.pack_into(f"{inner}f", camera, 0x3C, humidity)
    struct.pack_into(f"{inner}3f", camera, 0x58, PLANCK["r1"], PLANCK["b"], PLANCK["f"])
    struct.pack_into(f"{inner}5f", camera, 0x70, *AIR)
    struct.pack_into(f"{inner}if", camera, 0x308, PLANCK["o"], PLANCK["r2"])

    record = struct.pack(f"{outer}4s16x3I32x", b"FFF", 100, 64, 3) + bytes(32)
    record += struct.pack(f"{outer}H10x2I12x", 0x20, 160, len(camera))
    record += struct.pack(f"{outer}H10x2I12x", 0x01, 160 + len(camera), len(raw)) + camera + raw
    pieces = [record[start : start + piece] for start in range(0, len(record), piece)]
    return [(0xE1, b"FLIR\0\1" + bytes([n, len(pieces) - 1]) + p) for n, p in enumerate(pieces)]


@pytest.fixture(scope="session")
def write():
    return SimpleNamespace(dzt=dzt, dt1=dt1, mala=mala, jpeg=jpeg, flir_segments=flir_segments)


@pytest.fixture(scope="session")
def noise():
    """Makes samples that span their type's range."""

    def make(shape, dtype):
        generator = np.random.default_rng(0)
        if np.dtype(dtype).kind == "f":
            return generator.normal(size=shape).astype(dtype)
        return generator.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype)

    return make


@pytest.fixture
def deck():
    """Celsius, (24, 32): a slope, a warm patch off the centre, and a sensor's noise."""
    rows, columns = np.mgrid[:24, :32]
    patch = 2 * np.exp(-((rows - 6) ** 2 + (columns - 22) ** 2) / 20)
    return (21 + 0.05 * columns + patch + np.random.default_rng(0).normal(0, 0.05, (24, 32))).round(
        2
    )
