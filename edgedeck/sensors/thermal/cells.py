"""Parse the lines of a thermal CSV file as numbers, with any separator and decimal mark."""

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
from edgedeck.sensors.thermal.image import Unit, named_unit

MAX_MB = 64
MAX_LINES = 20_000
MAX_LINE_LENGTH = 500_000

# Cameras mark a reading beyond their range with < or >.
_NO_DATA = re.compile(r"|n/?a|#n/a|null|none|[<>] ?-?[\d.]{1,20}\D{0,3}", re.IGNORECASE)
_WITH_UNIT = re.compile(r"([-+]?[\d.]{1,20}) ?(\D{1,12})")


@dataclass(frozen=True)
class Row:
    line: int
    values: NDArray[np.float32]  # NaN where a cell is anything but a number.
    numbers: int
    texts: dict[int, str]  # The cells that are neither numbers nor marks of no data.
    start: int  # The index of the first cell that is neither empty nor text.
    filled: int  # The number of cells, not counting trailing empty ones.
    units: set[Unit]  # The units that follow a number within a cell.


def read_lines(path: Path) -> list[str]:
    lines = read_text(path, limit_mb=MAX_MB).split("\n", MAX_LINES)
    if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise EdgedeckError(
            f"{path}: over the limit of {MAX_LINES:,} lines of {MAX_LINE_LENGTH:,} characters. "
            "Export one frame, with a line for each row of pixels."
        )
    return lines


def parse_rows(path: Path, lines: list[str]) -> list[Row]:
    """Parse each line that has at least one non-empty cell."""
    separator, rows = _separator(lines), []
    for number, line in enumerate(lines, 1):
        try:
            # Parse each line alone, or a stray quote in a title would swallow the rows below.
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise EdgedeckError(f"{path}, line {number}: not valid CSV: {error}.") from error
        if not (used := [column for column, cell in enumerate(cells) if cell.strip()]):
            continue
        units: set[Unit] = set()
        parsed = [_number(cell, units) for cell in cells]
        texts = {column: cells[column].strip() for column in used if parsed[column] is None}
        start = next((column for column in used if column not in texts), len(cells))
        values = np.array(parsed, np.float32)
        numbers = int(np.isfinite(values).sum())
        rows.append(Row(number, values, numbers, texts, start, used[-1] + 1, units))
    return rows


def _separator(lines: list[str]) -> str:
    """Choose the separator of the lines that hold the most digits.

    Other separators take precedence over a comma, which may be a decimal mark.
    """
    digits: Counter[str] = Counter()
    for line in lines:
        mark = next((mark for mark in ";\t|" if mark in line), None)
        spaced = "," not in line or re.search(r"\d +-?\d", line)
        digits[mark or (" " if spaced else ",")] += sum(map(line.count, "0123456789"))
    return digits.most_common(1)[0][0]


def _number(cell: str, units: set[Unit]) -> float | None:
    """Parse a cell as a number, NaN for a no-data marker, or None for text.

    A unit that follows the number is added to `units`.
    """
    cell = cell.replace(",", ".")
    try:
        return float(cell)
    except ValueError:
        cell = unicodedata.normalize("NFKC", cell).replace("\N{MINUS SIGN}", "-").strip("' \t")
    if _NO_DATA.fullmatch(cell):
        return math.nan
    if (match := _WITH_UNIT.fullmatch(cell)) and (unit := named_unit(match[2])):
        units.add(unit)
        cell = match[1]
    try:
        return float(cell.removesuffix("°"))
    except ValueError:
        return None
