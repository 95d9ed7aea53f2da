"""LabelMe and COCO labels, as their tools save them."""

import base64
import io
import json
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps
from skimage.measure import points_in_poly

from edgedeck import EdgedeckError
from edgedeck.sensors.labels.drawings import read_drawings
from edgedeck.sensors.labels.shapes import Shape, paint
from edgedeck.tasks.segmentation.data.reader import read_labelled

pytestmark = pytest.mark.quick

WIDTH, HEIGHT = 80, 60
TEE = np.zeros((HEIGHT, WIDTH), bool)
TEE[10:14, 5:70] = TEE[14:50, 30:33] = True
# As pycocotools 2.0.11 encodes it.
TEE_PACKED = "f94h1" + "0" * 48 + "T1lN0000lNT1" + "0" * 71 + "^b0"
TEE_PARTS = [[5, 10, 70, 10, 70, 14, 5, 14], [30, 14, 33, 14, 33, 50, 30, 50]]
TEE_RUNS = [len(list(run)) for _, run in groupby(TEE.T.ravel())]


def save_photo(path, seed=0, orientation=1):
    """Stored as 80 x 60."""
    path, exif = Path(path), Image.Exif()
    path.parent.mkdir(parents=True, exist_ok=True)
    exif[0x0112] = orientation
    noise = np.random.default_rng(seed).integers(0, 256, (6, 8, 3), np.uint8)
    Image.fromarray(noise).resize((WIDTH, HEIGHT)).save(path, exif=exif)
    return path


def save_json(path, content, encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(content, ensure_ascii=False), encoding)


def shape(kind, *points, label="crack", **more):
    return {"label": label, "shape_type": kind, "points": points, "flags": {}, **more}


TEE_SHAPES = [
    shape("polygon", (5, 10), (69, 10), (69, 13), (5, 13)),
    shape("rectangle", (32, 49), (30, 14), label=" Cracks"),
]


def labelme(photo="a.jpg", shapes=TEE_SHAPES, size=(WIDTH, HEIGHT), embedded=None):
    return {
        "version": "5.5.0",
        "shapes": shapes,
        "imagePath": photo,
        "imageData": embedded and base64.b64encode(Path(embedded).read_bytes()).decode(),
        "imageWidth": size[0],
        "imageHeight": size[1],
    }


def coco(*photos, size=(WIDTH, HEIGHT), **annotation):
    """The first category is never used, like the one that Roboflow names for the project."""
    return {
        "categories": [{"id": 0, "name": "bridge-7"}, {"id": 1, "name": "Crack"}],
        "images": [
            {"id": id, "file_name": name, "width": size[0], "height": size[1]}
            for id, name in enumerate(photos)
        ],
        "annotations": [
            {"id": id + 7, "image_id": id, "category_id": 1, "segmentation": TEE_PARTS} | annotation
            for id in range(len(photos))
        ],
    }


def only(content, legend=None, orientation=1):
    save_photo("data/a.jpg", orientation=orientation)
    save_json("data/a.json", content)
    if legend:
        Path("data/labels.toml").write_text(legend)
    (sample,) = read_labelled(Path("data")).samples
    return sample


@pytest.mark.parametrize(
    ("photo", "file", "stated"),
    [
        ("a.jpg", "a.json", "a.jpg"),
        ("images/a.jpg", "labels/a.json", "..\\images\\a.jpg"),
        ("images/a.jpg", "masks/a.JSON", "a.jpg"),
        ("images/a.JPG", "annotations/a.json", "C:\\Users\\Zoë\\Desktop\\a.jpg"),
        ("renamed.jpg", "renamed.json", "IMG_0001.jpg"),
        ("converted.png", "converted.json", "converted.jpg"),
        ("橋/Bru\u0308cke.jpg", "标注/Brücke.json", "/Volumes/SD/橋/Brücke.jpg"),
    ],
)
@pytest.mark.parametrize("labels_needed", [True, False])
def test_a_labelme_file_finds_its_photo(photo, file, stated, labels_needed):
    save_photo(f"data/{photo}")
    save_json(f"data/{file}", labelme(stated), "utf-8-sig")
    save_json("data/camera.json", {"model": "X100"})
    found = read_labelled(Path("data"), labels_needed)
    (sample,) = found.samples
    assert found.has_labels and sample.name == photo and sample.ignored is None
    assert np.array_equal(sample.labels[:], TEE)
    assert read_labelled(Path("data").resolve()).fingerprint == found.fingerprint


def test_each_labelme_shape_covers_its_pixels():
    def covered(*shapes, legend=None):
        return only(labelme(shapes=shapes), legend).labels[:]

    file = io.BytesIO()
    Image.fromarray(TEE[10:50, 5:70].view(np.uint8)).save(file, "PNG")
    mask = base64.b64encode(file.getvalue()).decode()
    assert np.array_equal(covered(shape("mask", (5, 10), (69, 49), mask=mask)), TEE)
    assert covered(shape("circle", (40, 30), (46, 38))).sum() == pytest.approx(np.pi * 110, 0.05)
    assert covered(shape("line", (0, 30), (79, 30))).sum() == 10 * WIDTH
    strip = shape("linestrip", (0, 30), (40, 30), (79, 30))
    assert covered(strip, legend="line_width_px = 3").sum() == 3 * WIDTH
    hole = shape("rectangle", (0, 14), (79, 59), label="_background_")
    assert covered(*TEE_SHAPES, hole).sum() == TEE[:14].sum()
    assert not covered().any()


def test_an_embedded_photo_stands_in_for_a_missing_one_and_exposes_a_wrong_one():
    content = labelme(embedded=save_photo("data/a.jpg"))
    expected = only(content)
    save_photo("data/a.jpg", orientation=3)
    with pytest.raises(EdgedeckError, match="drawn on another picture"):
        read_labelled(Path("data"))
    Path("data/a.jpg").unlink()
    (sample,) = read_labelled(Path("data"), labels_needed=False).samples
    assert sample.digest == expected.digest and np.array_equal(sample.labels[:], TEE)


@pytest.mark.parametrize("content", [labelme(), coco("a.jpg")])
def test_a_photo_with_no_labels_is_left_out_by_name(content, capsys):
    save_photo("data/b.jpg", seed=1)
    assert only(content).name == "a.jpg"
    assert "Leaving out the photos with no labels: b.jpg" in capsys.readouterr().err


def test_a_coco_photo_with_no_annotation_is_said_to_be_free_of_cracks(capsys):
    assert not only(coco("a.jpg") | {"annotations": []}).labels[:].any()
    assert "free of cracks the photos listed with no annotation: a.jpg" in capsys.readouterr().err


@pytest.mark.parametrize("label", ["ignore", "__ignore__", "_IGNORE_", "Ignore "])
def test_an_ignored_region_hides_the_cracks_in_it(label):
    region = shape("rectangle", (0, 0), (39, 59), label=label)
    sample, left = only(labelme(shapes=[region, *TEE_SHAPES])), np.indices(TEE.shape)[1] < 40
    assert np.array_equal(sample.ignored[:], left)
    assert np.array_equal(sample.labels[:], TEE & ~left)


def test_a_photo_that_is_all_ignored_is_left_out(capsys):
    save_photo("data/b.jpg", seed=1)
    save_json(
        "data/b.json", labelme("b.jpg", [shape("rectangle", (0, 0), (80, 60), label="ignore")])
    )
    assert only(labelme()).name == "a.jpg"
    assert "Leaving out b.jpg" in capsys.readouterr().err


def test_other_labels_mean_what_the_user_says():
    shapes = [
        *(each | {"label": "Riß"} for each in TEE_SHAPES),
        shape("rectangle", (0, 0), (79, 20), label="Joint"),
        shape("rectangle", (0, 55), (79, 59), label="spall"),
    ]
    with pytest.raises(EdgedeckError, match=r"(?s)labels.toml.*'joint': 1 .*'riss': 2 .*'spall'"):
        only(labelme(shapes=shapes))
    sample = only(labelme(shapes=shapes), 'Crack = "Riß"\nsound = ["JOINT"]\nignore = ["spall"]')
    assert np.array_equal(sample.labels[:], TEE) and sample.ignored[:].sum() == 5 * WIDTH
    for legend, cause in (("crak = []", "crak"), ('crack = "a"\nsound = "A"', "crack and sound")):
        with pytest.raises(EdgedeckError, match=cause):
            only(labelme(), legend)


@pytest.mark.parametrize(
    "annotation",
    [
        {"iscrowd": 0, "ignore": 0, "attributes": {"occluded": False}},
        {"iscrowd": 1, "segmentation": {"size": [HEIGHT, WIDTH], "counts": TEE_RUNS}},
        {"iscrowd": 1, "segmentation": {"size": [HEIGHT, WIDTH], "counts": TEE_PACKED}},
        {"segmentation": [5, 10, 70, 10, 70, 14, 33, 14, 33, 50, 30, 50, 30, 14, 5, 14]},
        {"image_id": "0", "segmentation": [*TEE_PARTS, [], [3, 3, 4, 4]]},
    ],
)
def test_every_coco_segmentation_gives_the_same_mask(annotation):
    assert np.array_equal(only(coco("a.jpg", **annotation)).labels[:], TEE)


def test_a_coco_box_may_mark_what_to_ignore():
    box = {"segmentation": [], "bbox": [30, 25, 20, 10], "ignore": 1}
    assert only(coco("a.jpg", **box)).ignored[25:35, 30:50].all()
    turned = only(coco("a.jpg", **box, attributes={"rotation": 90})).ignored
    assert turned[20:40, 35:45].all() and turned[:].sum() == 200


@given(st.integers(0, 10**6), st.sampled_from([3, 4, 9, 600]))
def test_a_coco_polygon_covers_the_pixels_whose_centres_it_holds(seed, corners):
    points = np.random.default_rng(seed).uniform(-10, 50, (corners, 2))
    canvas = Image.new("L", (40, 30))
    paint(canvas, Shape("", "", "area", points), 1, 0)
    centres = np.indices((30, 40))[::-1].reshape(2, -1).T + 0.5
    assert np.array_equal(np.asarray(canvas).ravel(), points_in_poly(centres, points))


EXPORTS = {
    "CVAT": ("annotations/instances_{split}.json", "images/{split}/a.jpg", "a.jpg"),
    "COCO": ("annotations/instances_{split}2024.json", "{split}2024/a.jpg", "a.jpg"),
    "Roboflow": ("{split}/_annotations.coco.json", "{split}/a_jpg.rf.0f.jpg", "a_jpg.rf.0f.jpg"),
    "Label Studio": ("{split}.json", "images/{split}.jpg", "..\\upload\\1\\0a1b2c3d-{split}.jpg"),
    "LabelMe": ("labels/{split}/a.json", "photos/{split}/a.jpg", "a.jpg"),
}


@pytest.mark.parametrize("tool", EXPORTS)
def test_an_export_keeps_its_splits_though_names_repeat(tool):
    expected = {}
    for seed, word in enumerate(["train", "Validation", "test"]):
        file, photo, stated = (each.format(split=word) for each in EXPORTS[tool])
        save_photo(f"data/{photo}", seed)
        save_json(f"data/{file}", labelme(stated) if tool == "LabelMe" else coco(stated))
        expected[photo] = ["train", "select", "test"][seed]
    found = read_labelled(Path("data"), labels_needed=False)
    assert {sample.name: found.given[sample.group] for sample in found.samples} == expected
    if tool != "LabelMe":
        alone = read_labelled(Path("data", file))
        assert [s.digest for s in alone.samples] == [
            s.digest for s in found.samples if s.name == photo
        ]
        assert not alone.given


def test_roboflows_copies_of_a_photo_share_a_group():
    names = ["a_jpg.rf.01.jpg", "a_jpg.rf.02.jpg", "b_jpg.rf.03.jpg"]
    for seed, name in enumerate(names):
        save_photo(f"data/{name}", seed)
    save_json("data/_annotations.coco.json", coco(*names))
    found = read_labelled(Path("data"))
    assert [sample.group for sample in found.samples] == ["a_jpg", "a_jpg", "b_jpg"]
    assert not found.groups_are_named


def test_a_manifest_gives_groups_to_label_files():
    for seed, name in enumerate("abc"):
        save_photo(f"{name}.jpg", seed)
    save_json("a.json", labelme())
    save_json("all.json", coco("b.jpg", "unused.jpg"))
    Path("manifest.csv").write_text("image,mask,group\na.jpg,a.json,deck\nb.jpg,all.json,deck\n")
    samples = read_labelled(Path()).samples
    assert [(s.group, np.array_equal(s.labels[:], TEE)) for s in samples] == [("deck", True)] * 2
    Path("manifest.csv").write_text("image,mask\nc.jpg,all.json\n")
    with pytest.raises(EdgedeckError, match=r"all.json: .*c.jpg"):
        read_labelled(Path())


def test_masks_come_before_label_files(data, capsys):
    expected = read_labelled(data).samples[0]
    (data / "manifest.csv").unlink()
    save_json(data / "extra.json", labelme(expected.name))
    assert np.array_equal(read_labelled(data).samples[0].labels[:], expected.labels[:])
    assert "not its label files" in capsys.readouterr().err


@pytest.mark.parametrize("orientation", range(2, 9))
def test_labels_on_a_turned_photo_are_placed_only_where_that_is_certain(orientation):
    stored = Image.fromarray(TEE)
    stored.getexif()[0x0112] = orientation
    turned = np.asarray(ImageOps.exif_transpose(stored))
    size, spot = turned.shape[::-1], [shape("rectangle", (2, 3), (4, 9))]
    assert only(labelme(shapes=spot, size=size), None, orientation).labels[3:10, 2:5].all()
    with pytest.raises(EdgedeckError, match=r"EXIF tag turns a.jpg.*drawn_on"):
        only(coco("a.jpg"), None, orientation)
    assert np.array_equal(only(coco("a.jpg"), 'drawn_on = "stored"', orientation).labels[:], turned)


def test_label_studios_percentages_are_put_back_on_the_upright_photo():
    left_top = coco("a.jpg", segmentation=[[0, 0, 40, 0, 40, 15, 0, 15]])
    with pytest.raises(EdgedeckError, match=r"drawn on 80 x 60 pixels, but a.jpg is 60 x 80"):
        only(left_top, 'drawn_on = "upright"', orientation=6)
    labels = only(left_top | {"info": {"contributor": "Label Studio"}}, orientation=6).labels
    assert labels[:20, :30].all() and labels[:].sum() == 600


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (labelme(size=(160, 120)), "drawn on 160 x 120 pixels, but a.jpg is 80 x 60"),
        (labelme(size=(60, 80)), "neither resized nor turned"),
        (labelme(shapes=[shape("polygon", (1, 1), (5, 5))]), r"shape 1 \(crack\).* 2 points"),
        (labelme(shapes=[shape("point", (1, 1))]), "a point has no area"),
        (labelme(shapes=[shape("cuboid", (1, 1))]), "is a cuboid"),
        (labelme(shapes=[shape("line", (1, 1), (1e30, 1))]), "shapes.0.points.1.0"),
        (labelme(shapes=[shape("line", (90, 1), (99, 1))]), "outside the photo"),
        (
            labelme(shapes=[shape("mask", (1, 1), (5, 5), mask="AAAA")]),
            "mask is missing or damaged",
        ),
        (labelme(shapes=[shape("rectangle", (0, 0), (70, 50))]), "marks 75% of a.jpg"),
        (labelme() | {"imageData": "AAAA"}, "a.json: its imageData: cut off"),
        (coco("b.jpg"), "its photo b.jpg is missing"),
        (coco("a.jpg", "./a.jpg"), "is labelled in"),
        (coco("a.jpg", category_id=5), "annotation 7: no category has the id 5"),
        (coco("a.jpg", image_id=5), "no image has the id 5"),
        (coco("a.jpg", segmentation=[], bbox=[1, 1, 9, 9]), "a box doesn't say"),
        (coco("a.jpg", segmentation=[[1, 1, 9, 9, 5]]), "an x with no y"),
        (coco("a.jpg", segmentation=[[0.1, 0.1, 0.4, 0.1, 0.2, 0.3]]), "must be in pixels"),
        (coco("a.jpg", segmentation={"size": [80, 60], "counts": TEE_RUNS}), "mask is 60 x 80"),
        (coco("a.jpg", segmentation={"size": [60, 80], "counts": [1, 10**15]}), "don't add up"),
        (coco("a.jpg", segmentation={"size": [60, 80], "counts": "o" * 99}), "damaged"),
        ([{"data": {"image": "a.jpg"}, "annotations": []}], "Export it as COCO"),
    ],
)
def test_faulty_labels_are_told_their_fault(content, cause):
    with pytest.raises(EdgedeckError, match=cause):
        only(content)


def test_labels_that_fit_two_photos_are_refused():
    save_photo("data/b.jpg", seed=1)
    with pytest.raises(EdgedeckError, match=r"both .*a.jpg and .*b.jpg could be its photo"):
        only(labelme("b.jpg"))


def test_a_cut_off_label_file_never_leaves_its_folder_unlabelled():
    save_photo("data/a.jpg")
    assert not read_labelled(Path("data"), labels_needed=False).has_labels
    Path("data/a.json").write_text(json.dumps(labelme())[:40])
    with pytest.raises(EdgedeckError, match=r"a.json: cut off"):
        read_labelled(Path("data"), labels_needed=False)


def test_damaged_labels_never_crash_the_reader():
    odd = [None, -1, 0, 1e9, 2**70, float("nan"), "", "x" * 300, "a\0", [], [[]], {}, True, [0, 0]]
    runs = [{"size": [HEIGHT, WIDTH], "counts": counts} for counts in (TEE_RUNS[:], TEE_PACKED)]
    sound = [labelme(), coco("a.jpg"), *(coco("a.jpg", segmentation=each) for each in runs)]
    rng, refused = np.random.default_rng(0), 0
    for trial in range(400):
        content = inner = json.loads(json.dumps(sound[trial % len(sound)]))
        while True:
            keys = list(inner) if isinstance(inner, dict) else range(len(inner))
            key = keys[rng.integers(len(keys))]
            if not inner[key] or not isinstance(inner[key], dict | list) or rng.random() < 0.15:
                break
            inner = inner[key]
        inner[key] = odd[rng.integers(len(odd))]
        try:
            only(content)
        except EdgedeckError:
            refused += 1
    assert 100 < refused < 400


def test_a_coco_mask_without_pixels_is_refused():
    mask = {"size": [0, 0], "counts": [0]}
    content = {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 0, "height": 0}],
        "categories": [{"id": 1, "name": "crack"}],
        "annotations": [{"image_id": 1, "category_id": 1, "segmentation": mask}],
    }
    Path("a.json").write_text(json.dumps(content))
    with pytest.raises(EdgedeckError, match="has no pixels"):
        read_drawings(Path("a.json"))
