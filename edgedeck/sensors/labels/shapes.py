"""Shapes that people drew on a photo, whichever tool saved them, and the pixels that they cover."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pydantic import Field

from edgedeck.core.arrays import chunks
from edgedeck.sensors.photo import MAX_SIDE

Coordinate = Annotated[float, Field(ge=-MAX_SIDE, le=2 * MAX_SIDE)]
"""A position in pixels. A shape may hang over its photo's edge."""

Kind = Literal[
    "polygon", "rectangle", "circle", "line", "point", "area", "contour", "box", "oriented box",
    "patch",
]  # fmt: skip
"""An `area` is a COCO polygon: it covers the pixels whose centres it holds, where a `polygon` also
covers those that its outline touches. A `contour` is a YOLO polygon, whose points name the pixels
of its own outline. A `box` or an `oriented box` only encloses the thing labelled."""

_ROUNDING = 0.05  # In pixels. A share of the photo's size is written with few decimals.
_EDGES_AT_ONCE = 256


class Mask(NamedTuple):
    left: int
    top: int
    covered: NDArray[np.bool_]


@dataclass(frozen=True)
class Shape:
    name: str
    """How the user can find it in the file."""
    label: str
    kind: Kind
    points: NDArray[np.float64]
    """(N, 2) as x and y."""
    patch: Callable[[], Mask] | None = None
    """Decodes its mask, when it is drawn. Raises ValueError if it is damaged."""


@dataclass(frozen=True)
class PhotoLabels:
    """All that a label file says of one photo."""

    source: Path
    tool: Literal["LabelMe", "COCO", "Label Studio", "CVAT", "YOLO"]
    """YOLO's points are shares of the photo's size, and the others' are pixels."""
    photo: str
    """As the file names it, with forward slashes."""
    size: tuple[int, int] | None
    """Width and height, where the file states them."""
    shapes: Sequence[Shape]
    embedded: Callable[[], bytes] | None = None
    """The file's own copy of the photo, read only when it is needed."""

    @property
    def is_named_for_photo(self) -> bool:
        """Whether the file holds one photo's labels, under that photo's name."""
        return self.tool in ("LabelMe", "YOLO")


def turned(points: NDArray[np.float64], degrees: float) -> NDArray[np.float64]:
    """The points (N, 2) turned clockwise about their middle."""
    middle = points.mean(axis=0)
    offsets = (points - middle) @ [1, 1j] * np.exp(1j * np.radians(degrees))
    return np.asarray(middle + np.column_stack([offsets.real, offsets.imag]))


def paint(canvas: Image.Image, shape: Shape, value: int, line_width: int) -> None:
    """Draws a shape. LabelMe's kinds cover the pixels that they do in its own exports."""
    pen, points = ImageDraw.Draw(canvas), shape.points
    if shape.kind == "polygon":
        pen.polygon(points.ravel().tolist(), fill=value, outline=value)
    elif shape.kind == "rectangle":
        pen.rectangle([*points.min(axis=0).tolist(), *points.max(axis=0).tolist()], fill=value)
    elif shape.kind == "circle":
        radius = np.linalg.norm(points[1] - points[0])
        pen.ellipse(np.r_[points[0] - radius, points[0] + radius].tolist(), fill=value)
    elif shape.kind == "line":
        pen.line(points.ravel().tolist(), fill=value, width=line_width)
    else:
        fill = _filled_contour if shape.kind in ("contour", "oriented box") else pixels_inside
        left, top, covered = shape.patch() if shape.patch else fill(points, canvas.size)
        if covered.size:
            canvas.paste(value, (left, top), Image.fromarray(covered))


def _filled_contour(points: NDArray[np.float64], size: tuple[int, ...]) -> Mask:
    """Fill a polygon with its outline, as Ultralytics does when it trains on it."""
    pixels = np.floor(points + _ROUNDING).astype(np.int32)
    low, high = pixels.min(axis=0).clip(0, size), (pixels.max(axis=0) + 1).clip(0, size)
    covered = np.zeros((high - low)[::-1], np.uint8)
    if covered.size:
        cv2.fillPoly(covered, [(pixels - low).astype(np.int32)], (1,))
    return Mask(int(low[0]), int(low[1]), covered.view(np.bool_))


def pixels_inside(points: NDArray[np.float64], size: tuple[int, ...]) -> Mask:
    """The pixels with an odd number of edges to the left of their centres.

    OpenCV and Pillow add the outline, which makes a three-pixel crack a third wider, and
    scikit-image tests every pixel against every edge.
    """
    first_after = np.ceil(points - 0.5).clip(0, size).astype(np.intp)
    (left, top), (right, bottom) = first_after.min(axis=0), first_after.max(axis=0)
    crossings = np.zeros((bottom - top, right - left + 1), np.uint8)
    for chunk in chunks(len(points), _EDGES_AT_ONCE):
        edges = np.arange(chunk.start, chunk.stop)
        low, high = np.sort([first_after[edges - 1, 1], first_after[edges, 1]], axis=0)
        spans = high - low
        rows = np.arange(spans.sum()) + np.repeat(high - spans.cumsum(), spans)
        (x0, y0), (x1, y1) = (points[np.repeat(ends, spans)].T for ends in (edges - 1, edges))
        columns = np.ceil(x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0) - 0.5).clip(left, right)
        np.bitwise_xor.at(crossings, (rows - top, columns.astype(np.intp) - left), 1)
    inside = np.bitwise_xor.accumulate(crossings, axis=1)[:, :-1]
    return Mask(int(left), int(top), inside.view(np.bool_))
