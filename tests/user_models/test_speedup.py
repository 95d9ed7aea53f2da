"""`--speedup`, and the shortcut for T passes. No test here depends on a measured time."""

import copy
import shutil
from pathlib import Path

import numpy as np
import onnx_ir as ir
import pytest
import torch
from bs4 import BeautifulSoup
from PIL import Image
from torch import nn

import edgedeck
from edgedeck.export.general import GeneralLowering
from edgedeck.export.passes.prune import PruneRedundant
from edgedeck.export.probing import Samples, open_probe
from edgedeck.export.redundancy import Redundancy
from edgedeck.export.widths import narrowings
from edgedeck.models.layers import layers_of, parameter_count
from edgedeck.store.bundle import Bundle
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.tasks.segmentation.sparse_dropout import NEGLIGIBLE
from edgedeck.train.to_onnx import to_onnx

# This profile is unlike any machine that runs the tests with torch, so time is estimated.
EXPORT = ("export", "model.onnx", "--profile", "raspberry-pi-4", "--data")
SPEC = ModelSpec(
    task="classification",
    network="onnx",
    classes=["a", "b"],
    preprocessing=ImageInput(size=(16, 16), mean=[0.5] * 3, std=[0.25] * 3),
)


def doubled(conv):
    """Make the second half of a layer's filters multiples of the first half."""
    half = len(conv.weight) // 2
    conv.weight.data[half:], conv.bias.data[half:] = 2 * conv.weight[:half], 2 * conv.bias[:half]
    return conv


class Ties(nn.Module):
    """Every layer has 32 channels, of which 16 would do."""

    def __init__(self, kind):
        super().__init__()
        self.kind, wide = kind, 64 if kind == "concatenation" else 32
        self.first, self.second = doubled(nn.Conv2d(3, 32, 3)), doubled(nn.Conv2d(32, 32, 1))
        self.depthwise, self.last = doubled(nn.Conv2d(32, 32, 3, groups=32)), nn.Conv2d(wide, 2, 3)
        self.depthwise.bias.data[:] = 0
        self.gate = nn.Conv2d(32, 32, 1)
        self.gate.weight.data[16:], self.gate.bias.data[16:] = (
            self.gate.weight[:16],
            self.gate.bias[:16],
        )
        self.hidden, self.out = doubled(nn.Linear(3, 32)), nn.Linear(32, 2)
        self.dropout = nn.Dropout2d(0.2)

    def forward(self, images):
        maps = self.first(images).relu()
        if self.kind == "mlp":
            return self.out(self.hidden(images.flatten(2).mT).relu()).mean(1)
        maps = {
            "residual": lambda: (maps + self.second(maps)).relu(),
            "concatenation": lambda: torch.cat([maps, self.second(maps).relu()], 1),
            "depthwise": lambda: self.depthwise(maps).relu(),
            "gate": lambda: maps * self.gate(maps.mean((2, 3), keepdim=True)).sigmoid(),
            "dropout": lambda: self.dropout(self.second(maps).relu()),
            "softmax": lambda: self.second(maps).softmax(1),
        }[self.kind]()
        return self.last(maps).mean((2, 3))


def pruned_to_sixteen(kind):
    torch.manual_seed(0)
    lowering, rng = GeneralLowering(SPEC), np.random.default_rng(0)
    graph = lowering.imported(to_onnx(Ties(kind), {"x": np.zeros((1, 3, 16, 16), "f4")}))
    tints = rng.integers(128, size=(80, 1, 1, 3), dtype=np.uint8)
    pictures = tints + rng.integers(128, size=(80, 16, 16, 3), dtype=np.uint8)
    redundancy = Redundancy(graph, samples := Samples(lowering, lambda: pictures[16:]))
    kept = narrowings({"whole": redundancy}, integer_dot=True)[-1].kept["whole"]
    pruned = PruneRedundant(redundancy, kept, samples)(graph.clone()).model
    unseen = list(Samples(lowering, lambda: pictures[:16]).feeds(graph, rng))
    before, after = (
        np.array([probe.run(*feed)[0] for feed in unseen])
        for probe in map(open_probe, (graph, pruned))
    )
    assert np.std(after - before) < 0.05 * before.std(axis=0).mean()
    assert parameter_count(pruned) < parameter_count(graph)
    return [len(layer.kernel) for layer in layers_of(pruned)], redundancy.obstacles()


@pytest.mark.parametrize("kind", ["residual", "concatenation", "depthwise", "gate", "mlp"])
def test_channels_that_repeat_others_are_deleted_without_changing_the_outputs(kind):
    widths, _ = pruned_to_sixteen(kind)
    assert set(widths[:-1]) == {16}


@pytest.mark.parametrize(("kind", "obstacle"), [("dropout", "dropout"), ("softmax", "Softmax")])
def test_what_cannot_be_pruned_is_left_alone_and_named(kind, obstacle):
    widths, obstacles = pruned_to_sixteen(kind)
    assert widths == [16, 32, 2] and obstacles == {"conv2": obstacle, "conv3": "the output"}


@pytest.fixture
def wide(classifier):
    """The classifier with each channel of its first layer repeated eight times."""
    first, norm, relu, second, *rest = classifier.network
    repeated = nn.Conv2d(3, 96, 3, 2, 1)
    folded = torch.nn.utils.fuse_conv_bn_eval(first, norm)
    repeated.weight.data, repeated.bias.data = (
        folded.weight.repeat(8, 1, 1, 1),
        folded.bias.repeat(8),
    )
    reader = nn.Conv2d(96, 24, 3, 2)
    reader.weight.data, reader.bias = second.weight.repeat(1, 8, 1, 1) / 8, second.bias
    network = nn.Sequential(repeated, relu, reader, *rest)
    ir.save(to_onnx(network, {"x": classifier.tensors()[:1]}), classifier.copy())
    return classifier


def test_a_speedup_is_reached_without_labels_and_judged_against_the_unpruned_model(cli, wide):
    Path("pictures").mkdir()
    for photo in wide.photos():
        shutil.copy(photo, "pictures")
    (shown,) = cli(*EXPORT, "pictures", "--speedup", "2x")["bundles"]
    speedup = shown["speedup"]
    assert speedup["reached"] >= 2 and "not measured" in speedup["sentence"]
    assert speedup["widths"]["conv1"][1] < speedup["widths"]["conv1"][0] == 96
    assert "prune" in shown["passes"] and speedup["candidates"][0]["f1"] is None
    assert "unpruned" in {check["reference"] for check in shown["gate"]["checks"]}
    assert "times as fast" in BeautifulSoup(Path(shown["report"]).read_bytes(), "html.parser").text
    photos = [np.array(Image.open(path)) for path in wide.photos()[::10]]
    ours, whole = (edgedeck.load(path).predict(photos) for path in (shown["path"], wide.bundle))
    assert np.mean(ours.probability.argmax(1) == whole.probability.argmax(1)) > 0.95


def test_a_speedup_out_of_reach_writes_nothing_and_says_what_holds(cli, wide):
    error = cli(*EXPORT, wide.data, "--speedup", 50, "--out", "b", status=1)["error"]
    assert "A speedup of 50 can't be reached" in error and not Path("b").exists()


def test_auto_prunes_a_segmenter_within_the_margins(binary_segmenter):
    options = {"profile": "raspberry-pi-4", "speedup": "auto"}
    exported = edgedeck.export_model(binary_segmenter.file, binary_segmenter.data, **options)
    record = Bundle.open(exported.path).record
    held = [each.speedup for each in record.speedup.candidates if each.holds]
    assert record.speedup.reached == max(held, default=1) and record.verdict != "fail"


@pytest.mark.parametrize("given", ["0.5", "fast", "nan", "1e9"])
def test_an_impossible_speedup_is_refused(cli, classifier, given):
    classifier.copy()
    error = cli(*EXPORT, classifier.data, "--speedup", given, status=2)["error"]
    assert "speedup must be auto, or a number" in error


def test_the_shortcut_for_a_linear_head_gives_what_whole_passes_give(binary_segmenter):
    network = copy.deepcopy(binary_segmenter.network)
    network.dropout, network.head = nn.Identity(), nn.Sequential(nn.Dropout2d(0.2), network.head)
    options = {"repair": False, "allow_failed": True}
    bundle = edgedeck.export_model(network, binary_segmenter.data, binary_segmenter.toml, **options)
    assert Bundle.open(bundle.path).record.graphs["deployed"].head["linear"]
    model = edgedeck.load(bundle)
    photo = np.tile(Image.open(binary_segmenter.photos()[0]), (3, 3, 1))[:128, :128]
    _, whole_passes = model.repeat_passes((photo,), 20, 0)
    found = model.predict(photo, mc=20).epistemic
    assert whole_passes.max() > 0.1
    assert found[found > 0] == pytest.approx(whole_passes[found > 0], abs=1e-4)
    assert whole_passes[found == 0].max() < NEGLIGIBLE


def test_a_built_in_run_is_pruned_by_the_same_pass(simulated, photo):
    options = {"profile": "raspberry-pi-4", "speedup": 1.2, "repair": False, "allow_failed": True}
    exported = edgedeck.export_model("crack", simulated, **options)
    record = Bundle.open(exported.path).record
    assert record.speedup.reached >= 1.2 and {"prune", "pack-anet"} <= set(record.passes)
    assert record.parameters < Bundle.open("crack").record.parameters
    ours, whole = (edgedeck.load(name).predict(photo).mask for name in (exported.path, "crack"))
    assert (ours & whole).sum() > 0.6 * (ours | whole).sum()
