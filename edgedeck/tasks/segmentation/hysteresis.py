"""Decides the mask of a two-class segmenter, for `predict`, the gate and a scan alike.

With hysteresis, it judges connected pieces instead of single pixels. A crack is long, so a faint
response counts if it continues a confident one, and a confident speck doesn't count alone.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.store.records import Decision
from edgedeck.tasks.segmentation.tiling import Window

Levels = NDArray[np.uint8]
"""For each pixel, how many of the `level_limits` its probability reaches."""

_FAINT = 1
_LOG_ODDS = (-1.0, 1.0)
"""Where the faint and the confident levels start, in log odds above the threshold."""
_CELL = 4
"""Responses are connected if they lie in touching squares with this side, in pixels."""
_EVIDENCE = (0, 0, 1, 4)
"""What a pixel of each level adds to the evidence that its piece is a crack."""
_MIN_EVIDENCE = 300
_RULED_LENGTH, _RULED_WANDER = 64, 0.7
"""A piece this long is ruler-straight if its centre line wanders less than this, in pixels."""
_RULED_ASPECT = 12
"""It must also be this many times as long as it is wide, or its width would hide its wandering."""
_NEAR, _TOUCHING = np.ones((5, 5), np.uint8), np.ones((3, 3), np.uint8)
_PIXELS_AT_ONCE = 2**20


def level_limits(decision: Decision) -> list[float]:
    """Return the probabilities at which the levels start. Without hysteresis there is one."""
    threshold = decision.threshold
    faint, confident = (1 / (1 + (1 / threshold - 1) * math.exp(-step)) for step in _LOG_ODDS)
    return [faint, threshold, confident] if decision.hysteresis else [threshold]


def response_levels(probability: NDArray[np.float32], decision: Decision) -> Levels:
    """Return the level of each calibrated probability, in an array of the same shape."""
    levels, *higher = ((probability >= limit).view(np.uint8) for limit in level_limits(decision))
    for is_reached in higher:
        levels += is_reached
    return levels


def to_mask(levels: Levels, decision: Decision) -> NDArray[np.bool_]:
    """Turn a whole photo's levels (H, W) into its mask, in place, and return it as booleans."""
    if decision.hysteresis:
        cells = np.zeros([-(-side // _CELL) for side in levels.shape], np.uint8)
        for rows, columns in _responding(levels):
            cells[rows // _CELL, columns // _CELL] = 1
        pieces = np.asarray(cv2.connectedComponents(cells)[1], np.int32)
        is_crack = _are_cracks(levels, pieces)
        _trim_edges(levels)
        for rows, columns in _responding(levels):
            levels[rows, columns] = is_crack[pieces[rows // _CELL, columns // _CELL]]
    return levels.view(np.bool_)


def _are_cracks(levels: Levels, pieces: NDArray[np.int32]) -> NDArray[np.bool_]:
    """Tell for each piece whether it has enough evidence and isn't ruler-straight."""
    count = int(pieces.max()) + 1
    sums = np.zeros((7, count))
    for y, x in _responding(levels):
        owners, evidence = pieces[y // _CELL, x // _CELL], np.take(_EVIDENCE, levels[y, x])
        terms = evidence, None, y, x, y * y, x * x, y * x
        sums += [np.bincount(owners, term, count) for term in terms]
    area = sums[1].clip(min=1)
    y, x, yy, xx, xy = sums[2:] / area
    yy, xx, xy = yy - y * y, xx - x * x, xy - x * y
    mean, gap = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    # Along and across a straight band, the pixels' variance is a twelfth of its squared size.
    # Any further variance across it comes from the wandering of its centre line.
    length = np.sqrt(12 * (mean + gap) + 1)
    wander_squared = mean - gap - ((area / length) ** 2 - 1) / 12
    is_slender = (length >= _RULED_LENGTH) & (length**2 >= _RULED_ASPECT * area)
    is_ruled = is_slender & (wander_squared < _RULED_WANDER**2)
    return np.asarray((sums[0] >= _MIN_EVIDENCE) & ~is_ruled)


def _trim_edges(levels: Levels) -> None:
    """Clear the faint pixels between stronger ones and the background, which are only blur."""
    edges = []
    for band in _bands(levels):
        window = Window.around((band, slice(0, levels.shape[1])), len(_NEAR) // 2, levels.shape)
        around = levels[window.outer]
        is_edge = (cv2.dilate(around, _NEAR) > _FAINT) & (cv2.erode(around, _TOUCHING) == 0)
        is_edge = is_edge[window.inner] & (levels[band] == _FAINT)
        edges.append(np.flatnonzero(is_edge) + band.start * levels.shape[1])
    levels.put(np.concatenate(edges), 0)


def _bands(levels: Levels) -> Iterator[slice]:
    """Divide the rows into bands, which bounds the memory that a huge photo needs."""
    return chunks(len(levels), max(_PIXELS_AT_ONCE // levels.shape[1], 1))


def _responding(levels: Levels) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Yield the rows and columns of the pixels that have any level, a band at a time."""
    for band in _bands(levels):
        rows, columns = np.divmod(np.flatnonzero(levels[band] > 0), levels.shape[1])
        yield rows + band.start, columns
