"""Bundles broken on purpose. bench/accuracy/gate_breaks.py does the same on all the test data."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

from edgedeck.tasks.dataset import split
from tests.helpers import broken_bundles
from tests.helpers.models import built_in_task

F1 = {"f1_shallow", "f1_deep"}


@pytest.fixture
def broken(photos, lines):
    def make(task, name):
        samples = built_in_task(task).read(photos if task == "crack" else lines)
        breaks = broken_bundles.breaks(task, split(samples).splits["calibrate"])
        # So few groups can't show that a doubled one is past the margin.
        breaks["temperature times 4"] = partial(broken_bundles.wrong_temperature, task, 4)
        made = breaks[name]()
        return broken_bundles.write(task, made, Path("broken")).path, "--data", samples.path

    return make


@pytest.mark.parametrize(
    ("task", "name", "catching", "spared"),
    [
        ("crack", "3-bit weights", {"epistemic_rank"}, {"epistemic_spread"}),
        ("crack", "temperature times 4", {"ece", "ece_mc"}, {"f1_crack", "useful"}),
        ("crack", "dropout dead", {"epistemic_spread", "epistemic_rank"}, {"f1_crack", "ece"}),
        ("crack", "majority-class answers", {"useful", "f1_crack"}, set()),
        ("delam", "temperature times 4", {"ece", "classwise_ece"}, {"useful"}),
        ("delam", "dropout dead", {"epistemic_spread", "epistemic_rank"}, {"ece", *F1}),
        ("delam", "radar erased", {"f1_radar_alone"}, {"f1_thermal_alone"}),
        ("delam", "thermal erased", {"f1_thermal_alone"}, {"f1_radar_alone"}),
        ("delam", "majority-class answers", {"useful", *F1}, set()),
    ],
)
def test_a_break_fails_the_check_that_should_catch_it(
    cli, broken, failed, task, name, catching, spared
):
    failures = failed(cli("validate", *broken(task, name), status=1))
    assert catching <= failures and not spared & failures


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_nan_from_a_graph_fails_even_on_one_deck(cli, lines, failed, value):
    change = partial(broken_bundles.on_output, "Add", value)
    broken_bundles.write("delam", broken_bundles.delam_part("head", change), Path("broken"))
    shown = cli("validate", "broken", "--data", next(lines.iterdir()), status=1)
    assert failed(shown) == {"finite"}
    assert "the deployed graph gives NaN" in shown["bundles"][0]["sentence"]


def test_against_fails_the_worse_bundle_and_passes_the_better(cli, broken, failed):
    worse, *data = broken("crack", "temperature times 4")
    sound = broken_bundles.write("crack", broken_bundles.wrong_temperature("crack", 1), Path("ok"))
    shown = cli("validate", worse, *data, "--against", sound.path, status=1)
    assert failed(shown) == {"ece", "ece_mc"}
    assert {check["reference"] for check in shown["checks"]} == {"against", "floor"}
    (better,) = cli("validate", sound.path, *data, "--against", worse)["bundles"]
    assert better["sentence"].startswith("Pass: the new bundle is as good as broken")
