import struct
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from edgedeck import EdgedeckError
from edgedeck.sensors.photo import encode, read_photo

pytestmark = pytest.mark.quick

STORED_AS = {
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: lambda a: a.swapaxes(0, 1),
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


def wide(pixels):
    return pixels.astype(np.uint16) * 257


def with_alpha(pixels):
    return np.dstack([pixels, np.full(pixels.shape[:2], 255, np.uint8)])


COLOUR = {
    "plain.PNG": lambda p, rgb: Image.fromarray(rgb).save(p),
    "ponte é 橋.TIFF": lambda p, rgb: Image.fromarray(rgb).save(p, compression="tiff_lzw"),
    "alpha.png": lambda p, rgb: Image.fromarray(with_alpha(rgb)).save(p),
    "alpha.tif": lambda p, rgb: Image.fromarray(with_alpha(rgb)).save(p),
    "16.png": lambda p, rgb: cv2.imwrite(p, wide(rgb)[..., ::-1]),
    "16.tif": lambda p, rgb: tifffile.imwrite(p, wide(rgb)),
    "16-big-endian.tif": lambda p, rgb: tifffile.imwrite(p, wide(rgb) ^ 85, byteorder=">"),
    "tiled.tif": lambda p, rgb: tifffile.imwrite(p, rgb, tile=(64, 64), bigtiff=True),
    "planar.tif": lambda p, rgb: tifffile.imwrite(p, rgb.transpose(2, 0, 1), photometric="rgb"),
    "planar-16.tif": lambda p, rgb: tifffile.imwrite(
        p, wide(rgb).transpose(2, 0, 1) ^ 85, photometric="rgb"
    ),
    "really-png.jpg": lambda p, rgb: Image.fromarray(rgb).save(p, "PNG"),
}
GREY = {
    "grey.png": lambda p, grey: Image.fromarray(grey).save(p),
    "grey-alpha.png": lambda p, grey: Image.fromarray(with_alpha(grey)).save(p),
    "palette.png": lambda p, grey: Image.fromarray(grey).convert("P").save(p),
    "16.png": lambda p, grey: cv2.imwrite(p, wide(grey)),
    "16.tif": lambda p, grey: tifffile.imwrite(p, wide(grey) ^ 85, byteorder=">"),
    "white-is-zero.tif": lambda p, grey: tifffile.imwrite(p, ~grey, photometric="miniswhite"),
    "white-is-zero-16.tif": lambda p, grey: tifffile.imwrite(
        p, ~wide(grey), photometric="miniswhite"
    ),
}


@pytest.mark.parametrize("name", COLOUR)
def test_colour_files_give_the_clean_pixels(photo, name):
    COLOUR[name](name, photo)
    np.testing.assert_array_equal(read_photo(Path(name)), photo)


@pytest.mark.parametrize("name", GREY)
def test_grey_files_give_the_clean_pixels(photo, name):
    GREY[name](name, photo[..., 0])
    np.testing.assert_array_equal(read_photo(Path(name)), photo[..., [0, 0, 0]])


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "grey.tif"])
@pytest.mark.parametrize("orientation", STORED_AS)
def test_exif_rotation_is_undone(photo, name, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    upright = photo[..., [0, 0, 0]]
    stored = STORED_AS[orientation](upright[..., 0] if name == "grey.tif" else upright)
    Image.fromarray(stored).save(name, exif=exif, **({"quality": 100} if "jpg" in name else {}))
    np.testing.assert_allclose(
        read_photo(Path(name)).astype(int), upright, atol=2 * ("jpg" in name)
    )


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif"])
@pytest.mark.parametrize("kept", [0, 0.0002, 0.5, 0.95])
def test_an_empty_or_cut_off_file_is_named(photo, suffix, kept):
    path = Path("cut" + suffix)
    Image.fromarray(photo).save(path)
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(EdgedeckError, match=rf"cut\{suffix}: .*(empty|cut off)"):
        read_photo(path)


def test_a_jpeg_whose_end_was_never_written_is_named(photo):
    whole = encode(photo, ".jpg")
    Path("a.jpg").write_bytes(whole[: len(whole) // 2].ljust(len(whole), b"\0"))
    with pytest.raises(EdgedeckError, match="cut off"):
        read_photo(Path("a.jpg"))


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "renamed.jpg"])
def test_heic_is_told_how_to_convert(name):
    Path(name).write_bytes(b"\0\0\0\x18ftypheic" + bytes(50))
    with pytest.raises(EdgedeckError, match="Convert it to JPEG"):
        read_photo(Path(name))


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [
        (np.full((9, 9), 4095, np.uint16), "white level"),
        (np.full((9, 9, 3), 200, np.uint16), "white level"),
        (np.ones((9, 9), np.float32), "measurements"),
        (np.ones((2, 9, 9), np.uint8), "2 pages"),
    ],
)
def test_a_tiff_that_could_be_misread_is_refused(pixels, cause):
    tifffile.imwrite("a.tif", pixels)
    with pytest.raises(EdgedeckError, match=cause):
        read_photo(Path("a.tif"))


def test_a_huge_picture_is_refused_from_its_header(photo):
    png = encode(photo, ".png")
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]
    Path("a.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(EdgedeckError, match="250 megapixels"):
        read_photo(Path("a.png"))


def test_a_gif_is_read_unless_it_is_an_animation(photo):
    frames = [Image.fromarray(photo[..., 0]), Image.fromarray(~photo[..., 0])]
    frames[0].save("still.gif")
    np.testing.assert_array_equal(read_photo(Path("still.gif")), photo[..., [0, 0, 0]])
    frames[0].save("moving.gif", save_all=True, append_images=frames[1:])
    with pytest.raises(EdgedeckError, match="is an animation"):
        read_photo(Path("moving.gif"))
