"""The earlier texts of `review.toml`, on the disk, so that undo outlives the server."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from edgedeck.core.files import write_file

_FOLDER, _KEPT = ".edgedeck-undo", 200


class History:
    """A step is undone only from the text that it left, so a later edit by hand is never lost."""

    def __init__(self, scan: Path, version: str) -> None:
        """`version` names the findings, whose ids the texts use."""
        self._folder, self._version = scan / _FOLDER, version

    def record(self, before: str, after: str) -> None:
        entries = self._entries()
        number = int(entries[-1].stem) + 1 if entries else 1
        entry = {"before": before, "after": self._digest(after)}
        write_file(self._folder / f"{number:09}.json", json.dumps(entry).encode())
        for old in entries[:-_KEPT]:
            old.unlink()

    def last(self, text: str) -> tuple[Path, str] | None:
        """The entry of the step that left this text, and the text before it."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            for path in reversed(self._entries()):
                entry = json.loads(path.read_bytes())
                if entry["after"] == self._digest(text):
                    return path, str(entry["before"])
                if entry["before"] != text:  # If it is, a kill cut that step short.
                    break
        return None

    def forget(self, entry: Path) -> None:
        """Drops an entry, and those after it."""
        for path in self._entries():
            if path >= entry:
                path.unlink()

    def _entries(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 9 + ".json"))

    def _digest(self, text: str) -> str:
        return hashlib.sha256((self._version + text).encode()).hexdigest()
