"""Labelled places on a deck: their classes, and the thermal patch that goes with each."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

CLASSES: Final = ("intact", "shallow", "deep")
"""Shallow delamination is above the top mat of rebar, and deep below it."""

INTACT, SHALLOW, DEEP = range(len(CLASSES))
UNKNOWN_DEPTH: Final = 3
NOT_SOUNDED: Final = 255

PATCH_SIDE: Final = 64
PATCH_M: Final = 2.0
"""The ground that a patch of labelled data covers each way: a usual defect, and deck around it."""

Labels = NDArray[np.uint8]


def allowed_classes(labels: Labels) -> NDArray[np.bool_]:
    """(N, 3): the classes that each sounded label leaves open."""
    return np.asarray(np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]], np.bool_)[labels])


def scored_classes(labels: Labels) -> tuple[str, ...]:
    """The classes that these labels tell apart: by depth only if most defects have one."""
    by_depth = 2 * np.count_nonzero(labels == UNKNOWN_DEPTH) <= np.count_nonzero(labels)
    return CLASSES if by_depth else ("intact", "delaminated")
