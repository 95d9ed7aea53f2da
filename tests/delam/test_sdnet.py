"""The files here follow descriptions of SDNET2021; none is a published one."""

from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PIL import Image

from edgedeck import EdgedeckError
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.delamination.patches import BACKGROUND
from edgedeck.tasks.delamination.readings import pooled
from edgedeck.tasks.delamination.traces import DirectWave
from tests.helpers.models import built_in_task

pytestmark = pytest.mark.quick

CLASSES = [1, 2, 3, None, 1, 1]
X_FT = [5, 10, 15, 20, 25, 99]
PLACED = 'picture = "{}"\nunit = "ft"\ncorners = [[0, 0], [30, 0], [30, 12], [0, 12]]'


@pytest.fixture
def counts(deck):
    return (deck["ascan"][:6] * 9000 + 32768).astype(int)


@pytest.fixture
def write(counts):
    def sheet(above=5, classes=CLASSES, titles=("X", "Y", "Class"), times=None, cell=int):
        book = openpyxl.Workbook()
        header = zip(titles, (X_FT, [6] * 6, classes), strict=True)
        times = np.arange(512) * 12 / 512 if times is None else times
        for row in [
            *[["A bridge", "surveyed in", 2020]][:above] + [[]] * (above - 1),
            *([title, *values] for title, values in header),
            [],
            ["Time (ns)", *["Amplitude"] * 6],
            *([time, *map(cell, values)] for time, values in zip(times, counts.T, strict=True)),
        ]:
            book.active.append(row)
        Path("data/train/bridge").mkdir(parents=True, exist_ok=True)
        book.save("data/train/bridge/FILE____001.xlsx")

    return sheet


def read():
    rows, labels = pooled(built_in_task("delam").read(Path("data")).samples)
    return rows[:], labels


@pytest.mark.parametrize(
    "layout", [{}, {"above": 0}, {"titles": [None] * 3}, {"times": range(512)}, {"cell": str}]
)
def test_rows_are_found_by_their_content(write, counts, layout, capsys):
    write(**layout)
    rows, labels = read()
    assert labels.tolist() == [0, 1, 2, 0, 0]
    expected = DirectWave.of(counts, 12, DeckPreprocessing(), "").aligned(counts, "")[
        [0, 1, 2, 4, 5]
    ]
    np.testing.assert_allclose(rows["trace"], expected, atol=1e-4)
    assert "untried on the published files" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"classes": [0, 1, 2, 0, 0, 0]}, "the class row holds 0"),
        ({"classes": [1, "sound", 2, 1, 1, 1]}, "holds text"),
        ({"classes": [0, 1, 2, 0, 0, 0], "titles": [None] * 3}, "can't tell which rows"),
        ({"times": ["t"] * 512}, "no block of samples"),
        ({"cell": lambda count: count if count % 97 else None}, "NaN"),
    ],
)
def test_a_doubtful_sheet_is_refused(write, layout, cause):
    write(**layout)
    with pytest.raises(EdgedeckError, match=f"FILE____001.xlsx: .*{cause}"):
        read()


def test_the_thermal_picture_is_placed_by_its_corners(write):
    write()
    picture = np.full((240, 600), 100, np.uint8)
    picture[110:130, 190:210] = 160  # Around X 10 ft, Y 6 ft.
    Image.fromarray(picture).save("data/train/bridge/Deck_Original.png")
    assert not read()[0]["present"][:, 1].any()
    Path("data/train/bridge/thermal.toml").write_text(PLACED.format("Deck_Original.png"))
    rows, _ = read()
    assert rows["present"][:, 1].tolist() == [False, True, False, False, False]
    warm = np.argwhere(rows["patch"][1] > BACKGROUND + 60)
    assert warm.mean(axis=0) == pytest.approx([31.5, 31.5], abs=0.6)
    assert np.ptp(warm, axis=0) + 1 == pytest.approx([0.3048 * 32] * 2, abs=1.5)


@pytest.mark.parametrize(("name", "colour"), [("D_Annotaed.png", "gray"), ("D.png", "red")])
def test_the_annotated_picture_is_never_an_input(write, name, colour):
    write()
    Image.new("RGB", (600, 240), colour).save(f"data/train/bridge/{name}")
    Path("data/train/bridge/thermal.toml").write_text(PLACED.format(name))
    with pytest.raises(EdgedeckError, match="would give the labels away"):
        read()
