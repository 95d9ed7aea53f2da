from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from skimage.morphology import thin

import edgedeck
from edgedeck.scan.cracks.grading import graded, width_state
from edgedeck.scan.cracks.measuring import measure
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.cracks.thinning import thinned
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.photo import encode
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.segmentation import tiling
from tests.helpers.drawn_cracks import centre_line, concrete, draw, length_of, lying_on

pytestmark = pytest.mark.quick

LIMITS = Settings()


@pytest.fixture(scope="module")
def built_in():
    return edgedeck.load("crack", runtime="onnx", threads=1)


def plain(side):
    grain = np.random.default_rng(0).normal(160, 6, (side, side, 1))
    return grain.repeat(3, axis=2).astype(np.uint8)


def drawn(lines, width, side=320):
    """A photo, and marks that are four pixels wider than its cracks, as the model's are."""
    rgb, marks = plain(side), np.zeros((side, side), np.uint8)
    for line in lines:
        rgb = draw(rgb, line, width)
        marks |= draw(np.full_like(rgb, 255), line, width + 4, depth=1)[..., 0] < 128
    return rgb, marks > 0


def measured(rgb, marks, size=None):
    return measure(rgb.__getitem__, marks, marks.shape, size or PixelSize.square(1), LIMITS)


def scanned(rgb, model, mm_per_px):
    Path("橋.png").write_bytes(encode(rgb, ".png"))
    return scan_photo(Path("橋.png"), PhotoJob("橋.png", "橋", Path("out"), model), mm_per_px)[0]


@settings(max_examples=20)
@given(st.sampled_from(range(0, 180, 5)), st.integers(3, 20), st.sampled_from([0, 10]))
def test_length_and_width_hold_at_any_angle(angle, width, sway):
    line = centre_line(angle, 260, sway, side=320)
    (crack,) = measured(*drawn([line], width), PixelSize.square(0.2))
    assert crack.length_mm == pytest.approx(0.2 * length_of(line), rel=0.025)
    assert crack.mean_width_mm == pytest.approx(0.2 * width, rel=0.12)
    assert crack.mean_width_mm <= crack.max_width_mm < 0.2 * (width + 1)


@pytest.mark.parametrize("name", ["crack", "crack-large"])
@pytest.mark.parametrize(
    ("angle", "width", "sway"),
    [
        (45, 3, 6),
        (110, 8, 6),
        (0, 14, 6),
        (67, 20, 6),
        (45, 3, 12),
        (45, 6, 12),
        (110, 8, 12),
        (30, 4, 0),
        (30, 4, 1.5),
    ],
)
def test_a_scan_measures_cracks_drawn_on_real_concrete(
    request, real_cracks, name, angle, width, sway
):
    if (name, sway) == ("crack-large", 0):
        reason = "a ruler-straight crack is dropped as a joint"
        request.applymarker(pytest.mark.xfail(strict=True, raises=ValueError, reason=reason))
    built_in = edgedeck.load(name, threads=1)
    _, photo = concrete(real_cracks / "decks", np.random.default_rng(width))
    line = centre_line(angle, 450, sway)
    (crack,) = lying_on(scanned(draw(photo, line, width), built_in, 1).cracks, line, width)
    assert crack.length_mm == pytest.approx(length_of(line), rel=0.05)
    assert crack.mean_width_mm == pytest.approx(width, rel=0.15)


def test_a_scale_adds_millimetres_and_leaves_the_mask_as_predicted(built_in):
    rgb, _ = drawn([centre_line(20, 260, 6, side=320)], 20)
    without, result = scanned(rgb, built_in, None), scanned(rgb, built_in, 0.1)
    assert (without.cracks, without.state, without.area_m2) == ([], None, None)
    assert np.array_equal(read_mask(Path("out/橋.mask.png")), built_in.predict(rgb).mask)
    assert result.cracks[0].mean_width_mm == pytest.approx(2, rel=0.05)
    assert (result.state, result.spacing_state) == (3, None)
    assert result.density_m_per_m2 == pytest.approx(0.0263 / 0.032**2, rel=0.05)
    assert PhotoResult.model_validate_json(result.model_dump_json()) == result


@pytest.mark.parametrize("shape", [(1, 1), (3, 70), (33, 5)])
def test_a_tiny_photo_has_no_cracks(built_in, shape):
    assert scanned(plain(70)[: shape[0], : shape[1]], built_in, 0.1).cracks == []


@pytest.mark.parametrize("width", [1, 2])
def test_a_hairline_has_a_length_but_no_width_or_state(width):
    (crack,) = measured(*drawn([centre_line(30, 260, 6, side=320)], width))
    assert crack.length_mm == pytest.approx(263, rel=0.03)
    assert crack.below_resolution
    assert (crack.mean_width_mm, crack.max_width_mm, crack.state) == (None, None, None)


def test_the_largest_width_is_that_of_a_stretch_and_not_of_a_pore():
    line = centre_line(10, 280, 0, side=320)
    rgb, marks = drawn([line], 4)
    rgb, marks = np.minimum(rgb, (wide := drawn([line[:300]], 9))[0]), marks | wide[1]
    cv2.circle(rgb, line[900].astype(int).tolist(), 6, (50, 50, 50), -1)
    (crack,) = measured(rgb, marks)
    assert crack.max_width_mm == pytest.approx(9, rel=0.1)
    assert crack.mean_width_mm == pytest.approx(5.1, rel=0.1)


def test_a_gap_in_the_marks_counts_as_length_only_where_the_photo_is_dark():
    rgb, marks = drawn([centre_line(0, 260, 0, side=320)], 4)
    marks[:, 150:172] = False
    assert [crack.length_mm for crack in measured(rgb, marks)] == [pytest.approx(260, rel=0.02)]
    rgb[:, 150:172] = plain(320)[:, 150:172]
    (crack,) = measured(rgb, marks)
    assert len(crack.paths) == 2 and crack.length_mm < 260 - 22


def test_branches_and_rings_are_measured_once():
    cross = [centre_line(angle, 260, 0, side=320) for angle in (20, 100)]
    (crack,) = measured(*drawn(cross, 5))
    assert crack.length_mm == pytest.approx(520, rel=0.03)
    assert crack.max_width_mm == pytest.approx(5, rel=0.1)
    turn = np.linspace(0, 2.02 * np.pi, 3000)
    (ring,) = measured(*drawn([160 + 100 * np.column_stack([np.cos(turn), np.sin(turn)])], 5))
    assert ring.length_mm == pytest.approx(200 * np.pi, rel=0.02)


@pytest.mark.parametrize("angle", [0, 35, 90])
def test_a_joint_that_touches_a_crack_is_a_finding_of_its_own(angle):
    line = centre_line(angle + 70, 280, 10, side=320)
    rgb, marks = drawn([line], 4)
    joint = drawn([centre_line(angle, 240, 0, side=320)], 14)
    crack, other = measured(np.minimum(rgb, joint[0]), marks | joint[1], PixelSize.square(0.1))
    assert crack.length_mm == pytest.approx(0.1 * length_of(line), rel=0.05)
    assert (crack.state, other.state) == (2, 3)


@pytest.mark.parametrize("angle", [0, 30, 75])
def test_a_crack_with_debris_along_its_middle_keeps_its_width(angle):
    line = centre_line(angle, 260, 6, side=320)
    rgb, marks = drawn([line], 20)
    filled = drawn([line], 4)[1]
    rgb[filled] = plain(320)[filled]
    (crack,) = measured(rgb, marks)
    assert crack.mean_width_mm == pytest.approx(20, rel=0.1)


def test_pixels_that_are_not_square_stretch_each_way_apart():
    (crack,) = measured(*drawn([centre_line(0, 260, 0, side=320)], 8), PixelSize((2, 0), (0, 1)))
    assert (crack.length_mm, crack.mean_width_mm) == pytest.approx((520, 8), rel=0.04)


def test_windows_change_no_measurement(monkeypatch):
    lines = [centre_line(angle, 600, 12) + angle / 2 for angle in (3, 50, 88)]
    rgb, marks = drawn(lines, 9, side=700)
    marks[:, 406:426] = False
    whole = measured(rgb, marks)
    monkeypatch.setattr(tiling, "TILE", 384)
    assert [crack.max_width_mm for crack in whole] == [pytest.approx(9, rel=0.1)]
    assert measured(rgb, marks) == whole


@pytest.mark.parametrize("seed", range(3))
def test_thinning_agrees_with_scikit_image(seed):
    marks = cv2.blur(np.random.default_rng(seed).random((90, 120)), (9, 9)) > 0.5
    assert np.array_equal(thinned(marks), thin(marks))


def test_widths_are_graded_by_limits_that_can_be_changed():
    assert [width_state(mm, LIMITS) for mm in (0.3, 0.3048, 1.27, 1.28)] == [1, 2, 2, 3]
    assert width_state(1.1, Settings(poor_width="1 mm")) == 3
    with pytest.raises(ValueError, match="fair"):
        Settings(fair_width="2 mm")


@pytest.mark.parametrize(
    ("side_m", "count", "mm_per_px", "by_width", "spacing", "state"),
    [
        (0.25, 0, 0.1, 1, None, 1),
        (0.25, 1, 0.1, 1, None, 1),
        (0.25, 2, 0.1, 1, 3, 3),
        (2, 1, 0.1, 2, 1, 2),
        (2, 4, 0.1, 1, 2, 2),
        (2, 8, 2.0, None, 3, 3),
        (2, 1, 0.1, None, 1, 1),
        (2, 1, 0.25, None, 1, None),
        (2, 0, 2.0, None, 1, None),
    ],
)
def test_a_photo_gets_only_a_state_that_it_can_show(
    side_m, count, mm_per_px, by_width, spacing, state
):
    side = round(1000 * side_m / mm_per_px)
    widths = {"mean_width_mm": None, "max_width_mm": None, "below_resolution": not by_width}
    cracks = [
        Crack(length_mm=1000 * side_m, state=by_width, paths=[[(x, 0), (x, side)]], **widths)
        for x in (np.arange(count) + 0.5) * side / max(count, 1)
    ]
    counts = {"crack_pixels": 0, "crack_share": 0, "uncertain_share": None, "files": {}}
    bare = PhotoResult(photo="a", width=side, height=side, surveyed_pixels=side**2, **counts)
    result = graded(bare, cracks, PixelSize.square(mm_per_px), LIMITS)
    assert (result.spacing_state, result.state) == (spacing, state)
    assert bool(result.warnings) == (state is None)
