"""The exceptions that the product raises on purpose."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

_LISTED = 10


class EdgedeckError(ValueError):
    """A bad call or bad input. The message names the file, the cause and the way out."""

    exit_code = 2


class CheckFailed(EdgedeckError):
    """The input was sound, but a graph didn't give the answers that it should."""

    exit_code = 1


def error_listing(heading: str, problems: Sequence[str]) -> EdgedeckError:
    """One error for many faults, so that they can all be mended in one go."""
    lines = [heading, *problems[:_LISTED]]
    if len(problems) > _LISTED:
        lines.append(f"... and {len(problems) - _LISTED} more")
    return EdgedeckError("\n  ".join(lines))


def schema_error(heading: str, error: "ValidationError") -> EdgedeckError:
    """A record that doesn't fit its schema, with each fault under its key."""
    return error_listing(heading, schema_faults(error))


def schema_faults(error: "ValidationError") -> list[str]:
    problems = []
    for fault in error.errors():
        cause = "not a known key" if fault["type"] == "extra_forbidden" else fault["msg"]
        problems.append(f"{'.'.join(map(str, fault['loc'])) or 'the file'}: {cause}")
    return problems


def check_version(path: object, kind: str, version: object, newest: int) -> None:
    """Refuses a newer format, before its fields can be misjudged by ours."""
    if isinstance(version, int) and version > newest:
        raise EdgedeckError(
            f"{path}: this {kind} has format version {version}, newer than the {newest} "
            "that this edgedeck reads. Upgrade edgedeck."
        )
