"""Thins marks to lines one pixel wide, after Guo and Hall (1989).

scikit-image's `thin` gives the same lines, but visits every pixel in every round, where cracks
are a hundredth of a photo. Its quicker `skeletonize` can erase a crack that runs at 45 degrees.
"""

from itertools import cycle

import cv2
import numpy as np
from numpy.typing import NDArray

# Rows and columns to the neighbours, anticlockwise from the east.
_NEIGHBOURS = np.array([(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)])


def thinned(marks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The marks' skeleton (H, W), which keeps their connections, holes and ends."""
    padded = np.pad(marks, 1)
    pixels, steps = padded.reshape(-1), _NEIGHBOURS @ (padded.shape[1], 1)
    # Only a pixel on the edge can go, and one gets there only when a neighbour goes.
    inner = cv2.erode(padded.view(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)))
    listed = pixels & ~inner.reshape(-1).astype(np.bool_)
    edge, idle = np.flatnonzero(listed), 0
    for removable in cycle(_removable()):
        gone = removable[np.packbits(pixels[edge + steps[:, None]], 0, bitorder="little")[0]]
        idle = 0 if gone.any() else idle + 1
        if idle == 2:
            break
        pixels[edge[gone]] = False
        beside = (edge[gone, None] + steps[::2]).ravel()
        beside = np.unique(beside[pixels[beside] & ~listed[beside]])
        listed[beside], edge = True, np.concatenate([edge[~gone], beside])
    return padded[1:-1, 1:-1]


def _removable() -> list[NDArray[np.bool_]]:
    """Which pixels each of the two alternating rounds may remove, by their neighbours as bits."""
    near = (np.arange(256) >> np.arange(8)[:, None] & 1) > 0
    sides, corners, next_sides = near[::2], near[1::2], np.roll(near[::2], -1, axis=0)
    runs = (~sides & (corners | next_sides)).sum(axis=0)
    pairs = np.minimum((sides | corners).sum(axis=0), (corners | next_sides).sum(axis=0))
    spare = (runs == 1) & (pairs >= 2) & (pairs <= 3)
    return [spare & ~(near[at] & (near[at + 1] | near[at + 2] | ~near[at - 1])) for at in (0, 4)]
