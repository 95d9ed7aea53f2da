"""Represent annotated shapes independently of the labelling tool, and rasterize them."""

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
"""A coordinate in pixels. A shape may extend past the edge of its photo."""

Kind = Literal[
    "polygon", "rectangle", "circle", "line", "point", "area", "contour", "box", "oriented box",
    "patch",
]  # fmt: skip
"""The kind of a shape, which determines how it is rasterized.

An `area`, such as a COCO polygon, covers the pixels whose centres it contains. A `polygon` also
covers the pixels that its outline touches. A `contour` is a YOLO polygon, whose points are pixels
of its own outline. A `box` or an `oriented box` only encloses the labelled object. A `patch` is a
bitmap mask.
"""

_ROUNDING = 0.05  # In pixels. Normalized coordinates are written with few decimals.
_EDGES_AT_ONCE = 256


class Mask(NamedTuple):
    """A boolean mask (H, W), with the position of its top left pixel in the image."""

    left: int
    top: int
    covered: NDArray[np.bool_]


@dataclass(frozen=True)
class Shape:
    name: str
    """A description by which the user can find the shape in the label file."""
    label: str
    kind: Kind
    points: NDArray[np.float64]
    """The points (N, 2), as x and y."""
    patch: Callable[[], Mask] | None = None
    """A function that decodes the mask on demand. It raises ValueError if the mask is damaged."""


@dataclass(frozen=True)
class PhotoLabels:
    """The labels of one photo, as read from a label file."""

    source: Path
    tool: Literal["LabelMe", "COCO", "Label Studio", "CVAT", "YOLO"]
    """The format. YOLO's points are fractions of the photo's size; the others are in pixels."""
    photo: str
    """The photo's name as the label file gives it, with forward slashes."""
    size: tuple[int, int] | None
    """The photo's width and height, if the file states them."""
    shapes: Sequence[Shape]
    embedded: Callable[[], bytes] | None = None
    """A function that reads the copy of the photo that is embedded in the label file."""

    @property
    def is_named_for_photo(self) -> bool:
        """Whether the file holds one photo's labels, under that photo's name."""
        return self.tool in ("LabelMe", "YOLO")


def turned(points: NDArray[np.float64], degrees: float) -> NDArray[np.float64]:
    """Rotate points (N, 2) clockwise about their mean."""
    middle = points.mean(axis=0)
    offsets = (points - middle) @ [1, 1j] * np.exp(1j * np.radians(degrees))
    return np.asarray(middle + np.column_stack([offsets.real, offsets.imag]))


def paint(canvas: Image.Image, shape: Shape, value: int, line_width: int) -> None:
    """Draw a shape on a mask. LabelMe shapes cover the same pixels as in LabelMe's own exports.

    Args:
        canvas: The mask, which is modified in place.
        shape: The shape, with its points in pixels.
        value: The value to fill the shape with.
        line_width: The width in pixels of a shape of the kind "line".
    """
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
    """Fill a polygon including its outline, as Ultralytics does in training."""
    pixels = np.floor(points + _ROUNDING).astype(np.int32)
    low, high = pixels.min(axis=0).clip(0, size), (pixels.max(axis=0) + 1).clip(0, size)
    covered = np.zeros((high - low)[::-1], np.uint8)
    if covered.size:
        cv2.fillPoly(covered, [(pixels - low).astype(np.int32)], (1,))
    return Mask(int(low[0]), int(low[1]), covered.view(np.bool_))


def pixels_inside(points: NDArray[np.float64], size: tuple[int, ...]) -> Mask:
    """Find the pixels whose centres lie inside a polygon, by the even-odd rule.

    OpenCV and Pillow also fill the outline, which makes a three-pixel crack a third wider.
    scikit-image tests every pixel against every edge.

    Args:
        points: The vertices (N, 2) as x and y, with pixel centres at half-integers.
        size: The image's width and height.

    Returns:
        The mask over the polygon's bounding box, clipped to the image.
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
