"""A scan's photo warnings by cause, so that 500 alike photos take one line."""

from collections import defaultdict
from collections.abc import Iterable

from edgedeck.scan.cracks.result import PhotoResult


def warning_lines(photos: Iterable[PhotoResult]) -> list[str]:
    """A line for each cause, the commonest first."""
    by_cause = defaultdict(list)
    for photo in photos:
        for warning in photo.warnings:
            by_cause[warning.cause].append((photo.photo, warning))
    lines = []
    for (name, warning), *others in sorted(by_cause.values(), key=len, reverse=True):
        which = f"{len(others) + 1} photos, such as {name}" if others else name
        lines.append(f"{which}. {warning}")
    return lines
