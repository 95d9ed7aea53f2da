"""Data folders that hold links, or unlabelled pictures beside labelled ones."""

import json
import shutil
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from edgedeck import EdgedeckError
from edgedeck.core.files import list_files
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.tasks.classification.reader import read_pictures
from edgedeck.tasks.segmentation.data.reader import read_labelled

pytestmark = pytest.mark.quick
DATA = Path("data")


def save(*names):
    """Write a different small picture under each name, or a mask if it lies in a mask folder."""
    for name in names:
        (DATA / name).parent.mkdir(parents=True, exist_ok=True)
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        is_mask = "masks/" in name or "_lab/" in name
        pixels = np.eye(8) * 255 if is_mask else rng.integers(0, 255, (8, 8, 3))
        Image.fromarray(pixels.astype(np.uint8)).save(DATA / name)


def classify(labels_needed, classes=("sound", "rust")):
    settings = ImageInput(mean=[0.5] * 3, std=[0.25] * 3)
    spec = ModelSpec(task="classification", network="onnx", classes=classes, preprocessing=settings)
    return read_pictures(DATA, spec, labels_needed)


def segment(labels_needed):
    return read_labelled(DATA, labels_needed)


def labelled(data):
    return {sample.name: sample.labelled for sample in data.samples}


@pytest.mark.parametrize(
    ("read", "files"),
    [
        (classify, ["rust/a.png"]),
        (classify, ["train/rust/a.png"]),
        (segment, ["images/a.png", "masks/a.png"]),
        (segment, ["train_img/a.png", "train_lab/a.png"]),
    ],
)
def test_unlabelled_folders_are_read_or_left_out(read, files, capsys):
    apart = ["Unlabeled/day 1/b.png", "test/unlabelled/c.png", "train_img/unlabelled/d.png"]
    save(*files, *apart)
    mixed = read(labels_needed=False)
    assert mixed.has_labels
    assert labelled(mixed) == {files[0]: True} | dict.fromkeys(apart, False)
    assert [mixed.given.get(name) for name in apart] == [None, "test", "train"]
    assert labelled(read(labels_needed=True)) == {files[0]: True}
    assert "Leaving out the unlabelled pictures (3)" in capsys.readouterr().err


@pytest.mark.parametrize("read", [classify, segment])
@pytest.mark.parametrize("name", ["a.png", "unlabelled/a.png"])
def test_a_wholly_unlabelled_set_marks_every_picture(read, name):
    save(name)
    data = read(labels_needed=False)
    assert not data.has_labels and labelled(data) == {name: False}
    with pytest.raises(EdgedeckError):
        read(labels_needed=True)


@pytest.mark.parametrize(
    ("read", "column", "label"), [(classify, "label", "rust"), (segment, "mask", "masks/a.png")]
)
def test_a_manifest_row_with_no_label_is_unlabelled(read, column, label):
    save("a.png", "b.png", "masks/a.png", "unlabelled/c.png", "unlabelled/d.png")
    rows = f"image,{column}\nb.png,\na.png,{label}\nunlabelled/c.png,\n"
    (DATA / "manifest.csv").write_text(rows)
    data = read(labels_needed=False)
    assert data.has_labels
    assert [sample.labelled for sample in data.samples] == [True, False, False, False]
    with pytest.raises(EdgedeckError, match="line 2"):
        read(labels_needed=True)


def test_unlabelled_photos_may_lie_beside_label_files():
    save("a.png", "unlabelled/a.png")
    (DATA / "a.json").write_text(json.dumps({"shapes": [], "imagePath": "a.png"}))
    assert labelled(segment(labels_needed=False)) == {"a.png": True, "unlabelled/a.png": False}


def test_a_photo_that_lacks_its_mask_is_told_the_way_out():
    save("images/a.png", "images/b.png", "masks/a.png")
    with pytest.raises(EdgedeckError, match=r"unlabelled/ beside images/.\n.*b.png"):
        segment(labels_needed=False)


def test_a_labelled_picture_is_kept_over_its_unlabelled_copy():
    save("train/rust/a.png", "test/unlabelled/a.png")
    shutil.copy(DATA / "train/rust/a.png", DATA / "test/unlabelled/a.png")
    assert labelled(classify(labels_needed=False)) == {"train/rust/a.png": True}


def test_a_class_may_be_named_unlabelled():
    save("unlabeled/a.png")
    assert labelled(classify(False, ["unlabeled", "rust"])) == {"unlabeled/a.png": True}


@pytest.mark.parametrize(
    ("read", "linked"), [(classify, ["rust/day"]), (segment, ["images/day", "masks/day"])]
)
def test_linked_folders_are_followed(read, linked):
    save(*(f"{folder}/a.png" for folder in linked))
    for number, folder in enumerate(linked):
        (DATA / folder).symlink_to((DATA / folder).rename(f"disk-{number}").resolve())
    assert list(labelled(read(labels_needed=True))) == [f"{linked[0]}/a.png"]


def test_links_never_loop_or_repeat_a_folder_and_a_broken_one_is_named():
    save("real/a.png", "../beside/b.png", "__MACOSX/c.png")
    for name, target in {"alias": "real", "real/loop": "..", "up": ".."}.items():
        (DATA / name).symlink_to(target)
    assert list_files(DATA) == [DATA / "real/a.png"]
    for target in ("unplugged", "broken"):
        (DATA / "broken").symlink_to(target)
        with pytest.raises(EdgedeckError, match="broken: is a broken link"):
            list_files(DATA)
        (DATA / "broken").unlink()
