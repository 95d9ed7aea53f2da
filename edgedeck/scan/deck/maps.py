"""Maps each radar line's findings onto the plan. A line covers only the strip nearest to it."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from edgedeck.scan.deck.findings import LineFindings
from edgedeck.sensors.survey.plan import Layer, Plan

_SMOOTHING_M = 0.15
_SLACK = 1.25  # Lines this much further apart than usual still leave no gap.
_LONGEST_GAP_M = 0.7  # The deck between two bars counts as surveyed up to this distance.

_Array = NDArray[Any]


def radar_maps(plan: Plan, width: float, lines: Sequence[LineFindings]) -> dict[str, Layer]:
    """Map the lines' measurements and predictions. Where strips overlap, the nearest line wins.

    Args:
        plan: The deck's grid.
        width: The width of the strip that one line covers, in metres.
        lines: The findings of each line.

    Returns:
        Layers of the plan's shape by name, with NaN where there is no data. Empty ones are omitted.
    """
    layers: dict[str, Layer] = {}
    nearest: dict[str, _Array] = {}
    offsets = np.unique([line.offset_m for line in lines])
    for line in lines:
        rows = _strip(plan, line.offset_m, offsets, width)
        distance = np.abs(plan.offsets[rows, None] - line.offset_m).astype(np.float32)
        for name, values in _along(line, plan.stations):
            if name not in layers:
                layers[name], nearest[name] = plan.blank(), np.full(plan.shape, np.inf, np.float16)
            closer = np.isfinite(values) & (distance.astype(np.float16) < nearest[name][rows])
            np.copyto(layers[name][rows], values, "same_kind", closer & plan.inside[rows])
            np.copyto(nearest[name][rows], distance, "same_kind", closer)
    return {name: layer for name, layer in layers.items() if np.isfinite(layer).any()}


def _strip(plan: Plan, offset: float, offsets: _Array, width: float) -> slice:
    index, gaps = offsets.searchsorted(offset), np.diff(offsets, prepend=-np.inf, append=np.inf)
    before, after = (
        max(gap if width < gap <= _SLACK * width else width, plan.cell) / 2 + 1e-6
        for gap in gaps[index : index + 2]
    )
    return slice(*plan.offsets.searchsorted([offset - before, offset + after]))


def _along(line: LineFindings, stations: _Array) -> Iterator[tuple[str, _Array]]:
    """Yield each layer's name and values at the stations, NaN off the line or at dead traces."""
    picks, dead = line.picks, line.picks.dead
    traces = np.round((stations - line.first_m) * line.traces_per_m).astype(np.intp)
    alive = (traces >= 0) & (traces < len(dead)) & ~dead.take(traces, mode="clip")
    if len(bars := picks.station_m):
        gaps = np.diff(bars, prepend=-np.inf, append=np.inf)
        reach = np.median(gaps[1:-1]) if len(bars) > 1 else _SMOOTHING_M
        nearest = np.round(np.interp(stations, bars, range(len(bars)))).astype(int)
        between = gaps[bars.searchsorted(stations)] <= _LONGEST_GAP_M
        known = alive & (between | (np.abs(stations - bars[nearest]) <= reach))
        for name, values in (("attenuation_db", picks.level_db), ("cover_m", picks.cover_m)):
            yield name, np.where(known, np.interp(stations, bars, values), np.nan)
        yield "doubtful", np.where(known, float(line.doubtful), np.nan)
    if not line.predictions:
        return

    def smoothed(values: _Array, counted: _Array) -> _Array:
        size = round(_SMOOTHING_M * line.traces_per_m) | 1
        total, weight = (uniform_filter1d(counted.astype("f4") * v, size) for v in (values, 1))
        return np.asarray((total / weight.clip(1e-6)).take(traces, mode="clip"))

    novel = line.predictions["novel"]
    share = smoothed(novel, ~dead)
    yield "novel", np.where(alive, share, np.nan)
    # The model only guesses on out-of-distribution traces, so it abstains there. If most of a line
    # is out of distribution, it abstains on the whole line.
    answered = alive & (share < 0.5) & (2 * np.sum(novel & ~dead) <= np.sum(~dead))
    for name, values in line.predictions.items():
        if name != "novel":
            yield name, np.where(answered, smoothed(values, ~dead & ~novel), np.nan)
