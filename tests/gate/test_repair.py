from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.run import Run
from edgedeck.tasks.task import sample_for_ranges
from edgedeck.train import weights

CLIPPING = '[ranges]\nmethod = "percentile"\npercentile = 50\n'


@pytest.fixture
def export(cli, photos):
    def run(recipe, *options, run="crack", data=photos, status=0):
        Path("mine.toml").write_text(recipe)
        arguments = ("--target", "onnx", "--data", data, "--recipe", "mine.toml")
        shown = cli("export", run, *arguments, *options, status=status)
        return shown.get("error") or shown["bundles"][0]

    return run


@pytest.fixture
def brief_search(monkeypatch):
    """Times each candidate only once, where none is nearly as fast as another."""
    monkeypatch.setattr("edgedeck.latency.timing._ROUNDS", 1)


def test_a_recipe_that_holds_is_left_alone(export):
    shown = export("[weights]\nbits = 7", "--out", "b")
    assert (shown["verdict"], shown["repair"], shown["report"]) == ("pass", None, "b.gate.html")
    assert shown["gate"]["sentence"] in Path("b.gate.html").read_text()


def test_clipped_ranges_are_repaired_by_other_ranges_whatever_test_holds(
    export, edited, brief_search
):
    def mostly_blank(rows):
        """Most calibrate photos then excite nothing, so the median peak is far too low."""
        Image.new("L", (64, 64)).save("edited/none.png")
        blank = {"mask": "none.png", "split": "calibrate", "simulated": "yes"}
        for grey in range(120, 132):
            Image.new("L", (64, 64), grey).save(f"edited/{grey}.png")
            rows.append(blank | {"image": f"{grey}.png", "group": f"blank {grey}"})
        return rows

    shown = export(CLIPPING, data=edited(mostly_blank))
    assert shown["verdict"] == "pass" and set(shown["layers"].values()) == {"integer"}
    assert "ranges.method = 'error'" in shown["repair"]["changes"]
    assert Bundle.open(shown["path"]).record.recipe.ranges.method == "error"

    def shuffled(rows):
        return [
            row | {"mask": rows[(i + 1) % 16]["mask"]} for i, row in enumerate(rows[:16])
        ] + rows[16:]

    other = export(
        CLIPPING, "--allow-failed", data=edited(lambda rows: mostly_blank(shuffled(rows))), status=1
    )
    assert (other["verdict"], other["repair"]["changes"]) == ("fail", shown["repair"]["changes"])


TOO_COARSE = pytest.mark.xfail(
    strict=True,
    raises=AssertionError,
    reason="it would take more than half of the built-in model's work in float",
)


@pytest.mark.parametrize("bits", [5, pytest.param(3, marks=TOO_COARSE)])
def test_coarse_weights_are_repaired_by_float_layers(export, bits, brief_search):
    shown = export(f"[weights]\nbits = {bits}", "--prune", "none")
    kept = Bundle.open(shown["path"]).record.recipe.weights.keep_float
    assert 0 < len(kept) <= 5 and all(shown["layers"][name] == "float" for name in kept)
    assert shown["repair"]["after_ms"] > 0 and shown["repair"]["seconds"] > 0


def test_harmful_pruning_is_repaired_by_pruning_less(export):
    run = Run.open("crack")
    network = weights.load_network(run, "trunk")
    network.encoder[1].conv.weight.data[:3] = 0
    members = {name: run.read(name) for name in run.record.checksums if name != "selftest.npz"}
    Run.write(
        Path("run"), run.record, members | {"trunk.safetensors": weights.to_safetensors(network)}
    )
    shown = export("[weights]\nbits = 7", run="run")
    assert shown["repair"]["changes"] == ["--prune side"]
    assert (shown["prune"], shown["verdict"]) == ("side", "pass")


def test_what_cannot_be_repaired_leaves_the_old_bundle(export, bundle):
    error = export("[weights]\nbits = 2", "--prune", "none", "--out", bundle, status=1)
    assert "self-test" in error
    strict = "[weights]\nbits = 4\n[gate]\nrank_correlation = 0.995"
    error = export(strict, "--no-repair", "--out", bundle, status=1)
    for part in ("(pruned).", "weights.bits = 7", "nothing was written to copied"):
        assert part in error
    assert Bundle.open(bundle).record == Bundle.open("crack").record
    assert "Fail: INT8 misses" in Path("copied.failed.html").read_text()


@given(st.lists(st.integers(0, 2), min_size=1, max_size=200), st.integers(1, 60))
def test_balanced_sampling_starves_no_class(kinds, samples):
    kinds = np.array(kinds)
    for sampling in ("random", "balanced"):
        chosen = sample_for_ranges(kinds, RangeRecipe(samples=samples, sampling=sampling))
        assert len(set(chosen)) == min(samples, len(kinds))
    taken, held = (np.bincount(each, minlength=3) for each in (kinds[chosen], kinds))
    assert (taken >= np.minimum(held, taken.max() - 1)).all()
