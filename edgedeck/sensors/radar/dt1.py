"""Read Sensors & Software DT1 files, which have a header per trace and an HD sidecar file."""

import struct
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import UNIT_WORDS
from edgedeck.sensors.radar import line
from edgedeck.sensors.radar.line import Layout, RadarLine, TextHeader

_TRACE_HEADER = 128
_TRACE_FIELDS = struct.Struct("<8xf8xf")  # The sample count and the bytes per sample.
_SECONDS = {"s", "sec", "secs", "second", "seconds"}
_STEP_ROUNDING = 0.5e-4


def open_dt1(path: Path) -> RadarLine:
    header = TextHeader.of(path, ".hd", "=")
    samples = line.checked_samples(header.path, header.number("NUMBER OF PTS/TRC"))
    # Trace headers also hold a time window, but in real files it can be wrong.
    window = line.checked_window(header.path, header.number("TOTAL TIME WINDOW"))
    floating = _trace_fields(path, 0)[1] == 4 or header.text("DATA TYPE").upper() == "F*4"
    stride = _TRACE_HEADER + samples * (4 if floating else 2)

    warnings: list[str] = []
    traces = line.whole_traces(path, 0, stride, header.optional("NUMBER OF TRACES"), warnings)
    _check_lengths(path, header, samples, (traces - 1) * stride)
    megahertz = header.text("NOMINAL FREQUENCY")
    return RadarLine(
        path=path,
        files=[path, header.path],
        format="Sensors & Software DT1",
        traces=traces,
        samples=samples,
        windows_ns=(window,),
        traces_per_m=_density(header, warnings),
        antenna=f"{megahertz.removesuffix('.00')} MHz" if megahertz else None,
        warnings=warnings,
        layout=Layout("<f4" if floating else "<i2", _TRACE_HEADER, stride),
    )


def _trace_fields(path: Path, position: int) -> tuple[float, ...]:
    with path.open("rb") as file:
        file.seek(position)
        return _TRACE_FIELDS.unpack(file.read(_TRACE_FIELDS.size).ljust(_TRACE_FIELDS.size, b"\0"))


def _check_lengths(path: Path, header: TextHeader, samples: int, last: int) -> None:
    """Reject a mismatched HD file or missing bytes, which would misalign the traces."""
    first = _trace_fields(path, 0)[0]
    if first not in (samples, 0):  # Some converters leave the trace headers empty.
        raise EdgedeckError(
            f"{path}: its traces have {first:g} samples, but {header.path.name} gives {samples}. "
            "Copy both again from the instrument."
        )
    if _trace_fields(path, last)[0] not in (first, 0):
        raise EdgedeckError(
            f"{path}: damaged: its last trace doesn't start where it should. Copy it again."
        )


def _density(header: TextHeader, warnings: list[str]) -> float | None:
    """Return the traces per metre, or None if the line was recorded by time."""
    unit = header.text("POSITION UNITS").lower()
    step = header.optional("STEP SIZE USED")
    start, end = header.optional("STARTING POSITION"), header.optional("FINAL POSITION")
    steps = (header.optional("NUMBER OF TRACES") or 0) - 1
    mean_step = (end - start) / steps if start is not None and end is not None and steps > 0 else 0
    # In free-running mode, the instrument still writes the step that was last set.
    if header.text("TRIGGER MODE").lower().startswith("free") or unit in _SECONDS or step == 0:
        return None
    if step is None or abs(abs(mean_step) - abs(step)) <= _STEP_ROUNDING:
        # The stated step is rounded to four decimals, an error that can add up to a foot over a
        # deck.
        step = mean_step
    elif mean_step and abs(abs(mean_step / step) - 1) > 0.01 + 1 / steps:
        warnings.append(
            f"Its step is {abs(step):g} {unit}, but its first and last positions make it "
            f"{abs(mean_step):g}. The step is used; check the line's length."
        )
    if not step:
        return None
    if unit not in UNIT_WORDS:
        raise EdgedeckError(
            f"{header.path}: POSITION UNITS is {unit[:40]!r}. Set it to m or ft, as was recorded."
        )
    if step < 0 or mean_step < 0:
        warnings.append("Its positions count down. Check the line's direction in survey.toml.")
    return line.checked_density(1 / abs(step) / UNIT_WORDS[unit], warnings)
