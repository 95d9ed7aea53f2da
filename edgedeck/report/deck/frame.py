"""Provides the colours, piers, axis ticks and label placement that all plan drawings share."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.deck.result import UNGRADED, DeckResult
from edgedeck.sensors.survey.plan import Plan

STATE_COLOURS = {1: "#cfe8cf", 2: "#f2b134", 3: "#c62828", UNGRADED: "#9ecae1"}
PICK_COLOURS = {"sound": "#1fbf5f", "weak": "#ff3b30", "dead": "#00b7ff"}
SOUNDING_COLOURS = {"sounded": "#57606a", "hollow": "#8a2be2"}

_NEARBY_CELLS = sorted(
    ((column, row) for column in range(-3, 4) for row in range(-6, 7)),
    key=lambda step: math.hypot(2 * step[0], step[1]),
)


def pier_lines(plan: Plan) -> list[NDArray[Any]]:
    """Return the two ends of each pier's line, as (2, 2) stations and offsets in metres."""
    offsets = np.array([f(offset for _, offset in plan.deck.edge) for f in (min, max)])
    return [np.column_stack([at + offsets * plan.deck.skew_slope, offsets]) for at in plan.piers]


def radar_tracks(deck: DeckResult) -> list[NDArray[Any]]:
    """Find the stretches of the radar lines along which the traces are not dead.

    Returns:
        A (2, 2) array for each stretch, with the (station, offset) of its two ends in metres.
    """
    tracks = []
    for line, picks in zip(deck.summary.lines, deck.picks, strict=True):
        stations = np.linspace(line.from_m, line.to_m, len(picks.dead))
        edges = np.flatnonzero(np.diff(~picks.dead, prepend=False, append=False)).reshape(-1, 2)
        for start, stop in edges:
            tracks.append(np.array([(stations[i], line.offset_m) for i in (start, stop - 1)]))
    return tracks


def state_picture(states: NDArray[Any]) -> NDArray[np.uint8]:
    """Colour a map of condition states.

    Args:
        states: (H, W) integers: a state from 1 to 3, `UNGRADED`, or 0 where nothing was surveyed.

    Returns:
        An (H, W, 4) RGBA image, which is transparent where nothing was surveyed.
    """
    colours = np.zeros((5, 4), np.uint8)
    for state, colour in STATE_COLOURS.items():
        colours[state] = [*bytes.fromhex(colour[1:]), 255]
    return np.asarray(colours[states])


def ticks(ends: Any, least_step: float) -> list[float]:
    """Choose evenly spaced round values for the ticks of an axis.

    Args:
        ends: The lowest and the highest value on the axis.
        least_step: The smallest spacing allowed. It is rounded up to 1, 2 or 5 times a power of 10.
    """
    low, high = ends
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least_step)
    counts = range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)
    return [round(count * step, 6) for count in counts]


def spread(points: Any, size: Any, low: Any, high: Any) -> Iterator[NDArray[np.float64]]:
    """Place a label near each point, so that the labels don't overlap.

    Each label takes the nearest free cell of a grid of label-sized cells. If no cell nearby is
    free, it takes the point's own cell and overlaps another label. All arguments share one unit.

    Args:
        points: The (x, y) of each point to label.
        size: The width and height of a label.
        low: The smallest (x, y) of the region that labels may occupy.
        high: The largest (x, y) of that region.

    Yields:
        The (x, y) centre of each label, in the order of `points`.
    """
    taken: set[tuple[int, int]] = set()
    last = np.maximum(np.subtract(high, low) // size - 1, 0)
    for point in points:
        column, row = (np.subtract(point, low) // size).clip(0, last).astype(int).tolist()
        near = ((column + across, row + down) for across, down in _NEARBY_CELLS)
        free = (c for c in near if c not in taken and 0 <= c[0] <= last[0] and 0 <= c[1] <= last[1])
        taken.add(cell := next(free, (column, row)))
        yield low + np.add(cell, 0.5) * size
