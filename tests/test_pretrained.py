import pytest
from common import built_in_task
from crack_robustness import f1_scores, marker, photos

from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import split


def test_the_built_in_model_knows_only_the_decks():
    for record in (Run.open("crack").record, Bundle.open("crack").record):
        assert [(origin.name, origin.simulated) for origin in record.origins] == [("decks", False)]
        assert record.data.path is None


def test_the_built_in_model_finds_cracks_in_an_unseen_domain(real_cracks):
    exact, _ = f1_scores(marker("crack"), photos("deepcrack", ["test"]))
    assert exact >= 0.75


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
