import shutil
from pathlib import Path

import numpy as np
import pytest

from edgedeck import EdgedeckError
from edgedeck.tasks.dataset import split
from edgedeck.tasks.delamination.readings import pooled
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick

TASK = built_in_task("delam")


def read(arrays, name="deck.npz", save=np.savez):
    with Path(name).open("wb") as file:
        save(file, **{key: value for key, value in arrays.items() if value is not None})
    return TASK.read(Path(name))


def contents(data):
    rows, labels = pooled(data.samples)
    return rows[:], labels


@pytest.mark.parametrize(
    "change",
    [
        lambda d: {key.upper(): value for key, value in d.items()},
        lambda d: d | {"label": d["label"].astype(float)[:, None]},
        lambda d: d | {"window_ns": np.full(200, 12)},
        lambda d: d | {"ascan": np.asfortranarray(d["ascan"]).astype(">f8")},
        lambda d: d | {"operator": np.array([{"never": "opened"}])},
    ],
)
def test_a_file_saved_otherwise_reads_the_same(deck, change):
    clean, other = contents(read(deck)), contents(read(change(deck), "É.NPZ", np.savez_compressed))
    assert np.array_equal(clean[1], other[1])
    assert all(np.array_equal(clean[0][key], other[0][key]) for key in ("trace", "patch"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: {"label": None}, "has no 'label'"),
        (lambda d: {"window_ns": None}, "has no 'window_ns'"),
        (lambda d: {"patch": None, "patches": d["patch"]}, "'patches' meant to be 'patch'"),
        (lambda d: {"label": d["label"] + 2}, "label holds 4"),
        (lambda d: {"label": d["label"] - 1.0}, "label holds -1"),
        (lambda d: {"label": d["label"] * np.nan}, "label holds NaN"),
        (lambda d: {"label": d["label"].astype(str)}, "label is <U3"),
        (lambda d: {"ascan": d["ascan"].T, "patch": None}, "label has shape"),
        (lambda d: {"ascan": np.vstack([d["ascan"][1:], [np.nan] * 512])}, "ascan holds NaN"),
        (lambda d: {"patch": d["patch"][1:]}, "patch holds 199 patches for 200 traces"),
        (lambda d: {"patch": d["patch"] * np.nan}, "patch holds NaN"),
        (lambda d: {"window_ns": [12, 8]}, "window_ns must be one number"),
        (lambda d: {"label": np.full(200, 255)}, "no trace here was sounded"),
    ],
)
def test_a_fault_is_refused_by_file_and_field(deck, change, cause):
    with pytest.raises(EdgedeckError, match=f"deck.npz: .*{cause}"):
        read(deck | change(deck))


def test_a_cut_off_file_is_named_along_with_every_other_fault(decks):
    first, second, *_ = sorted(Path(shutil.copytree(decks, "data")).iterdir())
    first.write_bytes(first.read_bytes()[:9999])
    second.write_bytes(b"")
    with pytest.raises(EdgedeckError, match=f"(?s){first.name}: not a whole.*{second.name}"):
        TASK.read(Path("data"))


def test_nothing_is_unpickled(deck):
    class Trap:
        def __reduce__(self):
            return Path.touch, (Path("sprung"),)

    with pytest.raises(EdgedeckError, match=r"label .* never unpickled"):
        read(deck | {"label": np.array([Trap()] * 200)})
    assert not Path("sprung").exists()
    np.load("deck.npz", allow_pickle=True)["label"]
    assert Path("sprung").exists()


def test_unsounded_places_are_left_out_and_unknown_depths_kept(deck):
    labels = np.uint8([255, 3, 0, 1])[np.arange(200) % 4]
    Path("data/train").mkdir(parents=True)
    np.savez("data/train/deck.npz", **deck | {"label": labels})
    assert np.bincount(contents(TASK.read(Path("data")))[1]).tolist() == [50, 50, 0, 50]


def test_the_lines_of_a_deck_share_a_split(decks):
    for number, file in enumerate(sorted(decks.iterdir())):
        Path(f"data/bridge {min(number, 3)}").mkdir(parents=True, exist_ok=True)
        shutil.copy(file, f"data/bridge {min(number, 3)}")
    splits = split(TASK.read(Path("data"))).splits
    assert sorted(map(len, splits.values())) == [1, 1, 1, 3]


def test_one_deck_is_cut_into_full_width_stretches_with_gaps(deck):
    along = np.tile(np.arange(100.0), 2)
    numbered = np.uint8(along // 25)
    samples = read(deck | {"station_m": along, "label": numbered}).samples
    assert len({sample.group for sample in samples}) == 10
    assert all(sample.count % 2 == 0 and np.ptp(sample.labels) <= 1 for sample in samples)
    assert sum(sample.count for sample in samples) == pytest.approx(165, abs=5)


def test_a_split_that_lacks_a_class_says_so_before_training(cli, decks, capsys):
    def relabel(change):
        for file in decks.iterdir():
            arrays = dict(np.load(file))
            np.savez(file.name, **arrays | {"label": change(arrays["label"])})

    relabel(lambda labels: np.minimum(labels, 1))
    TASK.check(split(TASK.read(Path())))
    assert "the train split has no sample of the class deep" in capsys.readouterr().err
    relabel(np.zeros_like)
    assert "class shallow or deep" in cli("train", "delam", "--data", ".", status=2)["error"]
    assert not list(Path().rglob("*.checkpoint"))
