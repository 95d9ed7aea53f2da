"""Pixels in a region to ignore count nowhere."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

from edgedeck.models.loading import load_predictor
from edgedeck.models.losses import segmentation_loss as loss
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation.augment.canvas import IGNORED
from edgedeck.tasks.segmentation.augment.crops import Crops
from tests.helpers.models import built_in_task

TASK = built_in_task("crack")


def ignoring(inputs, truth, ignored):
    return Sample("", "", "", inputs, truth & ~ignored, ignored=ignored)


def test_fitting_and_scores_are_those_of_the_photo_without_the_region(on_logits):
    rng = np.random.default_rng(0)
    logits = rng.normal(-2, 2, (700, 500)).astype(np.float32)
    truth = rng.random(logits.shape) < 1 / (1 + np.exp(-logits))
    cut = [Sample("", "", "", logits[:, :300], truth[:, :300].copy())]
    logits[:, 300:] = 9
    whole = [ignoring(logits, truth, np.indices(truth.shape)[1] >= 300)]
    decision = TASK.fit(on_logits(), cut, "f1")
    assert TASK.fit(on_logits(), whole, "f1") == decision
    assert TASK.monitor(on_logits(), whole) == TASK.monitor(on_logits(), cut)
    assert TASK.score(on_logits(decision), whole) == pytest.approx(
        TASK.score(on_logits(decision), cut)
    )


def test_crops_mark_the_region_and_are_not_wasted_on_it():
    ignored = np.indices((600, 2000))[1] >= 300
    rgb = np.where(ignored, 20, 200).astype(np.uint8)[..., None].repeat(3, axis=2)
    crops = Crops([ignoring(rgb, np.zeros_like(ignored), ignored)])
    pixels, truth = map(
        np.concatenate,
        zip(*(crops.mosaic(np.random.default_rng(s)) for s in range(40)), strict=True),
    )
    assert 0.01 < np.mean(truth == IGNORED) < 0.3
    assert pixels[truth != IGNORED].min() > 100
    assert np.mean(pixels[truth == IGNORED] < 100) > 0.9


def test_the_loss_is_that_of_the_other_pixels():
    torch.manual_seed(0)
    logits = torch.randn(2, 16, 16, requires_grad=True)
    targets = (torch.rand(2, 16, 16) < 0.2).float()
    targets[..., 10:] = IGNORED
    value = loss(logits, targets)
    value.backward()
    assert value.item() == loss(torch.where(targets == IGNORED, 9, logits), targets).item()
    assert logits.grad[..., :10].all() and not logits.grad[..., 10:].any()
    assert loss(logits, torch.full_like(targets, IGNORED)).item() < 1e-9


def test_the_gate_neither_lists_nor_counts_the_region():
    def observed(sample):
        return list(TASK.observe(graphs, [sample], passes=2))

    graphs = {"deployed": load_predictor(Bundle.open("crack"), "onnx", 1)}
    rgb, truth = draw_photo(np.random.default_rng(1), 256, 256)
    ignored = np.indices(truth.shape)[1] >= np.median(np.nonzero(truth)[1])
    sample = ignoring(rgb, truth, ignored)
    (seen,), (unmasked,) = observed(sample), observed(replace(sample, ignored=None))
    hidden = ignored[*unmasked.positions.T]
    assert hidden.any() and np.array_equal(seen.positions, unmasked.positions[~hidden])
    assert len(seen.positions) + seen.background.sum() == np.count_nonzero(~ignored)
    assert seen.truth.sum() + seen.background[1] == sample.labels.sum()
    assert not observed(ignoring(rgb, truth, np.ones_like(truth)))


def test_labelme_photos_go_through_train_export_and_validate(cli, data):
    """The left of each photo is left unlabelled, cracks and all."""
    (data / "manifest.csv").unlink()
    region = {"label": "__ignore__", "shape_type": "rectangle", "points": [[0, 0], [63, 255]]}
    for mask in list((data / "masks").iterdir()):
        cracks = read_mask(mask).view(np.uint8) * (np.arange(256) >= 64)
        contours, _ = cv2.findContours(cracks, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        shapes = [{"label": "crack", "points": c[:, 0].tolist()} for c in contours if len(c) > 2]
        content = {"shapes": [*shapes, region], "imagePath": f"..\\images\\{mask.stem}.jpg"}
        mask.with_suffix(".json").write_text(json.dumps(content))
        mask.unlink()
    cli(
        "train",
        "crack",
        "--data",
        data,
        "--init",
        "crack",
        "--epochs",
        1,
        "--no-silencing",
        "--out",
        "run",
    )
    cli("export", "run", "--target", "onnx", "--out", "bundle", "--no-repair")
    found = cli("validate", "bundle", "--data", data.resolve(), "--against", "crack", status=3)
    (f1, *_) = (check for check in found["checks"] if "f1" in check["name"])
    assert f1["reference"] == "against" and f1["int8"] > 0.5
