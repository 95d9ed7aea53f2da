from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special
from sklearn.metrics import accuracy_score, f1_score, roc_auc_score

from edgedeck.sensors.labels.deck import CLASSES, scored_classes
from edgedeck.tasks.delamination.decision import as_truth, decide, fit_decision
from edgedeck.tasks.delamination.evaluation import class_metrics, collapse_warnings, predictions

pytestmark = pytest.mark.quick

softmax = partial(special.softmax, axis=1)
metrics = partial(class_metrics, CLASSES)

LABELS = np.repeat(np.uint8([0, 1, 2]), [9000, 800, 200])


def calibrated_logits(separation, seed=0):
    """The true log-odds of LABELS, given a noisy sight of each."""
    sight = separation * np.eye(3)[LABELS] + np.random.default_rng(seed).normal(size=(10_000, 3))
    return separation * sight + np.log([0.9, 0.08, 0.02])


def scored(logits, thresholds):
    return metrics(softmax(logits), decide(softmax(logits), np.array(thresholds)), LABELS)


def fitted(logits, labels=LABELS):
    views = np.stack([logits, logits / 2, logits / 4], axis=1)
    return fit_decision(views, np.ones((len(labels), 2), bool), labels, "f1")


@given(st.integers(0, 10**6))
def test_the_metrics_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    labels, decided = np.append(rng.integers(3, size=(2, 40)), [[0, 1, 2]] * 2, 1).astype(np.uint8)
    probability = softmax(rng.integers(3, size=(43, 3)).astype(float))  # With ties.
    scores = metrics(probability, decided, labels)
    assert scores["accuracy"] == pytest.approx(accuracy_score(labels, decided))
    assert scores["f1"] == pytest.approx(f1_score(labels, decided, average="macro"))
    assert scores["f1_deep"] == pytest.approx(f1_score(labels, decided, average=None)[2])
    assert scores["auc"] == pytest.approx(roc_auc_score(labels, probability, multi_class="ovr"))


def test_the_floors_are_the_papers():
    scores = scored(calibrated_logits(2), [0.5, 0.5])
    floors = [scores[f"{key}_floor"] for key in ("accuracy", "f1", "f1_shallow", "auc")]
    assert floors == pytest.approx([0.9, 2 * 0.9 / (3 * 1.9), 0, 0.5])


def test_calibration_error_is_the_gap_between_stated_and_real():
    scores = metrics(np.tile([0.7, 0.2, 0.1], (len(LABELS), 1)), 0 * LABELS, LABELS)
    assert scores["ece"] == pytest.approx(0.2)
    assert scores["classwise_ece"] == pytest.approx((0.2 + 0.12 + 0.08) / 3)
    assert scored(calibrated_logits(2), [0.5, 0.5])["ece"] < 0.01


def test_each_view_gets_its_own_temperature_and_thresholds_beat_the_likeliest_class():
    decision = fitted(2 * calibrated_logits(1.2))
    views = (decision, decision.without["thermal"], decision.without["radar"])
    assert [view.temperature for view in views] == pytest.approx([2, 1, 0.5], rel=0.06)
    scores = scored(calibrated_logits(1.2, seed=1), list(decision.thresholds.values()))
    assert scores["f1"] > scores["f1_likeliest"] + 0.03


def test_doubt_about_the_depth_does_not_hide_a_defect():
    probability = np.array([[0.4, 0.31, 0.29], [0.4, 0.29, 0.31], [0.6, 0.2, 0.2]])
    assert decide(probability, np.array([0.5, 0.5])).tolist() == [1, 2, 0]


def test_labels_without_depth_are_scored_as_intact_or_delaminated():
    logits, labels = calibrated_logits(3), np.where(LABELS, 3, 0).astype(np.uint8)
    decision, classes = fitted(logits, labels), scored_classes(labels)
    thresholds = list(decision.thresholds.values())
    decided = decide(softmax(logits / decision.temperature), np.array(thresholds))
    merged = predictions(decision, np.ones((len(labels), 2), bool), 2, np.stack([logits] * 3, 1))
    scores = class_metrics(classes, merged.probability, merged.label, as_truth(labels, 2))
    assert thresholds[0] == thresholds[1] and "f1_deep" not in scores
    assert scores["f1_delaminated"] == pytest.approx(f1_score(labels > 0, decided > 0))


@pytest.mark.parametrize(
    ("logits", "thresholds", "warning"),
    [
        (calibrated_logits(0), [0.5, 0.5], "The model has collapsed"),
        (calibrated_logits(3) - [0, 20, 20], [0.5, 0.5], "The fitted thresholds are poor"),
        (
            calibrated_logits(3) - [0, 20, 20],
            [1e-9, 1e-9],
            "The most probable class is a poor guide",
        ),
        (calibrated_logits(3) - [0, 0, 20], [0.5, 0.5], "never finds the class deep"),
        (calibrated_logits(3), [0.5, 0.5], ""),
    ],
)
def test_a_collapse_is_told_from_collapsed_thresholds(logits, thresholds, warning):
    said = "".join(collapse_warnings(scored(logits, thresholds)))
    assert warning in said and bool(said) == bool(warning)
