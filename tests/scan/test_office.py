"""The walk-through of docs/inspector/office.md, from end to end, on simulated decks."""

import json
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.sensors.simulate.survey import write_survey
from tests.helpers.models import built_in_task


def back_to_the_office(cli, task, data):
    cli("train", task, "--data", data, "--init", task, "--epochs", 1)
    (bundle,) = cli("export", "--target", "openvino", "--no-repair")["bundles"]
    assert bundle["gate"]["data"]["origin"]["name"] == data
    shown = cli("validate", "--against", task, status=3)
    assert {check["reference"] for check in shown["checks"]} == {"against", "floor"}
    return {check["name"]: check for check in shown["checks"]}


def test_sounded_surveys_fine_tune_the_fusion_model(cli):
    for seed in range(4):
        write_survey(
            Path("sounded", f"deck {seed}"), seed, length_m=6, width_m=2.4, traces_per_m=25
        )
    cli("scan", "sounded/deck 0", "--out", "sounded/deck 0/result")
    checks = back_to_the_office(cli, "delam", "sounded")
    assert checks["useful"]["int8"] > 0.5
    model = cli("scan", "sounded/deck 1", "--out", "out")["model"]
    assert model["bundle"] == "built-in delam"  # One test deck is too few to pass the gate.
    assert "bundles/delam-1" in model["passed_over"] and "Inconclusive" in model["passed_over"]


def test_only_what_was_sounded_is_labelled(simulated_survey, retype):
    joint = "[[exclude]]\noutline = [[0, 0], [1, 0], [1, 2.4], [0, 2.4]]\n"
    survey = retype(
        "[[sounded]]\noutline = [[0, 0], [6, 0], [6, 2.4], [0, 2.4]]",
        f"{joint}[[sounded]]\noutline = [[0, 0], [4, 0], [4, 2.4], [0, 2.4]]",
    )
    samples = built_in_task("delam").read(survey).samples
    defects = [defect.outline.astype(np.float32) for defect in simulated_survey[1].defects]
    for sample in samples:
        offset, stations = 0.6 * int(sample.name[-5]) - 0.3, sample.where["station"]
        assert 0.98 <= stations.min() <= stations.max() <= 4 and sample.inputs.present.all()
        inside = [
            max(cv2.pointPolygonTest(d, (s, offset), True) for d in defects) for s in stations
        ]
        clear = np.abs(inside) > 0.01
        assert ((sample.labels > 0) == (np.array(inside) > 0))[clear].all()
    assert len({sample.name for sample in samples}) == 4 and any(s.labels.any() for s in samples)


def test_labelme_photos_fine_tune_the_crack_model(cli):
    Path("drawn").mkdir()
    for seed in range(10):
        rgb, mask = draw_photo(np.random.default_rng(seed), 192, 192)
        Image.fromarray(rgb).save(f"drawn/{seed}.png")
        edges, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        shapes = [
            {"label": "crack", "shape_type": "polygon", "points": (edge[:, 0] + 0.5).tolist()}
            for edge in edges
            if len(edge) > 2
        ]
        shapes.append({"label": "ignore", "shape_type": "rectangle", "points": [[0, 0], [40, 40]]})
        drawing = {
            "shapes": shapes,
            "imagePath": f"{seed}.png",
            "imageHeight": 192,
            "imageWidth": 192,
        }
        Path(f"drawn/{seed}.json").write_text(json.dumps(drawing))
    assert back_to_the_office(cli, "crack", "drawn")["f1_crack"]["int8"] > 0.4
