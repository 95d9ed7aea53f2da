"""Encode traces as a single-channel, 16-bit GSSI DZT file."""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

_HEADER_BYTES, _ZERO = 1024, 32_768


def header(samples: int, window_ns: float, traces_per_m: float, permittivity: float) -> bytes:
    content = bytearray(_HEADER_BYTES)
    struct.pack_into("<5H", content, 0, 0x00FF, _HEADER_BYTES, samples, 16, _ZERO)
    struct.pack_into("<5f", content, 10, 100, traces_per_m, 0, 0, window_ns)
    struct.pack_into("<Hf", content, 52, 1, permittivity)
    struct.pack_into("14s", content, 98, b"simulated")
    return bytes(content)


def body(traces: NDArray[Any], first: int) -> bytes:
    """Encode zero-centred traces (N, samples), clipped to 16 bits and numbered from `first`."""
    values = (traces.round() + _ZERO).clip(0, 2 * _ZERO - 1).astype("<u2")
    values[:, 0], values[:, 1] = (first + np.arange(len(values))) % (2 * _ZERO), 0
    return bytes(values.tobytes())
