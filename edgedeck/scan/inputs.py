"""Finds the photos to scan, and gives each a name for its results that no other shares."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.run import Run
from edgedeck.sensors.photo import is_photo

ENDINGS = {"mask": ".mask.png", "overlay": ".overlay.jpg", "uncertainty": ".uncertainty.png"}

_OUR_FILES = (*ENDINGS.values(), "summary.json", "report.html")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_SYSTEM_FOLDERS = (".", "__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information")


@dataclass(frozen=True)
class Photo:
    """A file, its name in the report, and the stem of its results under the output folder."""

    path: Path
    name: str
    stem: str


@dataclass
class Found:
    photos: list[Photo] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """Files that aren't photos. Listed, since a RAW file among them may have been meant."""
    unreadable: dict[str, str] = field(default_factory=dict)


def find_photos(inputs: Sequence[Path]) -> Found:
    """Every photo, once. With several inputs, a folder's photos go under its name."""
    found = Found()
    named: dict[Path, tuple[Path, PurePosixPath]] = {}
    for source in inputs:
        if source.is_dir():
            prefix = source.resolve().name if len(inputs) > 1 else ""
            files = [(p, Path(prefix, p.relative_to(source))) for p in _walk(source, found)]
        elif source.exists():
            files = [(source, Path(source.name))]
        else:
            files = []
            found.unreadable[str(source)] = f"{source}: no such file or folder."
        for path, name in files:
            lowered = path.name.lower()
            if lowered.endswith(_OUR_FILES) or lowered in _SYSTEM_FILES or lowered[0] == ".":
                continue
            if is_photo(path):
                named.setdefault(path.resolve(), (path, PurePosixPath(name.as_posix())))
            else:
                found.skipped.append(name.as_posix())
    if not named:
        raise EdgedeckError(
            "\n".join(found.unreadable.values())
            or f"{', '.join(map(str, inputs))}: no photos found. "
            "JPEG, PNG, TIFF, BMP and WebP are read; earlier results are passed over."
        )
    found.photos = _with_stems(list(named.values()))
    return found


def _walk(folder: Path, found: Found) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        found.unreadable[str(error.filename)] = f"{error.filename}: {error.strerror}."

    visited = set()
    for parent, folders, files in os.walk(folder, onerror=unreadable, followlinks=True):
        place = Path(parent)
        if place.resolve() in visited:  # A link can lead in a circle.
            folders.clear()
            continue
        visited.add(place.resolve())
        folders[:] = sorted(name for name in folders if not name.startswith(_SYSTEM_FOLDERS))
        ours = ["curves.png"] if f"{Run.kind}.json" in files else []
        yield from (place / name for name in sorted(files) if name not in ours)


def _with_stems(files: Sequence[tuple[Path, PurePosixPath]]) -> list[Photo]:
    """`a`, or `a.jpg` beside `a.png`, or `a.jpg-2`. Case is ignored, as on Windows."""
    stems = Counter(str(name.with_suffix("")).casefold() for _, name in files)
    names = Counter(name for _, name in files)
    taken: set[str] = set()
    photos = []
    for path, name in files:
        stem = str(name.with_suffix(""))
        stem = wanted = stem if stems[stem.casefold()] == 1 else str(name)
        numbers = count(2)
        while stem.casefold() in taken:
            stem = f"{wanted}-{next(numbers)}"
        taken.add(stem.casefold())
        photos.append(Photo(path, str(name) if names[name] == 1 else path.as_posix(), stem))
    return photos
