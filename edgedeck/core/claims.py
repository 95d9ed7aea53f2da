"""Keeps two commands that run at once from writing to one place."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import next_numbered


class InUse(EdgedeckError):
    """Another command is writing there."""


@contextmanager
def claimed(path: Path) -> Iterator[Path]:
    """Holds a place for this command. The system frees it however the process ends."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir(), f"edgedeck-{name}.lock"), timeout=0, mode=0o666)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(
            f"{path}: is in use by another edgedeck command. Wait for it, or name another place."
        ) from None
    try:
        yield path
    finally:
        lock.release()


@contextmanager
def claimed_or_new(
    given: Path | None, parent: Path, stem: str, suffix: str = "", rather: Iterable[Path] = ()
) -> Iterator[Path]:
    """The place given; or else one of `rather`, or the next `stem-N`, that no command holds."""
    with ExitStack() as stack:
        if given:
            yield stack.enter_context(claimed(given))
            return
        first, rather = int(next_numbered(parent, stem).name.rpartition("-")[2]), list(rather)
        for path in chain(rather, (parent / f"{stem}-{n}{suffix}" for n in count(first))):
            with suppress(InUse):
                stack.enter_context(claimed(path))
                if path in rather or not path.exists():
                    break
        yield path
