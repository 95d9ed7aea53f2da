from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgedeck import EdgedeckError
from edgedeck.sensors.thermal.reader import is_thermal, read_thermal

pytestmark = pytest.mark.quick


def cells(values, form="{:.2f}"):
    return [[form.format(value) for value in row] for row in values]


def saved(rows, separator=",", mark=".", encoding="utf-8", end="\n"):
    lines = (separator.join(str(cell).replace(".", mark) for cell in row) for row in rows)
    Path("a.csv").write_bytes((end.join(lines) + end).encode(encoding))
    return Path("a.csv")


def numbered(rows, first=0, corner=("",), step=1):
    top = [*corner, *(first + step * column for column in range(len(rows[0])))]
    return [top, *([first + step * number, *row] for number, row in enumerate(rows))]


def padded(rows):
    return [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]


NOTES = [["File:", "C:\\IR\\0001.jpg"], [], ["Emissivity:", "0.95"], ["Size", 32, 24], [32, 24], []]
SHAPES = {
    "bare": lambda rows: rows,
    "notes": lambda rows: [*NOTES, *rows, [], ["Max", "24.1"]],
    "notes padded by a spreadsheet": lambda rows: padded([*NOTES, *rows, [], ["Max", "24.1"]]),
    "frame label": lambda rows: [["Frame 1", *rows[0]], *(["", *row] for row in rows[1:])],
    "indices from 0": numbered,
    "indices from 1": lambda rows: numbered(rows, 1, ["Y/X"]),
    "indices with a 0 in the corner": lambda rows: numbered(rows, 1, [0]),
    "indices with no corner": lambda rows: numbered(rows, 1, []),
    "positions": lambda rows: numbered(rows, 100, ["mm"], 2.5),
    "column indices": lambda rows: [list(range(32)), *rows],
    "named": lambda rows: [
        ["", *(f"V{n}" for n in range(32))],
        *([f"Row {n}", *row] for n, row in enumerate(rows)),
    ],
    "trailing separator": lambda rows: [[*row, ""] for row in rows],
    "quoted": lambda rows: [[f'"{cell}"' for cell in row] for row in rows],
    "units in cells": lambda rows: [[f"{cell} °C" for cell in row] for row in rows],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_grid_is_read_as_cameras_and_spreadsheets_save_it(deck, shape):
    @settings(max_examples=12)
    @given(
        st.sampled_from([(",", "."), (", ", "."), (";", ","), (";", "."), ("\t", ","), ("|", ".")]),
        st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
        st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    )
    def check(marks, encoding, end):
        path = saved(SHAPES[shape](cells(deck)), *marks, encoding, end)
        image = read_thermal(path)
        np.testing.assert_allclose(image.celsius, deck, atol=1e-5)
        assert is_thermal(path) and not image.warnings

    check()


def test_cells_with_no_reading_keep_their_place(deck):
    deck[:, 0] = deck[0] = deck[5, 5] = deck[6, 6] = deck[-1, 9:] = np.nan
    rows = cells(deck)
    rows[5][5], rows[6][6], rows[-1][9:] = "", ">150.0", [""] * 23
    np.testing.assert_allclose(read_thermal(saved(rows)).celsius, deck, atol=1e-5)


@pytest.mark.parametrize(
    "note", [["Temperature (°F)"], ["Unit:", "F"], ["TempUnit=℉"], ["In degrees Fahrenheit"]]
)
def test_fahrenheit_is_read_where_the_file_states_it(deck, note):
    path = saved([note, ["Ambient temperature (°C)", 20], *cells(deck * 1.8 + 32, "{:.3f}")])
    np.testing.assert_allclose(read_thermal(path).celsius, deck, atol=1e-3)


def test_a_unit_is_asked_for_where_the_file_leaves_doubt(deck):
    for rows, cause in [
        (cells(deck * 1.8 + 32), "Celsius or Fahrenheit"),
        ([["Refl. temp.:", "68.0 °F"], *cells(deck + 20)], "mentions Fahrenheit"),
        ([["°C"], ["°F"], *cells(deck)], "names both"),
        (cells(deck / 0.04 + 6829, "{:.0f}"), "aren't degrees"),
    ]:
        path = saved(rows)
        assert is_thermal(path)
        with pytest.raises(EdgedeckError, match=cause):
            read_thermal(path)
    np.testing.assert_allclose(read_thermal(path, "k", 0.04).celsius, deck, atol=0.04)


def test_a_grid_that_would_be_misread_is_refused(deck):
    rows = cells(deck)
    frame = SHAPES["frame label"](rows)
    for changed, cause in [
        ([*rows[:-1], rows[-1][:5]], "line 24: has 5 cells where most rows have 32"),
        ([rows[0][:20], *rows[1:]], "line 1: has 20 cells"),
        ([*rows[:3], [*rows[3], "22.0"], *rows[4:]], "line 4: has 33 cells"),
        ([["22.1?", *rows[0][1:]], *rows[1:]], r"line 1, cell 1: '22\.1\?'"),
        ([*rows[:-1], [*rows[-1][:-1], "#DIV/0!"]], "line 24, cell 32"),
        (frame + frame, "line 25: starts another frame"),
        ([*rows, ["Frame 2"], *rows], "line 25"),
        ([*numbered(rows), ["Mean", *rows[0]]], "line 26"),
        ([[cell.replace(".", ",") for cell in row] for row in rows], "decimal mark"),
    ]:
        with pytest.raises(EdgedeckError, match=cause):
            read_thermal(saved(changed))


def test_other_tables_are_not_thermal(deck, noise):
    names = ["time", "air", "deck", "wind", "dew", "sky", "soffit", "kerb", "rail"]
    for rows in [
        [["image", "mask"], *([f"{n}.jpg", f"{n}.png"] for n in range(20))],
        [["photo", "mm_per_px"], *([n, 0.2] for n in range(20))],
        [["x", "y", "temperature"], *cells(deck[:, :3])],
        [names, *cells(deck[:, :9])],
    ]:
        path = saved(rows)
        assert not is_thermal(path)
        with pytest.raises(EdgedeckError, match=r"no grid|a table"):
            read_thermal(path)
    assert not is_thermal(saved(noise((30, 30), "i2")))
