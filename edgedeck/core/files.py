"""This module lists and reads files, and writes them atomically.

An atomic write leaves the previous content intact if the process is killed or the disk fills up.
"""

import errno
import io
import os
import re
import shutil
import tempfile
import time
import tomllib
import uuid
import weakref
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from bs4.dammit import UnicodeDammit

from edgedeck.core.errors import EdgedeckError, error_listing

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_SYSTEM_NAMES = (
    ".",
    "__MACOSX",
    "@eaDir",
    "$RECYCLE.BIN",
    "System Volume Information",
    "lost+found",
)
_WAITS_S = (0.05, 0.1, 0.25, 0.5, 1, 1, 1, 1)
_TYPED_PATH = re.compile(r"""(?im)\b(?:file|picture)\s*=\s*"(.*?)"[ \t]*(?:[#,}]|$)""")
_ESCAPE = re.compile(r"""\\(?:[\\"]|u[0-9a-fA-F]{4})""")


def list_files(folder: Path, faults: dict[str, str] | None = None) -> list[Path]:
    """List the files below a folder, following links and leaving out hidden and system files.

    A folder that is reached by two routes is listed once, by its real route if it has one. A link
    to a folder above itself is not followed.

    Args:
        folder: The folder to list. If it doesn't exist, the list is empty.
        faults: If given, it receives a message for each broken link or unreadable folder, by path.

    Raises:
        EdgedeckError: If there is such a fault and `faults` isn't given.
    """
    files: list[Path] = []
    problems = {} if faults is None else faults
    visited = set(folder.resolve().parents)
    pending = deque([folder] if folder.is_dir() else [])
    while pending:
        current = pending.popleft()
        if (real := current.resolve()) in visited:
            continue
        visited.add(real)
        try:
            for entry in sorted(current.iterdir()):
                if entry.name.startswith(_SYSTEM_NAMES):
                    continue
                if not entry.exists():
                    if entry.is_symlink():
                        problems[str(entry)] = f"{entry}: is a broken link. Repair it or remove it."
                elif not entry.is_dir():
                    files.append(entry)
                elif not entry.is_symlink():
                    pending.appendleft(entry)
                elif entry.resolve() not in real.parents:
                    pending.append(entry)
        except OSError as error:
            problems[str(current)] = f"{current}: {error.strerror}."
    if problems and faults is None:
        raise error_listing(f"{folder}: can't be read in full.", list(problems.values()))
    return sorted(files)


def read_start(path: Path) -> bytes:
    """Return the first 12 bytes of a file, which identify its format.

    Raises:
        EdgedeckError: If the file is missing, unreadable or empty.
    """
    if not path.is_file():
        raise EdgedeckError(f"{path}: no such file.")
    try:
        with path.open("rb") as file:
            start = file.read(12)
    except OSError as error:
        raise EdgedeckError(f"{path}: {error.strerror}.") from error
    if not start:
        raise EdgedeckError(f"{path}: the file is empty. Copy it again.")
    return start


def read_text(path: Path, limit_mb: int) -> str:
    """Read a text file in UTF-8, UTF-16 or Windows-1252, and normalize its line endings.

    Raises:
        EdgedeckError: If the file is missing, unreadable, blank or larger than `limit_mb` MiB.
    """
    read_start(path)
    if path.stat().st_size > limit_mb * 2**20:
        raise EdgedeckError(f"{path}: larger than the limit of {limit_mb} MB for such a file.")
    text = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup
    if not text or text.isspace():
        raise EdgedeckError(f"{path}: the file is empty.")
    return io.StringIO(text, newline=None).read()


def read_toml(path: Path, *, lower_case: bool = False) -> dict[str, Any]:
    text = toml_text(path, limit_mb=1)
    return parse_toml(path, text.lower() if lower_case else text)


def toml_text(path: Path, limit_mb: int) -> str:
    """Read a TOML file's text, and escape the backslashes of Windows paths in it."""
    return _TYPED_PATH.sub(_with_plain_backslashes, read_text(path, limit_mb))


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise EdgedeckError(f"{path}: not valid TOML: {error}.") from error


def _with_plain_backslashes(found: re.Match[str]) -> str:
    """Double the backslashes of a pasted Windows path, which TOML would read as escapes."""
    if "\\" not in _ESCAPE.sub("", found[1]):
        return found[0]
    return found[0].replace(found[1], found[1].replace("\\", "\\\\"), 1)


def rename(source: Path, target: Path, named: Path | None = None) -> None:
    """Rename `source` over `target`, retrying for about five seconds if permission is denied.

    Antivirus software often locks a new file briefly.

    Args:
        source: The file or folder to rename.
        target: Its new path.
        named: The path to name in the error message, if it isn't `target`.

    Raises:
        EdgedeckError: If the last attempt fails too.
    """
    for wait in (*_WAITS_S, None):
        try:
            source.replace(target)
        except PermissionError as error:
            if wait is None:
                raise EdgedeckError(
                    f"{named or target}: is locked ({error.strerror}), so nothing was changed. "
                    "Close the program that has it open, such as Excel, and try again."
                ) from error
            time.sleep(wait)
        else:
            return


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file that replaces `path` on success. A failure leaves the old file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.edgedeck-new")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes) -> None:
    """Write a file atomically, so that it holds either its old content or all of the new."""
    with atomic_file(path) as file:
        file.write(content)


def temporary_file(owner: object) -> io.BufferedRandom:
    """Open an anonymous temporary file that is closed when `owner` is garbage collected."""
    file = tempfile.TemporaryFile()  # noqa: SIM115

    def close() -> None:
        # On a full disk, closing repeats the write that has already failed and been reported.
        with suppress(OSError):
            file.close()

    weakref.finalize(owner, close)
    return file


def remove_drafts(folder: Path) -> None:
    """Delete the temporary files that killed atomic writes left below a folder."""
    for draft in folder.rglob(".*.edgedeck-new"):
        if draft.is_file():
            draft.unlink()


def write_folder(
    folder: Path, members: Iterable[tuple[str, bytes]], outdated: Collection[str]
) -> None:
    """Write a folder atomically, so that it holds either its old content or all of the new.

    Args:
        folder: The folder to create or replace.
        members: The name and content of each file to write.
        outdated: The names of old files to delete. Any other file that isn't overwritten belongs to
            the user, and is kept.

    Raises:
        EdgedeckError: If another program has locked the folder.
    """
    folder = folder.resolve()
    recover(folder)
    draft, old = _hidden_sibling(folder, "new"), _hidden_sibling(folder, "old")
    for leftover in (draft, old):
        shutil.rmtree(leftover, ignore_errors=True)
    try:
        if folder.exists():
            shutil.copytree(folder, draft, symlinks=True, copy_function=shutil.copyfile)
            for entry in list(draft.iterdir()):
                if entry.name in outdated:
                    entry.unlink()
        for name, content in members:
            write_file(draft / name, content)
    except BaseException as error:
        shutil.rmtree(draft, ignore_errors=True)
        if isinstance(error, OSError) and error.errno in NO_ROOM:
            raise OSError(error.errno, error.strerror, str(folder)) from error
        raise
    try:
        if folder.exists():
            rename(folder, old, named=folder)
        rename(draft, folder)
    except EdgedeckError as error:
        raise EdgedeckError(f"{error} Or rename the finished work, which is in {draft}") from error
    finally:
        recover(folder)
        shutil.rmtree(old, ignore_errors=True)


def recover(folder: Path) -> None:
    """Restore a folder if the process was killed between the two renames of `write_folder`."""
    folder = folder.resolve()
    if not folder.exists() and (old := _hidden_sibling(folder, "old")).is_dir():
        rename(old, folder)


def recover_all(parent: Path) -> None:
    """Apply `recover` to every interrupted folder directly under `parent`."""
    for old in parent.glob(".*.edgedeck-old"):
        recover(old.with_name(old.stem[1:]))


def next_numbered(parent: Path, stem: str) -> Path:
    """Return the path `stem-N` under `parent`, where N is one above the highest in use."""
    numbered = re.compile(rf"{re.escape(stem)}-(\d+)(?:\.[^.]+)?")
    taken = [int(match[1]) for path in parent.glob("*") if (match := numbered.fullmatch(path.name))]
    return parent / f"{stem}-{max(taken, default=0) + 1}"


def check_unused(folder: Path) -> None:
    """Reject an output folder that isn't empty, is a file or is the working directory."""
    if folder.resolve() == Path.cwd():
        raise EdgedeckError(f"{folder}: is the current folder. Name a new folder inside it.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise EdgedeckError(f"{folder}: is in use for something else. Name a new folder.")


def is_ours(path: Path) -> bool:
    """Return whether edgedeck wrote a file. Its pages, records and plots name it near the start."""
    with path.open("rb") as file:
        return b"edgedeck" in file.read(500)


def check_ours(path: Path) -> None:
    """Refuse to overwrite a file unless edgedeck wrote it or it is empty."""
    if path.exists() and not is_ours(path) and path.stat().st_size:
        raise EdgedeckError(f"{path}: wasn't written by edgedeck. Choose another path.")


def _hidden_sibling(path: Path, role: str) -> Path:
    return path.with_name(f".{path.name}.edgedeck-{role}")
