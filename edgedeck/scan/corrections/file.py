"""Reads `review.toml`, and changes it without losing what was typed into it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from edgedeck.core.errors import EdgedeckError, check_version
from edgedeck.core.files import parse_toml, toml_text
from edgedeck.scan.corrections.record import FORMAT_VERSION, VERDICTS, Review, as_id
from edgedeck.scan.inputs import REVIEW_FILE
from edgedeck.sensors.survey.typed import as_key, bare_unit, faults, tidied

_LISTS = ("crack", "area", "bar", "unmatched")
_LENGTHS = ("places", "outline", "station", "to")
_LIMIT_MB = 8
_NEW = f"""\
# An inspector's corrections. After editing, run: edgedeck report THIS-FOLDER
format_version = {FORMAT_VERSION}
"""


class ReviewFile:
    """A scan's review as text, and as a checked record. Nothing here writes to the disk."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        if len(text) > _LIMIT_MB * 2**20:
            raise EdgedeckError(f"{path}: would pass its limit of {_LIMIT_MB} MB.")
        fields = tidied(path, parse_toml(path, text), _LISTS)
        check_version(path, "review", fields.get("format_version"), FORMAT_VERSION)
        self.bare = bare_unit(path, fields.pop("units", None))
        try:
            self.review = Review.model_validate(fields, context={"bare": self.bare}).completed()
        except ValidationError as error:
            raise EdgedeckError(f"{path}: {faults(error)[0].removesuffix('.')}.") from error

    @classmethod
    def of(cls, folder: Path) -> "ReviewFile":
        return cls(_path_in(folder), cls.text_in(folder))

    @staticmethod
    def text_in(folder: Path) -> str:
        """Empty where there is no review yet."""
        path = _path_in(folder)
        is_blank = not path.exists() or not path.read_bytes().strip(b"\xef\xbb\xbf \t\r\n")
        return "" if is_blank else toml_text(path, _LIMIT_MB)


class Editor:
    """Changes a review's text in place, so that its comments and order stay."""

    def __init__(self, file: ReviewFile) -> None:
        self._file, self._document = file, tomlkit.parse(file.text or _NEW)
        self.review = file.review
        for key in ("crack", "area"):  # An id that was only implied must not move.
            for table, entry in zip(self.tables(key), getattr(self.review, key), strict=True):
                if "id" not in map(as_key, table):
                    table["id"] = entry.id

    def done(self) -> ReviewFile:
        return ReviewFile(self._file.path, self._document.as_string())

    def set_list(self, key: str, names: list[str]) -> None:
        if names != getattr(self.review, key):
            self._document[_spelt(self._document, key)] = tomlkit.item(names).multiline(
                len(str(names)) > 80
            )

    def judge(self, name: str, verdict: str) -> None:
        """Gives a finding one verdict, or with an empty one none."""
        for key in VERDICTS:
            own = getattr(self.review, key)
            if (name in own) != (key == verdict):
                self.set_list(
                    key, [*own, name] if key == verdict else [n for n in own if n != name]
                )

    def set_notes(self, notes: Mapping[str, str]) -> None:
        """Sets these ids' notes. An empty one is removed."""
        for table in (*self.tables("crack"), *self.tables("area")):
            if as_id(table[_spelt(table, "id")]) in notes:
                table.pop(_spelt(table, "note"), None)
        if any(notes.values()) or "notes" in map(as_key, self._document):
            table = self._table("notes")
            spelt = {as_id(key): key for key in table}
            for name, note in notes.items():
                if note:
                    table[spelt.get(name, name)] = note
                elif name in spelt:
                    del table[spelt[name]]

    def set_title(self, title: Mapping[str, str]) -> None:
        for key, words in title.items():
            self.set_in(self._table("title"), key, words)

    def set_in(self, table: Any, key: str, value: Any) -> None:
        table[_spelt(table, key)] = value

    def tables(self, key: str) -> list[Any]:
        """The entries of [[key]], however it is spelt."""
        found = (value for typed, value in self._document.items() if as_key(typed) == key)
        return [table for own in found for table in (own if isinstance(own, list) else [own])]

    def add(self, key: str, entry: Mapping[str, Any]) -> None:
        """Adds to [[key]]. The entry's lengths are in metres."""
        if self._file.bare is None and entry.keys() & _LENGTHS:
            self._document["units"] = "m"
        spelt = _spelt(self._document, key)
        if not isinstance(own := self._document.get(spelt), list) or not own:
            self._document.pop(spelt, None)
            self._document[spelt] = [own.unwrap()] if own else tomlkit.aot()
        size = self._file.bare or 1
        scaled = {k: _divided(v, size) if k in _LENGTHS else v for k, v in entry.items()}
        self._document[spelt].append(scaled)

    def remove(self, key: str, index: int) -> None:
        target = self.tables(key)[index]
        for typed, own in list(self._document.items()):
            if own is target:
                del self._document[typed]
            elif as_key(typed) == key and isinstance(own, list):
                for place in [place for place, table in enumerate(own) if table is target]:
                    del own[place]

    def _table(self, key: str) -> Any:
        return self._document.setdefault(_spelt(self._document, key), tomlkit.table())


def _path_in(folder: Path) -> Path:
    named = (path for path in sorted(folder.glob("[Rr]*")) if path.name.lower() == REVIEW_FILE)
    return next(named, folder / REVIEW_FILE)


def _spelt(table: Mapping[str, Any], key: str) -> str:
    return next((typed for typed in table if as_key(typed) == key), key)


def _divided(value: Any, size: float) -> Any:
    if isinstance(value, list | tuple):
        return [_divided(each, size) for each in value]
    return round(value / size, 4)
