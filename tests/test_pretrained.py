from functools import cache

import numpy as np
import pytest
from PIL import Image

import edgedeck
from edgedeck.models.loading import load_predictor
from edgedeck.sensors.photo import read_photo
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Sample, split
from tests.helpers.crack_scores import away_photos, f1_scores, marker, photos
from tests.helpers.models import built_in_task


def short_of_the_aim(*values, reason):
    missed = pytest.mark.xfail(strict=True, raises=AssertionError, reason=reason)
    return pytest.param(*values, marks=missed)


CRACK, REBAR = 1, 2  # In MDMCS's masks.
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


@pytest.mark.parametrize(("name", "least"), [("crack", 0.78), ("crack-large", 0.81)])
def test_a_built_in_model_finds_cracks_in_an_unseen_domain(real_cracks, name, least):
    assert deepcrack_f1(name) >= least


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("crack", 0.75),
        ("crack-large", 0.75),
        short_of_the_aim("crack-large", 0.76, reason="F1 0.759, and 0.767 without hysteresis"),
        short_of_the_aim("crack-large", 0.78, reason="F1 0.759: it marks bands of sealant whole"),
    ],
)
def test_a_built_in_model_is_accurate_on_the_decks(name, least):
    assert Bundle.open(name).record.comparison.scores["deployed"]["f1"] >= least


@each_model
def test_a_built_in_model_scores_what_it_stored(real_cracks, name):
    test = [Sample("", "", "", *photo) for photo in photos("decks", ["test"])]
    scores = built_in_task("crack").score(edgedeck.load(name, threads=1), test)
    stored = Bundle.open(name).record
    assert scores == pytest.approx(stored.comparison.scores["deployed"], rel=0.05)
    assert stored.verdict == "pass"


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("crack", 0.03),
        ("crack-large", 0.04),
        short_of_the_aim("crack-large", 0.03, reason="ECE 0.035"),
    ],
)
def test_a_built_in_model_is_calibrated_on_the_decks(name, most):
    assert Bundle.open(name).record.comparison.scores["deployed"]["ece"] <= most


@cache
def away_f1(photos):
    return f1_scores(marker("crack-large"), away_photos(photos, "reporting"))[1]


@pytest.mark.parametrize(
    ("photos", "least"),
    [
        ("field", 0.55),
        ("wide", 0.5),
        ("asphalt", 0.42),
        short_of_the_aim("field", 0.62, reason="F1 0.58, and 0.64 without hysteresis"),
        short_of_the_aim("field", 0.8, reason="F1 0.58"),
        short_of_the_aim("asphalt", 0.65, reason="F1 0.46"),
    ],
)
def test_the_default_model_finds_cracks_in_photos_from_other_sources(real_cracks, photos, least):
    assert away_f1(photos) >= least


@cache
def share_of_rebar_marked(folder):
    mark, marked = marker("crack-large"), []
    for path in sorted((folder / "images").iterdir()):
        classes = np.array(Image.open(folder / "classes" / f"{path.stem}.png"))
        if (classes == REBAR).any() and not (classes == CRACK).any():
            marked.append(mark(read_photo(path))[classes == REBAR])
    return np.concatenate(marked).mean()


@pytest.mark.parametrize(
    "most", [0.13, *(short_of_the_aim(aim, reason="it marks 12 % of it") for aim in (0.1, 0.01))]
)
def test_exposed_rebar_is_not_marked_as_a_crack(real_cracks, most):
    assert share_of_rebar_marked(real_cracks / "surfaces" / "mdmcs-spall") <= most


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
