"""Files that were once read wrongly, with no word."""

import io
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.npz import scratch_folder, unpack_npz
from edgedeck.sensors.photo import read_photo
from edgedeck.sensors.thermal.reader import is_thermal, read_thermal

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("level", [30, 3, -15])
def test_whole_numbers_with_no_unit_may_be_tenths_so_the_unit_is_asked(deck, level):
    np.savetxt("t.csv", (10 * (deck - 21 + level)).round(), "%d", ",")
    with pytest.raises(EdgedeckError, match=r"scale = 0\.1"):
        read_thermal(Path("t.csv"))
    celsius = read_thermal(Path("t.csv"), "c", 0.1).celsius
    assert celsius == pytest.approx(deck - 21 + level, abs=0.051)


@pytest.mark.parametrize("empty", ["", ",,,", "\n"])
@pytest.mark.parametrize(("rows", "warmer"), [(24, 0), (15, 3)])
def test_two_frames_with_an_empty_line_between_are_refused(deck, empty, rows, warmer):
    frames = ("\n".join(",".join(map(str, row)) for row in f) for f in (deck, deck[:rows] + warmer))
    Path("t.csv").write_text(f"\n{empty}\n".join(frames))
    with pytest.raises(EdgedeckError, match="another frame"):
        read_thermal(Path("t.csv"))


@pytest.mark.parametrize("turns", range(4))
def test_a_flir_plane_is_turned_as_a_viewer_turned_its_picture(write, deck, turns):
    levels = cv2.normalize(np.rot90(deck, turns), None, 0, 255, cv2.NORM_MINMAX).astype("u1")
    picture = cv2.applyColorMap(cv2.resize(levels, None, fx=4, fy=4), cv2.COLORMAP_INFERNO)
    path = write.jpeg("t.jpg", write.flir_segments(deck), picture=Image.fromarray(picture))
    assert read_thermal(path).celsius == pytest.approx(np.rot90(deck, turns), abs=0.02)


def test_a_turned_picture_that_doesnt_show_which_way_is_refused(write, deck):
    with pytest.raises(EdgedeckError, match="turned, as in a photo viewer"):
        read_thermal(write.jpeg("t.jpg", write.flir_segments(deck), size=(48, 64)))


def test_odd_flir_settings_are_named_and_a_survey_overrides_them(cli, write, deck):
    marker, body = write.flir_segments(deck)[0]
    body = body.replace(np.float32(293.15).tobytes(), np.float32(400).tobytes(), 1)
    write.jpeg("t.jpg", [(marker, body)])
    survey = (
        'units = "m"\n[[thermal]]\nfile = "t.jpg"\ncorners = [[0, 0], [4, 0], [4, 3], [0, 3]]\n'
    )
    Path("survey.toml").write_text(survey)
    doubted = cli("scan", "survey.toml")
    assert "`reflected_c`" in doubted["warnings"][0] and not doubted["deck"]["total"]["state_1_m2"]
    Path("survey.toml").write_text(f'{survey}reflected_c = 20\nemissivity = 0.95\ndistance = "1 m"')
    mended = cli("scan", "survey.toml")
    assert not mended["warnings"] and mended["deck"]["total"]["state_1_m2"]
    celsius = read_thermal(Path("t.jpg"), camera={"reflected": 293.15}).celsius
    assert celsius == pytest.approx(deck, abs=0.02)


def test_infirays_and_djis_pictures_are_known_for_what_they_are(write):
    assert is_thermal(write.jpeg("a.jpg", make="Infisense"))
    with pytest.raises(EdgedeckError, match="DJI's SDK"):
        read_thermal(write.jpeg("b.jpg", [(0xE4, bytes(60_000))] * 2, make="DJI"))


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("share", [0.3, 0.5, 0.7])
def test_a_jpeg_with_a_zeroed_block_is_named_as_damaged(photo, share, progressive):
    Image.fromarray(photo).save(file := io.BytesIO(), "JPEG", quality=95, progressive=progressive)
    content, start = file.getvalue(), int(share * file.tell())
    Path("padded.jpg").write_bytes(content[:-2] + bytes(300) + content[-2:])
    assert np.array_equal(read_photo(Path("padded.jpg")), np.asarray(Image.open(file)))
    Path("a.jpg").write_bytes(content[:start] + bytes(4096) + content[start + 4096 :])
    with pytest.raises(EdgedeckError, match="damaged"):
        read_photo(Path("a.jpg"))


@pytest.mark.parametrize(
    ("count", "step", "dtype"), [(12, 1, "u1"), (12, 20, "u1"), (30, 99, "u2")]
)
def test_every_instance_in_a_mask_is_crack(count, step, dtype):
    numbers = np.zeros((300, 60), dtype)
    for index in range(count):
        numbers[10 * index : 10 * index + 3, 5:50] = (index + 1) * step
    Image.fromarray(numbers).save("mask.png")
    assert np.array_equal(read_mask(Path("mask.png")), numbers > 0)


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="it lists no mappings")
def test_a_bad_npz_is_unmapped_before_its_folder_goes():
    def refuse(values):
        raise EdgedeckError("bad")

    np.savez("a.npz", x=np.zeros(9))
    with pytest.raises(EdgedeckError) as raised, scratch_folder() as scratch:
        refuse(unpack_npz(Path("a.npz"), scratch, ["x"], ["x"])["x"]())
    assert raised.tb and str(scratch) not in Path("/proc/self/maps").read_text()
