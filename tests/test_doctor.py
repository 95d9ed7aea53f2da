import io
import json
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from edgedeck.runtime import cpu
from edgedeck.store.bundle import Bundle
from tests.helpers.fresh_process import run_offline
from tests.helpers.models import members_of


def recording(folder, *shifted, **changes):
    """Makes a bundle expect other answers, as it would on a machine that gives wrong ones."""
    bundle = Bundle.open(folder)
    members = members_of(bundle)
    vectors, file = dict(np.load(io.BytesIO(members["selftest.npz"]))), io.BytesIO()
    np.savez(file, **vectors | {key: 1.1 * vectors[key] for key in shifted})
    record = bundle.record.model_copy(update=changes)
    Bundle.write(folder, record, members | {"selftest.npz": file.getvalue()})
    return folder


def test_the_built_in_bundles_give_their_recorded_answers(cli):
    found = cli("doctor")
    assert found["ok"] and len(found["results"]) == 6
    assert all(r["status"] == "ok" for r in found["results"])


@pytest.mark.parametrize("name", ["crack", "delam", "crack-large"])
def test_a_built_in_bundle_uses_under_half_its_tolerance(cli, name):
    assert all(r["error"] < r["tolerance"] / 2 for r in cli("doctor", name)["results"])


@pytest.mark.parametrize(
    ("shifted", "changes", "cause"),
    [
        (["logits"], {}, "The integer kernels of OpenVINO"),
        (["logits", "float_logits"], {}, "INT8 isn't the cause"),
        (["logits"], {"versions": {"openvino": "2020.1"}}, "was 2020.1 at export"),
    ],
)
def test_a_mismatch_is_given_its_cause_and_stops_a_scan(
    cli, bundle, photo, shifted, changes, cause
):
    found = cli("doctor", recording(bundle, *shifted, **changes), status=1)
    assert not found["ok"] and cause in found["results"][1]["cause"]
    Image.fromarray(photo).save("a.png")
    assert cause in cli("scan", "a.png", "--model", bundle, status=1)["error"]
    assert not Path("scans").exists()


@pytest.mark.parametrize(("broken", "left"), [("openvino", "onnx"), ("onnxruntime", "openvino")])
def test_one_runtime_works_where_the_other_cannot_load(photo, monkeypatch, broken, left):
    Path("site").mkdir()
    Path("site", f"{broken}.py").write_text("raise OSError('libm.so: wrong ELF class')")
    monkeypatch.setenv("PYTHONPATH", str(Path("site").resolve()), prepend=os.pathsep)
    Image.fromarray(photo).save("a.png")
    (missing,) = {"onnx", "openvino"} - {left}
    statuses = {
        "scan a.png": 0,
        "validate crack --data a.png": 3,
        "bench delam --mc 0 --quick": 0,
        "doctor crack": 0,
        f"scan a.png --runtime {missing}": 2,
    }
    if broken == "onnxruntime":  # Folding a graph's constants needs it.
        statuses[f"export crack-large --target {left}"] = 2
    results = run_offline([*command.split(), "--json"] for command in statuses)
    assert [done.status for done in results] == list(statuses.values()), results
    scan, validate, bench, doctor, *refusals = (json.loads(done.stdout) for done in results)

    assert scan["model"]["runtime"] == validate["bundles"][0]["runtime"] == left
    assert {row["runtime"] for row in bench["rows"]} == {left}
    assert "wrong ELF class" in bench["warnings"][0]
    assert {r["runtime"]: r["status"] for r in doctor["results"]} == {
        left: "ok",
        missing: "unavailable",
    }
    assert all("wrong ELF class" in refusal["error"] for refusal in refusals)


@pytest.mark.parametrize(
    ("options", "runtime", "bits"),
    [
        (["--target", "onnx"], "onnx", 7),
        (["--profile", "x86-avx2"], "openvino", 7),
        (["--profile", "Raspberry-Pi-4"], "onnx", 8),
        (["--profile", "x86-vnni", "--target", "onnx", "--precision", "fp32"], "onnx", None),
    ],
)
def test_a_profile_steers_the_export(cli, options, runtime, bits):
    (shown,) = cli("export", "crack", *options)["bundles"]
    bits = 7 if bits and cpu.saturates() else bits
    assert (shown["runtime"], shown["weight_bits"]) == (runtime, bits)
    assert cli("doctor")["ok"]


def test_eight_bits_need_a_profile_that_allows_them(cli):
    Path("wide.toml").write_text("[weights]\nbits = 8")
    for device in (["--target", "onnx"], ["--profile", "x86-avx2"]):
        refused = cli("export", "crack", *device, "--recipe", "wide.toml", status=2)
        assert "without VNNI" in refused["error"]
    assert "Give --target" in cli("export", status=2)["error"]
