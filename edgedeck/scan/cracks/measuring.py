"""Measures the lengths and widths of cracks in millimetres, from an image and its mask."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d, median_filter

from edgedeck.scan.cracks import grading
from edgedeck.scan.cracks.bands import PackedMask
from edgedeck.scan.cracks.centre_lines import CONTEXT, centre_lines
from edgedeck.scan.cracks.joining import apart_from_joints, joined
from edgedeck.scan.cracks.result import Crack
from edgedeck.scan.cracks.tracing import Branch, trace
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Settings
from edgedeck.store.spec import Tiling
from edgedeck.tasks.segmentation.tiling import Box, windows

_SHORTEST = 20  # A mark shorter than this many pixels is usually a pore.
_STOUTEST = 3  # So is a mark that is shorter than this many times its width.
_SUSTAINED = 25  # Widths are medians over this many pixels, so that a pore can't be the maximum.
_FORK = 2  # Within this many mask radii of a fork, two branches look like one wide crack.
_TOLERANCE = 0.93  # This keeps noise from pushing a crack at the resolution limit below it.
_WIDENED = 1.5  # A hairline's widest stretch counts from this many times the resolution limit.
_PATH_ERROR = 1.0  # A stored path may stray this many pixels from the centre line.


def measure(
    pixels: Callable[[Box], NDArray[np.uint8]],
    marks: PackedMask | NDArray[Any],
    shape: tuple[int, ...],
    size: PixelSize,
    limits: Settings,
) -> list[Crack]:
    """Measure the cracks in an image.

    Args:
        pixels: Returns the RGB pixels of any box of the image.
        marks: The mask (H, W), which is nonzero on cracks.
        shape: The image's height and width in pixels.
        size: The size of a pixel.
        limits: The width limits of the condition states.

    Returns:
        The cracks, longest first, without ids.
    """
    parts = [
        centre_lines(pixels(window.outer), marked, window)
        for window in windows(shape, Tiling(stride=1, margin=CONTEXT), tiles_across=2)
        if (marked := marks[window.outer] > 0).any()
    ]
    connected = joined(list(trace(parts))) if parts else []
    groups = (group for branches in connected for group in apart_from_joints(branches))
    cracks = (_crack(branches, size, limits, shape) for branches in groups)
    return sorted(filter(None, cracks), key=lambda crack: -crack.length_mm)


def with_crack_ids(cracks: list[Crack], first: int) -> list[Crack]:
    """Give the cracks consecutive ids, starting at the number `first`."""
    numbered = enumerate(cracks, first)
    return [crack.model_copy(update={"id": f"C{number}"}) for number, crack in numbered]


def _crack(
    branches: list[Branch], size: PixelSize, limits: Settings, shape: tuple[int, ...]
) -> Crack | None:
    readings = np.concatenate([branch.points["width"] for branch in branches])
    readable = np.isfinite(readings)
    median = float(np.median(readings[readable])) if readable.any() else 0.0
    lines = [_smoothed(branch, median) for branch in branches]
    length = sum(float(size.lengths(np.diff(line, axis=0)).sum()) for line in lines)
    if length < max(_SHORTEST, _STOUTEST * median) * size.mm:
        return None

    mean = largest = None
    if readable.mean() >= 1 / 3:
        widths = [_widths(*each, size, _FORK) for each in zip(branches, lines, strict=True)]
        if not any(map(len, widths)):
            widths = [_widths(*each, size, 0) for each in zip(branches, lines, strict=True)]
        long = [each for each in widths if len(each) >= min(_SUSTAINED, max(map(len, widths)))]
        mean, largest = float(np.concatenate(widths).mean()), float(np.concatenate(long).max())
        largest, finest = max(largest, mean), grading.PIXELS_ACROSS * size.mm
        if mean < _TOLERANCE * finest:
            # A hairline crack may still widen along one stretch, and is then graded by that.
            mean, largest = None, largest if largest >= _WIDENED * finest else None
    return Crack(
        length_mm=round(length, 3),
        mean_width_mm=None if mean is None else round(mean, 4),
        max_width_mm=None if largest is None else round(largest, 4),
        below_resolution=largest is None,
        state=None if largest is None else grading.width_state(round(largest, 4), limits),
        paths=[_simplified(line.clip(0, (shape[1] - 1, shape[0] - 1))) for line in lines],
    )


def _smoothed(branch: Branch, width: float) -> NDArray[np.float64]:
    """Smooth a branch to (N, 2) points, since pixel steps would add up to 8 % to its length."""
    line = np.column_stack([branch.points["x"], branch.points["y"]]).astype(float)
    spread = max(2.0, width / 2)
    rim = round(4 * spread) + 1
    # Odd reflection at the ends keeps the filter from moving the end points.
    padded = np.pad(line, ((rim, rim), (0, 0)), "reflect", reflect_type="odd")
    line = np.asarray(gaussian_filter1d(padded, spread, axis=0)[rim:-rim])
    for end, inner, loose in zip((0, -1), (1, -2), branch.loose, strict=True):
        if loose and (step := np.hypot(*(outwards := line[end] - line[inner]))):
            # Thinning shortens each end by the mask's radius, so add that back.
            line[end] += outwards / step * min(branch.points["radius"][end], width / 2)
    return line


def _widths(branch: Branch, line: NDArray[np.float64], size: PixelSize, fork: int) -> NDArray[Any]:
    """Return a running median of the widths in mm, omitting those within `fork` radii of a fork."""
    steps = np.gradient(line, axis=0)
    stretch = np.hypot(*steps.T) / np.maximum(size.lengths(steps), 1e-9) * size.mm**2
    widths: NDArray[Any] = branch.points["width"] * stretch
    first, last = (
        0 if loose else round(fork * float(branch.points["radius"][end]))
        for end, loose in zip((0, -1), branch.loose, strict=True)
    )
    widths = widths[first : max(len(widths) - last, 0)]
    widths = widths[np.isfinite(widths)]
    if len(widths) <= _SUSTAINED:
        return np.full(len(widths), np.median(widths) if len(widths) else 0)
    return np.asarray(median_filter(widths, _SUSTAINED, mode="mirror"))


def _simplified(line: NDArray[np.float64]) -> list[tuple[float, float]]:
    corners = cv2.approxPolyDP(line.astype(np.float32), _PATH_ERROR, closed=False)[:, 0]
    return [(round(x, 1), round(y, 1)) for x, y in corners.tolist()]
