"""Detects photos on which the crack model has probably failed, so that none is graded good."""

from typing import Final

from edgedeck.tasks.segmentation.quality import PhotoWarning

IMPLAUSIBLE: Final = PhotoWarning(
    cause="Implausible marks",
    advice="the model marked far more of it than cracks could cover. Check the overlay.",
    hides_defects=True,
)
POSSIBLE_CRACK: Final = PhotoWarning(
    cause="Possible crack",
    advice="the model responds weakly along a line that it didn't mark. Check the photo.",
    hides_defects=True,
)
