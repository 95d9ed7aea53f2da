"""What every model must do. To hold a new one to it, add it to MODELS."""

import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import onnx
import pytest
from PIL import Image
from typer.testing import CliRunner

import edgedeck
from edgedeck import models
from edgedeck.cli.app import app
from edgedeck.models.catalogue import network_class
from edgedeck.models.loading import load_predictor
from edgedeck.models.self_test import relative_error
from edgedeck.store.bundle import Bundle
from edgedeck.store.run import Run
from edgedeck.tasks.registry import simulate, task_for
from edgedeck.tasks.segmentation.tiling import windows
from tests.helpers.fresh_process import run_offline
from tests.helpers.models import in_torch, members_of

# The options that train each one briefly, and how many photos or decks it gets.
MODELS = {
    "crack": (["--init", "crack", "--epochs", 1, "--no-silencing"], 100),
    "crack-large": (["--init", "crack-large", "--epochs", 1], 60),
    # With one deck in calibrate, the ranges are too narrow for the others, and the gate says so.
    "delam": (["--init", "delam", "--epochs", 1], 40),
    "small_unet": (["--epochs", 8], 100),
}
SHIPPED = ("crack", "crack-large", "delam")
NETWORKS = Path(__file__).with_name("networks")
RUNTIMES = ("onnx", "openvino")
each_runtime = pytest.mark.parametrize("runtime", RUNTIMES)
new_network = pytest.mark.parametrize("trained", ["small_unet"], indirect=True)


@dataclass
class Trained:
    data: Path
    run: Run
    bundle: Bundle

    @cached_property
    def all_samples(self):
        return task_for(self.run.record.spec).read(self.data).samples

    def samples(self, split):
        groups = self.run.record.data.groups[split]
        return [sample for sample in self.all_samples if sample.group in groups]

    def example(self):
        return task_for(self.run.record.spec).example(seed=5)


@pytest.fixture(scope="module", autouse=True)
def with_the_test_networks():
    """As if their folders lay under edgedeck/models."""
    models.__path__.append(str(NETWORKS))
    yield
    models.__path__.remove(str(NETWORKS))


def training(name, home):
    """Simulate a model's data under `home`, and return the command that trains it there."""
    options, count = MODELS[name]
    simulate(network_class(name).spec.task, home / name / "data", count, seed=3)
    return ["train", name, "--data", home / name / "data", "--out", home / name / "run", *options]


@pytest.fixture(scope="module")
def train(cli, tmp_path_factory):
    """Trains and exports each model once. Those that ship must train without the network."""
    home = tmp_path_factory.mktemp("contract")

    @cache
    def train_shipped():
        commands = [training(name, home) for name in SHIPPED]
        simulate("crack", home / "few", 6, seed=3)
        commands.append(["train", "crack", "--data", home / "few", "--epochs", 1])
        commands.append(["inspect", "runs/crack-1"])
        for done in run_offline(commands):
            assert done.status == 0, done.stderr

    @cache
    def once(name):
        if name in SHIPPED:
            train_shipped()
        else:
            cli(*training(name, home))
        data, run, bundle = (home / name / folder for folder in ("data", "run", "bundle"))
        cli("export", run, "--target", "openvino", "--out", bundle)
        return Trained(data, Run.open(run), Bundle.open(bundle))

    return once


@pytest.fixture(params=MODELS)
def trained(train, request):
    return train(request.param)


def test_every_network_that_ships_is_under_contract():
    shipped = {path.parent.name for path in Path(models.__file__).parent.glob("*/network.py")}
    assert shipped and shipped <= {network_class(name).spec.network for name in MODELS}


@each_runtime
@pytest.mark.parametrize("size", [(1, 1), (7, 33), (31, 2), (65, 129)])
def test_odd_sizes_come_back_at_their_size(trained, runtime, size):
    first, *rest = trained.example()
    if trained.run.record.tiling:
        arguments, shape = [first[: size[0], : size[1]]], size
    else:
        rows = np.arange(size[1]) % len(first)
        arguments, shape = [first[rows], rest[0], rest[1][rows]], size[1:]
    result = edgedeck.load(trained.bundle.path, runtime=runtime).predict(*arguments, mc=size[0])
    assert result.epistemic.shape == result.probability.shape[: len(shape)] == shape
    assert ((result.probability >= 0) & (result.probability <= 1)).all()


def test_a_saved_run_loads_with_the_scores_that_it_had(trained):
    record = trained.run.record
    scores = task_for(record.spec).score(
        in_torch(trained.run, record.prune), trained.samples("select")
    )
    assert scores == pytest.approx(record.variants[record.prune].select, abs=1e-3)


def test_a_bundle_copied_alone_predicts_the_same(trained):
    moved, arguments = shutil.copytree(trained.bundle.path, "ponte é 橋"), trained.example()
    there, here = (
        edgedeck.load(at).predict(*arguments, mc=3) for at in (trained.bundle.path, moved)
    )
    np.testing.assert_equal(vars(there), vars(here))


@each_runtime
@pytest.mark.parametrize(("role", "tolerance"), [("pruned", 0.01), ("deployed", 0.1)])
def test_the_exported_graphs_follow_torch(request, trained, runtime, role, tolerance):
    inputs = trained.samples("calibrate")[0].inputs[:40]  # Others could lie outside the ranges.
    expected = in_torch(trained.run, trained.run.record.prune).logits(inputs)
    logits = load_predictor(trained.bundle, runtime, role=role).logits(inputs)
    error = relative_error(logits, expected)
    if role == "deployed" and trained.run.record.network == "unet":
        assert error < 0.15
        # It isn't strict, because the brief training differs between CPUs.
        request.applymarker(pytest.mark.xfail(raises=AssertionError, reason="0.09 to 0.12"))
    assert error < tolerance


@each_runtime
def test_mc_dropout_varies_and_repeats_by_seed(trained, runtime):
    model, arguments = edgedeck.load(trained.bundle.path, runtime=runtime), trained.example()
    plain, first, again, other = (
        model.predict(*arguments, mc=mc, seed=seed) for mc, seed in ((0, 0), (8, 1), (8, 1), (8, 2))
    )
    assert not plain.epistemic.any() and first.epistemic.max() > 1e-3
    assert np.array_equal(first.epistemic, again.epistemic)
    assert not np.array_equal(first.epistemic, other.epistemic)
    np.testing.assert_allclose(first.probability, plain.probability, atol=1e-5)
    _, repeated = model.repeat_passes(arguments, 8, seed=1)
    sampled = first.epistemic > 0
    np.testing.assert_allclose(first.epistemic[sampled], repeated[sampled], atol=1e-5)


@each_runtime
def test_the_gate_finds_no_harm_and_repeats_the_exports_figures(cli, trained, runtime):
    stored = trained.bundle.record.gate
    status = {"pass": 0, "inconclusive": 3}[stored.verdict]
    checks = cli("validate", trained.bundle.path, "--runtime", runtime, status=status)["checks"]
    assert {"ece", "ece_mc", "epistemic_rank", "useful"} < {check["name"] for check in checks}
    assert "integer" in trained.bundle.record.layers.values()
    for check, was in zip(checks, stored.checks, strict=True):
        assert check["delta"] == pytest.approx(was.delta, abs=0.02)


def test_the_stored_preprocessing_decides_what_runs(trained):
    bundle, arguments = trained.bundle, trained.example()
    change = {"order": "BGR", "spread": 32.0} if bundle.record.tiling else {"gain": 1.0}
    other = {"preprocessing": bundle.record.preprocessing.model_copy(update=change)}
    members = members_of(bundle)
    Bundle.write(Path("other"), bundle.record.model_copy(update=other), members)
    if bundle.record.tiling:  # A photo network's first layer has taken the preprocessing in.
        with pytest.raises(edgedeck.EdgedeckError, match="graph was made for order='RGB'"):
            edgedeck.load("other")
    else:
        ours, theirs = (edgedeck.load(at).predict(*arguments) for at in (bundle.path, "other"))
        assert np.abs(ours.probability - theirs.probability).max() > 0.1


@new_network
def test_a_new_network_passes_the_gate(cli, trained):
    """On new photos: its own ten to test on are too few to decide."""
    simulate("crack", Path("new"), 60, seed=4)
    assert cli("validate", trained.bundle.path, "--data", "new")["verdict"] == "pass"


@new_network
def test_a_new_network_learns_and_scans_where_its_file_is_unknown(trained, photo):
    record = trained.bundle.record
    assert record.comparison.scores["deployed"]["f1"] > 0.7
    assert list(record.layers.values()) == ["integer"] * 8  # Upsampling splits two of its six.
    Image.fromarray(photo).save("a.png")
    options = ["--model", trained.bundle.path, "--mc", "4", "--mm-per-px", "0.2", "--out", "out"]
    subprocess.run([sys.executable, "-m", "edgedeck", "scan", "a.png", *options], check=True)
    marked = np.array(Image.open("out/a.mask.png")) > 0
    built_in = edgedeck.load("crack").predict(photo)
    assert (marked & built_in.mask).sum() > 0.5 * (marked | built_in.mask).sum()
    assert len(Path("out/cracks.csv").read_text().splitlines()) > 1


@new_network
def test_a_new_networks_own_margin_leaves_no_seam(trained, photo):
    model = load_predictor(trained.bundle, role="pruned")
    rgb = np.tile(photo, (1, 10, 1))[:64, :3200]
    margins = [w.outer[1].stop - w.core[1].stop for w in windows(rgb.shape, model.tiling)]
    assert margins == [48, 48, 0]
    np.testing.assert_allclose(model.logits(rgb), model.pool.model.logits(rgb), atol=1e-4)


@new_network
def test_a_new_network_takes_recipes_and_comparisons(cli, trained):
    Path("mine.toml").write_text('[weights]\nbits = 6\nkeep_float = ["conv2"]')
    export = ("export", trained.run.path, "--target", "onnx", "--no-repair")
    (shown,) = cli(*export, "--recipe", "mine.toml")["bundles"]
    assert [name for name, kind in shown["layers"].items() if kind == "float"] == ["conv2", "conv6"]
    tensors = onnx.load(Path(shown["path"], "deployed-whole.onnx")).graph.initializer
    arrays = [onnx.numpy_helper.to_array(tensor) for tensor in tensors]
    assert max(np.abs(array).max() for array in arrays if array.dtype == np.int8) == 31
    validate = ["validate", "crack", "--json", "--data", str(trained.data)]
    result = CliRunner().invoke(app, [*validate, "--against", shown["path"]])
    checks = json.loads(result.stdout)["checks"]
    assert min(checks[0]["float"], checks[0]["int8"]) > 0.7


def test_a_network_without_dropout_exports_and_says_why_it_has_no_mc(
    cli, simulated, monkeypatch, brief_timing
):
    network = network_class("small_unet")
    monkeypatch.setattr(network, "architecture", type(network.architecture)(dropout=0))
    cli("train", "small_unet", "--data", simulated, "--epochs", 4)
    (shown,) = cli("export", "--target", "onnx")["bundles"]
    assert [check["name"] for check in shown["gate"]["checks"]] == ["f1_crack", "ece", "useful"]
    scan = ("scan", simulated / "images", "--model", shown["path"], "--mc", 2)
    assert "has no dropout" in cli(*scan, status=2)["error"]
    timings = cli("bench", "--quick")
    assert {row["method"] for row in timings["rows"]} == {"single"}
    assert "has no dropout" in timings["warnings"][0]
