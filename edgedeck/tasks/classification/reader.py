"""Reads images with one class each, from a manifest or from one folder per class."""

import hashlib
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from edgedeck.core.console import track
from edgedeck.core.errors import EdgedeckError, error_listing, read_each
from edgedeck.core.files import list_files
from edgedeck.sensors.photo import is_photo, read_photo
from edgedeck.sensors.table import as_label, read_rows
from edgedeck.store.records import Split
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.tasks.dataset import SPLIT_WORDS, LabelledData, Sample, given_splits, without_copies
from edgedeck.tasks.images import ImageCache, resized
from edgedeck.tasks.npz_samples import class_number
from edgedeck.tasks.observation import UNKNOWN
from edgedeck.tasks.unlabelled import find_unlabelled, is_unlabelled, note_unused

_COLUMNS = ("image", "label", "group", "split", "simulated")


class _Entry(NamedTuple):
    image: Path
    name: str
    label: int = UNKNOWN
    split: Split | None = None
    group: str = ""
    simulated: bool = False


def read_pictures(path: Path, spec: ModelSpec, labels_needed: bool) -> LabelledData:
    """Read classification images, and cache them after resizing them for the model.

    Args:
        path: A folder, a manifest or one image.
        spec: The model's description, which gives the classes and the input size.
        labels_needed: If false, unlabelled images are read too.

    Returns:
        One sample for each distinct image. An image with no group forms a group of its own.

    Raises:
        EdgedeckError: If there are no images, or an image or label is invalid.
    """
    if not path.exists():
        raise EdgedeckError(f"{path}: no such folder or manifest.")
    children = list(path.iterdir()) if path.is_dir() else []
    manifest = next((entry for entry in children if entry.name.lower() == "manifest.csv"), None)
    if manifest or (path.is_file() and not is_photo(path)):
        entries = _from_manifest(manifest or path, spec, labels_needed)
    else:
        entries = _from_folders(path, spec, labels_needed)
    if path.is_dir():
        listed = [entry.image for entry in entries]
        for image, split in find_unlabelled(path, listed, labels_needed, spec.classes).items():
            entries.append(_Entry(image, image.relative_to(path).as_posix(), split=split))
        note_unused(path, (entry.image for entry in entries))
    if not entries:
        raise EdgedeckError(
            f"{path}: no pictures found. It needs a folder for each class, a manifest.csv with "
            "image and label, or .npz files."
        )
    decode = partial(_decode, spec=spec, cache=ImageCache())
    samples = read_each("The data can't be used as it is.", decode, track(entries, "Reading"))
    splits = zip(samples, (entry.split for entry in entries), strict=True)
    given = given_splits([(sample, split) for sample, split in splits if split], "group")
    return LabelledData(
        path=path.resolve(),
        samples=without_copies(samples, given),
        given=given,
        simulated=any(entry.simulated for entry in entries),
        groups_are_named=any(entry.group for entry in entries),
    )


def _decode(entry: _Entry, spec: ModelSpec, cache: ImageCache) -> Sample:
    assert isinstance(spec.preprocessing, ImageInput)
    rgb = read_photo(entry.image)
    digest = hashlib.sha256(rgb.data).hexdigest()[:16]
    inputs, labels = resized(rgb, spec.preprocessing), np.array([entry.label], np.uint8)
    group, labelled = entry.group or entry.name, entry.label != UNKNOWN
    return Sample(entry.name, group, digest, cache.add(inputs), labels, labelled=labelled)


def _from_manifest(manifest: Path, spec: ModelSpec, labels_needed: bool) -> list[_Entry]:
    required = 2 if labels_needed else 1
    rows = list(read_rows(manifest, _COLUMNS[:required], _COLUMNS[required:]))

    def entry(numbered: tuple[int, dict[str, str]]) -> _Entry:
        line, row = numbered
        name, split = row["image"].replace("\\", "/"), as_label(row["split"])
        if not name:
            raise EdgedeckError(f"line {line}: needs an image")
        if split and split not in SPLIT_WORDS:
            raise EdgedeckError(
                f"line {line}: the split {row['split']!r} isn't train, select, calibrate or test"
            )
        try:
            label = class_number(row["label"], spec) if labels_needed or row["label"] else UNKNOWN
        except EdgedeckError as error:
            raise EdgedeckError(f"line {line}: the label {error}") from error
        simulated = as_label(row["simulated"]) not in ("", "no", "false", "0")
        group = as_label(row["group"])
        return _Entry(manifest.parent / name, name, label, SPLIT_WORDS.get(split), group, simulated)

    if not rows:
        raise error_listing(f"{manifest}: can't be used.", ["it lists no pictures"])
    return read_each(f"{manifest}: can't be used.", entry, rows)


def _from_folders(path: Path, spec: ModelSpec, labels_needed: bool) -> list[_Entry]:
    """List the images at any depth under CLASS/, SPLIT/CLASS/ or CLASS/SPLIT/."""
    root, files = (path, list_files(path)) if path.is_dir() else (path.parent, [path])
    names = [file.relative_to(root) for file in files if is_photo(file)]
    names = [name for name in names if not is_unlabelled(name, spec.classes)]
    if not labels_needed and all(len(name.parts) == 1 for name in names):
        return [_Entry(root / name, name.as_posix()) for name in names]

    def entry(name: Path) -> _Entry:
        if not (folders := list(map(as_label, name.parts[:-1]))):
            raise EdgedeckError(f"{root / name}: isn't in a class's folder")
        class_depth = int(folders[0] in SPLIT_WORDS and len(folders) > 1)
        try:
            label = class_number(name.parts[class_depth], spec)
        except EdgedeckError as error:
            raise EdgedeckError(f"the folder {error}") from error
        split = SPLIT_WORDS.get(folders[1 - class_depth]) if len(folders) > 1 else None
        return _Entry(root / name, name.as_posix(), label, split)

    return read_each(
        f"{path}: each picture must lie in a folder named for its class, or in unlabelled/.",
        entry,
        names,
    )
