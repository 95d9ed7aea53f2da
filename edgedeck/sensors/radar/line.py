"""Represent a radar line on disk, in any format, and provide helpers to parse its header."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text
from edgedeck.sensors.table import as_label

MIN_SAMPLES, MAX_SAMPLES = 8, 32_768
MAX_CHANNELS = 32
MAX_TRACES = 100_000_000
MIN_WINDOW_NS, MAX_WINDOW_NS = 0.1, 1e6
MIN_TRACES_PER_M, MAX_TRACES_PER_M = 0.001, 10_000


@dataclass(frozen=True)
class Layout:
    """The position of the samples in the file. The channels of a trace are consecutive."""

    dtype: str
    start: int  # The byte offset of the first sample of the first trace.
    stride: int  # The bytes from one trace to the next.


@dataclass(frozen=True)
class RadarLine:
    """A radar line, as its headers describe it. The samples stay on disk until `read`."""

    path: Path
    files: list[Path]
    format: str
    traces: int
    samples: int
    windows_ns: tuple[float, ...]  # One per channel, since two antennas seldom share a window.
    traces_per_m: float | None  # None when recorded by time.
    antenna: str | None
    warnings: list[str]
    layout: Layout
    channels: int = 1
    permittivity: float | None = None
    # The range gain at evenly spaced times in the window, if the header gives it.
    gain_db: tuple[float, ...] = ()

    @property
    def window_ns(self) -> float:
        """The first channel's time window."""
        return self.windows_ns[0]

    @property
    def bits(self) -> int:
        return np.dtype(self.layout.dtype).itemsize * 8

    @property
    def limits(self) -> tuple[float, float] | None:
        """The raw values at which the format clips. Floating point has none."""
        if np.dtype(self.layout.dtype).kind == "f":
            return None
        bounds = np.iinfo(self.layout.dtype)
        return float(bounds.min), float(bounds.max)

    def read(self, rows: slice = slice(None), channel: int = 0) -> NDArray[Any]:
        """Read raw traces, without reading the rest of the file.

        Args:
            rows: The traces to read.
            channel: The channel, counted from 0.

        Returns:
            The traces (N, samples), in the file's own data type.

        Raises:
            EdgedeckError: If the channel doesn't exist, or the file has shrunk since it was opened.
        """
        if not 0 <= channel < self.channels:
            raise EdgedeckError(
                f"{self.path}: has no channel {channel + 1}, counting from 1. "
                f"It holds {self.channels}."
            )
        indices = range(self.traces)[rows]
        traces = np.empty((len(indices), self.samples), self.layout.dtype)
        size = self.samples * traces.itemsize
        contiguous = indices.step == 1 and self.layout.stride == size
        # Avoid a memory map: removing the memory card would then kill the process silently.
        with self.path.open("rb") as file:
            for row, part in zip(indices, [traces] if contiguous else traces, strict=False):
                file.seek(self.layout.start + row * self.layout.stride + channel * size)
                if file.readinto(part.data) != part.nbytes:
                    raise EdgedeckError(
                        f"{self.path}: grew shorter while it was read. Finish copying it first."
                    )
        return traces


def checked_range(path: Path, what: str, value: float, low: float, high: float) -> float:
    """Return a header value, or raise an error if it is outside the plausible range."""
    if not low <= value <= high:
        raise EdgedeckError(
            f"{path}: its header gives {value:.10g} {what}, outside {low:,.10g} to {high:,.10g}. "
            "It is damaged, or not of this format. Copy it again."
        )
    return value


def checked_samples(path: Path, samples: float) -> int:
    return int(checked_range(path, "samples a trace", samples, MIN_SAMPLES, MAX_SAMPLES))


def checked_window(path: Path, window_ns: float) -> float:
    return checked_range(path, "ns of time window", window_ns, MIN_WINDOW_NS, MAX_WINDOW_NS)


def checked_density(traces_per_m: float, warnings: list[str]) -> float | None:
    """Return the traces per metre if plausible, or else None for a line without positions.

    An implausible value other than 0 appends to `warnings`. The user can still place such a line by
    giving its length.
    """
    if MIN_TRACES_PER_M <= traces_per_m <= MAX_TRACES_PER_M:
        return traces_per_m
    if traces_per_m != 0:
        warnings.append(
            f"Its header gives {traces_per_m:g} traces a metre, which is implausible, "
            "so it is taken as recorded by time."
        )
    return None


def whole_traces(
    path: Path, header_bytes: int, stride: int, stated: float | None, warnings: list[str]
) -> int:
    """Count the complete traces in a file from its size.

    Args:
        path: The data file.
        header_bytes: The number of bytes before the first trace.
        stride: The number of bytes per trace.
        stated: The trace count that the header gives, if any.
        warnings: A list to append to if the file is truncated or disagrees with `stated`.

    Raises:
        EdgedeckError: If the file has no complete trace, or `stated` is implausible.
    """
    if stated:
        checked_range(path, "traces", stated, 0, MAX_TRACES)
    traces, spare = divmod(path.stat().st_size - header_bytes, stride)
    if traces < 1:
        raise EdgedeckError(f"{path}: cut off before the end of its first trace. Copy it again.")
    if stated and traces < stated:
        warnings.append(
            f"Cut off: it holds {traces:,} whole traces of the {stated:,.0f} in its header."
        )
    elif spare:
        warnings.append(f"Cut off inside a trace: its {traces:,} whole traces are read.")
    if stated and traces > stated:
        warnings.append(
            f"It holds {traces:,} traces where its header gives {stated:,.0f}. All are read; "
            "check that the header is this line's."
        )
    return traces


def beside(path: Path, suffix: str) -> Path | None:
    """Find the sibling file with the same stem and the given suffix, in any letter case."""
    for spelling in (suffix.upper(), suffix) if path.suffix.isupper() else (suffix, suffix.upper()):
        if (same_stem := path.with_suffix(spelling)).is_file():
            return same_stem
    wanted = as_label(path.stem + suffix)
    others = (other for other in path.parent.iterdir() if as_label(other.name) == wanted)
    return min(filter(Path.is_file, others), default=None)


@dataclass(frozen=True)
class TextHeader:
    """A sidecar text file of names and values, which some instruments write for each line."""

    path: Path
    fields: dict[str, str]

    @classmethod
    def of(cls, line: Path, suffix: str, separator: str) -> "TextHeader":
        if not (path := beside(line, suffix)):
            name = line.with_suffix(suffix.upper() if line.suffix.isupper() else suffix).name
            raise EdgedeckError(f"{line}: its header {name} is missing. Copy it beside the line.")
        fields: dict[str, str] = {}
        for row in read_text(path, limit_mb=1).splitlines():
            name, _, value = row.partition(separator)
            # Keep the first value, because processing software appends its history below.
            fields.setdefault(as_label(name).upper(), value.strip())
        return cls(path, fields)

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def optional(self, name: str) -> float | None:
        return self.number(name) if self.text(name) else None

    def number(self, name: str) -> float:
        if not (text := self.text(name)):
            raise EdgedeckError(f"{self.path}: gives no {name}. Copy it again from the instrument.")
        try:
            # Instruments write no thousands separators, so a comma is a decimal mark from desktop
            # software.
            value = float(text.replace(",", "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise EdgedeckError(
                f"{self.path}: {name} is {text[:40]!r}, not a number. "
                "Copy it again from the instrument."
            )
        return value
