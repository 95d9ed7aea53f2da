"""Find the grid of temperatures among the titles, notes and indices of a camera's CSV export."""

import re
import unicodedata
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.thermal.cells import Row, parse_rows, read_lines
from edgedeck.sensors.thermal.image import NAMES, RawImage, Unit, named_unit

_SNIFFED_LINES = 100
# With fewer cells per side, a grid can't be distinguished from a table, nor readings from an axis.
_SMALLEST = 8
_MENTION = re.compile(
    r"(?P<figure>\d[\s,;\"]{0,3})?"
    r"(?P<unit>° ?[cfk]|\bdeg(?:rees?)?\.? ?[cfk]|celsius|fahrenheit|kelvin)\b"
    r"|\b(?:temp\w{0,10}|units?)[\s,;:=|\"]{0,5}(?:in )?[(\[]?(?P<letter>[cfk])\b(?![:\\/])",
    re.IGNORECASE,
)
_SURROUNDINGS = re.compile(r"\b(?:air\b|ambient|atm|refl|background|ext\b)", re.IGNORECASE)


def is_thermal_csv(path: Path) -> bool:
    """Return whether the first lines hold a temperature grid.

    An invalid cell is tolerated here, and is reported when the file is read.
    """
    grid = _grid(path, parse_rows(path, read_lines(path)[:_SNIFFED_LINES]))
    if min(len(grid), max(row.numbers for row in grid)) < _SMALLEST:
        return False
    values = np.concatenate([row.values[1:] for row in grid])
    low, high = np.percentile(values[np.isfinite(values) & (values > -999)], (10, 90))
    return bool(high - low <= max(100, 0.25 * low))


def read_thermal_csv(path: Path) -> RawImage:
    lines = read_lines(path)
    grid = _grid(path, parse_rows(path, lines))
    values = _values(path, grid)
    values = values[:, int(_is_axis(*values.T[:2])) :]
    if values.size and _is_axis(values[:, -1]):
        values = values[:, :-1]
    if values.shape[1] < 2:
        raise _no_grid(path)
    _check_decimals(path, values)
    _check_one_frame(path, grid, values)

    taken = {row.line for row in grid}
    notes = [line for number, line in enumerate(lines, 1) if number not in taken]
    labels = [text for row in grid for text in row.texts.values()]
    unit, doubt = _stated_unit(notes + labels, {unit for row in grid for unit in row.units})
    warnings = []
    if np.isnan(values).any() and any(re.fullmatch(r"[,;\t|]+", note) for note in notes):
        warnings.append(
            "Its empty rows are skipped. If they are pixels with no data, write nan in them."
        )
    return RawImage(np.ascontiguousarray(values), "CSV", unit=unit, doubt=doubt, warnings=warnings)


def _grid(path: Path, rows: list[Row]) -> list[Row]:
    """Return the rows from the first row of readings to the last, without a column header."""
    numbers: Counter[int] = Counter()
    for row in rows:
        numbers[len(row.values)] += row.numbers
    commonest = max(numbers, key=numbers.__getitem__, default=0)
    width = max((row.numbers for row in rows if len(row.values) == commonest), default=0)
    reading_rows = [index for index, row in enumerate(rows) if _has_readings(row, width)]
    if width < 2 or not reading_rows:
        raise _no_grid(path)
    first, last = reading_rows[0], reading_rows[-1]
    # A short row of readings at either end is truncated, and must not be taken for a note.
    while last + 1 < len(rows) and not rows[last + 1].texts:
        last += 1
    while first and not rows[first - 1].texts and rows[first - 1].numbers > max(3, width / 2):
        first -= 1
    if first:
        _reject_table(path, rows[first - 1], width)
    grid = rows[first : last + 1]
    if len(grid) > 1 and _is_header(*grid[:2]):
        grid = grid[1:]
    if len(grid) < 2:
        raise _no_grid(path)
    return grid


def _has_readings(row: Row, width: int) -> bool:
    """Return whether the row could be part of a grid that is `width` pixels wide."""
    if len(row.values) < width:
        return False
    if row.numbers >= max(2, width / 2):
        return True
    # A row at a mosaic's edge is mostly no-data, but so is a note such as "640,480" once a
    # spreadsheet has padded it.
    whole = row.values[np.isfinite(row.values)] % 1 == 0
    return not row.texts and not (row.filled <= 3 and whole.all())


def _is_header(row: Row, below: Row) -> bool:
    """Return whether the row numbers the columns, with or without a corner cell."""
    if any(column > row.start for column in row.texts):
        return False
    return any(
        _is_axis(row.values[start : row.filled], below.values[start : row.filled])
        for start in (row.start, row.start + 1)
    )


def _is_axis(values: NDArray[np.float32], beside: NDArray[np.float32] | None = None) -> bool:
    """Return whether the values are an index or a coordinate axis, rather than readings.

    An index counts from 0 or 1. An axis has even steps that differ from those of `beside`.
    """
    steps = np.diff(values)
    if not steps.size or not steps[0] or not np.allclose(steps, steps[0], rtol=0.05, atol=0):
        return False
    if abs(steps[0]) == 1 and values.min() in (0, 1):
        return True
    if len(values) < _SMALLEST or beside is None or len(beside) < 2:
        return False
    return not np.isclose(np.median(np.diff(beside)), steps[0], rtol=0.5, atol=0)


def _reject_table(path: Path, above: Row, width: int) -> None:
    """Reject a table with named columns, since each column holds a different quantity.

    Generated labels such as "V1, V2" and "A, B" don't count as names.
    """
    names = {re.sub(r"\d+|^[A-Z]{1,3}$", "", name) for name in above.texts.values()}
    if len(above.texts) >= width and len(names) > 2:
        raise EdgedeckError(
            f"{path}, line {above.line}: names its columns, so this is a table and not an image. "
            "Export the temperatures as a grid, with a cell for each pixel."
        )


def _values(path: Path, grid: list[Row]) -> NDArray[np.float32]:
    # Skip margins: columns that are empty, or hold only labels such as "Frame 1".
    start, width = min(row.start for row in grid), max(row.filled for row in grid)
    commonest = Counter(len(row.values) for row in grid).most_common(1)[0][0]
    all_labelled = all(row.texts for row in grid)
    for row in grid:
        where = f"{path}, line {row.line}"
        label_only = row.texts and max(row.texts) < start
        if (row.texts and row.numbers <= 1 < len(row.values) - 1) or (
            label_only and not all_labelled and row is not grid[0]
        ):
            raise EdgedeckError(
                f"{where}: starts another frame, a note or a summary among the temperatures. "
                "Export one frame to a file."
            )
        if row.texts and not label_only:
            column = max(row.texts)
            raise EdgedeckError(
                f"{where}, cell {column + 1}: {row.texts[column][:40]!r} isn't a temperature. "
                "Correct it, or leave it empty."
            )
        if len(row.values) < min(width, commonest) or row.filled > commonest:
            raise EdgedeckError(
                f"{where}: has {row.filled} cells where most rows have {min(width, commonest)}. "
                "It is cut off or was edited. Export it again."
            )
    return np.stack([row.values[start : min(width, commonest)] for row in grid])


def _check_one_frame(path: Path, grid: list[Row], values: NDArray[np.float32]) -> None:
    """Reject a file that seems to hold several frames, separated by empty lines.

    The signs are blocks of equal height, or a jump in the values across an empty line.
    """
    steps = np.diff([row.line for row in grid])
    breaks = np.flatnonzero(steps > steps.min()) + 1
    heights = np.diff([0, *breaks, len(grid)])
    changes = np.abs(np.nan_to_num(np.diff(values, axis=0))).mean(axis=1)
    for index, height in zip(breaks, heights, strict=False):
        jumps = changes[index - 1] > 3 * np.delete(changes, breaks - 1).max()
        if height >= _SMALLEST / 2 and (jumps or not np.ptp(heights)):
            raise EdgedeckError(
                f"{path}, line {grid[index].line}: seems to start another frame, after an empty "
                "line. Export one frame to a file; or if it is one, delete that empty line."
            )


def _check_decimals(path: Path, values: NDArray[np.float32]) -> None:
    """Reject a file that uses commas both as the separator and as the decimal mark.

    In such a file, 23,5 reads as two integers, so the values alternate along a row.
    """
    if values.shape[1] < 4 or (values != values.round()).any():
        return
    every_other = min(np.abs(np.diff(values[:, start::2])).mean() for start in (0, 1))
    if np.abs(np.diff(values)).mean() > 4 * every_other + 1:
        raise EdgedeckError(
            f"{path}: seems to use commas both between cells and as the decimal mark. "
            "Export it with semicolons between cells, or with decimal points."
        )


def _stated_unit(notes: list[str], in_cells: set[Unit]) -> tuple[Unit | None, str | None]:
    """Return the grid's stated unit or None, and any reason why it must not be inferred."""
    stated: set[Unit | None] = set()
    hinted: set[Unit | None] = set()
    for note in notes:
        text = unicodedata.normalize("NFKC", note[:1000].replace("º", "°"))
        for match in _MENTION.finditer(text):
            # "Air: 68 °F" describes the air, so it only hints at the grid's unit.
            only_hints = match["figure"] or _SURROUNDINGS.search(text)
            (hinted if only_hints else stated).add(named_unit(match["unit"] or match["letter"]))
    units = in_cells or {unit for unit in stated if unit}
    if len(units) > 1:
        return None, f"names both {' and '.join(NAMES[unit] for unit in sorted(units))}"
    if not units and "f" in hinted:
        return None, "mentions Fahrenheit, but doesn't say which unit its grid is in"
    return next(iter(units), None), None


def _no_grid(path: Path) -> EdgedeckError:
    return EdgedeckError(
        f"{path}: found no grid of temperatures. Export one with a cell for each pixel, as CSV."
    )
