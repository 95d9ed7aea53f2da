"""Parse keys and units, and describe validation errors, for hand-written TOML files."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import MissingUnit, unit_size
from edgedeck.sensors.table import as_label


def as_key(typed: str) -> str:
    return as_label(typed).replace(" ", "_").replace("-", "_")


def tidied(path: Path, fields: dict[str, Any], lists: Collection[str]) -> dict[str, Any]:
    """Normalize the spelling of keys, and read [key] as [[key]] for each key in `lists`.

    Raises:
        EdgedeckError: If two spellings of a key conflict.
    """

    def lowered(table: Any, top: bool = False) -> Any:
        if not isinstance(table, dict):
            return table
        result: dict[str, Any] = {}
        for typed, value in table.items():
            key = as_key(typed)
            if top:
                value = [value] if key in lists and isinstance(value, dict) else value
                value = list(map(lowered, value)) if isinstance(value, list) else lowered(value)
            if key in result and not (key in lists and type(value) is type(result[key]) is list):
                raise EdgedeckError(f"{path}: has {key} twice, in different spellings. Keep one.")
            result[key] = result[key] + value if key in result else value
        return result

    return dict(lowered(fields, top=True))


def bare_unit(path: Path, units: object) -> float | None:
    """Return the size in metres of the file's `units`, which applies to numbers without a unit."""
    try:
        return None if units is None else unit_size(str(units))
    except EdgedeckError as error:
        raise EdgedeckError(f"{path}: units: {error}") from error


def faults(error: ValidationError) -> list[str]:
    """Describe each validation error in one line, counting list entries from 1."""
    problems = []
    for fault in error.errors():
        where = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        cause = "not a known key" if fault["type"] == "extra_forbidden" else fault["msg"]
        cause = cause.removeprefix("Value error, ")
        no_unit = isinstance(fault.get("ctx", {}).get("error"), MissingUnit)
        hint = ' Or state units = "ft" or "m" on the first line.' if no_unit else ""
        problems.append(f"{where or 'the file'}: {cause}{hint}")
    return problems
