"""This module records that `validate` failed a bundle, without changing a checksummed file."""

import hashlib
import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_text, write_file
from edgedeck.store.bundle import Bundle

FILE_NAME = "failed-validation.json"


class FailedValidation(NamedTuple):
    sentence: str
    """The verdict in words, with its date."""
    file: Path
    """The file that records the failure. Deleting it clears the failure."""


def record_failure(bundle: Bundle, sentence: str) -> None:
    """Store a failed verdict in the bundle's folder, or under gates/ if that is read-only.

    `scan` skips a failed bundle when it chooses one automatically. It never skips a built-in bundle
    or a user's model file, so nothing is stored for those.
    """
    if bundle.is_built_in or bundle.file:
        return
    fields = {
        "format_version": 1,
        "bundle_created": bundle.record.created.isoformat(),
        "date": date.today().isoformat(),
        "sentence": sentence,
    }
    for file in _candidate_files(bundle):
        with suppress(OSError, EdgedeckError):
            write_file(file, json.dumps(fields, indent=1).encode())
            note(f"`scan` will now use {bundle.name} only if it is named. To undo, delete {file}.")
            return
    note(f"Warning: neither {bundle.name} nor gates/ is writable, so `scan` won't know it failed.")


def find_failure(bundle: Bundle) -> FailedValidation | None:
    """Return the failed verdict that was stored since the bundle was exported, if there is one."""
    for file in filter(Path.is_file, _candidate_files(bundle)):
        try:
            fields = json.loads(read_text(file, limit_mb=1))
            # A new export into the same folder keeps the file, but isn't the bundle that failed.
            if fields["bundle_created"] == bundle.record.created.isoformat():
                dated = f"{fields['sentence']} That was at a validate on {fields['date']}."
                return FailedValidation(dated, file)
        except (ValueError, LookupError, TypeError, RecursionError):
            return FailedValidation("Fail: the record of that verdict is damaged.", file)
    return None


def _candidate_files(bundle: Bundle) -> tuple[Path, Path]:
    folder = bundle.copy_of or bundle.path
    key = hashlib.sha256(bytes(folder.resolve())).hexdigest()[:16]
    return folder / FILE_NAME, Path("gates", f"{key}.{FILE_NAME}")
