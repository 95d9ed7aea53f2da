import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from edgedeck.cli.app import app
from edgedeck.models.anet.network import ANet
from edgedeck.store.run import Run
from edgedeck.train.checkpoint import Checkpoint
from tests.helpers.models import members_of


def weights(folder):
    return {k: v for k, v in Run.open(folder).record.checksums.items() if "safetensors" in k}


@pytest.fixture(scope="module")
def tune(simulated):
    return ["train", "crack", "--data", str(simulated), "--init", "crack", "--epochs", "3"]


@pytest.fixture(scope="module")
def tuned(cli, tune, tmp_path_factory):
    out = tmp_path_factory.mktemp("tuned")
    cli(*tune, "--out", out)
    return out


def test_training_from_scratch_learns_and_writes_a_whole_run(cli, simulated):
    shown = cli("train", "crack", "--data", simulated, "--epochs", 12, "--no-silencing")
    assert (shown["path"], shown["simulated"], shown["silencing"]) == (
        str(Path("runs/crack-1")),
        True,
        [],
    )
    assert shown["variants"]["none"]["select"]["f1"] > 0.6
    assert cli("inspect", "runs/crack-1") == shown
    assert Image.open("runs/crack-1/curves.png").format == "PNG"
    assert [path.name for path in Path("runs").iterdir()] == ["crack-1"]


@pytest.mark.xfail(
    strict=False, raises=AssertionError, reason="F1 0.608 on a Xeon: too close to hold on every CPU"
)
def test_six_epochs_from_scratch_learn_simulated_cracks(cli, simulated):
    shown = cli("train", "crack", "--data", simulated, "--epochs", 6, "--no-silencing")
    assert shown["variants"]["none"]["select"]["f1"] > 0.6


def test_a_seed_decides_the_weights(cli, simulated):
    for out, seed in (("a", 5), ("b", 5), ("c", 6)):
        cli("train", "crack", "--data", simulated, "--epochs", 1, "--seed", seed, "--out", out)
    assert weights("a") == weights("b") != weights("c")


def test_fine_tuning_starts_from_the_parent_and_remembers_it(cli, tuned):
    record, parent = Run.open(tuned).record, Run.open("crack").record
    assert record.history[0].select_f1 > 0.7
    assert [epoch.phase for epoch in record.history] == 3 * ["train"] + ["fine-tune"]
    assert set(parent.data.seen.samples) < set(record.data.seen.samples)
    assert cli("inspect", tuned)["trained_on"] == (
        "simulated (12 simulated samples), after decks-and-surfaces (8380 samples), "
        "after decks (1448 samples)"
    )


def test_a_kill_leaves_the_old_run_and_resume_gives_the_uninterrupted_weights(cli, tune, tuned):
    old = Run.open("crack")
    Run.write(Path("run"), old.record, members_of(old))
    training = subprocess.Popen([sys.executable, "-m", "edgedeck", *tune, "--out", "run"])
    checkpoint = Path("run.checkpoint")
    while not (checkpoint.exists() and Checkpoint.read(checkpoint).record.history):
        assert training.poll() is None
        time.sleep(0.1)
    training.kill()
    training.wait()
    assert len(Checkpoint.read(checkpoint).record.history) < 3
    assert weights("run") == weights("crack")

    # A fresh start in the same place sets the unfinished one aside.
    cli(*tune, "--out", "run", "--minutes", 1e-6)
    resume = ["train", "crack", "--out", "run-unfinished-1", "--resume"]
    assert "seed 0, not 1" in cli(*resume, "--seed", 1, status=2)["error"]
    cli("simulate", "crack", "--out", "other", "--count", 5, "--seed", 9)
    assert "other data" in cli(*resume, "--data", "other", status=2)["error"]
    cli(*resume)
    assert weights("run-unfinished-1") == weights(tuned)
    assert not list(Path().glob("*.checkpoint"))


def test_minutes_end_a_training_that_epochs_would_not(cli, simulated):
    cli("train", "crack", "--data", simulated, "--minutes", 1e-6, "--epochs", 1000, "--out", "run")
    assert Run.open("run").record.history[0].steps == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["spalling"], "isn't a task"),
        (["crack", "--resume"], "no unfinished training"),
        (["crack", "--device", "abacus"], "--device abacus"),
        (["crack", "--data", "nowhere"], "nowhere: no such folder"),
        (["crack", "--init", "nowhere"], "nowhere: no such folder"),
        (["crack", "--out", "notes"], "notes: is in use"),
    ],
)
def test_a_bad_call_is_refused_before_training(cli, arguments, cause):
    Path("notes").write_text("mine")
    assert cause in cli("train", *arguments, status=2)["error"]


def test_trunk_pruning_is_not_chosen_if_it_costs_f1_or_breaks_cracks():
    is_acceptable, whole = ANet.pruner.is_acceptable, {"f1": 0.75, "pieces": 1.2}
    assert is_acceptable({"f1": 0.747, "pieces": 1.3}, whole)
    assert not is_acceptable({"f1": 0.74, "pieces": 1.2}, whole)
    assert not is_acceptable({"f1": 0.76, "pieces": 1.4}, whole)


def test_a_small_fine_tune_warns_keeps_its_parents_pruning_and_takes_shares(cli, simulated):
    arguments = ["train", "crack", "--data", simulated, "--init", "crack", "--epochs", 1]
    options = ["--test-share", 0.5, "--threads", 1, "--out", "run"]
    said = " ".join(CliRunner().invoke(app, list(map(str, arguments + options))).output.split())
    record = Run.open("run").record
    assert said.index("the test split has 6") < said.index("epoch 1")
    assert len(record.data.groups["test"]) == 6 and record.prune == "trunk"
    assert f"{record.parent_select['f1']:.4f}" in said
