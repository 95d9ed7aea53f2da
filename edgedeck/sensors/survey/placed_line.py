"""A radar line where a survey puts it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import LONGEST_M
from edgedeck.sensors.radar.reader import RadarLine, open_radar
from edgedeck.sensors.survey.record import Deck, Line

_SCALE_SLACK = 0.1


@dataclass(frozen=True)
class PlacedLine:
    """Its traces are numbered by rising station, so that its direction can't sway a result."""

    radar: RadarLine
    channel: int
    offset: float
    first: float
    """The lowest station."""
    traces_per_m: float
    reverse: bool
    warnings: list[str]

    @property
    def window_ns(self) -> float:
        return self.radar.windows_ns[self.channel]

    @property
    def last(self) -> float:
        return float(self.station(self.radar.traces - 1))

    def station(self, trace: Any) -> NDArray[np.float64]:
        return np.asarray(self.first + np.asarray(trace) / self.traces_per_m)

    def read(self, rows: slice) -> NDArray[Any]:
        wanted = range(self.radar.traces)[rows]
        if not self.reverse or not wanted:
            return self.radar.read(rows, self.channel)
        end = self.radar.traces - 1
        mirrored = slice(end - wanted[-1], end - wanted[0] + 1, wanted.step)
        return np.ascontiguousarray(self.radar.read(mirrored, self.channel)[::-1])


def place_line(line: Line, deck: Deck | None) -> PlacedLine:
    radar = open_radar(line.file)
    warnings, traces_per_m = list(radar.warnings), radar.traces_per_m
    if radar.traces < 2:
        raise EdgedeckError(f"{line.file}: holds one trace, which makes no line.")
    if (line.channel or 1) > radar.channels:
        raise EdgedeckError(f"{line.file}: has no channel {line.channel}, only {radar.channels}.")
    if radar.channels > 1 and not line.channel:
        warnings.append(f"Only the first of its {radar.channels} channels is used.")
    if line.length:
        stated, traces_per_m = traces_per_m, (radar.traces - 1) / line.length
        if not stated:
            warnings.append("It was recorded by time, so its traces are taken as evenly spaced.")
        elif abs(stated / traces_per_m - 1) > _SCALE_SLACK:
            warnings.append(
                f"Its header makes it {traces_per_m / stated:.2f} times the length given."
            )
    if not traces_per_m:
        raise EdgedeckError(
            f"{line.file}: recorded by time, not by distance, so its traces have no position. "
            "Give its length in survey.toml."
        )
    if (length := (radar.traces - 1) / traces_per_m) > LONGEST_M:
        raise EdgedeckError(
            f"{line.file}: would be {length / 1000:.0f} km long. Give its length in survey.toml."
        )

    reverse, start = line.direction == "reverse", line.start
    if start is None:
        start = deck.start + line.offset * deck.lean + reverse * deck.extent if deck else 0
    first = round(start - reverse * length, 6)
    return PlacedLine(
        radar, (line.channel or 1) - 1, line.offset, first, traces_per_m, reverse, warnings
    )
