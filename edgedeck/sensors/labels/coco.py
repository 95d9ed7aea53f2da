"""Read COCO's instance format, in which one JSON file covers many photos."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, NonNegativeInt, field_validator

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.shapes import Coordinate, Mask, PhotoLabels, Shape, turned

_LONGEST_COUNT = 35  # In bits, which is enough for the pixel count of any photo.


class _Record(BaseModel, coerce_numbers_to_str=True):
    """A record whose ids are read as strings, because tools write either numbers or strings."""


class _Image(_Record):
    id: str
    file_name: str
    width: NonNegativeInt | None = None
    height: NonNegativeInt | None = None


class _Category(_Record):
    id: str
    name: str


class _RunLengths(BaseModel):
    size: tuple[NonNegativeInt, NonNegativeInt]
    counts: list[int] | str


class _Attributes(BaseModel):
    rotation: float = Field(0, allow_inf_nan=False)
    """CVAT's rotation of a box about its centre, in degrees clockwise."""


class _Annotation(_Record):
    """One annotated instance.

    `iscrowd` is ignored: a crowd of cracks is still crack, and CVAT always sets it.
    """

    id: str | None = None
    image_id: str
    category_id: str
    segmentation: list[list[Coordinate]] | _RunLengths | None = None
    bbox: list[Coordinate] | None = None
    ignore: bool | None = None
    attributes: _Attributes | list[Any] | None = Field(None, union_mode="left_to_right")

    @field_validator("segmentation", mode="before")
    @classmethod
    def _wrap_flat_polygon(cls, given: Any) -> Any:
        flat = isinstance(given, list) and given and not isinstance(given[0], list)
        return [given] if flat else given


class _File(BaseModel):
    images: list[_Image]
    annotations: list[_Annotation]
    categories: list[_Category]
    info: Any = None


def drawings(path: Path, content: dict[str, Any]) -> list[PhotoLabels]:
    """Convert the parsed JSON of a COCO file to each photo's labels."""
    file = _File.model_validate(content)
    images = {image.id: image for image in file.images}
    labels = {category.id: category.name for category in file.categories}
    if len(images) < len(file.images) or any(labels[c.id] != c.name for c in file.categories):
        raise EdgedeckError(
            f"{path}: two images or two categories share an id, as after joining files by hand. "
            "Keep each export as a file of its own."
        )
    shapes: dict[str, list[Shape]] = defaultdict(list)
    for number, annotation in enumerate(file.annotations, start=1):
        name = f"annotation {annotation.id or number}"
        try:
            if annotation.image_id not in images:
                raise ValueError(f"no image has the id {annotation.image_id}")
            if annotation.category_id not in labels:
                raise ValueError(f"no category has the id {annotation.category_id}")
            label = "ignore" if annotation.ignore else labels[annotation.category_id]
            image = images[annotation.image_id]
            shapes[image.id] += _shapes(f"{name} ({label})", label, annotation, image)
        except ValueError as error:
            raise EdgedeckError(f"{path}: {name}: {error}. Export it again.") from error
    label_studio = isinstance(file.info, dict) and file.info.get("contributor") == "Label Studio"
    return [
        PhotoLabels(
            path,
            "Label Studio" if label_studio else "COCO",
            image.file_name.replace("\\", "/"),
            (image.width, image.height) if image.width and image.height else None,
            shapes[image.id],
        )
        for image in file.images
    ]


def _shapes(name: str, label: str, annotation: _Annotation, image: _Image) -> list[Shape]:
    outline = annotation.segmentation
    if isinstance(outline, _RunLengths):
        height, width = outline.size
        if (width, height) != (image.width, image.height):
            raise ValueError(
                f"its mask is {width} x {height}, and its image {image.width} x {image.height}"
            )
        if not (width and height):
            raise ValueError("its mask has no pixels")
        corners = np.array([[0.0, 0], [width, height]])
        return [Shape(name, label, "patch", corners, partial(_mask, outline))]
    if parts := [part for part in outline or () if part]:
        if any(len(part) % 2 for part in parts):
            raise ValueError("its polygon has an x with no y")
        return [Shape(name, label, "area", np.reshape(part, (-1, 2))) for part in parts]
    if not annotation.bbox or len(annotation.bbox) != 4:
        raise ValueError("it has neither a segmentation nor a bbox")
    return [Shape(name, label, "box", _corners(annotation.bbox, annotation.attributes))]


def _corners(box: list[float], attributes: object) -> NDArray[np.float64]:
    degrees = attributes.rotation if isinstance(attributes, _Attributes) else 0
    return turned(box[:2] + np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * box[2:], degrees)


def _mask(runs: _RunLengths) -> Mask:
    """Decode a column-major run-length mask. The first run is background."""
    height, width = runs.size
    counts = _decompress_counts(runs.counts) if isinstance(runs.counts, str) else list(runs.counts)
    if sum(counts) != height * width or min(counts, default=-1) < 0:
        raise ValueError(f"its run lengths don't add up to {width} x {height}")
    # Decode only the columns that the mask spans, since a photo can have hundreds of small masks.
    left, counts[0] = divmod(counts[0], height)
    if len(counts) % 2:
        counts[-1] %= height
    covered = np.repeat(np.arange(len(counts)) % 2 == 1, counts)
    return Mask(left, 0, covered.reshape(-1, height).T)


def _decompress_counts(text: str) -> list[int]:
    """Decode COCO's compressed run lengths, which are signed numbers at five bits per character.

    From the fourth on, each number is a difference from the run length two places earlier.
    """
    counts: list[int] = []
    number = bits = 0
    for letter in text:
        code = ord(letter) - ord("0")
        if not 0 <= code < 64 or bits >= _LONGEST_COUNT:
            raise ValueError("its run lengths are damaged")
        number, bits = number | (code % 32) << bits, bits + 5
        if code < 32:
            signed = number - (1 << bits) if code >= 16 else number
            counts.append(signed + (counts[-2] if len(counts) > 2 else 0))
            number = bits = 0
    return counts
