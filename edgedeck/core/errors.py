"""This module defines edgedeck's exceptions, and helpers that turn other errors into them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

_LISTED = 10
_In = TypeVar("_In")
_Out = TypeVar("_Out")


class EdgedeckError(ValueError):
    """A call or its input is invalid. The message names the file, the cause and the remedy."""

    exit_code = 2


class CheckFailed(EdgedeckError):
    """The input was valid, but a model failed a check of its results."""

    exit_code = 1


def error_listing(heading: str, problems: Sequence[str]) -> EdgedeckError:
    """Build one error that lists up to ten problems, so that they can be fixed together."""
    lines = [heading, *problems[:_LISTED]]
    if len(problems) > _LISTED:
        lines.append(f"... and {len(problems) - _LISTED} more")
    return EdgedeckError("\n  ".join(lines))


def read_each(heading: str, read: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
    """Apply `read` to every item, and report all failures together.

    Args:
        heading: The first line of the error message.
        read: A function that reads one item, and raises `EdgedeckError` if it is invalid.
        items: The items to read.

    Returns:
        The results, in the order of the items.

    Raises:
        EdgedeckError: If any item failed. It is raised after all of them have been tried.
    """
    results, problems = [], []
    for item in items:
        try:
            results.append(read(item))
        except EdgedeckError as error:
            problems.append(str(error))
    if problems:
        raise error_listing(heading, list(dict.fromkeys(problems)))
    return results


@contextmanager
def schema_errors(heading: str) -> Iterator[None]:
    """Convert a pydantic validation error into an `EdgedeckError` that names the invalid keys."""
    from pydantic import ValidationError

    try:
        yield
    except ValidationError as error:
        problems = []
        for fault in error.errors():
            cause = "not a known key" if fault["type"] == "extra_forbidden" else fault["msg"]
            problems.append(f"{'.'.join(map(str, fault['loc'])) or 'the file'}: {cause}")
        raise EdgedeckError(f"{heading} {'; '.join(problems[:_LISTED])}.") from error


@contextmanager
def decoding(path: object) -> Iterator[None]:
    """Report any decoder error as a damaged file, since decoders raise many exception types."""
    try:
        yield
    except (EdgedeckError, MemoryError):
        raise
    except Exception as error:
        raise EdgedeckError(f"{path}: cut off or damaged ({error}). Copy it again.") from error


def check_version(path: object, kind: str, version: object, newest: int) -> None:
    """Reject a file in a newer format, before the current schema can misread its fields."""
    if isinstance(version, int) and version > newest:
        raise EdgedeckError(
            f"{path}: this {kind} has format version {version}, newer than the {newest} "
            "that this edgedeck reads. Upgrade edgedeck."
        )
