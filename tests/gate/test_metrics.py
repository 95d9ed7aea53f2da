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

from edgedeck.runtime.recipe import read_recipe
from edgedeck.tasks.crack.observer import RUBRIC
from edgedeck.tasks.observation import UNKNOWN, Answers, Observation, Rubric
from edgedeck.validate import rules
from edgedeck.validate.pair import Pair

THREE = Rubric(("intact", "shallow", "deep"), "trace", "deck", macro=True, sensors=("radar",))
GROUPS, EACH = 10, 400


class Study:
    """Two noisy models of one truth, counted by the gate and kept whole for the oracles."""

    def __init__(self, rubric, seed, groups=GROUPS, sharpness=1.5):
        rng, classes, count = np.random.default_rng(seed), len(rubric.classes), groups * EACH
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
        self.pair = Pair(rubric, "pruned", groups)
        for row, own in enumerate(np.split(np.arange(count), groups)):
            answers = {
                "pruned": self._part(self.float, own),
                "deployed": self._part(self.int8, own),
            }
            plain = np.array([50, 2, 0][:classes]) * (not rubric.macro)
            self.pair.add(row, Observation(None, own[:, None], self.truth[own], answers, plain))
        margins = read_recipe("delam").gate
        asked = [*rules.comparisons(rubric, margins, "pruned"), *rules.floors(rubric, margins)]
        self.checks = {rule.name: rule.apply("", self.pair.counts.sums, groups) for rule in asked}

    @staticmethod
    def _answers(logits, doubt):
        single, averaged = (torch.tensor(logits * k).softmax(1).float().numpy() for k in (1, 0.8))
        decided, alone = (x.argmax(axis=1).astype(np.uint8) for x in (single, single[:, :2]))
        alone[::7] = UNKNOWN
        return Answers(single, averaged, np.exp(doubt).astype("f4"), decided, {"radar": alone})

    @staticmethod
    def _part(a, own):
        arrays = (a.probability, a.averaged, a.epistemic, a.decided)
        return Answers(*(x[own] for x in arrays), {"radar": a.alone["radar"][own]})


def binary_ece(stated, happened):
    return float(binary_calibration_error(torch.tensor(stated), torch.tensor(happened).long(), 15))


@given(st.integers(0, 10**6))
def test_the_checks_of_three_classes(seed):
    study = Study(THREE, seed)
    truth, checks = study.truth, study.checks
    for side in ("float", "int8"):
        answers = getattr(study, side)
        f1 = oracle.f1_score(truth, answers.decided, average=None)
        both = answers.alone["radar"] != UNKNOWN
        expected = {
            "f1_shallow": f1[1],
            "f1_deep": f1[2],
            "f1_radar_alone": oracle.f1_score(
                truth[both], answers.alone["radar"][both], average="macro"
            ),
        }
        for ending, p in (("", answers.probability), ("_mc", answers.averaged)):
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
    study = Study(RUBRIC, 0)
    chosen = np.maximum(study.float.probability[:, 1], study.int8.probability[:, 1]) >= 0.1
    assert 0.2 < chosen.mean() < 0.8
    stated, truth = study.int8.probability[chosen, 1], study.truth[chosen]
    assert study.checks["ece"].int8 == pytest.approx(binary_ece(stated, truth), abs=1e-5)
    plain = np.tile([0] * 50 + [1] * 2, GROUPS)
    f1 = oracle.f1_score([*study.truth, *plain], [*study.int8.decided, *0 * plain])
    assert study.checks["f1_crack"].int8 == study.checks["useful"].int8 == pytest.approx(f1)
    doubts = (answers.epistemic[chosen] for answers in (study.float, study.int8))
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
    changed = np.sum(study.float.decided != study.int8.decided)
    assert scores["both"]["decisions_changed"] == changed / (len(study.truth) + len(plain))


def test_the_unjudged_scores_and_curves_of_three_classes():
    study = Study(THREE, 1)
    truth, answers = study.truth, study.int8
    scores, p = study.pair.unjudged(labelled=True)["int8"], answers.probability
    assert scores["nll"] == pytest.approx(oracle.log_loss(truth, p), rel=1e-4)
    assert scores["brier"] == pytest.approx(oracle.brier_score_loss(truth, p), rel=1e-4)
    assert scores["auc"] == pytest.approx(
        oracle.roc_auc_score(truth, p, multi_class="ovr"), abs=1e-4
    )

    curves = study.pair.curves()["int8"]
    assert curves.confusion == oracle.confusion_matrix(truth, answers.decided).tolist()
    said, happened, places = curves.reliability
    expected = calibration_curve(answers.decided == truth, p.max(axis=1), n_bins=15)
    np.testing.assert_allclose([happened[places > 0], said[places > 0]], expected, rtol=1e-4)
    wrong = (answers.decided != truth)[np.argsort(-p.max(axis=1))]
    assert np.interp(0.3, *curves.by_doubt[:, ::-1]) == pytest.approx(
        wrong[:2800].mean(), abs=0.002
    )


def test_the_floor_is_what_a_calibrated_model_shows():
    studies = [Study(THREE, seed, groups=20, sharpness=1) for seed in range(20)]
    shown = np.mean([study.checks["ece"].float for study in studies])
    floors = [study.pair.unjudged(labelled=True)["float"]["ece_floor"] for study in studies]
    assert np.mean(floors) == pytest.approx(shown, rel=0.15)
