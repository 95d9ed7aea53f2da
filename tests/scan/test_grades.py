"""Crack spacing, and the states of spalls and patches."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgedeck.core.units import INCH
from edgedeck.scan.cracks.result import Crack
from edgedeck.scan.cracks.spacing import crack_spacing_mm
from edgedeck.scan.deck.quantities import SuspectMasks, unsound_patches
from edgedeck.scan.deck.spots import spots
from edgedeck.scan.review_record import DrawnArea, Review
from edgedeck.sensors.labels.shapes import turned
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Deck, Settings, Survey

pytestmark = pytest.mark.quick
SIDE = 4000
SQUARE_MM = PixelSize.square(1)


def spacing(paths, size=SQUARE_MM, side=SIDE):
    unknown = dict.fromkeys(("mean_width_mm", "max_width_mm", "state"))
    crack = Crack(length_mm=1, below_resolution=True, paths=paths, **unknown)
    return crack_spacing_mm([crack], (side, side), size, 1800)


def parallel(apart, degrees):
    """Make cracks that are `apart` pixels from one another, and wander by two pixels."""
    rng, along = np.random.default_rng(0), np.arange(-SIDE, SIDE, 20)
    turn, paths = np.exp(1j * np.radians(degrees)), []
    for across in np.arange(-SIDE, SIDE, apart):
        line = (along + 1j * (across + rng.uniform(-2, 2, len(along)))) * turn
        points = np.column_stack([line.real, line.imag]) + SIDE / 2
        paths.append(points[((points >= 0) & (points < SIDE)).all(axis=1)].tolist())
    return [path for path in paths if path]


@given(st.integers(150, 1000), st.integers(0, 180), st.sampled_from([None, 1, 2]))
def test_parallel_cracks_and_grids_give_their_spacing(apart, degrees, crossing):
    paths = parallel(apart, degrees)
    paths += parallel(crossing * apart, degrees + 90) if crossing else []
    assert spacing(paths) == pytest.approx(apart, rel=0.03)


def test_the_spacing_is_measured_on_the_ground():
    size = PixelSize((2, 0), (0, 0.5))
    found = [spacing(parallel(400, degrees), size) for degrees in (0, 90)]
    assert found == pytest.approx([200, 800], rel=0.03)


def test_a_cracked_corner_of_a_large_picture_keeps_its_spacing():
    assert spacing([[(x, 100), (x, 900)] for x in range(100, 1000, 200)], side=20_000) == 200


@pytest.mark.parametrize(
    "paths",
    [
        [],
        [[(500, 0), (500, 999)]],
        [[(500, 0), (500, 999)], [(510, 0), (510, 999)]],
        [[(500, 0), (500, 500)], [(500, 500), (350, 999)], [(500, 500), (650, 999)]],
        [[(500, 0), (500, 999)], [(0, 500), (999, 500)]],
    ],
    ids=["none", "one", "two lips", "fork", "cross"],
)
def test_cracks_that_form_no_pattern_have_no_spacing(paths):
    assert spacing(paths, side=1000) is None


def box(left, right, height=1):
    return [(left, 0), (right, 0), (right, height), (left, height)]


@pytest.mark.parametrize("degrees", [0, 20, 45])
@pytest.mark.parametrize(("inches", "state"), [(5, 2), (7, 3)])
def test_a_spall_is_graded_by_its_diameter_however_it_lies(degrees, inches, state):
    outline = turned(np.array(box(0, inches, 2)) * INCH, degrees).tolist()
    assert DrawnArea(kind="spall", outline=outline).graded == state


@pytest.mark.parametrize(
    ("hollow", "state", "poor_m2"),
    [(box(0, 0.4), None, 1), (box(0.96, 2), None, 0.04), (box(1, 2), None, 0), (box(0, 1), 2, 0)],
)
def test_a_patch_that_sounds_hollow_is_poor(hollow, state, poor_m2):
    areas = [{"kind": "patch", "outline": box(0, 1), "state": state}]
    review = Review(area=areas).completed()
    survey = Survey(sounded=[{"outline": box(0, 3)}], hollow=[{"outline": hollow}])
    plan = Plan.of(Deck(length=3, width=1), [])
    unsound = unsound_patches(plan, survey, review)
    assert plan.area_m2(unsound) == pytest.approx(poor_m2)


def test_spots_name_their_source_and_the_experimental_ones_come_last():
    plan = Plan.of(Deck(length=10, width=1), [])

    def layer(station, level):
        return level * plan.covered([box(station, station + 1)]).astype(np.float32)

    layers = {
        "uncertainty": layer(0, 1),
        "called": layer(2, 1) + layer(8, 1),
        "contrast_c": layer(5, 2),
        "attenuation_db": layer(8, -9),
        "novel": layer(0, 0),
    }
    masks = SuspectMasks.of(plan, layers, Settings(), by_model=False, bars=100)
    found = spots(plan, layers, masks)
    assert [(spot.number, spot.source, spot.experimental) for spot in found] == [
        (1, "thermal", False),
        (2, "radar+network", False),
        (3, "network", True),
        (4, "network", True),
        (5, "network", True),
    ]
    assert ["experimental" in spot.reason for spot in found] == [False] + [True] * 4
