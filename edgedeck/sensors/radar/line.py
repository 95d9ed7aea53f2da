"""A radar line on disk, whichever instrument wrote it, and the reading of its header."""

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
    """Where the samples lie. A trace's channels follow one another."""

    dtype: str
    start: int  # The first sample of the first trace, in bytes.
    stride: int  # From one trace to the next, in bytes.


@dataclass(frozen=True)
class RadarLine:
    """A radar line, as its headers describe it. The samples stay on disk until `read`."""

    path: Path
    files: list[Path]
    format: str
    traces: int
    samples: int
    channels: int
    windows_ns: tuple[float, ...]  # One a channel: two antennas seldom share a window.
    traces_per_m: float | None  # None when recorded by time.
    permittivity: float | None
    antenna: str | None
    warnings: list[str]
    layout: Layout
    gain_db: tuple[float, ...] = ()  # At points evenly over the window, where the header has them.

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
        """Reads traces as they are stored, (N, samples), and no other part of the file."""
        if not 0 <= channel < self.channels:
            raise EdgedeckError(
                f"{self.path}: has no channel {channel + 1}, counting from 1. "
                f"It holds {self.channels}."
            )
        wanted = range(self.traces)[rows]
        traces = np.empty((len(wanted), self.samples), self.layout.dtype)
        size = self.samples * traces.itemsize
        unbroken = wanted.step == 1 and self.layout.stride == size
        # Not mapped: a card that is pulled out would then kill the process without a word.
        with self.path.open("rb") as file:
            for row, part in zip(wanted, [traces] if unbroken else traces, strict=False):
                file.seek(self.layout.start + row * self.layout.stride + channel * size)
                if file.readinto(part.data) != part.nbytes:
                    raise EdgedeckError(
                        f"{self.path}: grew shorter while it was read. Finish copying it first."
                    )
        return traces


def checked_range(path: Path, what: str, value: float, low: float, high: float) -> float:
    """Returns a header's figure, if it lies in the range that an instrument could mean."""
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
    """The traces a metre, or None for a line with no positions. The user can give its length."""
    if MIN_TRACES_PER_M <= traces_per_m <= MAX_TRACES_PER_M:
        return traces_per_m
    if traces_per_m != 0:
        warnings.append(
            f"Its header gives {traces_per_m:g} traces a metre, which no wheel does, "
            "so it is taken as recorded by time."
        )
    return None


def whole_traces(
    path: Path, header_bytes: int, stride: int, stated: float | None, warnings: list[str]
) -> int:
    """How many traces the file holds, whatever number its header has `stated`."""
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
    """The file of the same name and that suffix, in any letter case."""
    for spelling in (suffix.upper(), suffix) if path.suffix.isupper() else (suffix, suffix.upper()):
        if (same_stem := path.with_suffix(spelling)).is_file():
            return same_stem
    wanted = as_label(path.stem + suffix)
    others = (other for other in path.parent.iterdir() if as_label(other.name) == wanted)
    return min(filter(Path.is_file, others), default=None)


@dataclass(frozen=True)
class TextHeader:
    """The text file of names and values that some radars write beside a line."""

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
            # The first stands: processing software appends its history below.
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
            # Instruments group no digits, so a comma is the decimal mark of an office's software.
            value = float(text.replace(",", "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise EdgedeckError(
                f"{self.path}: {name} is {text[:40]!r}, not a number. "
                "Copy it again from the instrument."
            )
        return value
