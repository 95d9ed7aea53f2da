import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from edgedeck import EdgedeckError
from edgedeck.tasks.dataset import LabelledData, Sample, split
from edgedeck.tasks.segmentation.data.reader import read_labelled

FIRST, SECOND = "simulated-0-0000", "simulated-0-0001"
MANIFESTS = {
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "tabs, UTF-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "BOM, CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "title": lambda text: f"Brücke 7, Überbau\n\n{text}".encode("cp1252"),
    "empty rows": lambda text: text.replace("\n", "\n,,,\n\n").encode(),
    "spaces": lambda text: text.replace(",", " , ").encode(),
    "capitals": lambda text: text.replace("image,mask,group", "Image,MASK,Group").encode(),
    "backslashes": lambda text: text.replace("/", "\\").encode(),
    "reversed": lambda text: "\n".join(text.split()[:1] + text.split()[:0:-1]).encode(),
}


def write_splits(data, splits, groups=None):
    rows = [line.split(",") for line in (data / "manifest.csv").read_text().split()[1:]]
    lines = [
        f"{image},{mask},{(groups or {}).get(index, group)},{splits.get(index, 'train')}"
        for index, (image, mask, group, _) in enumerate(rows)
    ]
    (data / "manifest.csv").write_text("\n".join(["image,mask,group,split", *lines]))


def labelled(groups, given=None):
    samples = [Sample(f"{g}-{i}", f"g{g}", f"{g}-{i}", None, None) for i, g in enumerate(groups)]
    return LabelledData(Path("data"), samples, given or {}, simulated=False, groups_are_named=True)


@pytest.mark.parametrize("kind", MANIFESTS)
def test_a_manifest_reads_the_same_however_it_was_saved(data, kind):
    clean = split(read_labelled(data)).provenance
    (data / "manifest.csv").write_bytes(MANIFESTS[kind]((data / "manifest.csv").read_text()))
    assert split(read_labelled(data)).provenance == clean
    assert clean.origin.simulated


@pytest.mark.parametrize(("name", "encoding"), [("抄刚差娟", "utf-8"), ("Brücke", "cp1252")])
def test_a_manifest_finds_files_with_any_letters(data, name, encoding):
    (data / "images" / f"{FIRST}.jpg").rename(data / f"{name}.jpg")
    text = f"image,mask,group\n{name}.jpg,masks/{FIRST}.png,{name}\xa0 1"
    (data / "manifest.csv").write_text(text, encoding=encoding)
    (sample,) = read_labelled(data).samples
    assert (sample.name, sample.group) == (f"{name}.jpg", f"{name.lower()} 1")


def test_the_three_layouts_give_the_same_samples(data):
    def content(path):
        return {(s.digest, s.labels[:].sum()) for s in read_labelled(path).samples}

    expected = content(data / "manifest.csv")
    (data / "manifest.csv").unlink()
    (data / "images" / "Thumbs.db").write_text("x")
    (data / "masks" / f"{FIRST}.png").rename(data / "masks" / f"{FIRST.upper()}_mask.PNG")
    assert content(data) == expected
    for old, new, suffix in (("images", "img", ".jpg"), ("masks", "lab", ".png")):
        train = (data / old).rename(data / f"train_{new}")
        (data / f"test_{new}").mkdir()
        (train / f"{SECOND}{suffix}").rename(data / f"test_{new}" / f"simulated-0-0002{suffix}")
    assert content(data) == expected
    assert [s.name for s in split(read_labelled(data)).splits["test"]] == [
        "test_img/simulated-0-0002.jpg"
    ]


@pytest.mark.parametrize("manifest", [True, False])
def test_a_missing_mask_is_refused_by_name_before_training(cli, data, manifest):
    (data / "masks" / f"{SECOND}.png").unlink()
    if not manifest:
        (data / "manifest.csv").unlink()
    assert f"{SECOND}.jpg" in cli("train", "crack", "--data", data, status=2)["error"]
    assert not list(Path("runs").iterdir())


def test_every_bad_file_is_named_at_once(data):
    Image.new("L", (256, 200)).save(data / "masks" / f"{FIRST}.png")
    (data / "images" / f"{SECOND}.jpg").write_bytes(b"")
    with pytest.raises(
        EdgedeckError, match=rf"{FIRST}.png: is 256 x 200.*\n.*{SECOND}.jpg: .*empty"
    ):
        read_labelled(data)


def test_a_group_in_two_splits_is_refused(data):
    write_splits(data, {1: "Test"}, groups={0: "Deck A", 1: "deck a"})
    with pytest.raises(EdgedeckError, match=f"{FIRST}.jpg is in train, .*{SECOND}.jpg in test"):
        read_labelled(data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("photo,label", "no header"),
        ("image,mask\n", "lists no photos"),
        ("image,mask,spilt\na,b,test", "'spilt' meant to be 'split'"),
        ("image,mask,split\na,b,tset", "line 2: the split 'tset'"),
        ("image,mask\na,b,c", "line 2: has more cells"),
        ("image,mask,mask\na,b,c", "two columns"),
        ("image,mask\na,", "line 2: a needs an image and a mask"),
        ('image,mask,group\na,b,"c\nd,e,f\n', "Check its quotes"),
    ],
)
def test_a_faulty_manifest_is_told_its_fault(text, cause):
    Path("manifest.csv").write_text(text)
    with pytest.raises(EdgedeckError, match=cause):
        read_labelled(Path())


def test_a_copy_of_a_test_photo_is_not_trained_on(data):
    write_splits(data, {1: "test"})
    shutil.copy(data / "images" / f"{SECOND}.jpg", data / "images" / f"{FIRST}.jpg")
    groups = split(read_labelled(data)).provenance.groups
    assert groups["test"] == [SECOND]
    assert all(FIRST not in names for names in groups.values())


@given(st.lists(st.integers(0, 60), max_size=100).filter(lambda groups: len(set(groups)) >= 4))
def test_every_group_lands_in_one_of_four_filled_splits(groups):
    dataset = split(labelled(groups))
    names = [name for names in dataset.provenance.groups.values() for name in names]
    assert sorted(names) == sorted({f"g{group}" for group in groups})
    assert all(dataset.splits.values())
    assert split(labelled(groups[::-1])).provenance.groups == dataset.provenance.groups


@given(st.integers(4, 40), st.integers(1, 40), st.integers(1, 40))
def test_what_a_run_or_its_parent_learnt_from_never_moves_to_test(first, second, third):
    earlier, learnt = None, set()
    for count in np.cumsum([first, second, third]):
        earlier = split(labelled(range(count)), earlier).provenance
        assert earlier.groups["test"] and not learnt & set(earlier.groups["test"])
        learnt |= {g for name, names in earlier.groups.items() if name != "test" for g in names}


def test_a_manifest_cannot_put_a_learnt_group_in_test():
    earlier = split(labelled(range(10))).provenance
    group = earlier.groups["train"][0]
    with pytest.raises(EdgedeckError, match=f"group {group}"):
        split(labelled(range(9, -1, -1), {group: "test"}), earlier)


def test_too_few_groups_are_refused():
    with pytest.raises(EdgedeckError, match=r"too few groups \(3\)"):
        split(labelled([0, 0, 1, 2]))


def test_the_public_data_reads_whole(real_cracks):
    def sizes(name):
        return [len(part) for part in split(read_labelled(real_cracks / name)).splits.values()]

    assert sizes("decks") == [942, 121, 138, 247]
    assert sizes("deepcrack") == [240, 30, 30, 237]
