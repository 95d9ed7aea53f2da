"""Read YOLO labels: a text file per photo, with a class and a normalized polygon on each line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
import yaml

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text
from edgedeck.sensors.labels.shapes import PhotoLabels, Shape
from edgedeck.sensors.photo import is_photo

_ROW = re.compile(r"\d{1,6}(\.0*)?(\s+[-+]?[\d.,][\d.,eE+-]*){4,}")
_NAME_LISTS = ("classes.txt", "obj.names", "labels.txt")
_LEVELS_UP = 3
_OVERHANG = 0.5
_SKEW = 0.01


def drawings(path: Path, limit_mb: int) -> list[PhotoLabels]:
    """Read one photo's labels, or return an empty list if this isn't a YOLO label file.

    An empty label file describes a photo with nothing to mark.

    Raises:
        EdgedeckError: If a line is invalid, or the class names can't be read.
    """
    is_blank = path.stat().st_size < 100 and not path.read_bytes().strip(b"\xef\xbb\xbf \t\r\n")
    lines = [] if is_blank else read_text(path, limit_mb).splitlines()
    rows = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    in_place = "labels" in map(str.lower, path.parts[-3:-1])
    if is_blank and not in_place:
        in_place = any(is_photo(p) and p.stem == path.stem for p in path.parent.iterdir())
    if path.name.lower() in _NAME_LISTS or not (in_place or (rows and _ROW.fullmatch(rows[0][1]))):
        return []
    source = _names_file(path)
    names = _names(source, source.stat().st_mtime_ns) if source else {}
    shapes = [_shape(path, number, row, names) for number, row in rows]
    return [PhotoLabels(path, "YOLO", path.name, None, shapes)]


def with_oriented_boxes(annotations: Sequence[PhotoLabels]) -> list[PhotoLabels]:
    """Mark the shapes of a YOLO data set as oriented boxes, if that is what they are.

    An oriented box is written exactly like a four-point polygon, so only the whole data set can
    show the difference: every shape has four corners, and most are parallelograms. The others are
    boxes that were clipped at the photo's edge.
    """
    outlines = [s.points for photo in annotations for s in photo.shapes if s.kind == "contour"]
    if not outlines or any(len(points) != 4 for points in outlines):
        return list(annotations)
    skews = np.abs(np.array([1, -1, 1, -1]) @ np.array(outlines)).max(axis=1)
    if np.median(skews) > _SKEW:
        return list(annotations)

    def as_box(shape: Shape) -> Shape:
        return replace(shape, kind="oriented box") if shape.kind == "contour" else shape

    return [replace(photo, shapes=list(map(as_box, photo.shapes))) for photo in annotations]


def _shape(path: Path, number: int, row: str, names: dict[int, str]) -> Shape:
    try:
        kind, *values = map(float, row.replace(",", ".").split())
    except ValueError:
        kind, values = 0, []
    if not _ROW.fullmatch(row) or len(values) % 2 or not values:
        raise EdgedeckError(
            f"{path}, line {number}: isn't a class and pairs of x and y. Export it again, as "
            "YOLO segmentation."
        )
    if not -_OVERHANG <= min(values) <= max(values) <= 1 + _OVERHANG:
        raise EdgedeckError(f"{path}, line {number}: its points aren't normalized to 0 to 1.")
    label, points = names.get(int(kind), str(int(kind))), np.reshape(values, (-1, 2))
    if len(points) > 2:
        return Shape(f"line {number} ({label})", label, "contour", points)
    corners = points[0] + points[1] / 2 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    return Shape(f"line {number} ({label})", label, "box", corners)


def _names_file(path: Path) -> Path | None:
    for folder in path.resolve().parents[:_LEVELS_UP]:
        for name in ("data.yaml", "dataset.yaml", "data.yml", *_NAME_LISTS):
            if (folder / name).is_file():
                return folder / name
    return None


@lru_cache(8)
def _names(source: Path, _mtime_ns: int) -> dict[int, str]:
    """Read the class names. The file's modification time only serves to invalidate the cache."""
    text = read_text(source, limit_mb=1)
    if source.name in _NAME_LISTS:
        return dict(enumerate(map(str.strip, text.splitlines())))
    try:
        # This loader builds no objects, and reads every value as a string.
        names = yaml.load(text, yaml.BaseLoader)["names"]
        pairs = names.items() if isinstance(names, dict) else enumerate(names)
        return {int(number): name.strip() for number, name in pairs}
    except (yaml.YAMLError, RecursionError, KeyError, TypeError, ValueError, AttributeError) as e:
        raise EdgedeckError(f"{source}: has no list of the classes under `names`.") from e
