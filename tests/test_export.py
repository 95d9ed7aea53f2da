import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest

import edgedeck
from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import read_recipe
from edgedeck.store.run import Run
from tests.helpers.models import members_of

EXPORT = ("export", "crack")


def decision(folder, role="deployed"):
    return Bundle.open(folder).record.graphs[role].decision


@pytest.mark.parametrize(
    ("target", "precision", "prune"),
    [
        ("onnx", "int8", "side"),
        ("onnx", "fp32", "none"),
        ("openvino", "int8", "none"),
        ("openvino", "fp32", "side"),
    ],
)
def test_a_bundle_works_when_copied_alone(cli, photo, target, precision, prune):
    (shown,) = cli(*EXPORT, "--target", target, "--precision", precision, "--prune", prune)[
        "bundles"
    ]
    assert set(shown["layers"].values()) == {"integer" if precision == "int8" else "float"}
    assert len(shown["layers"]) == 13  # With the sums of the three maps that no pass drops.
    assert shown["bytes"] < 15e6
    moved = shutil.move(shown["path"], "ponte é 橋")
    assert Path(moved, "deployed.xml").exists() == (target == "openvino")
    expected = edgedeck.load("crack").predict(photo).mask
    for runtime in ("onnx", "openvino"):
        mask = edgedeck.load(moved, runtime=runtime).predict(photo).mask
        assert (mask & expected).sum() > 0.7 * (mask | expected).sum()


def test_without_data_nothing_is_fitted(cli):
    (shown,) = cli(*EXPORT, "--target", "openvino")["bundles"]
    assert (shown["verdict"], shown["refitted"], shown["test"]) == ("inconclusive", False, None)
    run = Run.open("crack").record
    assert decision(shown["path"]) == run.variants[run.prune].decision
    vectors = np.load(Path(shown["path"], "selftest.npz"))
    logits = edgedeck.load(shown["path"]).logits(vectors["inputs"])
    np.testing.assert_allclose(logits, vectors["logits"], atol=1e-4)


def test_with_data_float_is_refitted_int8_shares_that_and_the_change_is_given(cli, simulated):
    options = ("--target", "onnx", "--data", simulated, "--no-repair", "--out", "b")
    (shown,) = cli(*EXPORT, *options)["bundles"]
    assert decision("crack") != decision("b") == decision("b", "pruned")
    test = shown["test"]
    assert shown["change"]["f1"]["quantizing"] == test["deployed"]["f1"] - test["pruned"]["f1"]
    assert abs(shown["change"]["f1"]["quantizing"]) < 0.02
    assert shown["simulated"] and "simulated" in shown["tested_on"]


def test_pruned_channels_are_gone_from_the_graph(cli):
    def sizes(prune):
        cli(*EXPORT, "--target", "onnx", "--prune", prune, "--out", prune)
        graph = onnx.load(f"{prune}/deployed.onnx").graph
        parts = Bundle.open(prune).record.graphs["deployed"].head["parts"]
        return sum(np.prod(t.dims) for t in graph.initializer), sum(
            len(p["weights"]) for p in parts
        )

    silenced = sum(len(stage.silenced) for stage in Run.open("crack").record.silencing)
    whole, side, trunk = map(sizes, ("none", "side", "trunk"))
    assert side[1] == trunk[1] == whole[1] - silenced
    assert trunk[0] < 0.5 * whole[0]


def test_a_recipe_steers_the_export(cli, simulated):
    Path("mine.toml").write_text(
        '[ranges]\nmethod = "percentile"\n[weights]\nbits = 6\nkeep_float = ["decoder1"]\n'
        '[decision]\nRule = "Low"\n',
        encoding="utf-8-sig",
    )
    arguments = [*EXPORT, "--target", "openvino", "--recipe", "mine.toml", "--out", "b"]
    assert "Give --data" in cli(*arguments, status=2)["error"]
    (shown,) = cli(*arguments, "--data", simulated, "--no-repair")["bundles"]
    assert [name for name, kind in shown["layers"].items() if kind == "float"] == ["decoder1"]
    assert decision("b").threshold == decision("b").thresholds["low"]
    tensors = map(onnx.numpy_helper.to_array, onnx.load("b/deployed.onnx").graph.initializer)
    assert max(np.abs(t).max() for t in tensors if t.dtype == np.int8) == 31


def test_a_key_left_out_of_a_recipe_has_the_built_in_value():
    Path("mine.toml").write_text("[gate]\nece = 0.005")
    built_in = read_recipe("delam")
    changed = built_in.model_copy(update={"gate": built_in.gate.model_copy(update={"ece": 0.005})})
    assert read_recipe("mine.toml", built_in) == changed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[weights]\nbitz = 7", "weights.bitz: not a known key"),
        ("[weights]\nbits = 9", "weights.bits"),
        ('[weights]\nkeep_float = ["head"]', "'head', which isn't a layer"),
        ('[decision]\nrule = "best"', "decision.rule is 'best'"),
        ("[decision]\nthreshold = 1.5", "decision.threshold"),
        ("[ranges]\npercentile = 99,5", "line 2"),
        ("", "is empty"),
        ("format_version = 2", "Upgrade edgedeck"),
    ],
)
def test_a_faulty_recipe_is_told_its_fault(cli, text, cause):
    Path("mine.toml").write_text(text)
    assert cause in cli(*EXPORT, "--target", "onnx", "--recipe", "mine.toml", status=2)["error"]


def test_a_recipe_can_fix_the_threshold_of_a_segmenter_alone(cli, photo):
    Path("mine.toml").write_text("[decision]\nthreshold = 0.2\nhysteresis = false")
    options = ("--target", "onnx", "--recipe", "mine.toml")
    cli(*EXPORT, *options, "--out", "b")
    found = edgedeck.load("b").predict(photo)
    assert found.mask.any() and (found.mask == (found.probability >= 0.2)).all()
    assert "threshold is only for" in cli("export", "delam", *options, status=2)["error"]
    Path("mine.toml").write_text("[decision]\nhysteresis = true")
    assert "hysteresis is only for" in cli("export", "delam", *options, status=2)["error"]


def test_a_graph_that_fails_its_self_test_leaves_the_old_bundle(cli, bundle):
    run = Run.open("crack")
    variant = run.record.variants["trunk"]
    narrow = {name: (low, [0.01] * len(low)) for name, (low, _) in variant.ranges.items()}
    variants = {**run.record.variants, "trunk": variant.model_copy(update={"ranges": narrow})}
    members = members_of(run)
    Run.write(Path("runs/broken"), run.record.model_copy(update={"variants": variants}), members)
    failed = cli("export", "runs/broken", "--target", "onnx", "--out", bundle, status=1)
    assert "fails its self-test" in failed["error"]
    assert Bundle.open(bundle).record == Bundle.open("crack").record
