"""Caches each finished file's result, so that an interrupted scan resumes where it stopped."""

import hashlib
import json
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.files import remove_drafts, write_file
from edgedeck.core.version import VERSION

_FOLDER, _UNFINISHED = ".edgedeck-resume", "unfinished"

Arrays = Mapping[str, NDArray[Any]]


def unfinished(scans: Path, inputs: Sequence[Path]) -> list[Path]:
    """List the folders of scans of the same inputs that were interrupted or are still running."""
    markers = sorted(scans.glob(f"scan-*/{_FOLDER}/{_UNFINISHED}"))
    return [marker.parents[1] for marker in markers if marker.read_bytes() == _as_marker(inputs)]


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class ResultCache:
    """Stores each result under a hash of everything it depends on, so that none can be stale."""

    def __init__(self, out: Path, inputs: Sequence[Path]) -> None:
        self._folder, self._used = out / _FOLDER, set[Path]()
        self.reused = set[Path]()
        """The keys of the files that an earlier run had finished."""
        remove_drafts(out)
        write_file(self._folder / _UNFINISHED, _as_marker(inputs))

    def key(self, *parts: object) -> Path:
        name = hashlib.sha256(json.dumps([VERSION, *parts], default=str).encode()).hexdigest()
        self._used.add(path := self._folder / f"{name[:32]}.npz")
        return path

    def get(self, key: Path) -> Arrays | None:
        with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), np.load(key) as stored:
            return dict(stored)
        return None

    def put(self, key: Path, arrays: Arrays) -> Arrays:
        write_file(key, npz_bytes(arrays))
        return arrays

    def close(self) -> None:
        """Mark the scan as finished, and delete the cached results that it didn't use.

        The others are kept, to speed up a rerun with one more file or a corrected layout.
        """
        for path in set(self._folder.iterdir()) - self._used:
            path.unlink()


def _as_marker(inputs: Sequence[Path]) -> bytes:
    return json.dumps(sorted(str(path.resolve()) for path in inputs)).encode()
