"""Place a survey's radar lines on the deck, and work out the extent of its plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import LONGEST_M
from edgedeck.sensors.radar.line import RadarLine
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Deck, Line, Survey

_LENGTH_TOLERANCE = 0.1
_MAX_LINE_WIDTH_M = 1.0
_LONE_LINE_WIDTH_M = 0.3


@dataclass(frozen=True)
class PlacedLine:
    """A radar line with its position on the deck.

    Traces are indexed by increasing station, so the recording direction can't affect a result.
    """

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
        """Read raw traces (N, samples), indexed by increasing station."""
        indices = range(self.radar.traces)[rows]
        if not self.reverse or not indices:
            return self.radar.read(rows, self.channel)
        end = self.radar.traces - 1
        mirrored = slice(end - indices[-1], end - indices[0] + 1, indices.step)
        return np.ascontiguousarray(self.radar.read(mirrored, self.channel)[::-1])


def place_line(line: Line, deck: Deck | None) -> PlacedLine:
    """Open a survey's radar line, and work out the stations of its traces.

    Raises:
        EdgedeckError: If the file can't be read, has only one trace or lacks the channel, or if the
            line's length is unknown or implausible.
    """
    radar = open_radar(line.file)
    warnings, traces_per_m = list(radar.warnings), radar.traces_per_m
    if radar.traces < 2:
        raise EdgedeckError(f"{line.file}: holds one trace, and a line needs at least two.")
    if (line.channel or 1) > radar.channels:
        raise EdgedeckError(f"{line.file}: has no channel {line.channel}, only {radar.channels}.")
    if radar.channels > 1 and not line.channel:
        warnings.append(f"Only the first of its {radar.channels} channels is used.")
    if line.length:
        stated, traces_per_m = traces_per_m, (radar.traces - 1) / line.length
        if not stated:
            warnings.append("It was recorded by time, so its traces are taken as evenly spaced.")
        elif abs(stated / traces_per_m - 1) > _LENGTH_TOLERANCE:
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
        start = deck.start + line.offset * deck.skew_slope + reverse * deck.extent if deck else 0
    first = round(start - reverse * length, 6)
    channel = (line.channel or 1) - 1
    return PlacedLine(radar, channel, line.offset, first, traces_per_m, reverse, warnings)


def line_width(survey: Survey) -> float:
    """Return the width in metres of the strip of deck that each radar line represents.

    By default this is the median line spacing, up to 1 m, so that a missing line leaves a gap.
    """
    gaps = np.diff(np.unique(np.round([line.offset for line in survey.line], 3)))
    spacing = float(np.quantile(gaps, 0.5, method="lower")) if len(gaps) else _LONE_LINE_WIDTH_M
    return survey.settings.line_width or min(spacing, _MAX_LINE_WIDTH_M)


def plan_of(survey: Survey, lines: Sequence[PlacedLine]) -> Plan:
    """Build a survey's plan. Without a [deck], use the bounding rectangle of all placed data."""
    if survey.deck:
        return Plan.of(survey.deck, survey.exclude)
    half = line_width(survey) / 2
    ends = [(station, line.offset) for line in lines for station in (line.first, line.last)]
    places = [(station, offset + by) for station, offset in ends for by in (-half, half)]
    places += [corner for image in survey.thermal for corner in image.corners]
    places += [corner for photo in survey.photo for corner in photo.corners or ()]
    (left, top), (right, bottom) = np.min(places, axis=0), np.max(places, axis=0)
    edge = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return Plan.of(Deck.model_construct(outline=edge), survey.exclude)
