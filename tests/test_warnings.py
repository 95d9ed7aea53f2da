"""Warnings of a photo that is dark, burnt out, blurred or unlike the training photos."""

import json
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from typer.testing import CliRunner

import edgedeck
from edgedeck.cli.app import app
from edgedeck.scan.cracks.grading import graded
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.sensors.survey.record import Settings
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.dataset import Dataset, Sample, split
from edgedeck.tasks.segmentation import quality
from edgedeck.tasks.segmentation.expected_f1 import DOUBTFUL, ExpectedF1
from tests.helpers.blur import defocused, levels, shaken
from tests.helpers.crack_scores import f1_scores, photos
from tests.helpers.models import built_in_task, members_of

TASK = built_in_task("crack")
DARK, OVEREXPOSED, BLURRED, OUT_OF_DISTRIBUTION = map(
    str, (quality.DARK, quality.OVEREXPOSED, quality.BLURRED, quality.OUT_OF_DISTRIBUTION)
)
SEEDS = st.integers(1000, 2000)


def concrete(seed, height=256, width=256):
    return draw_photo(np.random.default_rng(seed), height, width)[0]


def noise(height=256, width=256):
    return np.random.default_rng(0).integers(0, 256, (height, width, 3), np.uint8)


def dataset(photos, ignored=None, test=()):
    samples = [Sample("", "", "", photo, None, ignored=ignored) for photo in photos]
    splits = {"train": samples[::2], "select": samples[1::4], "calibrate": samples[3::4]}
    return Dataset(splits | {"test": [Sample("", "", "", photo, None) for photo in test]}, None)


def fitted(dataset):
    return replace(edgedeck.load("crack", 1, runtime="onnx"), statistics=TASK.statistics(dataset))


def bundle_with(statistics, path):
    built_in = Bundle.open("crack")
    members = members_of(built_in)
    record = built_in.record.model_copy(update={"statistics": statistics})
    return Bundle.write(path, record, members).path


@pytest.fixture(scope="module")
def knowing(tmp_path_factory):
    """A bundle that knows simulated concrete."""
    statistics = TASK.statistics(dataset([concrete(seed) for seed in range(120)]))
    return bundle_with(statistics, tmp_path_factory.mktemp("warnings") / "knowing")


@pytest.fixture(scope="module")
def judge(knowing):
    return edgedeck.load(knowing, runtime="onnx").warnings


@pytest.fixture(scope="module")
def without_statistics(tmp_path_factory):
    path = bundle_with({}, tmp_path_factory.mktemp("warnings") / "bare")
    return edgedeck.load(path, runtime="onnx").warnings


def test_photos_like_the_training_ones_are_seldom_warned_of(judge):
    assert sum(bool(judge(concrete(seed))) for seed in range(1000, 1100)) <= 5


def test_what_is_not_concrete_is_unlike(judge):
    green = levels(concrete(1) * np.array([0.5, 1, 0.4]))
    assert (
        judge(noise()) == judge(green) == judge(np.full_like(green, 128)) == [OUT_OF_DISTRIBUTION]
    )


@given(SEEDS, st.floats(2, 6), st.floats(0.6, 1.1))
def test_defocus_is_named_at_any_exposure(judge, seed, sigma, gain):
    assert judge(levels(gain * defocused(concrete(seed), sigma))) == [BLURRED]


@given(SEEDS, st.floats(0, 180))
def test_motion_is_named_in_any_direction(judge, seed, degrees):
    assert judge(shaken(concrete(seed), 9, degrees)) == [BLURRED]


@given(SEEDS, st.floats(0.05, 1), st.integers(70, 200))
def test_smooth_or_dim_concrete_is_not_blurred(without_statistics, seed, contrast, level):
    rgb = concrete(seed)
    said = without_statistics(levels(level * (1 + contrast * (rgb / rgb.mean() - 1))))
    assert said in ([], [str(DOUBTFUL)])  # Its cracks fade with the rest.


def test_a_bundle_without_statistics_names_every_fault_but_being_out_of_distribution(
    judge, without_statistics
):
    photos = [levels(0.15 * concrete(1)), levels(2.5 * concrete(1)), defocused(concrete(1), 2)]
    for warnings in (judge, without_statistics):
        assert list(map(warnings, photos)) == [[DARK], [OVEREXPOSED], [BLURRED]]
    assert without_statistics(noise()) == []


@given(*[st.sampled_from([1, 2, 63, 64, 65, 130, 5000])] * 2)
def test_a_black_photo_of_any_size_is_too_dark(judge, height, width):
    assert judge(np.zeros((height, width, 3), np.uint8)) == [DARK]


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (63, 900), (70, 70)])
def test_tiny_photos_are_neither_described_nor_judged_by_texture(judge, size):
    photo = noise(*size) // 2 + 64
    assert judge(photo) == []
    assert TASK.statistics(dataset([photo] * 4)) == {}


def test_a_huge_photo_takes_little_memory(judge):
    huge = np.broadcast_to(concrete(1)[0, 0], (15_000, 16_000, 3))
    tracemalloc.start()
    judge(huge)
    TASK.statistics(dataset([huge] * 4, np.broadcast_to(False, huge.shape[:2])))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6


def test_what_is_not_rgb_is_refused(judge):
    with pytest.raises(edgedeck.EdgedeckError, match="uint8 RGB"):
        judge(concrete(1)[..., 0])


def test_two_grey_photos_make_a_description():
    grey = [concrete(seed)[..., [1, 1, 1]] for seed in range(2)]
    model = fitted(dataset(grey))
    assert [model.warnings(photo) for photo in (*grey, noise())] == [[], [], [OUT_OF_DISTRIBUTION]]


def test_neither_ignored_pixels_nor_test_photos_shape_the_statistics():
    photos = [concrete(seed, 256, 512) for seed in range(8)]
    ignored = np.indices((256, 512))[1] > 200
    spoilt = [np.where(ignored[..., None], noise(256, 512), photo) for photo in photos]
    expected = TASK.statistics(dataset(photos, ignored))
    assert TASK.statistics(dataset(spoilt, ignored, test=[noise()])) == expected != {}
    assert TASK.statistics(dataset(photos, ignored | True)) == {}


def test_real_decks_pass_and_their_description_is_small(real_cracks):
    decks = split(TASK.read(real_cracks / "decks"))
    assert len(json.dumps(TASK.statistics(decks))) < 5000
    unseen = decks.splits["calibrate"]
    model = fitted(replace(decks, splits={**decks.splits, "calibrate": []}))
    assert sum(bool(model.check_photo(sample.inputs[:])) for sample in unseen) < 0.1 * len(unseen)


def test_a_scan_counts_alike_warnings_and_shows_each_beside_its_photo(cli, knowing):
    Path("in").mkdir()
    for index in range(45):
        Image.fromarray(concrete(index, 32, 32) // 8).save(f"in/dark{index:02}.png")
    Image.fromarray(concrete(1)).save("in/good.png")
    Image.fromarray(noise()).save("in/noise.png")
    photos = cli("scan", "in", "--model", knowing, "--out", "out")["photos"]
    assert [photo["warnings"] for photo in photos] == [[DARK]] * 45 + [[], [OUT_OF_DISTRIBUTION]]

    page = Path("out/report.html").read_text(encoding="utf-8")
    lead, gallery, table = page.split("<h2>")[:3]
    assert (
        f"45 photos, such as dark00.png. {DARK}" in lead
        and f"noise.png. {OUT_OF_DISTRIBUTION}" in lead
    )
    assert lead.count(DARK) == 1
    assert gallery.count(DARK) == gallery.count("<h3>dark") > 0
    assert table.count("Too dark") == 45 and DARK not in table


def test_a_photo_that_could_hide_its_cracks_is_not_graded_good(cli, knowing):
    Path("in").mkdir()
    grain = noise()[..., [0, 0, 0]] // 8
    sound = 120 + grain // 2 + defocused(grain, 3) * 2
    photos = {"sharp": sound, "dark": sound // 8, "burnt": sound // 8 + 232}
    for name, photo in (photos | {"blurred": defocused(sound, 3)}).items():
        Image.fromarray(photo).save(f"in/{name}.png")
    without_statistics = bundle_with({}, Path("bare"))
    scanned = cli("scan", "in", "--model", without_statistics, "--mm-per-px", 0.1)["photos"]
    states = {Path(photo["photo"]).stem: photo["state"] for photo in scanned}
    assert states == {"sharp": 1, "dark": None, "burnt": None, "blurred": None}
    (unlike,) = cli("scan", "in/sharp.png", "--model", knowing, "--mm-per-px", 0.1)["photos"]
    assert (unlike["state"], unlike["warnings"]) == (None, [OUT_OF_DISTRIBUTION])


def test_grading_reads_a_warnings_type_and_not_its_words():
    def state(warning):
        counts = {"crack_pixels": 0, "crack_share": 0, "uncertain_share": None, "files": {}}
        size = {"width": 99, "height": 99, "surveyed_pixels": 99**2}
        result = PhotoResult(photo="a", warnings=[warning], **size, **counts)
        return graded(result, [], PixelSize.square(0.1), Settings()).state

    assert state(quality.DARK.model_copy(update={"cause": "Zu dunkel"})) is None
    assert state(quality.PhotoWarning(cause="Too dark", advice="")) == 1


def test_the_terminal_gives_a_line_for_each_cause():
    for name in "ab":
        Image.fromarray(concrete(1, 32, 32) // 8).save(f"{name}.png")
    shown = CliRunner().invoke(app, ["scan", "a.png", "b.png"]).stdout
    assert shown.count("Too dark") == 1 and "Warning: 2 photos, such as a.png." in shown


@pytest.mark.parametrize(("blurred", "said"), [(0, []), (256, ["Blurred (about 25% of its area)"])])
def test_a_mosaic_is_told_the_share_of_what_was_surveyed(cli, knowing, blurred, said):
    rgb = np.vstack([np.hstack([concrete(1)] * 6)] * 2)
    rgb[:, :blurred] = defocused(rgb, 3)[:, :blurred]
    rgba = np.dstack([rgb, np.full_like(rgb[..., 0], 255)])
    rgba[:, 1030:] = 0
    tifffile.imwrite("deck.tif", rgba, photometric="rgb", extrasamples=["unassalpha"])
    (result,) = cli("scan", "deck.tif", "--model", knowing)["photos"]
    assert [warning.partition(":")[0] for warning in result["warnings"]] == said


@pytest.mark.parametrize(
    ("probability", "width", "said"),
    [(0.9, 4, []), (0.45, 4, [DOUBTFUL]), (0.2, 4, [DOUBTFUL]), (0.2, 0, [])],
)
def test_marks_are_doubtful_where_their_probabilities_promise_a_low_f1(probability, width, said):
    levels, doubt = np.full((256, 256), 0.01, np.float32), ExpectedF1()
    levels[:, 100 : 100 + width] = probability
    levels[:, 104 : 104 + 2 * width] = probability / 2 * (probability < 0.5)
    doubt.add(levels, levels >= 0.4)
    assert doubt.warnings() == said


def test_the_photos_that_are_warned_of_are_those_that_the_model_does_worse_on(cli, real_cracks):
    model, scores = edgedeck.load("crack-large", threads=1), {True: [], False: []}
    for rgb, truth in photos("decks", ["test"]):
        if truth.any():
            f1 = f1_scores(np.asarray, [(model.predict(rgb).mask, truth)])[1]
            scores[doubted := model.warnings(rgb) == [str(DOUBTFUL)]].append(f1)
            if doubted:
                Image.fromarray(rgb).save("doubted.png")
    assert 0 < len(scores[True]) < 0.25 * len(scores[False])
    assert np.mean(scores[True]) < np.mean(scores[False]) - 0.2
    assert cli("scan", "doubted.png")["photos"][0]["warnings"] == [str(DOUBTFUL)]
