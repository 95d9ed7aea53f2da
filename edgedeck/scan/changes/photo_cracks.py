"""Compares the cracks of two photos of one place, one by one.

A model's detections vary with the lighting, so they alone never count as a change. A stretch of
crack is new only if the other photo has no detection near it, and shows no dark line there either.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.spatial import KDTree

from edgedeck.scan.changes.pictures import NotComparableError, Pixels, ScannedPhoto, grey
from edgedeck.scan.changes.registration import (
    NO_MATCH,
    Points,
    Registration,
    equally_sharp,
    same_concrete,
)
from edgedeck.scan.changes.result import Change, Trend, has_widened
from edgedeck.scan.cracks.centre_lines import widths_across
from edgedeck.scan.cracks.result import Crack

LENGTH_SHARE, SHORTEST_PX, ALWAYS_PX = 0.05, 15, 100
"""Growth counts if it reaches both `LENGTH_SHARE` and `SHORTEST_PX`, or reaches `ALWAYS_PX`."""
NEAR_PX = 10
"""Marks this close to each other, beyond the crack's half width, are of the same crack."""

_FADED = 0.5  # A line is absent where it has under this share of its depth in the other photo.
_FAINTEST = 0.04  # The least depth of a line that can be judged, as a share of the brightness.
_ALONG = 9  # Depths are averaged over this many pixels of a crack.
_SHORTEST_RUN = 8  # A stretch of fewer pixels doesn't count as absent.
_MISALIGNMENT_PX = 2  # The alignment may be off by this much.
_MIN_WIDENING_PX, _MIN_READINGS = 1.5, 25
_MIN_COMMON_SHARE = 0.1
_MAX_READINGS = 8192

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class CrackChange:
    """Holds a change, and the later photo's pixels (N, 2) along the part that changed."""

    change: Change
    part: Points


@dataclass(frozen=True)
class PairChanges:
    """Holds the result of comparing two photos over their common part."""

    changes: list[CrackChange]
    lengths_m: tuple[float, float]
    """The length of the cracks in the earlier and the later photo."""
    cracks: int
    """How many of the later photo's cracks were compared."""
    common: Flags
    aligned: Pixels
    """The earlier photo in the later one's pixels."""


@dataclass(frozen=True)
class _Trace:
    """Represents a crack as points about a pixel apart, in the later photo's pixels."""

    crack: Crack
    points: Points
    tangents: Points
    steps: NDArray[np.float64]
    """The length that each point stands for."""
    branches: list[slice]
    radius: float


class _CrackIndex:
    """Indexes a set of cracks, to find the one nearest to a point."""

    def __init__(self, traces: Sequence[_Trace]) -> None:
        self.traces = traces
        self._tree = KDTree(np.vstack([np.zeros((0, 2)), *(each.points for each in traces)]))
        owners = np.repeat(np.arange(len(traces)), [len(each.points) for each in traces])
        self._owners = np.append(owners, -1)

    def along(self, trace: _Trace) -> NDArray[np.intp]:
        """Return, for each of a crack's points, the index of the crack near it, or -1."""
        nearest = self._tree.query(trace.points, distance_upper_bound=NEAR_PX + trace.radius)[1]
        return np.asarray(self._owners[nearest])


@dataclass(frozen=True)
class _Side:
    """Holds one photo of the pair and its cracks, in the later photo's pixels."""

    picture: Pixels
    kept: _CrackIndex
    rejected: _CrackIndex


@dataclass(frozen=True)
class _Reading:
    """Holds the result of looking for one crack in the other photo."""

    trace: _Trace
    compared: Flags
    absent: Flags
    """The points at which the other photo has no crack."""
    partners: list[Crack]

    @property
    def length(self) -> float:
        return float(self.trace.steps[self.compared].sum())

    @property
    def missing(self) -> float:
        return float(self.trace.steps[self.absent].sum())


def compare_pair(
    old: ScannedPhoto, new: ScannedPhoto, pictures: Sequence[Pixels], registration: Registration
) -> PairChanges:
    """Compare two photos where both show the same concrete.

    Args:
        old: The earlier photo, which must have a scale.
        new: The later photo, whose scale gives the sizes in both.
        pictures: Their RGB pixels.
        registration: The transform that aligns them.

    Raises:
        NotComparableError: If they have too little in common, or one is far more blurred.
    """
    mm = new.result.mm_per_px
    assert mm
    marks = [
        [
            _CrackIndex([_trace(c, move, mm) for c in group])
            for group in (photo.result.cracks, photo.rejected)
        ]
        for photo, move in ((old, registration.to_new), (new, np.asarray))
    ]
    aligned, inside = registration.warped(pictures[0])
    was, now = grey(aligned), grey(pictures[1])
    traces = [trace for side in marks for group in side for trace in group.traces]
    common = same_concrete(was, now, inside, _surroundings(traces, now.shape))
    if common.mean() < _MIN_COMMON_SHARE * min(1, 1 / registration.zoom**2):
        raise NotComparableError(NO_MATCH)
    was, now = equally_sharp(was, now, common)
    before, after = _Side(was, *marks[0]), _Side(now, *marks[1])
    earlier, later = _readings(before, after, common), _readings(after, before, common)
    changes = [*_gains(later, before, after, new.name, mm), *_losses(earlier, new.name, mm)]
    old_m, new_m = (sum(each.length for each in group) * mm / 1000 for group in (earlier, later))
    return PairChanges(changes, (old_m, new_m), len(later), common, aligned)


def _gains(
    readings: Sequence[_Reading], before: _Side, after: _Side, photo: str, mm: float
) -> Iterator[CrackChange]:
    for reading in readings:
        ids = {"old_id": " ".join(c.id for c in reading.partners), "new_id": reading.trace.crack.id}
        lengths = (reading.length - reading.missing, reading.length)
        was, now = _widths_mm(reading, before, after, mm)
        fields = ids | {"photo": photo, "old_width_mm": was, "new_width_mm": now}
        if _differs(reading):
            trend: Trend = "new" if _is_wholly_absent(reading) else "grown"
            yield _change(trend, reading.trace.points[reading.absent], lengths, mm, fields)
        elif was and now and has_widened(was, now) and now - was > _MIN_WIDENING_PX * mm:
            yield _change("grown", reading.trace.points[reading.compared], lengths, mm, fields)


def _losses(readings: Sequence[_Reading], photo: str, mm: float) -> Iterator[CrackChange]:
    for each in filter(_differs, readings):
        ids = {"old_id": each.trace.crack.id, "new_id": " ".join(c.id for c in each.partners)}
        trend: Trend = "vanished" if _is_wholly_absent(each) else "shrunk"
        lengths = (each.length, each.length - each.missing)
        yield _change(trend, each.trace.points[each.absent], lengths, mm, ids | {"photo": photo})


def _differs(reading: _Reading) -> bool:
    min_length = np.clip(LENGTH_SHARE * (reading.length - reading.missing), SHORTEST_PX, ALWAYS_PX)
    return bool(reading.missing >= min_length)


def _is_wholly_absent(reading: _Reading) -> bool:
    """Tell whether the other photo lacks the crack, apart from crossings and faint stretches."""
    return not reading.partners and reading.missing > reading.length / 2


def _change(
    trend: Trend, part: Points, lengths: tuple[float, float], mm: float, fields: dict[str, Any]
) -> CrackChange:
    was, now = (round(length * mm / 1000, 4) for length in lengths)
    x, y = part[np.hypot(*(part - np.median(part, axis=0)).T).argmin()].round().astype(int).tolist()
    change = Change(
        change=trend,
        kind="crack",
        old_length_m=0 if trend == "new" else was,
        new_length_m=0 if trend == "vanished" else now,
        x_px=x,
        y_px=y,
        **fields,
    )
    return CrackChange(change, part)


def _readings(own: _Side, other: _Side, common: Flags) -> list[_Reading]:
    """Look for each of one photo's cracks in the other photo."""
    readings = []
    for trace in own.kept.traces:
        near = other.kept.along(trace)
        rejected = (other.rejected.along(trace) >= 0) & (near < 0)
        if rejected.mean() > 0.5 and not trace.crack.review:
            continue  # The inspector found this to be no crack in the other scan.
        compared = (_at(common, trace.points) > 0) & ~rejected
        if not compared.any():
            continue
        absent = _absent(trace, own.picture, other.picture, compared, marked=near >= 0)
        indices, counts = np.unique(near[compared & ~absent & (near >= 0)], return_counts=True)
        # A crack that only crosses this one is near it for a short stretch.
        alongside = counts >= min(3 * (NEAR_PX + trace.radius), compared.sum() / 2)
        partners = [other.kept.traces[index].crack for index in indices[alongside]]
        readings.append(_Reading(trace, compared, absent, partners))
    return readings


def _absent(trace: _Trace, own: Pixels, other: Pixels, compared: Flags, marked: Flags) -> Flags:
    """Find the stretches of a crack where the other photo has neither a mark nor a dark line."""
    absent = np.zeros(len(marked), np.bool_)
    for branch in trace.branches:
        if not (unmarked := compared[branch] & ~marked[branch]).any():
            continue
        depth, other_depth = _depths(trace, branch, own, other)
        faded = (depth > _FAINTEST) & (other_depth < _FADED * depth)
        if trace.crack.review == "drawn":  # The inspector saw it, even if the photo doesn't.
            faded |= depth <= _FAINTEST
        # The stretch next to the other photo's mark counts too, if the line is absent there.
        reach = round(NEAR_PX + trace.radius)
        beside = ndimage.binary_dilation(faded & unmarked, iterations=reach)
        runs = faded & compared[branch] & beside
        absent[branch] = ndimage.binary_opening(runs, np.ones(_SHORTEST_RUN))
    return absent


def _depths(trace: _Trace, branch: slice, own: Pixels, other: Pixels) -> tuple[Any, Any]:
    """Measure how much darker than the concrete beside it a line is, in each photo.

    The other photo is sampled where this one's line lies, so that texture isn't taken for a line.
    Depths are differences of logarithms, and so don't depend on the exposure.
    """
    middle = int(trace.radius) + 3
    reach = 2 * middle + 6
    across = trace.tangents[branch, None, ::-1] * (1, -1) * np.arange(-reach, reach + 1)[:, None]
    places = trace.points[branch, None] + across
    own_dark, other_dark = (_darkness(each, places, middle) for each in (own, other))
    centre = own_dark[:, reach - middle : reach + middle + 1].argmax(axis=1) + reach - middle

    def along(darkness: NDArray[Any], shift: int) -> Any:
        return ndimage.uniform_filter1d(darkness[np.arange(len(centre)), centre + shift], _ALONG)

    slips = range(-_MISALIGNMENT_PX, _MISALIGNMENT_PX + 1)
    return along(own_dark, 0), np.max([along(other_dark, by) for by in slips], axis=0)


def _darkness(picture: Pixels, places: NDArray[Any], middle: int) -> NDArray[Any]:
    """Sample profiles (N, M) across a line, as log darkness relative to the line's darker side."""
    levels = ndimage.map_coordinates(picture, places.T[::-1], float, order=1, mode="nearest").T
    profiles, side = np.log(levels + 8), places.shape[1] // 2 - middle
    sides = np.median(profiles[:, :side], axis=1), np.median(profiles[:, -side:], axis=1)
    return np.asarray(np.minimum(*sides)[:, None] - profiles)


def _widths_mm(
    reading: _Reading, before: _Side, after: _Side, mm: float
) -> tuple[float | None, float | None]:
    """Return a crack's median width in each photo, read at the same places in both."""
    trace = reading.trace
    gauged = [c.max_width_mm for c in reading.partners if c.review == "drawn" and c.max_width_mm]
    if gauged and trace.crack.review == "drawn":
        return max(gauged), trace.crack.max_width_mm
    shared = np.flatnonzero(reading.compared & ~reading.absent)
    shared = shared[:: len(shared) // _MAX_READINGS + 1]
    if not reading.partners or len(shared) < _MIN_READINGS:
        return None, None
    points, tangents = (each[shared].astype(np.float32) for each in (trace.points, trace.tangents))
    radii = np.full(len(shared), trace.radius + 3, np.float32)
    widths = np.array(
        [widths_across(s.picture, points, tangents, radii)[0] for s in (before, after)]
    )
    readable = np.isfinite(widths).all(axis=0)
    if readable.sum() < max(_MIN_READINGS, len(shared) / 2):
        return None, None
    was, now = (np.median(widths[:, readable], axis=1) * mm).tolist()
    return round(was, 3), round(now, 3)


def _trace(crack: Crack, move: Callable[[Points], Points], mm: float) -> _Trace:
    points, tangents, steps, branches, count = [], [], [], [], 0
    for path in crack.paths:
        corners = move(np.array(path, float))
        along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
        # Near the horizon of a steep view, a crack outside the later photo can be endless.
        ends = np.linspace(0, along[-1], int(np.clip(along[-1], 1, 100_000)) + 1)
        line = np.column_stack([np.interp(ends, along, each) for each in corners.T])
        moves = ndimage.uniform_filter1d(np.diff(line, axis=0), 5, axis=0)
        points.append((line[1:] + line[:-1]) / 2)
        tangents.append(moves / np.hypot(*moves.T).clip(1e-9)[:, None])
        steps.append(np.diff(ends))
        branches.append(slice(count, count := count + len(moves)))
    radius = min(max((crack.mean_width_mm or crack.max_width_mm or 0) / mm / 2, 1.5), 40)
    return _Trace(crack, np.vstack(points), np.vstack(tangents), np.hstack(steps), branches, radius)


def _surroundings(traces: Sequence[_Trace], shape: tuple[int, ...]) -> Flags:
    near = np.zeros(shape, np.uint8)
    for trace in traces:
        lines = [trace.points[each].clip(-1e6, 1e6).astype(np.int32) for each in trace.branches]
        cv2.polylines(near, lines, False, (1,), round(3 * trace.radius) + 14)
    return near.view(np.bool_)


def _at(mask: Flags, points: Points) -> Any:
    return ndimage.map_coordinates(mask.view(np.uint8), points.T[::-1], order=0)
