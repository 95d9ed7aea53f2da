import contextlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.models.loading import load_predictor
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.mosaic import filled
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.mosaic import mosaic_size, open_mosaic
from edgedeck.sensors.mosaic_scale import pixel_size
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.segmentation import tiling
from tests.helpers.drawn_cracks import centre_line, draw, length_of

PATH = Path("Brücke.tif")
TILED = {"tile": (64, 64)}
ALPHA = {"extrasamples": ["unassalpha"]}
UTM = {1024: 1, 3072: 32618, 3076: 9001}


@pytest.fixture(scope="module")
def built_in():
    """Without its statistics, by which the plain grain here is unlike any deck."""
    return replace(load_predictor(Bundle.open("crack"), "onnx", 1), statistics={})


def concrete(height=200, width=300):
    grain = np.random.default_rng(0).normal(170, 4, (height, width, 1))
    return (grain * (1, 0.98, 0.95)).astype(np.uint8)


def deck(shape):
    rows, columns = np.indices(shape[:2])
    return columns + rows // 2 > 120


def with_alpha(rgb, surveyed):
    return np.dstack([rgb, np.full_like(rgb[..., 0], 255)]) * surveyed[..., None]


def write(pixels, path=PATH, **options):
    tifffile.imwrite(path, pixels, metadata=None, **{"photometric": "rgb", **options})


def geo_tags(keys, step=(0.001, 0.001), north=4_300_000, east=320_000):
    directory = [1, 1, 0, len(keys), *(n for key in keys for n in (key, 0, 1, keys[key]))]
    return [
        (33550, "d", 3, (*step, 0)),
        (33922, "d", 6, (0, 0, 0, east, north, 0)),
        (34735, "H", len(directory), directory),
    ]


def scan(model, path=PATH, mc=0, mm_per_px=None):
    return scan_photo(path, PhotoJob("deck", "deck", Path("out"), model, mc), mm_per_px)[0]


@pytest.mark.parametrize(
    "options",
    [
        TILED | {"compression": "lzw", "predictor": True},
        TILED | {"compression": "jpeg"},
        TILED | {"compression": "zstd", "planarconfig": "separate"},
        {"rowsperstrip": 7, "compression": "adobe_deflate"},
        {"rowsperstrip": 16, "compression": "jpeg"},
        {"planarconfig": "separate"},
        {"byteorder": ">", "bitspersample": 16},
    ],
    ids=str,
)
def test_any_window_holds_what_the_whole_file_does(photo, options):
    separate, sixteen_bit = "planarconfig" in options, "bitspersample" in options
    stored = photo.astype(np.uint16) * 256 + 7 if sixteen_bit else photo
    write(np.moveaxis(stored, 2, 0) if separate else stored, bigtiff=True, **options)
    whole = tifffile.imread(PATH) if options.get("compression") == "jpeg" else photo
    assert mosaic_size(PATH) == (200, 330)
    with open_mosaic(PATH) as mosaic:
        for box in np.s_[:200, :330], np.s_[63:130, 1:65], np.s_[63:130, 60:330]:
            rgb, surveyed = mosaic.read(*(slice(each.start or 0, each.stop) for each in box))
            assert np.array_equal(rgb, whole[box])
            assert surveyed.all()


def test_an_ordinary_tiff_and_other_files_are_not_mosaics(photo):
    write(photo)
    Path("text.tif").write_text("II*")
    assert mosaic_size(PATH) is mosaic_size(Path("text.tif")) is mosaic_size(Path("no.tif")) is None


@pytest.mark.parametrize("kind", ["alpha", "black", "white", "jpeg", "mask", "mask file"])
def test_no_data_is_not_surveyed_and_its_edge_is_no_crack(built_in, kind):
    rgb = concrete()
    surveyed, value = deck(rgb.shape), 255 if kind == "white" else 0
    rgb[~surveyed] = value
    if kind != "white":
        rgb[surveyed & ~np.roll(surveyed, 2, axis=1)] //= 2  # As resampling leaves it.
    if kind == "alpha":
        write(with_alpha(rgb, surveyed), **ALPHA)
    elif kind == "mask":
        write(rgb, **TILED)
        write(rgb[::2, ::2], append=True, subfiletype=1)
        write(surveyed, append=True, subfiletype=4, photometric="mask", **TILED)
    elif kind == "mask file":
        write(rgb)
        write(surveyed * np.uint8(255), f"{PATH}.msk", photometric="minisblack")
    else:
        compression = "jpeg" if kind == "jpeg" else None
        write(rgb, extratags=[(42113, "s", 0, str(value))], compression=compression)
    result = scan(built_in, mm_per_px=0.1)
    assert result.surveyed_pixels == pytest.approx(surveyed.sum(), abs=40 * (kind == "jpeg"))
    assert (result.crack_pixels, result.cracks, result.warnings) == (0, [], [])
    assert result.area_m2 == pytest.approx(result.surveyed_pixels * 1e-8)


def test_an_undeclared_black_border_gets_a_warning(built_in):
    write(concrete() * deck((200, 300))[..., None], **TILED)
    assert "pure black or white" in str(scan(built_in).warnings[0])


def test_windows_give_the_whole_picture_at_once_and_a_crack_once(built_in, monkeypatch):
    line = centre_line(40, 620, 12, side=900)
    rgb = draw(concrete(811, 937), line, 5)
    surveyed = deck(rgb.shape)
    surveyed[460:520, 100:300] = False
    write(with_alpha(rgb, surveyed), extratags=geo_tags(UTM, (2e-4, 2e-4)), **TILED, **ALPHA)
    with monkeypatch.context() as small:
        small.setattr(tiling, "TILE", 672)
        assert list(map(len, tiling.window_rows(rgb.shape, built_in.tiling, 2))) == [2, 2]
        result = scan(built_in, mc=3)

    whole = built_in.predict(filled(rgb, surveyed, 128), mc=3)
    assert np.array_equal(read_mask(Path("out/deck.mask.png")), whole.mask & surveyed)
    with Image.open("out/deck.uncertainty.png") as levels:
        expected = overlays.levels(whole.epistemic * surveyed)
        assert expected.any()
        assert np.abs(np.asarray(levels, int) - expected).max() <= 1
    assert result.crack_share == (whole.mask & surveyed).sum() / surveyed.sum()
    (crack,) = result.cracks
    assert crack.length_mm == pytest.approx(0.2 * length_of(line), rel=0.02)
    assert crack.mean_width_mm == pytest.approx(1, rel=0.05)


@pytest.mark.parametrize(
    ("keys", "step", "place", "expected"),
    [
        (UTM, (0.002, 0.001), (4.3e6, 3.2e5), (2, 1)),
        ({1024: 1, 3072: 32618}, (0.001, 0.001), (4.3e6, 3.2e5), (1, 1)),
        ({1024: 1, 3072: 2263, 3076: 9003}, (0.003, 0.002), (2e5, 1e6), (0.9144, 0.6096)),
        ({1024: 1, 3072: 2263}, (0.003, 0.002), (2e5, 1e6), (0.9144, 0.6096)),
        ({1024: 1, 3072: 32618, 3076: 9002}, (0.01, 0.01), (1.4e7, 1.05e6), (3.048, 3.048)),
        ({1024: 1, 3072: 32767, 3074: 16018, 3076: 9001}, (1e-3, 1e-3), (4e6, 3.2e5), (1, 1)),
        ({1024: 1, 3072: 32767, 3076: 9002}, (0.01, 0.01), (0, 0), (3.048, 3.048)),
        ({1024: 1, 3072: 27700}, (0.001, 0.001), (4.3e5, 5.8e5), (1, 1)),
        # These two are PROJ's geodesic distances.
        ({1024: 2, 2048: 4326, 2054: 9102}, (1e-8, 1e-8), (48, 10), (0.7463, 1.1119)),
        ({1024: 1, 3072: 3857, 3076: 9001}, (0.001, 0.001), (6e6, 10), (0.6787, 0.6766)),
        # At 41 degrees south, Mercator's scale is cos(41) / sqrt(1 - e^2 sin(41)^2) = 0.7558.
        ({1024: 1, 3072: 3832}, (0.001, 0.001), (-4_984_303, 2.76e6), (0.7558, 0.7558)),
        # At the equator, this equal-area map is true to cos(30) / sqrt(1 - e^2 / 4) = 0.86675.
        ({1024: 1, 3072: 6933}, (0.001, 0.001), (0, 10), (1 / 0.86675, 0.86675)),
    ],
)
def test_a_geotiff_gives_millimetres_on_the_ground(keys, step, place, expected):
    write(concrete(), extratags=geo_tags(keys, step, *place))
    with open_mosaic(PATH) as mosaic:
        assert mosaic.pixel_size().lengths(np.eye(2)) == pytest.approx(expected, rel=2e-4)


@pytest.mark.parametrize(
    ("keys", "north", "expected"),
    [
        (
            {
                "ProjCoordTransGeoKey": 1,
                "ProjScaleAtNatOriginGeoKey": 0.5,
                "ProjFalseEastingGeoKey": 5e6,
                "ProjLinearUnitsGeoKey": 9002,
            },
            0,
            0.6096,
        ),
        ({"GTCitationGeoKey": "WGS 84 / Pseudo-Mercator"}, 6e6, 0.6776),
        ({"GTCitationGeoKey": "PCS Name = WGS_1984_Web_Mercator_Auxiliary_Sphere"}, 6e6, 0.6776),
        ({"GTCitationGeoKey": "Local", "ProjLinearUnitsGeoKey": 9001}, 6e6, 1),
    ],
)
def test_a_projection_with_no_code_is_found_by_its_parameters_or_name(keys, north, expected):
    place = {"ModelPixelScale": (0.001, 0.001), "ModelTiepoint": (0, 0, 0, 5e6, north, 0)}
    assert pixel_size(keys | place, (9, 9)).mm == pytest.approx(expected, rel=2e-4)


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        (geo_tags({1024: 1, 3072: 32767}), "metres or feet"),
        (geo_tags({1024: 1, 3072: 32767, 3075: 17, 3076: 9001}), "may stretch distances"),
        (geo_tags({1024: 1, 3072: 1234}), "isn't one that PROJ knows"),
        (geo_tags({1024: 1, 3072: 2154}, north=0, east=0), "far outside the area of RGF93"),
        (geo_tags({1024: 2}), "not in degrees"),
        (geo_tags(UTM, (1, 1)), "outside 0.001 to 100 mm"),
        (geo_tags(UTM)[:2], "no coordinate system"),
    ],
)
def test_a_scale_that_would_be_a_guess_is_left_out_with_its_cause(built_in, tags, cause):
    write(concrete(64, 64), extratags=tags)
    result = scan(built_in)
    assert result.mm_per_px is None
    assert cause in str(result.warnings[0])
    assert scan(built_in, mm_per_px=0.1).warnings == []


def test_a_given_scale_comes_first_with_a_warning(built_in):
    write(concrete(64, 64), extratags=geo_tags(UTM))
    result = scan(built_in, mm_per_px=0.1)
    assert result.mm_per_px == pytest.approx(0.1)
    assert "the file states 1." in str(result.warnings[0])


@pytest.mark.parametrize("fault", ["cut off", "damaged", "over the limit", "nothing was surveyed"])
def test_a_bad_mosaic_is_named_and_leaves_no_file(built_in, fault):
    surveyed = np.full((200, 300), fault != "nothing was surveyed")
    write(with_alpha(concrete(), surveyed), compression="adobe_deflate", **TILED, **ALPHA)
    content = PATH.read_bytes()
    if fault == "cut off":
        PATH.write_bytes(content[:-3000])
    elif fault == "damaged":
        PATH.write_bytes(content[:-3000] + bytes(3000))
    elif fault == "over the limit":
        with tifffile.TiffFile(PATH, mode="r+") as file:
            file.pages.first.tags["ImageWidth"].overwrite(2**31)
    with pytest.raises(EdgedeckError, match=f"{PATH}: .*{fault}"):
        scan(built_in)
    assert not list(Path("out").glob("*"))


def test_a_failed_write_is_not_blamed_on_the_mosaic(built_in):
    write(concrete(64, 64), **TILED)
    Path("out").touch()
    with pytest.raises(OSError, match="out"):
        scan(built_in)


@pytest.mark.parametrize("options", [TILED | {"compression": "lzw"}, {"rowsperstrip": 9}], ids=str)
def test_a_damaged_header_gives_pixels_or_a_message(options):
    write(concrete(70, 90), extratags=[*geo_tags(UTM), (42113, "s", 0, "0")], **options)
    content, rng = np.frombuffer(PATH.read_bytes(), np.uint8), np.random.default_rng(0)
    for _ in range(250):
        damaged = content.copy()
        damaged[rng.integers(0, 480, 3)] = rng.integers(0, 256, 3)
        PATH.write_bytes(damaged)
        if shape := mosaic_size(PATH):
            with contextlib.suppress(EdgedeckError), open_mosaic(PATH) as mosaic:
                rgb, surveyed = mosaic.read(*(slice(0, min(side, 100)) for side in shape))
                assert rgb.shape == (*surveyed.shape, 3)
                mosaic.pixel_size()
