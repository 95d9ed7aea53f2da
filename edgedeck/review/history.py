"""Stores earlier versions of `review.toml` on disk, so that undo works after a server restart."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from edgedeck.core.files import write_file

_FOLDER, _MAX_STEPS = ".edgedeck-undo", 200


@dataclass(frozen=True)
class Done:
    """A description of a completed step, and the location at which the page can show it."""

    what: str
    id: str = ""
    file: str = ""
    """The photo or radar line. A step with neither an id nor a file has no location."""
    station: float | None = None


@dataclass(frozen=True)
class Undoable:
    """A step that can be undone: its history file, and the review's text before the step."""

    path: Path
    text_before: str
    done: Done


class History:
    """The undo history of one scan's review.

    A step can be undone only while `review.toml` is exactly as that step left it, so that undo
    never discards a later edit by hand.
    """

    def __init__(self, scan: Path, version: str) -> None:
        """Open the history of a scan.

        Args:
            scan: The scan's folder.
            version: Identifies the findings to which the review's ids refer. Steps recorded under
                another version can't be undone.
        """
        self._folder, self._version = scan / _FOLDER, version

    def record(self, before: str, after: str, done: Done) -> None:
        """Store the review's text before a step, and a hash of its text after the step."""
        entries = self._entries()
        number = int(entries[-1].stem) + 1 if entries else 1
        entry = {"before": before, "after": self._digest(after), "done": asdict(done)}
        write_file(self._folder / f"{number:09}.json", json.dumps(entry).encode())
        for old in entries[:-_MAX_STEPS]:
            old.unlink()

    def last(self, text: str) -> Undoable | None:
        """Return the latest saved step if it produced this text, and otherwise None."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            for path in reversed(self._entries()):
                entry = json.loads(path.read_bytes())
                if entry["after"] == self._digest(text):
                    return Undoable(path, str(entry["before"]), Done(**entry["done"]))
                # If these are equal, the step was recorded but never saved, so look further back.
                if entry["before"] != text:
                    break
        return None

    def forget(self, step: Undoable) -> None:
        """Delete a step and all later steps from the history."""
        for path in self._entries():
            if path >= step.path:
                path.unlink()

    def _entries(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 9 + ".json"))

    def _digest(self, text: str) -> str:
        return hashlib.sha256((self._version + text).encode()).hexdigest()
