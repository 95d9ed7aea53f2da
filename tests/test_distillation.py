"""Training on what users have: clear photos, cracked photos with no mask, and rough masks."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import edgedeck
from edgedeck.sensors.simulate.photos import draw_photo, sound_concrete
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Sample, split
from edgedeck.tasks.segmentation import distillation
from edgedeck.tasks.segmentation.augment.canvas import IGNORED
from edgedeck.tasks.segmentation.augment.crops import Crops
from tests.helpers.models import built_in_task

TASK = built_in_task("crack")


def cracked(seed):
    rgb, mask = draw_photo(np.random.default_rng(seed), 256, 256)
    return Sample(str(seed), str(seed), str(seed), rgb, mask)


def clear(seed):
    grey = sound_concrete(np.random.default_rng(seed), (256, 256)).clip(0, 255).astype(np.uint8)
    return replace(cracked(seed), inputs=np.dstack([grey] * 3), labels=np.zeros((256, 256), bool))


def unmasked(sample):
    return replace(sample, labels=np.zeros_like(sample.labels), approximate=True)


@pytest.fixture(scope="module")
def teacher():
    return edgedeck.load("crack-large", threads=1)


@pytest.fixture
def mixed(data):
    """The folder layout, with clear/ and cracked/ beside images/ and masks/."""
    (data / "manifest.csv").unlink()
    for folder, make in (("Clear", clear), ("cracked", cracked)):
        (data / folder).mkdir()
        for seed in range(100, 105):
            Image.fromarray(make(seed).inputs).save(data / folder / f"{seed}.png")
    return data


def test_folders_and_a_manifests_words_read_alike(mixed):
    rows = [f"images/{p.name};masks/{p.stem}.png" for p in (mixed / "images").iterdir()]
    rows += [f"Clear/{seed}.png; CLEAR" for seed in range(100, 105)]
    rows += [f"cracked/{seed}.png;Cracked " for seed in range(100, 105)]
    (mixed / "typed.csv").write_text("\n".join(["image;mask", *rows]))
    by_folder, by_manifest = (
        [(s.name, s.approximate, s.labels[:].any()) for s in TASK.read(path).samples]
        for path in (mixed, mixed / "typed.csv")
    )
    assert by_folder == by_manifest
    assert ("Clear/100.png", False, False) in by_folder
    assert ("cracked/100.png", True, False) in by_folder


def test_approximate_labels_train_and_are_never_scored(data):
    lines = ["image,mask,group,split,approximate"]
    for index, image in enumerate(sorted((data / "images").iterdir())):
        name = ("train", "select", "calibrate", "test")[index % 4]
        lines.append(
            f"images/{image.name},masks/{image.stem}.png,{name},{name},{'yes' * (index > 7)}"
        )
    (data / "manifest.csv").write_text("\n".join(lines))
    splits = split(TASK.read(data)).splits
    assert [len(each) for each in splits.values()] == [3, 2, 2, 2]
    assert [name for name, own in splits.items() if any(s.approximate for s in own)] == ["train"]


def test_many_clear_photos_leave_no_split_without_a_crack_and_cracked_ones_only_train(cli, mixed):
    for seed in range(200, 245):
        Image.fromarray(clear(seed).inputs[:64, :64]).save(mixed / "Clear" / f"{seed}.png")
    splits = split(TASK.read(mixed)).splits.values()
    kinds = [[s.clear + 2 * s.approximate for s in own] for own in splits]
    assert [np.bincount(own, minlength=3).tolist() for own in kinds] == [
        [9, 35, 5],
        *[[1, 5, 0]] * 3,
    ]
    shown = cli("validate", "crack", "--data", mixed)
    assert shown["bundles"][0]["data"]["origin"]["samples"] == 62


def test_clear_photos_may_lie_beside_drawn_ones():
    shutil.copytree(Path(__file__).parent / "release/aa19af2/labelme", "drawn")
    Path("drawn/clear").mkdir()
    Image.fromarray(clear(0).inputs).save("drawn/clear/a.png")
    samples = TASK.read(Path("drawn")).samples
    assert len(samples) > 1 and [s.name for s in samples if s.clear] == ["clear/a.png"]


def test_a_teacher_labels_a_cracked_photo_and_never_teaches_it_as_sound(teacher):
    samples = [cracked(0), unmasked(cracked(1))]
    _, taught = distillation.with_pseudo_labels(samples, teacher)
    mask, truth = taught.labels[:], cracked(1).labels
    assert (mask & truth).sum() > 0.5 * (mask | truth).sum()
    assert (mask | taught.ignored[:])[truth].mean() > 0.9
    assert [s.name for s in distillation.with_pseudo_labels(samples, None)] == ["0"]


@pytest.mark.parametrize(("peak", "found"), [(5, True), (-3, True), (-8, False)])
def test_the_threshold_comes_down_to_the_likeliest_line_but_not_to_a_speck(peak, found):
    margins = np.full((64, 64), -12, np.float32)
    margins[10, 5:60] = margins[40:44, 40:44] = peak
    mask, doubted = distillation.pseudo_label(margins)
    assert mask.sum() == 55 * found and doubted[41, 41] == found


def test_what_the_parent_gets_wrong_is_drawn_more(teacher):
    look_alike = replace(cracked(2), labels=clear(2).labels)
    missed = replace(clear(3), labels=cracked(3).labels)
    weighed = distillation.by_difficulty([clear(1), look_alike, cracked(4), missed], teacher)
    assert [each.weight for each in weighed] == pytest.approx([1, 6, 1, 3], abs=0.6)


@pytest.mark.parametrize("place", [(0, 0), (700, 1500), (1499, 2999)])
def test_a_large_photo_is_weighed_by_a_square_that_holds_its_crack(place):
    truth = np.zeros((1500, 3000), bool)
    truth[place] = True
    square = truth[distillation._square_on_a_crack(truth)]
    assert square.shape == (1024, 1024) and square.any()


def test_clear_photos_never_outweigh_the_masks_and_weights_share_out_their_half():
    def flat(level, marked, weight=1):
        pixels, labels = np.full((256, 256, 3), level, np.uint8), np.full((256, 256), marked)
        return Sample("", "", "", pixels, labels, weight=weight)

    crops = Crops([flat(100, True), flat(255, False, 9), *[flat(0, False)] * 9])
    drawn = [crops.mosaic(np.random.default_rng(seed)) for seed in range(200)]
    assert np.mean([(truth > 0).mean() for _, truth in drawn]) == pytest.approx(0.5, abs=0.06)
    assert np.mean([(rgb == 0).mean() for rgb, _ in drawn]) == pytest.approx(0.25, abs=0.06)


def test_soft_labels_fill_what_is_ignored_and_leave_sound_concrete_sound(teacher):
    sample = cracked(1)
    truth = sample.labels.astype(np.float32)
    truth[:128], truth[192:] = IGNORED, 0
    soft = distillation.distilled(sample.inputs, truth, teacher)
    own = teacher.predict(sample.inputs)
    assert np.array_equal(soft[:128] > 0, own.probability[:128] >= 0.1) and soft.any()
    assert not soft[truth == 0].any() and (soft[truth == 1] >= 0.5).all()


def test_a_pupil_names_its_teacher_and_cannot_be_tested_on_what_that_saw(cli, mixed):
    options = ("--data", mixed, "--epochs", 1, "--no-silencing")
    shown = cli("train", "crack", "--teacher", "crack-large", *options)
    record = Run.open(shown["path"]).record
    assert shown["settings"]["teacher"] == "crack-large"
    assert {origin.name for origin in record.origins} == {"data", "decks-and-surfaces"}
    assert set(Run.open("crack-large").record.data.seen.samples) < set(record.data.seen.samples)
    assert (
        "must both be crack"
        in cli("train", "crack", "--teacher", "delam", *options, status=2)["error"]
    )


def test_cracked_photos_alone_cannot_be_scored(cli, mixed):
    for name in ("images", "masks"):
        shutil.rmtree(mixed / name)
    assert "no photo has a mask" in cli("train", "crack", "--data", mixed, status=2)["error"]
    assert not list(Path().glob("runs/*"))
