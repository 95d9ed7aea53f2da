import os
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageOps

from edgedeck import EdgedeckError
from edgedeck.sensors.thermal.reader import is_thermal, read_thermal

pytestmark = pytest.mark.quick


def assert_reads(path, celsius, within=0.001, **settings):
    image = read_thermal(Path(path), **settings)
    assert is_thermal(Path(path)) and image.celsius.dtype == np.float32
    np.testing.assert_allclose(image.celsius, celsius, atol=within)
    return image


def assert_refused(path, cause, **settings):
    with pytest.raises(EdgedeckError, match=cause):
        read_thermal(Path(path), **settings)


def tiff(values, *tags, name="a.tif", **options):
    extra = [
        (code, "s", 0, value) if isinstance(value, str) else (code, "H", 1, value)
        for code, value in tags
    ]
    tifffile.imwrite(name, values, extratags=extra, **options)
    return Path(name)


def gdal(**roles):
    items = (f'<Item name="X" sample="0" role="{role}">{v}</Item>' for role, v in roles.items())
    return 42112, f"<GDALMetadata>{''.join(items)}</GDALMetadata>"


@pytest.mark.parametrize("plane", ["swapped png", "png", "plain"])
@pytest.mark.parametrize(("outer", "inner"), ["><", "<<", ">>"])
def test_a_flir_plane_is_read_in_any_encoding_and_byte_order(write, deck, plane, outer, inner):
    segments = write.flir_segments(deck, plane, outer, inner, piece=700)
    assert not assert_reads(write.jpeg("橋.jpg", segments[::-1]), deck, within=0.01).warnings


@pytest.mark.parametrize(
    "scene",
    [
        {"emissivity": 0.85, "reflected": -30},
        {"distance": 60, "air": 35, "humidity": 0.9},
        {"distance": 60, "air": 5, "humidity": 80},
        {"window": (0.7, 40), "distance": 10},
        {"distance": 0, "emissivity": 1},
    ],
)
def test_the_air_the_window_and_reflections_are_taken_away(write, deck, scene):
    assert_reads(write.jpeg("a.jpg", write.flir_segments(deck, **scene)), deck, within=0.01)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_images_are_turned_as_a_viewer_turns_them(write, deck, orientation):
    picture = Image.fromarray(deck.astype(np.float32))
    picture.getexif()[274] = orientation
    turned = np.asarray(ImageOps.exif_transpose(picture))
    path = write.jpeg("a.jpg", write.flir_segments(deck), orientation=orientation)
    assert_reads(path, turned, within=0.01)
    assert_reads(tiff(deck, (274, orientation)), turned)


def test_damaged_flir_data_is_refused_and_still_not_a_photo(write, deck):
    split = write.flir_segments(deck, piece=700)
    marker, whole = write.flir_segments(deck)[0]
    for segments, cause in [
        (split[:1] + split[2:], "segments are missing"),
        (write.flir_segments(deck, claims=(60000, 60000)), "claims 60000 x 60000"),
        (write.flir_segments(deck, "plain", claims=(30, 24)), "isn't the 30 x 24"),
        (write.flir_segments(deck, emissivity=0), "emissivity"),
        ([(marker, whole[:-40] + bytes(4) + whole[-36:])], "doesn't decode"),
    ]:
        assert_refused(path := write.jpeg("a.jpg", segments), cause)
        assert is_thermal(path)


def test_thermal_jpegs_without_temperatures_say_what_to_export(write):
    infrared = b"http://ns.adobe.com/xap/1.0/\0<x:xmpmeta ImageSource='InfraredCamera'/>"
    for path, cause in [
        (write.jpeg("a.jpg", [(0xE3, bytes(60000))], make="DJI"), "SDK.*Export a TIFF"),
        (write.jpeg("b.jpg", make="FLIR Systems AB"), "false-colour"),
        (write.jpeg("c.jpg", size=(640, 512), make="Autel Robotics"), "false-colour"),
        (write.jpeg("d.jpg", [(0xE1, infrared)]), "false-colour"),
    ]:
        assert is_thermal(path)
        assert_refused(path, cause)


def test_photos_are_not_thermal(write, photo):
    grey = photo[..., 1]
    flat = 150 + (grey - grey.mean()) / 12
    Image.fromarray(photo).save("a.png")
    for path in [
        write.jpeg("a.jpg", make="Canon"),
        write.jpeg("b.jpg", make="DJI", size=(800, 600)),
        write.jpeg("c.jpg", make="FLIR Systems AB", size=(2048, 1536)),
        Path("a.png"),
        tiff(photo, name="rgb.tif"),
        tiff(photo * np.uint16(257), name="rgb16.tif"),
        tiff(grey, name="grey.tif"),
    ]:
        assert not is_thermal(path)
        assert_refused(path, "false-colour picture or a photo holds no temperatures")
    textured = np.random.default_rng(0).normal(38000, 700, grey.shape)
    for levels in (grey * np.uint16(257), flat.round() * 257, textured):
        assert not is_thermal(tiff(levels.astype(np.uint16)))
    assert not is_thermal(Path("nowhere.tif")) and not is_thermal(Path())


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"byteorder": ">", "bigtiff": True},
        {"tile": (16, 16), "compression": "zlib", "predictor": True},
        {"rowsperstrip": 5, "compression": "lzw"},
    ],
)
def test_a_tiff_is_read_however_it_is_stored(deck, options):
    assert assert_reads(tiff(deck.astype("f4"), **options), deck).unit == "c"
    assert assert_reads(tiff(deck + 273.15, **options), deck).unit == "k"
    for scale in (0.04, 0.01):
        path = tiff(((deck + 273.15) / scale).round().astype("u2"), **options)
        assert_reads(path, deck, within=scale, scale=scale, unit="k")
        assert_refused(path, "`scale` and `unit` in survey.toml, or --scale and --unit")


def test_a_scale_and_unit_that_the_file_states_are_used(deck):
    tenths = ((deck * 1.8 + 32 + 100) * 10).round().astype("u2")
    assert_reads(tiff(tenths, gdal(scale=0.1, offset=-100, unittype="degF")), deck, within=0.03)
    assert_refused("a.tif", "says that it is in Fahrenheit", unit="c")
    assert_reads(tiff(tenths), deck, within=0.03, scale=0.1, offset=-100, unit="f")
    counts = ((deck + 273.15) / 0.04).round().astype("u2")
    assert_reads(tiff(counts, (700, '<x FLIR:TlinearGain="0.04"/>')), deck, within=0.03)
    assert_refused(tiff(counts, (700, '<x FLIR:TlinearGain="0"/>')), "no scale")
    assert_refused(tiff(counts, gdal(scale=1, offset=0)), "no scale")


def test_a_unit_is_inferred_only_where_one_is_likely(deck):
    assert not assert_reads(tiff(deck - 25), deck - 25).warnings
    assert "taken as Celsius" in assert_reads(tiff(deck + 20), deck + 20).warnings[0]
    assert_refused(tiff(deck * 1.8 + 32), "could be Celsius or Fahrenheit")
    assert_reads("a.tif", deck, unit="f")
    assert_refused(tiff(deck / 30), "from 0 to 1")
    assert_refused(tiff(deck * 300), "aren't degrees")
    assert_refused(tiff(deck), "read as kelvin.*implausible", unit="k")
    assert_refused("a.tif", "scale must be above 0", scale=float("nan"))


def test_no_data_is_nan_however_it_is_marked(deck):
    inside = np.zeros(deck.shape, bool)
    inside[2:12, 3:20] = True
    expected, kelvin = np.where(inside, deck, np.nan), (deck + 273.15).astype("f4")
    assert not assert_reads(tiff(np.where(inside, kelvin, 250), (42113, "250")), expected).warnings
    assert not assert_reads(tiff(np.where(inside, kelvin, np.nan)), expected).warnings
    for filler in (0, -9999, -3.4e38, np.inf):
        for values in (kelvin, deck):
            assert assert_reads(tiff(np.where(inside, values, filler)), expected).warnings
    bands = np.stack([kelvin, inside * np.float32(255)])
    options = {"photometric": "minisblack", "extrasamples": ["unassalpha"]}
    assert_reads(tiff(bands, planarconfig="separate", **options), expected)
    assert_reads(tiff(np.dstack(bands), planarconfig="contig", **options), expected)
    with tifffile.TiffWriter("masked.tif") as file:
        file.write(kelvin)
        file.write(inside, subfiletype=4, photometric="mask")
        file.write(kelvin[::2, ::2], subfiletype=1)
    assert_reads("masked.tif", expected)
    assert_refused(tiff(deck * np.nan), "every pixel is no-data")


def test_zero_degrees_on_a_freezing_deck_is_a_temperature(deck):
    freezing = (deck - 22).round(1)
    assert (freezing == 0).mean() > 0.01
    assert_reads(tiff(freezing), freezing)


def test_a_tiff_that_is_cut_off_or_claims_too_much_is_refused(deck):
    assert_refused(tiff(np.stack([deck, deck])), "several frames")
    os.truncate(tiff(deck, rowsperstrip=4), 3000)
    assert_refused("a.tif", "cut off")
    for side, cause in ((2**31, "limit for a thermal image"), (9000, "doesn't hold")):
        with tifffile.TiffFile(tiff(deck, compression="zlib"), mode="r+") as file:
            for tag in ("ImageWidth", "ImageLength", "RowsPerStrip"):
                file.pages.first.tags[tag].overwrite(side)
        assert_refused("a.tif", cause)
