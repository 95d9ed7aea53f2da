"""This module prints a command's result to stdout, or reports its error."""

import functools
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NoReturn

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import NO_ROOM

_INTERRUPTED = 130

Fields = dict[str, Any]
View = Iterator[str | Table]


def show(fields: Fields, view: Callable[[Fields], Iterable[str | Table]], as_json: bool) -> None:
    """Print the fields as JSON, or as the lines and tables that `view` makes from them."""
    if as_json:
        print(json.dumps(fields, indent=1))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    for part in view(fields):
        console.print(part, soft_wrap=isinstance(part, str))


def apart(views: Iterable[View]) -> View:
    """Concatenate views, with an empty line between them."""
    for index, view in enumerate(views):
        if index:
            yield ""
        yield from view


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """Build a table with names in the first column and right-aligned values in the others."""
    first = Column(columns[0], overflow="fold")
    shown = Table(first, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in columns[1:]:
        shown.add_column(column, justify="right")
    for row in rows:
        shown.add_row(*map(figure, row))
    return shown


def figure(value: object) -> str:
    """Format a table cell: a float with four decimal places, and None as a dash."""
    return "-" if value is None else f"{value:.4f}" if isinstance(value, float) else str(value)


def guarded(command: Callable[..., None]) -> Callable[..., None]:
    """Wrap a command so that expected errors become a message and an exit status."""

    @functools.wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        def fail(message: str, status: int = 2) -> NoReturn:
            note(f"Error: {message}")
            if kwargs.get("as_json"):
                print(json.dumps({"error": message}))
            raise typer.Exit(status)

        try:
            command(*args, **kwargs)
        except EdgedeckError as error:
            fail(str(error), error.exit_code)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = error.filename or (error.errno in NO_ROOM and tempfile.gettempdir())
            fail(f"{place}: {error.strerror}." if place else str(error))
        except MemoryError:
            fail("out of memory. Close other programs, or process fewer files at once.")
        except KeyboardInterrupt:
            hint = " Continue from the last epoch with --resume." if "resume" in kwargs else ""
            fail(f"interrupted.{hint}", _INTERRUPTED)
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] != "torch":
                raise
            fail(f'this needs {error.name}. In edgedeck\'s folder, run: pip install ".[train]"')

    return run
