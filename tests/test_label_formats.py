"""YOLO's and CVAT's labels give the pixels that were drawn."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.tasks.segmentation.data.reader import read_labelled

pytestmark = pytest.mark.quick
POINTS = np.array([[10, 5], [70, 30], [68, 36], [8, 12]])
SIZE = (80, 40)
ROW = " ".join(map(str, (POINTS / SIZE).ravel()))


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        return Path(name).write_text(content)
    return Image.fromarray(np.full((*SIZE[::-1], 3), content, np.uint8)).save(name)


def masks(folder):
    return {Path(s.name).stem: s.labels[:] for s in read_labelled(Path(folder)).samples}


def cvat(shapes):
    write("cvat/images/a.png", 100)
    image = f'<image id="0" name="a.png" width="80" height="40">{shapes}</image>'
    write("cvat/annotations.xml", f'<?xml version="1.0"?><annotations>{image}</annotations>')
    return masks("cvat")["a"]


@pytest.fixture
def expected():
    write("coco/a.png", 100)
    annotation = {"image_id": 1, "category_id": 1, "segmentation": [POINTS.ravel().tolist()]}
    content = {"images": [{"id": 1, "file_name": "a.png"}], "annotations": [annotation]}
    write("coco/all.json", json.dumps(content | {"categories": [{"id": 1, "name": "crack"}]}))
    return masks("coco")["a"]


@pytest.mark.parametrize("layout", ["{kind}/{split}", "{split}/{kind}"])
@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("data.yaml", "names: ['ignore', 'Crack']"),
        ("data.yaml", "names:\n  0: ignore\n  1: crack"),
        ("classes.txt", "ignore\ncrack\n"),
    ],
)
def test_yolo_gives_polygons_clear_photos_and_splits(layout, file, names):
    write(f"yolo/{file}", names)
    write("yolo/README.dataset.txt", "Exported in 2026.")
    for level, (stem, split, rows) in enumerate(
        [("a", "train", f"\n1 {ROW}\r\n"), ("b", "val", "")]
    ):
        write(f"yolo/{layout.format(kind='images', split=split)}/{stem}.jpg", 100 + level)
        write(f"yolo/{layout.format(kind='labels', split=split)}/{stem}.txt", rows)
    found = masks("yolo")
    expected = cv2.fillPoly(np.zeros(SIZE[::-1], np.uint8), [POINTS], 1)
    assert np.array_equal(found["a"], expected) and not found["b"].any()
    assert sorted(read_labelled(Path("yolo")).given.values()) == ["select", "train"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("0 0.5 0.5 0.2 0.2", "a box doesn't say"),
        ("0 10 5 70 30 68 36", "aren't normalized"),
        (f"0 {ROW} 0.9", "pairs of x and y"),
        ("0 0.2 0.1 0.8 0.4 0.75 0.8 0.15 0.5", "an oriented box, 16 pixels wide"),
        (f"7 {ROW}", "What do these labels mean"),
    ],
)
def test_yolo_rows_that_give_no_outline_are_named(row, message):
    for name, content in {"classes.txt": "crack", "images/a.png": 9, "labels/a.txt": row}.items():
        write(f"yolo/{name}", content)
    with pytest.raises(EdgedeckError, match=message):
        masks("yolo")


@pytest.mark.parametrize("thickness", [1, 2, 3])
@pytest.mark.parametrize("path", [[(3, 4), (40, 30), (76, 9)], [(3, 20), (70, 20)]])
def test_a_mask_comes_back_whole_from_its_yolo_contour(path, thickness):
    crack = cv2.polylines(np.zeros(SIZE[::-1], np.uint8), [np.array(path)], False, 1)
    crack = cv2.dilate(crack, np.ones((max(thickness, 4 - len(path)), 1), np.uint8))
    (contour,), _ = cv2.findContours(crack, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    row = "0 " + " ".join(f"{share:.6f}" for share in (contour / SIZE).ravel())
    for name, content in {"classes.txt": "crack", "images/a.png": 9, "labels/a.txt": row}.items():
        write(f"yolo/{name}", content)
    assert np.array_equal(masks("yolo")["a"], crack)


def test_cvat_gives_polygons_and_masks(expected):
    points = ";".join(f"{x},{y}" for x, y in POINTS)
    assert np.array_equal(cvat(f'<polygon label="crack" points="{points}"/>'), expected)
    runs = '<mask label="crack" rle="1, 2, 1, 2" left="4" top="7" width="3" height="2"/>'
    assert np.argwhere(cvat(runs)).tolist() == [[7, 5], [7, 6], [8, 5], [8, 6]]
    with pytest.raises(EdgedeckError, match="Export it again"):
        cvat('<polygon label="crack" points="1,2;nan,4;5,6"/>')


def test_pascal_voc_is_named_unless_other_labels_are_there(expected):
    voc = "<annotation><object><name>crack</name><bndbox/></object></annotation>"
    for name, content in {"voc/a.png": 9, "voc/a.xml": voc, "coco/a.xml": voc}.items():
        write(name, content)
    with pytest.raises(EdgedeckError, match="is Pascal VOC, whose boxes"):
        masks("voc")
    assert np.array_equal(masks("coco")["a"], expected)


def test_the_hint_for_an_unknown_label_cant_teach_it_as_sound():
    with pytest.raises(EdgedeckError, match="'diagonal crack'") as raised:
        cvat('<polygon label="Diagonal crack" points="1,2;30,4;5,9"/>')
    assert "sound = " not in str(raised.value)
