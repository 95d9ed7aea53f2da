"""The exceptions that the product raises on purpose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

_LISTED = 10
_In = TypeVar("_In")
_Out = TypeVar("_Out")


class EdgedeckError(ValueError):
    """A bad call or bad input. The message names the file, the cause and the way out."""

    exit_code = 2


class CheckFailed(EdgedeckError):
    """A graph gave wrong answers on sound input."""

    exit_code = 1


def error_listing(heading: str, problems: Sequence[str]) -> EdgedeckError:
    """One error for many faults, so that they can all be mended in one go."""
    lines = [heading, *problems[:_LISTED]]
    if len(problems) > _LISTED:
        lines.append(f"... and {len(problems) - _LISTED} more")
    return EdgedeckError("\n  ".join(lines))


def read_each(heading: str, read: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
    """Reads every item, and refuses with all of their faults if any has one."""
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
    """Reports a record that doesn't fit its schema, with each fault under its key."""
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
    """Reports a damaged file, on which decoders raise a dozen types of error."""
    try:
        yield
    except (EdgedeckError, MemoryError):
        raise
    except Exception as error:
        raise EdgedeckError(f"{path}: cut off or damaged ({error}). Copy it again.") from error


def check_version(path: object, kind: str, version: object, newest: int) -> None:
    """Refuses a newer format, before its fields can be misjudged by ours."""
    if isinstance(version, int) and version > newest:
        raise EdgedeckError(
            f"{path}: this {kind} has format version {version}, newer than the {newest} "
            "that this edgedeck reads. Upgrade edgedeck."
        )
