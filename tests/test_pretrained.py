from functools import cache

import pytest

import edgedeck
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Sample, split
from tests.helpers.crack_scores import f1_scores, marker, photos
from tests.helpers.models import built_in_task

MISSES_WIDE = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="F1 0.767: it takes wide cracks for joints"
)
JUST_SHORT = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="F1 0.7497, and 0.74998 in float"
)
each_model = pytest.mark.parametrize("name", ["crack", "crack-large"])


@cache
def deepcrack_f1(name):
    return f1_scores(marker(name), photos("deepcrack", ["test"]))[0]


@each_model
def test_no_built_in_model_has_seen_deepcrack(name):
    for record in (Run.open(name).record, Bundle.open(name).record):
        assert {origin.name for origin in record.origins} - {"decks"} == {"decks-and-surfaces"}
        assert not any(origin.simulated for origin in record.origins)
        assert record.data.path is None


@pytest.mark.parametrize(
    ("name", "least"),
    [("crack", 0.78), ("crack-large", 0.74), pytest.param("crack-large", 0.81, marks=MISSES_WIDE)],
)
def test_a_built_in_model_finds_cracks_in_an_unseen_domain(real_cracks, name, least):
    assert deepcrack_f1(name) >= least


@pytest.mark.parametrize(
    ("name", "least"),
    [("crack", 0.74), pytest.param("crack", 0.75, marks=JUST_SHORT), ("crack-large", 0.78)],
)
def test_a_built_in_model_is_accurate_on_the_decks(name, least):
    assert Bundle.open(name).record.comparison.scores["deployed"]["f1"] >= least


@each_model
def test_a_built_in_model_is_calibrated_and_scores_what_it_stored(real_cracks, name):
    test = [Sample("", "", "", *photo) for photo in photos("decks", ["test"])]
    scores = built_in_task("crack").score(edgedeck.load(name, threads=1), test)
    stored = Bundle.open(name).record
    assert scores == pytest.approx(stored.comparison.scores["deployed"], rel=0.05)
    assert scores["ece"] <= 0.03 and stored.verdict == "pass"


def test_two_in_five_maps_are_silenced():
    assert sum(len(stage.silenced) for stage in Run.open("crack").record.silencing) >= 0.4 * 124


@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_the_built_in_bundle_scores_what_it_says_on_the_decks(real_cracks, runtime):
    bundle, task = Bundle.open("crack"), built_in_task("crack")
    test = split(task.read(real_cracks / "decks"), bundle.record.data).splits["test"]
    stored = bundle.record.comparison.scores
    f1 = task.score(load_predictor(bundle, runtime), test)["f1"]
    assert f1 >= 0.74
    assert f1 == pytest.approx(stored["deployed"]["f1"], abs=0.001)
    assert f1 == pytest.approx(stored["pruned"]["f1"], abs=0.005)


@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_the_built_in_bundle_passes_the_gate_on_the_decks(cli, real_cracks, runtime):
    shown = cli("validate", "crack", "--data", real_cracks / "decks", "--runtime", runtime)
    stored = Bundle.open("crack").record.gate
    assert shown["verdict"] == stored.verdict == "pass"
    deltas = [check["delta"] for check in shown["checks"]]
    assert deltas == pytest.approx([check.delta for check in stored.checks], abs=0.001)
