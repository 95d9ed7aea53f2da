import json
from pathlib import Path

import numpy as np
import pytest
import tifffile
from typer.testing import CliRunner

from edgedeck.cli.app import app
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.thermal.reader import is_thermal

pytestmark = pytest.mark.quick


@pytest.fixture(scope="module")
def expected(real_data):
    found = json.loads((real_data / "expected.json").read_text("utf-8"))
    return {real_data / name: values for name, values in found.items()}


def test_real_radar_files_give_what_independent_readers_found(cli, expected):
    lines = {path: values for path, values in expected.items() if "traces" in values}
    assert {path.suffix for path in lines} >= {".DZT", ".DT1", ".rd3"}
    for path, values in lines.items():
        shown = cli("inspect", path)
        assert (shown["traces"], shown["samples"]) == (values["traces"], values["samples"])
        assert (shown["bits"], shown["channels"]) == (values.get("bits", 16), 1)
        window = values.get("window_ns") or values["window_ns_impdar"]
        assert shown["window_ns"] == pytest.approx(window)
        assert (shown["traces_per_m"] or 0) == pytest.approx(values["traces_per_m"] or 0)
        total = open_radar(path).read()[:, 2:].sum(dtype=np.int64)
        assert total == values["raw_sum_from_sample_2"]


def test_real_thermal_files_give_what_independent_readers_found(cli, expected):
    images = {path: values for path, values in expected.items() if "shape" in values}
    assert len(images) >= 7
    for path, values in images.items():
        assert is_thermal(path)
        if "dji" in values["reader"]:
            assert "Export a TIFF" in cli("inspect", path, status=2)["error"]
            continue
        counted = "per count" in values.get("unit", "")
        shown = cli("inspect", path, *["--scale", 0.04, "--unit", "K"] * counted)
        assert [shown["height"], shown["width"]] == values["shape"]
        for key in ("min_c", "mean_c", "max_c"):
            assert shown[key] == pytest.approx(values.get("one_air_path", values)[key], abs=0.001)


def text(*arguments):
    result = CliRunner().invoke(app, ["inspect", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_line_is_described_even_if_recorded_by_time(cli, write, noise):
    path = write.dzt("a.DZT", noise((237, 2, 16), "u2"), windows=[12, 40])
    assert "237 traces of 16 samples over 12 and 40 ns\n2.00 m (6.6 ft) long" in text(path)
    write.dzt(path, noise((9, 1, 16), "u2"), per_m=0)
    shown = cli("inspect", path)
    assert (shown["kind"], shown["traces_per_m"], shown["length_m"]) == ("radar", None, None)
    assert "Warning: Recorded by time" in text(path)


def test_a_thermal_image_is_described_without_its_gaps(cli):
    tifffile.imwrite("a.tif", np.array([[0, 1200, 1220], [1240, 1260, 1280]], np.uint16))
    shown = cli("inspect", "a.tif", "--scale", 0.1, "--offset", -100)
    keys = ("kind", "height", "width", "min_c", "mean_c", "max_c", "no_data_pixels")
    assert [shown[key] for key in keys] == ["thermal", 2, 3, 20, 24, 28, 1]
    assert "From 20.00 to 28.00 C" in text("a.tif", "--scale", 0.1, "--offset", -100)
    assert "--scale and --unit" in cli("inspect", "a.tif", status=2)["error"]


def test_a_file_of_another_kind_is_told_what_can_be_read(cli):
    Path("a.sgy").write_bytes(bytes(4000))
    Path("a.csv").write_text("image,mask\na.jpg,a.png\n")
    assert "DZT, DT1, rd3, rd7" in cli("inspect", "a.sgy", status=2)["error"]
    assert "no grid of temperatures" in cli("inspect", "a.csv", status=2)["error"]
