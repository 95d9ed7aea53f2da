"""Progress bars and notes. They go to stderr, so that stdout holds only the result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

_Item = TypeVar("_Item")
_quiet = ContextVar("quiet", default=False)


def note(message: str) -> None:
    """Prints a line as it is: a file name in it is never read as markup."""
    if not _quiet.get():
        _console().print(message, soft_wrap=True)


@contextmanager
def quiet() -> Iterator[None]:
    """Leaves out the notes of a step that is only part of a command."""
    token = _quiet.set(True)
    try:
        yield
    finally:
        _quiet.reset(token)


def progress_bar() -> Progress:
    """A progress bar with the time left, which shows only on a terminal and clears itself."""
    console = _console()
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def track(items: Sequence[_Item], description: str) -> Iterator[_Item]:
    """Yields the items under a progress bar."""
    with progress_bar() as bar:
        yield from bar.track(items, description=description)


def _console() -> Console:
    return Console(stderr=True, markup=False, highlight=False, emoji=False)
