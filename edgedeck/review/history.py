"""The earlier texts of `review.toml`, on the disk, so that undo outlives the server."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from edgedeck.core.files import write_file

_FOLDER, _KEPT = ".edgedeck-undo", 200


@dataclass(frozen=True)
class Done:
    """What a step did, in words, and where the page must go to show it."""

    what: str
    id: str = ""
    file: str = ""
    """The photo or radar line. With neither an id nor a file, the step has no place."""
    station: float | None = None


@dataclass(frozen=True)
class Undoable:
    path: Path
    text_before: str
    done: Done


class History:
    """A step is undone only from the text that it left, so a later edit by hand is never lost."""

    def __init__(self, scan: Path, version: str) -> None:
        """`version` names the findings, whose ids the texts use."""
        self._folder, self._version = scan / _FOLDER, version

    def record(self, before: str, after: str, done: Done) -> None:
        entries = self._entries()
        number = int(entries[-1].stem) + 1 if entries else 1
        entry = {"before": before, "after": self._digest(after), "done": asdict(done)}
        write_file(self._folder / f"{number:09}.json", json.dumps(entry).encode())
        for old in entries[:-_KEPT]:
            old.unlink()

    def last(self, text: str) -> Undoable | None:
        """Find the step that left this text."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            for path in reversed(self._entries()):
                entry = json.loads(path.read_bytes())
                if entry["after"] == self._digest(text):
                    return Undoable(path, str(entry["before"]), Done(**entry["done"]))
                if entry["before"] != text:  # If they are equal, that step was never saved.
                    break
        return None

    def forget(self, step: Undoable) -> None:
        """Drop a step, and those after it."""
        for path in self._entries():
            if path >= step.path:
                path.unlink()

    def _entries(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 9 + ".json"))

    def _digest(self, text: str) -> str:
        return hashlib.sha256((self._version + text).encode()).hexdigest()
