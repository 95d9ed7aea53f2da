from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.filters import threshold_otsu
from sklearn import metrics as oracle

from edgedeck import EdgedeckError
from edgedeck.store.records import Decision
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation import evaluation as metrics
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick

TASK = built_in_task("crack")


def sigmoid(logits):
    return 1 / (1 + np.exp(-logits))


def drawn(seed, side=40, temperature=1.0):
    """Samples whose inputs are their logits, calibrated at that temperature."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(-2, 2, (3, side, side)).astype(np.float32)
    truth = rng.random(logits.shape) < sigmoid(logits)
    logits *= temperature
    return [Sample("", "", "", *pair) for pair in zip(logits, truth, strict=True)], logits, truth


@given(st.integers(0, 1000), st.floats(0.1, 0.8), st.floats(0.5, 2))
def test_pixel_metrics_match_scikit_learn(on_logits, seed, threshold, temperature):
    samples, logits, truth = drawn(seed)
    decision = Decision(temperature=temperature, thresholds={"f1": threshold}, rule="f1")
    scores = TASK.score(on_logits(decision), samples)
    pair = truth.ravel(), sigmoid(logits / temperature).ravel() >= threshold
    expected = {
        "accuracy": oracle.accuracy_score(*pair),
        "precision": oracle.precision_score(*pair),
        "recall": oracle.recall_score(*pair),
        "specificity": oracle.recall_score(*pair, pos_label=False),
        "f1": oracle.f1_score(*pair),
        "miou": oracle.jaccard_score(*pair, average="macro"),
    }
    assert {name: scores[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("temperature", [0.5, 1, 2.5])
def test_the_temperature_is_recovered_and_mends_calibration(on_logits, temperature):
    samples, *_ = drawn(0, 200, temperature)
    decision = TASK.fit(on_logits(), samples, "f1")
    assert decision.temperature == pytest.approx(temperature, rel=0.03)
    assert TASK.score(on_logits(decision), samples)["ece"] < 0.01


@pytest.mark.parametrize("shift", [-2, 1.5])
def test_a_bias_that_no_temperature_undoes_is_recovered(on_logits, shift):
    samples = [replace(each, inputs=each.inputs + 2 * shift) for each in drawn(0, 200, 2)[0]]
    decision = TASK.fit(on_logits(), samples, "f1")
    assert decision.scaling == pytest.approx((2, -shift), abs=0.06)
    assert TASK.score(on_logits(decision), samples)["ece"] < 0.01


def test_ece_is_taken_over_the_pixels_given_at_least_a_tenth(on_logits):
    samples, logits, truth = drawn(0, 200, temperature=3)
    p, truth = sigmoid(logits[sigmoid(logits) >= 0.1]), truth[sigmoid(logits) >= 0.1]
    bins = np.minimum(p * 15, 14).astype(int)
    expected = sum(abs((p - truth)[bins == b].sum()) for b in range(15)) / len(p)
    decision = Decision(temperature=1, thresholds={"f1": 0.5}, rule="f1")
    assert expected > 0.05
    assert TASK.score(on_logits(decision), samples)["ece"] == pytest.approx(expected, abs=1e-3)


def test_each_rule_picks_its_threshold(on_logits):
    samples, logits, truth = drawn(1, 200)
    decision = TASK.fit(on_logits(), samples, "f1")
    p = sigmoid(logits / decision.temperature + decision.bias).ravel()
    thresholds = decision.thresholds
    precision, recall, _ = oracle.precision_recall_curve(truth.ravel(), p)
    for rule, beta in (("low", 2), ("f1", 1), ("high", 0.5)):
        best = np.max((1 + beta**2) * precision * recall / (beta**2 * precision + recall + 1e-12))
        reached = oracle.fbeta_score(truth.ravel(), p >= thresholds[rule], beta=beta)
        assert reached == pytest.approx(best, abs=1e-3)
    assert thresholds["low"] < thresholds["f1"] < thresholds["high"]
    assert thresholds["otsu"] == pytest.approx(threshold_otsu(p), abs=0.01)


def test_bde_is_the_distance_between_outlines():
    line = np.zeros((20, 30), bool)
    line[5] = True
    assert metrics.boundary_displacement(line, line) == 0
    assert metrics.boundary_displacement(np.roll(line, 3, axis=0), line) == 3


def test_pieces_count_the_breaks_in_the_cracks_that_were_found():
    truth = np.zeros((20, 30), bool)
    truth[[2, 8, 14]] = True
    mask = truth.copy()
    mask[2, [10, 20]] = mask[14] = False
    mask[18, 3] = True
    assert metrics.count_pieces(mask, truth) == (4, 2)


def test_what_the_data_leaves_undefined_is_none_or_refused(on_logits):
    sound = [Sample("", "", "", np.full((8, 8), -9, np.float32), np.zeros((8, 8), bool))]
    scores = TASK.score(on_logits(Decision(temperature=1, thresholds={"a": 0.5}, rule="a")), sound)
    assert (scores["f1"], scores["bde"], scores["accuracy"]) == (None, None, 1)
    with pytest.raises(EdgedeckError, match="no crack pixels"):
        TASK.fit(on_logits(), sound, "f1")
    with pytest.raises(EdgedeckError, match="NaN"):
        TASK.fit(on_logits(), [replace(sound[0], inputs=sound[0].inputs * np.nan)], "f1")
