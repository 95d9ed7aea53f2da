"""Read GSSI DZT files, which hold a header per channel and then the interleaved traces."""

import struct
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.radar import line
from edgedeck.sensors.radar.line import MAX_CHANNELS, Layout, RadarLine

_BLOCK = 1024
_TYPES = {8: "u1", 16: "<u2", 32: "<i4"}
# The fields are the data offset, samples, bits, traces per metre, time window, channels,
# permittivity and antenna name.
_FIELDS = struct.Struct("<2x3H6xf8xf22xHf40x14s")


def open_dzt(path: Path) -> RadarLine:
    with path.open("rb") as file:
        head = file.read(_BLOCK * MAX_CHANNELS)
    if len(head) < _BLOCK:
        raise EdgedeckError(f"{path}: cut off inside its header. Copy it again.")
    fields = _FIELDS.unpack_from(head)
    offset, samples, bits, density, window, channels, permittivity, antenna = fields
    if bits not in _TYPES:
        raise EdgedeckError(
            f"{path}: its header gives {bits} bits a sample, where a DZT has 8, 16 or 32. "
            "It is damaged, or not of this format. Copy it again."
        )
    line.checked_samples(path, samples)
    line.checked_window(path, window)
    line.checked_range(path, "channels", channels, 1, MAX_CHANNELS)
    # A small offset is a number of blocks. A large one means one block per channel.
    blocks = offset if offset < _BLOCK else channels
    line.checked_range(path, "blocks of header", blocks, 1, _BLOCK)
    layout = Layout(_TYPES[bits], blocks * _BLOCK, channels * samples * bits // 8)

    warnings: list[str] = []
    traces = line.whole_traces(path, layout.start, layout.stride, None, warnings)
    windows = tuple(_window_of(head[: layout.start], index) or window for index in range(channels))
    return RadarLine(
        path=path,
        files=[path],
        format="GSSI DZT",
        traces=traces,
        samples=samples,
        channels=channels,
        windows_ns=windows,
        traces_per_m=line.checked_density(density, warnings),
        # 1 is the permittivity of air, and some instruments' default until the operator sets it.
        permittivity=permittivity if 1 < permittivity <= 81 else None,
        antenna=_antenna_name(antenna),
        warnings=warnings,
        layout=layout,
        gain_db=_gain(head[: layout.start]),
    )


def _gain(head: bytes) -> tuple[float, ...]:
    """Parse the range gain table, which is a count of points followed by each gain in dB.

    Return an empty tuple if the table doesn't have that form.
    """
    start, size = struct.unpack_from("<2H", head, 40)
    table = head[start : start + size]
    if not start or len(table) < 6 or len(table) != 2 + 4 * int.from_bytes(table[:2], "little"):
        return ()
    points = tuple(round(db, 2) for (db,) in struct.iter_unpack("<f", table[2:]))
    return points if all(abs(db) < 200 for db in points) else ()


def _window_of(head: bytes, channel: int) -> float | None:
    """Return the time window in ns from a channel's block, or None if it isn't a valid header."""
    if len(head) < (channel + 1) * _BLOCK:
        return None
    _, samples, bits, _, window, *_ = _FIELDS.unpack_from(head, channel * _BLOCK)
    is_header = (samples, bits) == _FIELDS.unpack_from(head)[1:3]
    return window if is_header and line.MIN_WINDOW_NS <= window <= line.MAX_WINDOW_NS else None


def _antenna_name(field: bytes) -> str | None:
    name = field.partition(b"\0")[0].decode("latin-1").strip()
    return name if name and name.isprintable() else None
