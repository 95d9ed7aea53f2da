"""File locks keep two concurrent commands from writing to the same path."""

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
    """Another command holds the lock on this path."""


@contextmanager
def claimed(path: Path) -> Iterator[Path]:
    """Lock an output path for the duration of the context.

    The operating system releases the lock however the process ends.

    Raises:
        InUse: If another command holds the lock.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir(), f"edgedeck-{name}.lock"), timeout=0, mode=0o666)
    try:
        held = lock.acquire()
    except Timeout:
        raise InUse(
            f"{path}: is in use by another edgedeck command. Wait for it, or choose another path."
        ) from None
    with held:
        yield path


@contextmanager
def claimed_or_new(
    given: Path | None, parent: Path, stem: str, suffix: str = "", rather: Iterable[Path] = ()
) -> Iterator[Path]:
    """Lock the path that the user gave, or else choose a free one and lock that.

    Args:
        given: The user's path, or None to choose one.
        parent: The folder in which to choose a numbered path.
        stem: The start of the numbered name, which is `stem-N`.
        suffix: The extension of the numbered name, with its dot.
        rather: Paths to try before the numbered ones. They may already exist.

    Yields:
        The locked path.

    Raises:
        InUse: If another command holds `given`.
    """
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
