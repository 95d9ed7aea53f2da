"""Finds the photo that each LabelMe or COCO drawing belongs to."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote

from edgedeck.core.errors import EdgedeckError, error_listing
from edgedeck.sensors.labels.drawings import read_drawings
from edgedeck.sensors.labels.shapes import Drawing
from edgedeck.store.records import Split
from edgedeck.tasks.dataset import SPLIT_WORDS

_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")  # Label Studio's.
_COPY_SUFFIX = re.compile(r"\.rf\.[0-9a-z]+\.\w+$", re.IGNORECASE)  # Roboflow's.


def read_all(files: Sequence[Path]) -> list[Drawing]:
    drawings, problems = [], []
    for file in files:
        try:
            drawings += read_drawings(file)
        except EdgedeckError as error:
            problems.append(str(error))
    if problems:
        raise error_listing("The labels can't be used as they are.", problems)
    return drawings


class PhotoIndex:
    """Photos, found by the names that label files give them on other computers."""

    def __init__(self, photos: Sequence[Path]) -> None:
        self._by_stem = defaultdict(list)
        for photo in photos:
            self._by_stem[_folded(photo.stem)].append(photo)

    def match(self, drawings: Sequence[Drawing]) -> dict[Path, Drawing]:
        """By photo. One that exists only inside its label file goes by that file's path."""
        matched: dict[Path, Drawing] = {}
        problems = []
        for drawing in drawings:
            found = self.candidates(drawing) or ([drawing.source] if drawing.embedded else [])
            if not found:
                problems.append(f"{drawing.source}: its photo {drawing.photo} is missing")
            elif len(found) > 1:
                problems.append(
                    f"{drawing.source}: both {found[0]} and {found[1]} could be its photo"
                )
            elif (other := matched.setdefault(found[0], drawing)) is not drawing:
                problems.append(f"{found[0]}: is labelled in {other.source} and {drawing.source}")
        if problems:
            raise error_listing(
                "Each set of labels needs one photo of its own in the data's folder. Mend the "
                "names, or move out the files that aren't wanted.",
                problems,
            )
        return matched

    def candidates(self, drawing: Drawing) -> list[Path]:
        folder, stated = drawing.source.parent, PurePosixPath(drawing.photo)
        # An absolute path is another computer's, or that of the folder that this was copied from.
        relative = not PureWindowsPath(drawing.photo).anchor
        direct = Path(os.path.normpath(folder / stated))
        # Unlike Path's, this is False for a name that is too long to be a file's.
        found = [direct] if relative and os.path.isfile(direct) else []  # noqa: PTH113
        # Where the disk ignores case, the stated spelling may not be the photo's own.
        namesakes = self._by_stem.get(_folded(direct.stem), [])
        if found and direct not in namesakes:
            found = [p for p in namesakes if _folded(str(p)) == _folded(str(direct))] or found
        if drawing.tool != "LabelMe":
            plain = PurePosixPath(unquote(drawing.photo))
            original = plain.parent / _UPLOAD_PREFIX.sub("", plain.name)
            for name in (stated, plain, original):
                found = found or self._named(name, drawing)
            return found
        # LabelMe names its file after the photo, and renaming both leaves imagePath behind.
        namesakes = self._by_stem.get(_folded(drawing.source.stem), [])
        beside = [photo for photo in namesakes if photo.parent == folder]
        if _folded(stated.stem) != _folded(drawing.source.stem):
            own = beside or _nearest(namesakes, stated, drawing)
            return [*own, *found] or self._named(stated, drawing)
        return found or self._named(stated, drawing) or _nearest(namesakes, stated, drawing)

    def _named(self, stated: PurePosixPath, drawing: Drawing) -> list[Path]:
        photos = self._by_stem.get(_folded(stated.stem), [])
        same = [photo for photo in photos if _folded(photo.name) == _folded(stated.name)]
        return _nearest(same, stated, drawing)


def split_of(drawing: Drawing, root: Path) -> Split | None:
    """From a folder named for a split, or a COCO file such as instances_val2024.json."""
    relative = Path(os.path.relpath(drawing.source, root))
    words = [part.casefold() for part in relative.parent.parts]
    if drawing.tool != "LabelMe":
        words += re.findall(r"[^\W\d_]+", relative.stem.casefold())
    splits = {SPLIT_WORDS[word] for word in words if word in SPLIT_WORDS}
    if len(splits) > 1:
        raise EdgedeckError(
            f"{drawing.source}: its path names the splits {' and '.join(sorted(splits))}. "
            "Rename it, or its folder, to name one."
        )
    return splits.pop() if splits else None


def original_of(name: str) -> str:
    """The same for all the altered copies that Roboflow makes of one photo."""
    return _COPY_SUFFIX.sub("", name)


def _nearest(photos: Sequence[Path], stated: PurePosixPath, drawing: Drawing) -> list[Path]:
    """Cameras repeat names. The nearest wins, then the one whose folders are named alike."""
    label = drawing.source.with_suffix("")

    def likeness(photo: Path) -> tuple[int, ...]:
        folders = photo.parent.parts
        return (
            _shared(folders, label.parent.parts),
            _shared(folders[::-1], stated.parent.parts[::-1]),
            _shared(folders[::-1], label.parent.parts[::-1]),
            drawing.tool != "LabelMe" and _folded(label.name).endswith(_folded(photo.parent.name)),
        )

    best = max(map(likeness, photos), default=None)
    return [photo for photo in photos if likeness(photo) == best]


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    same = [_folded(a) == _folded(b) for a, b in zip(first, second, strict=False)]
    return [*same, False].index(False)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
