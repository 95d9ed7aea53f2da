"""The decision rule that judges connected pieces, on drawn probabilities and on a real model."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import edgedeck
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.store.records import Decision
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation import hysteresis, tiling
from tests.helpers.drawn_cracks import centre_line
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick
SIDE = 320
DECISION = Decision(temperature=1, rule="f1", thresholds={"f1": 0.5}, hysteresis=True)
FAINT, CONFIDENT = 0.3, 0.95


def mask_of(probability, decision=DECISION):
    levels = hysteresis.response_levels(np.asarray(probability, np.float32), decision)
    return hysteresis.to_mask(levels, decision)


def band(angle, sway, width=4, length=280):
    """Return the mask of a line of even width, which wanders by about `sway` pixels."""
    line = (4 * centre_line(angle, length, sway, SIDE)).round().astype(np.int32)
    large = cv2.polylines(np.zeros((4 * SIDE,) * 2, np.uint8), [line], False, 255, 4 * width)
    return cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA) > 127


def test_a_faint_stretch_counts_only_if_it_continues_a_confident_one():
    line = band(10, 12)
    probability = FAINT * line
    assert not mask_of(probability).any()
    probability[:, :100] = CONFIDENT * line[:, :100]
    mask = mask_of(probability)
    assert not (mask & ~line).any() and mask.sum() > 0.98 * line.sum()


def test_a_confident_speck_is_dropped():
    probability = np.zeros((SIDE, SIDE))
    probability[50:53, 60:64] = 1
    assert not mask_of(probability).any()


@given(angle=st.floats(0, 180), width=st.integers(2, 12))
def test_a_ruled_line_is_dropped_and_one_that_wanders_a_little_is_kept(angle, width):
    assert not mask_of(CONFIDENT * band(angle, 0, width)).any()
    crack = band(angle, 2, width)
    assert np.array_equal(mask_of(CONFIDENT * crack), crack)


@given(angle=st.floats(0, 180), width=st.integers(2, 80), side=st.integers(100, SIDE))
def test_a_wavy_crack_of_any_width_is_kept_where_the_photo_cuts_it(angle, width, side):
    middle = slice((SIDE - side) // 2, (SIDE + side) // 2)
    crack = band(angle, 12, width, length=2 * SIDE)[middle, middle]
    assert np.array_equal(mask_of(CONFIDENT * crack), crack)


def test_the_blur_of_an_edge_does_not_widen_a_crack():
    crack = band(30, 12)
    blurred = cv2.dilate(crack.view(np.uint8), np.ones((3, 3), np.uint8))
    assert np.array_equal(mask_of(np.maximum(CONFIDENT * crack, FAINT * blurred)), crack)


def blobs(seed):
    noise = np.random.default_rng(seed).normal(size=(97, 131)).astype(np.float32)
    return 1 / (1 + np.exp(2 - 20 * cv2.GaussianBlur(noise, (0, 0), 3)))


@pytest.mark.parametrize("seed", range(5))
def test_the_mask_does_not_depend_on_the_size_of_the_bands(monkeypatch, seed):
    whole = mask_of(blobs(seed))
    monkeypatch.setattr(hysteresis, "_PIXELS_AT_ONCE", 500)
    assert whole.any() and np.array_equal(mask_of(blobs(seed)), whole)


def test_without_hysteresis_the_mask_is_what_reaches_the_threshold():
    plain = DECISION.model_copy(update={"hysteresis": False})
    assert np.array_equal(mask_of(blobs(0), plain), blobs(0) >= 0.5)


@pytest.mark.parametrize("name", ["crack", "crack-large"])
def test_predict_the_gate_and_a_scan_give_one_mask_across_tiles(monkeypatch, name):
    task, model = built_in_task("crack"), edgedeck.load(name, threads=1)
    rgb = np.hstack([task.example(seed)[0][:256] for seed in range(3)])
    monkeypatch.setattr(tiling, "TILE", 320)
    assert len(tiling.windows(rgb.shape, model.tiling)) > 1
    result = model.predict(rgb)
    assert (result.mask != (result.probability >= model.threshold)).any()

    labelled = [Sample("", "", "", rgb, result.mask)]
    assert task.score(model, labelled)["f1"] == 1
    plain = model.decision.model_copy(update={"hysteresis": False})
    assert task.score(replace(model, decision=plain), labelled)["f1"] < 1

    Image.fromarray(rgb).save("photo.png")
    scanned = scan_photo(Path("photo.png"), PhotoJob("photo", "photo", Path(), model), None)[0]
    assert np.array_equal(read_mask(Path("photo.mask.png")), result.mask)
    assert scanned.crack_pixels == result.mask.sum()
