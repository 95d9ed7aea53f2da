"""The large built-in: when a scan takes it, what it ships, and what is derived from that."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
from PIL import Image

import edgedeck
from edgedeck.export.derived import with_float_graphs
from edgedeck.models.loading import load_predictor
from edgedeck.models.pretrained import fetch_weights
from edgedeck.models.self_test import relative_error
from edgedeck.models.unet.network import ENCODER
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.segmentation.tiling import windows
from tests.helpers.crack_scores import f1_scores


def used(cli, photo, *options):
    Image.fromarray(photo[:64, :64]).save("a.png")
    shown = cli("scan", "a.png", *options)
    name = shown["models"]["crack"]["bundle"]
    assert name in Path(shown["out"], "report.html").read_text(encoding="utf-8")
    return name


@pytest.mark.parametrize(
    ("profile", "name"),
    [
        (None, "crack-large"),
        ("x86-vnni", "crack-large"),
        ("x86-avx2", "crack-large"),
        ("raspberry-pi-4", "crack"),
        ("raspberry-pi-5", "crack"),
    ],
)
def test_a_scan_takes_it_where_the_device_can_afford_it(cli, photo, profile, name):
    assert used(cli, photo, *(["--profile", profile] if profile else [])) == f"built-in {name}"


@pytest.mark.parametrize(
    "limit",
    ["photos_per_minute = 200", "max_latency_ms = 5", "max_memory_mb = 500", "max_size_mb = 1"],
)
def test_any_limit_of_a_budget_can_call_for_the_fast_model(cli, photo, limit):
    device = 'architecture = "x86_64"\ninteger_dot = true\nthreads = 4\n[budget]\n'
    Path("roomy.toml").write_text(device)
    Path("tight.toml").write_text(device + limit)
    assert used(cli, photo, "--profile", "roomy.toml") == "built-in crack-large"
    assert used(cli, photo, "--profile", "tight.toml") == "built-in crack"


def test_the_users_own_bundle_comes_first_and_a_misspelt_profile_is_refused(cli, photo, bundle):
    Path("bundles").mkdir()
    own = bundle.rename("bundles/ours")
    assert used(cli, photo) == used(cli, photo, "--profile", "x86-vnni") == str(own)
    assert "raspberry-pi-4" in cli("scan", "a.png", "--profile", "pi4", status=2)["error"]


def test_it_ships_its_weights_once_in_half_precision_and_once_in_int8():
    run, bundle = Run.open("crack-large"), Bundle.open("crack-large")
    weights = safetensors.numpy.load(run.read("unpruned.safetensors"))
    assert {w.dtype.name for w in weights.values() if w.dtype.kind == "f"} == {"float16"}
    files = [file for file in run.path.parent.rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) < 20e6
    assert sorted(file.name for file in files if file.stat().st_size > 1e6) == [
        "deployed.safetensors",
        "unpruned.safetensors",
    ]
    assert bundle.record.parameters < bundle.deployed_bytes < 1.3 * bundle.record.parameters


def test_the_derived_float_graphs_are_the_gates_and_pruning_changed_no_answer(photo):
    shipped = Bundle.open("crack-large")
    with with_float_graphs(shipped) as bundle:
        assert bundle.name == shipped.name
        whole, pruned, int8 = (
            load_predictor(bundle, role=role).logits(photo)
            for role in ("unpruned", "pruned", "deployed")
        )
    np.testing.assert_allclose(pruned, whole, atol=1e-3)
    assert 0 < relative_error(int8, whole) < 0.1
    assert (
        shipped.record.parameters
        < 0.65 * Run.open("crack-large").record.variants["none"].parameters
    )


def test_its_margin_leaves_no_seam(photo):
    with with_float_graphs(Bundle.open("crack-large")) as bundle:
        model, rgb = load_predictor(bundle, role="pruned"), np.tile(photo, (1, 6, 1))[:32, :1920]
    assert len(windows(rgb.shape, model.tiling)) == 2
    np.testing.assert_allclose(model.logits(rgb), model.pool.model.logits(rgb), atol=1e-3)


@pytest.fixture(scope="module")
def exported_again(tmp_path_factory, photo):
    """An export without data or torch, its error against float, and the shipped bundle's."""
    out = tmp_path_factory.mktemp("export") / "again"
    program = "import sys; sys.modules['torch'] = None; from edgedeck.cli.app import main; main()"
    command = ["export", "crack-large", "--target", "openvino", "--out", out]
    subprocess.run([sys.executable, "-c", program, *command], check=True)
    exact = load_predictor(Bundle.open(out), role="pruned").logits(photo)
    errors = (relative_error(edgedeck.load(n).logits(photo), exact) for n in (out, "crack-large"))
    return out, *errors


@pytest.mark.xfail(
    strict=True,
    raises=AssertionError,
    reason="0.15 against 0.035: only the shipped weights were refitted on data",
)
def test_without_data_it_exports_as_accurately_as_it_ships(exported_again):
    _, again, shipped = exported_again
    assert again < 1.1 * shipped


@pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="0.15: the logits of sound concrete shift a little"
)
def test_without_data_its_logits_stay_close_to_float(exported_again):
    assert exported_again[1] < 0.06


def test_it_exports_without_data_or_torch(exported_again, photo):
    out, _, shipped = exported_again
    assert 1.1 * shipped < 0.06
    exact = load_predictor(Bundle.open(out), role="pruned").predict(photo).mask
    assert f1_scores(lambda rgb: edgedeck.load(out).predict(rgb).mask, [(photo, exact)])[0] > 0.97
    assert (out / "standalone-mc.onnx").is_file()


def test_it_is_validated_against_float_and_never_changed(cli, simulated):
    cli("simulate", "crack", "--out", "photos", "--count", 80)
    shown = cli("validate", "crack-large", "--data", "photos")
    assert shown["bundles"][0]["name"] == "built-in crack-large"
    assert shown["checks"][0]["int8"] == pytest.approx(shown["checks"][0]["float"], abs=0.02)
    refused = cli("validate", "crack-large", "--data", simulated, "--record", status=2)
    assert "can't change the built-in" in refused["error"]


def test_an_encoder_that_cannot_be_fetched_is_one_line(cli, simulated, monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    command = [sys.executable, "-m", "edgedeck", "train", "crack-large", "--data", simulated]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "--init crack-large" in " ".join(done.stderr.split())


def test_a_new_training_starts_from_the_pretrained_encoder(cli, simulated):
    shown = cli("train", "crack-large", "--data", simulated, "--epochs", 1, "--no-silencing")
    assert (shown["task"], shown["network"], shown["name"]) == (
        "crack",
        "unet",
        "runs/crack-large-1",
    )
    trained = safetensors.numpy.load(Run.open(shown["path"]).read("unpruned.safetensors"))
    fetched, name = safetensors.numpy.load_file(fetch_weights(ENCODER)), "layer3.1.conv2.weight"
    assert 0 < relative_error(trained[f"encoder.{name}"], fetched[name]) < 0.1
