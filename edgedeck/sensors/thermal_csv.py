"""A grid of temperatures as thermal cameras' software exports it, and spreadsheets save it."""

import csv
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text
from edgedeck.sensors.thermal_plane import Plane, Unit
from edgedeck.sensors.thermal_units import NAMES, named_unit

MAX_MB = 64
MAX_LINES = 100_000

_SNIFFED_LINES = 300
_SMALLEST_SNIFFED = 8
# Cameras mark a reading beyond their range with < or >.
_NO_DATA = re.compile(r"|n/?a|#n/a|null|none|-+|\*+|[<>] ?-?[\d.,]+.{0,3}", re.IGNORECASE)
_WITH_UNIT = re.compile(r"([-+]?[\d.]+) ?(\D{1,12})")
_MENTION = re.compile(
    r"(?P<figure>\d[\s,;\"]*)?"
    r"(?P<unit>° ?[cfk]|\bdeg(?:rees?)?\.? ?[cfk]|celsius|fahrenheit|kelvin)\b"
    r"|\b(?:temp\w*|units?)[\s,;:=|\"]*(?:in )?[(\[]?(?P<letter>[cfk])\b(?![:\\/])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Row:
    line: int
    values: NDArray[np.float32]  # NaN where a cell is anything but a number.
    texts: dict[int, str]  # The cells that are neither numbers nor marks of no data.
    filled: int  # Its length without the empty cells at its end.
    numbers: int


def is_thermal_csv(path: Path) -> bool:
    """Judges by the opening lines, and forgives a bad cell, which reading will name."""
    rows = _rows(path, _lines(path)[:_SNIFFED_LINES], set())
    grid = _grid_rows(path, rows)
    if min(len(grid), max(row.numbers for row in grid)) < _SMALLEST_SNIFFED:
        return False
    _check_is_no_table(path, rows, grid)
    values = np.concatenate([row.values[1:] for row in grid[1:]])
    low, high = np.percentile(values[np.isfinite(values) & (values > -999)], (10, 90))
    return bool(high - low <= max(100, 0.25 * low))


def read_thermal_csv(path: Path) -> Plane:
    lines = _lines(path)
    in_cells: set[Unit] = set()
    rows = _rows(path, lines, in_cells)
    grid = _grid_rows(path, rows)
    _check_is_no_table(path, rows, grid)
    values = _without_indices(_values(path, grid))
    if min(values.shape) < 2:
        raise _no_grid(path)
    _check_decimals(path, values)
    above, below = lines[: grid[0].line - 1], lines[grid[-1].line :]
    labels = [text for row in grid for text in row.texts.values()]
    unit, doubt = _stated_unit([*above, *labels, *below], in_cells)
    return Plane(np.ascontiguousarray(values), "CSV", unit=unit, doubt=doubt)


def _lines(path: Path) -> list[str]:
    text = read_text(path, limit_mb=MAX_MB)
    if text.count("\n") > MAX_LINES:
        raise EdgedeckError(
            f"{path}: has over {MAX_LINES:,} lines. Export one frame, with a line for each row."
        )
    return text.split("\n")


def _separator(lines: list[str]) -> str:
    """That of most lines with digits. A comma comes late, since it may be the decimal mark."""
    marks = (
        next((mark for mark in ";\t|" if mark in line), None)
        or (" " if re.search(r"\d +-?\d", line) or "," not in line else ",")
        for line in lines
    )
    weights: Counter[str] = Counter()
    for mark, line in zip(marks, lines, strict=True):
        weights[mark] += sum(map(line.count, "0123456789"))
    return weights.most_common(1)[0][0]


def _rows(path: Path, lines: list[str], units: set[Unit]) -> list[_Row]:
    """Each line that isn't blank. Adds to `units` those that follow a number in its cell."""
    separator, rows = _separator(lines), []
    for number, line in enumerate(lines, 1):
        try:
            # A line at a time, or a title's stray quote would swallow the rows below it.
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise EdgedeckError(f"{path}, line {number}: not valid CSV: {error}.") from error
        filled = next((len(cells) - at for at, c in enumerate(reversed(cells)) if c.strip()), 0)
        if not filled:
            continue
        found: set[Unit] = set()
        parsed = [_number(cell, found) for cell in cells]
        texts = {at: cells[at].strip() for at, value in enumerate(parsed) if value is None}
        values = np.array(parsed, np.float32)
        rows.append(_Row(number, values, texts, filled, int(np.isfinite(values).sum())))
        if len(texts) <= 1 < rows[-1].numbers:
            units |= found
    return rows


def _number(cell: str, units: set[Unit]) -> float | None:
    """NaN for a mark of no data, and None for text."""
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        cell = unicodedata.normalize("NFKC", cell).replace("\N{MINUS SIGN}", "-").strip("' \t")
    if _NO_DATA.fullmatch(cell):
        return math.nan
    cell = cell.replace(",", ".")
    if (found := _WITH_UNIT.fullmatch(cell)) and (unit := named_unit(found[2])):
        units.add(unit)
        cell = found[1]
    try:
        return float(cell.removesuffix("°"))
    except ValueError:
        return None


def _grid_rows(path: Path, rows: list[_Row]) -> list[_Row]:
    """From the first line of readings to the last, with whatever lies between."""
    widest = max((row.numbers for row in rows), default=0)

    def has_readings(row: _Row) -> bool:
        full_length = len(row.values) >= widest
        sparse = full_length and not row.texts and row.filled > 1
        return sparse or (full_length and row.numbers >= max(2, widest / 2))

    found = [index for index, row in enumerate(rows) if has_readings(row)]
    if widest < 2 or len(found) < 2:
        raise _no_grid(path)
    first, last = found[0], found[-1]
    # A short line of readings at either end was cut, and mustn't pass for a note.
    while last + 1 < len(rows) and not rows[last + 1].texts:
        last += 1
    while first and not rows[first - 1].texts and rows[first - 1].numbers > max(3, widest / 2):
        first -= 1
    return rows[first : last + 1]


def _check_is_no_table(path: Path, rows: list[_Row], grid: list[_Row]) -> None:
    """Names over the columns mean that each holds something else. "V1, V2" and "A, B" don't."""
    above = [row for row in rows if row.line < grid[0].line][-1:]
    for row in above:
        names = {re.sub(r"\d+|^[A-Z]{1,3}$", "", name) for name in row.texts.values()}
        if len(row.texts) >= max(each.filled for each in grid) - 1 and len(names) > 2:
            raise EdgedeckError(
                f"{path}, line {row.line}: names its columns, so this is a table and not an "
                "image. Export the temperatures as a grid, with a cell for each pixel."
            )


def _values(path: Path, grid: list[_Row]) -> NDArray[np.float32]:
    # Labels such as "Frame 1" stand in a column that has no number; a margin has nothing.
    first = min(_first_number(row) for row in grid)
    width = max(row.filled for row in grid)
    usual = Counter(len(row.values) for row in grid).most_common(1)[0][0]
    labels = [row for row in grid if first and row.texts]
    for row in grid:
        if not row.numbers and row.texts:
            raise EdgedeckError(
                f"{path}, line {row.line}: text between rows of temperatures. "
                "Export one frame to a file."
            )
        for column, text in row.texts.items():
            if column >= first and (column or row is not grid[0] or not _is_index(row.values[1:])):
                raise EdgedeckError(
                    f"{path}, line {row.line}, cell {column + 1}: {text[:40]!r} isn't a "
                    "temperature. Mend it, or leave it empty."
                )
        if len(row.values) < min(width, usual) or row.filled > usual:
            raise EdgedeckError(
                f"{path}, line {row.line}: has {row.filled} cells where most rows have "
                f"{min(width, usual)}. It is cut off or was edited. Export it again."
            )
    if labels and len(labels) < len(grid) - 1 and labels[-1].line > grid[1].line:
        raise EdgedeckError(
            f"{path}, line {labels[-1].line}: starts another frame or a summary. "
            "Export one frame to a file, with nothing below it."
        )
    return np.stack([row.values[first:width] for row in grid])


def _first_number(row: _Row) -> int:
    return int(np.isfinite(row.values).argmax()) if row.numbers else len(row.values)


def _is_index(values: NDArray[np.float32]) -> bool:
    """Whether they count from 0 or 1, or down to it."""
    counted = values if len(values) < 2 or values[0] < values[-1] else values[::-1]
    return len(values) > 1 and counted[0] in (0, 1) and bool((np.diff(counted) == 1).all())


def _without_indices(values: NDArray[np.float32]) -> NDArray[np.float32]:
    top = _is_index(values[0]) or _is_index(values[0, 1:])
    values = values[int(top) :]
    return values[:, int(_is_index(values[:, 0])) :]


def _check_decimals(path: Path, values: NDArray[np.float32]) -> None:
    """With commas for both jobs, 23,5 reads as two whole numbers that alternate along a row."""
    if values.shape[1] % 2 or values.shape[1] < 4 or (values != values.round()).any():
        return
    wholes, next_to = np.abs(np.diff(values[:, ::2])).mean(), np.abs(np.diff(values)).mean()
    if next_to > 4 * wholes + 1:
        raise EdgedeckError(
            f"{path}: seems to use commas both between cells and as the decimal mark. "
            "Export it with semicolons between cells, or with decimal points."
        )


def _stated_unit(notes: list[str], in_cells: set[Unit]) -> tuple[Unit | None, str | None]:
    """The grid's unit; or None, and why it mustn't be inferred if it mustn't."""
    stated: set[Unit | None] = set()
    of_figures: set[Unit | None] = set()
    for note in notes:
        for found in _MENTION.finditer(unicodedata.normalize("NFKC", note[:1000])):
            unit = named_unit(found["unit"] or found["letter"])
            # "Air: 68 °F" is about the air. It hints at the grid's unit, and no more.
            (of_figures if found["figure"] else stated).add(unit)
    units = in_cells or {unit for unit in stated if unit}
    if len(units) > 1:
        return None, f"names both {' and '.join(NAMES[unit] for unit in sorted(units))}"
    if not units and "f" in of_figures:
        return None, "mentions Fahrenheit, but doesn't say which unit its grid is in"
    return next(iter(units), None), None


def _no_grid(path: Path) -> EdgedeckError:
    return EdgedeckError(
        f"{path}: found no grid of temperatures. Export one with a cell for each pixel, as CSV."
    )
