import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

import edgedeck
from edgedeck.cli.app import app
from edgedeck.store.run import Run

INTEGER = {"radar2", "radar3", "query", "key", *(f"thermal{n}" for n in range(1, 5))}


def printed(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


def test_radar_with_no_depths_fine_tunes_and_ships(cli, decks, deck):
    Path("sounded").mkdir()
    for file in decks.iterdir():
        arrays = np.load(file)
        labels = np.where(np.arange(200) % 9, 3 * (arrays["label"] > 0), 255)
        np.savez(Path("sounded", file.name), ascan=arrays["ascan"], window_ns=12, label=labels)
    said = printed("train", "delam", "--data", "sounded", "--init", "delam", "--epochs", 1)
    for line in ("Scores (and floors): accuracy", "AUC", "unknown depth", "Share of the gradient"):
        assert line in said
    (shown,) = cli("export", "--target", "onnx")["bundles"]
    assert shown["simulated"] and not shown["only_simulated"]
    assert shown["test"]["deployed"]["f1"] > shown["test"]["deployed"]["f1_floor"] + 0.2
    result = edgedeck.load(shown["path"]).predict(deck["ascan"], 12)
    assert np.mean((result.label > 0) == (deck["label"] > 0)) > 0.8


def test_a_seed_decides_the_weights_and_shuffled_labels_are_a_collapse(cli, decks):
    Path("shuffled").mkdir()
    for file in decks.iterdir():
        arrays = np.load(file)
        labels = np.random.default_rng(0).permutation(arrays["label"])
        np.savez(Path("shuffled", file.name), ascan=arrays["ascan"], window_ns=12, label=labels)
    a, b = (cli("train", "delam", "--data", "shuffled", "--epochs", 1) for _ in range(2))
    assert Run.open(a["path"]).record.checksums == Run.open(b["path"]).record.checksums
    assert a["warnings"][0].startswith("The model has collapsed")
    assert sum(a["gradient_shares"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("target", "precision"), [("onnx", "int8"), ("openvino", "int8"), ("openvino", "fp32")]
)
def test_a_bundle_works_when_copied_alone(cli, deck, target, precision):
    (shown,) = cli("export", "delam", "--target", target, "--precision", precision)["bundles"]
    integer = {name for name, kind in shown["layers"].items() if kind == "integer"}
    assert integer == (INTEGER if precision == "int8" else set())
    assert shown["bytes"] < 15e6
    moved, inputs = shutil.move(shown["path"], "ponte é 橋"), (deck["ascan"], 12, deck["patch"])
    expected = edgedeck.load("delam").predict(*inputs).label
    for runtime in ("onnx", "openvino"):
        labels = edgedeck.load(moved, runtime=runtime).predict(*inputs).label
        assert np.mean(labels == expected) >= 0.98


def test_a_recipe_keeps_a_layer_in_float(cli):
    Path("mine.toml").write_text('[weights]\nkeep_float = ["radar3", "thermal2"]')
    (shown,) = cli("export", "delam", "--target", "onnx", "--recipe", "mine.toml")["bundles"]
    kept = {name for name in INTEGER if shown["layers"][name] == "float"}
    assert kept == {"radar3", "thermal2"}


def test_every_output_of_the_built_in_model_says_that_it_is_simulated(brief_timing):
    for command in (
        ["inspect", "delam"],
        ["inspect", "delam", "--run"],
        ["bench", "delam", "--mc", 0, "--quick"],
    ):
        assert "knows only simulated data" in printed(*command)


def test_one_task_is_not_taken_for_the_other(cli, photo, decks, simulated):
    Image.fromarray(photo).save("a.png")
    for arguments, cause in (
        (["scan", "a.png", "--model", "delam"], "delam"),
        (["train", "delam", "--init", "crack"], "is a crack run"),
        (["train", "delam", "--data", simulated], "holds no .npz files"),
        (["export", "--target", "onnx", "--data", decks], "Name the run: crack or delam"),
    ):
        assert cause in cli(*arguments, status=2)["error"]
