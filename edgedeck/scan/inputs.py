"""Finds the files to scan, sorts them by kind, and names each photo's output files."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from edgedeck.core.files import is_ours, list_files
from edgedeck.sensors.photo import is_photo
from edgedeck.sensors.radar.reader import is_lesser_copy, is_radar, is_radar_sidecar
from edgedeck.sensors.survey.record import SURVEY_FILE
from edgedeck.sensors.thermal.reader import is_thermal
from edgedeck.store.run import Run

ENDINGS = {"mask": ".mask.png", "overlay": ".overlay.jpg", "uncertainty": ".uncertainty.png"}
LAYOUT = "layout.png"
DECK_FILES = ("quantities.csv", "areas.csv", "spots.csv", "bars.csv", "plan.dxf", "maps.npz")
PDF, REVIEW_FILE = "report.pdf", "review.toml"
REVIEW_NAMES = (REVIEW_FILE, f"{REVIEW_FILE}.txt")
FINDINGS, CHECKSUMS = "edgedeck-findings.npz", "edgedeck-checksums.json"
WHOLE_SCAN = (
    "summary.json", "report.html", "cracks.csv", "classes.csv", *DECK_FILES,
    PDF, "corrections.csv", "findings.geojson",
)  # fmt: skip
"""The files that a scan may write, besides each photo's own images."""

_IGNORED_NAMES = (
    *WHOLE_SCAN,
    SURVEY_FILE,
    *REVIEW_NAMES,
    FINDINGS,
    CHECKSUMS,
    "thumbs.db",
    "desktop.ini",
)

Names = dict[Path, tuple[Path, PurePosixPath]]
"""Maps a file's resolved path to its path as given and its name in the report."""


@dataclass(frozen=True)
class Photo:
    """Holds a photo's path, its name in the report, and the stem of its output files."""

    path: Path
    name: str
    stem: str


@dataclass
class FoundFiles:
    """Collects the files under the given paths, sorted by kind."""

    whole: frozenset[Path] | None = None
    """In watch mode, the files that have finished arriving. All others are ignored."""
    photos: Names = field(default_factory=dict)
    radar: Names = field(default_factory=dict)
    thermal: Names = field(default_factory=dict)
    skipped: Names = field(default_factory=dict)
    """Files of an unsupported kind. They are reported, since one may be a RAW photo to scan."""
    unreadable: dict[str, str] = field(default_factory=dict)

    def add(self, source: Path, name: Path) -> None:
        """Add a file under `name`, or add a folder's files with `name` as their prefix."""
        if source.is_dir():
            for path in walk(source, self.unreadable):
                self._sort(path, name / path.relative_to(source))
        elif source.exists():
            self._sort(source, name)
        else:
            self.unreadable[str(source)] = f"{source}: no such file or folder."

    def _sort(self, path: Path, name: Path) -> None:
        if is_ignored(path) or (self.whole is not None and path.resolve() not in self.whole):
            return
        if is_radar_sidecar(path) or is_lesser_copy(path):
            return
        if is_radar(path):
            kind = self.radar
        elif is_thermal(path):
            kind = self.thermal
        else:
            kind = self.photos if is_photo(path) else self.skipped
        kind.setdefault(path.resolve(), (path, PurePosixPath(name.as_posix())))


def is_ignored(path: Path) -> bool:
    """Return whether a file is to be ignored, because it is hidden or is a scan's own file."""
    name = path.name.lower()
    if name[0] == "." or name.endswith(tuple(ENDINGS.values())) or name in _IGNORED_NAMES:
        return True
    return name == LAYOUT and os.access(path, os.R_OK) and is_ours(path)


def natural_key(name: object) -> list[str | int]:
    """Return a key for natural sorting, which puts line 2 before line 10."""
    parts = re.split(r"([0-9]+)", str(name).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def walk(folder: Path, faults: dict[str, str]) -> list[Path]:
    """List a folder's files in natural order, then its subfolders'. Record errors in `faults`."""
    files = list_files(folder, faults)
    runs = {file.parent for file in files if file.name == f"{Run.kind}.json"}
    files = [file for file in files if not (file.name == "curves.png" and file.parent in runs)]
    return sorted(
        files, key=lambda file: (list(map(natural_key, file.parent.parts)), natural_key(file.name))
    )


def with_stems(files: Sequence[tuple[Path, PurePosixPath]]) -> list[Photo]:
    """Give each photo an output stem that is unique, ignoring case: `a`, `a.jpg` or `a.jpg-2`."""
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
