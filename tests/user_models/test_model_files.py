"""Model files as toolkits write them: each gives the right result, or a refusal with the cause."""

import shutil
from pathlib import Path

import numpy as np
import onnx
import onnx_ir as ir
import openvino
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnxruntime.quantization import QuantFormat, QuantType
from onnxruntime.transformers.float16 import convert_float_to_float16
from PIL import Image, ImageOps

import edgedeck
from edgedeck.export.passes import upgrade_opset
from edgedeck.export.passes.dropout import without_dropout
from edgedeck.export.passes.fold_constants import FoldConstants
from edgedeck.export.probing import open_probe
from edgedeck.models import resampling
from edgedeck.models.graphs import GraphBuilder, declare, redirect, serialize, tidy
from edgedeck.runtime.engine import open_engine
from edgedeck.store.bundle import Bundle
from edgedeck.store.spec import ImageInput
from edgedeck.tasks.images import framed, resized
from tests.helpers.stock import quantize_static

EXPORT = ("export", "model.onnx", "--target", "onnx", "--no-repair", "--data")
FILTERS = ("nearest", "bilinear", "bicubic", "lanczos")


def with_ending(own, ending, *replacements):
    """Write the model here, with more nodes after its logits."""
    model = ir.load(own.copy(*replacements))
    builder, logits = GraphBuilder(model.graph), model.graph.outputs[0]
    model.graph.outputs[0] = ending(builder, logits)
    logits.name = "scores"
    model.graph.outputs[0].type = model.graph.outputs[0].type or logits.type
    ir.save(tidy(model), "model.onnx")
    return "model.onnx"


def figures(file, own):
    checks = edgedeck.validate_model(file, own.data, against=file).checks
    return [check.int8 for check in checks if check.name in ("ece", "useful")]


def softmax(graph, logits):
    return graph.op("Softmax", logits, axis=1)


@pytest.mark.parametrize(
    "ending",
    [
        lambda graph, logits: graph.cast(softmax(graph, logits)),
        lambda graph, logits: graph.op("Clip", softmax(graph, logits), 1e-9, 1.0),
        lambda graph, logits: graph.op("Mul", 1.0, softmax(graph, logits)),
        lambda graph, logits: graph.op("LogSoftmax", logits, axis=1),
    ],
)
def test_probabilities_are_known_behind_a_cast_a_clip_or_a_product(classifier, ending):
    expected = figures(classifier.file, classifier)
    assert figures(with_ending(classifier, ending), classifier) == pytest.approx(expected, abs=1e-3)


def test_probabilities_are_known_in_an_ir_and_in_a_qoperator_file(classifier):
    expected = figures(classifier.file, classifier)
    batches = [(each[None],) for each in classifier.tensors()]
    quantize_static(
        Path(with_ending(classifier, softmax)), Path("q.onnx"), batches,
        quant_format=QuantFormat.QOperator, activation_type=QuantType.QUInt8,
    )  # fmt: skip
    assert "QLinearSoftmax" in [node.op_type for node in onnx.load("q.onnx").graph.node]
    openvino.save_model(
        openvino.Core().read_model(serialize(without_dropout(ir.load("model.onnx")))), "model.xml"
    )
    assert figures("model.xml", classifier) == pytest.approx(expected, abs=1e-3)
    found = edgedeck.validate_model("q.onnx", classifier.data, against="model.onnx")
    ece = next(check for check in found.checks if check.name == "ece")
    assert ece.int8 == pytest.approx(ece.float, abs=0.02)
    assert any("may saturate" in warning for warning in found.warnings)


def by_hand(graph, logits):
    odds = graph.op("Exp", graph.op("LogSoftmax", logits, axis=1))
    return graph.op("Div", odds, graph.op("ReduceSum", odds, [1]))


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        (by_hand, 'all lie from 0 to 1. Give output = "logits" or "probabilities"'),
        (lambda graph, logits: graph.op("Mul", softmax(graph, logits), 100.0), "Give output ="),
        (lambda graph, logits: graph.op("Sigmoid", logits), "multi-label"),
        (lambda graph, logits: graph.cast(graph.op("Greater", logits, 0.0)), "ends in Greater"),
    ],
)
def test_an_output_that_leaves_doubt_is_refused_by_name(cli, classifier, ending, cause):
    with_ending(classifier, ending)
    assert cause in cli(*EXPORT, classifier.data, status=2)["error"]


def test_the_output_key_settles_the_doubt(classifier):
    file = with_ending(classifier, by_hand, "[input]", 'output = "probabilities"\n[input]')
    assert figures(file, classifier) == pytest.approx(
        figures(classifier.file, classifier), abs=1e-3
    )


@pytest.mark.parametrize("rows", [(1, 6, -1), (1, -1, 6)])
def test_a_table_of_boxes_is_not_taken_for_a_mask(cli, binary_segmenter, rows):
    def table(graph, logits):
        flat = graph.sliced(graph.reshape(logits, -1), 0, 600)
        return graph.reshape(flat, *rows)

    with_ending(binary_segmenter, table)
    assert "Detectors aren't supported" in cli(*EXPORT, binary_segmenter.data, status=2)["error"]


def float_scores(shown):
    return {name: shown["test"]["unpruned"][name] for name in ("f1", "ece")}


@pytest.mark.parametrize("dtype", [np.int64, np.float32])
def test_a_final_argmax_is_cut_off(cli, segmenter, dtype):
    def decisions(graph, logits):
        labels = graph.cast(graph.op("ArgMax", logits, axis=1, keepdims=0), dtype)
        return declare(labels, dtype, [1, None, None])

    with_ending(segmenter, decisions)
    (shown,) = cli(*EXPORT, segmenter.data)["bundles"]
    assert float_scores(shown) == pytest.approx(
        float_scores(cli("inspect", segmenter.bundle)), abs=1e-3
    )
    assert shown["passes"][0] == "cut-argmax"


def test_unsorted_nodes_and_float16_give_what_the_plain_file_does(cli, classifier):
    model = convert_float_to_float16(onnx.load_from_string(serialize(folded(classifier))))
    model.graph.node.reverse()
    onnx.save(model, classifier.copy())
    (shown,) = cli(*EXPORT, classifier.data)["bundles"]
    assert float_scores(shown) == pytest.approx(
        float_scores(cli("inspect", classifier.bundle)), abs=5e-3
    )
    assert shown["quantized_share"] == 1 and shown["passes"][0] == "widen-floats"
    assert list(shown["layers"].values()).count("integer") >= 2


def folded(own):
    return FoldConstants()(without_dropout(ir.load(own.file))).model


@pytest.mark.parametrize("is_constant", [True, False])
def test_layers_inside_an_if_are_quantized_or_named(cli, classifier, is_constant):
    outer = GraphBuilder()
    image, branches = outer.input("image", [1, 3, 32, 32]), {}
    for name in ("then_branch", "else_branch"):
        branches[name] = branch = folded(classifier).graph
        redirect(branch.inputs.pop(), image)
    condition = (
        True if is_constant else outer.op("Less", outer.op("ReduceMax", image, keepdims=0), 1e9)
    )
    model = outer.model([outer.op("If", condition, **branches)], 2)
    model.opset_imports.update(branch.opset_imports)
    ir.save(model, classifier.copy())
    if is_constant:
        assert cli(*EXPORT, classifier.data)["bundles"][0]["quantized_share"] == 1
    else:
        error = cli(*EXPORT, classifier.data, status=2)["error"]
        assert "Only 0%" in error and "If nodes" in error


def test_an_import_that_changes_the_function_is_refused(cli, classifier, monkeypatch):
    def faulty(self, model):
        redirect(
            model.graph.inputs[0], GraphBuilder(model.graph).op("Mul", model.graph.inputs[0], 1.1)
        )
        return True

    monkeypatch.setattr(upgrade_opset.UpgradeOpset, "apply", faulty)
    classifier.copy()
    assert "changed its outputs" in cli(*EXPORT, classifier.data, status=1)["error"]


def described(**keys):
    return ImageInput(mean=[0.0] * 3, std=[1.0] * 3, size=(24, 32), **keys)


def photo_of(seed, height, width):
    return np.random.default_rng(seed).integers(256, size=(height, width, 3), dtype=np.uint8)


sides = st.integers(12, 90)
fits = st.sampled_from([{}, {"resize": 36}, {"resize": (30, 41)}, {"letterbox": True, "fill": 114}])


@given(sides, sides, fits, st.sampled_from(FILTERS))
def test_pictures_are_resized_cropped_and_letterboxed_as_pillow_does(height, width, fit, name):
    photo, settings = photo_of(0, height, width), described(filter=name, **fit)
    picture, kind = Image.fromarray(photo), Image.Resampling[name.upper()]
    if settings.letterbox:
        expected = ImageOps.pad(picture, (32, 24), kind, (114,) * 3)
    else:
        short = min(height, width)
        tall, wide = {None: (24, 32), 36: (int(36 * height / short), int(36 * width / short))}.get(
            settings.resize, settings.resize
        )
        top, left = round((tall - 24) / 2), round((wide - 32) / 2)
        expected = picture.resize((wide, tall), kind).crop((left, top, left + 32, top + 24))
    assert np.array_equal(framed(photo, settings), expected)
    assert np.array_equal(framed(resized(photo, settings), settings), expected)


@pytest.mark.parametrize("name", FILTERS)
@pytest.mark.parametrize("fit", [{}, {"resize": 36}, {"letterbox": True, "fill": 114}])
@pytest.mark.parametrize("runtime", ["onnx", "openvino"])
def test_the_standalone_graph_frames_a_picture_as_the_host_does(name, fit, runtime):
    graph, settings = GraphBuilder(), described(filter=name, **fit)
    image = graph.input("image", [1, "height", "width", 3], np.uint8)
    engine = open_engine(
        runtime, serialize(graph.model([resampling.framed(graph, image, settings)], 4))
    )
    # Mid-range levels never clip, so it doesn't matter which axis Pillow resamples first.
    for photo in (64 + photo_of(0, 71, 53) // 2, 64 + photo_of(1, 19, 29) // 2):
        errors = np.abs(engine.run(photo[None])[0][0] - framed(photo, settings))
        assert np.mean(errors <= 1) > 0.999 and errors.mean() < 0.3


def test_a_letterboxed_segmenters_maps_are_cropped_back_to_the_photo(binary_segmenter):
    binary_segmenter.copy("[input]", "[input]\nsize = [64, 96]\nletterbox = true\nfill = 128")
    bundle = edgedeck.export_model("model.onnx", binary_segmenter.data, target="onnx", repair=False)
    photo = np.array(Image.open(binary_segmenter.photos()[0]))
    found, expected = (edgedeck.load(b).predict(photo) for b in (bundle, binary_segmenter.bundle))
    assert (found.mask & expected.mask).sum() > 0.85 * (found.mask | expected.mask).sum()
    (alone,) = open_probe(ir.load(bundle.path / "standalone.onnx")).run(photo[None])
    assert np.mean(np.abs(alone[0] - found.probability) < 0.02) > 0.99


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("resize = 16", "at least input.size"), ("resize = 40\nletterbox = true", "give one")],
)
def test_preprocessing_that_makes_no_sense_is_refused(cli, classifier, keys, cause):
    classifier.copy("[input]", f"[input]\n{keys}")
    assert cause in cli(*EXPORT, classifier.data, status=2)["error"]


def unlabelled_copy(own, folder):
    Path(folder).mkdir(parents=True)
    for index, photo in enumerate(own.photos()):
        shutil.copy(photo, Path(folder, f"{index}.png"))
    return folder


def test_unlabelled_pictures_export_a_model_that_keeps_floats_probabilities(cli, own):
    own.copy()
    (shown,) = cli(*EXPORT[:-2], "--data", unlabelled_copy(own, "pictures"))["bundles"]
    decision, count = shown["decision"], len(shown["classes"])
    assert (decision["temperature"], decision["bias"], shown["test"]) == (1, 0, None)
    assert set(decision["thresholds"].values()) == {1 / count}
    assert shown["verdict"] != "fail" and shown["gate"]["unchecked"] == ["useful"]
    photo = np.array(Image.open(own.photos()[0]))
    logits = open_engine("onnx", serialize(folded(own))).run(own.tensors()[:1])[0][0]
    expected = np.moveaxis(np.exp(logits) / np.exp(logits).sum(axis=0), 0, -1)
    found = edgedeck.load(shown["path"]).predict(photo).probability
    assert np.abs(found - (expected[..., 1] if count == 2 else expected)).mean() < 0.01


def test_labelled_and_unlabelled_pictures_are_used_together(cli, classifier):
    classifier.copy()
    for index, photo in enumerate(classifier.photos()):
        (folder := Path("data", "Unlabelled" if index % 3 else photo.parent.name)).mkdir(
            parents=True, exist_ok=True
        )
        shutil.copy(photo, folder)
    (shown,) = cli(*EXPORT, "data")["bundles"]
    tested = shown["gate"]["data"]
    assert (tested["origin"]["samples"], tested["unlabelled"]) == (180, 120)
    assert shown["test"]["deployed"]["f1"] > 0.8 and not shown["gate"]["unchecked"]
    assert len(Bundle.open(shown["path"]).record.fitting.samples) == 72
    status = {"pass": 0, "inconclusive": 3}[shown["verdict"]]
    assert cli("validate", shown["path"], status=status)["checks"] == shown["gate"]["checks"]
