import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from numpy._core._multiarray_umath import __cpu_features__
from torch import nn

import edgedeck
from edgedeck.latency.machine import instruction_counter, is_emulated
from edgedeck.runtime.cpu import instruction_sets, saturates
from edgedeck.store.bundle import Bundle

EMULATE = Path(__file__).parents[1] / ".ci" / "emulate"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="qemu-user runs on Linux only")
needs_emulators = pytest.mark.skipif(
    "EDGEDECK_EMULATORS" not in os.environ, reason="EDGEDECK_EMULATORS isn't set"
)


def test_a_real_or_virtual_machine_is_not_emulated():
    assert not is_emulated()
    assert instruction_counter() is None


@pytest.mark.parametrize(
    ("ours", "numpys"),
    [
        ("avx2", "AVX2"),
        ("avx512f", "AVX512F"),
        ("avx512_vnni", "AVX512VNNI"),
        ("neon", "ASIMD"),
        ("dotprod", "ASIMDDP"),
    ],
)
def test_instruction_sets_agree_with_numpy(ours, numpys):
    assert (ours in instruction_sets()) == __cpu_features__[numpys]


@linux_only
@pytest.mark.parametrize("arguments", [[], ["pentium", "-V"]])
def test_the_script_names_its_cpus_before_it_sets_anything_up(arguments, monkeypatch):
    monkeypatch.setenv("EDGEDECK_EMULATORS", "cache")
    done = subprocess.run([EMULATE, *arguments], capture_output=True, text=True)
    assert done.returncode == 2
    assert "cortex-a72, cortex-a76 or haswell" in done.stderr
    assert not Path("cache").exists()


REPORT = """
import importlib.util, itertools, json, subprocess, sys, threading
from edgedeck.latency.machine import instruction_counter, is_emulated
from edgedeck.runtime.cpu import instruction_sets

def cost(steps):
    zeros = itertools.repeat(0, steps)  # Allocating would cost more or less with the heap's state.
    worker, before = threading.Thread(target=any, args=[zeros]), executed()
    worker.start()
    worker.join()
    return executed() - before

executed = instruction_counter()
child = "import sys, edgedeck.latency.machine as e; sys.exit(e.is_emulated() and 7)"
print(json.dumps({
    "emulated": is_emulated(),
    "child_emulated": subprocess.run([sys.executable, "-c", child]).returncode == 7,
    "torch": bool(importlib.util.find_spec("torch")),
    "sets": instruction_sets(),
    "costs": executed and [cost(1_000_000), cost(2_000_000)],
}))
"""


@needs_emulators
@pytest.mark.parametrize(
    ("cpu", "sets"),
    [("cortex-a72", ["neon"]), ("cortex-a76", ["neon", "dotprod"]), ("haswell", ["avx2"])],
)
def test_a_process_knows_the_emulated_cpu_that_it_is_on(cpu, sets):
    report = json.loads(subprocess.check_output([EMULATE, cpu, "-c", REPORT]))
    costs = report.pop("costs")
    assert report == {"emulated": True, "child_emulated": True, "torch": False, "sets": sets}
    if cpu == "haswell":
        assert costs is None
    else:  # Twice the work, done on a thread that has ended.
        assert costs[1] / costs[0] == pytest.approx(2, rel=0.02)


@needs_emulators
@pytest.mark.skipif(saturates(), reason="eight-bit weights can't be exported on this CPU")
def test_doctor_names_the_saturation_of_eight_bit_weights_on_a_haswell(cli):
    cli("export", "--profile", "x86-vnni")
    done = subprocess.run(
        [EMULATE, "haswell", "-m", "edgedeck", "doctor", "--json"], capture_output=True
    )
    found = json.loads(done.stdout)
    assert done.returncode == 1 and found["machine"]["emulated"]
    assert all("saturate" in result["cause"] for result in found["results"])


class AttentionAndPooling(nn.Module):
    """Large, positive queries and keys would saturate. The pooling has a partial last window."""

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Conv2d(3, 16, 3, padding=1), nn.Conv2d(16, 96, 1)
        self.last = nn.Linear(32 * 64, 2)

    def forward(self, images):
        maps = nn.functional.avg_pool2d(self.first(images).relu(), 2, ceil_mode=True)
        query, key, value = (self.second(maps).relu() + 1).flatten(2).mT.chunk(3, dim=2)
        return self.last((query @ key.mT / 32 @ value).flatten(1))


ANSWERS = """
import sys, numpy, edgedeck
model = edgedeck.load(sys.argv[1], threads=1)
numpy.save("answers.npy", model.logits(list(numpy.load("data.npz")["image"][:4])).T)
"""


@needs_emulators
@pytest.mark.parametrize("target", ["onnx", "openvino"])
def test_attention_and_pooling_with_ceil_mode_are_right_on_a_haswell(target):
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), AttentionAndPooling()
    images = rng.integers(128, size=(100, 1, 1, 3)) + rng.integers(128, size=(100, 15, 15, 3))
    np.savez("data.npz", image=images.astype(np.uint8))
    Path("model.toml").write_text(
        'task = "classification"\nclasses = ["a", "b"]\noutput = "logits"\n'
        "[input]\nsize = [15, 15]\nmean = 0.5\nstd = 0.25"
    )
    options = {"repair": False, "allow_failed": True}
    bundle = edgedeck.export_model(network, "data.npz", "model.toml", target, **options)
    assert Bundle.open(bundle.path).record.layers["attention1"] == "integer"
    subprocess.run([EMULATE, "haswell", "-c", ANSWERS, bundle.path], check=True)
    tensors = torch.tensor((images[:4] / 255 - 0.5) / 0.25).float().permute(0, 3, 1, 2)
    expected = network(tensors).detach().numpy()
    assert np.abs(np.load("answers.npy") - expected).max() < 0.03 * np.abs(expected).max()
