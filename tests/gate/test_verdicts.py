"""The verdicts on a simulated, calibrated classifier whose harm is known."""

import numpy as np
import pytest
from scipy.special import expit

from edgedeck.store.recipe import read_recipe
from edgedeck.store.verdict import worst
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import MetricSpec, Observation, Predictions
from edgedeck.validate import rules
from edgedeck.validate.group_counts import GroupCounts

pytestmark = pytest.mark.quick

SPEC = MetricSpec(("sound", "crack"), "sample", "sample", macro=True, mc_dropout=False)
each_seed = pytest.mark.parametrize("seed", range(3))
with_and_without_labels = pytest.mark.parametrize("labelled", [True, False])


def predictions(odds):
    probability = expit(np.stack([-odds, odds], axis=1)).astype(np.float32)
    return Predictions(probability, probability, np.zeros(len(odds), "f4"), np.uint8(odds > 0))


def checks(change, samples, labelled, seed=0):
    """Judge a model whose log odds are those of the float model after `change`."""
    rng = np.random.default_rng(seed)
    odds = rng.normal(0, 3, samples) + rng.choice([-5, 5], samples)
    truth, changed = np.uint8(rng.random(samples) < expit(odds)), change(odds, rng)
    counts, sample = GroupCounts(SPEC, "pruned", 75), Sample("", "", "", 0, 0, labelled=labelled)
    for row, own in enumerate(np.array_split(np.arange(samples), 75)):
        both = {"pruned": predictions(odds[own]), "deployed": predictions(changed[own])}
        counts.add(row, Observation(sample, own[:, None], truth[own], both, np.zeros(2, int)))
    asked = rules.comparisons(SPEC, read_recipe("classification").gate, "pruned")
    groups = rules.Groups(samples, samples * labelled)
    return {rule.name: rule.apply("", counts.sums, groups) for rule in asked}


def verdict(found):
    return worst(check.verdict for check in found.values())


def rounded(odds, rng):
    return odds + rng.normal(0, 0.08, len(odds))


def missing(share):
    return lambda odds, rng: np.where(rng.random(len(odds)) < share, -np.abs(odds), odds)


@with_and_without_labels
def test_a_model_passes_against_itself_on_any_data(labelled):
    found = checks(lambda odds, rng: odds, 75, labelled)
    assert verdict(found) == "pass" and {check.basis for check in found.values()} == {"identical"}


@each_seed
@with_and_without_labels
def test_a_sound_model_passes_on_enough_samples(labelled, seed):
    assert verdict(checks(rounded, 2500, labelled, seed)) == "pass"


@with_and_without_labels
def test_few_samples_leave_a_sound_model_open_and_typically_ask_for_about_enough(labelled):
    studies = [checks(rounded, 150, labelled, seed) for seed in range(5)]
    assert set(map(verdict, studies)) == {"inconclusive"}
    more = [max(check.more_groups or 0 for check in found.values()) for found in studies]
    total = 150 + int(np.median(more))
    assert verdict(checks(rounded, 2 * total, labelled)) == "pass"
    assert verdict(checks(rounded, total // 2, labelled)) == "inconclusive"


@each_seed
@with_and_without_labels
def test_a_large_loss_fails_on_few_samples(labelled, seed):
    assert verdict(checks(missing(0.25), 150, labelled, seed)) == "fail"


@each_seed
@with_and_without_labels
def test_a_loss_at_the_margin_does_not_pass(labelled, seed):
    assert checks(missing(0.045), 2500, labelled, seed)["f1_crack"].verdict != "pass"


def test_a_wrong_temperature_fails_on_calibration_alone_without_labels():
    found = checks(lambda odds, rng: odds / 2, 1000, labelled=False)
    assert (found["f1_crack"].verdict, found["ece"].verdict) == ("pass", "fail")
