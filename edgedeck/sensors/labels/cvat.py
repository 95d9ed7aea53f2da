"""Read CVAT's XML format for images, in which one file covers many photos.

Pascal VOC's XML is recognized only so that the error message can name it.
"""

from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text
from edgedeck.sensors.labels.shapes import Kind, Mask, PhotoLabels, Shape, turned
from edgedeck.sensors.photo import MAX_PIXELS, MAX_SIDE

_BY_POINTS: dict[str, tuple[Kind, int]] = {
    "polygon": ("area", 3),
    "polyline": ("line", 2),
    "points": ("point", 1),
}


class OnlyBoxes(EdgedeckError):
    """The file is in Pascal VOC format, which has bounding boxes but no outlines."""


def drawings(path: Path, limit_mb: int) -> list[PhotoLabels]:
    """Read each photo's labels, or return an empty list if the XML isn't an annotation file.

    Raises:
        EdgedeckError: If the file is damaged, is CVAT for video, or is Pascal VOC (`OnlyBoxes`).
    """
    try:
        root = ElementTree.fromstring(read_text(path, limit_mb))
    except ElementTree.ParseError as error:
        raise EdgedeckError(
            f"{path}: cut off, or not XML ({error}). Copy it again, or move it out of the data."
        ) from error
    if root.tag == "annotation" and root.find("object/bndbox") is not None:
        raise OnlyBoxes(
            f"{path}: is Pascal VOC, whose boxes don't say which pixels are crack, so it can't be "
            "used. Export polygons or masks, as COCO, CVAT or YOLO segmentation."
        )
    if root.tag != "annotations":
        return []
    if root.find("track") is not None:
        raise EdgedeckError(f"{path}: is CVAT for video. Export it as CVAT for images.")
    try:
        return [_drawing(path, image) for image in root.findall("image")]
    except (KeyError, ValueError) as error:
        raise EdgedeckError(f"{path}: can't be read ({error}). Export it again.") from error


def _drawing(path: Path, image: ElementTree.Element) -> PhotoLabels:
    photo, size = image.attrib["name"], (int(image.attrib["width"]), int(image.attrib["height"]))
    drawn = sorted((e for e in image if e.tag != "tag"), key=lambda e: int(e.get("z_order", 0)))
    shapes = [_shape(f"{photo}, {e.tag} {n} ({e.get('label')})", e) for n, e in enumerate(drawn, 1)]
    if not all((np.abs(shape.points) <= 2 * MAX_SIDE).all() for shape in shapes):
        raise ValueError(f"{photo} has a point that lies far outside the photo")
    return PhotoLabels(path, "CVAT", photo.replace("\\", "/"), size, shapes)


def _shape(name: str, element: ElementTree.Element) -> Shape:
    def numbers(*keys: str) -> NDArray[np.float64]:
        return np.array([float(element.attrib[key]) for key in keys])

    label, degrees = element.attrib["label"], float(element.get("rotation", 0))
    if element.tag in _BY_POINTS:
        kind, fewest = _BY_POINTS[element.tag]
        points = np.array([pair.split(",") for pair in element.attrib["points"].split(";")], float)
        if len(points) < fewest or points.shape[1] != 2:
            raise ValueError(f"{name} has too few points")
        return Shape(name, label, kind, points)
    if element.tag == "box":
        left, top, right, bottom = numbers("xtl", "ytl", "xbr", "ybr")
        corners = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
        return Shape(name, label, "box", turned(corners, degrees))
    if element.tag == "ellipse":
        angles = np.linspace(0, 2 * np.pi, 64, endpoint=False)
        rim = np.column_stack([np.cos(angles), np.sin(angles)]) * numbers("rx", "ry")
        return Shape(name, label, "area", turned(rim + numbers("cx", "cy"), degrees))
    if element.tag == "mask":
        corner, size = numbers("left", "top"), numbers("width", "height")
        patch = partial(_mask, element.attrib["rle"], *corner.astype(int), *size.astype(int))
        return Shape(name, label, "patch", np.array([corner, corner + size]), patch)
    raise ValueError(f"{name} isn't a polygon, line or mask")


def _mask(text: str, left: int, top: int, width: int, height: int) -> Mask:
    """Decode a row-major run-length mask within its box. The first run is background."""
    counts = [int(count) for count in text.split(",")]
    if min(counts) < 0 or not sum(counts) == width * height <= MAX_PIXELS:
        raise ValueError(f"its run lengths don't add up to {width} x {height}")
    covered = np.repeat(np.arange(len(counts)) % 2 == 1, counts)
    return Mask(int(left), int(top), covered.reshape(height, width))
