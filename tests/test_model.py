from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import edgedeck
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.run import Run
from edgedeck.tasks.crack import tiles, work
from edgedeck.tasks.crack.head import Head, HeadRecord
from edgedeck.tasks.crack.model import CrackModel
from edgedeck.tasks.crack.passes import NEGLIGIBLE, mean_and_information
from edgedeck.tasks.crack.tiles import bordered
from edgedeck.tasks.loading import load_model
from edgedeck.train.weights import load_network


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


def test_the_mask_is_the_calibrated_probability_at_the_stored_threshold(model, photo):
    decision = Bundle.open("crack").record.graphs["deployed"].decision
    result = model.predict(photo)
    expected = 1 / (1 + np.exp(-model.logits(photo) / decision.temperature))
    np.testing.assert_allclose(result.probability, expected, atol=1e-5)
    assert result.mask.any()
    assert (result.mask == (result.probability >= decision.threshold)).all()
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
    head, network = (
        Head(HeadRecord(**graph.head)),
        load_network(Run.open("crack"), bundle.record.prune),
    )
    passes = []
    for weights in head.dropped(8, seed=4):
        network.head.weight.data = torch.tensor(weights)[None]
        passes.append(network(torch.tensor(rgb)[None])[0].detach() / graph.decision.temperature)
    ours = load_model(bundle, role="pruned").predict(rgb, mc=8, seed=4).epistemic
    exact = information(passes)
    assert np.percentile(np.abs(ours - exact)[ours > 0], 99) < 1e-4 < ours.max()
    assert exact[ours == 0].max() < 0.01
    whole = work.whole_passes(bundle.load("pruned", None, None), (rgb,), 8, 4)[1]
    assert np.percentile(np.abs(whole - exact), 99) < 1e-4


@pytest.mark.parametrize(
    ("role", "mc", "seed"),
    [("deployed", 2, 0), ("deployed", 20, 1), ("deployed", 70, 2), ("unpruned", 20, 3)],
)
def test_sampling_few_pixels_misses_no_uncertainty(photo, role, mc, seed):
    loaded, rgb = Bundle.open("crack").load(role, "onnx", None), photo[:, 3:]
    ours = CrackModel(loaded).predict(rgb, mc, seed).epistemic
    exact = work.whole_passes(loaded, (rgb,), mc, seed)[1]
    assert np.mean(ours > 0) < 0.25 and exact.max() > 0.01
    np.testing.assert_allclose(ours[ours > 0], exact[ours > 0], atol=1e-5)
    assert exact[ours == 0].max() < 2.5 * NEGLIGIBLE


def test_a_head_that_states_one_dropout_applies_it_to_every_map():
    stored = Bundle.open("crack").record.graphs["deployed"].head
    parts = [{k: v for k, v in part.items() if k != "dropout"} for part in stored["parts"]]
    by_part, as_one = (Head(HeadRecord(**each)) for each in (stored, stored | {"parts": parts}))
    fine, _, coarse, *_ = by_part.by_stage(by_part.dropped(200, seed=0) == 0)
    assert not fine.any() and coarse.mean() == pytest.approx(0.2, abs=0.03)
    assert (as_one.dropped(200, seed=0) == 0).mean(axis=0).min() > 0.1


def test_the_trunk_runs_once_for_all_passes(photo):
    bundle, runs = Bundle.open("crack"), []
    loaded = bundle.load("deployed", "onnx", 1)
    engine = loaded.engines["trunk"]
    run = engine.run
    engine.run = lambda inputs: runs.append(inputs) or run(inputs)
    CrackModel(loaded).predict(photo, mc=30)
    assert len(runs) == 1


@given(st.lists(st.floats(-15, 15), min_size=1, max_size=30))
def test_mutual_information_is_as_defined(logits):
    _, ours = mean_and_information(np.array(logits, np.float32)[:, None])
    assert ours[0] == pytest.approx(information(logits), abs=2e-5)


def test_tiles_leave_no_seam(model, photo):
    rgb = np.tile(photo, (1, 10, 1))[:96, :3200]
    assert len(list(tiles.tiles(rgb))) == 3
    loaded = Bundle.open("crack").load("deployed", "onnx", None)
    engine, graph = loaded.engines["trunk"], loaded.graph
    head = Head(HeadRecord(**graph.head))
    maps = head.maps(engine.run(bordered(rgb)))
    whole = head.logits(maps, head.weights)
    passes = [head.logits(maps, w) / graph.decision.temperature for w in head.dropped(3, seed=0)]
    tiled = CrackModel(loaded)
    np.testing.assert_allclose(tiled.logits(rgb), whole, atol=1e-4)
    ours, exact = tiled.predict(rgb, mc=3).epistemic, information(passes)
    np.testing.assert_allclose(ours, np.where((exact > 0.01) | (ours > 0), exact, 0), atol=1e-4)
    upright = rgb.transpose(1, 0, 2)
    whole = head.logits(head.maps(engine.run(bordered(upright))), head.weights)
    assert np.mean((model.logits(upright) > 0) == (whole > 0)) > 0.9995


@given(st.integers(1, 9000), st.sampled_from([480, 512, 1024, tiles.TILE]))
def test_tiles_answer_for_each_pixel_once_and_keep_their_margin(length, side):
    covered = np.zeros(length, int)
    for tile in tiles.tiles(np.zeros((1, length, 3), np.uint8), side):
        inner, place, extent = tile.inner[1], tile.place[1], tile.pixels.shape[1]
        covered[place] += 1
        start = place.start - inner.start
        assert extent <= side and extent % 32 == start % 32 == 0
        assert start == 0 or inner.start >= tiles.MARGIN
        assert start + extent >= length or extent - inner.stop >= tiles.MARGIN
    assert (covered == 1).all()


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
