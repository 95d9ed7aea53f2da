"""Define the delamination classes, and the size of the thermal patch of each labelled sample."""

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
"""The side in metres of a labelled patch: enough for a typical defect and the deck around it."""

Labels = NDArray[np.uint8]


def allowed_classes(labels: Labels) -> NDArray[np.bool_]:
    """Return the classes that are consistent with each label.

    Args:
        labels: The labels (N,) of sounded samples. `UNKNOWN_DEPTH` allows both shallow and deep.

    Returns:
        A mask (N, 3), with a column for each of `CLASSES`.
    """
    return np.asarray(np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]], np.bool_)[labels])


def scored_classes(labels: Labels) -> tuple[str, ...]:
    """Return the names of the classes to score with these labels.

    Shallow and deep are scored separately only if at least half of the defects have a known depth.
    """
    by_depth = 2 * np.count_nonzero(labels == UNKNOWN_DEPTH) <= np.count_nonzero(labels)
    return CLASSES if by_depth else ("intact", "delaminated")
