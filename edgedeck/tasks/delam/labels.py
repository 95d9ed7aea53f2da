"""The classes, and the labels that say less than a class."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

CLASSES: Final = ("intact", "shallow", "deep")
"""Shallow is above the top mat of bars, and deep below it."""

INTACT, SHALLOW, DEEP = range(len(CLASSES))
UNKNOWN_DEPTH: Final = 3
NOT_SOUNDED: Final = 255

Labels = NDArray[np.uint8]


def allowed(labels: Labels) -> NDArray[np.bool_]:
    """(N, 3): the classes that each sounded label leaves open."""
    return np.asarray(np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]], np.bool_)[labels])
