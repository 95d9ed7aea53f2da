"""Each figure that the gate gives, against scikit-learn, torchmetrics or SciPy."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as oracle
from sklearn.calibration import calibration_curve
from torchmetrics.functional.classification import (
    binary_calibration_error,
    multiclass_calibration_error,
)

from edgedeck.metrics.ranking import aurc
from edgedeck.store.recipe import read_recipe
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import UNKNOWN, MetricSpec, Observation, Predictions
from edgedeck.validate import rules
from edgedeck.validate.comparison import PairedComparison
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick

THREE = MetricSpec(("intact", "shallow", "deep"), "trace", "deck", macro=True, sensors=("radar",))
GROUPS, EACH = 10, 400
SAMPLE = Sample("", "", "", None, None)


class Study:
    """Two noisy models of one truth, counted by the gate and kept whole for the oracles."""

    def __init__(self, spec, seed, groups=GROUPS, sharpness=1.5):
        rng, classes, count = np.random.default_rng(seed), len(spec.classes), groups * EACH
        logits = rng.normal(np.arange(classes) * -1.5, 2, (count, classes))
        self.truth = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1).astype(np.uint8)
        doubt = rng.normal(-6, 1.5, count)
        self.float, self.int8 = (
            self._answers(
                sharpness * logits + rng.normal(0, noise, logits.shape),
                doubt + rng.normal(0, 3 * noise, count),
            )
            for noise in (0, 0.3)
        )
        self.pair = PairedComparison(spec, "pruned", groups)
        for row, own in enumerate(np.split(np.arange(count), groups)):
            predictions = {
                "pruned": self._part(self.float, own),
                "deployed": self._part(self.int8, own),
            }
            background = np.array([50, 2, 0][:classes]) * (not spec.macro)
            self.pair.add(
                row, Observation(SAMPLE, own[:, None], self.truth[own], predictions, background)
            )
        margins = read_recipe("delam").gate
        asked = [*rules.comparisons(spec, margins, "pruned"), *rules.floors(spec, margins)]
        counted = rules.Groups(groups, groups)
        self.checks = {rule.name: rule.apply("", self.pair.counts.sums, counted) for rule in asked}

    @staticmethod
    def _answers(logits, doubt):
        single, mc_mean = (torch.tensor(logits * k).softmax(1).float().numpy() for k in (1, 0.8))
        label, by_sensor = (x.argmax(axis=1).astype(np.uint8) for x in (single, single[:, :2]))
        by_sensor[::7] = UNKNOWN
        return Predictions(single, mc_mean, np.exp(doubt).astype("f4"), label, {"radar": by_sensor})

    @staticmethod
    def _part(a, own):
        arrays = (a.probability, a.mc_mean, a.epistemic, a.label)
        return Predictions(*(x[own] for x in arrays), {"radar": a.by_sensor["radar"][own]})


def binary_ece(stated, happened):
    return float(binary_calibration_error(torch.tensor(stated), torch.tensor(happened).long(), 15))


@given(st.integers(0, 10**6))
def test_the_checks_of_three_classes(seed):
    study = Study(THREE, seed)
    truth, checks = study.truth, study.checks
    for side in ("float", "int8"):
        predictions = getattr(study, side)
        f1 = oracle.f1_score(truth, predictions.label, average=None)
        both = predictions.by_sensor["radar"] != UNKNOWN
        expected = {
            "f1_shallow": f1[1],
            "f1_deep": f1[2],
            "f1_radar_alone": oracle.f1_score(
                truth[both], predictions.by_sensor["radar"][both], average="macro"
            ),
        }
        for ending, p in (("", predictions.probability), ("_mc", predictions.mc_mean)):
            top = multiclass_calibration_error(torch.tensor(p), torch.tensor(truth).long(), 3, 15)
            each = [binary_ece(p[:, k], truth == k) for k in range(3)]
            expected |= {f"ece{ending}": float(top), f"classwise_ece{ending}": np.mean(each)}
        ours = {name: getattr(checks[name], side) for name in expected}
        assert ours == pytest.approx(expected, abs=2e-5)

    collapsed = oracle.f1_score(truth, 0 * truth, average="macro")
    assert (checks["useful"].float, checks["useful"].int8) == pytest.approx(
        (collapsed + 0.05, f1.mean())
    )
    spearman = stats.spearmanr(study.float.epistemic, study.int8.epistemic).statistic
    assert checks["epistemic_rank"].int8 == pytest.approx(spearman, abs=0.003)
    assert checks["epistemic_spread"].int8 == pytest.approx(study.int8.epistemic.std(), rel=1e-4)
    for check in checks.values():
        assert (
            check.low <= check.delta == pytest.approx(check.int8 - check.float)
            and check.delta <= check.high
        )


def test_cracks_are_judged_where_either_model_doubts_and_f1_everywhere():
    study = Study(built_in_task("crack").metric_spec([]), 0)
    chosen = np.maximum(study.float.probability[:, 1], study.int8.probability[:, 1]) >= 0.1
    assert 0.2 < chosen.mean() < 0.8
    stated, truth = study.int8.probability[chosen, 1], study.truth[chosen]
    assert study.checks["ece"].int8 == pytest.approx(binary_ece(stated, truth), abs=1e-5)
    background = np.tile([0] * 50 + [1] * 2, GROUPS)
    f1 = oracle.f1_score([*study.truth, *background], [*study.int8.label, *0 * background])
    assert study.checks["f1_crack"].int8 == study.checks["useful"].int8 == pytest.approx(f1)
    doubts = (predictions.epistemic[chosen] for predictions in (study.float, study.int8))
    assert study.checks["epistemic_rank"].int8 == pytest.approx(
        stats.spearmanr(*doubts)[0], abs=0.003
    )

    scores = study.pair.unjudged(labelled=True)
    happened, said = calibration_curve(truth, stated, n_bins=15, strategy="quantile")
    assert scores["int8"]["equal_mass_ece"] == pytest.approx(
        np.abs(happened - said).mean(), abs=0.002
    )
    assert scores["int8"]["brier"] == pytest.approx(oracle.brier_score_loss(truth, stated))
    assert scores["int8"]["auc"] == pytest.approx(oracle.roc_auc_score(truth, stated), abs=1e-4)
    changed = np.sum(study.float.label != study.int8.label)
    assert scores["both"]["decisions_changed"] == changed / (len(study.truth) + len(background))


def test_the_unjudged_scores_and_curves_of_three_classes():
    study = Study(THREE, 1)
    truth, predictions = study.truth, study.int8
    scores, p = study.pair.unjudged(labelled=True)["int8"], predictions.probability
    assert scores["nll"] == pytest.approx(oracle.log_loss(truth, p), rel=1e-4)
    assert scores["brier"] == pytest.approx(oracle.brier_score_loss(truth, p), rel=1e-4)
    assert scores["auc"] == pytest.approx(
        oracle.roc_auc_score(truth, p, multi_class="ovr"), abs=1e-4
    )

    curves = study.pair.curves()["int8"]
    assert curves.confusion == oracle.confusion_matrix(truth, predictions.label).tolist()
    said, happened, places = curves.reliability
    expected = calibration_curve(predictions.label == truth, p.max(axis=1), n_bins=15)
    np.testing.assert_allclose([happened[places > 0], said[places > 0]], expected, rtol=1e-4)
    wrong = (predictions.label != truth)[np.argsort(-p.max(axis=1))]
    assert np.interp(0.3, *curves.by_confidence[:, ::-1]) == pytest.approx(
        wrong[:2800].mean(), abs=0.002
    )


def test_the_floor_is_what_a_calibrated_model_shows():
    studies = [Study(THREE, seed, groups=20, sharpness=1) for seed in range(20)]
    shown = np.mean([study.checks["ece"].float for study in studies])
    floors = [study.pair.unjudged(labelled=True)["float"]["ece_floor"] for study in studies]
    assert np.mean(floors) == pytest.approx(shown, rel=0.15)


@given(st.lists(st.booleans(), min_size=1, max_size=60))
def test_aurc_is_the_mean_error_among_the_surest(wrong):
    wrong, counts = np.array(wrong, float), np.arange(1, len(wrong) + 1)
    assert aurc(np.ones(len(wrong)), wrong) == pytest.approx(np.mean(wrong.cumsum() / counts))
    assert aurc(counts[-1:], wrong.sum(keepdims=True)) == pytest.approx(wrong.mean())
