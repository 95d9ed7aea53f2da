import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import edgedeck
from edgedeck.models.anet.head import Head, HeadRecord
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.store.spec import Tiling
from edgedeck.tasks.model import draw_masks
from edgedeck.tasks.segmentation.hysteresis import response_levels, to_mask
from edgedeck.tasks.segmentation.sparse_dropout import NEGLIGIBLE
from edgedeck.tasks.segmentation.tiling import TILE, windows
from edgedeck.tasks.uncertainty import mean_and_information
from edgedeck.train.weights import load_network
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick


def dropped(head, passes, seed):
    return head.dropped(draw_masks(head, passes, seed))


def entropy(p):
    return -p * np.log(p) - (1 - p) * np.log(1 - p)


def information(logits):
    p = 1 / (1 + np.exp(-np.asarray(logits, np.float64)))
    return entropy(p.mean(axis=0)) - entropy(p).mean(axis=0)


@pytest.mark.parametrize("shape", [(1, 1), (31, 33), (200, 7)])
def test_any_size_comes_back_at_that_size(model, photo, shape):
    result = model.predict(photo[: shape[0], : shape[1]], mc=2)
    assert result.probability.shape == result.mask.shape == result.epistemic.shape == shape
    assert ((result.probability > 0) & (result.probability <= 1)).all()


def test_the_mask_is_the_stored_decision_on_the_calibrated_probability(model, photo):
    decision = Bundle.open("crack").record.graphs["deployed"].decision
    result = model.predict(photo)
    expected = 1 / (1 + np.exp(-model.logits(photo) / decision.temperature - decision.bias))
    np.testing.assert_allclose(result.probability, expected, atol=1e-5)
    assert result.mask.any()
    assert (result.mask == to_mask(response_levels(result.probability, decision), decision)).all()
    plain = replace(model, decision=decision.model_copy(update={"hysteresis": False}))
    assert (plain.predict(photo).mask == (result.probability >= decision.threshold)).all()
    assert not result.epistemic.any()


def test_memory_order_changes_nothing(model, photo):
    expected = model.predict(photo[:192, :320].copy()).probability
    for view in (np.asfortranarray(photo), photo[..., ::-1].copy()[..., ::-1]):
        assert (model.predict(view[:192, :320]).probability == expected).all()


def test_the_runtimes_agree(photo):
    a, b = (edgedeck.load("crack", runtime=r).predict(photo, mc=5) for r in ("onnx", "openvino"))
    assert np.mean(a.mask == b.mask) > 0.999
    assert np.abs(a.epistemic - b.epistemic).mean() < 0.05 * a.epistemic.mean()


def test_dropout_is_alive_and_follows_its_seed(model, photo):
    first, again, other = (model.predict(photo, mc=20, seed=seed) for seed in (0, 0, 1))
    assert first.epistemic.max() > 0.01
    assert (first.epistemic == again.epistemic).all()
    assert (first.epistemic != other.epistemic).any()
    assert (first.mask == other.mask).all()
    assert model.predict(photo, mc=1).epistemic.max() < 1e-5


def test_the_shared_passes_equal_whole_passes_under_the_same_masks(photo):
    bundle, rgb = Bundle.open("crack"), photo[:96, :160]
    graph = bundle.record.graphs["pruned"]
    head = Head(HeadRecord(**graph.head))
    network = load_network(Run.open("crack"), bundle.record.prune)
    passes = []
    whole = network.head.weight.data.split(network.architecture.head_widths, dim=1)
    for gains in dropped(head, 8, seed=4) / head.weights:  # A sum made in the graph has one.
        parts = map(torch.mul, whole, map(torch.tensor, head.by_stage(gains)))
        network.head.weight.data = torch.cat(list(parts), dim=1)
        passes.append(network.logits(rgb) / graph.decision.temperature + graph.decision.bias)
    ours = load_predictor(bundle, role="pruned").predict(rgb, mc=8, seed=4).epistemic
    exact = information(passes)
    assert np.percentile(np.abs(ours - exact)[ours > 0], 99) < 1e-4 < ours.max()
    assert exact[ours == 0].max() < 0.01
    whole = load_predictor(bundle, role="pruned").repeat_passes((rgb,), 8, 4)[1]
    assert np.percentile(np.abs(whole - exact), 99) < 1e-4


@pytest.mark.parametrize(
    ("role", "mc", "seed"),
    [("deployed", 2, 1), ("deployed", 20, 1), ("deployed", 70, 2), ("unpruned", 20, 3)],
)
def test_sampling_few_pixels_misses_no_uncertainty(role, mc, seed):
    (doubtful,) = built_in_task("crack").example(1)
    loaded, rgb = load_predictor(Bundle.open("crack"), "onnx", None, role), doubtful[:200, 3:330]
    ours = loaded.predict(rgb, mc, seed).epistemic
    exact = loaded.repeat_passes((rgb,), mc, seed)[1]
    assert np.mean(ours > 0) < 0.25 and exact.max() > 0.01
    np.testing.assert_allclose(ours[ours > 0], exact[ours > 0], atol=1e-5)
    assert exact[ours == 0].max() < 2.5 * NEGLIGIBLE


def test_a_head_that_states_one_dropout_applies_it_to_every_map():
    stored = Bundle.open("crack").record.graphs["deployed"].head
    parts = [{k: v for k, v in part.items() if k != "dropout"} for part in stored["parts"]]
    by_part, as_one = (Head(HeadRecord(**each)) for each in (stored, stored | {"parts": parts}))
    fine, _, coarse, *_ = by_part.by_stage(dropped(by_part, 200, seed=0) == 0)
    assert not fine.any() and coarse.mean() == pytest.approx(0.2, abs=0.03)
    assert (dropped(as_one, 200, seed=0) == 0).mean(axis=0).min() > 0.1


def test_the_trunk_runs_once_for_all_passes(photo):
    bundle, runs = Bundle.open("crack"), []
    loaded = load_predictor(bundle, "onnx", 1)
    engine = loaded.pool.model._trunk
    run = engine.run
    engine.run = lambda inputs: runs.append(inputs) or run(inputs)
    loaded.predict(photo, mc=30)
    assert len(runs) == 1


@given(st.lists(st.floats(-15, 15), min_size=1, max_size=30))
def test_mutual_information_is_as_defined(logits):
    _, ours = mean_and_information(
        np.array_split(np.float32(logits)[:, None, None], min(len(logits), 3))
    )
    assert ours[0] == pytest.approx(information(logits), abs=2e-5)


def test_tiles_leave_no_seam(model, photo):
    rgb = np.tile(photo, (1, 10, 1))[:96, :3200]
    tiled = load_predictor(Bundle.open("crack"), "onnx")
    tiled.pool.model.tile_area = 1
    assert len(windows(rgb.shape, tiled.tiling)) == 3
    untiled = tiled.pool.model
    whole = untiled.logits(rgb)
    run = untiled.mc_logits(rgb, draw_masks(untiled, 3, seed=0), *tiled.decision.scaling)
    passes = list(map(run.head, run.masks))
    np.testing.assert_allclose(tiled.logits(rgb), whole, atol=1e-4)
    ours, exact = tiled.predict(rgb, mc=3).epistemic, information(passes)
    np.testing.assert_allclose(ours, np.where((exact > 0.01) | (ours > 0), exact, 0), atol=1e-4)
    upright = rgb.transpose(1, 0, 2)
    whole = untiled.logits(upright)
    assert np.mean((model.logits(upright) > 0) == (whole > 0)) > 0.9995


@pytest.mark.parametrize("name", ["crack", "crack-large"])
def test_the_smaller_tiles_of_a_very_large_photo_give_the_same_logits(name, photo):
    rgb, model = np.tile(photo, (1, 7, 1))[:64], load_predictor(Bundle.open(name), "onnx")
    usual, small = [], []
    model.for_each_tile(rgb, 0, 0, usual.append)
    model.for_each_tile(rgb, 0, 0, small.append, held=10**8)
    assert len(small) > len(usual)
    joined = (
        [t.logits for t in sorted(tiles, key=lambda t: t.core[1])] for tiles in (usual, small)
    )
    np.testing.assert_allclose(*map(np.hstack, joined), atol=1e-4)


def test_a_dropped_clone_frees_its_engine_at_once(model, photo):
    clone = model.pool._clone(1)
    clone.logits(photo[:64, :64])
    engine = weakref.ref(clone._trunk)
    del clone
    assert engine() is None


@settings(max_examples=300)
@given(
    st.integers(1, 9000),
    st.sampled_from([(32, 224), (1, 128), (16, 0), (8, 37), (14, 100), (32, 900)]),
    st.integers(1, 2),
)
def test_windows_answer_for_each_pixel_once_and_keep_their_margin(length, tiling, across):
    (stride, margin), covered, extents = tiling, np.zeros(length, int), set()
    for window in windows((1, length), Tiling(stride=stride, margin=margin), across):
        own, outer = window.core[1], window.outer[1]
        covered[own] += 1
        extents.add(-((outer.start - outer.stop) // stride))
        assert outer.start % stride == own.start % stride == 0 and own.start < own.stop
        assert outer.start == 0 or own.start - outer.start >= margin
        assert outer.stop == length or outer.stop - own.stop >= margin
        assert outer.stop - outer.start <= across * max(TILE, 3 * (margin + stride))
    assert (covered == 1).all() and len(extents) == 1


@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_tiles_in_parallel_give_the_same_answers(photo, runtime):
    rgb = np.tile(photo, (1, 14, 1))[:70]
    one, three = (edgedeck.load("crack", n, runtime=runtime).predict(rgb, mc=4) for n in (1, 3))
    assert (one.probability == three.probability).all() and (one.epistemic == three.epistemic).all()


def test_threads_can_share_a_model(model, photo):
    photos = [np.roll(photo, shift, axis=1) for shift in range(6)]
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(model.predict, photos))
    for rgb, result in zip(photos, results, strict=True):
        assert (result.probability == model.predict(rgb).probability).all()


@pytest.mark.parametrize(
    "rgb", [np.zeros((8, 8, 3)), np.zeros((8, 8), np.uint8), np.zeros((0, 8, 3), np.uint8)]
)
def test_a_wrong_array_is_told_what_is_needed(model, rgb):
    with pytest.raises(edgedeck.EdgedeckError, match=r"uint8 RGB of shape \(H, W, 3\)"):
        model.predict(rgb)


def test_impossible_options_are_refused(model, photo):
    with pytest.raises(edgedeck.EdgedeckError, match="mc must be"):
        model.predict(photo, mc=-1)
    with pytest.raises(edgedeck.EdgedeckError, match="threads must be"):
        edgedeck.load("crack", threads=0)
    with pytest.raises(edgedeck.EdgedeckError, match="built-in name: crack"):
        edgedeck.load("cracks")
