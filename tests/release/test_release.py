"""What a released edgedeck stored, answered and printed holds in this one. See README.md."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import snapshot

from edgedeck.models.loading import load_predictor
from edgedeck.models.self_test import relative_error
from edgedeck.store.bundle import Bundle
from tests.helpers.models import built_in_task

RELEASES = [path.parent for path in sorted(Path(__file__).parent.glob("*/interface.json"))]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def interface(release):
    return json.loads((release / "interface.json").read_text())


@pytest.mark.quick
@each_release
def test_every_flag_remains(release):
    now = snapshot.options()
    for command, flags in interface(release)["options"].items():
        assert set(flags) <= set(now[command]), command


@pytest.mark.parametrize(
    ("release", "command"),
    [
        pytest.param(release, command, id=f"{release.name} {command}")
        for release in RELEASES
        for command in interface(release)["commands"]
        if command != "demo"  # It is slow, so test_commands.py checks it where it runs it anyway.
        # bench is slow too. The last release's keys include the earlier ones', as is tested below.
        if not command.startswith("bench") or release == RELEASES[-1]
    ],
)
def test_stored_files_open_and_every_json_key_remains(release, command, brief_timing):
    shutil.copytree(release, ".", dirs_exist_ok=True)
    released, (status, printed) = interface(release)["commands"][command], snapshot.run(command)
    assert status == released["status"], printed
    assert snapshot.missing_keys(released["keys"], printed) == []


@pytest.mark.quick
def test_the_last_release_has_every_key_that_bench_ever_had():
    *earlier, last = (
        set(interface(release)["commands"]["bench crack-bundle --mc 2"]["keys"])
        for release in RELEASES
    )
    assert all(keys <= last for keys in earlier)


@pytest.mark.quick
def test_a_key_that_is_gone_or_retyped_is_noticed():
    released = snapshot.json_keys({"a": [{"b": 1, "c": "x"}], "d": None, "e": 2})
    now = {"a": [{"b": "1"}], "e": 2.5, "new": 0}
    assert snapshot.missing_keys(released, now) == [".a[].b", ".a[].c", ".d"]


@pytest.mark.quick
@pytest.mark.parametrize(
    ("release", "task"),
    [
        pytest.param(release, task, id=f"{release.name} {task}")
        for release in RELEASES
        for task in snapshot.RESULTS
        if (release / f"{task}-bundle").exists()
    ],
)
@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_a_released_bundle_predicts_what_it_did(release, task, runtime):
    """Recorded in ONNX Runtime. Another CPU or runtime may round a few values otherwise."""
    recorded = np.load(release / "predictions.npz")
    for name, values in snapshot.predictions(release, task, runtime).items():
        expected = recorded[name]
        assert (values.dtype, values.shape) == (expected.dtype, expected.shape)
        errors = np.abs(values.astype(float) - expected)
        assert errors.mean() <= 0.02 * expected.mean(), name
        assert np.median(errors) < 1e-3, name


@each_release
@pytest.mark.parametrize("task", ["crack", "delam"])
def test_a_released_run_exports_its_float_logits_and_int8_as_close_to_them(cli, release, task):
    cli("export", release / f"{task}-run", "--target", "onnx", "--out", "new")
    cli("simulate", task, "--out", "data", "--count", 4)
    samples = built_in_task(task).read(Path("data")).samples

    def logits(bundle, role):
        model = load_predictor(Bundle.open(bundle), role=role)
        return np.concatenate([model.logits(sample.inputs[:]).ravel() for sample in samples])

    exact, released = (logits(release / f"{task}-bundle", role) for role in ("pruned", "deployed"))
    assert relative_error(logits("new", "pruned"), exact) < 1e-3
    assert relative_error(logits("new", "deployed"), exact) < 1.1 * relative_error(released, exact)


@each_release
def test_a_released_survey_gives_the_quantities_that_it_did(cli, release):
    """It is scanned over the released summary.json, which must count as an earlier scan's."""
    shutil.copytree(release, ".", dirs_exist_ok=True)
    released = json.loads(Path("summary.json").read_text())
    models = ("--model", "crack-bundle", "--model", "delam-bundle")
    now = cli("scan", "survey/survey.toml", *models, "--mc", 3, "--out", ".")
    totals = {key: value for key, value in released["deck"]["total"].items() if key != "span"}
    assert {key: now["deck"]["total"][key] for key in totals} == pytest.approx(totals, rel=0.02)
    for part, keys in (("lines", ("bars", "median_db", "cover_mm")), ("areas", ("area_m2",))):
        for new, old in zip(now["deck"][part], released["deck"][part], strict=True):
            assert [new[key] for key in keys] == pytest.approx([old[key] for key in keys], rel=0.02)
    assert [photo["state"] for photo in now["photos"]] == [p["state"] for p in released["photos"]]
