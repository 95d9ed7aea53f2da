"""Finds the photo that each set of labels belongs to."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote

from edgedeck.core.errors import EdgedeckError, error_listing, read_each
from edgedeck.sensors.labels.cvat import OnlyBoxes
from edgedeck.sensors.labels.drawings import SUFFIXES, read_drawings
from edgedeck.sensors.labels.shapes import PhotoLabels
from edgedeck.sensors.labels.yolo import with_oriented_boxes
from edgedeck.store.records import Split
from edgedeck.tasks.dataset import SPLIT_WORDS

_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")  # Label Studio's.
_COPY_SUFFIX = re.compile(r"\.rf\.[0-9a-z]+\.\w+$", re.IGNORECASE)  # Roboflow's.


def read_all(files: Sequence[Path]) -> list[PhotoLabels]:
    by_file = read_each("The labels can't be used as they are.", read_drawings, files)
    return with_oriented_boxes([labels for own in by_file for labels in own])


def read_first_kind(files: Sequence[Path]) -> list[PhotoLabels]:
    """The labels in the first kind of file that holds any. Boxes are named only if that is all."""
    boxes: list[OnlyBoxes] = []

    def read(path: Path) -> list[PhotoLabels]:
        try:
            return read_drawings(path)
        except OnlyBoxes as error:
            boxes.append(error)
            return []

    for suffix in SUFFIXES:
        own = [file for file in files if file.suffix.lower() == suffix]
        by_file = read_each("The labels can't be used as they are.", read, own)
        if found := [labels for each in by_file for labels in each]:
            return with_oriented_boxes(found)
    if boxes:
        raise boxes[0]
    return []


class PhotoIndex:
    """Photos, found by the names that label files give them on other computers."""

    def __init__(self, photos: Sequence[Path]) -> None:
        self._by_stem = defaultdict(list)
        for photo in photos:
            self._by_stem[_folded(photo.stem)].append(photo)

    def match(self, annotations: Sequence[PhotoLabels]) -> dict[Path, PhotoLabels]:
        """Each photo's labels. One that exists only inside its label file goes by that path."""
        matched: dict[Path, PhotoLabels] = {}
        problems = []
        for labels in annotations:
            found = self.candidates(labels) or ([labels.source] if labels.embedded else [])
            if not found:
                problems.append(f"{labels.source}: its photo {labels.photo} is missing")
            elif len(found) > 1:
                problems.append(
                    f"{labels.source}: both {found[0]} and {found[1]} could be its photo"
                )
            elif (other := matched.setdefault(found[0], labels)) is not labels:
                problems.append(f"{found[0]}: is labelled in {other.source} and {labels.source}")
        if problems:
            raise error_listing(
                "Each set of labels needs one photo of its own in the data's folder. Mend the "
                "names, or move out the files that aren't wanted.",
                problems,
            )
        return matched

    def candidates(self, labels: PhotoLabels) -> list[Path]:
        folder, stated = labels.source.parent, PurePosixPath(labels.photo)
        if labels.tool == "YOLO":
            return _nearest(self._by_stem.get(_folded(stated.stem), []), stated, labels)
        # An absolute path is another computer's, or that of the folder that this was copied from.
        relative = not PureWindowsPath(labels.photo).anchor
        direct = Path(os.path.normpath(folder / stated))
        # Unlike Path's, this is False for a name that is too long to be a file's.
        found = [direct] if relative and os.path.isfile(direct) else []  # noqa: PTH113
        # Where the disk ignores case, the stated spelling may not be the photo's own.
        namesakes = self._by_stem.get(_folded(direct.stem), [])
        if found and direct not in namesakes:
            found = [p for p in namesakes if _folded(str(p)) == _folded(str(direct))] or found
        if labels.tool != "LabelMe":
            plain = PurePosixPath(unquote(labels.photo))
            original = plain.parent / _UPLOAD_PREFIX.sub("", plain.name)
            for name in (stated, plain, original):
                found = found or self._named(name, labels)
            return found
        # LabelMe names its file after the photo, and renaming both leaves imagePath behind.
        namesakes = self._by_stem.get(_folded(labels.source.stem), [])
        beside = [photo for photo in namesakes if photo.parent == folder]
        if _folded(stated.stem) != _folded(labels.source.stem):
            own = beside or _nearest(namesakes, stated, labels)
            return [*own, *found] or self._named(stated, labels)
        return found or self._named(stated, labels) or _nearest(namesakes, stated, labels)

    def _named(self, stated: PurePosixPath, labels: PhotoLabels) -> list[Path]:
        photos = self._by_stem.get(_folded(stated.stem), [])
        same = [photo for photo in photos if _folded(photo.name) == _folded(stated.name)]
        return _nearest(same, stated, labels)


def split_of(labels: PhotoLabels, root: Path) -> Split | None:
    """The split that a folder is named for, or a COCO file such as instances_val2024.json."""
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
    """The name that all of Roboflow's altered copies of one photo share."""
    return _COPY_SUFFIX.sub("", name)


def _nearest(photos: Sequence[Path], stated: PurePosixPath, labels: PhotoLabels) -> list[Path]:
    """The likeliest of photos with one name: the nearest, then that in folders named alike."""
    label = labels.source.with_suffix("")

    def likeness(photo: Path) -> tuple[int, ...]:
        folders = photo.parent.parts
        return (
            _shared(folders, label.parent.parts),
            _shared(folders[::-1], stated.parent.parts[::-1]),
            _shared(folders[::-1], label.parent.parts[::-1]),
            not labels.is_named_for_photo
            and _folded(label.name).endswith(_folded(photo.parent.name)),
        )

    best = max(map(likeness, photos), default=None)
    return [photo for photo in photos if likeness(photo) == best]


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    same = [_folded(a) == _folded(b) for a, b in zip(first, second, strict=False)]
    return [*same, False].index(False)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
