"""Looks for signs that the crack model has failed, on a photo that would be graded good."""

from typing import Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.tasks.segmentation.quality import PhotoWarning

IMPLAUSIBLE: Final = PhotoWarning(
    cause="Implausible marks",
    advice="the model marked far more of it than fine cracks could cover. Check the overlay.",
    hides_defects=True,
)
POSSIBLE_CRACK: Final = PhotoWarning(
    cause="Possible crack",
    advice="the model responds along a line that it didn't mark. Check the photo.",
    hides_defects=True,
)

CELL: Final = 8
"""The side in pixels of the cells in which the model's responses are collected."""
WEAK, STRONG = 1, 2

_MAX_SHARE = 0.2  # Fine cracks can't cover more of a photo than this.
_SHORTEST, _SHORTEST_SHARE = 80, 0.1  # A line must span both: pixels, and a share of a side.
_MAX_MARKED = 0.1  # A line counts as unmarked if less than this share of it is marked.
_STRAIGHT = 0.6  # In cells, the standard deviation of a ruler-straight line about its axis.


def has_unmarked_line(responses: NDArray[np.uint8], marked: NDArray[np.bool_]) -> bool:
    """Tell whether the model responds along a long line that it has hardly marked.

    A straight line is probably a joint, so it counts only if the response is mostly strong.

    Args:
        responses: For each cell of the photo, 0, `WEAK`, or `STRONG` if it reaches the threshold.
        marked: For each cell, whether it holds a mark.
    """
    shortest = max(_SHORTEST / CELL, _SHORTEST_SHARE * min(responses.shape))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(responses)
    for label in np.flatnonzero(np.hypot(boxes[1:, 2], boxes[1:, 3]) >= shortest) + 1:
        left, top, width, height, _ = boxes[label]
        box = np.s_[top : top + height, left : left + width]
        line = labels[box] == label
        is_straight = np.linalg.eigvalsh(np.cov(np.nonzero(line)))[0] < _STRAIGHT**2
        is_joint = is_straight and np.mean(responses[box][line] == STRONG) < 0.5
        if not is_joint and marked[box][line].mean() < _MAX_MARKED:
            return True
    return False


def withholding_good(result: PhotoResult, unmarked_line: bool) -> PhotoResult:
    """Replace a good grade by a warning, if the model has probably failed on the photo."""
    signs = {IMPLAUSIBLE: result.crack_share > _MAX_SHARE, POSSIBLE_CRACK: unmarked_line}
    warnings = [warning for warning, is_seen in signs.items() if is_seen]
    if result.state != 1 or not warnings:
        return result
    return result.model_copy(update={"state": None, "warnings": [*result.warnings, warnings[0]]})
