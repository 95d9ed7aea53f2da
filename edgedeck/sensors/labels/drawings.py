"""Read a label file: LabelMe or COCO JSON, CVAT XML, or YOLO text."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from edgedeck.core.errors import EdgedeckError, schema_errors
from edgedeck.core.files import read_text
from edgedeck.sensors.labels import coco, cvat, labelme, yolo
from edgedeck.sensors.labels.shapes import PhotoLabels

SUFFIXES = (".json", ".xml", ".txt")
"""The suffixes in order of preference. The first kind that holds labels is used."""

_LIMIT_MB = 200


def is_label_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


def read_drawings(path: Path) -> list[PhotoLabels]:
    """Read each photo's labels, or return an empty list if the file isn't a label file.

    Raises:
        EdgedeckError: If the file is missing, damaged, or in a label format that is unsupported.
    """
    if reader := {".xml": cvat, ".txt": yolo}.get(path.suffix.lower()):
        if not path.is_file():
            raise EdgedeckError(f"{path}: no such file.")
        return list(reader.drawings(path, _LIMIT_MB))
    content = _read_json(path)
    tasks = content[0] if isinstance(content, list) and content else None
    if isinstance(tasks, dict) and {"data", "annotations"} <= tasks.keys():
        raise EdgedeckError(f"{path}: is in Label Studio's own format. Export it as COCO.")
    keys = content.keys() if isinstance(content, dict) else set()
    with schema_errors(f"{path}: these labels can't be read. Save them again."):
        if keys & {"shapes", "imagePath"}:
            return [labelme.drawing(path, content, partial(_read_json, path))]
        if {"images", "annotations"} <= keys:
            return coco.drawings(path, content)
    return []


def _read_json(path: Path) -> Any:
    text = read_text(path, _LIMIT_MB)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise EdgedeckError(
            f"{path}: cut off, or not JSON ({error}). Copy it again, or move it out of the data."
        ) from error
