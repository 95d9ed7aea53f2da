"""A scan's photo warnings by cause, so that 500 alike photos take one line."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence


def cause(warning: str) -> str:
    """The few words that a warning starts with, up to its colon or bracket."""
    return re.split(r":| \(", warning, maxsplit=1)[0]


def counted(photos: Iterable[tuple[str, Sequence[str]]]) -> list[str]:
    """From each photo's name and warnings: a line for each cause, the commonest first."""
    by_cause = defaultdict[str, list[tuple[str, str]]](list)
    for name, warnings in photos:
        for warning in warnings:
            by_cause[cause(warning)].append((name, warning))
    lines = []
    for (name, warning), *others in sorted(by_cause.values(), key=len, reverse=True):
        which = f"{len(others) + 1} photos, such as {name}" if others else name
        lines.append(f"{which}. {warning}")
    return lines
