"""Reads `review.toml`, and changes it without losing what was typed into it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError
from tomlkit.items import Array

from edgedeck.core.errors import EdgedeckError, check_version
from edgedeck.core.files import parse_toml, toml_text
from edgedeck.scan.folder import review_files
from edgedeck.scan.inputs import REVIEW_FILE
from edgedeck.scan.review_record import (
    FILE_TABLES,
    FORMAT_VERSION,
    VERDICTS,
    Judgement,
    Review,
    as_id,
)
from edgedeck.sensors.survey.toml_keys import as_key, bare_unit, faults, tidied

_TABLE_ARRAYS = (*FILE_TABLES, "changed_area", "unmatched")
_LENGTH_KEYS = ("places", "outline", "station", "to")
_LIMIT_MB, _LONGEST_LINE = 8, 80
_TEMPLATE = f"""\
# An inspector's corrections. After editing, run: edgedeck report THIS-FOLDER
format_version = {FORMAT_VERSION}
"""


class ReviewFile:
    """Holds a scan's review as text and as a validated record. It never writes to the disk."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.document: tomlkit.TOMLDocument | None = None
        """The document as the last editor left it, kept since parsing would dominate an edit."""
        if len(text) > _LIMIT_MB * 2**20:
            raise EdgedeckError(f"{path}: would exceed its limit of {_LIMIT_MB} MB.")
        fields = tidied(path, parse_toml(path, text), _TABLE_ARRAYS)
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
        """Read the review's text, which is empty where there is no review yet."""
        path = _path_in(folder)
        return "" if _is_blank(path) else toml_text(path, _LIMIT_MB)

    def prepare_to_edit(self) -> None:
        """Parse the text ahead of time, so that the next edit doesn't have to wait for it."""
        if self.document is None:
            self.document = tomlkit.parse(self.text or _TEMPLATE)

    def check_written_for(self, fingerprint: str) -> None:
        """Refuse a review that was written for a scan with other findings."""
        if self.review.scan not in ("", fingerprint) and not self.review.is_blank:
            raise EdgedeckError(
                f"{self.path}: was written for another scan, so its ids and places mean something "
                "else here. Put back this scan's own review, or remove the file. To carry a review "
                "over to a new scan, copy its whole folder and scan into the copy."
            )


class Editor:
    """Edits a review's TOML document in place, preserving its comments and order.

    `review` remains the review as it was before any of this editor's changes.
    """

    def __init__(self, file: ReviewFile, fingerprint: str) -> None:
        """Start to edit a review, for the findings that have this fingerprint."""
        self._file, self.review, self._fingerprint = file, file.review, fingerprint
        self._document, file.document = file.document or tomlkit.parse(file.text or _TEMPLATE), None
        self._entries = {
            key: list(zip(self.tables(key), getattr(self.review, key), strict=True))
            for key in _TABLE_ARRAYS
        }
        for table, entry in (*self._entries["crack"], *self._entries["area"]):
            # Write implied ids out, so that edits can't shift them.
            if "id" not in map(as_key, table):
                table["id"] = entry.id

    def done(self) -> ReviewFile:
        """Return the changed review, marked with the scan that it is for.

        Raises:
            EdgedeckError: If the changes have made it invalid.
        """
        text = self._document.as_string()
        if text == (self._file.text or _TEMPLATE) and self.review.scan in ("", self._fingerprint):
            return self._file
        if self.review.scan != self._fingerprint:
            self.set("scan", self._fingerprint)
            text = self._document.as_string()
        file = ReviewFile(self._file.path, text)
        file.document = self._document
        return file

    def set(self, key: str, value: Any) -> None:
        self.set_in(self._document, key, value)

    def set_list(self, key: str, names: list[str]) -> None:
        before = getattr(self.review, key)
        typed = self._document.get(_spelt(self._document, key))
        if names == before:
            return
        if isinstance(typed, Array) and typed == before:  # Rebuilding a long list is slow.
            wanted, had = {*names}, {*before}
            for index in reversed([i for i, name in enumerate(before) if name not in wanted]):
                del typed[index]
            typed.extend(name for name in names if name not in had)
        else:
            self.set(key, typed := tomlkit.item(names))
        typed.multiline(len(str(names)) > _LONGEST_LINE)

    def set_verdicts(self, verdicts: Mapping[str, str]) -> None:
        """Set each finding's verdict. An empty verdict removes the existing one."""
        for key in VERDICTS:
            kept = [name for name in getattr(self.review, key) if verdicts.get(name, key) == key]
            added = [name for name, verdict in verdicts.items() if verdict == key]
            self.set_list(key, list(dict.fromkeys(kept + added)))

    def set_notes(self, notes: Mapping[str, str]) -> None:
        """Set these findings' notes. An empty one is removed."""
        notes = {k: note for k, note in notes.items() if note != self.review.notes.get(k, "")}
        if not notes:
            return
        for table in (*self.tables("crack"), *self.tables("area")):
            if as_id(table[_spelt(table, "id")]) in notes:
                table.pop(_spelt(table, "note"), None)
        table = self._table("notes")
        spelt = {as_id(key): key for key in table}
        for name, note in notes.items():
            if note:
                table[spelt.get(name, name)] = note
            elif name in spelt:
                del table[spelt[name]]

    def set_judgements(self, judgements: Mapping[str, Judgement]) -> None:
        """Replace these findings' verdicts, notes and overriding states."""
        self.set_verdicts({name: each.verdict for name, each in judgements.items()})
        self.set_notes({name: each.note for name, each in judgements.items()})
        regraded = {
            name: new
            for name, new in judgements.items()
            if (old := self.review.judgement(name)).state != new.state or old.reason != new.reason
        }
        self.remove("grade", lambda entry: entry.id in regraded)
        for name, each in regraded.items():
            if each.state:
                self.add("grade", {"id": name, "state": each.state, "reason": each.reason})

    def set_title(self, title: Mapping[str, str]) -> None:
        for key, words in title.items():
            self.set_in(self._table("title"), key, words)

    def set_in(self, table: Any, key: str, value: Any) -> None:
        table[_spelt(table, key)] = value

    def tables(self, key: str) -> list[Any]:
        """Return the entries of [[key]], however the user spelt the key."""
        matching = (value for typed, value in self._document.items() if as_key(typed) == key)
        return [
            table
            for entries in matching
            for table in (entries if isinstance(entries, list) else [entries])
        ]

    def add(self, key: str, entry: Mapping[str, Any]) -> None:
        """Add to [[key]]. The entry's lengths are in metres."""
        if self._file.bare is None and entry.keys() & _LENGTH_KEYS:
            self._document["units"] = "m"
        spelt = _spelt(self._document, key)
        if not isinstance(entries := self._document.get(spelt), list) or not entries:
            self._document.pop(spelt, None)
            self._document[spelt] = [entries.unwrap()] if entries else tomlkit.aot()
        size = self._file.bare or 1
        scaled = {k: _divided(v, size) if k in _LENGTH_KEYS else v for k, v in entry.items()}
        self._document[spelt].append(scaled)

    def remove(self, key: str, is_unwanted: Callable[[Any], bool]) -> None:
        """Remove the unwanted entries of [[key]]. Entries that this editor added always stay."""
        targets = {id(table) for table, entry in self._entries[key] if is_unwanted(entry)}
        for typed, value in list(self._document.items()) if targets else ():
            if id(value) in targets:
                del self._document[typed]
            elif as_key(typed) == key and isinstance(value, list):
                for place in reversed([i for i, table in enumerate(value) if id(table) in targets]):
                    del value[place]

    def _table(self, key: str) -> Any:
        return self._document.setdefault(_spelt(self._document, key), tomlkit.table())


def _path_in(folder: Path) -> Path:
    named = review_files(folder)
    used = [path for path in named if not _is_blank(path)] if len(named) > 1 else named
    if len(used) > 1:
        raise EdgedeckError(
            f"{folder}: has two reviews, {used[0].name} and {used[1].name}. Move what you need "
            "into one of them, and remove the other."
        )
    return next(iter(used or named), folder / REVIEW_FILE)


def _is_blank(path: Path) -> bool:
    """Tell whether a file is missing or holds only white space. An oversized one isn't read."""
    if not path.exists():
        return True
    is_small = path.stat().st_size <= _LIMIT_MB * 2**20
    return is_small and not path.read_bytes().strip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")


def _spelt(table: Mapping[str, Any], key: str) -> str:
    """Return a key as the user spelt it in this table, or unchanged if the table lacks it."""
    return next((typed for typed in table if as_key(typed) == key), key)


def _divided(value: Any, size: float) -> Any:
    if isinstance(value, list | tuple):
        return [_divided(each, size) for each in value]
    return round(value / size, 4)
