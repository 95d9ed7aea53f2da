"""Read CSV files that were typed by hand or saved from a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text

_SEPARATORS = ",;\t|"
_TITLE_LINES = 50


def read_rows(
    path: Path, required: Sequence[str], optional: Sequence[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """Iterate over the non-empty rows of a CSV file.

    The header is the first line that names every required column, in any letter case.

    Args:
        path: The CSV file.
        required: The names of the columns that must be present, in lower case.
        optional: The names of other columns to read. A missing one gives empty strings.

    Yields:
        Each row's line number, and its cells by column name, stripped of whitespace.

    Raises:
        EdgedeckError: If the file isn't valid CSV, its header is missing or faulty, or a row has
            more cells than the header.
    """
    lines = io.StringIO(read_text(path, limit_mb=100)).readlines()
    wanted = [*required, *optional]
    try:
        start, separator, header = _find_header(path, lines, required)
        check_names(path, header, wanted, "column")
        # Without strict mode, an unclosed quote would swallow the rows below it.
        reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
        for cells in islice(reader, 1, None):
            line = start + reader.line_num
            if any(cell.strip() for cell in cells[len(header) :]):
                raise EdgedeckError(
                    f"{path}, line {line}: has more cells than the header. "
                    f"Put quotes around a name that holds {separator!r}."
                )
            by_column = dict(zip(header, (cell.strip() for cell in cells), strict=False))
            row = {column: by_column.get(column, "") for column in wanted}
            if any(row.values()) and _names(cells) != header:
                yield line, row
    except csv.Error as error:
        raise EdgedeckError(f"{path}: not valid CSV: {error}. Check its quotes.") from error


def _find_header(
    path: Path, lines: Sequence[str], required: Sequence[str]
) -> tuple[int, str, list[str]]:
    for index, line in enumerate(lines[:_TITLE_LINES]):
        for separator in _SEPARATORS:
            header = _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            if set(required) <= set(header):
                return index, separator, header
    raise EdgedeckError(
        f"{path}: found no header line with the columns {' and '.join(required)}. "
        "Add one, and save the file as CSV."
    )


def check_names(path: Path, names: Sequence[str], wanted: Sequence[str], kind: str) -> None:
    """Raise an error if an expected column or array name is duplicated or seems misspelt."""
    others = [name for name in names if name not in wanted]
    for name in wanted:
        if names.count(name) > 1:
            raise EdgedeckError(f"{path}: has two {kind}s named {name!r}. Remove one.")
        # Ignoring a misspelt optional name would silently change the result.
        if name not in names and (near := get_close_matches(name, others, cutoff=0.75)):
            raise EdgedeckError(
                f"{path}: is the {kind} {near[0]!r} meant to be {name!r}? "
                "If so, correct its name. If not, give it a clearly different name."
            )


def as_label(cell: str) -> str:
    """Normalize the letter case, spacing and Unicode form of a name, for comparison."""
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split())


def _names(cells: Sequence[str]) -> list[str]:
    return list(map(as_label, cells))
