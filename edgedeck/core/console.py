"""Progress bars and notes go to stderr, so that stdout holds only a command's result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

_Item = TypeVar("_Item")
_quiet = ContextVar("quiet", default=False)


def note(message: str) -> None:
    """Print a line to stderr. Rich markup is off, so brackets in file names are kept."""
    if not _quiet.get():
        _console().print(message, soft_wrap=True)


@contextmanager
def quiet() -> Iterator[None]:
    """Suppress notes within the context, for a step that is only part of a command."""
    token = _quiet.set(True)
    try:
        yield
    finally:
        _quiet.reset(token)


def progress_bar() -> Progress:
    """Create a progress bar that appears only on a terminal and is erased when it ends."""
    console = _console()
    return Progress(console=console, transient=True, disable=not console.is_terminal)


def track(items: Sequence[_Item], description: str) -> Iterator[_Item]:
    """Yield the items while showing a progress bar."""
    with progress_bar() as bar:
        yield from bar.track(items, description=description)


def _console() -> Console:
    return Console(stderr=True, markup=False, highlight=False, emoji=False)
