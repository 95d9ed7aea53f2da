"""Handle photo scales, given either as one value or as a CSV file with a row per photo."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError, error_listing, read_each
from edgedeck.sensors.photo import is_photo
from edgedeck.sensors.table import as_label, read_rows

FINEST, COARSEST = 0.001, 100.0
"""The allowed scales in mm per pixel, from a microscope's view to a lane 36 pixels wide."""

_NUMBER = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?) ?(?:mm(?: ?/ ?(?:px|pixel))?)?")


def check_scale(value: float, source: str = "--mm-per-px") -> float:
    """Return a scale in mm per pixel, or raise an error naming `source` if it is out of range."""
    if not FINEST <= value <= COARSEST:
        raise EdgedeckError(
            f"{source}: a scale of {value:g} mm a pixel isn't between {FINEST:g} and "
            f"{COARSEST:g}. Give the millimetres of deck that one pixel covers, such as 0.25."
        )
    return value


@dataclass(frozen=True)
class PixelSize:
    """The size of a pixel on the deck, which need not be square.

    `column` and `row` are the displacements in mm to the next column and to the next row.
    """

    column: tuple[float, float]
    row: tuple[float, float]

    @classmethod
    def square(cls, mm: float) -> Self:
        return cls((mm, 0), (0, mm))

    @property
    def mm(self) -> float:
        """The side of a square pixel of the same area."""
        return math.sqrt(abs(self.column[0] * self.row[1] - self.column[1] * self.row[0]))

    def lengths(self, steps: NDArray[Any]) -> NDArray[np.float64]:
        """Convert (x, y) displacements in pixels, (..., 2), to lengths in mm, (...)."""
        return np.asarray(np.linalg.norm(steps @ np.array([self.column, self.row]), axis=-1))


@dataclass(frozen=True)
class _Row:
    line: int
    typed: str
    folders: tuple[str, ...]
    """The folders that precede the file name, innermost first."""
    suffix: str
    mm_per_px: float | None


class Scales:
    """A table of photo scales.

    A row may name a photo with or without its folders and suffix, in any letter case.
    """

    def __init__(self, path: Path, rows: dict[str, list[_Row]]) -> None:
        self._path, self._by_stem = path, rows

    def of(self, name: str) -> float | None:
        """Return the scale in mm per pixel of a photo, named as in the report.

        Return None if the photo has no row, or if its row gives no scale.
        """
        row = self._row(name)
        return row.mm_per_px if row else None

    def unmatched(self, names: Iterable[str]) -> list[str]:
        """Return the names in the file that match none of the given photos.

        Raises:
            EdgedeckError: If a row matches several photos, or several rows match a photo equally
                well.
        """
        photos: dict[_Row, list[str]] = defaultdict(list)
        for name in names:
            if row := self._row(name):
                photos[row].append(name)
        if problems := [
            f"line {row.line}: {row.typed!r} could be {' or '.join(matches[:3])}"
            for row, matches in photos.items()
            if len(matches) > 1
        ]:
            heading = f"{self._path}: give these names their folder and suffix."
            raise error_listing(heading, problems)
        rows = (
            row for same_stem in self._by_stem.values() for row in same_stem if row not in photos
        )
        return [row.typed for row in sorted(rows, key=lambda row: row.line)]

    def _row(self, name: str) -> _Row | None:
        """Find the row that shares the most folders with the name.

        On a tie, prefer a row that has no further folders of its own.
        """
        folders, stem, suffix = _split(name)
        matches: dict[tuple[int, bool], list[_Row]] = defaultdict(list)
        for row in self._by_stem.get(stem, ()):
            shared = min(len(row.folders), len(folders))
            if row.suffix in ("", suffix) and row.folders[:shared] == folders[:shared]:
                matches[shared, len(row.folders) == shared].append(row)
        if not matches:
            return None
        first, *others = matches[max(matches)]
        if others:
            raise EdgedeckError(
                f"{self._path}: lines {first.line} and {others[0].line} could both be {name}. "
                "Keep one row for each photo."
            )
        return first


def read_scales(path: Path) -> Scales:
    """Read a CSV file with the columns `photo` and `mm_per_px`.

    Raises:
        EdgedeckError: If the file is invalid or has no rows, or a row is invalid or repeated.
    """
    rows: dict[str, list[_Row]] = defaultdict(list)
    lines: dict[tuple[Sequence[str], str, str], int] = {}

    def add(numbered: tuple[int, dict[str, str]]) -> None:
        line, cells = numbered
        folders, stem, suffix = key = _split(cells["photo"])
        if not stem:
            raise EdgedeckError(f"line {line}: has a scale but names no photo.")
        if (earlier := lines.setdefault(key, line)) != line:
            raise EdgedeckError(
                f"line {line}: {cells['photo']} is on line {earlier} too. Keep one of them."
            )
        scale = _scale(cells["mm_per_px"], f"line {line}")
        rows[stem].append(_Row(line, cells["photo"], folders, suffix, scale))

    read_each(f"{path}: can't be used as it is.", add, read_rows(path, ("photo", "mm_per_px"), ()))
    if not rows:
        raise EdgedeckError(f"{path}: has no rows. Add one for each photo, such as a.jpg,0.25.")
    return Scales(path, rows)


def _scale(cell: str, source: str) -> float | None:
    if not cell:
        return None
    if not (number := _NUMBER.fullmatch(as_label(cell))):
        raise EdgedeckError(f"{source}: {cell!r} isn't a number of millimetres, such as 0.25.")
    # No scale reaches a thousand, so a comma can only be a decimal mark.
    return check_scale(float(number[1].replace(",", ".")), source)


def _split(name: str) -> tuple[tuple[str, ...], str, str]:
    """Split a name into its folders (innermost first), its stem and its image suffix, if any."""
    path = PurePosixPath(as_label(name).replace("\\", "/"))
    folders = tuple(part for part in reversed(path.parent.parts) if part not in ("/", ".."))
    if is_photo(Path(path.name)):
        return folders, path.stem, path.suffix
    return folders, path.name, ""
