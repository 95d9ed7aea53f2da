"""Masks read the same for every model, however they were saved, or are refused with the cause."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from edgedeck import EdgedeckError
from edgedeck.sensors.photo import turn_upright
from edgedeck.tasks.segmentation.data.reader import read_labelled

pytestmark = pytest.mark.quick
each_model = pytest.mark.parametrize("classes", [(), ("sound", "crack")], ids=["ours", "users"])

CRACK = np.tri(40, 60, 3, bool) & ~np.tri(40, 60, -3, bool)
RIM = np.tri(40, 60, 5, bool) & ~np.tri(40, 60, 3, bool)
BLANK = np.zeros_like(CRACK)
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
SPALL, THREE = ("sound", "spall"), ("sound", "rust", "damp")


def drawn(mark, background, dtype=np.uint8):
    return lambda mask: Image.fromarray(np.array([background, mark], dtype)[mask.astype(int)])


def indexed(indices, colours):
    image = Image.fromarray(np.asarray(indices, np.uint8))
    palette = np.zeros((256, 3), np.uint8)
    palette[list(colours)] = list(colours.values())
    image.putpalette(palette.tobytes())
    return image


STYLES = {
    "0-1.png": drawn(1, 0),
    "0-255.png": drawn(255, 0),
    "0-255.gif": drawn(255, 0),
    "0-255.jpg": drawn(255, 0),
    "1-bit.png": Image.fromarray,
    "16-bit 0-1.png": drawn(1, 0, np.uint16),
    "16-bit.png": drawn(65535, 0, np.uint16),
    "float.tif": drawn(1, 0, np.float32),
    "white.png": drawn(WHITE, BLACK),
    "dark blue.png": drawn((0, 0, 128), BLACK),
    "opaque.png": drawn((1, 1, 1, 255), (0, 0, 0, 255)),
    "red on clear.png": drawn((*RED, 255), (*WHITE, 0)),
    "black on clear.png": drawn((*BLACK, 255), (*BLACK, 0)),
    "grey with alpha.png": drawn((255, 255), (0, 255)),
    "0-1 with alpha.png": drawn((1, 255), (0, 255)),
    "black on white.png": drawn(0, 255),
    "black on white.jpg": drawn(0, 255),
    "black on white 1-bit.png": lambda mask: Image.fromarray(~mask),
    "red on white.png": drawn(RED, WHITE),
    "red on white.gif": drawn(RED, WHITE),
    "green on grey.png": drawn((0, 90, 0), (128, 128, 128)),
    "white first.png": lambda mask: indexed(~mask, {0: WHITE, 1: BLACK}),
    "red on white palette.png": lambda mask: indexed(mask, {0: WHITE, 1: RED}),
    "red first.png": lambda mask: indexed(~mask, {0: RED, 1: BLACK}),
    "voc.png": lambda mask: indexed(mask, {1: (128, 0, 0)}),
    "no colours.png": lambda mask: indexed(mask, {0: BLACK}),
    "viridis.png": lambda mask: indexed(mask, {0: (68, 1, 84), 1: (253, 231, 37)}),
}


def read(masks, classes=(), settings="", suffix=".png", orientation=1, shape=CRACK.shape):
    """Save a photo for each mask, and return the labels that are read, with 255 where ignored."""
    for folder in ("images", "masks"):
        Path(folder).mkdir(exist_ok=True)
    Path("labels.toml").write_text(f"format_version = 1\n{settings}")
    exif = Image.Exif()
    exif[0x0112] = orientation
    for number, mask in enumerate(masks):
        Image.new("L", shape[::-1], number).save(f"images/{number}.png", exif=exif)
        picture = mask if isinstance(mask, Image.Image) else Image.fromarray(np.uint8(mask))
        picture.save(f"masks/{number}{suffix}")
    samples = read_labelled(Path(), classes=classes).samples
    return [s.labels[:] + (255 * s.ignored[:] if s.ignored else 0) for s in samples]


@each_model
@pytest.mark.parametrize("style", STYLES)
def test_a_crack_and_a_blank_read_alike_in_every_style(style, classes):
    found = read(map(STYLES[style], (CRACK, BLANK)), classes, suffix=Path(style).suffix)
    np.testing.assert_array_equal(found, [CRACK, BLANK])


def test_a_set_may_mix_styles_that_differ_in_colour():
    styles = ("0-1.png", "0-255.png", "0-255.png", "red on white.png", "red first.png")
    np.testing.assert_array_equal(read(STYLES[name](CRACK) for name in styles), [CRACK] * 5)


@pytest.mark.parametrize("classes", [(), SPALL, THREE])
@pytest.mark.parametrize("void", [None, BLACK, WHITE, (224, 224, 192)])
def test_255_is_ignored_in_class_numbers_even_where_nothing_is_marked(classes, void):
    numbers = [CRACK + 255 * RIM, 255 * RIM]
    masks = [indexed(each, {1: (128, 0, 0), 255: void}) for each in numbers] if void else numbers
    np.testing.assert_array_equal(read(masks, classes), numbers)


def test_255_that_could_be_a_mark_is_asked_about():
    masks = [CRACK, 255 * RIM]
    with pytest.raises(EdgedeckError, match="mask_255"):
        read(masks)
    np.testing.assert_array_equal(read(masks, settings='mask_255 = "ignore"'), masks)
    np.testing.assert_array_equal(read(masks, settings='mask_255 = "mark"'), [CRACK, RIM])


def test_a_class_that_may_cover_most_of_a_photo_needs_its_background_stated():
    masks = [255 * ~CRACK, 255 * ~BLANK]
    with pytest.raises(EdgedeckError, match="mask_background"):
        read(masks, SPALL)
    np.testing.assert_array_equal(read(masks, SPALL, 'mask_background = "White"'), [CRACK, BLANK])
    np.testing.assert_array_equal(read(masks, SPALL, 'mask_background = "dark"'), [~CRACK, ~BLANK])


def test_inverted_class_numbers_are_refused_until_that_is_stated():
    with pytest.raises(EdgedeckError, match="looks inverted"):
        read([~CRACK])
    np.testing.assert_array_equal(read([~CRACK], settings='mask_background = "light"'), [CRACK])


@each_model
@pytest.mark.parametrize("settings", ["", 'mask_background = "dark"'])
def test_one_inverted_mask_among_others_is_named(classes, settings):
    with pytest.raises(EdgedeckError, match=r"2\.png: marks 9\d% .* looks inverted"):
        read([255 * CRACK, 255 * CRACK, 255 * ~CRACK], classes, settings)


def test_several_classes_in_a_crack_mask_are_refused():
    with pytest.raises(EdgedeckError, match="3 values"):
        read([255 * CRACK + 128 * RIM])


@pytest.mark.parametrize(("mode", "suffix"), [("LA", ".png"), ("RGB", ".png"), ("L", ".gif")])
def test_grey_class_numbers_are_read_from_any_kind_of_file(mode, suffix):
    numbers = np.uint8(2 * CRACK + 255 * RIM)
    found = read([Image.fromarray(numbers).convert(mode)], THREE, suffix=suffix)
    np.testing.assert_array_equal(found, [numbers])


def test_a_palette_may_show_its_classes_in_greys():
    numbers = [CRACK + 2 * RIM, 2 * RIM]
    masks = [indexed(each, {1: (128, 128, 128), 2: WHITE}) for each in numbers]
    np.testing.assert_array_equal(read(masks, THREE), numbers)


def test_palettes_that_were_reordered_are_refused():
    masks = [indexed(CRACK, {1: RED}), indexed(CRACK, {1: (0, 255, 0)})]
    with pytest.raises(EdgedeckError, match="gives class 1 another colour"):
        read(masks, THREE)


@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_mask_of_a_turned_photo_needs_its_convention(orientation):
    stored = (CRACK | RIM)[:, :40] & (np.arange(40) < 25)
    options = {"orientation": orientation, "shape": stored.shape}
    with pytest.raises(EdgedeckError, match="drawn_on"):
        read([stored], **options)
    upright = turn_upright(stored, orientation)
    for word, mask in (("stored", stored), ("upright", upright)):
        found = read([mask], settings=f'drawn_on = "{word}"', **options)
        np.testing.assert_array_equal(found, [upright])


def test_a_masks_size_can_show_that_it_is_upright():
    np.testing.assert_array_equal(read([CRACK.T], orientation=6), [CRACK.T])


def test_every_file_that_is_left_out_is_named(capsys):
    read([CRACK])
    for name in ("images/raw.dng", "masks/stray.png"):
        Path(name).write_bytes(b"x")
    read_labelled(Path())
    assert "(2): images/raw.dng, masks/stray.png." in capsys.readouterr().err
