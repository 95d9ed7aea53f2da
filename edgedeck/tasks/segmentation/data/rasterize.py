"""From a drawing to masks of crack and of what to ignore, on the upright photo."""

import tempfile
import warnings
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.shapes import Drawing, Shape, paint
from edgedeck.sensors.photo import read_photo
from edgedeck.tasks.segmentation.data.label_map import LabelMap

Rasterized = tuple[NDArray[np.uint8], NDArray[np.bool_], NDArray[np.bool_] | None]
"""RGB; its cracks; and what to ignore, if there is any. No pixel is in both masks."""

_VALUES = {"hole": 0, "crack": 1, "ignore": 2}
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_THUMBNAIL = (48, 48)


def read_rasterized(photo: Path, drawing: Drawing, label_map: LabelMap) -> Rasterized:
    """`photo` is the label file itself where that holds the only copy."""
    if photo == drawing.source:
        rgb, orientation = _embedded(drawing)
    else:
        rgb, orientation = read_photo(photo), _orientation(photo)
    upright = (rgb.shape[1], rgb.shape[0])
    stored = upright[::-1] if orientation >= 5 else upright
    if (
        drawing.tool == "Label Studio"
        and label_map.drawn_on == "upright"
        and drawing.size == stored
    ):
        # It keeps percentages of what it showed, and exports them as pixels of the stored size.
        stretch = np.divide(upright, stored)
        shapes = [replace(shape, points=shape.points * stretch) for shape in drawing.shapes]
        drawing = replace(drawing, size=upright, shapes=shapes)

    as_stored = orientation > 1 and _drawn_as_stored(photo, drawing, label_map, upright, stored)
    size = stored if as_stored else upright
    if drawing.size not in ((None, size) if drawing.shapes else (None, upright, stored)):
        assert drawing.size
        raise EdgedeckError(
            f"{drawing.source}: was drawn on {drawing.size[0]} x {drawing.size[1]} pixels, but "
            f"{photo.name} is {size[0]} x {size[1]} {'as stored' if as_stored else 'when upright'}"
            ". Give the photo as it was labelled, neither resized nor turned."
        )
    if drawing.embedded and photo != drawing.source and not _alike(rgb, _embedded(drawing)[0]):
        raise EdgedeckError(
            f"{drawing.source}: was drawn on another picture than {photo}, or on one resized "
            "or turned. Move that photo out to use the copy inside the label file."
        )

    canvas = _canvas(drawing, label_map, size)
    values = np.asarray(canvas.transpose(_TO_UPRIGHT[orientation]) if as_stored else canvas)
    crack, ignored = values == _VALUES["crack"], values == _VALUES["ignore"]
    if (share := np.count_nonzero(crack) / crack.size) > 0.5:
        raise EdgedeckError(
            f"{drawing.source}: marks {share:.0%} of {photo.name} as crack. "
            "Outline the cracks themselves, not the area that they lie in."
        )
    return rgb, crack, ignored if ignored.any() else None


def _drawn_as_stored(
    photo: Path,
    drawing: Drawing,
    label_map: LabelMap,
    upright: tuple[int, int],
    stored: tuple[int, int],
) -> bool:
    """Of a photo that its EXIF tag turns: some tools obey the tag, and some don't."""
    if not drawing.shapes or (drawing.size == upright != stored):
        return False
    if drawing.tool == "LabelMe" and drawing.size == upright and not label_map.drawn_on:
        return False  # LabelMe obeys it.
    if drawing.size not in (None, upright, stored):
        return False  # The size is the fault to name.
    if label_map.drawn_on:
        return label_map.drawn_on == "stored"
    raise EdgedeckError(
        f"{drawing.source}: an EXIF tag turns {photo.name}, and the size stated here doesn't show "
        "that the labels turn with it. If the labelling tool showed it the right way up, put "
        f'drawn_on = "upright" in {label_map.path}; if not, drawn_on = "stored".'
    )


def _canvas(drawing: Drawing, label_map: LabelMap, size: tuple[int, int]) -> Image.Image:
    """What is ignored goes on last: there, not even a crack counts."""
    canvas = Image.new("L", size)
    meant = [(label_map.meaning(shape) or "", shape) for shape in drawing.shapes]
    for meaning, shape in sorted(meant, key=lambda pair: pair[0] == "ignore"):
        if meaning in _VALUES:
            try:
                _check(shape, meaning, size)
                paint(canvas, shape, _VALUES[meaning], label_map.pen)
            except ValueError as error:
                raise EdgedeckError(f"{drawing.source}: {shape.name}: {error}.") from error
    if any(meaning == "crack" for meaning, _ in meant) and canvas.getbbox() is None:
        raise EdgedeckError(
            f"{drawing.source}: the cracks of {drawing.photo} cover no pixel. "
            "Their points must be in pixels, not in shares of the photo's size."
        )
    return canvas


def _check(shape: Shape, meaning: str, size: tuple[int, int]) -> None:
    if shape.kind == "point":
        raise ValueError("a point has no area. Delete it, or draw a polygon")
    if shape.kind == "box" and meaning == "crack":
        raise ValueError("a box doesn't say which pixels are crack. Export polygons or masks")
    low, high = shape.points.min(axis=0), shape.points.max(axis=0)
    if (low > size).any() or (high < 0).any():
        raise ValueError(f"it lies outside the photo's {size[0]} x {size[1]}. Draw it again")


def _embedded(drawing: Drawing) -> tuple[NDArray[np.uint8], int]:
    assert drawing.embedded
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "imageData")
        copy.write_bytes(drawing.embedded())
        try:
            return read_photo(copy), _orientation(copy)
        except EdgedeckError as error:
            cause = str(error).removeprefix(str(copy))
            raise EdgedeckError(f"{drawing.source}: its imageData{cause}") from error


def _orientation(photo: Path) -> int:
    with warnings.catch_warnings(action="ignore"), Image.open(photo) as image:
        tag = image.getexif().get(ExifTags.Base.Orientation)
    return int(tag) if tag in _TO_UPRIGHT else 1


def _alike(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> bool:
    """Whether two pictures are one, but for compression or a change of exposure."""
    if first.shape != second.shape:
        return False
    a, b = (
        cv2.resize(rgb, _THUMBNAIL, interpolation=cv2.INTER_AREA).mean(axis=2)
        for rgb in (first, second)
    )
    if np.abs(a - b).mean() < 1:
        return True
    a, b = a - a.mean(), b - b.mean()
    return bool((a * b).sum() > 0.9 * np.linalg.norm(a) * np.linalg.norm(b))
