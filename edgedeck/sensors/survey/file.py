"""Read a hand-written `survey.toml`, and generate a template for one."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from edgedeck.core.errors import EdgedeckError, check_version, error_listing
from edgedeck.core.files import read_toml
from edgedeck.core.units import SYSTEMS, system_of
from edgedeck.sensors.survey.record import FORMAT_VERSION, SURVEY_FILE, Survey
from edgedeck.sensors.survey.toml_keys import bare_unit, faults, tidied
from edgedeck.sensors.table import as_label

_LISTS = ("exclude", "line", "thermal", "photo", "sounded", "hollow", "control")


def survey_in(folder: Path) -> Path | None:
    """Find a folder's survey.toml, in any letter case."""
    return next((p for p in sorted(folder.iterdir()) if p.name.lower() == SURVEY_FILE), None)


def read_survey(path: Path) -> Survey:
    """Read and validate a survey file.

    File names are resolved relative to its folder. The files themselves are checked later, by their
    readers.

    Raises:
        EdgedeckError: If the survey can't be read or is invalid.
    """
    fields = tidied(path, read_toml(path), _LISTS)
    check_version(path, "survey", fields.get("format_version"), FORMAT_VERSION)
    for key in _LISTS:
        for entry in fields[key] if isinstance(fields.get(key), list) else ():
            if isinstance(entry, dict) and isinstance(entry.get("file"), str):
                entry["file"] = _find(path, entry["file"])
    units = fields.pop("units", None)
    bare = bare_unit(path, units)
    fields.setdefault("name", path.resolve().parent.name)
    fields.setdefault("system", system_of(str(units or _first_length(fields))))
    try:
        return Survey.model_validate(fields, context={"bare": bare})
    except ValidationError as error:
        raise error_listing(f"{path}: can't be used as it is.", faults(error)) from error


def starter(survey: Survey, unplaced: dict[str, list[Path]], folder: Path) -> bytes:
    """Generate a survey.toml template for a folder of data files.

    Args:
        survey: The survey that was inferred from the files.
        unplaced: The files without a position, under the keys "thermal" and "photo".
        folder: The folder that the template is for. File names are written relative to it.

    Returns:
        The file's content. The entries that the user must fill in are commented out.
    """
    unit = SYSTEMS[survey.system].length

    def number(length: float | None) -> str:
        return f"{round((length or 0) / unit.size, 6):.12g}"

    def name(file: Path) -> str:
        file = file.resolve()
        with suppress(ValueError):  # On Windows, no relative path leads to another drive.
            file = Path(os.path.relpath(file, folder.resolve()))
        return json.dumps(file.as_posix(), ensure_ascii=False)

    rows = [
        "# Written by edgedeck. Edit it, and check it with: edgedeck scan survey.toml --dry-run",
        "# A place is [station, offset]: along the deck, and across it to the right.",
        f"format_version = {FORMAT_VERSION}",
        f"name = {json.dumps(survey.name, ensure_ascii=False)}",
        f'units = "{unit.symbol}"',
        "\n# [deck]\n# length = 0\n# width = 0\n# skew = 0\n# spans = []",
        '\n# [[exclude]]\n# name = "joint"\n# outline = [[0, 0], [1, 0], [1, 9], [0, 9]]',
    ]
    for line in survey.line:
        rows += ["\n[[line]]", f"file = {name(line.file)}", f"offset = {number(line.offset)}"]
        rows += [f"start = {number(line.start)}", f'direction = "{line.direction}"']
    corners = "# corners = [[0, 0], [0, 0], [0, 0], [0, 0]]  # From the top left, clockwise."
    for file in unplaced["thermal"]:
        rows += ["\n# [[thermal]]", f"# file = {name(file)}", corners]
    for file in unplaced["photo"]:
        rows += ["\n[[photo]]", f"file = {name(file)}", corners]
    return "\n".join([*rows, ""]).encode(errors="replace")


def _find(survey: Path, typed: str) -> Path:
    """Find a file as Windows would: with either slash, and in any letter case."""
    if not typed.strip() or not typed.strip().replace("\xa0", " ").isprintable():
        raise EdgedeckError(f"{survey}: file = {typed!r} isn't a file's name.")
    path = survey.parent
    for part in Path(typed.strip().replace("\\", "/")).parts:
        matches = []
        if not os.path.exists(path / part) and os.path.isdir(path):  # noqa: PTH110, PTH112
            matches = [entry for entry in path.iterdir() if as_label(entry.name) == as_label(part)]
        path = matches[0] if len(matches) == 1 else path / part
    return path


def _first_length(fields: dict[str, Any]) -> object:
    """Return the first deck or line length as typed, whose unit sets the display units."""
    lines = fields.get("line")
    tables = [fields.get("deck"), *(lines if isinstance(lines, list) else [])]
    typed = (t.get(key) for t in tables if isinstance(t, dict) for key in ("length", "offset"))
    return next(filter(None, typed), "m")
