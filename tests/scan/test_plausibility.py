"""A photo is graded good only if nothing suggests that the model failed on it."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.sensors.simulate.photos import sound_concrete
from edgedeck.store.records import Decision
from tests.helpers.drawn_cracks import centre_line
from tests.helpers.models import as_predictor, built_in_task

pytestmark = pytest.mark.quick
SIDE = 320


def scanned_with(probability, hysteresis=False):
    """Scan sound concrete with a model that gives these probabilities, whatever it is shown."""
    grey = sound_concrete(np.random.default_rng(0), (SIDE, SIDE)).clip(0, 255).astype(np.uint8)
    Image.fromarray(grey).convert("RGB").save("photo.png")
    logits = np.log(probability / (1 - probability))
    decision = Decision(temperature=1, rule="f1", thresholds={"f1": 0.5}, hysteresis=hysteresis)
    model = as_predictor(
        built_in_task("crack"), lambda tile: cv2.resize(logits, tile.shape[:2]), decision
    )
    result = scan_photo(Path("photo.png"), PhotoJob("photo", "photo", Path(), model), 0.1)[0]
    return result.state, [warning.cause for warning in result.warnings]


def response_along(length, sway, angle):
    line = centre_line(angle, length, sway, SIDE).round().astype(np.int32)
    return cv2.polylines(np.full((SIDE, SIDE), 0.001, np.float32), [line], False, 0.09, 3)


@pytest.mark.parametrize("angle", [0, 35, 90])
def test_a_weak_response_withholds_good_only_if_it_is_long_and_crooked(angle):
    assert scanned_with(response_along(280, 12, angle)) == (None, ["Possible crack"])
    assert scanned_with(response_along(280, 0, angle)) == (1, [])
    assert scanned_with(response_along(40, 12, angle)) == (1, [])


def test_a_strong_line_that_was_dropped_as_ruler_straight_withholds_good():
    strong = 10 * response_along(280, 0, 0)
    assert scanned_with(strong, hysteresis=True) == (None, ["Possible crack"])


def test_a_photo_that_is_marked_all_over_is_not_good():
    assert scanned_with(np.full((SIDE, SIDE), 0.99, np.float32)) == (None, ["Implausible marks"])
