"""One crack is one row, with an id that is unique in its scan and drawn on the overlay."""

import csv
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from edgedeck.scan.cracks.measuring import measure
from edgedeck.sensors.photo import read_photo
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.sensors.survey.record import Settings
from tests.helpers.drawn_cracks import centre_line, draw


def lengths(*pieces):
    """Of the cracks that these marks make. The photo is plain between them."""
    rgb, marks = np.full((640, 640, 3), 150, np.uint8), np.zeros((640, 640), np.uint8)
    for piece in pieces:
        line = np.linspace(*piece, 500) if len(piece) == 2 else piece
        rgb = draw(rgb, line, 4)
        cv2.polylines(marks, [line.round().astype(np.int32)], False, (1,), 5)
    cracks = measure(rgb.__getitem__, marks > 0, marks.shape, PixelSize.square(1), Settings())
    return [crack.length_mm for crack in cracks]


@pytest.mark.parametrize("angle", [0, 30, 75, 135])
def test_a_crack_in_pieces_is_one_whose_gaps_add_no_length(angle):
    line = centre_line(angle, 560, 12)
    pieces = [line[start : start + 380] for start in range(0, 2800, 560)]
    (length,) = lengths(*pieces)
    assert length == pytest.approx(sum(lengths(piece)[0] for piece in pieces), rel=0.01)


@pytest.mark.parametrize(
    ("other", "count"),
    [
        (((250, 130), (250, 400)), 1),  # A branch that stops short of it.
        (((250, 300), (250, 500)), 2),
        (((100, 130), (400, 130)), 2),  # Side by side.
        (((410, 150), (600, 150)), 2),  # Its end is near, and points past.
        (((580, 100), (630, 100)), 2),
    ],
)
def test_only_what_points_at_a_crack_from_near_by_joins_it(other, count):
    assert len(lengths(((100, 100), (400, 100)), other)) == count


def test_a_row_of_pores_is_no_crack():
    assert lengths(*(((x, 100), (x + 12, 100)) for x in range(50, 600, 45))) == []


def scan(cli):
    cli("scan", "in", "--mm-per-px", 0.2, "--out", "out")
    with Path("out/cracks.csv").open() as file:
        return list(csv.DictReader(file))


def test_ids_are_unique_in_a_scan_are_drawn_and_outlast_a_new_photo(cli):
    Path("in").mkdir()
    photos = {name: draw_photo(np.random.default_rng(ord(name)), 256, 384)[0] for name in "abc"}
    for name in "bc":
        Image.fromarray(photos[name]).save(f"in/{name}.png")
    first = scan(cli)
    assert [row["id"] for row in first] == [f"C{n + 1}" for n in range(len(first))]
    assert {row["photo"] for row in first} == {"b.png", "c.png"}
    for row in first:
        white = read_photo(Path("out", row["photo"]).with_suffix(".overlay.jpg")).min(axis=2) > 240
        offsets = np.argwhere(white) - [int(row["y_px"]), int(row["x_px"])]
        assert np.count_nonzero(np.hypot(*offsets.T) < 45) > 100

    Image.fromarray(photos["a"]).save("in/a.png")
    second = scan(cli)
    assert second[-len(first) :] == first and second[0]["photo"] == "a.png"
    assert len({row["id"] for row in second}) == len(second)
