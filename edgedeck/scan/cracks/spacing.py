"""Measures the distance from each crack to the next, at right angles to it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from edgedeck.scan.cracks.result import Crack
from edgedeck.sensors.scales import PixelSize

_SAMPLES = 1000
_WIGGLE_PIXELS = 6  # Bends smaller than this don't change a crack's direction.
_NEAREST_PIXELS = 24  # A line that is nearer than this is a fork or the far lip of the same crack.
_PATTERN_SHARE = 0.6  # A lone pair of cracks has a neighbour on only half of its sides.
_SEEN_SHARE = 0.35  # If fewer of the rays meet a crack, the photo shows no pattern.


def crack_spacing_mm(
    cracks: Sequence[Crack], shape: tuple[int, int], size: PixelSize, reach_mm: float
) -> float | None:
    """Measure the median distance between neighbouring cracks.

    From points spread evenly along the cracks, a ray runs out to each side until it meets a crack.
    That gives the spacing of parallel cracks and of a grid alike. A ray that leaves the photo only
    shows that the distance is longer than the ray, so the median is a Kaplan-Meier estimate.

    Args:
        cracks: The cracks of one photo, with their paths in pixels.
        shape: The photo's height and width in pixels.
        size: The size of a pixel.
        reach_mm: The largest distance to look for.

    Returns:
        The spacing in mm, or None if the cracks form no pattern within the reach.
    """
    to_mm = np.array([size.column, size.row])
    segments = _segments(cracks) @ to_mm
    if not len(segments):
        return None
    starts, directions = _rays(segments)
    pixels, moves = starts @ np.linalg.inv(to_mm), directions @ np.linalg.inv(to_mm)
    room = np.where(moves > 0, shape[::-1] - pixels, pixels).clip(0)
    limits = (room / np.abs(moves).clip(1e-12)).min(axis=1).clip(max=reach_mm)
    distances = _first_hits(starts, directions, limits, segments, _NEAREST_PIXELS * size.mm)
    hit = np.isfinite(distances)
    if hit.mean() < _SEEN_SHARE:
        return None

    lengths = np.where(hit, distances, limits)
    order = np.argsort(lengths)
    still_running = np.cumprod(1 - hit[order] / np.arange(len(order), 0, -1))
    if still_running[-1] > 1 - _PATTERN_SHARE:
        return None
    return round(float(lengths[order][np.argmax(still_running <= 0.5)]), 1)


def _segments(cracks: Sequence[Crack]) -> NDArray[np.float64]:
    """Return the cracks as straight segments (N, 2, 2), each of two points in pixels."""
    lines = [shapely.LineString(path) for crack in cracks for path in crack.paths if len(path) > 1]
    points, owners = shapely.get_coordinates(
        shapely.simplify(lines, _WIGGLE_PIXELS), return_index=True
    )
    segments = np.stack([points[:-1], points[1:]], axis=1)[owners[:-1] == owners[1:]]
    return np.asarray(segments[(segments[:, 0] != segments[:, 1]).any(axis=1)])


def _rays(segments: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return the start and the unit direction of each ray, both (N, 2)."""
    steps = segments[:, 1] - segments[:, 0]
    lengths = np.linalg.norm(steps, axis=1)
    ends = lengths.cumsum()
    along = (np.arange(_SAMPLES) + 0.5) * ends[-1] / _SAMPLES
    segment_index = ends.searchsorted(along)
    tangents = steps[segment_index] / lengths[segment_index, None]
    starts = segments[segment_index, 1] - tangents * (ends[segment_index] - along)[:, None]
    normals = tangents[:, ::-1] * (1, -1)
    return np.vstack([starts, starts]), np.vstack([normals, -normals])


def _first_hits(
    starts: NDArray[Any],
    directions: NDArray[Any],
    limits: NDArray[Any],
    segments: NDArray[Any],
    nearest: float,
) -> NDArray[np.float64]:
    """Return each ray's distance to a segment, from `nearest` to its limit, or else infinity."""
    spans = np.column_stack([np.full_like(limits, nearest), limits.clip(nearest)])
    rays = shapely.linestrings(starts[:, None] + spans[..., None] * directions[:, None])
    lines = shapely.linestrings(segments)
    ray, line = shapely.STRtree(lines).query(rays, "intersects")
    hits = shapely.distance(
        shapely.points(starts[ray]), shapely.intersection(rays[ray], lines[line])
    )
    distances = np.full(len(starts), np.inf)
    np.fmin.at(distances, ray, hits)
    return distances
