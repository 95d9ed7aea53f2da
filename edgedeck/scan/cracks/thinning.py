"""Thins marks to lines one pixel wide, after Guo and Hall (1989).

scikit-image's `thin` gives the same lines, but visits every pixel in every round, where cracks
are a hundredth of a photo. Its quicker `skeletonize` can erase a crack that runs at 45 degrees.
"""

from itertools import cycle

import numpy as np
from numpy.typing import NDArray

# Rows and columns to the neighbours, anticlockwise from the east.
_NEIGHBOURS = np.array([(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)])


def thinned(marks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The marks' skeleton (H, W), which keeps their connections, holes and ends."""
    padded = np.pad(marks, 1)
    pixels, steps = padded.reshape(-1), _NEIGHBOURS @ (padded.shape[1], 1)
    left, idle = np.flatnonzero(pixels), 0
    for removable in cycle(_removable()):
        codes = sum(pixels[left + step].view(np.uint8) << bit for bit, step in enumerate(steps))
        gone = removable[codes]
        idle = 0 if gone.any() else idle + 1
        if idle == 2:
            break
        pixels[left[gone]] = False
        left = left[~gone]
    return padded[1:-1, 1:-1]


def _removable() -> list[NDArray[np.bool_]]:
    """Which pixels each of the two alternating rounds may remove, by their neighbours as bits."""
    near = (np.arange(256) >> np.arange(8)[:, None] & 1) > 0
    sides, corners, next_sides = near[::2], near[1::2], np.roll(near[::2], -1, axis=0)
    runs = (~sides & (corners | next_sides)).sum(axis=0)
    pairs = np.minimum((sides | corners).sum(axis=0), (corners | next_sides).sum(axis=0))
    spare = (runs == 1) & (pairs >= 2) & (pairs <= 3)
    return [spare & ~(near[at] & (near[at + 1] | near[at + 2] | ~near[at - 1])) for at in (0, 4)]
