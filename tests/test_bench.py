from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from edgedeck.cli.app import app
from edgedeck.cli.bench import bench_view
from edgedeck.latency import bench
from edgedeck.models.loading import load_predictor
from edgedeck.runtime import cpu
from edgedeck.store.bundle import Bundle
from tests.helpers.models import built_in_task

OTHER = "raspberry-pi-4" if cpu.architecture() == "x86_64" else "x86-vnni"


@pytest.fixture(scope="module")
def timings(cli, tmp_path_factory, all_cores, brief_timing):
    folder = tmp_path_factory.mktemp("bench")
    (folder / "mine.toml").write_text(
        f'architecture = "{cpu.architecture()}"\nruntime = "onnx"\nthreads = 2\n'
        "[budget]\nphoto_megapixels = 0.1\nphotos_per_minute = 1e9\nmetres_per_second = 1e-9"
    )
    return cli("bench", "--mc", 2, "--profile", folder / "mine.toml", "--plot", folder / "a.png")


def test_every_task_runtime_precision_and_method_has_a_row(timings):
    methods = [("single", 1), ("shared", 2), ("repeated", 2)]
    assert [
        (r["task"], r["runtime"], r["precision"], (r["method"], r["passes"]))
        for r in timings["rows"]
    ] == list(product(("crack", "delam"), ("onnx", "openvino"), ("int8", "fp32"), methods))
    for row in timings["rows"]:
        assert not row["emulated"] and row["instructions"] is None
        assert row["only_simulated"] == (row["task"] == "delam")
        assert 0 < row["p50_ms"] <= row["p90_ms"] and row["preprocess_ms"] > 0 < row["load_ms"]
        batch = 32 if row["task"] == "delam" else 1
        assert row["per_second"] == pytest.approx(1000 * batch / row["p50_ms"], rel=0.01)
        assert 50 < row["peak_mb"] < 1000
    assert {"onnxruntime", "openvino"} < set(timings["machine"]["versions"])


def test_a_profile_steers_the_threads_the_runtime_and_the_budget(timings):
    assert (timings["profile"], timings["machine"]["threads"]) == ("mine", 2)
    photos, radar = timings["paces"]
    assert (photos["runtime"], photos["unit"], photos["largest_passes"]) == (
        "onnx",
        "photos a minute",
        None,
    )
    assert (radar["unit"], radar["largest_passes"]) == ("metres a second", 1000)
    said = " ".join(part for part in bench_view(timings) if isinstance(part, str))
    assert "out of reach even with one pass" in said and "without batching" in said


def test_uncertainty_settles_as_the_passes_grow(timings):
    for sweep in timings["sweeps"]:
        assert sweep["unsettled"][-1] < sweep["unsettled"][0] / 3
    assert Image.open(timings["plot"]).width > 900


def test_slow_int8_and_a_noisy_machine_are_named(timings):
    def warnings(int8_ms, p90_ms):
        found = bench.Timings.model_validate(timings)
        for row in found.rows:
            row.p50_ms, row.p90_ms = (int8_ms if row.precision == "int8" else 10), p90_ms
        return " ".join(bench._warnings(found, None))

    assert "INT8 is slower than float for built-in crack in OpenVINO: 1.10" in warnings(11, 11)
    assert "noisy" not in warnings(11, 11) and "slower" not in warnings(9, 20)
    assert "noisy" in warnings(9, 20)


def test_the_fusion_models_shared_passes_equal_whole_ones():
    task, model = built_in_task("delam"), load_predictor(Bundle.open("delam"))
    for arguments in (task.example(0), task.example(0)[:2]):
        _, exact = model.repeat_passes(arguments, 5, 3)
        ours = model.predict(*arguments, mc=5, seed=3).epistemic
        assert exact.max() > 0.001
        np.testing.assert_allclose(ours, exact, atol=1e-6)


@pytest.mark.parametrize(
    ("options", "text", "cause"),
    [
        (["--mc", -1], "", "mc must be from 0 to 1000, not -1"),
        (["--mc", 1001], "", "mc must be from 0 to 1000"),
        (["--threads", 0], "", "threads must be from 1"),
        (
            ["--profile", "pi"],
            "",
            "built-in name: raspberry-pi-4, raspberry-pi-5, x86-avx2, x86-vnni",
        ),
        (["--profile", OTHER], "", "its times would mislead"),
        (["--profile", "p.toml"], "architecture = x86", "not valid TOML"),
        (
            ["--profile", "p.toml"],
            'architecture = "x86_64"\nthread = 2\nruntime = "tf"',
            "thread: not a known key",
        ),
        (["--profile", "p.toml"], 'architecture = "x86_64"\nweight_bits = 8', "at most 7"),
        (["--profile", "p.toml"], "format_version = 2", "Upgrade edgedeck"),
    ],
)
def test_a_bad_option_gets_one_line(options, text, cause):
    Path("p.toml").write_text(text)
    result = CliRunner().invoke(app, ["bench", *map(str, options)], catch_exceptions=False)
    (line,) = result.output.splitlines()
    assert result.exit_code == 2 and cause in line
