"""Finds the photo that each set of labels belongs to."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote

from edgedeck.core.errors import EdgedeckError, error_listing, read_each
from edgedeck.sensors.labels.cvat import OnlyBoxes
from edgedeck.sensors.labels.drawings import SUFFIXES, read_drawings
from edgedeck.sensors.labels.shapes import PhotoLabels
from edgedeck.sensors.labels.yolo import with_oriented_boxes
from edgedeck.store.records import Split
from edgedeck.tasks.dataset import SPLIT_WORDS

_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")  # Label Studio adds this to uploads.
# Roboflow adds this to its copies.
_COPY_SUFFIX = re.compile(r"\.rf\.[0-9a-z]+\.\w+$", re.IGNORECASE)


def read_all(
    files: Sequence[Path], read: Callable[[Path], list[PhotoLabels]] = read_drawings
) -> list[PhotoLabels]:
    by_file = read_each("The labels can't be used as they are.", read, files)
    return with_oriented_boxes([labels for file_labels in by_file for labels in file_labels])


def read_first_kind(files: Sequence[Path]) -> list[PhotoLabels]:
    """Read the labels from the first file type, in the order of `SUFFIXES`, that has any.

    A file that holds only bounding boxes raises an error only if no other labels are found.
    """
    boxes: list[OnlyBoxes] = []

    def read(path: Path) -> list[PhotoLabels]:
        try:
            return read_drawings(path)
        except OnlyBoxes as error:
            boxes.append(error)
            return []

    for suffix in SUFFIXES:
        same_type = [file for file in files if file.suffix.lower() == suffix]
        if annotations := read_all(same_type, read):
            return annotations
    if boxes:
        raise boxes[0]
    return []


class PhotoIndex:
    """Looks up photos by the paths in label files, which may come from another computer."""

    def __init__(self, photos: Sequence[Path]) -> None:
        self._by_stem = defaultdict(list)
        for photo in photos:
            self._by_stem[_folded(photo.stem)].append(photo)

    def match(self, annotations: Sequence[PhotoLabels]) -> dict[Path, PhotoLabels]:
        """Map each photo to its labels.

        A photo that exists only inside its label file is keyed by that file's path.
        """
        matched: dict[Path, PhotoLabels] = {}
        problems = []
        for labels in annotations:
            photos = self.candidates(labels) or ([labels.source] if labels.embedded else [])
            if not photos:
                problems.append(f"{labels.source}: its photo {labels.photo} is missing")
            elif len(photos) > 1:
                problems.append(
                    f"{labels.source}: both {photos[0]} and {photos[1]} could be its photo"
                )
            elif (other := matched.setdefault(photos[0], labels)) is not labels:
                problems.append(f"{photos[0]}: is labelled in {other.source} and {labels.source}")
        if problems:
            raise error_listing(
                "Each set of labels needs one photo of its own in the data's folder. Correct the "
                "names, or move out the files that aren't wanted.",
                problems,
            )
        return matched

    def candidates(self, labels: PhotoLabels) -> list[Path]:
        folder, stated = labels.source.parent, PurePosixPath(labels.photo)
        if labels.tool == "YOLO":
            return _nearest(self._by_stem.get(_folded(stated.stem), []), stated, labels)
        # Ignore absolute paths. They point to another computer, or to where the data was copied
        # from.
        relative = not PureWindowsPath(labels.photo).anchor
        direct = Path(os.path.normpath(folder / stated))
        # Unlike Path.is_file, os.path.isfile returns False for a name that is too long.
        matches = [direct] if relative and os.path.isfile(direct) else []  # noqa: PTH113
        # On a case-insensitive file system, the stated name may differ in case from the real one.
        namesakes = self._by_stem.get(_folded(direct.stem), [])
        if matches and direct not in namesakes:
            matches = [p for p in namesakes if _folded(str(p)) == _folded(str(direct))] or matches
        if labels.tool != "LabelMe":
            plain = PurePosixPath(unquote(labels.photo))
            original = plain.parent / _UPLOAD_PREFIX.sub("", plain.name)
            for name in (stated, plain, original):
                matches = matches or self._named(name, labels)
            return matches
        # LabelMe names its file after the photo. If both are renamed, its imagePath is out of date.
        namesakes = self._by_stem.get(_folded(labels.source.stem), [])
        beside = [photo for photo in namesakes if photo.parent == folder]
        if _folded(stated.stem) != _folded(labels.source.stem):
            by_label_name = beside or _nearest(namesakes, stated, labels)
            return [*by_label_name, *matches] or self._named(stated, labels)
        return matches or self._named(stated, labels) or _nearest(namesakes, stated, labels)

    def _named(self, stated: PurePosixPath, labels: PhotoLabels) -> list[Path]:
        photos = self._by_stem.get(_folded(stated.stem), [])
        same = [photo for photo in photos if _folded(photo.name) == _folded(stated.name)]
        return _nearest(same, stated, labels)


def split_of(labels: PhotoLabels, root: Path) -> Split | None:
    """Return the split named by a label file's folder, or by a name like instances_val2024.json."""
    relative = Path(os.path.relpath(labels.source, root))
    words = [part.casefold() for part in relative.parent.parts]
    if not labels.is_named_for_photo:
        words += re.findall(r"[^\W\d_]+", relative.stem.casefold())
    splits = {SPLIT_WORDS[word] for word in words if word in SPLIT_WORDS}
    if len(splits) > 1:
        raise EdgedeckError(
            f"{labels.source}: its path names the splits {' and '.join(sorted(splits))}. "
            "Rename it, or its folder, to name one."
        )
    return splits.pop() if splits else None


def original_of(name: str) -> str:
    """Return the name that all of Roboflow's augmented copies of one photo share."""
    return _COPY_SUFFIX.sub("", name)


def _nearest(photos: Sequence[Path], stated: PurePosixPath, labels: PhotoLabels) -> list[Path]:
    """Return the best matches among photos with the same name.

    Photos closest to the label file in the folder tree come first. Similar folder names break ties.
    """
    label = labels.source.with_suffix("")

    def likeness(photo: Path) -> tuple[int, ...]:
        folders = photo.parent.parts
        return (
            _prefix_length(folders, label.parent.parts),
            _prefix_length(folders[::-1], stated.parent.parts[::-1]),
            _prefix_length(folders[::-1], label.parent.parts[::-1]),
            not labels.is_named_for_photo
            and _folded(label.name).endswith(_folded(photo.parent.name)),
        )

    best = max(map(likeness, photos), default=None)
    return [photo for photo in photos if likeness(photo) == best]


def _prefix_length(first: Sequence[str], second: Sequence[str]) -> int:
    same = [_folded(a) == _folded(b) for a, b in zip(first, second, strict=False)]
    return [*same, False].index(False)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
