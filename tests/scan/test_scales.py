from pathlib import Path

import pytest

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.scales import check_scale, read_scales


def scales(rows, header="photo,mm_per_px\n", encoding="utf-8"):
    Path("scales.csv").write_bytes((header + rows).encode(encoding))
    return read_scales(Path("scales.csv"))


@pytest.mark.parametrize(
    "typed",
    ["span 1/Brücke.jpg", "SPAN 1\\BRÜCKE.JPG", "Brücke", "./span 1/Brücke", r"D:\x\span 1\Brücke"],
)
def test_a_row_fits_its_photo_however_it_is_named(typed):
    table = scales(f"{typed},0.25\nother.jpg,0.5\n")
    assert table.of("span 1/Bru\u0308cke.jpg") == 0.25
    assert table.of("span 1/unlisted.jpg") is None
    assert table.unmatched(["span 1/Brücke.jpg"]) == ["other.jpg"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_european_spreadsheet_reads_the_same(encoding):
    header = "Maßstäbe;\r\n\r\nPhoto;MM_per_px\r\n"
    table = scales("a.jpg;0,25\r\nb.jpg;1,250 mm\r\nc.jpg;\r\n", header, encoding)
    assert [table.of(name) for name in ("a.jpg", "b.jpg", "c.jpg")] == [0.25, 1.25, None]


def test_folders_and_suffixes_tell_photos_apart():
    table = scales("a.jpg,1\nnorth/a.jpg,2\nsouth/a.jpg,3\na.png,4\n")
    names = ["a.jpg", "north/a.jpg", "south/a.jpg", "a.png"]
    assert [table.of(name) for name in names] == [1, 2, 3, 4]
    assert table.unmatched(names) == []


def test_a_row_that_fits_two_photos_is_refused():
    with pytest.raises(EdgedeckError, match=r"line 2: 'a' could be north/a\.jpg or south/a\.jpg"):
        scales("a,1\n").unmatched(["north/a.jpg", "south/a.jpg"])


@pytest.mark.parametrize("rows", ["a,1\na.jpg,2\n", "north/a.jpg,1\nsouth/a.jpg,2\n"])
def test_two_rows_that_fit_one_photo_are_refused(rows):
    with pytest.raises(EdgedeckError, match="lines 2 and 3 could both be"):
        scales(rows).of("a.jpg")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a.jpg,1\nA.JPG,2\n", "line 3: A.JPG is on line 2 too"),
        ("a.jpg,0.01 in\n", "isn't a number of millimetres"),
        ("a.jpg,-1\n", "isn't between"),
        ("a.jpg,0,25\n", "more cells than the header"),
        (",0.25\n", "names no photo"),
        ("", "has no rows"),
    ],
)
def test_a_bad_row_is_named(rows, cause):
    with pytest.raises(EdgedeckError, match=cause):
        scales(rows)


def test_a_decimal_comma_that_spills_into_the_next_column_is_refused():
    with pytest.raises(EdgedeckError, match="line 2"):
        scales("a.jpg,0,25\n", "photo,mm_per_px,note\n")


@pytest.mark.parametrize("value", [float("nan"), float("inf"), 0, -0.2, 1e-6, 250])
def test_an_absurd_scale_is_refused(value):
    with pytest.raises(EdgedeckError, match=r"such as 0\.25"):
        check_scale(value)
