"""Moves and deletes a line's bar picks. The other bars keep their levels."""

from collections.abc import Iterator, Sequence

import numpy as np

from edgedeck.scan.deck.findings import LineFindings
from edgedeck.scan.radar.attenuation import cover_m
from edgedeck.scan.review_record import BarChange

_NEAR_M = 0.03  # Half of the smallest distance between two picked bars.
_COLUMNS = ("station_m", "time_ns", "level_db", "cover_m", "clipped", "inferred")


def with_bars_corrected(
    line: LineFindings, changes: Sequence[BarChange], permittivity: float
) -> LineFindings:
    columns = {name: getattr(line.picks, name).copy() for name in _COLUMNS}
    for _, index, station in _matches(line, changes):
        columns["station_m"][index] = station
        if np.isfinite(station):
            trace = round((station - line.first_m) * line.traces_per_m)
            time_ns = line.ridge_ns[trace]
            measured = (time_ns, line.ridge_db[trace], cover_m(time_ns, permittivity), False, False)
            for name, value in zip(_COLUMNS[1:], measured, strict=True):
                columns[name][index] = value
    order = np.argsort(columns["station_m"])[: np.isfinite(columns["station_m"]).sum()]
    picks = line.picks.model_copy(update={name: column[order] for name, column in columns.items()})
    return line.model_copy(update={"picks": picks})


def matched_changes(lines: Sequence[LineFindings], changes: Sequence[BarChange]) -> set[int]:
    """Return the indices of the changes that have a bar to change."""
    return {number for line in lines for number, _, _ in _matches(line, changes)}


def earlier_moves(line: LineFindings, changes: Sequence[BarChange], station: float) -> list[int]:
    """Return the indices of the changes that have moved the bar that now lies at a station."""
    matches, stations = list(_matches(line, changes)), line.picks.station_m.copy()
    for _, index, now in matches:
        stations[index] = now
    if not (matches and (away := np.abs(stations - station)).min() <= _NEAR_M):
        return []
    return [number for number, index, _ in matches if index == away.argmin()]


def _matches(line: LineFindings, changes: Sequence[BarChange]) -> Iterator[tuple[int, int, float]]:
    """Yield each change's index, its bar's index, and its new station: infinite if deleted."""
    stations, last = line.picks.station_m.copy(), (len(line.ridge_ns) - 1) / line.traces_per_m
    for number, change in enumerate(changes):
        if change.file != line.result.file or not len(stations):
            continue
        index = int(np.abs(stations - change.station).argmin())
        on_line = change.to is None or 0 <= change.to - line.first_m <= last
        if on_line and abs(stations[index] - change.station) <= _NEAR_M:
            stations[index] = np.inf if change.to is None else change.to
            yield number, index, stations[index]
