"""Read label masks as class numbers, whichever values or colours they were saved with.

A single file can be ambiguous: an all-white mask is blank in a black-on-white data set, and 255 is
foreground in one data set but "ignore" in another. So `find_convention` first examines the whole
set, and `read_mask` then applies the resulting convention to each file.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.photo import IGNORED_LEVEL, open_upright

Background = Literal["dark", "light"]
Meaning255 = Literal["ignore", "mark"]

_Tone = tuple[int, ...]
"""A colour with each channel rounded to low, middle or high, so that JPEG noise drops out."""

_MOST_CLASS_COLOURS = 8  # More colours than this are soft edges, noise or instance numbers.
_GREY_SPREAD = 24
_CLEAR_MAJORITY = 0.8
_VOC_VOID_COLOUR = (224, 224, 192)


@dataclass(frozen=True)
class MaskConvention:
    """How the masks of one data set are read. The default is light foreground on dark."""

    classes: int = 2
    ignores_255: bool = False
    """Whether 255 means "ignore" even in a two-class mask that holds only 0 and 255."""
    backgrounds: Mapping[tuple[_Tone, _Tone], int] = field(default_factory=dict)
    """For each pair of tones in the set, the index of the one that is the background."""
    zero_is_marked: bool = False
    """Whether the user states that the background is light, which is 1 in a mask of 0 and 1."""


@dataclass(frozen=True)
class _Style:
    """The appearance of one two-class mask."""

    tones: tuple[_Tone, _Tone]
    """The two tones, the usual background first: grey before colour, otherwise the darker."""
    share: float
    """The fraction of the pixels that have the second tone. It is 0 for a uniform mask."""
    first_is_darker: bool
    has_1: bool
    """Whether the foreground is stored as class or instance numbers that start at 1."""
    has_255: bool
    """Whether the mask holds 255, either together with such numbers or with only 0."""


def find_convention(
    paths: Iterable[Path],
    classes: int,
    *,
    of_cracks: bool,
    settings: Path,
    background: Background | None = None,
    value_255: Meaning255 | None = None,
) -> MaskConvention:
    """Infer how a set of masks should be read.

    Args:
        paths: The masks. A damaged one is skipped here, and reported by `read_mask`.
        classes: The number of classes, including the background.
        of_cracks: Whether the foreground is cracks, which cover few of a data set's pixels.
        settings: The file in which the user can resolve an ambiguity, named in error messages.
        background: Which of a mask's two colours the user says is the background.
        value_255: What the user says that 255 means in a mask of only 0 and 255.

    Raises:
        EdgedeckError: If the masks are ambiguous and the user hasn't said how to read them, or if
            the palettes of multi-class masks disagree.
    """
    if classes > 2:
        _check_palettes(paths, classes)
        return MaskConvention(classes)
    styles = {}
    for path in paths:
        with suppress(EdgedeckError):
            styles[path] = _read_two_classes(path)[0]
    ignores_255 = value_255 == "ignore" if value_255 else _ignores_255(styles, settings)

    groups = defaultdict(list)
    for path, style in styles.items():
        if style.share and not style.has_1 and not (ignores_255 and style.has_255):
            groups[style.tones].append(path)
    backgrounds = {}
    for tones, group in groups.items():
        share = float(np.mean([styles[path].share for path in group]))
        if background:
            backgrounds[tones] = int((background == "light") == styles[group[0]].first_is_darker)
        elif share <= 0.5:
            backgrounds[tones] = 0
        elif of_cracks and share >= _CLEAR_MAJORITY:
            note(f"Taking the rarer colour for crack in {len(group)} masks, such as {group[0]}.")
            backgrounds[tones] = 1
        else:
            raise EdgedeckError(
                f"{group[0]}: the masks in these colours mark {share:.0%} of their pixels, so they "
                'may be inverted. Put mask_background = "dark" or "light" in '
                f"{settings}, to say which of their two colours is the background. If only some "
                "are inverted, save those like the rest."
            )
    return MaskConvention(classes, ignores_255, backgrounds, background == "light")


def read_mask(path: Path, convention: MaskConvention | None = None) -> NDArray[np.uint8]:
    """Read a mask, and apply its own EXIF orientation if it has one.

    Returns:
        Class numbers (H, W), with 255 for the pixels to ignore.

    Raises:
        EdgedeckError: If the file is damaged, or holds values that aren't classes.
    """
    convention = convention or MaskConvention()
    if convention.classes > 2:
        return _read_class_numbers(path, convention.classes)
    style, labels = _read_two_classes(path)
    if style.has_1:
        return np.where(
            labels == IGNORED_LEVEL, labels, labels ^ np.uint8(convention.zero_is_marked)
        )
    if style.has_255 and convention.ignores_255:
        is_blank = not style.share
        return np.full_like(labels, IGNORED_LEVEL) if is_blank else labels * np.uint8(IGNORED_LEVEL)
    if style.share:
        return labels ^ np.uint8(convention.backgrounds.get(style.tones, 0))
    # A uniform mask is blank, unless the other masks use its colour only for the foreground.
    roles = {
        index == background
        for tones, background in convention.backgrounds.items()
        for index, tone in enumerate(tones)
        if tone == style.tones[0]
    }
    return np.where(labels == IGNORED_LEVEL, labels, np.uint8(roles == {False}))


def _ignores_255(styles: Mapping[Path, _Style], settings: Path) -> bool:
    """Decide whether the masks of only 0 and 255 belong to a set of class numbers."""
    numbered = [path for path, style in styles.items() if style.has_1]
    plain = [path for path, style in styles.items() if style.has_255 and not style.has_1]
    if not (numbered and plain):
        return False
    has_void = any(styles[path].has_255 for path in numbered)
    if has_void != (len(numbered) >= len(plain)):
        raise EdgedeckError(
            f"{plain[0]}: holds only 0 and 255, while {numbered[0].name} marks with 1, so 255 "
            f'could be a mark or Pascal VOC\'s "ignore". Put mask_255 = "mark" or "ignore" in '
            f"{settings}."
        )
    return has_void


def _check_palettes(paths: Iterable[Path], classes: int) -> None:
    """Refuse masks whose palettes were reordered, as image editors and optimizers do."""
    first: dict[int, tuple[Path, list[int]]] = {}
    for path in paths:
        used = {}
        with suppress(EdgedeckError), open_upright(path) as (image, _):
            if _is_indexed(image, classes):
                palette = _palette(image)
                used = {
                    int(index): palette[index].tolist()
                    for index in np.flatnonzero(image.histogram())
                }
        for index, colour in used.items():
            other, expected = first.setdefault(index, (path, colour))
            if colour != expected:
                raise EdgedeckError(
                    f"{path}: its palette gives class {index} another colour than {other.name} "
                    "does, so the indices may not be class numbers. Save all masks with one "
                    "palette, in the order of the classes, or as grey class numbers."
                )


def _read_class_numbers(path: Path, classes: int) -> NDArray[np.uint8]:
    with open_upright(path) as (image, _):
        numbers = _numbers(image, classes)
    if numbers is None:
        found = "colours"
    elif strays := set(_value_counts(numbers)[0].tolist()) - {*range(classes), IGNORED_LEVEL}:
        found = f"the value {max(strays)}"
    else:
        return numbers.astype(np.uint8)
    raise EdgedeckError(
        f"{path}: holds {found}. A mask needs class numbers from 0 to {classes - 1}, in a grey or "
        "palette PNG, with 255 for what to ignore."
    )


def _read_two_classes(path: Path) -> tuple[_Style, NDArray[np.uint8]]:
    """Return a mask's style, and labels (H, W) that are 1 at its second tone and 255 if void."""
    with open_upright(path) as (image, _):
        numbers, colours = _numbers(image, 2), _colours(image)
        palette = _palette(image) if _is_indexed(image, 2) else None
        is_bilevel = image.mode == "1"
    values = set() if numbers is None or is_bilevel else set(_value_counts(numbers)[0].tolist())
    # Soft edges have dim values too, but they also have bright ones below 255.
    has_1 = 1 in values and max(values - {IGNORED_LEVEL}) < 128
    has_255 = IGNORED_LEVEL in values and (has_1 or values <= {0, IGNORED_LEVEL})
    has_voc_void = palette is not None and tuple(palette[IGNORED_LEVEL]) == _VOC_VOID_COLOUR
    void = np.zeros(colours.shape[:2], np.bool_)
    if has_255 and (has_1 or has_voc_void):
        void = np.asarray(numbers == IGNORED_LEVEL)
    # A palette's colours say which entry is the background, unless they are all the same.
    colourless = (
        palette is not None
        and values != {0}
        and (palette[list(values)] == palette[0]).all()
        and (colours == colours[0, 0]).all()
    )
    if numbers is not None and (void.any() or colourless):
        colours = np.where(void, 0, numbers)[..., None]
    elif palette is not None:
        has_1 = False

    first, second, marked = _split_in_two(path, colours)
    if (_is_coloured(first), first.sum()) > (_is_coloured(second), second.sum()):
        first, second, marked = second, first, ~marked
    has_1 = has_1 and second.max() < 128
    if has_1 and not marked.any():
        marked = colours[..., 0] > 0
    tones = _tone(first), _tone(second)
    has_255 = has_255 and (has_1 or not has_voc_void)
    style = _Style(tones, float(marked.mean()), first.sum() <= second.sum(), has_1, has_255)
    return style, np.where(void, np.uint8(IGNORED_LEVEL), marked.view(np.uint8))


def _split_in_two(
    path: Path, colours: NDArray[Any]
) -> tuple[NDArray[Any], NDArray[Any], NDArray[np.bool_]]:
    """Return a mask's main colour, the colour furthest from it, and a mask of the latter."""
    codes = colours[..., 0] if colours.shape[2] == 1 else colours @ np.array([65536, 256, 1], "i4")
    values, counts = _value_counts(codes)
    if 2 < len(values) <= _MOST_CLASS_COLOURS:
        raise EdgedeckError(
            f"{path}: has {len(values)} values or colours where a mask has two. Save it with the "
            "marks white and all else black, or as 0 and 1 with 255 for what to ignore."
        )
    # Prefer black as the background, since one large instance can cover more pixels than it.
    main = 0 if values[0] == 0 and counts[0] >= 0.1 * codes.size else values[counts.argmax()]
    pixels = colours.reshape(codes.size, -1)
    first = pixels[np.argmax(codes == main)].astype(np.result_type(colours, np.int16))
    distance = np.abs(colours - first).max(axis=2)
    marked = distance > distance.max() / 2
    if len(values) > 2 and _are_instances(distance > 0, distance, marked):
        marked = distance > 0
    return first, pixels[distance.argmax()].astype(first.dtype), marked


def _value_counts(levels: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return the distinct values in an image (H, W), in order, and how many pixels have each."""
    if levels.dtype != np.uint8:
        return np.unique(levels, return_counts=True)
    counts = np.array(Image.fromarray(levels).histogram())  # This is much faster than sorting.
    return np.flatnonzero(counts), counts[counts > 0]


def _are_instances(
    marked: NDArray[np.bool_], levels: NDArray[Any], bright: NDArray[np.bool_]
) -> bool:
    """Return whether the dim levels are instance numbers rather than soft edges.

    An instance number is constant over a shape, whereas a soft edge changes at every pixel.
    """
    pairs, changes = 0, 0
    for first, second in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
        dim = marked[first] & marked[second] & ~(bright[first] & bright[second])
        pairs += int(np.count_nonzero(dim))
        changes += int(np.count_nonzero(dim & (levels[first] != levels[second])))
    return changes <= pairs / 5


def _numbers(image: Image.Image, classes: int) -> NDArray[Any] | None:
    """Return the palette indices or grey levels (H, W), or None for a picture in colour."""
    if _is_indexed(image, classes):
        return np.asarray(image)
    if (levels := _plain_levels(image)) is not None:
        return levels
    layer = np.asarray(image.convert("RGBA"))
    rgb = layer[..., :3] * (layer[..., 3:] > 0)
    return rgb[..., 0] if _is_grey(rgb) else None


def _colours(image: Image.Image) -> NDArray[Any]:
    """Composite the image over black, as (H, W, 1) if it is grey and (H, W, 3) otherwise."""
    if (levels := _plain_levels(image)) is not None:
        return levels[..., None]
    layer, black = image.convert("RGBA"), Image.new("RGBA", image.size, "black")
    rgb = np.asarray(Image.alpha_composite(black, layer))[..., :3]
    if not rgb.any():
        alpha = np.asarray(layer)[..., 3:]  # It may be black ink on a transparent layer.
        return np.asarray(alpha - alpha.min())
    return rgb[..., :1] if _is_grey(rgb) else rgb


def _plain_levels(image: Image.Image) -> NDArray[Any] | None:
    """Return the levels (H, W) of a picture that has one channel and nothing transparent."""
    if image.mode in ("F", "I") or image.mode.startswith("I;16"):
        return np.asarray(np.nan_to_num(np.asarray(image)))
    is_plain = image.mode in ("1", "L") and not image.has_transparency_data
    return np.asarray(image.convert("L")) if is_plain else None


def _is_grey(rgb: NDArray[Any]) -> bool:
    return bool((rgb[..., :1] == rgb).all())


def _palette(image: Image.Image) -> NDArray[np.int_]:
    """Return a palette's 256 colours, (256, 3), with black for those that the file omits."""
    given: Sequence[int] = image.getpalette() or ()
    return np.pad(np.array(given, int), (0, 768 - len(given))).reshape(256, 3)


def _is_indexed(image: Image.Image, classes: int) -> bool:
    """Return whether an image's palette indices can be class numbers.

    They can't if the palette's grey levels are themselves the class numbers, as in a GIF.
    """
    if image.mode != "P":
        return False
    palette = _palette(image)
    levels = palette[np.flatnonzero(image.histogram()), 0].tolist()
    holds_numbers = _is_grey(palette) and np.isin(palette, [*range(classes), IGNORED_LEVEL]).all()
    return not (holds_numbers and palette.any() and len(set(levels)) == len(levels))


def _is_coloured(colour: NDArray[Any]) -> bool:
    return bool(np.ptp(colour) > _GREY_SPREAD)


def _tone(colour: NDArray[Any]) -> _Tone:
    return tuple(np.digitize(np.broadcast_to(colour, 3), (64, 192)).tolist())
