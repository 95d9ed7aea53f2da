"""Thins marks to lines one pixel wide, after Guo and Hall (1989).

scikit-image's `thin` gives the same lines, but visits every pixel in every iteration, although
cracks cover only about 1 % of a photo. Its faster `skeletonize` can erase a crack at 45 degrees.
"""

from itertools import cycle

import cv2
import numpy as np
from numpy.typing import NDArray

# The row and column offsets of the eight neighbours, anticlockwise from the east.
_NEIGHBOURS = np.array([(0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1)])


def thinned(marks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return the skeleton (H, W) of a mask, preserving its connections, holes and ends."""
    padded = np.pad(marks, 1)
    pixels, steps = padded.reshape(-1), _NEIGHBOURS @ (padded.shape[1], 1)
    # Only boundary pixels can be removed, and a pixel joins the boundary only when one of its
    # neighbours is removed.
    inner = cv2.erode(padded.view(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)))
    listed = pixels & ~inner.reshape(-1).astype(np.bool_)
    edge, idle = np.flatnonzero(listed), 0
    for removable in cycle(_removable()):
        # Unlike indexing and `packbits`, these operations let other threads run meanwhile.
        bits = (pixels.take(edge + step).view(np.uint8) << bit for bit, step in enumerate(steps))
        gone = removable.take(sum(bits))
        idle = 0 if gone.any() else idle + 1
        if idle == 2:
            break
        pixels[edge[gone]] = False
        beside = (edge[gone, None] + steps[::2]).ravel()
        beside = np.unique(beside[pixels[beside] & ~listed[beside]])
        listed[beside], edge = True, np.concatenate([edge[~gone], beside])
    return padded[1:-1, 1:-1]


def _removable() -> list[NDArray[np.bool_]]:
    """Build a lookup table of removable pixels for each of the two alternating iterations.

    A table is indexed by a pixel's eight neighbours, packed into a byte.
    """
    near = (np.arange(256) >> np.arange(8)[:, None] & 1) > 0
    sides, corners, next_sides = near[::2], near[1::2], np.roll(near[::2], -1, axis=0)
    runs = (~sides & (corners | next_sides)).sum(axis=0)
    pairs = np.minimum((sides | corners).sum(axis=0), (corners | next_sides).sum(axis=0))
    spare = (runs == 1) & (pairs >= 2) & (pairs <= 3)
    return [spare & ~(near[at] & (near[at + 1] | near[at + 2] | ~near[at - 1])) for at in (0, 4)]
