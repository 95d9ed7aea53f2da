"""Read LabelMe's format, which has one JSON file per photo."""

import base64
import io
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from pydantic import BaseModel, Field, PositiveInt

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.shapes import Coordinate, Kind, Mask, PhotoLabels, Shape
from edgedeck.sensors.photo import MAX_PIXELS

# For each LabelMe shape type: our kind, and its minimum and maximum number of points.
_TYPES: dict[str, tuple[Kind, int, float]] = {
    "polygon": ("polygon", 3, math.inf),
    "oriented_rectangle": ("oriented box", 4, 4),
    "rectangle": ("rectangle", 2, 4),
    "circle": ("circle", 2, 2),
    "line": ("line", 2, 2),
    "linestrip": ("line", 2, math.inf),
    "mask": ("patch", 2, 2),
    "point": ("point", 1, 1),
    "points": ("point", 1, math.inf),
}


class _Shape(BaseModel, coerce_numbers_to_str=True):
    label: str
    points: list[tuple[Coordinate, Coordinate]]
    shape_type: str | None = None
    mask: str | None = None


class _File(BaseModel):
    shapes: list[_Shape]
    photo: str | None = Field(None, alias="imagePath")
    embedded: str | None = Field(None, alias="imageData")
    width: PositiveInt | None = Field(None, alias="imageWidth")
    height: PositiveInt | None = Field(None, alias="imageHeight")


def drawing(path: Path, content: dict[str, Any], reread: Callable[[], Any]) -> PhotoLabels:
    """Convert the parsed JSON of a LabelMe file to its photo's labels.

    Args:
        path: The label file.
        content: Its parsed JSON.
        reread: A function that loads `content` again, so that an embedded photo need not stay in
            memory.

    Raises:
        EdgedeckError: If a shape has an unknown type or the wrong number of points.
    """
    file = _File.model_validate(content)
    return PhotoLabels(
        path,
        "LabelMe",
        (file.photo or "").replace("\\", "/"),
        (file.width, file.height) if file.width and file.height else None,
        [_shape(path, number, shape) for number, shape in enumerate(file.shapes, start=1)],
        partial(_embedded, path, reread) if file.embedded else None,
    )


def _shape(path: Path, number: int, shape: _Shape) -> Shape:
    name, word = f"shape {number} ({shape.label})", shape.shape_type or "polygon"
    if word not in _TYPES:
        raise EdgedeckError(f"{path}: {name} is a {word}, which can't be read. Draw a polygon.")
    kind, fewest, most = _TYPES[word]
    if not fewest <= len(shape.points) <= most:
        raise EdgedeckError(
            f"{path}: {name} can't be a {word} with {len(shape.points)} points. Draw it again."
        )
    points = np.array(shape.points)
    left, top = points.min(axis=0).astype(int).tolist()
    patch = partial(_mask, shape.mask or "", left, top) if kind == "patch" else None
    return Shape(name, shape.label, kind, points, patch)


def _mask(encoded: str, left: int, top: int) -> Mask:
    try:
        with Image.open(io.BytesIO(base64.b64decode(encoded)), formats=["PNG"]) as image:
            if image.width * image.height <= MAX_PIXELS:
                return Mask(left, top, np.asarray(image.convert("L")) > 0)
    except Exception as error:  # Pillow's decoders raise a dozen types on a damaged file.
        raise ValueError("its mask is missing or damaged") from error
    raise ValueError("its mask is larger than any photo")


def _embedded(path: Path, reread: Callable[[], Any]) -> bytes:
    try:
        return base64.b64decode(reread()["imageData"])
    except ValueError as error:
        raise EdgedeckError(f"{path}: its imageData is damaged. Save it again.") from error
