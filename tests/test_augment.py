"""What the crack network is shown in training, and what its loss makes of an answer."""

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from skimage.morphology import skeletonize

from edgedeck.models.losses import segmentation_loss
from edgedeck.store.spec import PhotoPreprocessing
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation.augment import lines, surface
from edgedeck.tasks.segmentation.augment.batches import PhotoBatches
from edgedeck.tasks.segmentation.augment.canvas import IGNORED, SIDE, Canvas
from edgedeck.tasks.segmentation.augment.crops import Crops
from edgedeck.tasks.segmentation.augment.debris import debris

pytestmark = pytest.mark.quick

SEEDS = st.integers(0, 2**32)
GREY = 160
LOOK_ALIKES = [lines.grooves, lines.formwork, lines.joints, lines.rebar]
LOOK_ALIKES += [surface.resurface, surface.expose_aggregate]
LOOK_ALIKES += [surface.stain, surface.paint, surface.occluder, surface.shadow]


def canvas(truth=0):
    return Canvas(np.full((3, SIDE, SIDE), GREY, "f4"), np.full((SIDE, SIDE), truth, "f4"))


def striped(shape, width=5):
    mask = np.indices(shape).sum(axis=0) % 24 < width
    return Sample("", "", "", np.where(mask, 20, 200).astype("u1")[..., None].repeat(3, 2), mask)


def drawn_crack(seed):
    drawn = canvas()
    lines.cracks(drawn, np.random.default_rng(seed))
    return drawn


BLURS_EDGES = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="97.8 % agree on a photo smaller than the crop"
)


@pytest.mark.parametrize(
    ("shape", "zoomed", "least"),
    [
        pytest.param((40, 50), False, 0.98, marks=BLURS_EDGES),
        ((40, 50), False, 0.97),
        *((shape, False, 0.98) for shape in [(128, 128), (700, 300)]),
        *((shape, True, 0.95) for shape in [(40, 50), (128, 128), (700, 300)]),
    ],
)
def test_crops_keep_masks_on_their_cracks(shape, zoomed, least):
    crops = Crops([striped(shape)])
    for seed in range(20):
        pixels, truth = crops.mosaic(np.random.default_rng(seed), zoomed=zoomed)
        assert 0.05 < np.mean(truth > 0.5) < 0.3
        agree = (pixels[..., 1] < 100) == (truth > 0.5)
        assert agree[truth != IGNORED].mean() > least


@given(SEEDS)
def test_a_drawn_crack_is_dark_where_it_is_labelled(seed):
    drawn = drawn_crack(seed)
    crack, sound = drawn.truth == 1, drawn.truth == 0
    assert crack.sum() > 40
    assert drawn.rgb[1][crack].mean() < 0.98 * drawn.rgb[1][sound].mean()
    assert drawn.rgb[1][sound].min() > 0.6 * GREY


def test_drawn_cracks_run_from_hairlines_to_wide_gaps():
    def width(mask):
        return 2 * cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, 5).max()

    widths = [width(drawn_crack(seed).truth == 1) for seed in range(60)]
    assert min(widths) < 5 and max(widths) > 30


@pytest.mark.parametrize("draw", LOOK_ALIKES)
def test_a_look_alike_shows_but_is_never_labelled_crack(draw):
    changes = []
    for seed in range(12):
        draw(drawn := canvas(), np.random.default_rng(seed))
        assert not drawn.truth.any() and drawn.rgb.min() >= 0 and drawn.rgb.dtype == np.float32
        changes.append(np.abs(drawn.rgb - GREY).max())
    assert np.median(changes) > 20


@pytest.mark.parametrize("draw", [surface.paint, surface.occluder])
def test_a_crack_that_is_covered_over_counts_neither_way(draw):
    light, dark = canvas(truth=1), canvas(truth=1)
    dark.rgb[:] = 0
    for each in (light, dark):
        draw(each, np.random.default_rng(1))
    showing = (light.rgb[0] - dark.rgb[0]) / GREY
    assert (showing < 0.5).any()
    assert (light.truth[showing < 0.5] == IGNORED).all() and (light.truth[showing > 0.7] == 1).all()


@given(SEEDS, st.sampled_from([(1, 1), (33, 500), (300, 300)]))
def test_a_batch_depends_on_its_generator_alone(seed, shape):
    batches = PhotoBatches([striped(shape)], PhotoPreprocessing())
    (pixels, truth), again = (batches.draw(np.random.default_rng(seed)) for _ in range(2))
    assert pixels.dtype == np.float32 and pixels.shape == (len(truth), 3, *truth.shape[1:])
    assert ((truth == IGNORED) | ((truth >= 0) & (truth <= 1.0001))).all()
    assert np.array_equal(pixels, again[0]) and np.array_equal(truth, again[1])


def cost(marked, truth):
    return segmentation_loss(16 * marked[None] - 8, truth[None]).item()


def line(column, width):
    drawn = torch.zeros(SIDE, SIDE)
    drawn[:, column : column + width] = 1
    return drawn


def test_a_speck_on_sound_concrete_costs_more_than_as_much_beside_a_crack():
    truth = line(100, 4)
    beside, away = truth.clone(), truth.clone()
    beside[50:54, 104:106] = away[50:54, 200:202] = 1
    right = cost(truth, truth)
    assert cost(away, truth) - right > 5 * (cost(beside, truth) - right) > 0


def test_a_wide_crack_counts_for_less_than_its_area():
    thin, wide = line(40, 4), line(160, 24)
    assert cost(thin, thin + wide) < wide.sum() / thin.sum() * cost(wide, thin + wide)


def test_some_drawn_cracks_are_nearly_straight_and_hardly_any_ruler_straight():
    def sway(seed):
        points = np.argwhere(skeletonize(drawn_crack(seed).truth == 1))
        return np.sqrt(np.linalg.eigvalsh(np.cov(points.T))[0])

    sways = np.array([sway(seed) for seed in range(100)])
    assert 0.05 < np.mean(sways < 2.5) < 0.3 and np.mean(sways < 0.5) < 0.03


@given(SEEDS)
def test_debris_stays_inside_a_crack_and_keeps_its_label(seed):
    drawn = canvas()
    drawn.truth[:, 100:130], drawn.rgb[:, :, 100:130] = 1, 0
    debris(drawn, np.random.default_rng(seed))
    assert drawn.truth.sum() == 30 * SIDE and drawn.rgb[:, :, 105:125].max() > 10
    assert (drawn.rgb[:, :, :96] == GREY).all() and (drawn.rgb[:, :, 134:] == GREY).all()


@given(SEEDS)
def test_a_borrowed_texture_carries_no_crack_with_it(seed):
    mask = np.zeros((SIDE, SIDE), bool)
    mask[:, 120:126] = True
    photo = Sample("", "", "", np.where(mask, 20, 200).astype("u1")[..., None].repeat(3, 2), mask)
    assert Crops([photo]).texture(np.random.default_rng(seed), zoom=2).min() > -0.1


def test_haze_lowers_the_contrast_of_a_crack_and_changes_no_label():
    for seed in range(10):
        drawn = canvas()
        drawn.truth[:, 126:130], drawn.rgb[:, :, 126:130] = 1, GREY - 100
        surface.haze(drawn, np.random.default_rng(seed))
        assert 19.9 < np.ptp(drawn.rgb) < 80.1 and np.count_nonzero(drawn.truth) == 4 * SIDE


def test_a_rough_surface_keeps_the_label_of_a_crack_that_still_shows():
    for seed in range(10):
        drawn = canvas()
        drawn.truth[:, 100:116], drawn.rgb[:, :, 100:116] = 1, 15
        surface.expose_aggregate(drawn, np.random.default_rng(seed))
        assert (drawn.truth[:, 100:116] == 1).all()


def test_a_faded_crack_stays_labelled_and_never_vanishes():
    kept = []
    for seed in range(10):
        drawn = canvas()
        drawn.truth[:, 100:104], drawn.rgb[:, :, 100:104] = 1, GREY - 100
        lines.fade(drawn, np.random.default_rng(seed))
        assert drawn.truth.sum() == 4 * SIDE
        kept.append((GREY - drawn.rgb[1, :, 102]) / 100)
    assert 0.15 < np.min(kept) < 0.4 and np.median(kept) > 0.8
