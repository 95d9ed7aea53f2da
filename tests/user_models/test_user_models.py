"""A user's own model, from its file to a scan."""

import copy
import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import onnx
import onnx_ir as ir
import openvino
import pytest
import torch
from onnx import helper
from onnxruntime import quantization
from PIL import Image
from torch import nn

import edgedeck
from edgedeck.models.general import GeneralHead
from edgedeck.models.loading import load_predictor
from edgedeck.runtime.engine import open_engine
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.delamination.context import radar_input
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.model import draw_masks
from edgedeck.tasks.registry import task_for
from edgedeck.tasks.segmentation.sparse_dropout import NEGLIGIBLE
from edgedeck.train.to_onnx import to_onnx
from tests.helpers.stock import quantize_static

each_runtime = pytest.mark.parametrize("runtime", ["onnx", "openvino"])
EXPORT = ("export", "model.onnx", "--target", "onnx", "--no-repair", "--data")
ROOT = Path(__file__).parents[2]


def picture(model, height=60, width=60):
    return np.array(Image.open(model.photos()[0]).resize((width, height)))


def test_it_exports_as_integers_with_little_loss_and_validates_alike(cli, own):
    shown = cli("inspect", own.bundle)
    assert shown["verdict"] != "fail" and shown["test"]["deployed"]["f1"] > 0.8
    assert abs(shown["change"]["f1"]["quantizing"]) < 0.02
    assert list(shown["layers"].values()).count("integer") >= 2
    loaded = [file for file in own.bundle.glob("deployed*") if file.suffix != ".onnx"]
    assert shown["deployed_bytes"] == sum(file.stat().st_size for file in loaded)
    found = edgedeck.validate_model(own.bundle, own.data)
    assert [check.model_dump() for check in found.checks] == shown["gate"]["checks"]
    assert "risk-coverage" in found.remarks[0]


@each_runtime
def test_the_float_graph_gives_torchs_logits(own, runtime):
    photo, inputs = np.array(Image.open(own.photos()[0])), own.tensors()[:1]
    expected = own.network(torch.tensor(inputs)).detach().numpy()[0]
    logits = load_predictor(Bundle.open(own.bundle), runtime, role="unpruned").logits(photo)
    expected = expected[1] - expected[0] if len(expected) == 2 else expected
    np.testing.assert_allclose(logits.squeeze(), expected, atol=1e-3)


@each_runtime
@pytest.mark.parametrize("size", [(1, 1), (7, 33), (65, 129)])
def test_predict_has_its_shapes_and_mc_dropout_repeats_by_seed(own, runtime, size):
    model, photo = edgedeck.load(own.bundle, runtime=runtime), picture(own, *size)
    plain, first, again, other = (
        model.predict(photo, *each) for each in ((0, 0), (8, 1), (8, 1), (8, 2))
    )
    shape, count = size if model.spec.tiling else (1,), len(model.classes)
    assert first.epistemic.shape == shape and not plain.epistemic.any()
    assert first.probability.shape == (shape if count == 2 else (*shape, count))
    assert (model.threshold is None) == (count > 2)
    assert np.array_equal(first.epistemic, again.epistemic)
    assert not np.array_equal(first.epistemic, other.epistemic)
    np.testing.assert_allclose(first.probability, plain.probability, atol=1e-5)
    np.testing.assert_allclose(first.epistemic, model.repeat_passes((photo,), 8, 1)[1], atol=1e-4)


def test_the_probed_tiles_leave_no_seam(segmenter):
    model = load_predictor(Bundle.open(segmenter.bundle), role="pruned")
    photo = np.tile(picture(segmenter), (1, 50, 1))
    assert (model.spec.tiling.stride, model.spec.tiling.margin) in ((4, 12), (4, 16))
    np.testing.assert_allclose(model.logits(photo), model.pool.model.logits(photo), atol=1e-4)


def check_standalone(bundle, runtime, feed, arguments):
    model = edgedeck.load(bundle, runtime=runtime)
    expected, masks = model.predict(*arguments, mc=4, seed=3), draw_masks(model.pool.model, 4, 3)
    read = Bundle.open(bundle).read
    (probability,) = open_engine(runtime, read("standalone.onnx")).run(*feed)
    leading = (1,) if model.spec.tiling else ()
    assert probability.shape == leading + expected.probability.shape
    assert np.mean(np.abs(probability - expected.probability) <= 0.02) >= 0.999
    again, epistemic = open_engine(runtime, read("standalone-mc.onnx")).run(
        *feed, masks.astype("f4")
    )
    assert (
        np.abs(again - probability).mean() < 1e-3
        and epistemic.shape == leading + expected.epistemic.shape
    )
    sampled = expected.epistemic > 0  # ANet gives zero where it expects next to nothing.
    errors = np.abs(epistemic - expected.epistemic).reshape(sampled.shape)
    assert errors[sampled].mean() < 0.15 * expected.epistemic[sampled].mean() + 1e-4
    assert errors[~sampled].max(initial=0) < 2.5 * NEGLIGIBLE
    facts = {
        p.key: json.loads(p.value)
        for p in onnx.load_from_string(read("standalone.onnx")).metadata_props
    }
    assert facts["classes"] == model.classes and sum(facts["dropout"]["counts"]) == masks.shape[1]
    return facts


@each_runtime
def test_standalone_gives_what_predict_does(own, runtime):
    photo = picture(own, 64, 92)
    check_standalone(own.bundle, runtime, [photo[None]], [photo])


@each_runtime
def test_the_built_in_standalones_give_what_predict_does(runtime, photo):
    tile = np.ascontiguousarray(photo[:192, :320])
    facts = check_standalone("crack", runtime, [tile[None]], [tile])
    assert facts["thresholds"] == {"crack": edgedeck.load("crack").threshold}
    assert (facts["multiple"], facts["margin"]) == (32, 224)
    model = edgedeck.load("delam")
    traces, window, patches = task_for(model.spec).example(0)
    patches[:5], traces[5:9] = 0, 0
    rows = model.preprocess(traces, window, patches)
    feed = [
        radar_input(rows, model.spec.preprocessing),
        zoomed(rows["patch"], model.spec.preprocessing),
        rows["present"].astype("f4"),
    ]
    check_standalone("delam", runtime, feed, [traces, window, patches])


def test_the_manuals_plain_runtime_lines_run(photo):
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/engineer/standalone.md").read_text("utf-8"), re.S
    )
    cracks = edgedeck.load("crack")
    expected = cracks.predict(photo).probability >= cracks.threshold
    shutil.copytree(Bundle.open("crack").path, "bundle")
    shutil.copytree(Bundle.open("delam").path, "delam")
    model = edgedeck.load("delam")
    rows = model.preprocess(*task_for(model.spec).example(0))
    given = {
        "rgb": photo,
        "traces": radar_input(rows, model.spec.preprocessing),
        "patches": zoomed(rows["patch"], model.spec.preprocessing),
    }
    assert len(blocks) == 6
    for index, block in enumerate(blocks):
        given = dict(given) if index < 2 else given
        exec(block, given)
        if index < 2:
            assert np.mean(given.pop("mask") == expected) > 0.999
        elif index < 4:
            assert given.pop("epistemic").max() > 1e-3
        else:
            assert np.allclose(given.pop("probability").sum(axis=1), 1)


def test_stock_int8_fails_when_calibrated_at_the_wrong_scale(cli, classifier):
    against = ("--against", classifier.file, "--data", classifier.data)
    for name, scale, offset in (("right", 1, 0), ("wrong", 64, 128)):
        batches = [(row[None] * scale + offset,) for row in classifier.tensors()]
        quantize_static(classifier.file, Path(f"{name}.onnx"), batches)
    assert cli("validate", "wrong.onnx", *against, status=1)["verdict"] == "fail"
    found = edgedeck.validate_model("right.onnx", classifier.data, against=classifier.file)
    assert found.verdict != "fail" and "Nothing was refitted" in found.remarks[1]
    openvino.save_model(openvino.Core().read_model("right.onnx"), "right.xml")
    as_ir = edgedeck.validate_model("right.xml", classifier.data, against=classifier.file)
    assert as_ir.checks[0].int8 == pytest.approx(found.checks[0].int8, abs=0.02)
    assert "quantized already" in cli("export", "right.onnx", "--target", "onnx", status=2)["error"]


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("std = 0.25", 'std = 0.25\norder = "bgr"', 'input.order, which may be "RGB"'),
        (
            "['Sound', 'rust', 'damp']",
            "['rust', 'damp', 'Sound']",
            "classes, whose order may be ['Sound', 'rust', 'damp']",
        ),
        ("[0.5, 0.5, 0.5]\nstd = 0.25", "0\nstd = 0.00392", "input.mean and input.std"),
    ],
)
def test_a_wrong_description_is_no_better_than_chance_and_its_key_is_named(
    classifier, capsys, old, new, key
):
    edgedeck.export_model(
        classifier.copy(old, new), classifier.data, target="onnx", allow_failed=True
    )
    assert f"The likely key in its model.toml is {key}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mean =", "maen =", "input.maen: not a known key"),
        ("std = 0.25", "", "needs input.std"),
        ('task = "classification"', "", "task: Field required"),
        ('"classification"', '"segmentation"', "doesn't suit task"),
        (", 'damp']", "]", "its output has 3"),
        ("[32, 32]", "[64, 64]", "input.size must be that"),
        ("0.5, 0.5, 0.5", "128, 128, 128", "input.mean.0"),
        ("[input]", "minority = 'moss'\n[input]", "'moss'"),
        ("[input]", "output = 'probabilities'\n[input]", "outside 0 to 1"),
        ("[input]", "[dropout]\nafter = 'nowhere'\nrate = 0.1\n[input]", "'nowhere'"),
    ],
)
def test_a_faulty_description_gets_one_line(cli, classifier, old, new, cause):
    classifier.copy(old, new)
    error = cli(*EXPORT, classifier.data, status=2)["error"]
    assert cause in error and "\n" not in error and "model." in error


def test_a_file_that_cant_be_used_gets_one_line_and_leaves_no_junit(cli, classifier):
    def refusal(name="model.onnx"):
        Path("gate.xml").write_text("<testsuites name='edgedeck validate'/>")
        cli("validate", name, "--data", "missing", "--junit", "gate.xml", status=2)
        error = cli("export", name, "--target", "onnx", "--data", classifier.data, status=2)[
            "error"
        ]
        assert "\n" not in error and not Path("gate.xml").exists()
        return error

    model = onnx.load(classifier.copy())
    torch.save(classifier.network, "model.pt")
    assert "torch.onnx.export" in refusal("model.pt")
    for content, cause in (
        (b"text", "not an ONNX"),
        (classifier.file.read_bytes()[:900], "cut off"),
    ):
        Path("model.onnx").write_bytes(content)
        assert cause in refusal()
    with Path("model.onnx").open("wb") as file:
        file.truncate(1001 * 10**6)
    assert "limit of 1,000" in refusal()
    weights = model.graph.initializer[0]
    for tensor in model.graph.initializer:
        tensor.raw_data = np.full(len(tensor.raw_data) // 4, np.nan, "f4").tobytes()
    onnx.save(model, "model.onnx")
    assert "NaN" in refusal()
    model.graph.node[1].op_type = "Unheard"
    onnx.save(model, "model.onnx")
    assert "Unheard" in refusal()
    onnx.external_data_helper.set_external_data(weights, "../weights.bin")
    weights.ClearField("raw_data")
    Path("model.onnx").write_bytes(model.SerializeToString())
    assert "outside its folder" in refusal()
    Path("model.toml").unlink()
    shutil.copy(classifier.file, "model.onnx")
    assert "edgedeck inspect model.onnx" in refusal()


class Variant(nn.Module):
    """The classifier as another user might have written it."""

    def __init__(self, network, frozen_batch):
        super().__init__()
        self.layers, self.frozen_batch = nn.Sequential(*network[:-2], network[-1]), frozen_batch

    def forward(self, bgr_last):
        logits = self.layers(bgr_last.permute(0, 3, 1, 2)[:, [2, 1, 0]])
        return (logits.reshape(4, 3) if self.frozen_batch else logits).softmax(1)


@pytest.mark.parametrize("frozen_batch", [False, True])
def test_side_files_fixed_batches_bgr_channels_last_and_a_named_dropout_work(
    cli, classifier, frozen_batch
):
    network, example = Variant(classifier.network, frozen_batch), np.zeros((4, 32, 32, 3), "f4")
    graph = ir.to_proto(to_onnx(network, {"x": example}, () if frozen_batch else (0,)))
    graph.graph.input[0].type.tensor_type.shape.dim[0].dim_value = 4
    place = next(node.input[0] for node in graph.graph.node if node.op_type == "Gemm")
    classifier.copy("size = [32, 32]", f'ORDER = "BGR"\n[Dropout]\nafter = "{place}"\nrate = 0.3')
    onnx.save(graph, "model.onnx", save_as_external_data=True, location="w.data", size_threshold=64)
    (shown,) = cli(*EXPORT, classifier.data, "--slim")["bundles"]
    assert shown["test"]["pruned"] == pytest.approx(
        cli("inspect", classifier.bundle)["test"]["pruned"], abs=1e-3
    )
    assert Bundle.open(shown["path"]).record.batch == (4 if frozen_batch else 1)
    assert not list(Path(shown["path"]).glob("*pruned*")) and cli("doctor", shown["path"])["ok"]
    assert "with --slim" in cli("validate", shown["path"], status=2)["error"]
    assert edgedeck.validate_model(shown["path"], against="model.onnx").verdict != "fail"
    photo = picture(classifier)
    check_standalone(shown["path"], "onnx", [photo[None]], [photo])


class GreyMap(nn.Module):
    """The two-class segmenter on uint8 grey levels, giving one map of half-size probabilities."""

    def __init__(self, network):
        super().__init__()
        self.network = network

    def forward(self, levels):
        logits = self.network(((levels.float() / 255 - 0.5) / 0.25).repeat(1, 3, 1, 1))
        return nn.functional.avg_pool2d(logits[:, 1:] - logits[:, :1], 2)[:, 0].sigmoid()


def test_a_segmenter_of_one_size_and_one_map_on_grey_bytes_works(cli, binary_segmenter):
    graph = to_onnx(GreyMap(binary_segmenter.network), {"x": np.zeros((1, 1, 48, 64), "u1")})
    ir.save(graph, "model.onnx")
    Path("model.toml").write_text('task = "segmentation"\nclasses = ["sound", "crack"]\n[input]')
    options = {"profile": "raspberry-pi-4", "repair": False, "allow_failed": True}
    bundle = edgedeck.export_model("model.onnx", binary_segmenter.data, **options)
    photo = picture(binary_segmenter, 90, 70)
    grey = np.array(Image.fromarray(photo).resize((64, 48), Image.Resampling.BILINEAR).convert("L"))
    small = GreyMap(binary_segmenter.network)(torch.tensor(grey)[None, None]).logit(1e-7)
    expected = nn.functional.interpolate(small[None], (90, 70), mode="bilinear")[0, 0].detach()
    logits = load_predictor(Bundle.open(Path(bundle)), role="unpruned").logits(photo)
    np.testing.assert_allclose(logits, expected, atol=0.05)
    check_standalone(Path(bundle), "onnx", [photo[None]], [photo])
    assert (
        "crack"
        in cli("scan", binary_segmenter.photos()[0], "--model", bundle.path)["photos"][0]["classes"]
    )


def test_a_users_crack_segmenter_is_measured_as_ours_is(cli, binary_segmenter):
    binary_segmenter.copy("'rust'", "'Cracks'")
    bundle = edgedeck.export_model(
        binary_segmenter.network, binary_segmenter.data, "model.toml", repair=False
    )
    (found,) = cli("scan", binary_segmenter.photos()[0], "--model", bundle.path, "--mm-per-px", 1)[
        "photos"
    ]
    assert found["crack_pixels"] > 200 and found["mm_per_px"] == 1


@pytest.mark.parametrize("dynamo", [False, True])
@pytest.mark.parametrize("options", [{}, {"training": torch.onnx.TrainingMode.PRESERVE}])
def test_the_manuals_recipe_keeps_dropout_in_each_of_torchs_exporters(classifier, dynamo, options):
    network, inputs = copy.deepcopy(classifier.network), classifier.tensors()
    network.insert(3, nn.Dropout2d(0.1))
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/engineer/own-models.md").read_text("utf-8"), re.S
    )
    exec(next(block for block in blocks if "Dropout" in block), {"model": network})
    torch.onnx.export(
        network, (torch.tensor(inputs[:1]),), classifier.copy(), dynamo=dynamo, **options
    )
    assert [node.op_type for node in onnx.load("model.onnx").graph.node].count("Dropout") == 2
    assert edgedeck.load(
        edgedeck.export_model("model.onnx", classifier.data, repair=False)
    ).has_dropout
    name = onnx.load("model.onnx").graph.input[0].name
    feeds = ({name: row[None]} for row in inputs)
    quantization.quantize_static(
        "model.onnx", "theirs.onnx", SimpleNamespace(get_next=lambda: next(feeds, None))
    )
    assert (
        edgedeck.validate_model("theirs.onnx", classifier.data, against="model.onnx").verdict
        != "fail"
    )


def test_an_operator_that_openvino_lacks_works_in_the_other(cli, classifier):
    model = onnx.load(classifier.copy())
    model.opset_import.append(helper.make_opsetid("ai.onnx.ml", 1))
    model.graph.node[-1].output[0] = "raw"
    scaler = {"domain": "ai.onnx.ml", "offset": [0.0], "scale": [1.0]}
    model.graph.node.append(helper.make_node("Scaler", ["raw"], ["logits"], **scaler))
    onnx.save(model, "model.onnx")
    error = cli(
        "export", "model.onnx", "--target", "openvino", "--data", classifier.data, status=2
    )["error"]
    assert "OpenVINO can't run" in error and "Scaler" in error
    assert cli(*EXPORT, classifier.data)["bundles"][0]["verdict"] != "fail"


def test_a_torch_module_of_ready_tensors_exports_and_is_left_as_it_was(cli):
    class Two(nn.Module):
        def __init__(self):
            super().__init__()
            self.first, self.last = nn.Linear(6, 16), nn.Linear(16, 1)

        def forward(self, a, b):
            return {"logits": self.last(self.first(torch.cat([a, b], 1)).relu())}

    torch.manual_seed(0)
    module, rng = Two(), np.random.default_rng(0)
    arrays = {"a": rng.normal(size=(400, 4)), "b": rng.normal(size=(400, 2)).astype("f4")}
    logits = (
        module(*(torch.tensor(v).float() for v in arrays.values()))["logits"].detach().numpy()[:, 0]
    )
    np.savez(
        "rows.npz", **arrays, label=logits > np.quantile(logits, 0.7), group=np.arange(400) // 4
    )
    Path("model.toml").write_text('task = "classification"\nclasses = ["no", "yes"]')
    bundle = edgedeck.export_model(module, "rows.npz", "model.toml", "onnx")
    assert module.training and isinstance(bundle, edgedeck.Exported) and bundle.verdict != "fail"
    assert [check.name for check in bundle.checks][:2] == ["f1_yes", "ece"]
    model = edgedeck.load(bundle)
    result = model.predict(arrays)
    assert np.array_equal(result.label, result.probability[:, 1] > model.threshold)
    assert np.mean(result.label == (logits > np.quantile(logits, 0.7))) > 0.75
    with pytest.raises(edgedeck.EdgedeckError, match=r"no dropout.*\[dropout\]"):
        model.predict(arrays, mc=2)
    with pytest.raises(edgedeck.EdgedeckError, match=r"needs float32 of shape \(N, 2\)"):
        model.predict({"a": arrays["a"], "b": arrays["a"]})


def test_a_manifest_as_a_spreadsheet_saves_it_reads_as_the_folders_do(classifier):
    task = task_for(Bundle.open(classifier.bundle).record.spec)
    numbers = {"SOUND": "sound ", "RUST": "1", "DAMP": "Damp"}
    rows = [f"{photo};{numbers[photo.parent.name]}" for photo in classifier.photos()]
    Path("m.csv").write_text("\r\n".join(["Our tiles;", ";", "Image;LABEL", *rows, ";"]), "utf-16")
    ours, theirs = (
        {s.digest: s.labels[0] for s in task.read(at).samples}
        for at in (Path("m.csv"), classifier.data)
    )
    assert ours == theirs and len(ours) == 300
    Path("m.csv").write_text(f"image,label\n{classifier.photos()[0]},3")
    with pytest.raises(edgedeck.EdgedeckError, match="line 2: the label '3' isn't one of"):
        task.read(Path("m.csv"))


def test_what_the_model_was_trained_on_is_never_tested(classifier):
    rows = [f"{p},{p.parent.name},{'train' * (i % 2)}" for i, p in enumerate(classifier.photos())]
    Path("m.csv").write_text("\n".join(["image,label,split", *rows]))
    assert "on 150 samples" in edgedeck.validate_model(classifier.file, "m.csv").sentence
    groups = Bundle.open(Path(edgedeck.export_model(classifier.file, "m.csv"))).record.data.groups
    assert {split: len(own) for split, own in groups.items()} == {
        "train": 150,
        "select": 24,
        "calibrate": 36,
        "test": 90,
    }


def test_a_segmenters_classes_come_from_drawings_and_bad_masks_are_named(segmenter):
    task = task_for(Bundle.open(segmenter.bundle).record.spec)
    shutil.copy(segmenter.photos()[0], "a.png")
    shapes = [
        {"label": label, "shape_type": "rectangle", "points": [[x, 0], [x + 9, 9]]}
        for label, x in (("Damp", 0), ("rust", 20), ("ignore", 40))
    ]
    Path("a.json").write_text(json.dumps({"shapes": shapes, "imagePath": "a.png"}))
    (sample,) = task.read(Path()).samples
    assert np.bincount(sample.labels[:].ravel()).tolist() == [3400, 100, 100]
    assert sample.labels[:][0, 0] == 2 and sample.ignored[:].sum() == 100
    shutil.copytree(segmenter.data, "data")
    Image.new("L", (60, 60), 7).save("data/masks/3.png")
    with pytest.raises(edgedeck.EdgedeckError, match=r"3\.png: holds the value 7"):
        task.read(Path("data"))


def test_a_scan_gives_a_segmenters_masks_and_areas(cli, segmenter):
    options = ("--model", segmenter.bundle, "--mm-per-px", 2, "--mc", 3, "--out", "out")
    (found,) = cli("scan", segmenter.photos()[0], *options)["photos"]
    label = edgedeck.load(segmenter.bundle).predict(picture(segmenter)).label
    assert np.array_equal(Image.open(Path("out", found["files"]["mask"])), label)
    rows = list(csv.DictReader(Path("out/classes.csv").read_text().splitlines()))
    assert [float(row["area_m2"]) for row in rows] == pytest.approx(
        np.bincount(label.ravel()) * 4e-6
    )
    assert "rust" in Path("out/report.html").read_text("utf-8")


def test_a_scan_gives_a_classifiers_table_and_only_where_it_is_named(cli, classifier):
    shutil.copytree(classifier.bundle, "bundles/model-1")
    shutil.copy(classifier.photos()[0], "=a.png")
    assert list(cli("scan", "=a.png")["models"]) == ["crack"]
    (found,) = cli("scan", "=a.png", "--model", "bundles/model-1", "--out", "out")["photos"]
    assert found["label"] == "damp" and found["classes"]["damp"]["probability"] > 0.5
    assert Path("out/classes.csv").read_text().splitlines()[1].startswith("'=a.png,damp,")
    assert "edgedeck export" in cli("scan", "=a.png", "--model", classifier.file, status=2)["error"]


def test_a_recipes_absolute_limits_are_checks_and_poor_calibration_is_a_warning(cli, classifier):
    Path("strict.toml").write_text("[gate]\nmax_ece = 0.001\nmin_recall = 0.5")
    model = onnx.load(classifier.copy())
    head = next(node.input[1:] for node in model.graph.node if node.op_type == "Gemm")
    # This gives the same decisions, with little confidence.
    for tensor in (each for each in model.graph.initializer if each.name in head):
        tensor.raw_data = (np.frombuffer(tensor.raw_data, "f4") / 10).tobytes()
    onnx.save(model, "model.onnx")
    (plain,) = cli("validate", "model.onnx", "--data", classifier.data)["bundles"]
    assert "Its ECE is 0." in plain["warnings"][0]
    assert plain["refit"]["after"]["ece"] < plain["refit"]["before"]["ece"]
    strict = cli(
        "validate", "model.onnx", "--data", classifier.data, "--recipe", "strict.toml", status=1
    )
    verdicts = {check["name"]: check["verdict"] for check in strict["checks"]}
    assert (verdicts["max_ece"], verdicts["recall_rust"]) == ("fail", "pass")
    assert "Give --data" in cli("validate", "crack", "--require-data", status=2)["error"]
    assert (
        "--require-data"
        in cli("export", "crack", "--target", "onnx", "--require-data", status=2)["error"]
    )


def test_bench_takes_files_and_bundles_and_holds_them_to_budgets(cli, classifier, brief_timing):
    shutil.copy(classifier.file, "bare.onnx")
    architecture = cli("doctor", classifier.bundle)["machine"]["architecture"]
    Path("p.toml").write_text(
        f'architecture = "{architecture}"\n[budget]\nmax_size_mb = 1e-4\nmax_latency_ms = 1e6'
    )
    options = ("--quick", "--mc", 3, "--profile", "p.toml")
    first = cli("bench", "bare.onnx", classifier.bundle, *options)
    assert {row["bundle"] for row in first["rows"]} == {"bare.onnx", str(classifier.bundle)}
    assert {row["method"] for row in first["rows"]} == {"single", "shared", "repeated"}
    assert sum("misses its budget: its size" in warning for warning in first["warnings"]) == 2
    for row in first["rows"]:
        row["p50_ms"] *= 1e-4 if row["runtime"] == "onnx" else 1e4
    Path("old.json").write_text(json.dumps(first))
    cli(
        "bench",
        "bare.onnx",
        *options,
        "--check",
        "--baseline",
        "old.json",
        "--junit",
        "b.xml",
        status=1,
    )
    failed = [
        case.get("name") for case in ElementTree.parse("b.xml").iterfind(".//testcase[failure]")
    ]
    assert failed == ["size", "baseline onnx fp32 single", "baseline onnx fp32 shared"]


def test_inspect_gives_a_description_to_start_from(cli, classifier):
    shown = cli("inspect", classifier.file)
    assert shown["inputs"] == [{"name": "x", "shape": [1, 3, 32, 32], "dtype": "float32"}]
    assert list(shown["dropout"].values()) == [0.3]
    assert 'classes = ["class0", "class1", "class2"]' in shown["model_toml"]
    head = Bundle.open(classifier.bundle).record.graphs["deployed"].head
    assert GeneralHead.model_validate(head).batches_passes


def test_the_plain_runtimes_example_runs(segmenter):
    command = [
        sys.executable,
        ROOT / "examples/plain_runtimes.py",
        segmenter.bundle,
        segmenter.photos()[0],
    ]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "(1, 60, 60, 3); the runtimes differ by 0.00" in printed


def test_every_public_name_is_there():
    assert all(getattr(edgedeck, name) for name in edgedeck.__all__)
