"""Rasterizes a photo's labelled shapes into label and ignore masks for the upright photo."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.shapes import PhotoLabels, Shape, paint
from edgedeck.sensors.photo import IGNORED_LEVEL, exif_orientation, read_photo, turn_upright
from edgedeck.tasks.segmentation.data.label_map import LabelMap

Rasterized = tuple[NDArray[np.uint8], NDArray[Any], NDArray[np.bool_] | None]
"""A tuple of the RGB photo (H, W, 3), its labels (H, W), and its ignore mask (H, W) or None.

The labels are a boolean mask for two classes, and class indices for more. They are zero on ignored
pixels.
"""

_Size = tuple[int, int]
_VALUES = {"hole": 0, "crack": 1, "ignore": IGNORED_LEVEL}
_THUMBNAIL = (48, 48)


def read_rasterized(photo: Path, labels: PhotoLabels, label_map: LabelMap) -> Rasterized:
    """Read a photo and rasterize its labels.

    Args:
        photo: The photo's path, or the label file's path if the only copy is embedded in it.
        labels: The shapes that were drawn on the photo.
        label_map: The meaning of each shape's label.

    Returns:
        The upright photo, its labels and its ignore mask.

    Raises:
        EdgedeckError: If the labels don't fit the photo, a shape is unusable, or more than half of
            the photo is marked as crack.
    """
    if photo == labels.source:
        rgb, orientation = _embedded(labels)
    else:
        rgb, orientation = read_photo(photo), exif_orientation(photo)
    upright = (rgb.shape[1], rgb.shape[0])
    stored = upright[::-1] if orientation >= 5 else upright
    if labels.tool == "Label Studio" and label_map.drawn_on == "upright" and labels.size == stored:
        # Label Studio stores percentages of the displayed image, but exports them as pixels of the
        # stored size.
        stretch = np.divide(upright, stored)
        shapes = [replace(shape, points=shape.points * stretch) for shape in labels.shapes]
        labels = replace(labels, size=upright, shapes=shapes)

    if labels.tool == "YOLO":
        size = stored if label_map.drawn_on == "stored" else upright
        shapes = [replace(shape, points=shape.points * size) for shape in labels.shapes]
        labels = replace(labels, size=size, shapes=shapes)

    as_stored = orientation > 1 and _drawn_as_stored(photo, labels, label_map, upright, stored)
    size = stored if as_stored else upright
    if labels.size not in ((None, size) if labels.shapes else (None, upright, stored)):
        assert labels.size
        raise EdgedeckError(
            f"{labels.source}: was drawn on {labels.size[0]} x {labels.size[1]} pixels, but "
            f"{photo.name} is {size[0]} x {size[1]} {'as stored' if as_stored else 'when upright'}"
            ". Give the photo as it was labelled, neither resized nor turned."
        )
    if labels.embedded and photo != labels.source and not _alike(rgb, _embedded(labels)[0]):
        raise EdgedeckError(
            f"{labels.source}: was drawn on another picture than {photo}, or on one resized "
            "or rotated. Move that photo out to use the copy inside the label file."
        )

    canvas = _canvas(labels, label_map, size)
    values = turn_upright(np.asarray(canvas), orientation if as_stored else 1)
    labelled = as_labelled(rgb, values, len(label_map.classes))
    if not label_map.classes and (share := np.mean(labelled[1])) > 0.5:
        raise EdgedeckError(
            f"{labels.source}: marks {share:.0%} of {photo.name} as crack. "
            "Outline the cracks themselves, not the area that they lie in."
        )
    return labelled


def as_labelled(rgb: NDArray[np.uint8], values: NDArray[np.uint8], classes: int) -> Rasterized:
    """Separate a mask into labels and ignored pixels. With two classes, the labels are boolean."""
    ignored = values == IGNORED_LEVEL
    labels = np.where(ignored, np.uint8(0), values)
    return rgb, labels if classes > 2 else labels > 0, ignored if ignored.any() else None


def _drawn_as_stored(
    photo: Path, labels: PhotoLabels, label_map: LabelMap, upright: _Size, stored: _Size
) -> bool:
    """Return whether the labels ignore the photo's EXIF rotation, as some tools' labels do."""
    if not labels.shapes or (labels.size == upright != stored):
        return False
    if labels.is_named_for_photo and labels.size == upright and not label_map.drawn_on:
        return False  # LabelMe and YOLO apply the EXIF rotation.
    if labels.size not in (None, upright, stored):
        return False  # The caller reports the size mismatch instead.
    if label_map.drawn_on:
        return label_map.drawn_on == "stored"
    raise EdgedeckError(
        f"{labels.source}: an EXIF tag turns {photo.name}, and the size stated here doesn't show "
        "that the labels turn with it. If the labelling tool showed it the right way up, put "
        f'drawn_on = "upright" in {label_map.path}; if not, drawn_on = "stored".'
    )


def _canvas(labels: PhotoLabels, label_map: LabelMap, size: _Size) -> Image.Image:
    """Paint the shapes. Ignored regions are painted last, so that they override cracks."""
    canvas = Image.new("L", size)
    meant = [(label_map.meaning(shape) or "", shape) for shape in labels.shapes]
    for meaning, shape in sorted(meant, key=lambda pair: pair[0] == "ignore"):
        if meaning in _VALUES:
            try:
                _check(shape, meaning, size, label_map.stroke_width)
                value = label_map.class_of(shape) if meaning == "crack" else _VALUES[meaning]
                paint(canvas, shape, value, label_map.stroke_width)
            except ValueError as error:
                raise EdgedeckError(f"{labels.source}: {shape.name}: {error}.") from error
    if any(meaning == "crack" for meaning, _ in meant) and canvas.getbbox() is None:
        raise EdgedeckError(
            f"{labels.source}: the cracks of {labels.photo} cover no pixel. "
            "Their points must be in pixels, not in fractions of the photo's size."
        )
    return canvas


def _check(shape: Shape, meaning: str, size: _Size, line_width: int) -> None:
    if shape.kind == "point":
        raise ValueError("a point has no area. Delete it, or draw a polygon")
    if shape.kind == "box" and meaning == "crack":
        raise ValueError("a box doesn't say which pixels are crack. Export polygons or masks")
    if shape.kind == "oriented box" and meaning == "crack":
        # A box that is no wider than a drawn line is as good an outline as that line.
        width = np.linalg.norm(np.diff(shape.points[:3], axis=0), axis=1).min()
        if width > line_width:
            raise ValueError(
                f"an oriented box, {width:.0f} pixels wide, doesn't say which pixels are crack. "
                "Export polygons or masks"
            )
    low, high = shape.points.min(axis=0), shape.points.max(axis=0)
    if (low > size).any() or (high < 0).any():
        raise ValueError(f"it lies outside the photo's {size[0]} x {size[1]}. Draw it again")


def _embedded(labels: PhotoLabels) -> tuple[NDArray[np.uint8], int]:
    assert labels.embedded
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "imageData")
        copy.write_bytes(labels.embedded())
        try:
            return read_photo(copy), exif_orientation(copy)
        except EdgedeckError as error:
            cause = str(error).removeprefix(str(copy))
            raise EdgedeckError(f"{labels.source}: its imageData{cause}") from error


def _alike(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> bool:
    """Return whether two images are the same, apart from compression or a change of exposure."""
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
