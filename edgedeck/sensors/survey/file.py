"""Reads `survey.toml` as people type it, and writes one to start from."""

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
from edgedeck.sensors.survey.typed import bare_unit, faults, tidied
from edgedeck.sensors.table import as_label

_LISTS = ("exclude", "line", "thermal", "photo", "sounded", "hollow", "control")


def survey_in(folder: Path) -> Path | None:
    return next((p for p in sorted(folder.iterdir()) if p.name.lower() == SURVEY_FILE), None)


def read_survey(path: Path) -> Survey:
    """Reads a survey, whose files are named from its own folder. Their readers check them."""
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
    """A plain folder's layout as a survey.toml in `folder`. What it lacks is commented out."""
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
    """Finds a file as Windows would: with either slash, and in any letter case."""
    if not typed.strip() or not typed.strip().replace("\xa0", " ").isprintable():
        raise EdgedeckError(f"{survey}: file = {typed!r} isn't a file's name.")
    found = survey.parent
    for part in Path(typed.strip().replace("\\", "/")).parts:
        near = []
        if not os.path.exists(found / part) and os.path.isdir(found):  # noqa: PTH110, PTH112
            near = [entry for entry in found.iterdir() if as_label(entry.name) == as_label(part)]
        found = near[0] if len(near) == 1 else found / part
    return found


def _first_length(fields: dict[str, Any]) -> object:
    lines = fields.get("line")
    tables = [fields.get("deck"), *(lines if isinstance(lines, list) else [])]
    typed = (t.get(key) for t in tables if isinstance(t, dict) for key in ("length", "offset"))
    return next(filter(None, typed), "m")
